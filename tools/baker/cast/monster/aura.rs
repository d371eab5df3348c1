//! What streams off the ghost: a crest of cold flames, wisps from the tail, streaks of speed.

use glam::{Vec2, Vec3, vec2, vec3, vec4};
use image::RgbaImage;

use super::plate::Plate;
use super::pose::Pose;
use super::rig::{Rig, TAIL_JOINTS};
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{CLEAR, COLD_FIRE, ECTOPLASM, MINT, Paint, WHITE, faded};
use crate::cast::easel::shape::{mottle, spoke, wave};

/// A flame's layers, outermost first, each with its share of the flame's size.
pub const FLAME: [(Paint, f32); 3] =
    [(COLD_FIRE[0], 1.0), (COLD_FIRE[1], 0.74), (COLD_FIRE[2], 0.4)];
pub const VAPOUR: [(Paint, f32); 3] =
    [(faded(ECTOPLASM[3], 0.85), 1.0), (faded(MINT, 0.92), 0.72), (ECTOPLASM[5], 0.32)];
const WISPS: u32 = 3;

pub fn draw(plate: &mut Plate, rig: &Rig) {
    for (index, (root, size)) in crest(rig).into_iter().enumerate() {
        draw_flame(plate, root, size, rig.pose, 0.37 * index as f32);
    }
    draw_wake(plate, rig);
}

/// All but the crest.
pub fn draw_wake(plate: &mut Plate, rig: &Rig) {
    draw_vapour(plate, rig);
    draw_wisps(plate, rig);
    if rig.pose.smear > 0.0 {
        draw_streaks(plate, rig);
    }
    if rig.pose.dash > 0.0 {
        draw_trails(plate, rig);
    }
}

/// Where each flame stands, from scalp to tail, and its radius.
fn crest(rig: &Rig) -> Vec<(Vec3, f32)> {
    let mut roots = vec![
        (rig.head.transform_point3(vec3(-2.5, 0.0, 17.5)), 3.4),
        (rig.head.transform_point3(vec3(-9.5, 0.0, 9.0)), 3.2),
        (rig.torso.transform_point3(vec3(-7.0, 0.0, 20.5)), 3.6),
        (rig.torso.transform_point3(vec3(-10.5, 0.0, 11.5)), 3.6),
    ];
    for (joint, size) in [(3, 3.0), (5, 2.2)] {
        let thickness = rig.tail_radius(joint as f32);
        roots.push((rig.tail[joint] + Vec3::Z * thickness, size));
    }
    roots
}

pub fn draw_flame(plate: &mut Plate, root: Vec3, size: f32, pose: Pose, lag: f32) {
    let camera = plate.camera;
    let height = size * pose.flare * (3.2 + 0.5 * wave(2.0 * pose.flicker + lag));
    let girth = size * camera.zoom * pose.flare.min(0.8 + 0.2 * pose.flare);
    let nearness = camera.project(root).z + 0.4 * girth;
    plate.ribbon(&FLAME, |along, share| {
        let up = along * share;
        let lick = 2.0 * up * wave(1.1 * up - pose.flicker + lag) * camera.zoom;
        let centre = camera.project(root + vec3(-0.75 + 0.3 * up, 0.0, 0.85) * height * up);
        vec4(centre.x + lick, centre.y, nearness, girth * share * (1.0 - along) + 0.3)
    });
}

/// The tail's end is a streamer that starts inside the flesh and pinches off into drops.
fn draw_vapour(plate: &mut Plate, rig: &Rig) {
    let camera = plate.camera;
    let first = (rig.build.tail_flesh - 2) as f32;
    plate.ribbon(&VAPOUR, |along, share| {
        let joint = first + along * ((TAIL_JOINTS - 1) as f32 - first);
        let before = (joint as usize).min(TAIL_JOINTS - 2);
        let point = rig.tail[before].lerp(rig.tail[before + 1], joint - before as f32);
        let radius = rig.tail_radius(joint) * camera.zoom;
        let pinch =
            (3.4 * along - 1.3).max(0.0) * (0.3 + 0.7 * wave(4.0 * along - rig.pose.flicker));
        let girth = radius * (1.0 - pinch.max(-0.25)) * (0.2 + 6.0 * along).min(1.1);
        (camera.project(point) + Vec3::Z * 1.3 * radius).extend(girth * share)
    });
}

