//! Keys by where they are, not by what is printed on them, so that WASD works on any layout.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{KeyCode, PhysicalKey};

use crate::content::Direction;
use crate::screens::{Button, Controls};

/// In the top row and on the keypad.
const DIGITS: [[KeyCode; 2]; 10] = [
    [KeyCode::Digit0, KeyCode::Numpad0],
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
    [KeyCode::Digit7, KeyCode::Numpad7],
    [KeyCode::Digit8, KeyCode::Numpad8],
    [KeyCode::Digit9, KeyCode::Numpad9],
];

pub fn feed(event: &KeyEvent, controls: &mut Controls) {
    let PhysicalKey::Code(key) = event.physical_key else { return };
    match button(key) {
        Some(button) if event.state.is_pressed() => controls.press(key as u32, button),
        _ => controls.release(key as u32),
    }
}

pub fn toggles_fullscreen(event: &KeyEvent) -> bool {
    event.physical_key == KeyCode::F11 && event.state.is_pressed() && !event.repeat
}

fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Button::Move(Direction::Up),
        KeyCode::ArrowDown | KeyCode::KeyS => Button::Move(Direction::Down),
        KeyCode::ArrowLeft | KeyCode::KeyA => Button::Move(Direction::Left),
        KeyCode::ArrowRight | KeyCode::KeyD => Button::Move(Direction::Right),
        KeyCode::Space | KeyCode::KeyZ => Button::Roar,
        KeyCode::KeyX => Button::Phase,
        KeyCode::Enter | KeyCode::NumpadEnter => Button::Confirm,
        KeyCode::Escape => Button::Back,
        KeyCode::Tab => Button::NextWorld,
        KeyCode::F1 => Button::Workbench,
        KeyCode::Backspace => Button::Erase,
        _ => Button::Digit(DIGITS.iter().position(|keys| keys.contains(&key))? as u8),
    })
}
