//! A steam locomotive and what it pulls. Odd columns are the wrecks of the even ones.

use super::livery::{BLUE, GREEN, TIMBER, tarnished};
use crate::cast::workshop::coat::{BLACK, GILT, IRON, IVORY, LAMP};
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

pub fn locomotive(column: u32) -> Machine {
    let side = Machine::new()
        .each([-14, -4, 6], |side, x| side.with(wheel(x, 5)))
        .with(wheel(17, 3))
        .limb([-14, 9, 5], [12, 9, 5], [0.7; 2], GILT)
        .tube([12, 6, 6], [19, 6, 6], 2.4, BLUE)
        .block([-18, 6, 15], [-11, 8, 19], LAMP);
    let engine = Machine::new()
        .block([-23, -6, 4], [21, 6, 8], IRON)
        .wedge([17, -7, 1], [25, 7, 7], [2, 10], IVORY)
        .tube([-9, 0, 13], [15, 0, 13], 6.0, BLUE)
        .each([-3, 5, 13], |boiler, x| boiler.tube([x, 0, 13], [x + 1, 0, 13], 6.4, GILT))
        .tube([15, 0, 13], [20, 0, 13], 5.8, IRON)
        .ball([20, 0, 14], 2.4, LAMP)
        .cone([15, 0, 17], [15, 0, 26], [1.8, 3.2], IRON)
        .tube([15, 0, 25], [15, 0, 27], 3.5, GILT)
        .egg([15, 0, 27], [2.2, 2.2, 0.6], BLACK)
        .egg([2, 0, 19], [2.8, 2.8, 3.6], GILT)
        .block([-21, -7, 8], [-8, 7, 21], BLUE)
        .block([-22, -4, 15], [-7, 4, 19], LAMP)
        .loaf([-23, -8, 21], [-7, 8, 24], 1.4, IVORY)
        .paired(side);
    in_state(engine, column)
}

pub fn carriage(column: u32) -> Machine {
    let chassis = Machine::new()
        .block([-24, -2, 4], [24, 2, 6], IRON)
        .block([-22, -6, 3], [22, 6, 7], IRON)
        .paired(Machine::new().each([-17, -10, 10, 17], |side, x| side.with(wheel(x, 3))));
    in_state(chassis.with(if column < 2 { coach() } else { goods() }), column)
}

fn coach() -> Machine {
    Machine::new()
        .block([-22, -7, 6], [22, 7, 10], IVORY)
        .block([-22, -7, 10], [22, 7, 19], BLUE)
        .each(0..6, |coach, bay| coach.block([7 * bay - 19, -8, 12], [7 * bay - 15, 8, 17], LAMP))
        .block([-23, -2, 7], [23, 2, 17], IRON)
        .loaf([-23, -7, 18], [23, 7, 23], 2.4, IVORY)
        .each([-13, 0, 13], |roof, x| roof.loaf([x - 3, -2, 22], [x + 3, 2, 24], 0.6, BLUE))
}

fn goods() -> Machine {
    Machine::new()
        .block([-22, -7, 6], [22, 7, 15], GREEN)
        .each([-21, -11, 0, 11, 21], |wagon, x| wagon.block([x - 1, -8, 6], [x + 1, 8, 16], GREEN))
        .each([[-3, 16], [3, 16], [0, 20]], |load, [y, z]| {
            load.tube([-19, y, z], [2, y, z], 2.8, TIMBER).tube([-20, y, z], [3, y, z], 1.8, IVORY)
        })
        .block([6, -5, 14], [14, 4, 22], TIMBER)
        .tube([17, 1, 14], [17, 1, 20], 2.8, BLUE)
}

fn wheel(x: i32, radius: i32) -> Machine {
    let size = radius as f32;
    Machine::new().tube([x, 5, radius], [x, 8, radius], size, IVORY).tube(
        [x, 6, radius],
        [x, 9, radius],
        size - 1.3,
        IRON,
    )
}

fn in_state(vehicle: Machine, column: u32) -> Machine {
    if column.is_multiple_of(2) {
        return vehicle;
    }
    let holes = Machine::new().ball([7, 8, 17], 5.0, IRON).ball([-19, 7, 22], 4.5, IRON);
    tarnished(vehicle).without(holes).at([0, 0, -11]).rolled(1.35).yawed(0.1).at([0, 0, 7])
}
