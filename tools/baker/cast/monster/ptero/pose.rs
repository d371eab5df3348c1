//! What an animator sets, beyond the Rex's pose and in the same units.

use glam::{Vec3, vec3};

use crate::cast::easel::cell::Cell;
use crate::cast::monster::pose::Pose;

#[derive(Clone, Copy)]
pub struct Flier {
    pub body: Pose,
    /// How far the neck carries the head from its place, in the torso's space.
    pub crane: Vec3,
    pub wings: [Stroke; 2],
    /// The yaw of both wings together, which shows more of them.
    pub skew: f32,
    /// The feet's pitch down from flat.
    pub dangle: f32,
    /// How far the toes curl, up to 1.
    pub grip: f32,
}

/// How one wing is held.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// From 0, spread, to 1, worn like a cloak.
    pub fold: f32,
    /// The angle up from level at the shoulder, and how much more there is by the tip.
    pub lift: f32,
    pub bend: f32,
    /// The angle back from straight out.
    pub sweep: f32,
    /// How steeply the membrane hangs behind the arm. A level one would be seen edge-on.
    pub droop: f32,
}

impl Stroke {
    pub const SPREAD: Self = Self { fold: 0.0, lift: 0.0, bend: 0.0, sweep: 0.0, droop: 1.2 };
    pub const FOLDED: Self = Self { fold: 1.0, ..Self::SPREAD };
}

impl Flier {
    pub const PERCHED: Self = Self {
        body: Pose {
            hips: vec3(-2.0, 0.0, 14.0),
            lean: 0.15,
            nod: 0.08,
            jaw: 0.14,
            feet: [vec3(1.0, -6.0, 0.0), vec3(-1.0, 6.0, 0.0)],
            ..Pose::REST
        },
        crane: Vec3::ZERO,
        wings: [Stroke::FOLDED; 2],
        skew: 0.0,
        dangle: 0.0,
        grip: 0.0,
    };
}

/// Perched, with the hips shifted by this much.
pub fn stance(cell: Cell, ahead: f32, up: f32) -> Pose {
    let rest = Flier::PERCHED.body;
    Pose { hips: rest.hips + vec3(ahead, 0.0, up), flicker: cell.phase(), ..rest }
}
