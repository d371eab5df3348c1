//! What the monuments set loose.

use super::layers::{GLASS, blast, clang, crunch, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

pub(super) const RUMBLE: Recipe = Recipe::new(Signal, 1, Loose(1.0)).of(&[
    clang(95.0, 0.3, 0.9).glide(-4.0, 0.9),
    Tone::new(Rumble, 380.0, 0.4, 1.4).attack(0.4).hold(1.4).flutter(5.0, 0.7).filter(Low, 600.0),
    Tone::new(Saw, 240.0, 0.06, 1.0).attack(0.2).hold(1.0).vibrato(2.5, 3.0).filter(Band, 900.0),
]);

pub(super) const SPLASH: Recipe = Recipe::new(Signal, 1, Loose(1.5)).echo(0.2).of(&[
    thump(70.0, 0.3, 0.3),
    Tone::new(Hiss, 0.0, 0.55, 1.6)
        .attack(0.06)
        .hold(0.6)
        .sweep(Low, 5000.0, 900.0, 2.0)
        .flutter(7.0, 0.3),
    debris(900.0, 0.6, 1.4).after(0.2),
]);

const HUM: Tone = Tone::new(Saw, 110.0, 0.14, 0.8)
    .attack(0.3)
    .hold(2.0)
    .sweep(Low, 400.0, 2600.0, 2.5)
    .resonance(3.0);

pub(super) const BEAM: Recipe =
    Recipe::new(Signal, 1, Loose(0.5)).echo(0.2).of(&[HUM, HUM.up(7.1), HUM.up(24.0).louder(0.4)]);

pub(super) const LIFTOFF: Recipe = Recipe::new(Signal, 1, Loose(1.0)).of(&[
    blast(0.6, 0.6),
    quake(0.5, 2.2),
    Tone::new(Hiss, 0.0, 0.4, 1.2).attack(0.5).hold(0.8).sweep(Band, 300.0, 1800.0, 2.2),
    // It whistles on the way down.
    Tone::new(Sine, 1900.0, 0.07, 0.3).attack(0.3).hold(0.8).glide(-17.0, 1.3).after(2.2),
]);

pub(super) const GALE: Recipe = Recipe::new(Signal, 1, Loose(2.0)).echo(0.2).of(&[
    Tone::new(Hiss, 0.0, 0.7, 1.4)
        .attack(0.6)
        .hold(1.0)
        .sweep(Band, 350.0, 1100.0, 2.0)
        .resonance(6.0)
        .flutter(3.0, 0.4),
    quake(0.25, 1.8),
]);

/// A bell's hum, prime, minor third, fifth and octave.
const PEAL: Tone = Tone::new(Sine, 196.0, 0.2, 2.2);

pub(super) const BELL: Recipe = Recipe::new(Signal, 3, Loose(0.3)).echo(0.25).of(&[
    PEAL.up(-12.0),
    PEAL,
    PEAL.up(3.0).louder(0.8),
    PEAL.up(7.0).louder(0.4),
    PEAL.up(12.0).louder(0.7),
    clang(392.0, 0.2, 0.5),
]);

pub(super) const FROST: Recipe = Recipe::new(Signal, 1, Loose(1.0)).echo(0.3).of(&[
    Tone::new(Hiss, 0.0, 0.25, 1.2).attack(0.2).sweep(High, 2000.0, 7000.0, 1.2),
    Tone::new(Sine, 1300.0, 0.08, 1.0).attack(0.1).glide(12.0, 1.2).vibrato(14.0, 0.6),
    GLASS,
    GLASS.after(0.35),
    GLASS.louder(0.7).after(0.7),
]);

const THRONG: Tone =
    Tone::new(Hiss, 0.0, 0.6, 1.3).attack(0.35).hold(1.3).flutter(6.0, 0.25).resonance(3.5);

pub(super) const CHEER: Recipe = Recipe::new(Signal, 1, Loose(1.5))
    .echo(0.3)
    .of(&[THRONG.filter(Band, 750.0), THRONG.filter(Band, 1250.0).louder(0.7)]);

pub(super) const THUNDER: Recipe = Recipe::new(Action, 3, Loose(3.0)).echo(0.25).of(&[
    Tone::new(Hiss, 0.0, 0.6, 0.08).filter(High, 1800.0),
    Tone::new(Saw, 90.0, 0.15, 0.2).flutter(47.0, 0.9).drive(3.0),
    crunch(0.25, 0.6).after(0.04),
]);
