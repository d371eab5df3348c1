//! The bulwark: all shield and rail gun in front, and all naked engine behind.

use super::beat::Beat;
use super::spares::{flame, track};
use crate::cast::easel::palette::{DANGER, FLAME, WHITE};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

pub fn bulwark(beat: Beat) -> Machine {
    let side = track(16, 7, 9).at([-3, 15, 0]).loaf([-8, 8, 8], [12, 16, 11], 1.0, RED);
    let hull = Machine::new()
        .loaf([-17, -9, 3], [12, 9, 10], 1.0, IRON)
        .wedge([-6, -9, 9], [13, 9, 24], [14, 12], PLATED)
        .with(engine(beat).lifted(beat.judder()));
    let shield = shield().pitched(beat.key([0.1, 0.1, -0.35]));
    let gun = rail_gun(beat).pitched(beat.key([0.0, 0.0, -0.3]));
    hull.paired(side).with(shield.at([16, 0, beat.key([2, 0, 0])])).with(gun.at([4, 0, 20]))
}

/// Stands on the origin, with its two leaves folded back.
fn shield() -> Machine {
    const FACE: Coat = Coat::Pattern(|at, _| match at.z {
        ..4.0 => IRON,
        _ if at.x < -0.5 => RED.dimmed_if(band(at.z, 7.0) < 0.25),
        23.0..28.0 => IVORY,
        ..10.0 => ORANGE,
        _ => RED,
    });
    let leaf = Machine::new()
        .loaf([-2, 0, 0], [3, 11, 29], 0.8, FACE)
        .loaf([-3, 9, 0], [4, 12, 31], 1.0, STEEL)
        .loaf([-3, 0, 28], [4, 12, 31], 1.0, STEEL);
    Machine::new()
        .loaf([-2, -12, 0], [4, 12, 34], 0.8, FACE)
        .loaf([-3, -13, 32], [5, 13, 36], 1.0, STEEL)
        .loaf([0, -8, 14], [6, 8, 22], 1.5, IRON)
        .paired(leaf.yawed(0.5).at([0, 11, 0]))
}

fn rail_gun(beat: Beat) -> Machine {
    const CHARGE: Coat = Coat::Pattern(|at, phase| {
        Coat::Lit(if band(at.x - 8.0 * phase, 8.0) < 0.5 { WHITE } else { DANGER[3] })
    });
    let rail = Machine::new().block([0, 3, -1], [43, 5, 2], BARREL);
    let spark = Machine::new().tube([10, 0, 0], [40, 0, 0], 1.0, CHARGE).ball(
        [45, 0, 0],
        2.8 + 0.7 * beat.sway(0.25),
        Coat::Lit(WHITE),
    );
    Machine::new()
        .paired(rail)
        .each([22, 30], |gun, x| gun.block([x, -6, -2], [x + 2, 6, 3], ORANGE))
        .with(beat.key([Machine::new(), spark, Machine::new()]))
}

/// A furnace in an open cage, wider than the hull so that it shows from the sides too.
fn engine(beat: Beat) -> Machine {
    const CORE: Coat = Coat::Pattern(|at, phase| {
        let heat = (at.z - at.x) / at.length() + 0.3 * phase;
        match heat {
            _ if band(at.y + 3.0, 4.5) < 0.25 => IRON,
            1.3.. => Coat::Lit(WHITE),
            0.9.. => LAMP,
            0.3.. => Coat::Lit(FLAME[2]),
            _ => EMBER,
        }
    });
    let pipe = Machine::new()
        .limb([4, 8, -5], [2, 11, 8], [1.5, 1.9], STEEL)
        .with(flame(beat, 7.0, 1.8).pitched(1.9).at([2, 11, 9]));
    Machine::new()
        .egg([0, 0, 0], [9.5, 10.0, 8.5], CORE)
        .tube([3, 0, 0], [6, 0, 0], 9.6, STEEL)
        .paired(pipe)
        .at([-14, 0, 16])
}
