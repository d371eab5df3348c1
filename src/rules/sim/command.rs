//! What one monster is told to do for one tick, by keys, a bot or a replay alike.

use crate::rules::units::Portable;
use glam::Vec2;

/// A quantised direction in tile space, and button bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    push: [i8; 2],
    buttons: u8,
}

/// A player's answer to an offer of mutations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The one at this place.
    Take(usize),
    Redraw,
}

const ROAR: u8 = 1;
const PHASE: u8 = 2;
/// The two bits above those hold a pick, counted from 1.
const PICK_SHIFT: u8 = 2;
const ABSENCE: u8 = 16;
const REDRAW: u8 = 128;
const FULL_PUSH: f32 = 127.0;

impl Command {
    /// Nobody is in the seat: its monster leaves the game, or stays out of it.
    pub const ABSENT: Self = Self { push: [0, 0], buttons: ABSENCE };

    /// A direction longer than 1 is no faster, and a shorter one is slower.
    pub fn new(direction: Vec2, roar: bool) -> Self {
        let push = direction.at_most(1.0) * FULL_PUSH;
        Self {
            push: push.to_array().map(|axis| axis.round() as i8),
            buttons: u8::from(roar) * ROAR,
        }
    }

    pub fn phasing(self, phase: bool) -> Self {
        Self { buttons: self.buttons | (u8::from(phase) * PHASE), ..self }
    }

    /// Also takes the first, second or third of the mutations on offer.
    pub fn picking(self, place: Option<usize>) -> Self {
        let bits = place.filter(|&place| place < 3).map_or(0, |place| place as u8 + 1);
        Self { buttons: self.buttons | (bits << PICK_SHIFT), ..self }
    }

    /// Also answers the offer.
    pub fn choosing(self, choice: Option<Choice>) -> Self {
        match choice {
            Some(Choice::Take(place)) => self.picking(Some(place)),
            Some(Choice::Redraw) => Self { buttons: self.buttons | REDRAW, ..self },
            None => self,
        }
    }

    /// The best guess at the next: the same, but for any answer to an offer.
    pub(crate) fn continued(self) -> Self {
        Self { buttons: self.buttons & (ROAR | PHASE | ABSENCE), ..self }
    }

    /// With the buttons of an earlier one that came too late for its own tick.
    pub(crate) fn with_presses_of(self, late: Self) -> Self {
        let has_answer = self.pick().is_some() || self.redraws();
        let kept = if has_answer { ROAR | PHASE } else { !ABSENCE };
        Self { buttons: self.buttons | (late.buttons & kept), ..self }
    }

    /// Without any claim that nobody is there, or any bit that means nothing.
    pub(crate) fn present(self) -> Self {
        Self { buttons: self.buttons & (ROAR | PHASE | (3 << PICK_SHIFT) | REDRAW), ..self }
    }

    pub fn redraws(self) -> bool {
        self.buttons & REDRAW != 0
    }

    pub fn is_absent(self) -> bool {
        self.buttons & ABSENCE != 0
    }

    pub fn pick(self) -> Option<usize> {
        usize::from((self.buttons >> PICK_SHIFT) & 3).checked_sub(1)
    }

    pub(crate) fn phases(self) -> bool {
        self.buttons & PHASE != 0
    }

    /// At most 1 long.
    pub fn direction(self) -> Vec2 {
        (Vec2::from_array(self.push.map(f32::from)) / FULL_PUSH).at_most(1.0)
    }

    pub fn roars(self) -> bool {
        self.buttons & ROAR != 0
    }

    pub(crate) fn to_numbers(self) -> (i8, i8, u8) {
        (self.push[0], self.push[1], self.buttons)
    }

    pub(crate) fn from_numbers((x, y, buttons): (i8, i8, u8)) -> Self {
        Self { push: [x, y], buttons }
    }
}
