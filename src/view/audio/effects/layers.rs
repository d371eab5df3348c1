//! The layers that effects share. Those of impacts take a level and a length in seconds.

use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

/// The blow that is felt: an overdriven sine that drops on to `hz`.
pub(super) const fn thump(hz: f32, level: f32, seconds: f32) -> Tone {
    Tone::new(Sine, hz, level, seconds).scoop(19.0, seconds * 0.2).drive(2.2)
}

/// A burst of noise that is bright for an instant, and then dull.
pub(super) const fn blast(level: f32, seconds: f32) -> Tone {
    Tone::new(Hiss, 0.0, level, seconds).sweep(Low, 6000.0, 450.0, seconds * 0.7)
}

/// Rubble pattering down round `hz`, and thinning out.
pub(super) const fn debris(hz: f32, level: f32, seconds: f32) -> Tone {
    Tone::new(Crackle, 260.0, level, seconds)
        .attack(0.03)
        .hold(seconds * 0.25)
        .glide(-40.0, seconds * 1.5)
        .filter(Band, hz)
        .resonance(1.3)
}

/// The ground shaking.
pub(super) const fn quake(level: f32, seconds: f32) -> Tone {
    Tone::new(Rumble, 520.0, level, seconds)
        .attack(0.04)
        .hold(seconds * 0.15)
        .glide(-20.0, seconds)
        .drive(2.5)
        .filter(Low, 700.0)
}

/// Masonry grinding. It carries the size of a collapse on speakers that have no bass.
pub(super) const fn crunch(level: f32, seconds: f32) -> Tone {
    Tone::new(Rumble, 2400.0, level, seconds)
        .hold(seconds * 0.1)
        .glide(-16.0, seconds)
        .flutter(13.0, 0.5)
        .drive(3.0)
        .filter(High, 260.0)
}

/// Sheet metal, struck.
pub(super) const fn clang(hz: f32, level: f32, seconds: f32) -> Tone {
    Tone::new(Struck { ratio: 2.76, depth: 2.6 }, hz, level, seconds)
}

pub(super) const GLASS: Tone =
    Tone::new(Crackle, 70.0, 0.7, 0.7).filter(Band, 5200.0).resonance(9.0);

// These two are tuned: their frequencies are multiples of a note.
pub(super) const CHIME: Tone = Tone::new(Struck { ratio: 4.0, depth: 0.9 }, 2.0, 0.16, 0.7);
pub(super) const BRASS: Tone = Tone::new(Saw, 1.0, 0.22, 0.1)
    .attack(0.012)
    .hold(0.07)
    .sweep(Low, 900.0, 3200.0, 0.08)
    .resonance(1.2);
