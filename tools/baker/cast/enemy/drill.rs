//! The drill: an iron mole, with a spinning cone for a snout and two great digging paws.

use glam::Vec3Swizzles;

use super::beat::Beat;
use super::spares::{exhaust, glare, track};
use crate::cast::easel::shape::bearing;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

const SCREW: Coat =
    Coat::Pattern(|at, phase| match band(at.x / 9.0 + bearing(at.yz()) + phase, 1.0) {
        ..0.14 => IRON,
        ..0.38 => ORANGE,
        _ => BARREL,
    });

/// Rears up on the heels of its tracks before it dives.
pub fn drill(beat: Beat) -> Machine {
    let hull = body(beat).with(snout(beat)).at([32, 0, 21]).lifted(beat.judder());
    let mole = hull.paired(track(20, 10, 13).at([20, 22, 0]));
    mole.pitched(beat.key([0.0, 0.26, 0.0])).at([-34, 0, 0])
}

/// The x axis runs through its middle.
fn body(beat: Beat) -> Machine {
    const COLLAR: Coat = Coat::Pattern(|at, _| {
        if band(10.0 * bearing(at.yz()) + at.x / 8.0, 1.0) < 0.5 { ORANGE } else { IRON }
    });
    let scoop = beat.key([0.25, 0.5, 0.0]) * beat.sway(0.0) + beat.key([-0.1, 0.4, -0.1]);
    let side = glare(6)
        .yawed(0.55)
        .at([5, 8, 21])
        .with(beat.until_lost(2, paw().pitched(scoop).at([-2, 17, -4])))
        .with(exhaust(beat, 16).pitched(0.6).at([-27, 8, 6]))
        .each([-12, -22], |side, x| {
            side.tube([x, 12, 5], [x, 17, 6], 3.4, STEEL).ball([x, 16, 6], 2.4, EMBER)
        });
    Machine::new()
        .tube([-28, 0, 0], [8, 0, 0], 16.5, PLATED)
        .egg([-28, 0, 0], [8.0, 15.0, 15.0], STEEL)
        .cone([-33, 0, 0], [-41, 0, 0], [6.0, 9.0], ORANGE)
        .tube([-40, 0, 0], [-42, 0, 0], 7.0, IRON)
        .egg([-42, 0, 0], [1.0, 4.5, 4.5], LAMP)
        .egg([-1, 0, 14], [10.0, 13.0, 12.0], RED)
        .with(beat.until_lost(1, helmet().pitched(0.2).at([-3, 0, 25])))
        .tube([7, 0, 0], [13, 0, 0], 17.5, COLLAR)
        .each([(-15, 28), (-24, 24)], |body, (x, tip)| {
            body.cone([x, 0, 15], [x - 5, 0, tip], [4.6, 0.4], IVORY)
        })
        .paired(side)
}

/// A miner's, with a lamp.
pub fn helmet() -> Machine {
    Machine::new()
        .tube([0, 0, 0], [0, 0, 1], 9.5, GILT)
        .egg([0, 0, 2], [7.5, 7.5, 6.0], GILT)
        .tube([4, 0, 5], [8, 0, 5], 3.0, IRON)
        .ball([8, 0, 5], 2.0, LAMP)
}

/// Teeth that ride round on the cone break up its outline, so that it is seen to turn.
fn snout(beat: Beat) -> Machine {
    let cutter = Machine::new().cone([17, 0, 12], [22, 0, 17], [2.6, 0.4], BARREL);
    Machine::new().cone([13, 0, 0], [50, 0, 0], [15.0, 0.6], SCREW).each(0..5, |snout, tooth| {
        snout.with(cutter.clone().rolled((tooth as f32 - beat.phase) * std::f32::consts::TAU / 5.0))
    })
}

/// Hinged at the shoulder.
pub fn paw() -> Machine {
    Machine::new()
        .ball([0, 0, 0], 6.0, ORANGE)
        .limb([0, 2, 0], [8, 8, -6], [3.2; 2], IRON)
        .loaf([6, 3, -12], [16, 15, -4], 3.0, RED)
        .each([5, 9, 13], |paw, y| {
            paw.cone([15, y, -7], [25, y + (y - 7) / 2, -12], [2.4, 0.4], IVORY)
        })
}
