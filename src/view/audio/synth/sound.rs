//! One note or one play of an effect: a few voices that start together, at one place.

use super::block::{BLOCK, BLOCK_SECONDS};
use super::bus::{Bus, Placement};
use super::ramp::Ramp;
use super::random::Random;
use super::tone::Tone;
use super::voice::Voice;

/// Long enough not to click, and short enough to make room at once.
const CUT_SECONDS: f32 = 0.015;

pub(crate) struct Sound {
    voices: Vec<Voice>,
    placement: Placement,
    fade: Ramp,
    age: f32,
    length: f32,
}

impl Sound {
    pub(crate) fn new(
        tones: impl IntoIterator<Item = Tone>,
        placement: Placement,
        random: &mut Random,
    ) -> Self {
        let voices: Vec<_> =
            tones.into_iter().map(|tone| Voice::new(tone, random.fork())).collect();
        let length = voices.iter().map(Voice::end).fold(BLOCK_SECONDS, f32::max);
        Self { voices, placement, fade: Ramp::new(1.0, CUT_SECONDS), age: 0.0, length }
    }

    /// How much would be lost by cutting it: its gain, times the share still to come.
    pub(crate) fn worth(&self) -> f32 {
        self.placement.gain * (1.0 - self.age / self.length)
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.age > 0.0
    }

    pub(crate) fn cut(&mut self) {
        self.fade.target = 0.0;
    }

    /// Adds the next block, and says whether there is more to come.
    pub(crate) fn add_to(&mut self, bus: &mut Bus) -> bool {
        let mut mono = [0.0; BLOCK];
        for voice in &mut self.voices {
            voice.add_to(&mut mono, self.age);
        }
        for (sample, gain) in mono.iter_mut().zip(self.fade.gains()) {
            *sample *= gain;
        }
        bus.add(&mono, self.placement);
        self.age += BLOCK_SECONDS;
        self.age < self.length + BLOCK_SECONDS && !self.fade.is_shut()
    }
}
