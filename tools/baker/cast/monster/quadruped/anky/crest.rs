//! The Ankylosaur's cold fire: a torch on its club, and with age a range of peaks on its back.

use glam::{Quat, Vec3, vec3};

use super::{club, shell};
use crate::cast::easel::shape::{spoke, wave};
use crate::cast::monster::aura::{FLAME, draw_flame};
use crate::cast::monster::grown::Stage;
use crate::cast::monster::grown::ridge::{Blade, draw_blade};
use crate::cast::monster::plate::Plate;
use crate::cast::monster::quadruped::build::Age;
use crate::cast::monster::quadruped::rig::Rig;

pub fn draw(plate: &mut Plate, rig: &Rig) {
    if rig.pose.is_curled {
        return draw_whirl(plate, rig);
    }
    let club = club::space(rig).transform_point3(club::MIDDLE);
    for (index, (offset, size)) in
        [(vec3(-1.0, 0.0, 9.0), 4.2), (vec3(-7.0, 4.0, 5.5), 2.6), (vec3(-7.0, -4.0, 5.5), 2.6)]
            .into_iter()
            .enumerate()
    {
        draw_flame(plate, club + offset, size, rig.pose.aura(), 0.37 * index as f32);
    }
    match rig.build.age {
        Age::Ghost => {}
        Age::Giant => draw_peaks(plate, rig, Stage::Giant, 14.0),
        Age::Titan => draw_peaks(plate, rig, Stage::Titan, 24.0),
    }
}

/// Arcs of cold fire that chase each other round the ball.
fn draw_whirl(plate: &mut Plate, rig: &Rig) {
    let camera = plate.camera;
    let radius = rig.build.barrel.x + 8.0;
    for (start, y) in [(0.1, -0.45), (0.35, 0.45), (0.6, -0.45), (0.85, 0.45)] {
        plate.ribbon(&FLAME, |along, share| {
            let round = spoke(start + 0.25 * along);
            let point =
                camera.project(rig.torso.transform_point3(vec3(round.x, y, round.y) * radius));
            let girth = 2.4 * camera.zoom * wave(0.5 * along.sqrt());
            point.with_z(-200.0).extend(girth * share + 0.3)
        });
    }
}

/// The highest studs grow into blades.
fn draw_peaks(plate: &mut Plate, rig: &Rig, stage: Stage, height: f32) {
    let bend = Quat::from_mat3a(&rig.torso.matrix3);
    for (root, way) in shell::studs(rig).into_iter().filter(|(_, way)| way.z > 0.86) {
        let splay = Quat::from_rotation_arc(Vec3::Z, (way * vec3(1.3, 1.5, 1.0)).normalize());
        let blade = Blade {
            root: rig.torso.transform_point3(root - way),
            turn: bend * splay * Quat::from_rotation_z(0.08 * root.y),
            height: height * (1.0 - 0.025 * root.truncate().length()),
        };
        let heat = 0.07 * wave(rig.pose.flicker + 0.03 * root.x) + 0.13 * (rig.pose.flare - 1.0);
        draw_blade(plate, stage, blade, heat);
    }
}
