//! A gamepad's stick: analogue in a level, and a D-pad in menus.

use glam::Vec2;

use crate::rules::content::Direction;

/// This far out of the dead zone, the stick also presses a direction. It must come back into the
/// zone to press again, so that a trembling thumb steps only once.
const FIRM: f32 = 0.45;

#[derive(Default)]
pub(crate) struct Stick {
    strength: f32,
    is_pressing: bool,
}

impl Stick {
    pub(crate) fn is_idle(&self) -> bool {
        self.strength == 0.0
    }

    /// The push, which grows from nothing at the dead zone's edge, and any direction that it has
    /// just pressed. `tilt` has y running down the screen.
    pub(crate) fn read(&mut self, tilt: Vec2, dead_zone: f32) -> (Vec2, Option<Direction>) {
        let strength = ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        let presses = strength >= FIRM && !self.is_pressing;
        self.strength = strength;
        self.is_pressing = strength > 0.0 && (self.is_pressing || presses);
        (tilt.normalize_or_zero() * strength, presses.then(|| nearest_direction(tilt)))
    }
}

fn nearest_direction(push: Vec2) -> Direction {
    match push.x.abs() > push.y.abs() {
        true if push.x < 0.0 => Direction::Left,
        true => Direction::Right,
        false if push.y < 0.0 => Direction::Up,
        false => Direction::Down,
    }
}
