//! The camera eases after the ghosts, looks ahead of them, and shakes.

use glam::Vec2;

use super::projection::View;
use crate::rules::dice::Dice;
use crate::rules::units::Point;
use crate::view::art::Rect;

/// Tiles that it looks ahead of a monster on the move.
const LOOK_AHEAD: f32 = 1.3;
/// The share of the way to their goals that the look-ahead and the camera go each tick.
const LEAD_EASE: f32 = 0.035;
const FOLLOW_EASE: f32 = 0.12;
/// It aims at the monster's chest, which is this far up the picture from its feet.
const CHEST: Vec2 = Vec2::splat(-0.7);
/// Within this many tiles of the city's edge it hangs back, to show more city than outskirts.
const RIM: f32 = 3.0;
/// Pixels of shake at its worst, and how much of the shake fades each tick.
const WORST_SHAKE: f32 = 7.0;
const SHAKE_DECAY: f32 = 0.035;

pub(crate) struct Camera {
    city_size: i32,
    /// Where the ghosts were a tick ago.
    subject: Point,
    focus: Point,
    was: Point,
    lead: Vec2,
    /// From 0 to 1. It is squared, so that small knocks stay small.
    shake: f32,
    jolt: Vec2,
}

impl Camera {
    pub(crate) fn new(subject: Point, city_size: i32) -> Self {
        let focus = subject + CHEST;
        Self {
            city_size,
            subject,
            focus,
            was: focus,
            lead: Vec2::ZERO,
            shake: 0.0,
            jolt: Vec2::ZERO,
        }
    }

    pub(crate) fn follow(&mut self, subject: Point, dice: &mut Dice) {
        let heading = std::mem::replace(&mut self.subject, subject).towards(subject);
        self.lead = self.lead.lerp(heading * LOOK_AHEAD, LEAD_EASE);
        self.was = self.focus;
        let ahead = subject + self.lead;
        let inland = Point(
            ahead.0.clamp(Vec2::splat(RIM), Vec2::splat((self.city_size as f32 - RIM).max(RIM))),
        );
        self.focus = self.focus.lerp(ahead.lerp(inland, 0.55) + CHEST, FOLLOW_EASE);
        self.shake = (self.shake - SHAKE_DECAY).max(0.0);
        self.jolt = dice.direction() * self.shake * self.shake * WORST_SHAKE;
    }

    /// Knocks do not add up, or a row of houses would shake as hard as a tower.
    pub(crate) fn knock(&mut self, strength: f32) {
        self.shake = self.shake.max(strength).min(1.0);
    }

    pub(crate) fn focus(&self) -> Point {
        self.focus
    }

    /// The view `blend` of the way from the last tick to this one, with a share of its `shake`.
    pub(crate) fn view(&self, area: Rect, zoom: f32, blend: f32, shake: f32) -> View {
        View::zoomed(self.was.lerp(self.focus, blend), area, zoom)
            .shifted((self.jolt * shake).round().as_ivec2())
    }
}
