//! What an act is, and the movements that both species share.

use glam::{Vec3, vec3};

use super::pose::Pose;
use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;
use crate::cast::monster::pose::Eyes;
use crate::cast::monster::rig::FLANKS;

pub struct Act {
    pub name: &'static str,
    pub frames: u32,
    /// Often fewer, as each frame is so large. `None` if only the first form has the act.
    pub grown_frames: Option<u32>,
    pub pose: fn(Cell) -> Pose,
}

impl Act {
    pub const fn new(
        name: &'static str,
        frames: u32,
        grown_frames: Option<u32>,
        pose: fn(Cell) -> Pose,
    ) -> Self {
        Self { name, frames, grown_frames, pose }
    }
}

/// Standing, with the barrel shifted by this much.
pub fn stance(cell: Cell, ahead: f32, up: f32) -> Pose {
    Pose { shift: vec3(ahead, 0.0, up), flicker: cell.phase(), ..Pose::REST }
}

/// Feet that each land, furthest ahead, when the loop reaches their own of `beats`.
pub fn gait(cell: Cell, beats: [f32; 4], stride: f32, lift: f32) -> [Vec3; 4] {
    beats.map(|beat| {
        let turns = cell.phase() - beat;
        vec3(stride * wave(turns + 0.25), 0.0, lift * (-wave(turns)).max(0.0))
    })
}

/// The fore feet moved alike and the hind feet alike, mirrored from the +y side.
pub fn paired(fore: Vec3, hind: Vec3) -> [Vec3; 4] {
    std::array::from_fn(|foot| [fore, hind][foot / 2] * vec3(1.0, FLANKS[foot % 2], 1.0))
}

/// Knocked back onto its haunches.
pub fn hurt(cell: Cell) -> Pose {
    let shock = [1.0, 0.7, 0.25][cell.column as usize];
    Pose {
        pitch: -0.3 * shock,
        roll: 0.12 * shock,
        nod: -0.3 * shock,
        cock: 0.25 * shock,
        jaw: 0.15 + 0.45 * shock,
        eyes: Eyes::Shocked,
        feet: paired(vec3(3.0, 3.0, 8.0) * shock, Vec3::ZERO),
        curl: 1.5 + 0.8 * shock,
        flare: 1.0 - 0.6 * shock,
        ..stance(cell, -5.0 * shock, 2.0 * shock)
    }
}

/// Rears, flops on its belly by `drop` with its legs out, and evaporates, leaving a fossil.
pub fn fade(cell: Cell, drop: f32) -> Pose {
    let key = |values: [f32; 8]| values[cell.column as usize];
    let fallen = key([0.0, 0.0, 0.1, 0.5, 1.0, 0.85, 1.0, 1.0]);
    let reared = key([0.8, 1.0, 0.6, 0.15, 0.0, 0.0, 0.0, 0.0]);
    let fore = vec3(6.0, 9.0, 0.0) * fallen + vec3(3.0, 2.0, 12.0) * reared;
    Pose {
        pitch: 0.1 * fallen - 0.42 * reared,
        nod: key([-0.45, -0.6, -0.45, -0.3, 0.05, -0.1, 0.0, 0.0]),
        cock: key([0.0, 0.15, -0.15, 0.1, 0.2, 0.25, 0.25, 0.25]),
        jaw: key([0.6, 0.8, 0.6, 0.5, 0.1, 0.3, 0.15, 0.15]),
        eyes: if fallen < 0.5 { Eyes::Shocked } else { Eyes::Crossed },
        feet: paired(fore, vec3(-8.0, 8.0, 0.0) * fallen),
        curl: key([1.9, 2.1, 1.9, 1.6, 1.1, 0.3, 0.4, 0.35]),
        swing: 0.4 * fallen,
        flare: 1.0 - cell.progress(),
        gone: key([0.0, 0.0, 0.0, 0.0, 0.0, 0.42, 0.66, 1.0]),
        ..stance(cell, -3.0 * reared, 4.0 * reared - drop * fallen)
    }
}
