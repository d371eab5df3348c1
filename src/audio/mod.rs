//! Every sound in the game, synthesised as it plays. Nothing here knows of the device or the rules.
//!
//! A [`Cue`] asks for an [`Effect`], and a *score* names a piece of music. Both are built from the
//! *tones* of `synth`, and the [`Mixer`] sums them into stereo samples.

mod cue;
mod effects;
mod mixer;
mod music;
mod synth;
#[cfg(test)]
mod tests;
mod theory;

pub use cue::{Cue, Effect};
pub use mixer::Mixer;
pub use music::score_names;
pub use synth::SAMPLE_RATE;
