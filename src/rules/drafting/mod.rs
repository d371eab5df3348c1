//! What the editor does to a city's drawing and to a world's map, as pure functions.
//!
//! A *stroke* is one press, drag and release of a [`Tool`] that is loaded with an [`Ink`]. It is always
//! laid afresh on the drawing as it was at the press, so what shows on the way is what will stay.

mod ink;
mod paper;
pub(crate) mod paths;
mod stroke;
#[cfg(test)]
mod tests;

pub(crate) use ink::Ink;
pub(crate) use paper::{blank, resized, starting_near};
pub(crate) use stroke::{Stroke, Tool};
