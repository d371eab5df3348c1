//! A wheel's or a touchpad's scrolling, as whole notches.

use crate::game::Signal;

/// Pixels of scrolling that count as one notch.
const NOTCH: f32 = 40.0;

/// The notches not yet acted on. They count downwards.
#[derive(Default)]
pub(crate) struct Wheel(f32);

impl Wheel {
    pub(crate) fn turn(&mut self, notches: f32) -> Option<Signal> {
        self.0 += notches;
        (self.0.abs() >= 1.0).then(|| Signal::Wheel(std::mem::take(&mut self.0).signum() as i8))
    }

    pub(crate) fn scroll(&mut self, pixels: f32) -> Option<Signal> {
        self.turn(pixels / NOTCH)
    }
}
