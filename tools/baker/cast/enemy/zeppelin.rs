//! The zeppelin: an armoured airship with the fins and the grin of a shark.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, Vec3Swizzles};

use super::beat::Beat;
use super::spares::{ROTOR, glare, gun};
use crate::cast::easel::palette::{DANGER, WHITE};
use crate::cast::easel::shape::zigzag;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

const GRINNING: Coat = Coat::Pattern(|at, _| skin(at, 6.0, Coat::Lit(DANGER[0])));
const GAPING: Coat = Coat::Pattern(|at, _| skin(at, 8.5, EMBER));

pub fn zeppelin(beat: Beat) -> Machine {
    let side = glare(6)
        .yawed(0.75)
        .at([24, 8, 12])
        .with(fin(8, 19, ORANGE).rolled(-1.75).at([-2, 16, -5]))
        .with(fin(6, 14, RED).rolled(-FRAC_PI_2).at([-34, 5, 0]))
        .with(beat.until_lost(2, engine().at([-18, 23, -7])));
    Machine::new()
        .egg([0, 0, 0], [43.0, 19.0, 19.0], beat.key([GRINNING, GAPING, GRINNING]))
        .with(beat.until_lost(1, back_fin().at([-7, 0, 15])))
        .with(beat.until_lost(1, turret(beat).at([9, 0, 19])))
        .with(fin(7, 22, ORANGE).at([-35, 0, 4]))
        .with(fin(6, 14, ORANGE).rolled(2.0 * FRAC_PI_2).at([-35, 0, -4]))
        .paired(side)
        .with(beat.until_lost(2, gondola(beat).at([2, 0, -27])))
        .pitched(beat.key([0.1, 0.18, 0.0]))
        .lifted(beat.key([32.0, 32.0, 10.0]))
}

/// The envelope's paint, with a mouth that opens this far above and below its middle.
fn skin(at: Vec3, gape: f32, throat: Coat) -> Coat {
    // Pixels round the envelope from the tip of the nose.
    let round = (at.xy() - Vec3::X.xy() * 43.0).length();
    let share = round / 38.0;
    let middle = -2.0 + 8.0 * share * share * share;
    let from_lip = gape * (1.0 - share * share * share) - (at.z - middle).abs();
    let tooth = 0.8 * gape * zigzag(round / 6.0 + if at.z > middle { 0.5 } else { 0.0 });
    let is_gill = (-9.0..2.0).contains(&at.x)
        && (0.0..10.0).contains(&at.z)
        && band(at.x - 0.2 * at.z, 4.0) < 0.35;
    match from_lip {
        0.0.. if from_lip < tooth + 0.4 => Coat::Lit(WHITE),
        0.0.. => throat,
        -1.3.. => BLACK,
        _ if is_gill => BLACK,
        _ if at.z < middle.min(-3.0) => IVORY,
        _ if (-27.0..-20.0).contains(&at.x) => HAZARD,
        _ if at.z > 12.5 + zigzag(at.x / 11.0) * 2.0 => PANELLED,
        _ => PLATED,
    }
}

pub fn back_fin() -> Machine {
    fin(10, 21, ORANGE)
}

/// Upright and swept back.
fn fin(root: i32, span: i32, coat: Coat) -> Machine {
    Machine::new().wedge([-root, -2, 0], [root, 2, span], [1, 1], coat).pitched(0.5)
}

fn turret(beat: Beat) -> Machine {
    let barrel = gun(12, 1.2).pitched(beat.key([0.35, 0.7, 0.0])).at([2, 2, 2]);
    Machine::new().ball([0, 0, 0], 5.5, ORANGE).paired(barrel)
}

fn engine() -> Machine {
    let propeller = Machine::new().tube([0, 0, 0], [0, 0, 1], 8.0, ROTOR).pitched(FRAC_PI_2);
    Machine::new()
        .limb([0, 0, 0], [0, -9, 3], [1.4; 2], IRON)
        .egg([0, 0, 0], [8.0, 4.0, 4.0], STEEL)
        .ball([6, 0, 0], 2.6, MUZZLE)
        .with(propeller.at([-8, 0, 0]))
}

pub fn gondola(beat: Beat) -> Machine {
    const CABIN: Coat = Coat::Pattern(|at, _| {
        if (2.0..5.0).contains(&at.z) && band(at.x, 4.0) < 0.6 { LAMP } else { STEEL }
    });
    Machine::new()
        .loaf([-14, -9, -2], [16, 9, 12], 3.5, CABIN)
        .paired(gun(14, 1.6).pitched(beat.key([-0.1, -0.4, 0.0])).at([14, 5, 2]))
}
