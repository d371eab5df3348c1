//! The skeleton behind the skull, in rods.

use glam::{Vec3, vec3};

use super::body::toes;
use super::rig::Rig;
use crate::cast::easel::palette::{ABYSS, WHITE};
use crate::cast::easel::shape::spoke;
use crate::cast::monster::bones::{BONE, long_bone};
use crate::cast::monster::plate::Plate;
use crate::cast::monster::rig::FLANKS;

/// Each rib's place along the barrel, from -1 to 1.
const RIBS: [f32; 4] = [-0.48, -0.16, 0.16, 0.48];

pub fn draw_body(plate: &mut Plate, rig: &Rig) {
    draw_spine(plate, rig);
    for flank in FLANKS {
        draw_ribs(plate, rig, flank);
    }
    for &[root, knee, ankle] in &rig.legs {
        let own = rig.torso.inverse().transform_point3(root);
        plate.rod([backbone(rig, own.x / rig.build.barrel.x), root], [1.0; 2], BONE[0], None);
        long_bone(plate, [root, knee], 1.3);
        long_bone(plate, [knee, ankle], 1.0);
        for toe in toes(rig, ankle) {
            plate.rod([ankle, toe], [0.7; 2], BONE[0], None);
        }
    }
}

/// The share of the barrel's girth that the ribs have at a place along it.
fn girth(along: f32) -> f32 {
    0.9 * (1.0 - along * along).sqrt()
}

fn backbone(rig: &Rig, along: f32) -> Vec3 {
    rig.torso.transform_point3(vec3(along, 0.0, girth(along)) * rig.build.barrel)
}

fn draw_spine(plate: &mut Plate, rig: &Rig) {
    let back = [0.8, 0.48, 0.16, -0.16, -0.48, -0.8].map(|along| backbone(rig, along));
    let tail = rig.tail[1..=rig.build.tail_flesh].iter().copied();
    let joints: Vec<Vec3> =
        [rig.head.translation.into()].into_iter().chain(back).chain(tail).collect();
    for (index, link) in joints.windows(2).enumerate() {
        // Large and small by turns along the tail, or they would run together.
        let radius = if index < back.len() || index % 2 == 0 { 1.8 } else { 0.6 };
        plate.rod([link[0], link[1]], [0.6; 2], BONE[0], None);
        plate.rod([link[1]; 2], [radius; 2], BONE[2], None);
    }
}

fn draw_ribs(plate: &mut Plate, rig: &Rig, flank: f32) {
    let camera = plate.camera;
    // The far ribs would fill the gaps between the near ones.
    if camera.project(rig.torso.transform_vector3(Vec3::Y * flank)).z < -0.4 * camera.zoom {
        return;
    }
    for rib in RIBS {
        plate.ribbon(&[(BONE[1], 1.0)], |along, _| {
            let round = spoke(0.25 - 0.36 * along) * girth(rib);
            let own = vec3(rib, flank * round.x, round.y) * rig.build.barrel;
            let point = camera.project(rig.torso.transform_point3(own));
            point.extend((1.2 - 0.5 * along) * camera.zoom)
        });
    }
}

pub fn draw_nails(plate: &mut Plate, rig: &Rig) {
    let girth = rig.build.leg_girth;
    let edge = plate.camera.is_close().then_some(ABYSS);
    let length = rig.build.age.of([1.3, 2.0, 2.6]);
    for toe in rig.legs.iter().flat_map(|leg| toes(rig, leg[2])) {
        plate.rod([toe, toe + vec3(length, 0.0, -1.2)], [1.35 * girth, 0.6], WHITE, edge);
    }
}
