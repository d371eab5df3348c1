//! Where sounds are panned and summed, with an echo that bounces from side to side.

use super::block::{BLOCK, Block, Mono, RATE, SILENCE, flush};
use std::f32::consts::FRAC_PI_4;
use std::mem;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The share that is sent to the echo.
    pub echo: f32,
}

/// The level of each repeat against the one before.
const FEEDBACK: f32 = 0.5;
/// A one-pole low-pass near 3 kHz, so that repeats sit behind the sound itself.
const DULLING: f32 = 0.35;

pub(crate) struct Bus {
    dry: Block,
    send: Mono,
    /// A ring of frames, one echo long.
    line: Vec<[f32; 2]>,
    cursor: usize,
    dulled: f32,
}

impl Bus {
    pub(crate) fn new(echo_seconds: f32) -> Self {
        let line = vec![[0.0; 2]; ((echo_seconds * RATE) as usize).max(1)];
        Self { dry: SILENCE, send: [0.0; BLOCK], line, cursor: 0, dulled: 0.0 }
    }

    /// Pans by equal power, so that a sound is as loud at the side as in the middle.
    pub(super) fn add(&mut self, mono: &Mono, placement: Placement) {
        let (right, left) = ((placement.pan + 1.0) * FRAC_PI_4).sin_cos();
        for ((frame, send), sample) in self.dry.iter_mut().zip(&mut self.send).zip(mono) {
            let sample = sample * placement.gain;
            frame[0] += sample * left;
            frame[1] += sample * right;
            *send += sample * placement.echo;
        }
    }

    /// Hands over the block that has been added, with its echo, and starts the next.
    pub(crate) fn take(&mut self) -> Block {
        let mut block = mem::replace(&mut self.dry, SILENCE);
        for (frame, send) in block.iter_mut().zip(mem::replace(&mut self.send, [0.0; BLOCK])) {
            let [left, right] = self.line[self.cursor];
            self.dulled = flush(self.dulled + DULLING * (send + right * FEEDBACK - self.dulled));
            self.line[self.cursor] = [self.dulled, left * FEEDBACK];
            self.cursor = if self.cursor + 1 == self.line.len() { 0 } else { self.cursor + 1 };
            *frame = [frame[0] + left, frame[1] + right];
        }
        block
    }

    pub(crate) fn clear_echo(&mut self) {
        self.line.fill([0.0; 2]);
    }
}
