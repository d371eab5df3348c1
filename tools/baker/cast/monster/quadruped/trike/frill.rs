//! The frill: a fan of lobes with a studded rim, dark between its struts so that the face and
//! horns stand out against it.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec2, vec3};

use crate::cast::easel::palette::{COLD_FIRE, ECTOPLASM, MINT, Paint, WHITE, faded};
use crate::cast::monster::face::folded;
use crate::cast::monster::flesh::Form::{Egg, Limb};
use crate::cast::monster::flesh::{Flesh, Lump, rigid};
use crate::cast::monster::quadruped::body::spike;
use crate::cast::monster::quadruped::build::Age;
use crate::cast::monster::quadruped::hide::tones;
use crate::cast::monster::quadruped::rig::Rig;
use crate::cast::monster::spot::Spot;

/// Radians from upright to the outermost lobe.
const SPREAD: f32 = 1.75;
/// Radians that the lobes slope back like a cone, which keeps the frill broad from the side.
const SWEEP: f32 = 0.27;

/// The frill's space, with its hub at the origin and x out of its face.
pub fn space(rig: &Rig) -> Affine3A {
    rig.head
        * Affine3A::from_rotation_translation(
            Quat::from_rotation_z(rig.pose.skew) * Quat::from_rotation_y(-0.16),
            vec3(-3.0, 0.0, 7.0),
        )
}

pub struct Lobe {
    /// Radians from upright.
    pub angle: f32,
    /// Turns z along it, in the frill's space.
    pub turn: Quat,
    pub tip: Vec3,
}

fn lobes_each_side(age: Age) -> i32 {
    age.of([4, 4, 5])
}

fn radius(age: Age, angle: f32) -> f32 {
    age.of([25.0, 29.0, 31.0]) * (1.0 - 0.085 * angle * angle)
}

pub fn lobes(age: Age) -> Vec<Lobe> {
    let count = lobes_each_side(age);
    let lobe = |index: i32| {
        let angle = SPREAD * index as f32 / count as f32;
        let turn = Quat::from_rotation_x(angle) * Quat::from_rotation_y(-SWEEP);
        Lobe { angle, turn, tip: turn * Vec3::Z * radius(age, angle) }
    };
    (-count..=count).map(lobe).collect()
}

pub fn lumps(rig: &Rig) -> Vec<Lump> {
    let age = rig.build.age;
    let space = space(rig);
    let lobes = lobes(age);
    let mut fan = Vec::new();
    for lobe in &lobes {
        let length = lobe.tip.length();
        let blade = Egg(Vec3::Z * 0.6 * length, vec3(2.0, 0.36 * length, 0.42 * length));
        fan.push(Lump(Flesh::Frill, space * Affine3A::from_quat(lobe.turn), 0.0, blade));
    }
    for pair in lobes.windows(2) {
        let rim = Limb(0.95 * pair[0].tip, 0.95 * pair[1].tip, [2.1; 2]);
        fan.push(Lump(Flesh::Frill, space, 0.0, rim));
    }
    let studs = lobes.iter().map(|lobe| {
        let length = age.of([5.6 - 0.8 * lobe.angle.abs(), 15.0 - 5.0 * lobe.angle.abs(), 5.5]);
        spike(space, lobe.tip, lobe.tip.normalize() * length, age.of([2.0, 2.6, 2.1]))
    });
    fan.into_iter().map(|lump| rigid(lump, rig.build.head)).chain(studs).collect()
}

pub fn paint(rig: &Rig, spot: &Spot) -> Paint {
    let age = rig.build.age;
    let own = folded(space(rig), spot.point);
    let tones = tones(age);
    let angle = libm::atan2f(own.y, own.z);
    let out = own.length() / radius(age, angle.min(SPREAD));
    if spot.is_rim || out > 0.85 {
        return tones[3 + spot.tone(&[-0.1, 0.5])];
    }
    // Each panel spans two lobes, and holds an eye-spot that lights up with the temper.
    let panel = 2.0 * SPREAD / lobes_each_side(age) as f32;
    let across = ((angle / panel).fract() - 0.5) * panel * own.yz().length();
    let from_strut = 0.5 * panel * own.yz().length() - across.abs();
    let from_eye =
        vec2(across, (out - 0.64) * radius(age, angle)).length() / age.of([1.0, 1.2, 1.15]);
    let is_hot = rig.pose.flare > 1.35;
    match from_eye {
        _ if from_strut < 0.75 => tones[4],
        ..1.4 if age != Age::Ghost || is_hot => faded(WHITE, 0.88),
        ..2.3 => faded(if is_hot { MINT } else { COLD_FIRE[1] }, 0.88),
        _ if out > 0.78 => tones[2],
        ..3.8 if is_hot => faded(COLD_FIRE[0], 0.88),
        _ if age == Age::Ghost => faded(ECTOPLASM[usize::from(out > 0.58)], 0.88),
        _ => faded(tones[usize::from(out > 0.66)], 0.88),
    }
}
