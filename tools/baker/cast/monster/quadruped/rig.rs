//! The joints of a pose, which the flesh and the bones both hang on.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3, vec3};

use super::build::{Build, TAIL_JOINTS};
use super::pose::Pose;
use crate::cast::easel::shape::{spoke, wave};
use crate::cast::monster::rig::FLANKS;

const ANKLE_HEIGHT: f32 = 3.2;

pub struct Rig {
    pub pose: Pose,
    pub build: Build,
    /// From each part's own space to the model's.
    pub torso: Affine3A,
    pub head: Affine3A,
    /// Root, knee and ankle, in the order of a pose's feet. A ball has none.
    pub legs: Vec<[Vec3; 3]>,
    pub tail: [Vec3; TAIL_JOINTS],
}

impl Rig {
    pub fn new(pose: Pose, build: Build) -> Self {
        let build = if pose.is_curled { curled(build) } else { build };
        let bend = Quat::from_rotation_x(pose.roll) * Quat::from_rotation_y(pose.pitch);
        let torso = Affine3A::from_rotation_translation(bend, build.middle + pose.shift);
        let gaze = Quat::from_rotation_z(pose.turn)
            * Quat::from_rotation_y(pose.nod)
            * Quat::from_rotation_x(pose.cock);
        // On whole pixels, so that the face does not shimmer as the body bobs.
        let neck = torso.transform_point3(build.neck).round();
        let head = Affine3A::from_scale_rotation_translation(Vec3::splat(build.head), gaze, neck);
        let (legs, tail) = if pose.is_curled {
            (Vec::new(), wrapped_tail(torso, build))
        } else {
            let legs = (0..4).map(|index| leg(torso, build, index, pose.feet[index]));
            (legs.collect(), tail(torso, build, pose))
        };
        Self { pose, build, torso, head, legs, tail }
    }

    /// The tail's radius at a joint, or between two.
    pub fn tail_radius(&self, joint: f32) -> f32 {
        let [root, tip] = self.build.tail_radii;
        let left = 1.0 - joint / TAIL_JOINTS as f32;
        tip + (root - tip) * left * left
    }

    /// The space of a joint of the tail, with x towards the tip and z out of its back.
    pub fn tail_space(&self, joint: usize) -> Affine3A {
        let along = (self.tail[joint] - self.tail[joint - 1]).normalize();
        let turn = Quat::from_rotation_arc(Vec3::NEG_X, along) * Quat::from_rotation_z(PI);
        Affine3A::from_rotation_translation(turn, self.tail[joint])
    }
}

fn curled(build: Build) -> Build {
    let radius = build.barrel.y + 1.0;
    Build {
        middle: Vec3::Z * (radius + 5.0),
        barrel: Vec3::splat(radius),
        neck: vec3(radius - 4.5 * build.head, 0.0, -2.0),
        head: 0.85 * build.head,
        ..build
    }
}

fn leg(torso: Affine3A, build: Build, index: usize, step: Vec3) -> [Vec3; 3] {
    let flank = FLANKS[index % 2];
    // Elbows bend back, and knees forward.
    let (socket, bend) = if index < 2 { (build.shoulder, -0.5) } else { (build.hip, 0.7) };
    let socket = socket * vec3(1.0, flank, 1.0);
    let root = torso.transform_point3(socket);
    let rest = (build.middle + socket + Vec3::Y * build.splay * flank).with_z(ANKLE_HEIGHT);
    let length = rest.distance(build.middle + socket) + 2.0;
    // A foot that cannot reach its place leaves the ground.
    let ankle = root + (rest + step - root).clamp_length_max(length + 2.0);
    let slack = (length - root.distance(ankle)).clamp(1.0, 7.0);
    [root, root.midpoint(ankle) + vec3(bend, 0.4 * flank, 0.1) * slack, ankle]
}

/// Droops from the rump and curls up. Only where it is vapour does a ripple run along it.
fn tail(torso: Affine3A, build: Build, pose: Pose) -> [Vec3; TAIL_JOINTS] {
    let mut next = torso.transform_point3(vec3(4.0 - build.barrel.x, 0.0, 0.0));
    let limpness = if build.has_vapour_tail() { 0.8 } else { 0.0 };
    std::array::from_fn(|joint| {
        let along = joint as f32 / (TAIL_JOINTS - 1) as f32;
        let ripple = limpness * along * wave(1.6 * along - pose.flicker);
        let rise = 0.4 * pose.pitch - 0.25 + pose.curl * along + ripple;
        let swing = pose.swing * (0.4 + along);
        let here = next;
        let turn = Quat::from_rotation_z(swing) * Quat::from_rotation_y(rise);
        next += turn * Vec3::NEG_X * build.tail_link;
        here
    })
}

/// Under the belly, to end below the chin.
fn wrapped_tail(torso: Affine3A, build: Build) -> [Vec3; TAIL_JOINTS] {
    std::array::from_fn(|joint| {
        let round = spoke(0.52 + 0.02 * joint as f32) * (build.barrel.x - 3.0 + 0.4 * joint as f32);
        torso.transform_point3(vec3(round.x, 0.0, round.y))
    })
}
