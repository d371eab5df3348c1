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
    let ship = hull().paired(fan().at([-28, 14, 29])).with(bridge(beat)).with(mortars(beat));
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
        IVORY,
    );
    Machine::new()
        .loaf([-35, -21, 8], [24, 21, 17], 2.0, SIDES)
        .with(prow.yawed(std::f32::consts::FRAC_PI_4).at([23, 0, 0]))
        .cone([38, 0, 13], [50, 0, 15], [3.6, 0.4], GILT)
}

/// A propeller in a duct that blows along x.
fn fan() -> Machine {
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
    const TEETH: Coat =
        Coat::Pattern(|at, _| if band(at.y + 0.5, 3.0) < 0.34 { BLACK } else { IVORY });
    Machine::new()
        .loaf([-19, -13, 16], [6, 13, 25], 2.0, ORANGE)
        .loaf([-14, -11, 23], [5, 11, 42], 3.0, STEEL)
        .loaf([0, -7, 26], [6, 7, 30], 0.6, TEETH)
        .paired(glare(3.8, RED).yawed(0.45).at([4, 6, 35]))
        .egg([2, 0, 43], [9.0, 10.0, 1.4], IRON)
        .tube([-4, 0, 42], [-4, 0, 46], 10.0, RED)
        .egg([-4, 0, 48], [13.0, 12.5, 3.6], IVORY)
        .ball([7, 0, 46], 2.2, GILT)
        .with(exhaust(beat, 24).at([-19, 0, 22]))
}

fn mortars(beat: Beat) -> Machine {
    let barrel = gun(13, 3.0).pitched(beat.key([0.8, 1.2, 0.1])).lifted(2.0);
    let mortar = Machine::new().ball([0, 0, 0], 6.0, ORANGE).with(barrel);
    mortar.clone().at([27, 0, 18]).paired(mortar.yawed(0.45).at([13, 15, 17]))
}
