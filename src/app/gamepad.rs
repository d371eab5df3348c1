//! Gamepads, where the machine can have any. ggez's own support would refuse to start without udev.

use gilrs::{Axis, EventType, Gilrs};
use glam::Vec2;

use crate::content::Direction;
use crate::screens::{Button, Controls};

const DEAD_ZONE: f32 = 0.25;
/// Keeps the numbers of a pad's buttons apart from those of keys.
const FIRST_KEY: u32 = 1 << 16;

pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(Gilrs::new().inspect_err(|error| log::info!("no gamepads: {error}")).ok())
    }

    pub fn feed(&mut self, controls: &mut Controls) {
        let Some(pads) = &mut self.0 else { return };
        while let Some(event) = pads.next_event() {
            match event.event {
                EventType::ButtonPressed(key, _) => button(key)
                    .into_iter()
                    .for_each(|button| controls.press(FIRST_KEY + key as u32, button)),
                EventType::ButtonReleased(key, _) => controls.release(FIRST_KEY + key as u32),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let pad = pads.gamepad(event.id);
                    let stick =
                        Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
                    controls.tilt(if stick.length() > DEAD_ZONE { stick } else { Vec2::ZERO });
                }
                EventType::Disconnected => controls.release_all(),
                _ => {}
            }
        }
    }
}

fn button(key: gilrs::Button) -> Option<Button> {
    Some(match key {
        gilrs::Button::DPadUp => Button::Move(Direction::Up),
        gilrs::Button::DPadDown => Button::Move(Direction::Down),
        gilrs::Button::DPadLeft => Button::Move(Direction::Left),
        gilrs::Button::DPadRight => Button::Move(Direction::Right),
        gilrs::Button::South => Button::Roar,
        gilrs::Button::West => Button::Phase,
        gilrs::Button::East | gilrs::Button::Start => Button::Back,
        gilrs::Button::RightTrigger => Button::NextWorld,
        _ => return None,
    })
}
