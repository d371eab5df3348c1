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

pub use block::SAMPLE_RATE;
pub(crate) use block::{BLOCK, BLOCK_SECONDS, Block, SILENCE, ratio};
pub(crate) use bus::{Bus, Placement};
pub(crate) use filter::{Pass, StereoFilter};
pub(crate) use limiter::Limiter;
pub(crate) use oscillator::Wave;
pub(crate) use ramp::Ramp;
pub(crate) use random::Random;
pub(crate) use sound::Sound;
pub(crate) use tone::Tone;
