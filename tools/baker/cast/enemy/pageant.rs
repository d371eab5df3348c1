//! Two unarmed loads: a carnival float, and the carrier of something that must not be bumped.

use super::beat::Beat;
use super::spares::{exhaust, wheel};
use crate::cast::easel::palette::ramp;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

const SEA: Coat = Coat::Matt(ramp([0x1c3468, 0x2860a8, 0x3c98d8, 0x74d0f0, 0xe0f8ff]));
const PINK: Coat = Coat::Matt(ramp([0x5c2060, 0xa83c88, 0xf068b0, 0xffa0d0, 0xffe8f4]));

/// A smiling herring of paper, on a skirt of bunting.
pub fn float(beat: Beat) -> Machine {
    const SKIRT: Coat =
        Coat::Pattern(|at, _| if band(at.x + at.y, 8.0) < 0.5 { PINK } else { IVORY });
    const SCALES: Coat = Coat::Pattern(|at, _| match at.z {
        ..-2.0 => IVORY,
        _ => SEA.dimmed_if(band(at.x + at.z.abs() * 0.7, 5.0) < 0.25),
    });
    let face = Machine::new().ball([11, 4, 3], 2.9, IVORY).ball([12, 6, 3], 1.4, BLACK);
    let tail =
        Machine::new().each([-9, 9], |tail, z| tail.cone([0, 0, 0], [-10, 0, z], [3.0, 1.2], SEA));
    let fish = Machine::new()
        .egg([0, 0, 0], [18.0, 6.5, 9.0], SCALES)
        .egg([17, 0, -1], [2.5, 3.4, 2.2], PINK)
        .cone([6, 0, 7], [7, 0, 14], [3.0, 4.6], GILT)
        .with(tail.yawed(0.4 * beat.sway(0.0)).at([-15, 0, 0]))
        .paired(face);
    let side = Machine::new()
        .each([-12, 12], |side, x| side.with(wheel(3).at([x, 10, 0])))
        .each([(-18, GILT), (18, PINK)], |side, (x, coat)| {
            side.tube([x, 8, 8], [x, 8, 16], 0.7, IVORY).ball([x, 8, 19], 3.2, coat)
        });
    Machine::new()
        .loaf([-20, -10, 3], [20, 10, 9], 1.5, SKIRT)
        .tube([0, 0, 8], [0, 0, 16], 2.0, GILT)
        .with(fish.pitched(beat.key([0.25, 0.25, -0.2]) + 0.06 * beat.sway(0.25)).at([
            0,
            0,
            beat.key([23, 23, 14]),
        ]))
        .paired(side)
}

/// A low loader with a bomb-shaped tank, and sparks where its brakes were.
pub fn carrier(beat: Beat) -> Machine {
    const TANK: Coat =
        Coat::Pattern(|at, _| if (-14.0..-4.0).contains(&at.x) { HAZARD } else { GILT });
    let blink = if beat.phase < 0.5 { LAMP } else { EMBER };
    let side = Machine::new()
        .each([-24, -14, -4, 21], |side, x| side.with(wheel(5).at([x, 13, 0])))
        .ball([30, 7, 9], 1.6, LAMP)
        .ball([21, 6, 23], 2.2, blink)
        .with(exhaust(beat, 12).at([13, 9, 12]));
    let body = Machine::new()
        .block([-30, -10, 5], [28, 10, 10], IRON)
        .limb([-21, 0, 20], [1, 0, 20], [11.0; 2], TANK)
        .tube([-9, 0, 30], [-9, 0, 33], 3.5, STEEL)
        .ball([-9, 0, 35], 2.4, blink)
        .loaf([15, -10, 6], [30, 10, 22], 2.0, IVORY)
        .block([22, -11, 14], [31, 11, 19], GLASS)
        .block([29, -11, 3], [33, 11, 7], HAZARD);
    body.lifted(beat.judder()).paired(side)
}
