//! What the tide takes heels over, bobs, and goes under in one piece.

use glam::{Quat, Vec3};

use super::crash::CrashKind;
use super::fall::{Script, ease};
use super::manner::Manner;
use super::piece::Pose;
use super::site::Site;
use crate::rules::dice::Dice;
use crate::view::volume::Cloud;

pub(super) struct Sinking {
    /// Its direction is the axis that it heels about, and its length the radians that it ends at.
    heel: Vec3,
    drift: Vec3,
    /// Seconds.
    time: f32,
}

impl Sinking {
    pub(super) fn new(site: &Site, dice: &mut Dice) -> Self {
        let heel =
            dice.direction() * dice.range(0.7, 1.2) * (14.0 / site.volume.width() as f32).min(0.7);
        Self {
            heel: heel.extend(dice.range(-0.3, 0.3)),
            drift: dice.offset(8.0).extend(0.0),
            time: dice.range(2.0, 2.8),
        }
    }
}

impl Script for Sinking {
    fn cuts(&self) -> &[i32] {
        &[-2]
    }

    fn pose(&self, _: usize, cloud: &Cloud, age: f32) -> Pose {
        let share = age / self.time;
        let turn = Quat::from_scaled_axis(self.heel * ease(0.0, 0.8, share));
        let bob = 1.5 * (age * 6.0).sin() * (1.0 - share);
        let down = (cloud.pivot.z + cloud.depth(turn)) * (0.25 * share + 0.75 * share.powi(3));
        Pose { at: cloud.pivot + self.drift * share + Vec3::Z * (bob - down), turn }
    }

    fn breaks(&self, _: usize) -> f32 {
        self.time
    }

    fn manner(&self, _: usize) -> Option<Manner> {
        None
    }

    fn moments(&self) -> Vec<(f32, CrashKind)> {
        vec![(0.0, CrashKind::Gurgle), (0.8 * self.time, CrashKind::Gurgle)]
    }
}
