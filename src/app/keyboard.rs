//! Keys by where they are, not by what is printed on them, so that WASD works on any layout.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{KeyCode, PhysicalKey};

use crate::content::Direction;
use crate::screens::{Button, Controls};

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
        _ => return None,
    })
}
