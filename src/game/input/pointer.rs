//! The mouse. A screen lists its *spots* as it draws, so they are wherever its choices are.

use super::button::{Button, Input};
use crate::view::art::{Pixel, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub rect: Rect,
    /// The choice that pointing here picks out, in the screen's own numbering.
    pub choice: Option<usize>,
    /// What a click here presses.
    pub button: Option<Button>,
}

impl Spot {
    /// A choice that a click takes.
    pub fn choice(rect: Rect, choice: usize) -> Self {
        Self { rect, choice: Some(choice), button: Some(Button::Confirm) }
    }

    pub fn button(rect: Rect, button: Button) -> Self {
        Self { rect, choice: None, button: Some(button) }
    }
}

/// The mouse in a tick in which it has moved or clicked.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// The picture that it is over.
    pub area: Rect,
    pub at: Pixel,
    pub clicks: bool,
}

impl Pointer {
    /// Later spots lie over earlier ones.
    pub fn apply(self, spots: &[Spot], input: &mut Input) {
        if let Some(spot) = spots.iter().rfind(|spot| spot.rect.contains(self.at)) {
            input.pointed = spot.choice;
            input.pressed = spot.button.filter(|_| self.clicks);
        }
    }
}
