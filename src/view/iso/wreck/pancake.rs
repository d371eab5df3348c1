//! A block sags towards its wound, and goes down storey on storey, ever faster.

use glam::{Quat, Vec2, Vec3};

use super::crash::CrashKind;
use super::fall::{Script, ease};
use super::manner::Manner;
use super::piece::Pose;
use super::site::Site;
use crate::rules::dice::Dice;
use crate::view::volume::{Cloud, STOREY, turned};

const STUMP: i32 = 4;
/// A taller building goes down several storeys at a time.
const MOST_STEPS: i32 = 10;

pub(super) struct Pancake {
    cuts: Vec<i32>,
    /// Its direction is the axis that it leans about, and its length the radians that it ends at.
    lean: Vec3,
    /// From its middle to the part of its foot that it leans on, in dots.
    hinge: Vec3,
    /// Seconds, and the share of them in which it only sags.
    time: f32,
    sag: f32,
}

impl Pancake {
    /// What is left of it is `height` dots high.
    pub(super) fn new(site: &Site, height: i32, blow: Vec2, dice: &mut Dice) -> Self {
        // The roof comes down in one piece.
        let step = STOREY.max(height / MOST_STEPS);
        let cuts: Vec<_> =
            (STUMP..(height * 3 / 4).max(STUMP + 1)).step_by(step as usize).collect();
        let towards = (dice.offset(0.8) - blow).normalize_or(Vec2::X);
        let lean = dice.range(0.7, 1.3) * (7.0 / site.volume.width() as f32).clamp(0.08, 0.24);
        let time = (0.35 + 0.2 * cuts.len() as f32) * dice.range(0.9, 1.1);
        Self { cuts, lean: towards.perp().extend(0.0) * lean, hinge: Vec3::ZERO, time, sag: 0.24 }
    }

    /// A monument groans for half of its `time`. Then its lower half gives, and the rest keels over.
    pub(super) fn grand(site: &Site, height: i32, blow: Vec2, time: f32, dice: &mut Dice) -> Self {
        let width = site.volume.width() as f32;
        let step = STOREY.max(height / MOST_STEPS);
        let cuts = (STUMP..(height * 2 / 5).max(STUMP + 1)).step_by(step as usize).collect();
        // Across the picture a lean is seen best.
        let side = Vec2::new(1.0, -1.0) * blow.perp_dot(Vec2::ONE).signum();
        let towards = (side + dice.offset(0.4)).normalize_or(Vec2::X);
        let lean = dice.range(0.85, 1.15) * (0.45 * height as f32 / width).clamp(0.25, 1.1);
        let hinge = (towards * width / 4.0).extend(0.0);
        Self { cuts, lean: towards.perp().extend(0.0) * lean, hinge, time, sag: 0.55 }
    }

    /// The height in it that has come down to the top of the stump.
    fn crushed_to(&self, age: f32) -> f32 {
        let step = (0..self.cuts.len()).rfind(|&slab| self.breaks(slab) <= age);
        match step {
            Some(step) if step + 1 < self.cuts.len() => {
                let [start, end] = [step, step + 1].map(|slab| self.breaks(slab));
                // Each storey holds for a moment, until there is too much on top for that.
                let share =
                    ((age - start) / (end - start)).powf(1.0 + 1.2 / (1.0 + 0.4 * step as f32));
                self.cuts[step] as f32 + (self.cuts[step + 1] - self.cuts[step]) as f32 * share
            }
            step => self.cuts[step.unwrap_or(0)] as f32,
        }
    }
}

impl Script for Pancake {
    fn cuts(&self) -> &[i32] {
        &self.cuts
    }

    fn pose(&self, _: usize, cloud: &Cloud, age: f32) -> Pose {
        let share = age / self.time;
        let sagged = ease(0.0, self.sag, share);
        // However far it will lean in the end, it sags only a little.
        let slight = (0.1 / self.lean.length()).min(0.45);
        let rush = share.powf(1.0 / (1.0 - self.sag).powi(2));
        let turn = Quat::from_scaled_axis(self.lean * (slight * sagged + (1.0 - slight) * rush));
        let crushed = self.crushed_to(age);
        // It rides up a little on its own rubble.
        let base = STUMP as f32 + 0.08 * (crushed - STUMP as f32) - 1.5 * sagged;
        let arm = cloud.pivot - self.hinge - Vec3::Z * crushed;
        Pose { at: self.hinge + turned(turn, arm) + Vec3::Z * base, turn }
    }

    fn breaks(&self, slab: usize) -> f32 {
        let share =
            if self.cuts.len() > 1 { slab as f32 / (self.cuts.len() - 1) as f32 } else { 1.0 };
        self.time * (self.sag + (1.0 - self.sag) * share.powf(0.75))
    }

    fn manner(&self, slab: usize) -> Option<Manner> {
        Some(if slab + 1 < self.cuts.len() { Manner::Storey } else { Manner::Landing })
    }

    fn moments(&self) -> Vec<(f32, CrashKind)> {
        // A long sag creaks again and again.
        (0..=(self.sag * self.time / 0.45) as u8)
            .map(|it| (0.45 * f32::from(it), CrashKind::Creak))
            .collect()
    }
}
