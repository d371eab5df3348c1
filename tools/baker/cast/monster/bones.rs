//! The skeleton: a skull shaped like the head, and rods for all the rest.

use glam::{Vec3, vec3};

use super::build::Build;
use super::flesh::{self, Flesh};
use super::plate::Plate;
use super::rig::{FLANKS, Rig};
use super::{face, skin};
use crate::cast::easel::palette::{ABYSS, Paint, WHITE, ramp};
use crate::cast::easel::shape::{spoke, wave};

pub const BONE: [Paint; 3] = ramp([0x8fb4c8, 0xd2efe6, 0xf6fff6]);
/// The openings in the side of the skull: centre and radius.
const WINDOWS: [(Vec3, f32); 2] = [(vec3(15.5, 8.0, 6.0), 2.1), (vec3(-2.5, 10.5, 7.0), 2.6)];
/// Each rib's height on the torso and its radius.
const RIBS: [(f32, f32); 3] = [(17.0, 7.0), (11.5, 8.8), (6.0, 9.6)];

pub fn draw_skull(plate: &mut Plate, rig: &Rig) {
    skin::develop(plate, &flesh::head(rig), |spot| {
        let own = face::folded(rig.head, spot.point);
        let is_window = WINDOWS.iter().any(|&(centre, radius)| own.distance(centre) < radius);
        match face::feature(rig, spot) {
            _ if spot.flesh == Flesh::Tongue => ABYSS,
            Some(paint) => paint,
            None if spot.is_creased || is_window => ABYSS,
            None => BONE[spot.tone(&[0.18, 0.8])],
        }
    });
}

pub fn draw_body(plate: &mut Plate, rig: &Rig) {
    draw_spine(plate, rig);
    for (side, flank) in FLANKS.into_iter().enumerate() {
        draw_ribs(plate, rig, flank);
        let [hip, knee, ankle] = rig.legs[side].map(|joint| joint + Vec3::Y * flank);
        long_bone(plate, [rig.pose.hips - Vec3::X * 4.0, hip], 1.2);
        long_bone(plate, [hip, knee], 1.3);
        long_bone(plate, [knee, ankle], 1.0);
        for toe in toes(rig, rig.legs[side][2]) {
            plate.rod([ankle, toe], [0.7; 2], BONE[0], None);
        }
        for link in rig.arms[side].windows(2) {
            plate.rod([link[0], link[1]], [0.7; 2], BONE[1], None);
        }
    }
}

/// Knobbed at both ends, like a dog's.
pub fn long_bone(plate: &mut Plate, ends: [Vec3; 2], radius: f32) {
    plate.rod(ends, [radius; 2], BONE[1], None);
    for end in ends {
        plate.rod([end; 2], [radius + 0.7; 2], BONE[2], None);
    }
}

fn draw_spine(plate: &mut Plate, rig: &Rig) {
    let back = [[-1.0, 26.0], [-2.5, 21.5], [-4.0, 17.0], [-5.0, 12.5], [-6.0, 8.0], [-6.0, 4.0]];
    let back = back.map(|[x, z]| rig.torso.transform_point3(vec3(x, 0.0, z)));
    let joints: Vec<Vec3> =
        back.into_iter().chain(rig.tail.into_iter().take(rig.build.tail_flesh + 1)).collect();
    for (index, link) in joints.windows(2).enumerate() {
        // Large and small by turns, or they would run together.
        let radius = if index % 2 == 0 { (3.6 - 0.18 * index as f32).min(1.8) } else { 0.6 };
        plate.rod([link[0], link[1]], [0.5; 2], BONE[0], None);
        plate.rod([link[1]; 2], [radius; 2], BONE[2], None);
    }
}

fn draw_ribs(plate: &mut Plate, rig: &Rig, flank: f32) {
    let camera = plate.camera;
    for (height, radius) in RIBS {
        plate.ribbon(&[(BONE[1], 1.0)], |along, _| {
            let round = spoke(0.5 - 0.43 * along) * radius;
            let own = vec3(2.5 + round.x, flank * round.y, height - 2.2 * wave(0.36 * along));
            camera
                .project(rig.torso.transform_point3(own))
                .extend((1.1 - 0.4 * along) * camera.zoom)
        });
    }
}

fn toes(rig: &Rig, ankle: Vec3) -> [Vec3; 3] {
    [-1.0, 0.0, 1.0].map(|y: f32| ankle + vec3(7.6 - y.abs() * 0.6, 3.2 * y, -1.4) * rig.build.foot)
}

pub fn draw_claws(plate: &mut Plate, rig: &Rig) {
    let Build { foot, arm_girth: hand, .. } = rig.build;
    let edge = plate.camera.is_close().then_some(ABYSS);
    for ([_, _, ankle], [_, elbow, wrist]) in rig.legs.into_iter().zip(rig.arms) {
        for toe in toes(rig, ankle) {
            plate.rod([toe, toe + vec3(2.6, 0.0, -1.4) * foot], [1.3 * foot, 0.3], WHITE, edge);
        }
        let reach = (wrist - elbow).normalize();
        for y in FLANKS {
            let root = wrist + reach * 1.6 * hand + Vec3::Y * 1.3 * y * hand;
            plate.rod(
                [root, root + reach * 1.5 * hand + vec3(0.0, 0.5 * y, -2.8) * hand],
                [0.9 * hand, 0.2],
                WHITE,
                edge,
            );
        }
    }
}
