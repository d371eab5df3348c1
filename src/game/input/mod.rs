//! From what the devices do to what the players mean.
//!
//! A *switch* is a key or a gamepad's button, and is known by its place, not by what is printed on
//! it. The [`Switchboard`] turns each into a [`Button`] of one *seat*, by the player's
//! [`Bindings`]. [`Controls`] gather those into one [`Input`] a tick, which is all that screens see.

mod button;
mod controls;
mod pointer;
mod stick;
mod switchboard;
#[cfg(test)]
mod tests;

pub use button::{Button, Grip, Keystroke, Pointer};
pub(crate) use button::{Input, Shortcut, stepped};
pub(crate) use controls::Controls;

pub(crate) use button::CaretMove;
pub use pointer::Spot;
pub(crate) use pointer::point_at;
pub use switchboard::{Device, InputMode, Switch};
pub(crate) use switchboard::{Post, Switchboard};
