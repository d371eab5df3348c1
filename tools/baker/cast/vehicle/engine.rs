//! The fire engine, in lime because red means the army.

use super::livery::{LIME, WHITE, tarnished};
use crate::cast::easel::palette::rgb;
use crate::cast::workshop::coat::{Coat, GLASS, IRON, LAMP, STEEL};
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

const CRUSHED: u32 = 2;

const UNLIT: Coat = Coat::Lit(rgb(0x2848d0));
const FLARE: Coat = Coat::Haze(|at, _| Some(rgb(if at.z > 1.6 { 0xe8f6ff } else { 0x3c94ff })));

/// Columns 0 and 1 light opposite beacons.
pub fn engine(column: u32) -> Machine {
    if column == CRUSHED {
        return crushed();
    }
    let side = if column == 0 { 1 } else { -1 };
    let flash = |at| Machine::new().ball([0; 3], 2.4, FLARE).at(at);
    let wheels = Machine::new().each([-8, 8], |wheels, x| {
        wheels.tube([x, 3, 3], [x, 6, 3], 3.0, IRON).ball([x, 5, 3], 1.5, WHITE)
    });
    let lockers =
        Machine::new().each([-11, -6, -1], |side, x| side.block([x, 4, 7], [x + 4, 6, 10], STEEL));
    Machine::new()
        .loaf([-13, -5, 3], [4, 5, 11], 0.6, LIME)
        .loaf([5, -5, 3], [13, 5, 9], 0.8, LIME)
        .loaf([5, -5, 8], [13, 5, 12], 0.8, GLASS)
        .loaf([4, -5, 11], [13, 5, 13], 0.8, WHITE)
        .block([12, -5, 2], [14, 5, 4], WHITE)
        .tube([-9, 0, 11], [-9, 0, 13], 3.0, IRON)
        .with(ladder().pitched(0.2).at([-13, 0, 13]))
        .paired(wheels.with(lockers).ball([13, 3, 6], 1.1, LAMP))
        .with(flash([10, 3 * side, 14]))
        .ball([10, -3 * side, 14], 1.5, UNLIT)
        .with(flash([-13, -4 * side, 11]))
}

fn ladder() -> Machine {
    const RAIL: Coat = Coat::Haze(|_, _| Some(rgb(0xf8faff)));
    Machine::new()
        .block([0, -2, -1], [19, 2, 0], IRON)
        .paired(Machine::new().limb([0, 2, 0], [20, 2, 0], [0.7; 2], RAIL))
        .each(0..5, |ladder, rung| {
            ladder.limb([4 * rung + 1, -2, 0], [4 * rung + 1, 2, 0], [0.6; 2], RAIL)
        })
}

fn crushed() -> Machine {
    let wreck = Machine::new()
        .with(Machine::new().loaf([-13, -6, 0], [3, 6, 4], 1.0, LIME).pitched(-0.12))
        .with(
            Machine::new()
                .loaf([4, -6, -1], [13, 6, 3], 1.0, LIME)
                .loaf([5, -4, 2], [11, 5, 4], 0.6, WHITE)
                .yawed(0.2)
                .pitched(0.12),
        )
        .each([[-8, 7], [9, -7], [7, 9], [-9, -7]], |wreck, [x, y]| {
            wreck.tube([x, y, 0], [x, y, 2], 2.8, IRON)
        })
        .ball([9, 2, 5], 1.3, UNLIT);
    tarnished(wreck).with(ladder().yawed(-0.5).pitched(-0.1).at([-14, 4, 6]))
}
