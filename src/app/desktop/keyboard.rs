//! Keys by where they are, not by what is printed on them, so that WASD works on any layout. The
//! editor also gets them as text and as shortcuts.

use ggez::winit::event::{Ime, KeyEvent};
use ggez::winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::shell::typing::{Modifiers, Press, committed};
use crate::game::Signal;
use crate::game::input::{Device, Switch};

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
    let place = match event.physical_key {
        PhysicalKey::Code(code) => format!("{code:?}"),
        PhysicalKey::Unidentified(_) => String::new(),
    };
    let press = Press {
        place: &place,
        label: event.key_without_modifiers().to_text().and_then(|it| it.chars().next()),
        text: event.text.as_deref().unwrap_or_default(),
        modifiers: Modifiers {
            shift: modifiers.shift_key(),
            control: modifiers.control_key(),
            alt: modifiers.alt_key(),
            command: modifiers.super_key(),
        },
    };
    press.keystrokes().into_iter().map(Signal::Typed).collect()
}

pub(super) fn composed(event: Ime) -> Vec<Signal> {
    match event {
        Ime::Preedit(text, _) => vec![Signal::Composing(text)],
        Ime::Commit(text) => committed(&text),
        Ime::Enabled | Ime::Disabled => vec![Signal::Composing(String::new())],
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
fn what_an_input_method_commits_is_text_and_no_shortcut() {
    let signals = composed(Ime::Commit("és\n".into()));
    let [Signal::Typed(first), Signal::Typed(second)] = signals[..] else { panic!("{signals:?}") };
    assert_eq!([first.text, second.text, second.shortcut], [Some('é'), Some('s'), None]);
}
