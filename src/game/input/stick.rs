//! A gamepad's stick: analogue in a level, and a D-pad in menus.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::rules::content::Direction;

/// This far out of the dead zone, the stick also presses a direction. It must come back into the
/// zone to press again, so that a trembling thumb steps only once.
const FIRM: f32 = 0.45;

/// A push has one of so many directions and strengths, and keeps it until the stick has moved by more
/// than a tremor. Nobody feels that, and it keeps a run short enough for a link.
const DIRECTIONS: f32 = 48.0;
const STRENGTHS: f32 = 4.0;
const TREMOR: f32 = 0.09;

#[derive(Default)]
pub(crate) struct Stick {
    strength: f32,
    push: Vec2,
    pressed: Option<Direction>,
}

impl Stick {
    pub(crate) fn is_idle(&self) -> bool {
        self.strength == 0.0
    }

    /// The push, which grows from nothing at the dead zone's edge, and any direction that it has
    /// just pressed. `tilt` has y running down the screen.
    pub(crate) fn read(&mut self, tilt: Vec2, dead_zone: f32) -> (Vec2, Option<Direction>) {
        let strength = ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        let step = (strength >= FIRM && self.pressed.is_none()).then(|| nearest_direction(tilt));
        self.strength = strength;
        self.pressed = if strength > 0.0 { self.pressed.or(step) } else { None };
        let push = tilt.normalize_or_zero() * strength;
        if strength == 0.0 || push.distance(self.push) > TREMOR {
            self.push = notched(push);
        }
        (self.push, step)
    }

    /// Whether this push is still the way that it pressed.
    pub(crate) fn keeps_pressing(&self, push: Vec2) -> bool {
        self.pressed == Some(nearest_direction(push))
    }
}

fn notched(push: Vec2) -> Vec2 {
    let angle = (push.to_angle() / TAU * DIRECTIONS).round() * TAU / DIRECTIONS;
    let strength = (push.length() * STRENGTHS).round() / STRENGTHS;
    // Rounding leaves a push along an axis exactly so.
    (Vec2::from_angle(angle) * 1024.0).round() / 1024.0 * strength
}

fn nearest_direction(push: Vec2) -> Direction {
    match push.x.abs() > push.y.abs() {
        true if push.x < 0.0 => Direction::Left,
        true => Direction::Right,
        false if push.y < 0.0 => Direction::Up,
        false => Direction::Down,
    }
}
