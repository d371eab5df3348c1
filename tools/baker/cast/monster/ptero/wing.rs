//! A wing's frame: an arm, one very long finger, and a hem from its tip to the hip.

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::curve::curve;
use super::pose::Stroke;
use crate::cast::monster::rig::Rig;

/// From the shoulder: spread, as out and back; and folded, as ahead, out and up.
type Place = (Vec2, Vec3);

const ELBOW: Place = (vec2(8.0, 1.0), vec3(-2.0, 6.0, -2.0));
const WRIST: Place = (vec2(16.0, -6.5), vec3(2.0, 10.0, 6.0));
const FINGER_BEND: Place = (vec2(33.0, -9.0), vec3(1.0, 22.0, -2.0));
const TIP: Place = (vec2(42.0, 7.0), vec3(-6.0, 17.0, -21.0));
const HEM_BEND: Place = (vec2(21.0, 29.0), vec3(-15.0, 4.0, -22.0));
const SPAN: f32 = 42.0;

pub struct Wing {
    /// Shoulder, elbow and wrist.
    pub arm: [Vec3; 3],
    /// Curves: from the wrist to the tip, and from the tip to the hip.
    pub finger: [Vec3; 3],
    pub hem: [Vec3; 3],
    pub flank: f32,
}

impl Wing {
    pub fn new(rig: &Rig, stroke: Stroke, skew: f32, flank: f32) -> Self {
        let mirror = vec3(1.0, flank, 1.0);
        let shoulder = rig.torso.transform_point3(rig.build.shoulder * mirror);
        let place = |(plan, folded): Place| {
            let lift = stroke.lift + stroke.bend * plan.x / SPAN;
            let flat = Quat::from_rotation_z(stroke.sweep) * vec3(-plan.y, plan.x, 0.0);
            let chord = vec3(flat.x + plan.y, flat.y, 0.0)
                + Quat::from_rotation_y(-stroke.droop) * Vec3::NEG_X * plan.y;
            let spread = Quat::from_rotation_x(lift) * chord;
            let cloak = Quat::from_rotation_y(0.7 * rig.pose.lean) * folded;
            let size = rig.build.arm_length;
            let reach = (spread * size).lerp(cloak * size.sqrt(), stroke.fold) * mirror;
            let point = shoulder + Quat::from_rotation_z(skew) * reach;
            // A wing that reaches the ground while it stands there lies along it.
            if stroke.fold > 0.0 { point.with_z(point.z.max(1.0)) } else { point }
        };
        let hip = rig.torso.transform_point3(vec3(-4.0, 3.0, -2.0) * mirror);
        Self {
            arm: [shoulder, place(ELBOW), place(WRIST)],
            finger: [WRIST, FINGER_BEND, TIP].map(place),
            hem: [place(TIP), place(HEM_BEND), hip],
            flank,
        }
    }

    /// A point `out` from the wrist to the hem, and `round` from the finger to the hip.
    pub fn fan(&self, round: f32, out: f32) -> Vec3 {
        let [wrist, bend, tip] = self.finger;
        let end = curve(self.hem, round);
        // The rays nearest the finger share its bow.
        let bow = (bend - wrist.midpoint(tip)) * (1.0 - round) * (1.0 - round);
        curve([wrist, wrist.midpoint(end) + bow, end], out)
    }
}
