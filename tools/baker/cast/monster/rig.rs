//! The joints of a pose, which the flesh and the bones both hang on.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::build::Build;
use super::pose::Pose;
use crate::cast::easel::shape::wave;

/// The y of the two sides, in the order of a pose's feet and arms.
pub const FLANKS: [f32; 2] = [-1.0, 1.0];
pub const TAIL_JOINTS: usize = 19;
const TAIL_LINK: f32 = 3.5;

pub struct Rig {
    pub pose: Pose,
    pub build: Build,
    /// From each part's own space to the model's.
    pub torso: Affine3A,
    pub head: Affine3A,
    pub jaw: Affine3A,
    /// Hip, knee and ankle.
    pub legs: [[Vec3; 3]; 2],
    /// Shoulder, elbow and wrist.
    pub arms: [[Vec3; 3]; 2],
    pub tail: [Vec3; TAIL_JOINTS],
}

impl Rig {
    pub fn new(pose: Pose) -> Self {
        Self::built(pose, Build::GHOST)
    }

    pub fn built(pose: Pose, build: Build) -> Self {
        let bend = Quat::from_rotation_x(pose.roll) * Quat::from_rotation_y(pose.lean);
        let torso = Affine3A::from_rotation_translation(bend, pose.hips);
        let gaze = Quat::from_rotation_z(pose.turn) * Quat::from_rotation_y(pose.nod);
        // A gaping head juts out, or its jaw would sink into the chest.
        let thrust = vec3(6.0, 0.0, 3.0) * (pose.jaw - 0.4).max(0.0);
        // On whole pixels, so that the face does not shimmer as the body bobs.
        let neck = torso.transform_point3(build.neck + thrust * build.head).round();
        let head = Affine3A::from_scale_rotation_translation(Vec3::splat(build.head), gaze, neck);
        Self {
            pose,
            build,
            torso,
            head,
            jaw: head * Affine3A::from_rotation_y(pose.jaw),
            legs: [0, 1].map(|side| leg(pose.hips, FLANKS[side] * build.stance, pose.feet[side])),
            arms: [0, 1].map(|side| arm(torso, build, FLANKS[side], pose.arms[side])),
            tail: tail(pose, TAIL_LINK * build.tail_length),
        }
    }

    /// The tail's radius at a joint, or between two.
    pub fn tail_radius(&self, joint: f32) -> f32 {
        let left = 1.0 - joint / TAIL_JOINTS as f32;
        (1.3 + 7.8 * left * left) * self.build.tail_girth
    }
}

fn leg(hips: Vec3, flank: f32, foot: Vec3) -> [Vec3; 3] {
    let hip = hips + vec3(-1.0, 7.5 * flank, -2.0);
    let ankle = foot + vec3(-2.0, 0.0, 3.5);
    let slack = (19.0 - hip.distance(ankle)).max(1.0);
    [hip, hip.midpoint(ankle) + vec3(0.7, 0.2 * flank, 0.15) * slack, ankle]
}

fn arm(torso: Affine3A, build: Build, flank: f32, raise: f32) -> [Vec3; 3] {
    let lift = Quat::from_rotation_y(-raise);
    let joints = [Vec3::ZERO, vec3(4.0, 3.5 * flank, -2.5), vec3(9.0, 4.0 * flank, -0.5)];
    let shoulder = build.shoulder * vec3(1.0, flank, 1.0);
    joints.map(|joint| torso.transform_point3(shoulder + lift * joint * build.arm_length))
}

/// Droops from the hips, curls up like smoke and streams away, with a ripple running to the tip.
fn tail(pose: Pose, link: f32) -> [Vec3; TAIL_JOINTS] {
    let mut next = pose.hips + vec3(-5.0, 0.0, 0.0);
    std::array::from_fn(|joint| {
        let along = joint as f32 / (TAIL_JOINTS - 1) as f32;
        let ripple = 0.9 * along * wave(1.9 * along - pose.flicker);
        let rise =
            0.4 * pose.lean - 0.55 + pose.curl * (0.5 - 0.5 * wave(0.25 + 0.66 * along)) + ripple;
        let swing = pose.swing * (0.5 + along);
        let here = next;
        next += Quat::from_rotation_z(swing) * Quat::from_rotation_y(rise) * Vec3::NEG_X * link;
        here
    })
}
