//! The streaks that show a blow too quick for the frames.

use glam::{Quat, Vec3, vec3};

use super::build::TAIL_JOINTS;
use super::pose::Smear;
use super::rig::Rig;
use crate::cast::easel::palette::{ECTOPLASM, MINT, Paint, WHITE, faded};
use crate::cast::easel::shape::{spoke, wave};
use crate::cast::monster::plate::Plate;

const STREAK: [(Paint, f32); 3] =
    [(faded(ECTOPLASM[3], 0.7), 1.0), (faded(MINT, 0.88), 0.78), (WHITE, 0.42)];

pub fn draw(plate: &mut Plate, rig: &Rig) {
    match rig.pose.smear {
        Smear::None => {}
        Smear::Toss(strength) => draw_toss(plate, rig, strength),
        Smear::Sweep(strength) => draw_sweep(plate, rig, strength),
        Smear::Stamp(spread) => draw_stamp(plate, rig, spread),
    }
}

/// A crescent for each of three horns, from the ground upward.
fn draw_toss(plate: &mut Plate, rig: &Rig, strength: f32) {
    let camera = plate.camera;
    let pivot = rig.build.middle + rig.build.neck.with_z(2.0) + Vec3::X * 7.0;
    for (radius, y, girth) in [(42.0, 0.0, 5.0), (32.0, -27.0, 3.2), (32.0, 27.0, 3.2)] {
        plate.ribbon(&STREAK, |along, share| {
            let round = spoke(0.4 - 0.27 * strength - 0.21 * strength * along) * radius;
            let point = camera
                .project(pivot + vec3(round.x, y * (0.7 + 0.55 * wave(0.5 * along)), round.y));
            let girth = girth * strength * camera.zoom * wave(0.5 * along.sqrt());
            // Far behind, so that they never hide the face.
            point.with_z(-300.0).extend(girth * share + 0.3)
        });
    }
}

/// The club's own width, tapering back along the way that it has come, between two thin lines.
fn draw_sweep(plate: &mut Plate, rig: &Rig, strength: f32) {
    let camera = plate.camera;
    let club = rig.tail[TAIL_JOINTS - 1];
    for (reach, lift, girth, arc) in
        [(1.0, 0.0, 9.5, 2.3), (1.14, 9.0, 1.2, 1.7), (0.9, -9.0, 1.2, 1.9)]
    {
        plate.ribbon(&STREAK, |along, share| {
            let back = Quat::from_rotation_z(arc * strength * along);
            let point = camera.project(back * (club * vec3(reach, reach, 1.0)) + Vec3::Z * lift);
            let girth = girth * camera.zoom * strength.sqrt() * (1.0 - along);
            (point - Vec3::Z * 9.0 * camera.zoom).extend(girth * share + 0.3)
        });
    }
}

/// A ring that breaks into dashes as it spreads.
fn draw_stamp(plate: &mut Plate, rig: &Rig, spread: f32) {
    const DASHES: u32 = 6;
    let camera = plate.camera;
    let centre = Vec3::X * (rig.build.middle.x + rig.build.shoulder.x);
    for dash in 0..DASHES {
        plate.ribbon(&STREAK, |along, share| {
            let turns = (dash as f32 + along * (1.2 - 0.6 * spread)) / DASHES as f32;
            let point = centre + spoke(turns).extend(0.0) * (24.0 + 22.0 * spread);
            let girth = (3.0 - 2.0 * spread) * camera.zoom * wave(0.5 * along);
            camera.project(point).extend(girth * share + 0.3)
        });
    }
}
