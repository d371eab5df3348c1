//! The monster's own sounds.

use super::layers::{blast, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

pub(super) const STEP: Recipe = Recipe::new(Background, 2, Loose(2.0))
    .of(&[thump(58.0, 0.2, 0.17), Tone::new(Rumble, 1300.0, 0.16, 0.1).attack(0.006)]);

const YELP: Tone = Tone::new(Saw, 330.0, 0.6, 0.3).hold(0.08).glide(-13.0, 0.45).vibrato(26.0, 1.2);

pub(super) const HURT: Recipe = Recipe::new(Signal, 1, Loose(1.5)).duck(0.3).of(&[
    YELP.sweep(Band, 1500.0, 550.0, 0.35).resonance(2.0),
    YELP.up(-6.0).louder(0.45).filter(Low, 1400.0),
    thump(70.0, 0.4, 0.22),
    blast(0.4, 0.12),
]);

/// The vocal cords: they swell, sink and rattle. Each copy is heard through one formant.
const THROAT: Tone = Tone::new(Saw, 112.0, 1.0, 0.85)
    .attack(0.05)
    .hold(0.6)
    .scoop(-9.0, 0.2)
    .glide(-11.0, 3.5)
    .vibrato(37.0, 1.3)
    .flutter(27.0, 0.55);

pub(super) const ROAR: Recipe = Recipe::new(Signal, 1, Loose(1.5)).echo(0.25).duck(0.55).of(&[
    THROAT.up(-12.0).drive(2.0).filter(Low, 420.0).louder(0.32),
    THROAT.sweep(Band, 900.0, 430.0, 1.8).resonance(2.5).louder(1.9),
    THROAT.up(6.4).flutter(33.0, 0.7).sweep(Band, 1700.0, 900.0, 1.8).resonance(3.0).louder(1.1),
    Tone::new(Hiss, 0.0, 0.6, 0.8)
        .attack(0.08)
        .hold(0.5)
        .flutter(27.0, 0.7)
        .sweep(Band, 2200.0, 600.0, 1.6),
    // The ghost in it: a wail above the growl.
    Tone::new(Sine, 740.0, 0.08, 0.8)
        .attack(0.25)
        .hold(0.5)
        .scoop(-12.0, 0.4)
        .glide(-10.0, 3.0)
        .vibrato(6.5, 0.7),
    thump(44.0, 0.35, 0.7),
    quake(0.16, 1.4),
]);

const WISP: Tone = Tone::new(Partials(&[1.0, 0.3, 0.15]), 1.0, 0.17, 0.45).attack(0.02);

pub(super) const ROAR_READY: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.3).of(&[
    Tone::new(Saw, 0.25, 0.2, 0.25).attack(0.12).flutter(27.0, 0.6).filter(Low, 900.0),
    WISP.up(7.0).scoop(-12.0, 0.12),
    WISP.up(12.0).after(0.12),
    WISP.up(19.0).hold(0.1).vibrato(7.0, 0.25).after(0.22),
]);

const WHEEZE: Tone = Tone::new(Hiss, 0.0, 0.7, 0.14).attack(0.015).sweep(Band, 1200.0, 500.0, 0.2);

pub(super) const ROAR_EMPTY: Recipe = Recipe::new(Signal, 1, Loose(1.5)).of(&[
    WHEEZE.resonance(2.0),
    WHEEZE.resonance(3.0).after(0.13),
    Tone::new(Pulse(0.3), 190.0, 0.16, 0.22).glide(-9.0, 0.3).filter(Low, 900.0).after(0.13),
]);

const BEAT: Tone = thump(62.0, 0.42, 0.2).attack(0.008).drive(5.0).filter(Low, 600.0);
/// Carries the warning on a laptop's speakers.
const KNOCK: Tone = Tone::new(Partials(&[1.0, 0.6, 0.3]), 248.0, 0.2, 0.13).scoop(5.0, 0.04);

pub(super) const LOW_ENERGY: Recipe = Recipe::new(Signal, 1, Loose(0.4)).duck(0.3).of(&[
    BEAT,
    KNOCK,
    BEAT.up(3.0).louder(0.75).after(0.17),
    KNOCK.up(3.0).louder(0.75).after(0.17),
]);

const GUST: Tone = Tone::new(Hiss, 0.0, 0.75, 0.36).attack(0.07);
const WAIL: Tone = Tone::new(Sine, 560.0, 0.12, 0.4).attack(0.05).hold(0.06).vibrato(9.0, 0.6);

/// Two bands of wind cross, with a pair of wails beating between them.
pub(super) const PHASE: Recipe = Recipe::new(Action, 2, Loose(1.5)).echo(0.35).of(&[
    GUST.sweep(Band, 450.0, 3600.0, 0.35).resonance(3.0),
    GUST.sweep(Band, 2600.0, 500.0, 0.4).resonance(4.0).louder(0.7),
    WAIL.scoop(-14.0, 0.14).glide(5.0, 0.6),
    WAIL.up(6.3).scoop(-19.0, 0.2).louder(0.6),
    Tone::new(Sine, 80.0, 0.2, 0.25).attack(0.03).glide(12.0, 0.3).drive(2.0),
]);

const SPARK: Tone = Tone::new(Pulse(0.25), 1.0, 0.15, 0.12).hold(0.02).filter(Low, 3800.0);

pub(super) const PICKUP: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.3).duck(0.25).of(&[
    // A gulp, and the power climbs.
    Tone::new(Sine, 0.5, 0.28, 0.12).glide(14.0, 0.12),
    SPARK.after(0.05),
    SPARK.up(7.0).after(0.1),
    SPARK.up(12.0).after(0.15),
    SPARK.up(19.0).after(0.2),
    WISP.up(24.0).hold(0.08).vibrato(9.0, 0.3).louder(0.7).after(0.25),
]);

pub(super) const PICKUP_END: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.2).of(&[
    SPARK.up(12.0),
    SPARK.up(7.0).louder(0.85).after(0.09),
    WISP.hold(0.05).glide(-12.0, 0.6).flutter(16.0, 0.6).after(0.18),
]);

pub(super) const STOMP: Recipe =
    Recipe::new(Action, 2, Loose(1.5)).of(&[thump(46.0, 0.32, 0.26), quake(0.14, 0.25)]);

pub(super) const QUAKE: Recipe = Recipe::new(Action, 2, Loose(1.5)).echo(0.2).of(&[
    thump(36.0, 0.42, 0.45),
    quake(0.28, 0.6),
    blast(0.15, 0.2),
]);

const GULLET: Tone = THROAT.up(-9.0).hold(0.9).flutter(17.0, 0.6);

pub(super) const BELLOW: Recipe = Recipe::new(Signal, 1, Loose(1.0)).duck(0.5).echo(0.3).of(&[
    GULLET.up(-12.0).drive(3.0).filter(Low, 300.0).louder(0.35),
    GULLET.sweep(Band, 620.0, 260.0, 2.2).resonance(2.5).louder(1.9),
    GULLET.up(7.0).sweep(Band, 1200.0, 600.0, 2.2).resonance(3.0),
    quake(0.35, 1.5),
]);
