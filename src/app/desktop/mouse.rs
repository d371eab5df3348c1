//! The mouse: the left button clicks and drags, the others go back or pan, and the wheel steps.

use ggez::winit::event::{MouseButton, MouseScrollDelta, WindowEvent};

use crate::app::shell::fit::Fit;
use crate::app::shell::wheel::Wheel;
use crate::game::Signal;
use crate::game::input::{Grip, Pointer};

#[derive(Default)]
pub(super) struct Mouse {
    /// In the window's pixels.
    at: Option<[f64; 2]>,
    grip: Grip,
    wheel: Wheel,
}

impl Mouse {
    pub(super) fn signal(&mut self, event: &WindowEvent, fit: Fit) -> Option<Signal> {
        let clicks = match *event {
            // The first report only says where it lay when the window came up under it.
            WindowEvent::CursorMoved { position, .. } => {
                let was = self.at.replace(position.into())?;
                if Some(was) == self.at {
                    return None;
                }
                false
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let grip = match button {
                    MouseButton::Left => Grip::Left,
                    MouseButton::Right | MouseButton::Middle => Grip::Other,
                    _ => return None,
                };
                self.grip = if state.is_pressed() { grip } else { Grip::None };
                state.is_pressed() && button != MouseButton::Middle
            }
            WindowEvent::MouseWheel { delta, .. } => return self.scroll(delta),
            _ => return None,
        };
        let at = match self.at {
            Some(at) => fit.pixel(at),
            None if self.grip == Grip::Other => fit.pixel([-1.0; 2]),
            None => return None,
        };
        Some(Signal::Mouse(Pointer { area: fit.area, at, clicks, grip: self.grip }))
    }

    fn scroll(&mut self, delta: MouseScrollDelta) -> Option<Signal> {
        match delta {
            MouseScrollDelta::LineDelta(_, lines) => self.wheel.turn(-lines),
            MouseScrollDelta::PixelDelta(pixels) => self.wheel.scroll(-pixels.y as f32),
        }
    }
}
