//! Blows and blasts, and the combo that comes of them.

use super::layers::{GLASS, blast, clang, crunch, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

pub(super) const HIT: Recipe = Recipe::new(Action, 3, Strained).of(&[
    thump(68.0, 0.38, 0.2),
    Tone::new(Rumble, 2200.0, 0.45, 0.2).glide(-14.0, 0.15).drive(3.0).filter(High, 200.0),
    Tone::new(Hiss, 0.0, 0.55, 0.06).filter(Band, 1700.0),
    debris(1300.0, 0.6, 0.22),
]);

pub(super) const SLAM: Recipe = Recipe::new(Action, 2, Loose(1.5)).echo(0.2).duck(0.25).of(&[
    thump(42.0, 0.58, 1.0).scoop(26.0, 0.12),
    blast(1.0, 0.7),
    quake(0.36, 1.4).attack(0.005),
    crunch(0.5, 1.0),
    thump(48.0, 0.3, 0.35).after(0.15),
    debris(620.0, 1.7, 1.1),
    debris(2300.0, 0.55, 1.2).after(0.1),
]);

pub(super) const EXPLOSION: Recipe = Recipe::new(Signal, 2, Loose(1.5)).echo(0.22).duck(0.5).of(&[
    // The tank splits, and then the fuel catches.
    clang(120.0, 0.25, 0.3),
    blast(0.8, 0.12),
    thump(36.0, 0.62, 1.5).scoop(30.0, 0.2).after(0.07),
    blast(1.15, 1.9).after(0.07),
    quake(0.42, 2.6).after(0.07),
    crunch(0.42, 1.5).after(0.07),
    Tone::new(Hiss, 0.0, 0.5, 1.6).attack(0.3).flutter(9.0, 0.5).sweep(Band, 1200.0, 300.0, 2.0),
    thump(48.0, 0.36, 0.5).after(0.48),
    debris(1900.0, 0.7, 2.0).after(0.35),
    GLASS.hold(0.4).after(0.15),
]);

const TURBINE: Tone = Tone::new(Saw, 120.0, 0.26, 0.9).hold(0.7).glide(-30.0, 2.8);

pub(super) const BLACKOUT: Recipe = Recipe::new(Signal, 1, Loose(1.0)).echo(0.2).duck(0.6).of(&[
    // The breaker trips and spits.
    thump(75.0, 0.36, 0.16),
    clang(340.0, 0.18, 0.12),
    Tone::new(Crackle, 420.0, 0.6, 0.35).filter(Band, 4200.0).resonance(2.0),
    TURBINE.sweep(Low, 2600.0, 180.0, 2.0).resonance(3.0),
    TURBINE.up(0.3).filter(Low, 500.0).louder(0.5),
    Tone::new(Sine, 1500.0, 0.1, 1.0).hold(0.5).glide(-40.0, 3.0),
]);

const BUBBLE: Tone = Tone::new(Partials(&[1.0, 0.25]), 330.0, 0.17, 0.11).scoop(-12.0, 0.06);

pub(super) const REBUILD: Recipe = Recipe::new(Background, 2, Loose(3.0)).echo(0.15).of(&[
    BUBBLE.attack(0.008),
    BUBBLE.up(7.0).louder(0.6).after(0.07),
    Tone::new(Hiss, 0.0, 0.12, 0.05).filter(Band, 900.0),
]);

const MALLET: Tone = Tone::new(Struck { ratio: 2.0, depth: 1.3 }, 1.0, 0.3, 0.5);

/// It comes a moment late, so that the crack of the collapse does not hide it.
pub(super) const COMBO_NOTE: Recipe = Recipe::new(Signal, 3, Climbing).echo(0.25).of(&[
    MALLET.after(0.03),
    Tone::new(Pulse(0.25), 1.0, 0.08, 0.2).filter(Low, 3500.0).after(0.03),
]);

pub(super) const COMBO_END: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.3).of(&[
    MALLET.up(12.0).louder(0.5),
    MALLET.up(19.0).louder(0.5).after(0.07),
    MALLET.up(24.0).louder(0.55).hold(0.08).after(0.14),
    GLASS.louder(0.6).after(0.14),
]);
