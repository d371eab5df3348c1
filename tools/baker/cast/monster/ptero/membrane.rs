//! The skin of a wing: dark and clear at the wrist, and burning away to vapour at the hem.

use glam::vec2;

use super::curve::curve;
use super::figure::Figure;
use super::layer::{dot, shares};
use super::wing::Wing;
use crate::cast::easel::palette::{ECTOPLASM, Paint, faded};
use crate::cast::easel::shape::{mottle, wave, zigzag};
use crate::cast::monster::plate::Plate;

/// Far enough behind the arm that the arm's line shows on it.
const SUNK: f32 = 1.2;
/// The fan's `round` and `out` at the middle of each hole, and its radius in `out`.
const HOLES: [[f32; 3]; 4] =
    [[0.34, 0.58, 0.11], [0.12, 0.6, 0.07], [0.7, 0.56, 0.1], [0.5, 0.44, 0.09]];

pub fn draw(plate: &mut Plate, figure: &Figure, wing: &Wing) {
    let form = figure.form;
    for round in shares(plate, 80.0) {
        let edge = hem(figure, round, wing.flank);
        for out in shares(plate, 44.0).take_while(|&out| out <= edge) {
            if let Some(paint) = paint(figure, wing, round, out, edge) {
                dot(plate, wing.fan(round, out), SUNK, paint);
            }
        }
    }
    // The web between the arm and the flank.
    for along in shares(plate, 24.0) {
        for across in shares(plate, 24.0) {
            let point = curve(wing.arm, along).lerp(wing.hem[2], across);
            dot(plate, point, SUNK, faded(form.membrane[1], 0.9));
        }
    }
    draw_rays(plate, figure, wing);
    if figure.pose.wings.iter().all(|stroke| stroke.fold < 0.5) {
        draw_drops(plate, figure, wing);
    }
}

/// How far out the skin reaches: scalloped between the rays, with tongues that run to the tip.
fn hem(figure: &Figure, round: f32, flank: f32) -> f32 {
    let form = figure.form;
    let flicker = figure.rig.pose.flicker;
    let scallop = wave(0.5 * (round * (form.rays + 1) as f32).fract());
    let tongues = zigzag(round * (9.0 + 14.0 * form.tatter) + flicker);
    let rips = (mottle(vec2(34.0 * round, 0.0), flank as i32) - 0.55).max(0.0);
    1.02 - scallop * (0.12 + (0.14 - 0.05 * form.tatter) * tongues + 0.55 * form.tatter * rips)
}

fn paint(figure: &Figure, wing: &Wing, round: f32, out: f32, edge: f32) -> Option<Paint> {
    let form = figure.form;
    let holes = HOLES.iter().take((form.tatter * HOLES.len() as f32) as usize);
    let from_hole = holes.fold(1.0_f32, |nearest, &[across, along, radius]| {
        let from = vec2(2.2 * (round - across), 0.7 * (out - along - 0.04 * wing.flank));
        nearest
            .min(from.length() - radius * (0.5 + 0.7 * mottle(vec2(40.0 * round, 14.0 * out), 3)))
    });
    if from_hole < 0.0 {
        return None;
    }
    let within = (round * (form.rays + 1) as f32).fract();
    // Fine fibres fan out from the wrist, where there are pixels to show them.
    let fibre = if form.stage.is_some() { 0.07 * zigzag(within * 4.0) } else { 0.0 };
    let depth = (edge - out) * (1.0 + 0.5 * form.tatter);
    let (tone, opacity) = match depth {
        ..0.045 => (5, 0.86),
        ..0.12 => (4, 0.86),
        _ if from_hole < 0.012 => (4, 0.86),
        _ if depth + fibre < 0.24 => (3, 0.9),
        // Each panel bellies away from the ray before it, into shadow.
        _ if within < 0.22 && out > 0.2 => (usize::from(out > 0.6), 0.9),
        _ if out - fibre > 0.48 => (2, 0.9),
        _ => (1, 0.9),
    };
    Some(faded(form.membrane[tone], opacity))
}

fn draw_rays(plate: &mut Plate, figure: &Figure, wing: &Wing) {
    let camera = plate.camera;
    let rays = figure.form.rays;
    for ray in 1..=rays {
        plate.ribbon(&[(ECTOPLASM[5], 1.0)], |out, _| {
            let point = camera.project(wing.fan(ray as f32 / (rays + 1) as f32, 1.04 * out));
            let radius = (0.6 - 0.4 * out) * camera.zoom;
            point.with_z(point.z - 0.2 * camera.zoom).extend(radius.max(0.55))
        });
    }
}

/// Drops leave the hem and shrink.
fn draw_drops(plate: &mut Plate, figure: &Figure, wing: &Wing) {
    let rays = figure.form.rays;
    for panel in 0..rays {
        let age = (figure.rig.pose.flicker + 0.4 * panel as f32 + 0.25 * wing.flank + 1.0).fract();
        let round = (panel as f32 + 0.5) / (rays + 1) as f32;
        let ends = [1.02, 0.95].map(|out| wing.fan(round, out + 0.3 * age));
        let paint = faded(ECTOPLASM[if age < 0.4 { 4 } else { 3 }], 0.86);
        plate.rod(ends, [1.1 - 0.6 * age, 0.1], paint, None);
    }
}
