//! The synthesiser that effects and music share.
//!
//! A [`Tone`] describes one oscillator, with its pitch, filter and envelope over time. A *voice*
//! plays one. A [`Sound`] is a few voices at one place in the stereo field, and adds itself to a
//! [`Bus`]. All of it advances a [`Block`] at a time: the costly curves are worked out once a block.

mod bus;
mod filter;
mod limiter;
mod oscillator;
mod ramp;
mod random;
mod sound;
mod tone;
mod voice;

pub use bus::Bus;
pub use filter::{Pass, StereoFilter};
pub use limiter::Limiter;
pub use oscillator::Wave;
pub use ramp::Ramp;
pub use random::Random;
pub use sound::{Placement, Sound};
pub use tone::Tone;

/// Stereo frames a second.
pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

/// Frames in a block: about 1.5 ms.
pub const BLOCK: usize = 64;
pub const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

/// Left and right samples.
pub type Block = [[f32; 2]; BLOCK];
pub const SILENCE: Block = [[0.0; 2]; BLOCK];
type Mono = [f32; BLOCK];

/// The frequency ratio of an interval.
pub fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A block's worth of even steps. A gain that jumped between blocks would click.
fn slope(from: f32, to: f32) -> impl Iterator<Item = f32> {
    let step = (to - from) / BLOCK as f32;
    (1..=BLOCK).map(move |frame| from + step * frame as f32)
}

/// Ends a dying tail before it reaches subnormal numbers, which are many times slower.
fn flush(sample: f32) -> f32 {
    if sample.abs() < 1e-12 { 0.0 } else { sample }
}
