//! What the window and the devices tell the shell between ticks.

use std::path::{Path, PathBuf};

use glam::Vec2;

use super::file_kind::FileKind;
use super::input::{Keystroke, Pointer, Switch};
use crate::rules::hometown::Hometown;

#[derive(Clone, Debug)]
pub enum Signal {
    /// Also for each repeat. A key comes with what it types, if anything.
    Down(Switch, Option<String>),
    Up(Switch),
    /// A gamepad's stick, with y running down the screen.
    Tilt(usize, Vec2),
    /// The same of the stick under a thumb.
    Thumb(Vec2),
    /// A finger's, which is a click.
    Tap(Pointer),
    Unplugged,
    Mouse(Pointer),
    /// A notch of the wheel: -1 up, or 1 down.
    Wheel(i8),
    /// A key as a letter and as a shortcut.
    Typed(Keystroke),
    /// All that an input method has composed so far, or nothing once it has ended.
    Composing(String),
    /// The clipboard's text, for a field.
    Pasted(String),
    /// A zip has been dropped on the window, or chosen in a dialog.
    DroppedZip(PathBuf),
    DroppedReplay(PathBuf),
    /// The file dialog gave no file, on a system that may have no dialog at all.
    NothingChosen(FileKind),
    /// Whether the clipboard took what a screen asked to copy.
    Copied(bool),
    /// Why the profile could not be put where it lasts.
    NotStored(String),
    /// Another copy of the game has replaced the progress that this one had just saved.
    Overtaken,
    /// The window has lost the focus.
    Blur,
    Fullscreen(bool),
    /// How much of a map that was dropped on the window has been read, from 0 to 1.
    Importing(f32),
    /// Its town, or why it has none.
    Imported(Box<Result<Hometown, String>>),
}

impl Signal {
    /// For a file that has been dropped or chosen. Nothing for a town, which takes a while to read.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "zip" => Some(Self::DroppedZip(path.to_owned())),
            "replay" => Some(Self::DroppedReplay(path.to_owned())),
            _ => None,
        }
    }
}
