//! What the falling buildings sound like. It follows what is seen, not what the rules say.

use super::cue::{STEPS_TO_A_TILE, SoundEffect};
use crate::rules::units::Point;
use crate::view::iso::{Crash, CrashKind};

/// A crash counts as this many tiles nearer for each tile of its width.
const BULK: f32 = 2.0;

/// Those of one tick that are heard: of each kind, the nearest and largest. More of them at the
/// same instant would only be louder, and would take the voices of those that came before.
pub(super) fn foremost(crashes: &[Crash], listener: Point) -> Vec<Crash> {
    let remoteness = |crash: &Crash| crash.at.distance(listener) - BULK * crash.width;
    let mut heard: Vec<Crash> = Vec::new();
    for &crash in crashes {
        match heard.iter_mut().find(|it| it.kind == crash.kind) {
            Some(rival) if remoteness(&crash) < remoteness(rival) => *rival = crash,
            Some(_) => {}
            None => heard.push(crash),
        }
    }
    heard
}

/// Its effect, and the step that gives its size.
pub(super) fn sound_of(crash: Crash) -> (SoundEffect, u32) {
    let effect = match crash.kind {
        CrashKind::Creak => SoundEffect::Creak,
        CrashKind::Crack => SoundEffect::Crack,
        CrashKind::Landing => SoundEffect::Landing,
        CrashKind::Storey => SoundEffect::Storey,
        CrashKind::Burst => SoundEffect::Burst,
        CrashKind::Shatter => SoundEffect::Shatter,
        CrashKind::Embers => SoundEffect::Embers,
        CrashKind::Gurgle => SoundEffect::Gurgle,
        CrashKind::Chips => SoundEffect::Chips,
        CrashKind::Settling => SoundEffect::Settling,
    };
    (effect, (crash.width * STEPS_TO_A_TILE) as u32)
}
