//! A key press as the editor sees it: a letter for a text field, or else a shortcut.

/// It holds both meanings, since a field may open between the press and the tick that takes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keystroke {
    /// What it types.
    pub text: Option<char>,
    /// The key as shortcuts name it: in ASCII and in lower case, whatever the layout and Caps Lock.
    pub shortcut: Option<char>,
    pub has_shift: bool,
    /// Ctrl, or on macOS Command.
    pub has_control: bool,
}

impl Keystroke {
    /// A letter that no one key has typed, such as one from an input method.
    pub fn composed(letter: char) -> Self {
        Self { text: Some(letter), ..Self::default() }
    }
}
