//! The army's works. Each stands on a striped apron, and is given the frame of its loop.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3, vec3};

use crate::city::kit::Face::{Left, Right};
use crate::city::kit::*;
use crate::studio::color::chance;
use crate::studio::solid::{Model, Solid};

pub const RADAR_FRAMES: u32 = 8;
pub const ARC: Material = paint(0x9c8cff).with(Grain::Glow);
const SPARK: Material = paint(0x5860ff).with(Grain::Glow);
pub const HAZARD: Material = paint(0xffb020).with(Grain::Hazard);

const FLAMMABLE: Stamp = &["  c  ", " cc  ", " ccc ", "ccLcc", "cLLLc", " cLc "];
const CHEVRONS: Stamp = &["  c  ", " c c ", "c c c", " c c ", "c   c"];
const BOLT: Stamp = &["  LL", " LL ", "LLLL", " LL ", "LL  "];

fn apron() -> Site {
    Site::new().walls([-11, -11, 11, 11], 3, HAZARD).block([-10, -10, 10, 10], [-1, 0], IRON)
}

fn blinker(frame: i32) -> Material {
    if frame % 2 == 0 { LAMPLIGHT } else { BEACON }
}

pub fn depot(frame: i32) -> Site {
    let tank = |site: Site, at @ [x, y]: [i32; 2], height: i32, radius: f32| {
        site.aside(|site| {
            site.turret(at, height, [radius; 2], CODE)
                .drum(at, [-8, -4], [radius + 0.2; 2], HAZARD)
                .egg([x, y, 0], [radius, radius, 3.5], TRIM)
                .ball([x, y, 4], 1.2, blinker(frame + x))
        })
    };
    apron()
        .each(
            [([-4, -4], 26, 6.0), ([6, -5], 16, 4.4), ([-5, 6], 16, 4.4)],
            |site, (at, height, radius)| tank(site, at, height, radius),
        )
        .bar([6, -3, 4], [6, 5, 4], 1.0, STEEL)
        .upper([2, 2, 9, 9], 9, WALL)
        .on_both(1, FLAMMABLE)
        .cornice(CODE)
}

pub fn barracks(frame: i32) -> Site {
    let flag = |site: Site, strip: i32| {
        let z = 30 + [0, 1, 0, -1][((strip + 4 - frame) % 4) as usize] * strip.min(1);
        site.block([2 * strip - 5, -7, 2 * strip - 3, -6], [z, z + 6], CODE)
    };
    apron()
        .aside(|site| site.upper([-9, -9, -2, -2], 22, WALL).windows(RIBBON).hip(4, [2, 2], CODE))
        .wire([-6, -6, 24], [-6, -6, 36], TRIM)
        .each(0..5, flag)
        .upper([-9, -3, 9, 9], 10, WALL)
        .centred(Right, 0, GARAGE)
        .centred(Left, 2, CHEVRONS)
        .glaze(Left, OFFICE)
        .vault(TIN)
}

/// The dish stands well back from the corner that damage bites off.
pub fn radar(frame: i32) -> Site {
    let mut site = apron()
        .upper([-8, -8, 8, 8], 10, WALL)
        .centred(Left, 0, DOOR)
        .windows(RIBBON)
        .flat(CODE, IRON)
        .mast([-6, -6], 7)
        .drum([3, -5], [0, 18], [4.0, 1.5], CODE.with(Grain::Hoops));
    let turn = Quat::from_rotation_z(TAU * frame as f32 / RADAR_FRAMES as f32)
        * Quat::from_rotation_y(-0.5);
    site.model
        .attach(dish(), Affine3A::from_rotation_translation(turn, vec3(3.0, -5.0, 33.0) / DOTS));
    site
}

/// Faces +x. In tiles, because it turns.
fn dish() -> Model<Material> {
    let mut dish = Model::new();
    dish.add(Solid::cone(Vec3::X * -0.04, Vec3::X * 0.14, [0.16, 0.42]), CODE);
    dish.carve(Solid::ellipsoid(Vec3::X * 0.17, vec3(0.14, 0.36, 0.36)), TRIM);
    dish.add(Solid::limb(Vec3::ZERO, Vec3::X * 0.32, [0.025; 2]), IRON);
    dish.add(Solid::sphere(Vec3::X * 0.34, 0.055), BEACON);
    dish
}

pub fn plant(frame: i32) -> Site {
    let coil = |site: Site, at @ [x, y]: [i32; 2]| {
        site.drum(at, [0, 20], [1.2, 1.0], STEEL)
            .each([12, 15, 18], |site, z| site.drum(at, [z, z + 1], [2.4; 2], ARC))
            .ball([x, y, 23], 2.2, TRIM)
    };
    let spark = |step: i32| {
        let jolt = if step % 6 == 0 { 0.0 } else { 8.0 * chance(&[frame, step]) - 5.0 };
        [-7 + step * 5 / 2, 8 - step * 5 / 2, 23 + jolt as i32]
    };
    apron()
        .aside(|site| {
            site.turret([-3, -3], 20, [8.5, 5.6], CODE.with(Grain::Hoops))
                .turret([-3, -3], 11, [5.6, 7.0], WALL)
                .drum([-3, -3], [-7, 0], [6.3, 7.2], CODE)
                .drum([-3, -3], [0, 1], [5.8; 2], ARC)
                .each(0..2, |site, puff| {
                    let rise = 4 * puff + frame;
                    site.ball([-3, -3 - rise / 3, 2 + 3 * rise / 2], 3.8 - 0.36 * rise as f32, SNOW)
                })
        })
        .each([[-7, 8], [8, -7]], coil)
        .each(0..6, |site, step| site.bar(spark(step), spark(step + 1), 0.7, SPARK))
        .upper([1, 1, 9, 9], 9, paint(0x5c50b0))
        .on_both(1, BOLT)
        .cornice(CODE)
}
