//! The hovercraft: a battleship on a rubber skirt, whose bridge scowls under an admiral's cap.

use glam::{Vec3Swizzles, vec2};

use super::beat::Beat;
use super::spares::{FOAM, exhaust, glare, gun};
use crate::cast::easel::palette::faded;
use crate::cast::easel::shape::{bearing, wave};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

const SKIRT: Coat = Coat::Pattern(|at, _| {
    IRON.dimmed_if(band(bearing(at.xy() / vec2(1.4, 1.0)), 1.0 / 36.0) < 0.3)
});
const SPRAY: Coat = Coat::Haze(|at, phase| {
    let outside = (at.xy().abs() - vec2(26.0, 12.0)).max(glam::Vec2::ZERO).length();
    let turn = bearing(at.xy());
    let depth = 17.5 + 1.5 * wave(17.0 * turn + phase) + wave(7.0 * turn - phase) - outside;
    (depth > 0.0).then_some(faded(FOAM, if depth < 1.6 { 0.75 } else { 0.35 }))
});

pub fn hovercraft(beat: Beat) -> Machine {
    let fan = beat.until_lost(1, fan().at([-30, 16, 29]));
    let ship = hull().paired(fan).with(bridge(beat)).with(mortars(beat));
    Machine::new()
        .loaf([-38, -24, -4], [38, 24, 10], 7.0, SKIRT)
        .with(ship.lifted(beat.judder()))
        .block([-47, -33, -1], [47, 33, 0], SPRAY)
}

fn hull() -> Machine {
    const SIDES: Coat = Coat::Pattern(|at, _| match at.z {
        16.9.. if at.y.abs() < 17.0 => STEEL.dimmed_if(band(at.y, 4.0) < 0.25),
        _ if vec2(band(at.x, 8.0) * 8.0 - 4.0, at.z - 13.0).length() < 1.4 && at.y.abs() > 18.0 => {
            LAMP
        }
        _ => RED,
    });
    let prow = Machine::new().wedge([-12, -12, 8], [12, 12, 18], [29, 29], RED).wedge(
        [-12, -12, 18],
        [12, 12, 19],
        [23, 23],
        PANELLED,
    );
    Machine::new()
        .loaf([-35, -21, 8], [24, 21, 17], 2.0, SIDES)
        .with(prow.yawed(std::f32::consts::FRAC_PI_4).at([23, 0, 0]))
        .cone([38, 0, 13], [50, 0, 15], [3.6, 0.4], GILT)
}

/// A propeller in a duct that blows along x.
pub fn fan() -> Machine {
    const DISC: Coat = Coat::Pattern(|at, phase| match at.yz().length() {
        8.0.. if at.x.abs() < 1.2 => IVORY,
        8.0.. => RED,
        _ if band(4.0 * bearing(at.yz()) + phase, 1.0) < 0.4 => STEEL,
        _ => BLACK,
    });
    Machine::new()
        .tube([-4, 0, 0], [4, 0, 0], 10.5, DISC)
        .limb([-4, 0, 0], [5, 0, 0], [2.4; 2], ORANGE)
        .block([-3, -3, -13], [3, 3, -9], IRON)
}

fn bridge(beat: Beat) -> Machine {
    const CABINS: Coat = Coat::Pattern(|at, _| {
        if (20.0..22.5).contains(&at.z) && band(at.x + at.y, 5.0) < 0.5 { LAMP } else { ORANGE }
    });
    let moustache = Machine::new()
        .limb([0, 2, 0], [-1, 10, -2], [2.6, 3.2], IVORY)
        .limb([-1, 11, -2], [-2, 18, 3], [2.6, 0.6], IVORY)
        .rolled(beat.key([0.0, 0.3, -0.4]) + 0.08 * beat.sway(0.0));
    let side = glare(6)
        .yawed(0.45)
        .at([2, 7, 39])
        .with(moustache.at([10, 0, 30]))
        .tube([-8, 11, 35], [-8, 14, 35], 4.6, RED)
        .ball([-8, 13, 35], 2.6, GLASS);
    let cap = cap().pitched(0.25).at([-6, 0, 46]).lifted(beat.key([0.0, 4.0, 0.0]));
    let head = Machine::new()
        .loaf([-16, -13, 23], [6, 13, 47], 5.0, PANELLED)
        .ball([9, 0, 34], 3.2, RED)
        .paired(side)
        .with(beat.until_lost(2, cap));
    // Side-on, it looks round to show its face.
    let glance = [0.1, 0.0, -0.1, -0.55, -0.9, 0.0, 0.9, 0.55][beat.facing as usize];
    head.at([5, 0, 0])
        .yawed(glance)
        .at([-5, 0, 0])
        .loaf([-20, -15, 16], [7, 15, 25], 2.0, CABINS)
        .with(exhaust(beat, 24).at([-23, 0, 22]))
}

/// With an anchor on its crown.
pub fn cap() -> Machine {
    const CROWN: Coat = Coat::Pattern(|at, _| {
        let is_shank = at.y.abs() < 1.2 && at.x.abs() < 8.0;
        let is_stock = (-6.0..-3.2).contains(&at.x) && at.y.abs() < 4.0;
        let is_fluke = at.x > 1.0 && (6.0..8.6).contains(&at.xy().length());
        if is_shank || is_stock || is_fluke { RED } else { IVORY }
    });
    Machine::new()
        .egg([6, 0, 0], [9.0, 10.0, 1.4], IRON)
        .tube([0, 0, -1], [0, 0, 4], 10.5, IRON)
        .tube([0, 0, 1], [0, 0, 2], 11.0, GILT)
        .cone([0, 0, 4], [0, 0, 8], [10.5, 13.0], CROWN)
        .ball([11, 0, 4], 2.4, GILT)
}

fn mortars(beat: Beat) -> Machine {
    let barrel = gun(11, 3.0).pitched(beat.key([0.7, 1.1, 0.1])).lifted(2.0);
    let mortar = Machine::new().ball([0, 0, 0], 6.0, ORANGE).with(barrel);
    mortar.clone().at([29, 0, 17]).paired(mortar.yawed(0.6).at([17, 16, 16]))
}
