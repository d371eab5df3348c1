//! What an animator sets. Lengths are pixels at the game's scale and angles are radians; x is
//! ahead, y to the side and z up.

use glam::{Vec3, vec3};

#[derive(Clone, Copy, PartialEq)]
pub enum Eyes {
    Glaring,
    Blazing,
    Shut,
    Shocked,
    Happy,
    Crossed,
    Asleep,
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub hips: Vec3,
    /// The torso's pitch forward, and its roll to the side.
    pub lean: f32,
    pub roll: f32,
    /// The head's pitch down from level, whatever the torso does, and its yaw.
    pub nod: f32,
    pub turn: f32,
    pub jaw: f32,
    pub eyes: Eyes,
    pub feet: [Vec3; 2],
    /// Each arm's angle up from straight ahead.
    pub arms: [f32; 2],
    /// The tail's total bend upward, and sideways.
    pub curl: f32,
    pub swing: f32,
    /// Turns through the loop of the flames, the wisps and the tail's ripple.
    pub flicker: f32,
    /// The flames' height, where 1 is calm.
    pub flare: f32,
    /// The strength of the streaks behind a lunge, up to 1.
    pub smear: f32,
    /// The length of the trails behind a dash, in pixels.
    pub dash: f32,
    /// The share of the ghost that has evaporated.
    pub gone: f32,
}

impl Pose {
    pub const REST: Self = Self {
        hips: vec3(-3.0, 0.0, 19.0),
        lean: 0.1,
        roll: 0.0,
        nod: -0.05,
        turn: 0.0,
        jaw: 0.3,
        eyes: Eyes::Glaring,
        feet: [vec3(1.0, -9.5, 0.0), vec3(-2.0, 9.5, 0.0)],
        arms: [0.1, 0.1],
        curl: 1.7,
        swing: 0.0,
        flicker: 0.0,
        flare: 1.0,
        smear: 0.0,
        dash: 0.0,
        gone: 0.0,
    };
}
