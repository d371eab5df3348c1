//! What the editor does to a city's drawing and to a world's map, as pure functions.
//!
//! A *stroke* is one press, drag and release of a [`Tool`] that is loaded with an [`Ink`]. It is always
//! laid afresh on the drawing as it was at the press, so what shows on the way is what will stay.
//! A [`Selection`] is copied into a [`Cutting`], which can be turned and laid down anywhere.

mod cutting;
#[cfg(test)]
mod cutting_tests;
pub(crate) mod furnishing;
mod ink;
mod paper;
pub(crate) mod paths;
mod repairs;
mod selection;
pub(crate) mod sites;
mod stroke;
#[cfg(test)]
mod tests;

pub(crate) use cutting::{Cutting, Part};
pub(crate) use ink::Ink;
pub(crate) use paper::{blank, resized, starting_near};
pub(crate) use repairs::mended;
pub(crate) use selection::Selection;
pub(crate) use stroke::{Stroke, Tool};
