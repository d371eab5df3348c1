//! Keys by where they are, not by what is printed on them, so that WASD works on any layout.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{Key, KeyCode, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::game::Signal;
use crate::game::input::{Device, Switch};

pub(crate) fn signal(event: &KeyEvent) -> Option<Signal> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let switch = Switch::new(Device::Keyboard, format!("{code:?}"));
    let typed = match event.key_without_modifiers() {
        Key::Character(text) => Some(text.to_string()),
        _ => None,
    };
    Some(if event.state.is_pressed() { Signal::Down(switch, typed) } else { Signal::Up(switch) })
}

/// As the layout, the modifiers and any dead key before it have it.
pub(crate) fn typed(event: &KeyEvent) -> impl Iterator<Item = Signal> {
    let text = event.text.iter().filter(|_| event.state.is_pressed());
    text.flat_map(|text| text.chars()).filter(|letter| !letter.is_control()).map(Signal::Typed)
}

pub(crate) fn toggles_fullscreen(event: &KeyEvent) -> bool {
    event.physical_key == KeyCode::F11 && event.state.is_pressed() && !event.repeat
}

/// Saved bindings hold these names, so an upgrade of winit must not change them.
#[test]
fn keys_have_their_standard_names() {
    let codes =
        [KeyCode::KeyW, KeyCode::ArrowUp, KeyCode::Digit1, KeyCode::NumpadEnter, KeyCode::Period];
    assert_eq!(format!("{codes:?}"), "[KeyW, ArrowUp, Digit1, NumpadEnter, Period]");
}
