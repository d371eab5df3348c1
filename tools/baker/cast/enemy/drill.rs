//! The drill: an iron mole, with a spinning cone for a snout and two great digging paws.

use glam::Vec3Swizzles;

use super::beat::Beat;
use super::spares::{exhaust, glare, track};
use crate::cast::easel::shape::bearing;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

const SCREW: Coat =
    Coat::Pattern(|at, phase| match band(at.x / 9.0 + bearing(at.yz()) + phase, 1.0) {
        ..0.14 => IRON,
        ..0.38 => ORANGE,
        _ => BARREL,
    });

pub fn drill(beat: Beat) -> Machine {
    let rearing = body(beat).with(snout(beat)).at([20, 0, 0]).pitched(beat.key([0.04, 0.34, -0.1]));
    rearing.at([-22, 0, 22]).lifted(beat.judder()).paired(track(20, 10, 13).at([-14, 22, 0]))
}

/// The x axis runs through its middle.
fn body(beat: Beat) -> Machine {
    const COLLAR: Coat = Coat::Pattern(|at, _| {
        if band(10.0 * bearing(at.yz()) + at.x / 8.0, 1.0) < 0.5 { ORANGE } else { IRON }
    });
    let side = glare(4.6, IRON)
        .yawed(0.55)
        .at([6, 8, 18])
        .with(
            paw()
                .pitched(beat.key([0.25, 0.5, 0.0]) * beat.sway(0.0) + beat.key([-0.1, 0.4, -0.1]))
                .at([-2, 17, -4]),
        )
        .with(exhaust(beat, 16).pitched(0.6).at([-27, 8, 6]))
        .each([-12, -22], |side, x| {
            side.tube([x, 12, 5], [x, 17, 6], 3.4, STEEL).ball([x, 16, 6], 2.4, EMBER)
        });
    Machine::new()
        .tube([-28, 0, 0], [8, 0, 0], 16.5, PLATED)
        .egg([-28, 0, 0], [8.0, 15.0, 15.0], STEEL)
        .egg([0, 0, 11], [11.0, 12.0, 11.0], RED)
        .tube([7, 0, 0], [13, 0, 0], 17.5, COLLAR)
        .each([(-9, 31), (-17, 27), (-25, 23)], |body, (x, tip)| {
            body.cone([x, 0, 15], [x - 5, 0, tip], [4.6, 0.4], IVORY)
        })
        .paired(side)
}

/// Teeth that ride round on the cone break up its outline, so that it is seen to turn.
fn snout(beat: Beat) -> Machine {
    let cutter = Machine::new().cone([17, 0, 12], [22, 0, 17], [2.6, 0.4], BARREL);
    Machine::new().cone([13, 0, 0], [50, 0, 0], [15.0, 0.6], SCREW).each(0..5, |snout, tooth| {
        snout.with(cutter.clone().rolled((tooth as f32 - beat.phase) * std::f32::consts::TAU / 5.0))
    })
}

/// Hinged at the shoulder.
fn paw() -> Machine {
    Machine::new()
        .ball([0, 0, 0], 6.0, ORANGE)
        .limb([0, 2, 0], [8, 8, -6], [3.2; 2], IRON)
        .loaf([6, 3, -12], [16, 15, -4], 3.0, RED)
        .each([5, 9, 13], |paw, y| {
            paw.cone([15, y, -7], [25, y + (y - 7) / 2, -12], [2.4, 0.4], IVORY)
        })
}
