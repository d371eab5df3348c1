//! The fall's rules: steer, lose a life to each asteroid, win lives back with souls, and land.

use glam::{Vec2, vec2};

use super::course::{Course, HALF_WIDTH};
use crate::rules::content::FallRules;
use crate::rules::units::Ticks;

/// The corners of the room in which the ghost steers.
const ROOM: [Vec2; 2] = [vec2(-HALF_WIDTH, -45.0), vec2(HALF_WIDTH, 100.0)];
/// The share of the way to the speed asked for that the ghost gains in a tick.
const GRIP: f32 = 0.25;
/// Pixels within which a soul is caught.
const REACH: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// An asteroid broke on the ghost here.
    Struck(Vec2),
    /// A soul was caught here.
    Caught(Vec2),
    Healed,
    Landed,
}

pub(crate) struct Descent {
    pub now: Ticks,
    pub at: Vec2,
    pub velocity: Vec2,
    pub lives: u32,
    /// Souls caught towards winning back a life. They count only while one is missing.
    pub souls: u32,
    pub struck: Option<Ticks>,
    pub ended: Option<Ticks>,
    /// What has not yet been broken or caught.
    pub course: Course,
    pub rules: FallRules,
}

impl Descent {
    pub(crate) fn new(rules: FallRules, seed: u64) -> Self {
        Self {
            now: Ticks(0),
            at: Vec2::ZERO,
            velocity: Vec2::ZERO,
            lives: rules.lives,
            souls: 0,
            struck: None,
            ended: None,
            course: Course::new(rules, seed),
            rules,
        }
    }

    pub(crate) fn result(&self) -> Option<bool> {
        self.ended.map(|_| self.lives > 0)
    }

    pub(crate) fn is_spared(&self) -> bool {
        self.struck.is_some_and(|since| self.now - since < self.rules.mercy.ticks())
    }

    pub(crate) fn step(&mut self, held: Vec2) -> Vec<Event> {
        self.now = self.now + Ticks(1);
        if self.ended.is_some() {
            self.velocity = Vec2::ZERO;
            return Vec::new();
        }
        self.steer(held);
        let events = [self.catch(), self.heal(), self.collide(), self.land()];
        events.into_iter().flatten().collect()
    }

    fn steer(&mut self, held: Vec2) {
        let velocity = self.velocity.lerp(held * self.rules.speed, GRIP);
        let next = (self.at + velocity * Ticks::STEP).clamp(ROOM[0], ROOM[1]);
        self.velocity = (next - self.at) / Ticks::STEP;
        self.at = next;
    }

    fn catch(&mut self) -> Option<Event> {
        let time = self.now.seconds();
        let souls = &mut self.course.souls;
        let index = souls.iter().position(|soul| soul.at(time).distance(self.at) < REACH)?;
        self.souls += u32::from(self.lives < self.rules.lives);
        Some(Event::Caught(souls.remove(index).at(time)))
    }

    fn heal(&mut self) -> Option<Event> {
        self.souls = self.souls.checked_sub(self.rules.souls_per_life)?;
        self.lives += 1;
        Some(Event::Healed)
    }

    fn collide(&mut self) -> Option<Event> {
        if self.is_spared() {
            return None;
        }
        let time = self.now.seconds();
        let index = self.course.asteroids.iter().position(|it| it.gap(self.at, time) < 0.0)?;
        self.lives = self.lives.saturating_sub(1);
        self.struck = Some(self.now);
        self.ended = (self.lives == 0).then_some(self.now);
        Some(Event::Struck(self.course.asteroids.remove(index).flight.at(time)))
    }

    fn land(&mut self) -> Option<Event> {
        (self.ended.is_none() && self.now >= self.rules.time.ticks()).then(|| {
            self.ended = Some(self.now);
            Event::Landed
        })
    }
}
