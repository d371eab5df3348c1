//! An icon for each record of `data/mutations.json`, in that file's order.

use glam::Vec2;
use image::{RgbaImage, imageops};

use crate::cast::easel::cell::Cell;
use crate::cast::easel::emblem::emblem;
use crate::cast::easel::palette::{BRASS, CREAM, GOLD, Paint, ramp};
use crate::cast::easel::shape::bearing;

const MUTATIONS: [&str; 24] = [
    "fire-breath",
    "storm-spine",
    "entourage",
    "car-halo",
    "triple-topple",
    "haunted-tanks",
    "frost-bite",
    "earthshaker",
    "petrol-blood",
    "spite",
    "bowling-ball",
    "cold-shoulder",
    "tidal-roar",
    "death-stare",
    "dust-devil",
    "shrapnel",
    "scrap-cannon",
    "hot-feet",
    "jailbreak",
    "soul-shield",
    "space-programme",
    "pile-up",
    "tail-whip",
    "hailstorm",
];
const FUSIONS: [&str; 8] = [
    "meteor-shower",
    "thundersnow",
    "army-of-the-dead",
    "volcano",
    "firenado",
    "ice-age",
    "pinball",
    "doomsday",
];
pub const COUNT: u32 = (MUTATIONS.len() + FUSIONS.len()) as u32;

const RAYS: [Paint; 2] = ramp([0x4a1c78, 0x7a36b0]);

pub fn icon(cell: Cell) -> RgbaImage {
    let column = cell.column as usize;
    if let Some(name) = MUTATIONS.get(column) {
        return emblem(cell, name);
    }
    let mut picture = plaque(cell, sunburst);
    imageops::overlay(&mut picture, &emblem(cell, FUSIONS[column - MUTATIONS.len()]), 0, 0);
    imageops::overlay(&mut picture, &plaque(cell, gilt_edge), 0, 0);
    picture
}

/// A square with cut corners. `paint` is given a point, and how many pixels in from the edge it is.
fn plaque(cell: Cell, paint: fn(Vec2, f32) -> Option<Paint>) -> RgbaImage {
    cell.paint(|point| {
        let inset = (12.0 - point.abs()).floor();
        let depth = inset.min_element().min(inset.element_sum() - 2.0);
        if depth >= 0.0 { paint(point, depth) } else { None }
    })
}

fn sunburst(point: Vec2, _depth: f32) -> Option<Paint> {
    Some(RAYS[(16.0 * bearing(point) + 0.5) as usize % 2])
}

fn gilt_edge(point: Vec2, depth: f32) -> Option<Paint> {
    (depth < 1.0).then_some(match point.element_sum() {
        ..-15.0 => CREAM,
        ..11.0 => GOLD,
        _ => BRASS,
    })
}
