//! Plays one tone: oscillator, overdrive, filter and envelope, in that order.

use super::block::{BLOCK_SECONDS, Mono, slope};
use super::filter::Filter;
use super::oscillator::Oscillator;
use super::random::Random;
use super::tone::Tone;

pub(crate) struct Voice {
    tone: Tone,
    oscillator: Oscillator,
    filter: Filter,
    /// Where the envelope ended the last block.
    envelope: f32,
}

impl Voice {
    pub(crate) fn new(tone: Tone, random: Random) -> Self {
        Self { tone, oscillator: Oscillator::new(random), filter: Filter::default(), envelope: 0.0 }
    }

    pub(crate) fn end(&self) -> f32 {
        self.tone.end()
    }

    /// Adds the block that begins `age` seconds into the sound.
    pub(crate) fn add_to(&mut self, mix: &mut Mono, age: f32) {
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
