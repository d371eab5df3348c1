//! Every sound in the game, synthesised as it plays. Nothing here knows of the device.
//!
//! A [`Cue`] asks for a [`SoundEffect`], and `events` says which ones a game asks for. A *song* is
//! written in a `.score` file. Both are built from the *tones* of `synth`, and the [`Mixer`] sums
//! them into stereo samples.

mod crashes;
mod cue;
mod effects;
mod events;
mod mixer;
mod music;
mod synth;
#[cfg(test)]
mod tests;
mod theory;
mod tricks;

pub(crate) use cue::Cue;
pub use cue::SoundEffect;
pub(crate) use events::{listen, listen_to_falls};
pub use mixer::Mixer;
pub(crate) use music::MUSICIAN;
pub use synth::SAMPLE_RATE;
