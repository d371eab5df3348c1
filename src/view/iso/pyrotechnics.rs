//! The great explosions: an inferno, a boss's landing, and its death.

use glam::Vec2;

use super::draw_list::Pool;
use super::effects::{DUST, Effects, FLAME, MASONRY, SMOKE};
use super::particles::{Body, Particle};
use crate::rules::units::Point;
use crate::view::art::{Color, sheet};

/// Seconds for which a boss goes on exploding.
const THROES: f32 = 2.4;

impl Effects<'_> {
    /// Fireballs that spread out from the middle.
    pub(super) fn inferno(&mut self, centre: Point, radius: f32) {
        for _ in 0..(5.0 * radius) as u32 {
            let out = self.dice.range(0.0, 0.85);
            let height = self.dice.range(0.2, 0.9);
            let at = centre + self.dice.direction() * out * radius;
            self.fireball(at, height, 0.25 * out);
        }
        self.dust(centre, 8, 2, SMOKE);
        self.wave(centre, radius, FLAME, 0.0);
        self.knock(centre, 0.4 + 0.25 * radius);
    }

    pub(super) fn touchdown(&mut self, at: Point, body: f32) {
        self.dust(at, 24, 2, DUST);
        self.debris(at, 0.2, 30, MASONRY, Vec2::ZERO);
        self.wave(at, 3.0 * body, DUST, 0.0);
        self.wave(at, 2.0 * body, Color::DANGER, 0.1);
        self.camera.knock(1.0);
    }

    /// It cooks off, ever faster, and ends in a column of fire.
    pub(super) fn throes(&mut self, centre: Point, body: f32) {
        for _ in 0..(20.0 * body) as u32 {
            let at = centre + self.dice.offset(0.7 * body);
            let height = self.dice.range(0.2, body);
            let delay = THROES * self.dice.range(0.0, 1.0).sqrt();
            self.fireball(at, height, delay);
        }
        for step in 0..60_u8 {
            let share = f32::from(step) / 60.0;
            let at = centre + self.dice.direction() * body * (0.25 + share.powi(4));
            self.fireball(at, 3.0 * body * share, THROES + 0.4 * share);
        }
        for (delay, radius) in [(0.8, 3.0), (1.6, 5.0), (THROES, 8.0), (THROES + 0.15, 13.0)] {
            self.wave(centre, radius, FLAME, delay);
            let flare = Particle::new(Body::Flare(Pool::Huge, FLAME), centre, 1.0, 0.5);
            self.add(Particle { age: -delay, ..flare });
        }
    }

    fn fireball(&mut self, at: Point, height: f32, delay: f32) {
        let fireball = Particle::new(Body::Playing(sheet("fx/blast"), 0), at, height, 0.55);
        self.add(Particle { age: -delay, ..fireball });
    }
}
