//! Gamepads, where the machine can have any. ggez's own support would refuse to start without udev.

use gilrs::{Axis, EventType, Gilrs};
use glam::Vec2;

use crate::content::Direction;
use crate::screens::{Button, Controls};

const DEAD_ZONE: f32 = 0.25;
/// Pushed this far, the stick also presses a direction, for menus. It must come back into the dead
/// zone to press again, so that a trembling thumb steps only once.
const FIRM: f32 = 0.6;
/// Keeps the numbers of a pad's buttons apart from those of keys.
const FIRST_KEY: u32 = 1 << 16;
const STICK_KEY: u32 = FIRST_KEY - 1;

pub struct Gamepads {
    pads: Option<Gilrs>,
    stick: Stick,
}

#[derive(Default)]
struct Stick {
    is_pressing: bool,
}

impl Gamepads {
    pub fn open() -> Self {
        let pads = Gilrs::new().inspect_err(|error| log::info!("no gamepads: {error}")).ok();
        Self { pads, stick: Stick::default() }
    }

    pub fn feed(&mut self, controls: &mut Controls) {
        let Some(pads) = &mut self.pads else { return };
        while let Some(event) = pads.next_event() {
            match event.event {
                EventType::ButtonPressed(key, _) => button(key)
                    .into_iter()
                    .for_each(|button| controls.press(FIRST_KEY + key as u32, button)),
                EventType::ButtonReleased(key, _) => controls.release(FIRST_KEY + key as u32),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let pad = pads.gamepad(event.id);
                    let push = Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
                    self.stick.feed(push, controls);
                }
                EventType::Disconnected => controls.release_all(),
                _ => {}
            }
        }
    }
}

impl Stick {
    /// `push` has y running down the screen.
    fn feed(&mut self, push: Vec2, controls: &mut Controls) {
        if push.length() <= DEAD_ZONE {
            self.is_pressing = false;
            controls.release(STICK_KEY);
            return controls.tilt(Vec2::ZERO);
        }
        controls.tilt(push);
        if push.length() >= FIRM && !std::mem::replace(&mut self.is_pressing, true) {
            controls.press(STICK_KEY, Button::Move(nearest_direction(push)));
        }
    }
}

fn nearest_direction(push: Vec2) -> Direction {
    match push.x.abs() > push.y.abs() {
        true if push.x < 0.0 => Direction::Left,
        true => Direction::Right,
        false if push.y < 0.0 => Direction::Up,
        false => Direction::Down,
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

#[test]
fn the_stick_steps_through_a_menu_once_for_each_push() {
    let (mut stick, mut controls) = (Stick::default(), Controls::default());
    let steps = [0.4, 0.7, 0.5, 0.9, 0.1, -0.8].map(|y| {
        stick.feed(Vec2::new(0.1, y), &mut controls);
        controls.take().direction()
    });
    assert_eq!(steps, [None, Some(Direction::Down), None, None, None, Some(Direction::Up)]);
}
