//! The proportions that change as the ghost grows. A lone number is a multiple of the first form's.

use glam::{Vec3, vec3};

#[derive(Clone, Copy)]
pub struct Build {
    pub head: f32,
    /// Where the head and the +y arm sit on the torso.
    pub neck: Vec3,
    pub shoulder: Vec3,
    /// How much higher the hips are carried.
    pub lift: f32,
    /// How far apart the legs are.
    pub stance: f32,
    pub leg_girth: f32,
    pub foot: f32,
    pub arm_length: f32,
    pub arm_girth: f32,
    pub tail_length: f32,
    pub tail_girth: f32,
    /// The tail is flesh up to this joint, and vapour beyond it.
    pub tail_flesh: usize,
}

impl Build {
    pub const GHOST: Self = Self {
        head: 1.0,
        neck: vec3(4.0, 0.0, 26.5),
        shoulder: vec3(7.5, 8.0, 11.5),
        lift: 0.0,
        stance: 1.0,
        leg_girth: 1.0,
        foot: 1.0,
        arm_length: 1.0,
        arm_girth: 1.0,
        tail_length: 1.0,
        tail_girth: 1.0,
        tail_flesh: 8,
    };
}
