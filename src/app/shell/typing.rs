//! A key press as the editor gets it: as text, and as a shortcut.

use serde::Deserialize;

use crate::game::Signal;
use crate::game::input::Keystroke;

/// The last letter of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24f}';

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub(crate) struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// Or the Windows key.
    pub command: bool,
}

/// What an input method has composed, or has been pasted.
pub(crate) fn committed(text: &str) -> Vec<Signal> {
    printable(text).map(Keystroke::composed).map(Signal::Typed).collect()
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_control())
}

pub(crate) struct Press<'a> {
    /// As the W3C's `KeyboardEvent.code` names it.
    pub place: &'a str,
    /// What the key types by itself, in the layout.
    pub label: Option<char>,
    /// What it types with the modifiers, and after any dead key.
    pub text: &'a str,
    pub modifiers: Modifiers,
}

impl Press<'_> {
    /// One for each letter that it types. The first is also its shortcut.
    pub(crate) fn keystrokes(&self) -> Vec<Keystroke> {
        let mut letters = printable(if self.is_a_command() { "" } else { self.text });
        let first = Keystroke {
            text: letters.next(),
            shortcut: self.shortcut(),
            has_shift: self.modifiers.shift,
            has_control: self.modifiers.control || self.modifiers.command,
        };
        if first.text.is_none() && first.shortcut.is_none() {
            return Vec::new();
        }
        [first].into_iter().chain(letters.map(Keystroke::composed)).collect()
    }

    /// Alt types where it gives the key another letter: as Option on macOS, and with Ctrl as AltGr
    /// on Windows.
    fn is_a_command(&self) -> bool {
        if self.modifiers.command {
            true
        } else if self.modifiers.alt {
            self.text.to_lowercase().chars().eq(self.label)
        } else {
            self.modifiers.control
        }
    }

    /// A sign goes by what is typed, and a digit by its place, since layouts differ in which of them
    /// need Shift. A letter goes by its label, or in another script by its place on a US keyboard.
    fn shortcut(&self) -> Option<char> {
        let named = |prefix: &str| self.place.strip_prefix(prefix)?.to_lowercase().chars().next();
        match (self.text.chars().next(), self.label) {
            (Some(sign @ ('+' | '-' | '=' | ' ' | '0'..='9')), _) => Some(sign),
            (_, Some(label)) if label.is_ascii_alphabetic() => Some(label.to_ascii_lowercase()),
            (_, Some(label)) if label > LAST_LATIN => named("Key").or(named("Digit")),
            _ => named("Digit"),
        }
    }
}

#[test]
fn a_key_is_one_shortcut_in_every_layout_and_a_command_types_nothing() {
    let plain = Modifiers::default();
    let control = Modifiers { control: true, ..plain };
    let alt = Modifiers { alt: true, ..plain };
    let cases = [
        ("Caps Lock", "KeyZ", 'z', "Z", plain, Some('Z'), Some('z')),
        ("Russian", "KeyS", 'ы', "ы", plain, Some('ы'), Some('s')),
        ("Russian with Ctrl", "KeyZ", 'я', "я", control, None, Some('z')),
        ("German", "KeyY", 'z', "z", plain, Some('z'), Some('z')),
        ("Dvorak", "KeyZ", ';', ";", plain, Some(';'), None),
        ("French digit", "Digit2", 'é', "é", plain, Some('é'), Some('2')),
        ("French minus", "Digit6", '-', "-", plain, Some('-'), Some('-')),
        ("Ctrl", "KeyV", 'v', "v", control, None, Some('v')),
        ("Command", "KeyV", 'v', "v", Modifiers { command: true, ..plain }, None, Some('v')),
        ("Alt", "KeyV", 'v', "v", alt, None, Some('v')),
        ("Option", "KeyO", 'o', "ø", alt, Some('ø'), Some('o')),
        ("AltGr", "KeyL", 'l', "ł", Modifiers { alt: true, ..control }, Some('ł'), Some('l')),
    ];
    for (case, place, label, text, modifiers, typed, shortcut) in cases {
        let press = Press { place, label: Some(label), text, modifiers };
        let meant: Vec<_> = press.keystrokes().iter().map(|it| (it.text, it.shortcut)).collect();
        assert_eq!(meant, [(typed, shortcut)], "{case}");
    }
}
