//! The sounds of the monsters other than the Rex.

use super::layers::{blast, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

const HORN: Tone = Tone::new(Saw, 196.0, 0.9, 0.6)
    .attack(0.04)
    .hold(0.45)
    .scoop(-7.0, 0.12)
    .glide(-4.0, 2.0)
    .vibrato(11.0, 0.4);

/// A brassy blast, and a stamp.
pub(super) const TRUMPET: Recipe = Recipe::new(Signal, 1, Grown).echo(0.25).duck(0.5).of(&[
    HORN.sweep(Band, 700.0, 1300.0, 0.6).resonance(2.5).louder(1.3),
    HORN.up(7.0).filter(Low, 1500.0).louder(0.25),
    thump(52.0, 0.4, 0.4).after(0.3),
]);

const SHRIEK: Tone = Tone::new(Saw, 820.0, 0.7, 0.45)
    .attack(0.02)
    .hold(0.3)
    .scoop(-10.0, 0.08)
    .glide(-9.0, 1.0)
    .flutter(46.0, 0.6);

pub(super) const SCREECH: Recipe = Recipe::new(Signal, 1, Grown).echo(0.35).duck(0.45).of(&[
    SHRIEK.sweep(Band, 2400.0, 1200.0, 0.8).resonance(2.5).louder(1.2),
    SHRIEK.up(-5.4).filter(Low, 1800.0).louder(0.3),
    Tone::new(Hiss, 0.0, 0.5, 0.5).attack(0.1).sweep(Band, 600.0, 2200.0, 0.5),
]);

const HUFF: Tone = Tone::new(Pulse(0.3), 104.0, 0.9, 0.22)
    .attack(0.02)
    .hold(0.1)
    .glide(-6.0, 0.3)
    .flutter(31.0, 0.7)
    .sweep(Band, 650.0, 330.0, 0.3)
    .resonance(2.0);

/// Two cross huffs, and the club going round.
pub(super) const GRUNT: Recipe = Recipe::new(Signal, 1, Grown).echo(0.2).duck(0.45).of(&[
    HUFF,
    HUFF.up(-3.0).after(0.22),
    Tone::new(Hiss, 0.0, 0.7, 0.4).attack(0.15).flutter(7.0, 0.9).sweep(Band, 400.0, 1600.0, 0.5),
    thump(50.0, 0.3, 0.3),
]);

pub(super) const SNATCH: Recipe = Recipe::new(Action, 2, Loose(2.0))
    .of(&[blast(0.25, 0.06), Tone::new(Sine, 330.0, 0.25, 0.16).glide(14.0, 0.15).after(0.03)]);

pub(super) const BAT: Recipe = Recipe::new(Action, 2, Loose(2.0)).echo(0.2).of(&[
    Tone::new(Partials(&[1.0, 0.2, 0.6]), 620.0, 0.3, 0.09).scoop(7.0, 0.02),
    thump(90.0, 0.3, 0.12),
    Tone::new(Sine, 1100.0, 0.06, 0.4).attack(0.05).glide(9.0, 0.5).after(0.05),
]);
