//! Eyes, nostrils and mouth, which a ghost and its skull share.

use glam::{Affine3A, Vec3, vec3};

use super::rig::Rig;
use crate::cast::easel::palette::{INK, Paint};
use crate::cast::monster::face::{MAW, TONGUE, TONGUE_SHADE, draw_pupil_at, draw_teeth, folded};
use crate::cast::monster::flesh::Form::{Egg, Loaf};
use crate::cast::monster::flesh::{Flesh, Lump};
use crate::cast::monster::plate::Plate;
use crate::cast::monster::pose::Eyes;
use crate::cast::monster::rig::FLANKS;
use crate::cast::monster::spot::Spot;

/// Points are in the head's space, on the +y side.
pub struct Face {
    pub eye: Vec3,
    pub pupil: Vec3,
    pub socket_radius: f32,
    /// The height of the brow above the eye when calm, and its slope down to the snout.
    pub brow: f32,
    pub scowl: f32,
    pub nostril: Vec3,
    /// Radians that the mouth rises from its corners, which turns them down.
    pub frown: f32,
    /// The mouth's length, and half its width.
    pub mouth: [f32; 2],
    /// The x, y and length of each tooth on one side.
    pub upper_teeth: &'static [[f32; 3]],
    /// One more of these comes through at each age.
    pub lower_teeth: &'static [[f32; 3]],
}

impl Face {
    /// The space of a jaw that is open by `angle`, with the lips at z = 0.
    pub fn jaw(&self, rig: &Rig, angle: f32) -> Affine3A {
        rig.head * Affine3A::from_rotation_y(angle - self.frown)
    }

    /// The tongue, and the darkness that fills an open mouth.
    pub fn gullet(&self, rig: &Rig) -> [Lump; 2] {
        let ([length, width], open) = (self.mouth, rig.pose.jaw);
        let reach = length * (1.0 - 0.6 * open).clamp(0.45, 0.88);
        let corner = vec3(reach, width - 0.6, 1.5 + 0.45 * reach * open);
        let throat = Loaf((-corner).with_x(2.0), corner, 1.5);
        let tongue = Egg(vec3(0.62 * length, 0.0, -1.0), vec3(0.28 * length, 0.65 * width, 2.4));
        [
            Lump(Flesh::Throat, self.jaw(rig, open / 2.0), 0.0, throat),
            Lump(Flesh::Tongue, self.jaw(rig, open), 0.0, tongue),
        ]
    }

    /// The colour of the feature at `spot`, if it is not plain skin.
    pub fn feature(&self, rig: &Rig, spot: &Spot) -> Option<Paint> {
        let [length, width] = self.mouth;
        match spot.flesh {
            Flesh::Throat => Some(MAW),
            Flesh::Tongue if rig.pose.jaw < 0.35 => Some(MAW),
            Flesh::Tongue => Some(if spot.tone(&[0.6]) > 0 { TONGUE } else { TONGUE_SHADE }),
            Flesh::Jaw => {
                let own = folded(self.jaw(rig, rig.pose.jaw), spot.point);
                (own.z > -0.6 && own.y < width && (3.0..length).contains(&own.x)).then_some(MAW)
            }
            Flesh::Head => {
                let own = folded(rig.head, spot.point);
                let from_lips = folded(self.jaw(rig, 0.0), spot.point);
                let is_mouth = from_lips.z < 1.1 && from_lips.x > 4.0;
                let is_hole = self.is_socket(rig, own) || own.distance(self.nostril) < 1.4;
                is_hole.then_some(INK).or(is_mouth.then_some(MAW))
            }
            _ => None,
        }
    }

    /// Whether `spot` is on the lid above an eye or the bag below it.
    pub fn is_round_eye(&self, rig: &Rig, spot: &Spot) -> bool {
        folded(rig.head, spot.point).distance(self.eye) < self.socket_radius + 0.7
    }

    /// The brow slices the socket, more steeply with age.
    fn is_socket(&self, rig: &Rig, own: Vec3) -> bool {
        let from_eye = own - self.eye;
        let (brow, scowl) = match rig.pose.eyes {
            Eyes::Shocked | Eyes::Happy | Eyes::Crossed => (3.8, 0.0),
            Eyes::Blazing => (2.0, 0.65),
            _ => (self.brow, self.scowl.max(rig.build.age.of([0.0, 0.25, 0.45]))),
        };
        let is_under_brow = from_eye.z < brow - scowl * (from_eye.x - from_eye.y);
        from_eye.length() < self.socket_radius && is_under_brow && own.y > 2.2
    }

    pub fn draw(&self, plate: &mut Plate, rig: &Rig) {
        let size = rig.build.head;
        for flank in FLANKS {
            let pupil = rig.head.transform_point3(self.pupil * vec3(1.0, flank, 1.0));
            draw_pupil_at(plate, pupil, size, rig.pose.eyes);
            let [upper, lower] = [0.0, rig.pose.jaw].map(|angle| self.jaw(rig, angle));
            draw_teeth(plate, upper, self.upper_teeth, vec3(1.0, flank, -1.0), size);
            let count = rig.build.age.of([1, 2, 3]).min(self.lower_teeth.len());
            draw_teeth(plate, lower, &self.lower_teeth[..count], vec3(1.0, flank, 1.0), size);
        }
    }
}
