//! What an effect is made of, and how one play of it differs from the next.

use crate::view::audio::Cue;
use crate::view::audio::cue::STEPS_TO_A_TILE;
use crate::view::audio::synth::{Placement, Random, Sound, Tone, ratio};
use crate::view::audio::theory::{Key, OCTAVE, Pitch, hertz};

/// How far a play may stray: its filters in semitones, and each tone's level as a share.
const BRIGHTNESS_SPREAD: f32 = 3.0;
const LEVEL_SPREAD: f32 = 0.12;
/// In semitones: too little to sound out of tune.
const TUNED_SPREAD: f32 = 0.05;
/// A building takes at most seven hits.
const LAST_STRAIN: u32 = 6;
const SEMITONES_PER_STRAIN: f32 = 1.2;
const SEMITONES_PER_FORM: f32 = -5.0;
/// The widths in tiles that sound different, and what each doubling does to the pitch and the level.
const WIDTHS: [f32; 2] = [0.7, 5.0];
const SEMITONES_PER_DOUBLING: f32 = -3.5;
const LEVEL_PER_DOUBLING: f32 = 1.15;
/// Above this a combo would turn shrill.
const CLIMB_OCTAVES: u32 = 2;

/// Who keeps a voice when they run out.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Priority {
    /// The life of the street.
    Background,
    /// What the player did.
    Action,
    /// What the player must know.
    Signal,
}

#[derive(Clone, Copy)]
pub(super) enum Pitching {
    /// Tones are in hertz, and stray by up to this many semitones.
    Loose(f32),
    /// Tones are in hertz, and rise and brighten with the cue's step.
    Strained,
    /// Tones are in hertz, and sink and darken with the cue's step.
    Grown,
    /// Tones are in hertz, and sink and swell with the width that the cue's step gives. They last
    /// longer too, by that width to this power.
    Sized(f32),
    /// Tones are multiples of the music's tonic.
    Tonic,
    /// Tones are multiples of the note that the cue's step reaches in the music's scale.
    Climbing,
}

#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub priority: Priority,
    /// The most plays that are heard at once.
    pub cap: usize,
    /// The share of the music's level that gives way while it plays.
    pub duck: f32,
    echo: f32,
    tuning: Pitching,
    tones: &'static [Tone],
}

impl Recipe {
    /// It is silent until [`Self::of`] gives it its tones.
    pub(super) const fn new(priority: Priority, cap: usize, tuning: Pitching) -> Self {
        Self { priority, cap, duck: 0.0, echo: 0.06, tuning, tones: &[] }
    }

    pub(super) const fn of(self, tones: &'static [Tone]) -> Self {
        Self { tones, ..self }
    }

    pub(super) const fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }

    pub(super) const fn duck(self, duck: f32) -> Self {
        Self { duck, ..self }
    }

    pub(super) fn perform(&self, cue: Cue, key: Key, random: &mut Random) -> Sound {
        let spread = match self.tuning {
            Pitching::Loose(semitones) => semitones,
            Pitching::Strained => SEMITONES_PER_STRAIN / 2.0,
            Pitching::Grown => 1.0,
            Pitching::Sized(_) => 2.0,
            Pitching::Tonic | Pitching::Climbing => TUNED_SPREAD,
        };
        let detune = spread * random.signed();
        let brightness = ratio(BRIGHTNESS_SPREAD * random.signed());
        let mut tones = self.tuned(cue.step, key);
        for tone in &mut tones {
            let level = 1.0 + LEVEL_SPREAD * random.signed();
            *tone = tone.up(detune).brighter(brightness).louder(level);
        }
        Sound::new(tones, Placement { gain: cue.gain, pan: cue.pan, echo: self.echo }, random)
    }

    fn tuned(&self, step: u32, key: Key) -> Vec<Tone> {
        let tones = self.tones.iter();
        match self.tuning {
            Pitching::Loose(_) => tones.copied().collect(),
            Pitching::Strained => {
                let strain = SEMITONES_PER_STRAIN * step.min(LAST_STRAIN) as f32;
                tones.map(|tone| tone.up(strain).brighter(ratio(strain))).collect()
            }
            Pitching::Grown => {
                let depth = SEMITONES_PER_FORM * step.min(2) as f32;
                tones.map(|tone| tone.up(depth).brighter(ratio(depth / 2.0))).collect()
            }
            Pitching::Sized(power) => {
                let width = (step as f32 / STEPS_TO_A_TILE).clamp(WIDTHS[0], WIDTHS[1]);
                let depth = SEMITONES_PER_DOUBLING * width.log2();
                let level = LEVEL_PER_DOUBLING.powf(width.log2());
                let deeper = tones.map(|tone| tone.up(depth).brighter(ratio(depth)));
                deeper.map(|tone| tone.louder(level).slower(width.powf(power))).collect()
            }
            Pitching::Tonic => tones.map(|tone| tone.pitched(hertz(key.tonic))).collect(),
            Pitching::Climbing => tones
                .flat_map(|tone| {
                    rung(key, step).map(|(pitch, level)| tone.pitched(hertz(pitch)).louder(level))
                })
                .collect(),
        }
    }
}

/// The pitches of a combo's note, with their levels. At the top of the climb each note gives way
/// to the octave below it, so the scale seems to rise for ever and gets no higher (a Shepard scale).
fn rung(key: Key, step: u32) -> impl Iterator<Item = (Pitch, f32)> {
    let (octaves, semitones) = key.climb(step);
    let pitch = key.tonic + OCTAVE * octaves.min(CLIMB_OCTAVES) as i32 + semitones;
    let lower = if octaves < CLIMB_OCTAVES { 0.0 } else { semitones as f32 / OCTAVE as f32 };
    [(pitch, (1.0 - lower).sqrt()), (pitch - OCTAVE, lower.sqrt())]
        .into_iter()
        .filter(|&(_, level)| level > 0.0)
}
