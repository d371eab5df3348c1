//! The bomber: one great boomerang of a wing. It is built above the ground, and the game lifts it.

use std::f32::consts::{FRAC_PI_4, PI};

use super::beat::Beat;
use super::spares::flame;
use crate::cast::easel::palette::{DANGER, WHITE};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

pub fn bomber(beat: Beat) -> Machine {
    let plane = diamond(18, 6, RED)
        .at([-1, 0, 0])
        .egg([5, 0, 2], [18.0, 6.5, 6.5], PLATED)
        .egg([15, 0, 5], [6.0, 4.4, 3.2], GLASS)
        .loaf([-9, -2, 5], [7, 2, 9], 1.0, bay_lights(beat))
        .paired(wing(beat));
    let open = Machine::new().paired(bay());
    plane.with(beat.key([Machine::new(), open, Machine::new()])).lifted(beat.key([9.0, 9.0, 7.0]))
}

/// A low pyramid with a corner forward.
fn diamond(half: i32, height: i32, coat: Coat) -> Machine {
    Machine::new()
        .wedge([-half, -half, 0], [half, half, height], [half / 2; 2], coat)
        .yawed(FRAC_PI_4)
}

fn bay_lights(beat: Beat) -> Coat {
    const CHASING: Coat = Coat::Pattern(|at, phase| {
        Coat::Lit(if band(at.x + 6.0 * phase, 6.0) < 0.6 { WHITE } else { DANGER[3] })
    });
    beat.key([IRON, CHASING, IRON])
}

fn wing(beat: Beat) -> Machine {
    const SKIN: Coat = Coat::Pattern(|at, _| match (at.x, at.y) {
        (_, 35.0..39.0 | 42.0..44.0) => IVORY,
        (4.5.., _) => ORANGE,
        (..-4.0, 20.0..) => STEEL.dimmed_if(band(at.y, 8.0) < 0.16),
        _ => RED,
    });
    let blade = Machine::new()
        .wedge([-8, 0, 0], [8, 49, 3], [9, 47], SKIN)
        .wedge([-9, 47, 0], [6, 49, 10], [4, 1], ORANGE)
        .ball([6, 47, 1], 1.6, LAMP);
    let engine = Machine::new()
        .tube([-11, 0, 0], [-6, 0, 0], 2.4, STEEL)
        .limb([-6, 0, 0], [1, 0, 0], [2.8, 2.4], RED)
        .with(flame(beat, 9.0, 2.2).yawed(PI).at([-11, 0, 0]));
    diamond(11, 3, RED)
        .at([-8, 20, 0])
        .with(blade.yawed(0.56).at([14, 2, 0]))
        .with(engine.clone().at([-9, 16, 3]))
        .with(engine.at([-13, 25, 2]))
        .loaf([-8, 8, 2], [7, 11, 6], 1.0, bay_lights(beat))
}

/// An open door, lit by the bay, and the bombs that hang ready beside it.
fn bay() -> Machine {
    let door = Machine::new().block([-10, 0, -8], [14, 1, 0], MUZZLE).rolled(0.6).at([0, 8, 0]);
    door.egg([8, 3, -5], [6.0, 2.6, 2.6], EMBER).egg([-6, 3, -5], [6.0, 2.6, 2.6], EMBER)
}
