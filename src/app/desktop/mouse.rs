//! The mouse: the left button clicks, the right goes back, and the wheel steps through menus.

use ggez::winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

use super::fit::Fit;
use crate::game::Signal;
use crate::game::input::{Button, Pointer};
use crate::rules::content::Direction;

/// Pixels of a touchpad's scrolling that count as one notch.
const NOTCH: f32 = 40.0;

#[derive(Default)]
pub(crate) struct Mouse {
    /// In the window's pixels.
    at: Option<[f64; 2]>,
    /// Notches not yet acted on.
    scrolled: f32,
}

impl Mouse {
    pub(crate) fn signal(&mut self, event: &WindowEvent, fit: Fit) -> Option<Signal> {
        let clicks = match *event {
            // The first report only says where it lay when the window came up under it.
            WindowEvent::CursorMoved { position, .. } => self
                .at
                .replace(position.into())
                .filter(|&was| Some(was) != self.at)
                .map(|_| false)?,
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left => true,
                MouseButton::Right => return Some(Signal::Tap(Button::Back)),
                _ => return None,
            },
            WindowEvent::MouseWheel { delta, .. } => return self.scroll(delta),
            _ => return None,
        };
        Some(Signal::Mouse(Pointer { area: fit.area, at: fit.pixel(self.at?), clicks }))
    }

    fn scroll(&mut self, delta: MouseScrollDelta) -> Option<Signal> {
        self.scrolled += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / NOTCH,
        };
        let key = if self.scrolled > 0.0 { Direction::Up } else { Direction::Down };
        (self.scrolled.abs() >= 1.0).then(|| {
            self.scrolled = 0.0;
            Signal::Tap(Button::Move(key))
        })
    }
}
