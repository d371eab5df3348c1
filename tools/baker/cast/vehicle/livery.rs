//! Civilian colours, with none of the army's red, and what a crash does to them.

use crate::cast::easel::palette::{PANEL, mix, ramp};
use crate::cast::workshop::coat::{Coat, GLASS};
use crate::cast::workshop::machine::Machine;

pub const BLUE: Coat = Coat::Matt(ramp([0x222a6c, 0x2c44a0, 0x3c68d0, 0x5488ec, 0xa8ccff]));
pub const GREEN: Coat = Coat::Matt(ramp([0x1c4038, 0x286040, 0x3c884c, 0x54a85c, 0x9cd888]));
pub const LIME: Coat = Coat::Matt(ramp([0x587030, 0x94ac2c, 0xc8e030, 0xe4f848, 0xfaffb8]));
pub const WHITE: Coat = Coat::Matt(ramp([0x7470a0, 0xacacd0, 0xe0e4f4, 0xf8faff, 0xffffff]));
pub const TIMBER: Coat = Coat::Matt(ramp([0x443040, 0x6c4c48, 0x987050, 0xb89064, 0xe0c090]));

/// Sooty, and with its lights out. Patterns and haze are left as they are.
pub fn tarnished(mut machine: Machine) -> Machine {
    for part in &mut machine.parts {
        part.material.coat = match part.material.coat {
            Coat::Matt(tones) => Coat::Matt(tones.map(|tone| mix(tone, PANEL, 0.25))),
            Coat::Lit(_) => GLASS.dimmed_if(true),
            other => other,
        };
    }
    machine
}
