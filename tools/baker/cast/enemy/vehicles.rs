//! The small machines that keep to the ground or the water.

use std::f32::consts::PI;

use glam::{Vec3Swizzles, vec2};

use super::beat::Beat;
use super::spares::{FOAM, flame, gun, track, wheel};
use crate::cast::easel::palette::{CREAM, GOLD, faded};
use crate::cast::easel::shape::mottle;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

/// A pair of wheels at each of `axles`, `out` from the middle.
fn chassis(axles: &[i32], out: i32) -> Machine {
    Machine::new().each(axles, |chassis, &x| chassis.paired(wheel(3).at([x, out, 0])))
}

/// Rears up on its back wheels before it rams.
pub fn jeep(beat: Beat) -> Machine {
    let boost = beat.key([Machine::new(), flame(beat, 6.0, 1.5), Machine::new()]);
    let side = Machine::new()
        .cone([11, 4, 5], [15, 4, 5], [1.6, 0.3], BARREL)
        .limb([-6, 4, 8], [-5, 4, 13], [0.7; 2], STEEL)
        .limb([-5, 0, 13], [-5, 4, 13], [0.7; 2], STEEL)
        .with(boost.yawed(PI).at([-9, 3, 6]));
    let body = Machine::new()
        .loaf([-9, -5, 3], [9, 5, 8], 1.0, RED)
        .loaf([3, -4, 5], [9, 4, 9], 1.0, ORANGE)
        .block([1, -4, 8], [2, 4, 12], GLASS)
        .ball([-2, 0, 10], 2.4, IVORY)
        .block([9, -6, 3], [11, 6, 7], BARREL)
        .paired(side)
        .lifted(beat.judder());
    chassis(&[-5, 6], 7).with(body).at([5, 0, 0]).pitched(beat.key([0.0, 0.3, 0.0])).at([-6, 0, 0])
}

pub fn artillery(beat: Beat) -> Machine {
    let barrel = gun(25, 1.6).pitched(beat.key([0.72, 1.08, 0.05])).at([-2, 0, 10]);
    let side = track(11, 5, 6).at([0, 10, 0]).wedge([-7, 3, 7], [4, 6, 15], [5, 2], ORANGE).limb(
        [-9, 4, 6],
        [-16, 8, beat.key([4, 1, 1])],
        [1.4, 1.2],
        RED,
    );
    Machine::new().loaf([-11, -7, 3], [10, 7, 8], 1.0, RED).paired(side).with(barrel)
}

pub fn gunboat(beat: Beat) -> Machine {
    const WAKE: Coat = Coat::Haze(|at, phase| {
        let spread = (20.0 - at.x).max(0.0).sqrt() * 2.3;
        let froth = mottle(vec2(3.0 * band(at.x + 9.0 * phase, 9.0), at.y / 1.5), 5);
        let inset = spread - at.y.abs();
        let thinning = (-at.x - 12.0).max(0.0) / 26.0 + inset.min(4.0) / 14.0;
        (inset > 0.0 && froth > thinning).then_some(faded(FOAM, 0.8 - 0.6 * thinning))
    });
    let boat = Machine::new()
        .egg([-2, 0, 6], [21.0, 7.5, 10.0], RED)
        .without(Machine::new().block([-30, -9, 6], [30, 9, 20], STEEL).block(
            [-30, -9, -5],
            [-16, 9, 9],
            RED,
        ))
        .loaf([-10, -4, 5], [1, 4, 13], 1.0, IVORY)
        .loaf([-5, -4, 10], [2, 4, 12], 0.3, GLASS)
        .loaf([-7, -4, 13], [2, 4, 14], 0.4, ORANGE)
        .tube([-11, 0, 6], [-12, 0, 17], 2.0, RED)
        .limb([-4, 0, 14], [-4, 0, 20], [0.6; 2], STEEL)
        .ball([8, 0, 7], 3.8, ORANGE)
        .with(gun(10, 1.1).pitched(beat.key([0.15, 0.5, -0.1])).at([8, 0, 9]));
    boat.pitched(0.03 + 0.03 * beat.sway(0.0)).block([-28, -17, -1], [21, 17, 0], WAKE)
}

pub fn hunter(beat: Beat) -> Machine {
    const VAN: Coat = Coat::Pattern(|at, _| match (at.x, at.z) {
        (_, ..8.0) => RED,
        (1.0..6.0, 9.0..12.0) => GLASS,
        _ if at.xz().distance(vec2(-5.0, 10.0)) < 2.2 => ARC,
        _ => IVORY,
    });
    const COIL: Coat =
        Coat::Pattern(|at, phase| if band(at.z - 3.0 * phase, 3.0) < 0.5 { ARC } else { IRON });
    const DISH: Coat = Coat::Pattern(|at, _| if at.yz().length() > 4.6 { MUZZLE } else { BARREL });
    let dish = Machine::new()
        .cone([-2, 0, 0], [1, 0, 0], [2.0, 6.0], DISH)
        .limb([1, 0, 0], [5, 0, 0], [0.7; 2], IRON)
        .ball([6, 0, 0], beat.key([1.5, 2.6, 1.0]), ARC);
    let side = Machine::new()
        .tube([-9, 4, 13], [-9, 4, 20], 1.7, COIL)
        .ball([-9, 4, 21], 1.8, BARREL)
        .ball([12, 4, 6], 1.1, LAMP);
    let body = Machine::new()
        .loaf([-12, -6, 3], [8, 6, 14], 1.5, VAN)
        .loaf([4, -6, 3], [13, 6, 9], 1.5, RED)
        .loaf([3, -5, 9], [10, 5, 13], 0.6, GLASS)
        .tube([0, 0, 13], [0, 0, 18], 1.2, IRON)
        .with(dish.pitched(beat.key([0.6, 0.15, -0.4])).at([1, 0, 20]))
        .paired(side);
    chassis(&[-7, 8], 7).with(body.lifted(beat.judder()))
}

pub fn truck(beat: Beat) -> Machine {
    const CARGO: Coat = Coat::Pattern(|at, phase| match band(at.x + 1.0, 5.0) {
        ..0.25 => GILT.dimmed_if(true),
        _ if at.z > 15.9 => Coat::Lit(if phase > 0.0 { CREAM } else { GOLD }),
        _ if (10.0..13.0).contains(&at.z) => LAMP,
        _ => GILT,
    });
    let body = Machine::new()
        .block([-15, -6, 4], [6, 6, 7], RED)
        .loaf([-14, -5, 7], [3, 5, 16], 0.5, CARGO)
        .loaf([5, -6, 4], [12, 6, 14], 1.5, RED)
        .block([8, -6, 9], [13, 6, 12], GLASS)
        .loaf([9, -5, 3], [16, 5, 9], 1.2, ORANGE)
        .ball([8, 0, 14], 1.4, MUZZLE)
        .paired(Machine::new().ball([16, 3, 6], 1.1, LAMP));
    chassis(&[-11, -4, 10], 7).with(body.lifted(beat.judder()))
}
