//! People and cars.

use super::layers::{GLASS, blast, clang, debris, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

const CRY: Tone = Tone::new(Saw, 620.0, 0.2, 0.26)
    .attack(0.03)
    .hold(0.16)
    .scoop(-7.0, 0.09)
    .glide(-6.0, 1.1)
    .vibrato(11.0, 0.6);

/// The two bands are the formants of "aah".
pub(super) const SCREAM: Recipe = Recipe::new(Background, 3, Loose(6.0)).echo(0.15).of(&[
    CRY.filter(Band, 950.0).resonance(2.5),
    CRY.filter(Band, 1600.0).resonance(4.0).louder(0.7),
]);

pub(super) const SQUASH: Recipe = Recipe::new(Action, 3, Loose(3.0)).echo(0.2).of(&[
    Tone::new(Sine, 170.0, 0.26, 0.07).scoop(18.0, 0.04),
    Tone::new(Partials(&[1.0, 0.4, 0.2]), 1250.0, 0.17, 0.08)
        .hold(0.03)
        .scoop(-14.0, 0.04)
        .glide(-8.0, 0.2),
    Tone::new(Sine, 520.0, 0.09, 0.4)
        .attack(0.1)
        .hold(0.08)
        .glide(17.0, 1.1)
        .vibrato(9.0, 0.7)
        .after(0.1),
]);

const HONK: Tone =
    Tone::new(Pulse(0.3), 392.0, 0.09, 0.04).attack(0.008).hold(0.07).filter(Band, 1100.0);
const LONG_HONK: Tone = HONK.hold(0.2).after(0.14);

pub(super) const HORN: Recipe = Recipe::new(Background, 2, Loose(3.5)).echo(0.15).of(&[
    HONK,
    HONK.up(3.8),
    LONG_HONK,
    LONG_HONK.up(3.8),
]);

pub(super) const CAR_KICK: Recipe = Recipe::new(Action, 2, Loose(2.5)).of(&[
    thump(85.0, 0.36, 0.14),
    clang(290.0, 0.25, 0.22),
    Tone::new(Sine, 260.0, 0.14, 0.4).glide(15.0, 0.4).vibrato(19.0, 1.5).after(0.03),
    Tone::new(Hiss, 0.0, 0.35, 0.3).attack(0.08).sweep(Band, 500.0, 2400.0, 0.4).resonance(2.0),
]);

pub(super) const CAR_CRUSH: Recipe = Recipe::new(Action, 3, Loose(2.5)).of(&[
    thump(72.0, 0.36, 0.18),
    clang(210.0, 0.22, 0.25).glide(-8.0, 0.2),
    debris(1500.0, 1.1, 0.2).attack(0.002),
    GLASS.louder(0.8),
    // The horn dies with it.
    LONG_HONK.glide(-8.0, 0.6),
]);

pub(super) const CAR_CRASH: Recipe = Recipe::new(Action, 3, Loose(2.5)).echo(0.12).of(&[
    thump(60.0, 0.45, 0.32),
    blast(0.7, 0.45),
    clang(180.0, 0.24, 0.45),
    clang(430.0, 0.12, 0.3).after(0.07),
    GLASS.louder(1.3).after(0.03),
    // A hubcap rolls away.
    clang(930.0, 0.05, 0.5).flutter(17.0, 0.9).after(0.25),
]);
