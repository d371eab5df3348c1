//! Gamepads, where the machine can have any. ggez's own support would refuse to start without udev.

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

use crate::game::Signal;
use crate::game::input::{Device, Switch};

pub(crate) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    /// Those that are plugged in later work too.
    pub(crate) fn open() -> Self {
        Self(Gilrs::new().inspect_err(|error| log::info!("no gamepads: {error}")).ok())
    }

    /// All that they have done since the last call.
    pub(crate) fn signals(&mut self) -> Vec<Signal> {
        let (Some(pads), mut signals) = (&mut self.0, Vec::new()) else { return Vec::new() };
        while let Some(event) = pads.next_event() {
            let stick =
                [Axis::LeftStickX, Axis::LeftStickY].map(|it| pads.gamepad(event.id).value(it));
            signals.extend(signal(event.id.into(), event.event, stick));
        }
        signals
    }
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
