//! One note or one play of an effect: a few voices that start together, at one place.

use super::block::{BLOCK, BLOCK_SECONDS, Mono, slope};
use super::bus::{Bus, Placement};
use super::filter::Filter;
use super::oscillator::Oscillator;
use super::ramp::Ramp;
use super::random::Random;
use super::tone::Tone;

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
        let length = voices.iter().map(|voice| voice.tone.end()).fold(BLOCK_SECONDS, f32::max);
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

/// Plays one tone: oscillator, overdrive, filter and envelope, in that order.
struct Voice {
    tone: Tone,
    oscillator: Oscillator,
    filter: Filter,
    /// Where the envelope ended the last block.
    envelope: f32,
}

impl Voice {
    fn new(tone: Tone, random: Random) -> Self {
        Self { tone, oscillator: Oscillator::new(random), filter: Filter::default(), envelope: 0.0 }
    }

    /// Adds the block that begins `age` seconds into the sound.
    fn add_to(&mut self, mix: &mut Mono, age: f32) {
        let tone = &self.tone;
        let time = age - tone.delay;
        if time < 0.0 || age > tone.end() + BLOCK_SECONDS {
            return;
        }
        let envelope = tone.envelope(time + BLOCK_SECONDS);
        let mut samples = self.oscillator.render(tone.wave, tone.frequency(time), envelope);
        if let Some(gain) = tone.drive {
            samples = samples.map(|sample| saturate(sample * gain));
        }
        if let Some(sweep) = tone.sweep {
            self.filter.apply(sweep.pass, sweep.cutoff(time), sweep.resonance, samples.iter_mut());
        }
        let gains = slope(self.envelope * tone.level, envelope * tone.level);
        for ((mixed, sample), gain) in mix.iter_mut().zip(samples).zip(gains) {
            *mixed += sample * gain;
        }
        self.envelope = envelope;
    }
}

fn saturate(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}
