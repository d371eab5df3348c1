//! Keys by where they are, not by what is printed on them, so that WASD works on any layout. The
//! editor also gets them as text and as shortcuts.

use ggez::winit::event::{Ime, KeyEvent};
use ggez::winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::game::Signal;
use crate::game::input::{Device, Keystroke, Switch};

/// The last letter of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24f}';

pub(super) fn signal(event: &KeyEvent) -> Option<Signal> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let switch = Switch::new(Device::Keyboard, format!("{code:?}"));
    let typed = match event.key_without_modifiers() {
        Key::Character(text) => Some(text.to_string()),
        _ => None,
    };
    Some(if event.state.is_pressed() { Signal::Down(switch, typed) } else { Signal::Up(switch) })
}

pub(super) fn typed(event: &KeyEvent, modifiers: ModifiersState) -> Vec<Signal> {
    if !event.state.is_pressed() {
        return Vec::new();
    }
    let press = Press {
        place: event.physical_key,
        label: event.key_without_modifiers().to_text().and_then(|it| it.chars().next()),
        text: event.text.as_deref().unwrap_or_default(),
        modifiers,
    };
    press.keystrokes().into_iter().map(Signal::Typed).collect()
}

pub(super) fn composed(event: Ime) -> Vec<Signal> {
    match event {
        Ime::Preedit(text, _) => vec![Signal::Composing(text)],
        Ime::Commit(text) => printable(&text).map(Keystroke::composed).map(Signal::Typed).collect(),
        Ime::Enabled | Ime::Disabled => vec![Signal::Composing(String::new())],
    }
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_control())
}

struct Press<'a> {
    place: PhysicalKey,
    /// What the key types by itself, in the layout.
    label: Option<char>,
    /// What it types with the modifiers, and after any dead key.
    text: &'a str,
    modifiers: ModifiersState,
}

impl Press<'_> {
    /// One for each letter that it types. The first is also its shortcut.
    fn keystrokes(&self) -> Vec<Keystroke> {
        let mut letters = printable(if self.is_a_command() { "" } else { self.text });
        let first = Keystroke {
            text: letters.next(),
            shortcut: self.shortcut(),
            has_shift: self.modifiers.shift_key(),
            has_control: self.modifiers.control_key() || self.modifiers.super_key(),
        };
        if first.text.is_none() && first.shortcut.is_none() {
            return Vec::new();
        }
        [first].into_iter().chain(letters.map(Keystroke::composed)).collect()
    }

    /// Alt types where it gives the key another letter: as Option on macOS, and with Ctrl as AltGr
    /// on Windows.
    fn is_a_command(&self) -> bool {
        if self.modifiers.super_key() {
            true
        } else if self.modifiers.alt_key() {
            self.text.to_lowercase().chars().eq(self.label)
        } else {
            self.modifiers.control_key()
        }
    }

    /// A sign goes by what is typed, and a digit by its place, since layouts differ in which of them
    /// need Shift. A letter goes by its label, or in another script by its place on a US keyboard.
    fn shortcut(&self) -> Option<char> {
        let place = match self.place {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(_) => String::new(),
        };
        let named = |prefix: &str| place.strip_prefix(prefix)?.to_lowercase().chars().next();
        match (self.text.chars().next(), self.label) {
            (Some(sign @ ('+' | '-' | '=' | ' ' | '0'..='9')), _) => Some(sign),
            (_, Some(label)) if label.is_ascii_alphabetic() => Some(label.to_ascii_lowercase()),
            (_, Some(label)) if label > LAST_LATIN => named("Key").or(named("Digit")),
            _ => named("Digit"),
        }
    }
}

pub(super) fn toggles_fullscreen(event: &KeyEvent) -> bool {
    event.physical_key == KeyCode::F11 && event.state.is_pressed() && !event.repeat
}

/// Saved bindings hold these names, so an upgrade of winit must not change them.
#[test]
fn keys_have_their_standard_names() {
    let codes =
        [KeyCode::KeyW, KeyCode::ArrowUp, KeyCode::Digit1, KeyCode::NumpadEnter, KeyCode::Period];
    assert_eq!(format!("{codes:?}"), "[KeyW, ArrowUp, Digit1, NumpadEnter, Period]");
}

#[test]
fn a_key_is_one_shortcut_in_every_layout_and_a_command_types_nothing() {
    use KeyCode::*;
    let plain = ModifiersState::empty();
    let control = ModifiersState::CONTROL;
    let alt = ModifiersState::ALT;
    let cases = [
        ("Caps Lock", KeyZ, 'z', "Z", plain, Some('Z'), Some('z')),
        ("Russian", KeyS, 'ы', "ы", plain, Some('ы'), Some('s')),
        ("Russian with Ctrl", KeyZ, 'я', "я", control, None, Some('z')),
        ("German", KeyY, 'z', "z", plain, Some('z'), Some('z')),
        ("Dvorak", KeyZ, ';', ";", plain, Some(';'), None),
        ("French digit", Digit2, 'é', "é", plain, Some('é'), Some('2')),
        ("French minus", Digit6, '-', "-", plain, Some('-'), Some('-')),
        ("Ctrl", KeyV, 'v', "v", control, None, Some('v')),
        ("Command", KeyV, 'v', "v", ModifiersState::SUPER, None, Some('v')),
        ("Alt", KeyV, 'v', "v", alt, None, Some('v')),
        ("Option", KeyO, 'o', "ø", alt, Some('ø'), Some('o')),
        ("AltGr", KeyL, 'l', "ł", control | alt, Some('ł'), Some('l')),
    ];
    for (case, code, label, text, modifiers, typed, shortcut) in cases {
        let press = Press { place: code.into(), label: Some(label), text, modifiers };
        let meant: Vec<_> = press.keystrokes().iter().map(|it| (it.text, it.shortcut)).collect();
        assert_eq!(meant, [(typed, shortcut)], "{case}");
    }
}

#[test]
fn what_an_input_method_commits_is_text_and_no_shortcut() {
    let signals = composed(Ime::Commit("és\n".into()));
    let [Signal::Typed(first), Signal::Typed(second)] = signals[..] else { panic!("{signals:?}") };
    assert_eq!([first.text, second.text, second.shortcut], [Some('é'), Some('s'), None]);
}
