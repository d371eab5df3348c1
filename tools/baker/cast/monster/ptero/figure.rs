//! The joints of a pose, fitted to one form.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::curve::curve;
use super::form::Form;
use super::pose::Flier;
use super::wing::Wing;
use crate::cast::monster::build::Build;
use crate::cast::monster::pose::Pose;
use crate::cast::monster::rig::{FLANKS, Rig};

pub struct Figure {
    pub form: &'static Form,
    pub pose: Flier,
    pub rig: Rig,
    pub wings: [Wing; 2],
}

impl Figure {
    pub fn new(pose: Flier, form: &'static Form) -> Self {
        let build = Build { neck: form.build.neck + pose.crane, ..form.build };
        let body = Pose { hips: pose.body.hips + Vec3::Z * build.lift, ..pose.body };
        let mut rig = Rig::built(body, build);
        let wings = [0, 1].map(|side| Wing::new(&rig, pose.wings[side], pose.skew, FLANKS[side]));
        rig.arms = wings.each_ref().map(|wing| wing.arm);
        rig.legs = [0, 1].map(|side| {
            let hip = body.hips + vec3(0.0, 4.4 * FLANKS[side] * build.stance, -1.5);
            let ankle = body.feet[side] * vec3(1.0, build.stance, 1.0) + Vec3::Z * 2.0;
            let slack = (14.0 + build.lift - hip.distance(ankle)).max(1.0);
            [hip, hip.midpoint(ankle) + vec3(-0.8, 0.25 * FLANKS[side], 0.0) * slack, ankle]
        });
        // What is drawn on the Rex's torso now fits this smaller one.
        rig.torso *= Affine3A::from_scale(Vec3::splat(form.torso));
        Self { form, pose, rig, wings }
    }

    /// A point from the withers, at 0, to the nape, at 1. The neck bows back like a heron's.
    pub fn neck(&self, along: f32) -> Vec3 {
        let height = self.form.build.shoulder.z / self.form.torso;
        let [withers, bow] = [vec3(1.0, 0.0, height), vec3(-1.0, 0.0, height + 11.0)]
            .map(|own| self.rig.torso.transform_point3(own));
        curve([withers, bow, self.rig.head.transform_point3(vec3(-2.5, 0.0, 3.0))], along)
    }

    /// The ankle, the knuckle and the claw's tip, for each toe of both feet.
    pub fn toes(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let Flier { dangle, grip, .. } = self.pose;
        let size = self.form.build.leg_girth;
        self.rig.legs.into_iter().flat_map(move |[_, _, ankle]| {
            [(-0.75, 1.0), (0.0, 1.1), (0.75, 1.0), (3.1, 0.7)].map(|(splay, length)| {
                let turn = Quat::from_rotation_y(dangle) * Quat::from_rotation_z(splay);
                let link = |curl: f32| turn * Quat::from_rotation_y(curl) * Vec3::X * length * size;
                let knuckle = ankle + link(0.15 + 0.5 * grip) * 3.6;
                [ankle, knuckle, knuckle + link(0.4 + 1.3 * grip) * 3.4]
            })
        })
    }
}
