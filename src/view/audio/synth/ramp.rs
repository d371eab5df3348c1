//! A gain that slides to where it is sent, and so never clicks.

use super::block::{BLOCK_SECONDS, Block, slope};

pub(crate) struct Ramp {
    pub target: f32,
    value: f32,
    per_block: f32,
}

impl Ramp {
    /// A ramp at rest, which takes `seconds` to slide from 0 to 1.
    pub(crate) fn new(value: f32, seconds: f32) -> Self {
        Self { target: value, value, per_block: BLOCK_SECONDS / seconds }
    }

    pub(crate) fn is_shut(&self) -> bool {
        self.value == 0.0 && self.target == 0.0
    }

    /// Moves on by one block, and returns the new value.
    pub(crate) fn advance(&mut self) -> f32 {
        self.value = self.target.clamp(self.value - self.per_block, self.value + self.per_block);
        self.value
    }

    /// Moves on by one block, and returns the value at each of its frames.
    pub(crate) fn gains(&mut self) -> impl Iterator<Item = f32> + use<> {
        slope(self.value, self.advance())
    }

    /// Moves on by one block, adding `source` to `mix` at this gain.
    pub(crate) fn add(&mut self, source: &Block, mix: &mut Block) {
        for ((mixed, frame), gain) in mix.iter_mut().zip(source).zip(self.gains()) {
            *mixed = [0, 1].map(|side| mixed[side] + frame[side] * gain);
        }
    }
}
