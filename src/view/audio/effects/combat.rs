//! Enemies and their shots.

use super::layers::{blast, clang, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

const BUGLE: Tone = Tone::new(Saw, 1.0, 0.15, 0.07)
    .attack(0.012)
    .hold(0.04)
    .sweep(Low, 800.0, 2400.0, 0.06)
    .resonance(1.5);

pub(super) const ENEMY_ARRIVE: Recipe = Recipe::new(Action, 1, Tonic).echo(0.25).of(&[
    BUGLE.up(-5.0),
    BUGLE.up(-5.0).after(0.11),
    BUGLE.hold(0.2).after(0.22),
    // The engine.
    Tone::new(Pulse(0.2), 0.18, 0.14, 0.5).attack(0.2).flutter(14.0, 0.7).filter(Low, 450.0),
]);

/// It rises and stutters, as only warnings do, so that it is picked out in any din.
pub(super) const WIND_UP: Recipe = Recipe::new(Signal, 2, Loose(1.0)).of(&[
    clang(520.0, 0.12, 0.05),
    Tone::new(Pulse(0.35), 440.0, 0.15, 0.08)
        .attack(0.3)
        .hold(0.14)
        .glide(24.0, 1.3)
        .flutter(22.0, 0.75)
        .filter(Low, 3000.0),
]);

pub(super) const FIRE: Recipe = Recipe::new(Signal, 3, Loose(1.5)).echo(0.2).of(&[
    thump(88.0, 0.38, 0.2),
    blast(0.65, 0.2),
    Tone::new(Pulse(0.5), 900.0, 0.11, 0.22).glide(-26.0, 0.25).filter(Low, 2800.0),
]);

pub(super) const SHELL_BURST: Recipe = Recipe::new(Action, 3, Loose(2.5)).echo(0.14).of(&[
    thump(66.0, 0.3, 0.24),
    blast(0.55, 0.35),
    Tone::new(Rumble, 2200.0, 0.22, 0.35).glide(-26.0, 0.3).drive(2.0),
]);

pub(super) const ENEMY_WRECK: Recipe = Recipe::new(Action, 3, Loose(2.0)).echo(0.16).of(&[
    clang(150.0, 0.26, 0.4).glide(-5.0, 0.3),
    thump(50.0, 0.5, 0.5),
    blast(0.8, 0.7).after(0.04),
    quake(0.3, 0.85),
    debris(2600.0, 0.5, 0.6).after(0.1),
    clang(610.0, 0.08, 0.2).after(0.3),
    clang(740.0, 0.05, 0.2).after(0.45),
]);
