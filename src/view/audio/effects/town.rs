//! Props, fire and trains.

use super::layers::{GLASS, blast, clang, crunch, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

pub(super) const SNAP: Recipe = Recipe::new(Background, 3, Loose(4.0)).of(&[
    Tone::new(Hiss, 0.0, 0.5, 0.04).filter(Band, 1500.0).resonance(3.0),
    thump(150.0, 0.14, 0.07),
    debris(2600.0, 0.5, 0.22).after(0.02),
]);

pub(super) const CLATTER: Recipe = Recipe::new(Background, 2, Loose(3.0))
    .of(&[clang(520.0, 0.11, 0.25).glide(-3.0, 0.25), GLASS.louder(0.6).after(0.08)]);

pub(super) const IGNITE: Recipe = Recipe::new(Background, 2, Loose(3.0)).of(&[
    Tone::new(Hiss, 0.0, 0.4, 0.45).attack(0.12).sweep(Low, 300.0, 1800.0, 0.25),
    debris(3000.0, 0.3, 0.4).after(0.1),
]);

pub(super) const BLAZE: Recipe = Recipe::new(Background, 2, Loose(2.0)).of(&[
    Tone::new(Crackle, 45.0, 0.7, 0.2).attack(0.05).hold(0.2).filter(Band, 2800.0),
    Tone::new(Rumble, 400.0, 0.12, 0.2).attack(0.1).hold(0.15).filter(Low, 500.0),
]);

pub(super) const DOUSE: Recipe =
    Recipe::new(Background, 2, Loose(2.0))
        .of(&[Tone::new(Hiss, 0.0, 0.25, 0.7).attack(0.05).sweep(High, 2500.0, 6000.0, 0.6)]);

const WAIL: Tone =
    Tone::new(Pulse(0.4), 660.0, 0.07, 0.04).attack(0.01).hold(0.24).filter(Band, 1200.0);
const WAIL_LOW: Tone = WAIL.up(-5.0);

pub(super) const ENGINE_SIREN: Recipe = Recipe::new(Action, 1, Loose(0.5)).echo(0.2).of(&[
    WAIL,
    WAIL_LOW.after(0.3),
    WAIL.after(0.6),
    WAIL_LOW.after(0.9),
]);

const HOOT: Tone =
    Tone::new(Saw, 311.0, 0.08, 0.2).attack(0.04).hold(0.55).scoop(-1.0, 0.1).filter(Low, 1500.0);

pub(super) const TRAIN_HORN: Recipe =
    Recipe::new(Action, 1, Loose(0.6)).echo(0.25).of(&[HOOT, HOOT.up(3.0), HOOT.up(8.0)]);

pub(super) const DERAIL: Recipe = Recipe::new(Signal, 1, Loose(1.5)).echo(0.15).of(&[
    thump(55.0, 0.45, 0.4),
    blast(0.6, 0.5),
    // The wheels shriek.
    Tone::new(Saw, 1900.0, 0.08, 0.8)
        .hold(0.3)
        .glide(-7.0, 1.2)
        .vibrato(23.0, 0.5)
        .filter(Band, 2400.0),
    clang(140.0, 0.25, 0.6).after(0.15),
    clang(230.0, 0.2, 0.5).after(0.45),
    crunch(0.3, 1.1),
    quake(0.35, 1.2),
]);
