//! Presses and releases as they come, gathered into one [`Input`] a tick.

use std::collections::VecDeque;
use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use crate::content::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Move(Direction),
    /// FIRE in menus, and nothing in play.
    Confirm,
    /// Also FIRE in menus.
    Roar,
    Phase,
    Back,
    NextWorld,
    Workbench,
    /// From 0 to 9, for typing a seed.
    Digit(u8),
    Erase,
}

/// What the player is doing in one tick.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// In tile space, at most 1 long.
    pub steering: Vec2,
    /// The same on the screen, with y running down.
    pub push: Vec2,
    /// Menus get one press a tick, in the order that they came.
    pub pressed: Option<Button>,
    /// Whether that press is only a held key repeating.
    pub is_repeat: bool,
}

impl Input {
    pub fn fires(&self) -> bool {
        matches!(self.pressed, Some(Button::Confirm | Button::Roar))
    }

    /// FIRE on a screen that came up by itself `age` seconds ago. A roar meant for the game that
    /// has just ended does not count.
    pub fn fires_deliberately(&self, age: f32) -> bool {
        self.pressed == Some(Button::Confirm) || self.fires() && age > 0.5
    }

    pub fn backs(&self) -> bool {
        self.pressed == Some(Button::Back)
    }

    pub fn direction(&self) -> Option<Direction> {
        match self.pressed {
            Some(Button::Move(direction)) => Some(direction),
            _ => None,
        }
    }

    /// -1 for left and 1 for right.
    pub fn turn(&self) -> i32 {
        i32::from(self.direction() == Some(Direction::Right))
            - i32::from(self.direction() == Some(Direction::Left))
    }
}

#[derive(Default)]
pub struct Controls {
    /// Oldest first, each with a number for the key that holds it: two keys may share a button.
    held: Vec<(u32, Button)>,
    presses: VecDeque<Button>,
    repeat: Option<Button>,
    /// A stick's push, with y running down the screen.
    stick: Vec2,
}

impl Controls {
    /// A key that is already down is repeating, which only steps through menus and erases.
    pub fn press(&mut self, key: u32, button: Button) {
        if !self.held.contains(&(key, button)) {
            self.held.push((key, button));
            self.presses.push_back(button);
        } else if matches!(button, Button::Move(_) | Button::Erase) {
            self.repeat = Some(button);
        }
    }

    pub fn release(&mut self, key: u32) {
        self.held.retain(|&(holder, _)| holder != key);
    }

    pub fn tilt(&mut self, stick: Vec2) {
        self.stick = stick;
    }

    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    /// A tap shorter than a tick still counts for one.
    pub fn take(&mut self) -> Input {
        let pressed = self.presses.pop_front();
        let held = self.held.iter().map(|&(_, button)| button);
        let tapped = pressed.filter(|&button| !held.clone().any(|down| down == button));
        let down = held.chain(tapped);
        // Of two opposite keys the newer wins.
        let axis = |less: Direction, more: Direction| {
            let sign = |button: Button| {
                [(less, -1.0), (more, 1.0)]
                    .into_iter()
                    .find(|&(key, _)| button == Button::Move(key))
            };
            down.clone().rev().find_map(sign).map_or(0.0, |(_, sign)| sign)
        };
        let keys = Vec2::new(
            axis(Direction::Left, Direction::Right),
            axis(Direction::Up, Direction::Down),
        );
        let push = if self.stick == Vec2::ZERO { keys.normalize_or_zero() } else { self.stick };
        // An eighth of a turn: Up goes up the screen, and two keys run along a street.
        let steering = Vec2::new(push.x + push.y, push.y - push.x) * FRAC_1_SQRT_2;
        let repeat = self.repeat.take();
        Input {
            steering,
            push,
            pressed: pressed.or(repeat),
            is_repeat: pressed.is_none() && repeat.is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::iso::project;

    fn on_screen(controls: &mut Controls) -> [i32; 2] {
        project(controls.take().steering).round().as_ivec2().signum().to_array()
    }

    #[test]
    fn up_goes_up_the_screen_and_two_keys_follow_a_street() {
        let mut controls = Controls::default();
        controls.press(1, Button::Move(Direction::Up));
        assert_eq!(on_screen(&mut controls), [0, -1]);
        controls.press(2, Button::Move(Direction::Right));
        assert!(controls.take().steering.abs_diff_eq(Vec2::NEG_Y, 1e-6));
    }

    #[test]
    fn of_two_opposite_keys_the_newer_wins_and_then_the_older_resumes() {
        let mut controls = Controls::default();
        controls.press(1, Button::Move(Direction::Left));
        controls.take();
        controls.press(2, Button::Move(Direction::Right));
        assert_eq!(on_screen(&mut controls), [1, 0]);
        controls.release(2);
        assert_eq!(on_screen(&mut controls), [-1, 0]);
    }

    #[test]
    fn a_tap_between_two_ticks_counts_once() {
        let mut controls = Controls::default();
        controls.press(1, Button::Move(Direction::Down));
        controls.release(1);
        assert_eq!([on_screen(&mut controls), on_screen(&mut controls)], [[0, 1], [0, 0]]);
    }

    #[test]
    fn a_held_fire_key_does_not_fire_again() {
        let mut controls = Controls::default();
        let fired = [(); 2].map(|()| {
            controls.press(1, Button::Confirm);
            controls.take().fires()
        });
        assert_eq!(fired, [true, false]);
    }
}
