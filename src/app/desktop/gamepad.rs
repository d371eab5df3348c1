//! Gamepads, where the machine can have any. ggez's own support would refuse to start without udev.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use glam::Vec2;

use super::ports::{Pad, Ports};
use crate::game::Signal;
use crate::game::input::{Device, Switch};

pub(super) struct Gamepads {
    library: Option<Gilrs>,
    ports: Ports,
}

impl Gamepads {
    /// Those that are plugged in later work too.
    pub(super) fn open() -> Self {
        // One of the default filters is a dead zone, which would add to the player's own.
        let library =
            GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
        let library = library.inspect_err(|error| log::info!("no gamepads: {error}")).ok();
        Self { library, ports: Ports::default() }
    }

    /// All that they have done since the last call.
    pub(super) fn signals(&mut self, is_elsewhere: bool) -> Vec<Signal> {
        let Some(pads) = &mut self.library else { return Vec::new() };
        let mut signals = Vec::new();
        while let Some(event) = pads.next_event().filter_ev(&axis_dpad_to_button, pads) {
            pads.update(&event);
            let pad = pads.gamepad(event.id);
            let port = self.ports.number(Pad { id: event.id.into(), model: pad.uuid() });
            if event.event == EventType::Disconnected {
                self.ports.empty(port);
            }
            let stick = [Axis::LeftStickX, Axis::LeftStickY].map(|it| pad.value(it));
            signals
                .extend(signal(port, event.event, stick).filter(|it| is_heard(it, is_elsewhere)));
        }
        signals
    }
}

/// gilrs reports to every program, so while the player is in another the game hears only of a loss.
fn is_heard(signal: &Signal, is_elsewhere: bool) -> bool {
    !is_elsewhere || matches!(signal, Signal::Unplugged)
}

/// `stick` has y running up.
fn signal(pad: usize, event: EventType, [x, y]: [f32; 2]) -> Option<Signal> {
    match event {
        EventType::ButtonPressed(button, _) => Some(Signal::Down(switch(pad, button)?, None)),
        EventType::ButtonReleased(button, _) => Some(Signal::Up(switch(pad, button)?)),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            Some(Signal::Tilt(pad, Vec2::new(x, -y)))
        }
        EventType::Disconnected => Some(Signal::Unplugged),
        _ => None,
    }
}

fn switch(pad: usize, button: Button) -> Option<Switch> {
    (button != Button::Unknown).then(|| Switch::new(Device::Pad(pad), format!("{button:?}")))
}

/// Saved bindings hold these names, so an upgrade of gilrs must not change them.
#[test]
fn buttons_have_their_usual_names() {
    let buttons =
        [Button::South, Button::East, Button::DPadUp, Button::RightTrigger, Button::Start];
    assert_eq!(
        buttons.map(|button| switch(0, button).unwrap().name),
        ["South", "East", "DPadUp", "RightTrigger", "Start"]
    );
}

#[test]
fn a_pad_does_not_drive_the_game_from_another_program() {
    let press = Signal::Down(Switch::new(Device::Pad(0), "South"), None);
    let signals = [press, Signal::Tilt(0, Vec2::X), Signal::Unplugged];
    assert_eq!(signals.each_ref().map(|it| is_heard(it, true)), [false, false, true]);
    assert_eq!(signals.each_ref().map(|it| is_heard(it, false)), [true; 3]);
}
