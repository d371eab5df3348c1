//! What the window and the devices tell the shell between ticks.

use glam::Vec2;

use super::input::{Button, Pointer, Switch};
use crate::rules::hometown::Hometown;

#[derive(Clone, Debug)]
pub enum Signal {
    /// Also for each repeat. A key comes with what it types, if anything.
    Down(Switch, Option<String>),
    Up(Switch),
    /// A gamepad's stick, with y running down the screen.
    Tilt(usize, Vec2),
    Unplugged,
    Mouse(Pointer),
    /// A press with no release to come, such as a notch of the wheel.
    Tap(Button),
    /// The window has lost the focus.
    Blur,
    Fullscreen(bool),
    /// How much of a map that was dropped on the window has been read, from 0 to 1.
    Importing(f32),
    /// Its town, or why it has none.
    Imported(Box<Result<Hometown, String>>),
}
