//! What grows on the Triceratops' back: cold flames, then spikes, then plates and a crown.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};

use super::frill;
use crate::cast::easel::shape::wave;
use crate::cast::monster::aura::draw_flame;
use crate::cast::monster::flesh::Lump;
use crate::cast::monster::grown::Stage;
use crate::cast::monster::grown::ridge::{Blade, draw_blade};
use crate::cast::monster::plate::Plate;
use crate::cast::monster::quadruped::body::{Horn, horns};
use crate::cast::monster::quadruped::build::Age;
use crate::cast::monster::quadruped::rig::Rig;

const GIANT_SPURS: &[Horn] = &[([[11.0, 14.0, -1.0], [10.0, 19.0, 0.0], [6.0, 22.0, 3.0]], 2.4)];
const TITAN_SPURS: &[Horn] = &[
    ([[12.0, 17.0, 0.0], [11.0, 26.0, 1.0], [3.0, 29.0, 8.0]], 3.4),
    ([[-14.0, 14.0, -1.0], [-16.0, 19.0, 0.0], [-21.0, 21.0, 4.0]], 2.5),
];
/// Each root's x and z on the torso, its angle back from upright, and its height.
const BACK: [[f32; 4]; 4] = [
    [4.0, 14.0, 0.25, 15.0],
    [-4.0, 12.0, 0.4, 16.0],
    [-11.0, 10.0, 0.6, 14.0],
    [-18.0, 6.5, 0.8, 11.0],
];

/// The horns on the shoulders and hips.
pub fn spurs(rig: &Rig) -> Vec<Lump> {
    horns(rig.torso, rig.build.age.of([&[], GIANT_SPURS, TITAN_SPURS]))
}

pub fn draw(plate: &mut Plate, rig: &Rig) {
    match rig.build.age {
        Age::Ghost => draw_flames(plate, rig),
        Age::Giant => draw_ridge(plate, rig, Stage::Giant, 0.9),
        Age::Titan => {
            draw_ridge(plate, rig, Stage::Titan, 1.2);
            draw_crown(plate, rig);
        }
    }
}

fn draw_flames(plate: &mut Plate, rig: &Rig) {
    let roots =
        [(vec3(0.0, 0.0, 12.0), 3.5), (vec3(-7.5, 0.0, 11.0), 3.6), (vec3(-14.5, 0.0, 8.0), 3.0)];
    for (index, (root, size)) in roots.into_iter().enumerate() {
        let root = rig.torso.transform_point3(root);
        draw_flame(plate, root, size, rig.pose.aura(), 0.37 * index as f32);
    }
}

/// A pulse runs along the blades, and a roar lights them all.
fn heat(rig: &Rig, lag: f32) -> f32 {
    0.07 * wave(rig.pose.flicker + lag) + 0.13 * (rig.pose.flare - 1.0)
}

fn draw_ridge(plate: &mut Plate, rig: &Rig, stage: Stage, size: f32) {
    let bend = Quat::from_mat3a(&rig.torso.matrix3);
    for (index, [x, z, angle, height]) in BACK.into_iter().enumerate() {
        let root = rig.torso.transform_point3(vec3(x, 0.0, z));
        let blade =
            Blade { root, turn: bend * Quat::from_rotation_y(-angle), height: height * size };
        draw_blade(plate, stage, blade, heat(rig, 0.14 * index as f32));
    }
}

/// A sunburst of plates behind the frill's rim.
fn draw_crown(plate: &mut Plate, rig: &Rig) {
    let space = frill::space(rig);
    let (_, gaze, _) = space.to_scale_rotation_translation();
    for pair in frill::lobes(rig.build.age).windows(2) {
        let angle = pair[0].angle.midpoint(pair[1].angle).abs();
        let blade = Blade {
            root: space.transform_point3(0.88 * pair[0].tip.midpoint(pair[1].tip) - Vec3::X * 3.0),
            turn: gaze * pair[0].turn.lerp(pair[1].turn, 0.5) * Quat::from_rotation_z(FRAC_PI_2),
            height: 17.0 - 3.0 * angle,
        };
        draw_blade(plate, Stage::Titan, blade, heat(rig, 0.3 * angle) - 0.08);
    }
}
