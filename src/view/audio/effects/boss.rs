//! A boss arrives, is hurt and falls.

use super::layers::{GLASS, blast, clang, crunch, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

const HOWL: Tone = Tone::new(Pulse(0.4), 520.0, 0.11, 0.3)
    .attack(0.15)
    .hold(0.75)
    .scoop(-14.0, 0.7)
    .filter(Low, 2000.0);
const DYING_HOWL: Tone = Tone::new(Pulse(0.4), 510.0, 0.11, 1.3)
    .attack(0.1)
    .hold(0.2)
    .glide(-16.0, 2.6)
    .filter(Low, 2000.0)
    .after(0.9);

/// Two rotors a minor third apart, as in an air-raid siren, spin up and run down.
pub(super) const SIREN: Recipe = Recipe::new(Signal, 1, Loose(0.5)).echo(0.35).duck(0.5).of(&[
    HOWL,
    HOWL.up(3.16),
    DYING_HOWL,
    DYING_HOWL.up(3.16),
]);

pub(super) const BOSS_HURT: Recipe = Recipe::new(Signal, 2, Loose(1.5)).echo(0.2).duck(0.3).of(&[
    thump(54.0, 0.48, 0.4),
    blast(0.6, 0.25),
    clang(110.0, 0.3, 0.7).glide(-3.0, 0.5),
    clang(467.0, 0.16, 0.5),
    // Its klaxon yelps.
    Tone::new(Saw, 440.0, 0.2, 0.3)
        .hold(0.1)
        .glide(-10.0, 0.6)
        .flutter(19.0, 0.8)
        .filter(Band, 1100.0)
        .after(0.08),
    debris(2800.0, 0.45, 0.45),
]);

/// Seconds from the first crack to the last and greatest blast.
const LAST_BLAST: f32 = 0.95;

pub(super) const BOSS_DOWN: Recipe = Recipe::new(Signal, 1, Loose(1.0)).echo(0.2).duck(0.8).of(&[
    clang(130.0, 0.28, 0.6).glide(-7.0, 0.6),
    thump(60.0, 0.42, 0.3),
    blast(0.7, 0.3),
    thump(70.0, 0.38, 0.25).after(0.28),
    blast(0.65, 0.25).after(0.28),
    thump(82.0, 0.38, 0.2).after(0.52),
    blast(0.65, 0.2).after(0.52),
    // The engine runs away with itself.
    Tone::new(Saw, 150.0, 0.12, 0.05).attack(0.9).glide(36.0, 2.0).filter(Low, 2600.0),
    thump(34.0, 0.62, 1.6).scoop(30.0, 0.2).after(LAST_BLAST),
    blast(1.1, 1.8).after(LAST_BLAST),
    quake(0.4, 2.1).after(LAST_BLAST),
    crunch(0.42, 1.6).after(LAST_BLAST),
    debris(1500.0, 0.8, 1.7).after(LAST_BLAST),
    GLASS.hold(0.4).after(LAST_BLAST),
    clang(690.0, 0.07, 0.7).flutter(15.0, 0.9).after(2.1),
]);
