//! The small fliers. They are built just above the ground, and the game lifts them.

use std::f32::consts::{FRAC_PI_2, PI};

use super::beat::Beat;
use super::spares::{ROTOR, flame, gun};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;

pub fn helicopter(beat: Beat) -> Machine {
    let side = Machine::new()
        .limb([-5, 5, 1], [8, 5, 1], [0.8; 2], STEEL)
        .limb([1, 5, 1], [1, 3, 5], [0.7; 2], IRON)
        .block([-2, 3, 7], [3, 11, 8], ORANGE)
        .with(gun(8, 1.1).at([-2, 10, 6]));
    let blades = Machine::new().block([-13, -1, 15], [6, 1, 16], STEEL).pitched(0.2).yawed(0.8);
    let rotor = Machine::new().tube([0, 0, 16], [0, 0, 17], 17.0, ROTOR);
    let tail_rotor = Machine::new().tube([0, 0, 0], [0, 0, 1], 4.0, ROTOR).rolled(FRAC_PI_2);
    Machine::new()
        .egg([2, 0, 8], [11.0, 6.8, 6.0], RED)
        .egg([8, 0, 10], [5.8, 5.0, 4.4], GLASS)
        .loaf([-6, -4, 10], [3, 4, 15], 2.0, ORANGE)
        .limb([-5, 0, 9], [-18, 0, 11], [3.6, 1.5], RED)
        .limb([-18, 0, 10], [-20, 0, 16], [1.7, 1.0], IVORY)
        .block([-17, -4, 11], [-14, 4, 12], ORANGE)
        .tube([0, 0, 14], [0, 0, 18], 1.3, STEEL)
        .paired(side)
        .with(tail_rotor.at([-19, 3, 14]))
        .with(beat.key([rotor.clone(), rotor, blades]))
        .pitched(beat.key([-0.06, -0.24, 0.0]))
        .lifted(beat.key([0.0, 2.0, -1.0]))
}

pub fn jet(beat: Beat) -> Machine {
    const WING: Coat = Coat::Pattern(|at, _| match at.z {
        14.5.. => ORANGE,
        11.5.. => IVORY,
        _ => RED,
    });
    let blade = |root: i32, span: i32, coat| {
        Machine::new().wedge([-root, -1, 0], [root, 1, span], [3, 1], coat)
    };
    let side = blade(9, 19, WING)
        .pitched(0.5)
        .rolled(-FRAC_PI_2)
        .at([-1, 1, 5])
        .with(blade(4, 9, ORANGE).pitched(0.5).rolled(-0.5).at([-12, 2, 6]))
        .tube([-17, 2, 5], [4, 3, 5], 2.2, STEEL)
        .limb([-6, 10, 4], [4, 10, 4], [1.3, 1.0], MUZZLE)
        .with(flame(beat, beat.key([6.0, 11.0, 2.0]), 1.8).yawed(PI).at([-17, 2, 5]));
    Machine::new()
        .egg([1, 0, 6], [17.0, 3.8, 3.4], RED)
        .cone([14, 0, 6], [23, 0, 5], [2.4, 0.4], BARREL)
        .egg([8, 0, 8], [5.5, 2.4, 2.6], GLASS)
        .paired(side)
}
