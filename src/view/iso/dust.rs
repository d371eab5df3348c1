//! The dust, grit and shake of a building's coming down. The dust keeps low, so that it hides no fall.

use glam::Vec2;

use super::effects::{DUST, Effects, FLAME, SMOKE, WATER};
use super::particles::{Body, Motion, Particle};
use super::wreck::{Crash, CrashKind};
use crate::rules::sim::state::Ground;
use crate::rules::units::{Heading, Point};
use crate::view::art::{Color, looks, sheet};

/// With this many particles about, no more dust is raised.
const THICKEST: usize = 500;

impl Effects<'_> {
    pub(super) fn crash(&mut self, crash: Crash, ground: &Ground) {
        let Crash { kind, at, height, width, color } = crash;
        let wide = width.ceil() as u32;
        let dust = color.mix(DUST, 130).scaled(0.86);
        match kind {
            CrashKind::Creak => {
                self.skirt(crash, 2 * wide, 0, dust);
                self.knock(at, 0.42);
            }
            CrashKind::Crack => {
                self.debris(at, height, 4 * wide, color, Vec2::ZERO);
                self.debris(at, height, 3 * wide, Color::CREAM, Vec2::ZERO);
                self.knock(at, 0.5);
            }
            CrashKind::Landing => {
                self.skirt(crash, 1 + wide, wide.min(2), dust);
                self.down_the_streets(crash, ground, dust);
                self.debris(at, 0.2, 2 * wide, color, Vec2::ZERO);
                self.knock(at, 0.58 + 0.13 * width);
            }
            CrashKind::Storey => {
                self.skirt(crash, 3 * wide, 1, dust);
                self.knock(at, 0.42 + 0.07 * width);
            }
            CrashKind::Burst => {
                self.skirt(crash, 3 * wide, 1, dust);
                self.knock(at, 0.4 + 0.1 * width);
            }
            CrashKind::Shatter => {
                self.debris(at, 0.5, 8 * wide, Color::WHITE, Vec2::ZERO);
                self.knock(at, 0.45);
            }
            CrashKind::Embers => {
                self.skirt(crash, 2 * wide, 1, SMOKE);
                self.debris(at, 0.5, 3 * wide, FLAME, Vec2::ZERO);
            }
            CrashKind::Gurgle => {
                self.wave(at, 0.9 * width, WATER, 0.0);
                self.debris(at, 0.1, 4 * wide, WATER, Vec2::ZERO);
            }
            CrashKind::Chips => {
                self.spark(at, height);
                self.debris(at, height, 2, color, Vec2::ZERO);
            }
            CrashKind::Settling => {}
        }
    }

    /// Puffs that are blown out all round its foot. `size` is a row of the dust's sheet.
    fn skirt(&mut self, crash: Crash, count: u32, size: u32, color: Color) {
        for _ in 0..count {
            let outward = self.dice.direction();
            let edge = crash.at + outward / outward.abs().max_element() * crash.width * 0.55;
            let speed = self.dice.range(0.6, 1.5);
            self.roll(edge, outward * speed, size, 0.75, color);
        }
    }

    /// Wherever nothing stands in its way, it runs on for some tiles.
    fn down_the_streets(&mut self, crash: Crash, ground: &Ground, color: Color) {
        for way in Heading::ALL.map(Heading::vector) {
            let from = crash.at + way * crash.width * 0.5 + way.perp() * self.dice.range(-0.4, 0.4);
            let is_open =
                |tiles: &u8| ground.standing((from + way * f32::from(*tiles)).tile()).is_none();
            let run = (1..=3).take_while(is_open).count() as f32;
            if run > 0.0 && self.dice.chance(0.4 + 0.25 * crash.width) {
                let speed = run * self.dice.range(0.9, 1.9) * crash.width.sqrt();
                self.roll(from, way * speed, 1 + u32::from(crash.width > 1.2), 1.5, color);
            }
        }
    }

    fn roll(&mut self, at: Point, velocity: Vec2, size: u32, life: f32, color: Color) {
        // Where many fall at once their dust runs together, and more would only hide them.
        if THICKEST / 3 + self.dice.below(THICKEST * 2 / 3) < self.particles.count() {
            return;
        }
        let puff = Particle::new(
            Body::Playing(sheet("fx/dust"), size),
            at,
            0.05,
            life * self.dice.range(0.8, 1.25),
        );
        let climb = self.dice.range(0.05, 0.25);
        self.add(Particle {
            paint: looks::ramp(color),
            opacity: 0.72,
            motion: Motion::Rolling,
            velocity,
            climb,
            ..puff
        });
    }
}
