//! Presses and releases as they come, gathered into one [`Input`] a tick.

use std::collections::VecDeque;
use std::mem::discriminant;

use glam::Vec2;

use super::button::{Button, Grip, Input, Pointer, Shortcut};
use crate::rules::content::Direction;
use crate::rules::sim::Seat;

/// A seat, and its button.
type Press = (Seat, Button);

/// In ticks: how long a gamepad's direction is held before it repeats, and then how often it does.
const FIRST_ECHO: u32 = 24;
const ECHO: u32 = 6;

/// A keyboard repeats a held key by itself, and a gamepad does not.
struct Echo {
    holder: u64,
    press: Press,
    age: u32,
}

#[derive(Clone, Copy)]
enum Happening {
    Press(Press),
    Mouse(Pointer),
}

#[derive(Default)]
pub struct Controls {
    /// Oldest first, each with a number for the switch that holds it: two may share a button.
    held: Vec<(u64, Press)>,
    queue: VecDeque<Happening>,
    repeat: Option<Press>,
    echo: Option<Echo>,
    /// Each seat's, with y running down the screen.
    sticks: [Vec2; Seat::COUNT],
}

impl Controls {
    /// For the first seat.
    pub fn press(&mut self, holder: u64, button: Button) {
        self.press_for(Seat::FIRST, holder, button);
    }

    pub fn press_for(&mut self, seat: Seat, holder: u64, button: Button) {
        if self.held.iter().any(|&(other, _)| other == holder) {
            return self.repeat(holder);
        }
        self.held.push((holder, (seat, button)));
        self.queue.push_back(Happening::Press((seat, button)));
    }

    /// A press and its release.
    pub fn tap(&mut self, seat: Seat, button: Button) {
        self.queue.push_back(Happening::Press((seat, button)));
    }

    /// Of movements that come together only the last is kept, unless they drag.
    pub fn point(&mut self, pointer: Pointer) {
        const LONGEST_DRAG: usize = 4;
        let is_a_move = |index: usize| {
            let happening = self.queue.len().checked_sub(index).map(|index| self.queue[index]);
            matches!(happening, Some(Happening::Mouse(it)) if !it.clicks && it.grip == pointer.grip)
        };
        // The first of them may be a release, whose place matters.
        let kept = if pointer.grip == Grip::Left { LONGEST_DRAG } else { 2 };
        if !pointer.clicks && (1..=kept).all(is_a_move) {
            self.queue.pop_back();
        }
        self.queue.push_back(Happening::Mouse(pointer));
    }

    /// A switch that is held down only steps through menus and erases.
    pub fn repeat(&mut self, holder: u64) {
        let repeats = |button: Button| {
            matches!(
                button,
                Button::Move(_) | Button::Erase | Button::Shortcut(Shortcut::Caret(..))
            )
        };
        let held =
            self.held.iter().find(|&&(other, (_, button))| other == holder && repeats(button));
        self.repeat = held.map(|&(_, press)| press).or(self.repeat);
    }

    /// Repeats a direction until its holder is released, or another is pressed.
    pub fn echo(&mut self, seat: Seat, holder: u64, direction: Direction) {
        self.echo = Some(Echo { holder, press: (seat, Button::Move(direction)), age: 0 });
    }

    pub fn release(&mut self, holder: u64) {
        self.echo.take_if(|echo| echo.holder == holder);
        self.held.retain(|&(other, _)| other != holder);
    }

    pub fn tilt(&mut self, seat: Seat, stick: Vec2) {
        self.sticks[seat] = stick;
    }

    /// A stick that has changed seats would never be heard to come back to the middle.
    pub(crate) fn centre_sticks(&mut self) {
        self.sticks = [Vec2::ZERO; Seat::COUNT];
    }

    pub fn take(&mut self) -> Input {
        let (fresh, pointer) = match self.queue.pop_front() {
            Some(Happening::Press(press)) => (Some(press), None),
            Some(Happening::Mouse(pointer)) => (None, Some(pointer)),
            None => (None, None),
        };
        let echo = self.echo.as_mut().and_then(|echo| {
            echo.age += 1;
            (echo.age >= FIRST_ECHO && echo.age.is_multiple_of(ECHO)).then_some(echo.press)
        });
        let repeat = self.repeat.take().or(echo);
        let repeat = if pointer.is_some() { None } else { repeat };
        Input {
            pushes: Seat::ALL.map(|seat| self.push(seat, fresh.as_slice())),

            pressed: fresh.or(repeat).map(|(_, button)| button),
            seat: fresh.or(repeat).map_or(Seat::FIRST, |(seat, _)| seat),
            is_repeat: fresh.is_none() && repeat.is_some(),
            is_tilted: self.sticks[0] != Vec2::ZERO,
            pointer,
            holds_confirm: self.held.iter().any(|&(_, (_, button))| button.confirms()),
            ..Input::default()
        }
    }

    /// For a level, where no player waits for another. Only a second press of one kind by one
    /// seat, and whatever leaves the level, is left for a later tick.
    pub(crate) fn take_all(&mut self) -> Input {
        let input = self.take();
        let mut presses: Vec<Press> = Vec::new();
        if let Some(button) = input.pressed.filter(|&button| is_play(button) && !input.is_repeat) {
            presses.push((input.seat, button));
            while let Some(&Happening::Press((seat, button))) = self.queue.front()
                && is_play(button)
                && !presses
                    .iter()
                    .any(|it| it.0 == seat && discriminant(&it.1) == discriminant(&button))
            {
                self.queue.pop_front();
                presses.push((seat, button));
            }
        }
        Input {
            pushes: Seat::ALL.map(|seat| self.push(seat, &presses)),
            roars: Seat::ALL.map(|seat| presses.contains(&(seat, Button::Roar))),
            phases: Seat::ALL.map(|seat| presses.contains(&(seat, Button::Phase))),
            ..input
        }
    }

    /// A tap shorter than a tick still counts for one. Of two opposite keys the newer wins.
    fn push(&self, seat: Seat, fresh: &[Press]) -> Vec2 {
        let held = self.held.iter().map(|&(_, press)| press);
        let tapped = fresh.iter().copied().filter(|&press| !held.clone().any(|down| down == press));
        let down = held.clone().chain(tapped);
        let axis = |less: Direction, more: Direction| {
            let sign = |press: Press| {
                [(less, -1.0), (more, 1.0)]
                    .into_iter()
                    .find(|&(key, _)| press == (seat, Button::Move(key)))
            };
            down.clone().rev().find_map(sign).map_or(0.0, |(_, sign)| sign)
        };
        let across = axis(Direction::Left, Direction::Right);
        let keys = Vec2::new(across, axis(Direction::Up, Direction::Down));
        if self.sticks[seat] == Vec2::ZERO { keys.normalize_or_zero() } else { self.sticks[seat] }
    }
}

fn is_play(button: Button) -> bool {
    matches!(button, Button::Move(_) | Button::Roar | Button::Phase)
}
