//! Keeps the mix under a ceiling. It runs one block late, so it can turn down before a peak arrives.

use super::block::{BLOCK_SECONDS, Block, SILENCE, slope};

/// -1 dB, which leaves room for the overshoot of a device that resamples.
const CEILING: f32 = 0.89;
/// Slower than a cycle of the deepest rumble, which a quick recovery would distort.
const RECOVERY_SECONDS: f32 = 0.25;

pub(crate) struct Limiter {
    waiting: Block,
    /// Always low enough for the waiting block.
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { waiting: SILENCE, gain: 1.0 }
    }
}

impl Limiter {
    /// Takes a block, and returns the one before it.
    pub(crate) fn pass(&mut self, next: Block) -> Block {
        let recovered = self.gain + (1.0 - self.gain) * (BLOCK_SECONDS / RECOVERY_SECONDS);
        let gain = recovered.min(safe_gain(&self.waiting)).min(safe_gain(&next));
        let mut block = std::mem::replace(&mut self.waiting, next);
        for (frame, gain) in block.iter_mut().zip(slope(self.gain, gain)) {
            *frame = frame.map(|sample| sample * gain);
        }
        self.gain = gain;
        block
    }
}

fn safe_gain(block: &Block) -> f32 {
    CEILING / block.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()))
}
