//! The weapons beyond the tank. Each has a voice of its own, so that it is known unseen.

use super::layers::{blast, clang, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

const MAINS: Tone = Tone::new(Pulse(0.1), 100.0, 0.3, 0.12).hold(0.14).flutter(31.0, 0.6);

pub(super) const FENCE_BUZZ: Recipe = Recipe::new(Action, 1, Loose(0.7)).of(&[
    MAINS.filter(Band, 1500.0).resonance(1.5),
    MAINS.up(0.4).filter(Low, 600.0).louder(0.5),
    Tone::new(Crackle, 500.0, 0.5, 0.2).hold(0.08).filter(Band, 4800.0).resonance(2.0),
    Tone::new(Saw, 2400.0, 0.07, 0.09).glide(-24.0, 0.1),
]);

const BLADE: Tone =
    Tone::new(Rumble, 1100.0, 0.24, 0.07).attack(0.005).glide(-18.0, 0.06).drive(2.5);
/// Three blades to a play, evenly spaced if the plays are a quarter of a second apart.
const BLADE_GAP: f32 = 0.25 / 3.0;

pub(super) const ROTOR: Recipe = Recipe::new(Background, 2, Loose(0.5)).of(&[
    BLADE,
    BLADE.louder(0.75).after(BLADE_GAP),
    BLADE.louder(0.85).after(2.0 * BLADE_GAP),
    Tone::new(Saw, 72.0, 0.09, 0.14).attack(0.05).hold(0.18).flutter(12.0, 0.9).filter(Low, 500.0),
]);

const ENGINE: Tone = Tone::new(Saw, 62.0, 0.26, 0.12)
    .attack(0.03)
    .flutter(34.0, 0.6)
    .drive(2.5)
    .sweep(Low, 500.0, 1900.0, 0.4)
    .resonance(2.0);

/// A blip of the throttle, then the pedal down and the tyres squealing.
pub(super) const REV: Recipe = Recipe::new(Signal, 2, Loose(2.0)).of(&[
    ENGINE.hold(0.07).glide(12.0, 0.2).louder(0.7),
    ENGINE.hold(0.3).glide(22.0, 0.7).louder(0.8).after(0.2),
    Tone::new(Sine, 1250.0, 0.05, 0.15).attack(0.1).vibrato(43.0, 0.9).after(0.42),
]);

pub(super) const MORTAR: Recipe = Recipe::new(Signal, 3, Loose(1.5)).echo(0.2).of(&[
    thump(95.0, 0.36, 0.18),
    // The hollow ring of the tube.
    Tone::new(Hiss, 0.0, 1.1, 0.2).sweep(Band, 260.0, 520.0, 0.12).resonance(7.0),
    blast(0.3, 0.1),
    Tone::new(Sine, 1900.0, 0.085, 0.15)
        .attack(0.5)
        .hold(0.5)
        .glide(-30.0, 6.0)
        .vibrato(13.0, 0.12)
        .after(0.2),
]);

const AIR: Tone = Tone::new(Hiss, 0.0, 0.7, 1.1).attack(0.45);

/// The whine holds as it nears and drops as it passes.
pub(super) const JET_PASS: Recipe = Recipe::new(Signal, 2, Loose(1.5)).echo(0.2).duck(0.25).of(&[
    AIR.sweep(Band, 4200.0, 500.0, 2.2).resonance(1.6),
    AIR.sweep(Low, 1800.0, 300.0, 1.5).after(0.15),
    Tone::new(Saw, 1750.0, 0.05, 0.1).attack(0.42).filter(Low, 4000.0),
    Tone::new(Saw, 1750.0, 0.05, 0.9)
        .attack(0.03)
        .glide(-13.0, 0.6)
        .filter(Low, 4000.0)
        .after(0.42),
    quake(0.26, 1.2).attack(0.2).after(0.3),
]);

pub(super) const STRAFE: Recipe = Recipe::new(Action, 4, Loose(2.5)).echo(0.12).of(&[
    thump(120.0, 0.26, 0.07),
    blast(0.6, 0.08),
    clang(1500.0, 0.05, 0.14).glide(-10.0, 0.15),
    debris(2400.0, 0.35, 0.1),
]);

const COIL: Tone = Tone::new(Struck { ratio: 1.5, depth: 1.6 }, 200.0, 0.13, 0.08)
    .attack(0.5)
    .hold(0.25)
    .glide(31.0, 1.8);

pub(super) const BEAM_CHARGE: Recipe = Recipe::new(Signal, 2, Loose(1.0)).echo(0.2).of(&[
    clang(800.0, 0.1, 0.04),
    COIL.vibrato(15.0, 1.2),
    COIL.up(-11.8).flutter(15.0, 0.7),
    Tone::new(Crackle, 60.0, 0.35, 0.1).attack(0.7).glide(36.0, 1.0).filter(Band, 4500.0),
]);

const BEAM: Tone = Tone::new(Saw, 147.0, 0.13, 0.14).attack(0.04).hold(0.19).vibrato(12.0, 0.7);

pub(super) const BEAM_HUM: Recipe = Recipe::new(Signal, 2, Loose(0.3)).echo(0.12).of(&[
    BEAM.filter(Low, 1300.0).resonance(4.0),
    BEAM.up(19.2).flutter(24.0, 0.7).filter(Band, 2100.0).louder(0.7),
    Tone::new(Crackle, 220.0, 0.22, 0.1).hold(0.2).filter(Band, 5000.0),
]);
