//! The mouse. A screen lists its *spots* as it draws, so they are wherever its choices are.

use super::button::{Button, Input};
use crate::view::art::Rect;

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

/// Turns the mouse into a choice and a press. Later spots lie over earlier ones.
pub(crate) fn point_at(spots: &[Spot], input: &mut Input) {
    let Some(pointer) = input.pointer else { return };
    if let Some(spot) = spots.iter().rfind(|spot| spot.rect.contains(pointer.at)) {
        input.pointed = spot.choice;
        input.pressed = if pointer.clicks { spot.button } else { None };
    }
}
