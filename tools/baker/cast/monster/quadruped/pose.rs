//! What an animator sets. Lengths are pixels at the first form's scale and angles are radians; x
//! is ahead, y to the side and z up.

use glam::Vec3;

use crate::cast::monster::pose::{self as rex, Eyes};

/// The streak that a blow leaves, with its strength up to 1.
#[derive(Clone, Copy)]
pub enum Smear {
    None,
    /// Upward, before the horns.
    Toss(f32),
    /// Round the body, behind the club.
    Sweep(f32),
    /// A ring on the ground, and how far it has spread.
    Stamp(f32),
}

#[derive(Clone, Copy)]
pub struct Pose {
    /// The barrel's move from where it rests, its pitch nose down, and its roll to the side.
    pub shift: Vec3,
    pub pitch: f32,
    pub roll: f32,
    /// Turns of the whole animal away from the way that it is going.
    pub spin: f32,
    /// The head's pitch down from level, its yaw, and its roll.
    pub nod: f32,
    pub turn: f32,
    pub cock: f32,
    pub jaw: f32,
    pub eyes: Eyes,
    /// Each foot's move from where it rests: the two fore feet, then the two hind.
    pub feet: [Vec3; 4],
    /// The tail's total bend upward, and sideways.
    pub curl: f32,
    pub swing: f32,
    /// How much the head and tail are turned for the eye's sake, up to 1.
    pub cheat: f32,
    /// The yaw of a frill on its head, which keeps it from being seen edge-on.
    pub skew: f32,
    /// Rolled into a ball, which `pitch` turns.
    pub is_curled: bool,
    /// Turns through the loop of the flames and wisps.
    pub flicker: f32,
    /// The flames' height, where 1 is calm.
    pub flare: f32,
    /// How far a breath of steam has got from the nostrils, if between 0 and 1.
    pub snort: f32,
    pub smear: Smear,
    /// The length of the trails behind a dash.
    pub dash: f32,
    pub is_kicking_dust: bool,
    /// The share of the ghost that has evaporated.
    pub gone: f32,
}

impl Pose {
    pub const REST: Self = Self {
        shift: Vec3::ZERO,
        pitch: 0.0,
        roll: 0.0,
        spin: 0.0,
        nod: 0.0,
        turn: 0.0,
        cock: 0.0,
        jaw: 0.0,
        eyes: Eyes::Glaring,
        feet: [Vec3::ZERO; 4],
        curl: 1.5,
        swing: 0.0,
        cheat: 1.0,
        skew: 0.0,
        is_curled: false,
        flicker: 0.0,
        flare: 1.0,
        snort: 0.0,
        smear: Smear::None,
        dash: 0.0,
        is_kicking_dust: false,
        gone: 0.0,
    };

    /// As much of the pose as the Rex's flames and evaporation need.
    pub fn aura(self) -> rex::Pose {
        rex::Pose { flicker: self.flicker, flare: self.flare, gone: self.gone, ..rex::Pose::REST }
    }
}