/// Drops leave the tail and shrink as they rise.
fn draw_wisps(plate: &mut Plate, rig: &Rig) {
    for wisp in 0..WISPS {
        let seed = wisp as f32 / WISPS as f32;
        let age = (rig.pose.flicker + seed).fract();
        let source = rig.tail[rig.build.tail_flesh + 2 * wisp as usize];
        let drift = vec3(4.0 + 2.0 * wave(age + seed), 3.0 * wave(seed + 0.1), 7.0 + 14.0 * age);
        let radius = 1.8 * (1.0 - age) + 0.3;
        let ends = [source + drift, source + drift + vec3(-0.4, 0.0, 1.5) * radius];
        plate.rod(ends, [radius, 0.2], ECTOPLASM[if age < 0.4 { 4 } else { 3 }], None);
    }
}

/// Arcs over the head, along the way that the jaws have come.
fn draw_streaks(plate: &mut Plate, rig: &Rig) {
    let camera = plate.camera;
    let smear = rig.pose.smear;
    for (radius, y, paint) in [(56.0, 0.0, WHITE), (50.0, -12.0, MINT), (50.0, 12.0, MINT)] {
        plate.ribbon(&[(paint, 1.0)], |along, _| {
            let round = spoke(0.05 + 0.19 * smear * along) * radius;
            let point = camera.project(rig.pose.hips + vec3(round.x, y, round.y));
            // Far behind, so that they never hide the face.
            point.with_z(-100.0).extend(2.0 * smear * wave(0.08 + 0.42 * along) + 0.3)
        });
    }
}

/// Straight streamers from the head, back and flanks, which draw the ghost out into a comet.
fn draw_trails(plate: &mut Plate, rig: &Rig) {
    const ROOTS: [[f32; 3]; 7] = [
        [22.0, 0.0, 24.0],
        [16.0, -12.0, 14.0],
        [16.0, 12.0, 14.0],
        [0.0, -13.0, 3.0],
        [0.0, 13.0, 3.0],
        [-12.0, -8.0, -7.0],
        [-12.0, 8.0, -7.0],
    ];
    let camera = plate.camera;
    let pose = rig.pose;
    for (trail, root) in ROOTS.into_iter().enumerate() {
        let length = pose.dash * (1.0 + 0.2 * wave(pose.flicker + 0.37 * trail as f32));
        plate.ribbon(&VAPOUR, |along, share| {
            let point = camera.project(pose.hips + Vec3::from(root) - Vec3::X * length * along);
            point.extend(share * 3.0 * (6.0 * along).min(1.0) * (1.0 - along) + 0.3)
        });
    }
}

/// The plate's picture, lifted and eaten away in rising tatters by as much as the pose has gone.
pub fn dissolved(plate: &Plate, pose: Pose) -> RgbaImage {
    if pose.gone == 0.0 {
        return plate.picture.clone();
    }
    let anchor = Vec2::from(plate.camera.cell.layout.anchor.map(|place| place as f32));
    plate.camera.cell.paint(|point| {
        let sway = 3.0 * pose.gone * wave(point.y / 22.0);
        let source = point + vec2(sway, 40.0 * pose.gone * pose.gone);
        let pixel = (source + anchor).as_ivec2();
        let paint = plate.picture.painted(pixel.x, pixel.y)?;
        Some(match mottle(source / vec2(4.0, 10.0), 7) - pose.gone {
            ..0.0 => CLEAR,
            ..0.1 => ECTOPLASM[5],
            _ => paint,
        })
    })
}
