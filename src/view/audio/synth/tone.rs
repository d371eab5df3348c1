//! The description of one layer of a sound. Times are in seconds and intervals in semitones.

use super::block::ratio;
use super::filter::{FLAT, Pass};
use super::oscillator::Wave;
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    pub(super) wave: Wave,
    pub(super) level: f32,
    pub(super) delay: f32,
    pub(super) drive: Option<f32>,
    pub(super) sweep: Option<Sweep>,
    hz: f32,
    interval: f32,
    scoop: Drift,
    glide: Drift,
    vibrato: Wobble,
    attack: f32,
    hold: f32,
    release: f32,
    sag: Drift,
    flutter: Wobble,
}

/// A change that is quick at first, and all but complete after `seconds`.
#[derive(Clone, Copy, Debug)]
struct Drift {
    amount: f32,
    seconds: f32,
}

impl Drift {
    const NONE: Self = Self { amount: 0.0, seconds: 1.0 };

    fn at(self, time: f32) -> f32 {
        if self.amount == 0.0 { 0.0 } else { self.amount * settled(time, self.seconds) }
    }
}

fn settled(time: f32, seconds: f32) -> f32 {
    1.0 - (-3.0 * time / seconds).exp()
}

#[derive(Clone, Copy, Debug)]
struct Wobble {
    hz: f32,
    depth: f32,
}

impl Wobble {
    const NONE: Self = Self { hz: 0.0, depth: 0.0 };

    fn at(self, time: f32) -> f32 {
        if self.depth == 0.0 { 0.0 } else { self.depth * (TAU * self.hz * time).sin() }
    }
}

/// A filter whose cutoff drifts between two frequencies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    pub pass: Pass,
    pub resonance: f32,
    from: f32,
    to: f32,
    seconds: f32,
}

impl Sweep {
    pub(crate) fn cutoff(self, time: f32) -> f32 {
        self.from * (self.to / self.from).powf(settled(time, self.seconds))
    }
}

impl Tone {
    /// A tone that is struck at once and dies away over `release`.
    pub(crate) const fn new(wave: Wave, hz: f32, level: f32, release: f32) -> Self {
        Self {
            wave,
            level,
            delay: 0.0,
            drive: None,
            sweep: None,
            hz,
            interval: 0.0,
            scoop: Drift::NONE,
            glide: Drift::NONE,
            vibrato: Wobble::NONE,
            attack: 0.002,
            hold: 0.0,
            release,
            sag: Drift::NONE,
            flutter: Wobble::NONE,
        }
    }

    pub(crate) const fn after(self, delay: f32) -> Self {
        Self { delay: self.delay + delay, ..self }
    }

    pub(crate) const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Puts off the release, counting from the end of the attack.
    pub(crate) const fn hold(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    /// Loses this share of its level, even while held.
    pub(crate) const fn sag(self, amount: f32, seconds: f32) -> Self {
        Self { sag: Drift { amount, seconds }, ..self }
    }

    /// Dips in level by up to `depth`, `hz` times a second.
    pub(crate) const fn flutter(self, hz: f32, depth: f32) -> Self {
        Self { flutter: Wobble { hz, depth: depth / 2.0 }, ..self }
    }

    pub(crate) const fn louder(self, factor: f32) -> Self {
        Self { level: self.level * factor, ..self }
    }

    pub(crate) const fn up(self, semitones: f32) -> Self {
        Self { interval: self.interval + semitones, ..self }
    }

    /// Multiplies the frequency. A tuned tone is written at 1 Hz, and given its note by this.
    pub(crate) const fn pitched(self, factor: f32) -> Self {
        Self { hz: self.hz * factor, ..self }
    }

    /// Starts this far from its pitch, and slides on to it.
    pub(crate) const fn scoop(self, semitones: f32, seconds: f32) -> Self {
        Self { scoop: Drift { amount: semitones, seconds }, ..self }
    }

    /// Slides this far away from its pitch.
    pub(crate) const fn glide(self, semitones: f32, seconds: f32) -> Self {
        Self { glide: Drift { amount: semitones, seconds }, ..self }
    }

    pub(crate) const fn vibrato(self, hz: f32, semitones: f32) -> Self {
        Self { vibrato: Wobble { hz, depth: semitones }, ..self }
    }

    /// Overdrives the wave. The added harmonics let a small speaker suggest a deep note.
    pub(crate) const fn drive(self, gain: f32) -> Self {
        Self { drive: Some(gain), ..self }
    }

    pub(crate) const fn filter(self, pass: Pass, hz: f32) -> Self {
        self.sweep(pass, hz, hz, 1.0)
    }

    pub(crate) const fn sweep(self, pass: Pass, from: f32, to: f32, seconds: f32) -> Self {
        Self { sweep: Some(Sweep { pass, resonance: FLAT, from, to, seconds }), ..self }
    }

    /// Sharpens the filter that was set before: 1 is mild and 8 rings.
    pub(crate) const fn resonance(mut self, resonance: f32) -> Self {
        if let Some(sweep) = &mut self.sweep {
            sweep.resonance = resonance;
        }
        self
    }

    /// Multiplies the filter's cutoff.
    pub(crate) const fn brighter(mut self, factor: f32) -> Self {
        if let Some(sweep) = &mut self.sweep {
            sweep.from *= factor;
            sweep.to *= factor;
        }
        self
    }

    /// Multiplies all its times.
    pub(crate) fn slower(mut self, factor: f32) -> Self {
        for time in [&mut self.delay, &mut self.attack, &mut self.hold, &mut self.release] {
            *time *= factor;
        }
        for drift in [&mut self.scoop, &mut self.glide, &mut self.sag] {
            drift.seconds *= factor;
        }
        if let Some(sweep) = &mut self.sweep {
            sweep.seconds *= factor;
        }
        self
    }

    /// From the start of the sound, so including the delay.
    pub(super) fn end(&self) -> f32 {
        self.delay + self.attack + self.hold + self.release
    }

    pub(super) fn frequency(&self, time: f32) -> f32 {
        let scoop = self.scoop.amount - self.scoop.at(time);
        self.hz * ratio(self.interval + scoop + self.glide.at(time) + self.vibrato.at(time))
    }

    /// From 0 to 1. The release is a cube: it sounds like a natural decay, but does reach zero.
    pub(super) fn envelope(&self, time: f32) -> f32 {
        let risen = (time / self.attack).min(1.0);
        let released = ((time - self.attack - self.hold) / self.release).clamp(0.0, 1.0);
        let flutter = 1.0 - self.flutter.depth + self.flutter.at(time);
        risen * (1.0 - released).powi(3) * (1.0 - self.sag.at(time)) * flutter
    }
}
