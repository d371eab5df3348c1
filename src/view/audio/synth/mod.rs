//! The synthesiser that effects and music share.
//!
//! A [`Tone`] describes one oscillator, with its pitch, filter and envelope over time. A *voice*
//! plays one. A [`Sound`] is a few voices at one place in the stereo field, and adds itself to a
//! [`Bus`]. All of it advances a [`Block`] at a time: the costly curves are worked out once a block.

mod block;
mod bus;
mod filter;
mod limiter;
mod oscillator;
mod ramp;
mod random;
mod sound;
mod tone;
mod voice;

pub use block::{BLOCK, BLOCK_SECONDS, Block, SAMPLE_RATE, SILENCE, ratio};
pub use bus::{Bus, Placement};
pub use filter::{Pass, StereoFilter};
pub use limiter::Limiter;
pub use oscillator::Wave;
pub use ramp::Ramp;
pub use random::Random;
pub use sound::Sound;
pub use tone::Tone;
