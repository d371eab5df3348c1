//! Short-lived specks: they fly, fall, bounce and fade, and there are never too many.

use glam::Vec2;

use super::draw_list::{DrawList, Pool, glow};
use crate::rules::sim::Seat;
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Paint, Sheet, Sprite};

pub(crate) const MOST_PARTICLES: usize = 1200;

#[derive(Clone, Copy)]
pub(crate) enum Body {
    /// A row of a sheet, played once over the particle's life.
    Playing(Sheet, u32),
    Looping(Sheet, u32),
    /// A sheet that is played once, unless flashes are reduced.
    Spark(Sheet),
    /// A flash of light that dies away.
    Flare(Pool, Color),
    /// A ring that races out over the ground to this many pixels.
    Wave(i32),
}

#[derive(Clone, Copy)]
pub(crate) enum Motion {
    /// It slows in the air, and keeps rising.
    Drifting,
    /// It slows much less.
    Rolling,
    Bouncing,
    /// It is drawn in to this monster.
    Homing(Seat),
}

#[derive(Clone, Copy)]
pub(crate) struct Particle {
    pub body: Body,
    pub paint: Paint,
    pub opacity: f32,
    pub motion: Motion,
    pub at: Point,
    /// Tiles above the ground.
    pub height: f32,
    /// Tiles a second, over the ground and upwards.
    pub velocity: Vec2,
    pub climb: f32,
    /// Seconds. A negative age is a delay.
    pub age: f32,
    pub life: f32,
}

impl Particle {
    /// One that stays where it is.
    pub(crate) fn new(body: Body, at: Point, height: f32, life: f32) -> Self {
        let paint = Paint::Own;
        let motion = Motion::Drifting;
        let velocity = Vec2::ZERO;
        Self { body, paint, opacity: 1.0, motion, at, height, velocity, climb: 0.0, age: 0.0, life }
    }

    fn is_dust(&self) -> bool {
        matches!(self.paint, Paint::Ramp(_))
    }

    fn advance(&mut self, monster_at: impl Fn(Seat) -> Point) {
        self.age += Ticks::STEP;
        if self.age < 0.0 {
            return;
        }
        self.at += self.velocity * Ticks::STEP;
        self.height += self.climb * Ticks::STEP;
        match self.motion {
            Motion::Drifting => self.velocity *= 0.93,
            Motion::Rolling => self.velocity *= 0.968,
            Motion::Bouncing if self.height <= 0.0 => {
                self.height = 0.0;
                self.climb = -self.climb * 0.35;
                self.velocity *= 0.55;
            }
            Motion::Bouncing => self.climb -= 13.0 * Ticks::STEP,
            Motion::Homing(monster) => {
                let pull = (self.age / self.life).powi(2) * 0.4;
                self.at = self.at.lerp(monster_at(monster), pull);
                self.height += (1.0 - self.height) * pull;
            }
        }
    }

    fn draw(&self, list: &mut DrawList) {
        let at = list.view.place_above(self.at, self.height);
        let share = self.age / self.life;
        let sprite = match self.body {
            Body::Playing(sheet, row) => Sprite::new(sheet.frame_at(share, row), at),
            Body::Looping(sheet, row) => {
                let is_still = matches!(self.motion, Motion::Bouncing)
                    && self.velocity.length_squared() < 0.05;
                let frame = sheet.frame(if is_still { 0 } else { (self.age * 10.0) as u32 }, row);
                Sprite::new(frame, at).faded(4.0 * (1.0 - share))
            }
            Body::Spark(_) | Body::Flare(..) if list.access.is_calm => return,
            Body::Spark(sheet) => Sprite::new(sheet.frame_at(share, 0), at),
            Body::Flare(size, color) => {
                return list.air.push(glow(at, size, color, self.opacity * (1.0 - share)));
            }
            Body::Wave(reach) => {
                let radius = (reach as f32 * (1.0 - (1.0 - share).powi(3))) as i32;
                Sprite::ring(
                    at,
                    radius,
                    2 + (radius as f32 * 0.16 * (1.0 - share)) as i32,
                    self.paint,
                )
                .faded(1.6 * (1.0 - share))
            }
        };
        let sprite = sprite.painted(self.paint).faded(self.opacity);
        match (self.body, self.motion) {
            (Body::Wave(_), _) => list.litter.push(sprite),
            (_, Motion::Homing(_)) => list.air.push(sprite),
            _ => list.stand(self.at + Vec2::splat(0.15), [sprite.hiding()]),
        }
    }
}

#[derive(Default)]
pub(crate) struct Particles(Vec<Particle>);

impl Particles {
    /// At the cap, new ones are dropped.
    pub(crate) fn add(&mut self, particle: Particle) {
        if self.count() < MOST_PARTICLES {
            self.0.push(particle);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn advance(&mut self, monster_at: impl Fn(Seat) -> Point) {
        self.0.retain_mut(|particle| {
            particle.advance(&monster_at);
            particle.age < particle.life
        });
    }

    /// Those that have no light of their own, and so take the level's.
    pub(crate) fn draw_dust(&self, list: &mut DrawList) {
        self.begun().filter(|it| it.is_dust()).for_each(|particle| particle.draw(list));
    }

    pub(crate) fn draw_lights(&self, list: &mut DrawList) {
        self.begun().filter(|it| !it.is_dust()).for_each(|particle| particle.draw(list));
    }

    fn begun(&self) -> impl Iterator<Item = &Particle> {
        self.0.iter().filter(|particle| particle.age >= 0.0)
    }
}
