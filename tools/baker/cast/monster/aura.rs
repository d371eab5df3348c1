//! What streams off the ghost: a crest of cold flames, wisps from the tail, streaks of speed.

use glam::{Vec2, Vec3, vec2, vec3};
use image::RgbaImage;

use super::plate::Plate;
use super::pose::Pose;
use super::rig::{Rig, TAIL_JOINTS, tail_radius};
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{CLEAR, ECTOPLASM, MINT, Paint, WHITE, faded, rgb};
use crate::cast::easel::shape::{mottle, spoke, wave};

/// A flame's layers, outermost first, each with its share of the flame's size.
const FLAME: [(Paint, f32); 3] =
    [(faded(rgb(0x5a6cf5), 0.9), 1.0), (rgb(0x4fd8ff), 0.72), (rgb(0xe6ffff), 0.4)];
const WISPS: u32 = 4;

pub fn draw(plate: &mut Plate, rig: &Rig) {
    for (index, (root, size)) in crest(rig).into_iter().enumerate() {
        draw_flame(plate, root, size, rig.pose, 0.37 * index as f32);
    }
    draw_wisps(plate, rig);
    if rig.pose.smear > 0.0 {
        draw_streaks(plate, rig);
    }
}

/// Where each flame stands, from scalp to tail, and its radius.
fn crest(rig: &Rig) -> Vec<(Vec3, f32)> {
    let mut roots = vec![
        (rig.head.transform_point3(vec3(-2.5, 0.0, 16.5)), 3.2),
        (rig.head.transform_point3(vec3(-9.5, 0.0, 9.0)), 3.2),
        (rig.torso.transform_point3(vec3(-7.0, 0.0, 21.0)), 3.6),
        (rig.torso.transform_point3(vec3(-10.0, 0.0, 11.5)), 3.6),
    ];
    for (joint, size) in [(2, 3.0), (4, 2.4)] {
        let thickness = tail_radius(joint as f32 / (TAIL_JOINTS - 1) as f32);
        roots.push((rig.tail[joint] + Vec3::Z * thickness, size));
    }
    roots
}

fn draw_flame(plate: &mut Plate, root: Vec3, size: f32, pose: Pose, lag: f32) {
    let camera = plate.camera;
    let height = size * pose.flare * (3.0 + 0.5 * wave(2.0 * pose.flicker + lag));
    let girth = size * camera.zoom * pose.flare.min(1.0);
    for (layer, (paint, share)) in FLAME.into_iter().enumerate() {
        let point = |up: f32| {
            let lick = 1.5 * up * wave(0.9 * up - pose.flicker + lag) * camera.zoom;
            let centre = camera.project(root + vec3(-0.65 + 0.2 * up, 0.0, 0.85) * height * up);
            // A stroke bulges towards the eye by its radius, which must not bury the inner layers.
            centre + vec3(lick, 0.0, girth * (0.5 - share) + layer as f32)
        };
        for step in 0..5 {
            let ends = [step, step + 1].map(|end| end as f32 / 5.0);
            let radii = ends.map(|up| girth * share * (1.0 - up) + 0.3);
            plate.stroke(ends.map(|up| point(up * share)), radii, paint);
        }
    }
}

/// Drops leave the tail's tip and shrink as they rise.
fn draw_wisps(plate: &mut Plate, rig: &Rig) {
    for wisp in 0..WISPS {
        let seed = wisp as f32 / WISPS as f32;
        let age = (rig.pose.flicker + seed).fract();
        let source = rig.tail[TAIL_JOINTS - 1 - wisp as usize % 2 * 3];
        let drift = vec3(-4.0 - 3.0 * wave(age + seed), 3.0 * wave(seed + 0.1), 3.0 + 14.0 * age);
        let radius = 2.3 * (1.0 - age) + 0.3;
        let ends = [source + drift, source + drift + vec3(-0.4, 0.0, 1.5) * radius];
        plate.rod(ends, [radius, 0.2], faded(ECTOPLASM[if age < 0.4 { 5 } else { 3 }], 0.85), None);
    }
}

/// Arcs over the head, along the way that the jaws have come.
fn draw_streaks(plate: &mut Plate, rig: &Rig) {
    let smear = rig.pose.smear;
    for (radius, y, paint) in [(51.0, 0.0, WHITE), (46.0, -11.0, MINT), (46.0, 11.0, MINT)] {
        let point = |along: f32| {
            let round = spoke(0.05 + 0.19 * smear * along) * radius;
            rig.pose.hips + vec3(round.x, y, round.y)
        };
        for step in 0..10 {
            let ends = [step, step + 1].map(|end| end as f32 / 10.0);
            let radii = ends.map(|along| 1.9 * smear * wave(0.08 + 0.42 * along));
            plate.rod(ends.map(point), radii, paint, None);
        }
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
