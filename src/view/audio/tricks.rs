//! A fresh trick sounds higher for each that is lit already, and a repeat quieter each time.

use super::cue::{Cue, SoundEffect};
use crate::rules::sim::{Event, Game};

/// The share of its level that a repeat keeps.
const FADE: f32 = 0.7;

pub(super) fn cues(game: &Game) -> impl Iterator<Item = Cue> {
    game.events().iter().filter_map(|event| match *event {
        Event::Trick { repeats: 0, .. } => {
            let lit = game.tricks().filter(|(_, trick)| trick.is_lit(game.state().now)).count();
            Some(Cue { step: 2 * lit.saturating_sub(1) as u32, ..Cue::centred(SoundEffect::Trick) })
        }
        Event::Trick { repeats, .. } => {
            let gain = FADE.powi(repeats as i32 - 1);
            Some(Cue { gain, ..Cue::centred(SoundEffect::TrickAgain) })
        }
        _ => None,
    })
}
