//! Menus, the world map and the end of a level. Nearly all are tuned to the music.

use super::layers::{BRASS, CHIME, GLASS, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

const BLIP: Tone = Tone::new(Pulse(0.5), 2.0, 0.19, 0.09).hold(0.015).filter(Low, 3000.0);
const FINALE: Tone =
    Tone::new(Saw, 1.0, 0.15, 0.9).hold(0.6).vibrato(6.0, 0.12).filter(Low, 2800.0).after(1.02);

pub(super) const WON: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.25).duck(0.95).of(&[
    BRASS,
    BRASS.up(4.0).after(0.1),
    BRASS.up(7.0).after(0.2),
    BRASS.up(12.0).after(0.3),
    // Flat sixth, flat seventh, and home in the major.
    BRASS.up(12.0).hold(0.16).after(0.5),
    BRASS.up(-4.0).hold(0.16).after(0.5),
    BRASS.up(14.0).hold(0.16).after(0.76),
    BRASS.up(-2.0).hold(0.16).after(0.76),
    FINALE.up(16.0),
    FINALE.up(12.0),
    FINALE.up(7.0),
    FINALE.up(-12.0).louder(1.5),
    thump(0.25, 0.35, 0.5).after(1.02),
    GLASS.hold(0.4).after(1.02),
]);

const SIGH: Tone = Tone::new(Saw, 1.0, 0.22, 0.12)
    .attack(0.04)
    .hold(0.22)
    .scoop(1.0, 0.1)
    .sweep(Low, 450.0, 1400.0, 0.2)
    .resonance(3.0);

/// A muted trombone sags down, and the ghost floats off.
pub(super) const LOST: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.25).duck(0.95).of(&[
    SIGH.up(-2.0),
    SIGH.up(-3.0).after(0.36),
    SIGH.up(-4.0).after(0.72),
    SIGH.up(-5.0).hold(0.8).sag(0.7, 1.5).vibrato(6.0, 0.5).glide(-2.0, 3.0).after(1.08),
    Tone::new(Sine, 2.0, 0.09, 1.0).attack(0.4).glide(19.0, 3.0).vibrato(6.0, 0.6).after(1.3),
]);

pub(super) const MENU_MOVE: Recipe =
    Recipe::new(Signal, 2, Tonic).of(&[BLIP.up(7.0).scoop(-2.0, 0.015)]);

pub(super) const MENU_CONFIRM: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.2).of(&[
    BLIP,
    BLIP.up(7.0).after(0.05),
    BLIP.up(12.0).after(0.1),
    CHIME.up(12.0).louder(0.5).after(0.1),
]);

pub(super) const MENU_BACK: Recipe =
    Recipe::new(Signal, 1, Tonic).of(&[BLIP, BLIP.up(-5.0).after(0.07)]);

const BUZZ: Tone = Tone::new(Pulse(0.25), 135.0, 0.13, 0.04).hold(0.07).filter(Low, 1300.0);

pub(super) const DENIED: Recipe = Recipe::new(Signal, 1, Loose(0.5)).of(&[
    BUZZ,
    BUZZ.up(1.0),
    BUZZ.up(-2.0).hold(0.13).after(0.13),
    BUZZ.up(-1.0).hold(0.13).after(0.13),
]);

pub(super) const MAP_STEP: Recipe = Recipe::new(Action, 2, Loose(2.0)).of(&[
    Tone::new(Sine, 290.0, 0.3, 0.09).scoop(9.0, 0.03),
    Tone::new(Hiss, 0.0, 0.15, 0.03).filter(Band, 1400.0),
]);

pub(super) const PATH_OPEN: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.35).duck(0.4).of(&[
    CHIME.up(-5.0),
    CHIME.after(0.07),
    CHIME.up(2.0).after(0.14),
    CHIME.up(7.0).after(0.21),
    CHIME.up(12.0).after(0.28),
    CHIME.up(19.0).louder(0.7).after(0.38),
    Tone::new(Hiss, 0.0, 0.14, 0.5).attack(0.3).sweep(Band, 700.0, 5000.0, 0.8).resonance(3.0),
]);

pub(super) const TALLY_TICK: Recipe =
    Recipe::new(Action, 2, Tonic).of(&[Tone::new(Pulse(0.25), 4.0, 0.2, 0.06).filter(Low, 3500.0)]);

pub(super) const TALLY_DONE: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.25).of(&[
    thump(0.33, 0.22, 0.12),
    CHIME.up(7.0),
    CHIME.up(12.0).hold(0.05).after(0.08),
]);

pub(super) const NEW_BEST: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.3).duck(0.85).of(&[
    BRASS.up(7.0),
    BRASS.up(12.0).after(0.1),
    BRASS.up(16.0).after(0.2),
    BRASS.up(19.0).hold(0.12).after(0.3),
    BRASS.up(16.0).after(0.52),
    BRASS.up(19.0).hold(0.4).vibrato(6.0, 0.15).after(0.62),
    BRASS.hold(0.4).after(0.62),
    CHIME.up(12.0).after(0.62),
    CHIME.up(16.0).after(0.72),
    CHIME.up(19.0).after(0.82),
    GLASS.hold(0.3).after(0.62),
]);

pub(super) const CLOCK_TICK: Recipe = Recipe::new(Signal, 1, Loose(0.3)).echo(0.15).of(&[
    Tone::new(Struck { ratio: 1.47, depth: 1.2 }, 1050.0, 0.3, 0.08),
    Tone::new(Sine, 525.0, 0.14, 0.11),
    Tone::new(Hiss, 0.0, 0.3, 0.015).filter(Band, 3800.0),
]);

const GLUG: Tone = Tone::new(Pulse(0.5), 1.0, 0.17, 0.08).hold(0.03).filter(Low, 1300.0);

/// Down a hole, along it, and up at the far end.
pub(super) const TUNNEL: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.45).duck(0.4).of(&[
    GLUG.up(7.0).glide(-12.0, 0.15),
    GLUG.glide(-12.0, 0.15).after(0.12),
    GLUG.up(-5.0).glide(-12.0, 0.15).after(0.24),
    Tone::new(Hiss, 0.0, 0.6, 0.4).attack(0.35).sweep(Band, 1100.0, 260.0, 0.8).resonance(5.0),
    Tone::new(Sine, 2.0, 0.22, 0.2).attack(0.02).scoop(-24.0, 0.16).after(0.62),
]);

pub(super) const SLIDE: Recipe = Recipe::new(Action, 2, Loose(1.5)).of(&[
    Tone::new(Rumble, 1900.0, 0.17, 0.06).attack(0.04).glide(7.0, 0.1).filter(High, 400.0),
    Tone::new(Struck { ratio: 1.47, depth: 1.0 }, 410.0, 0.2, 0.06).after(0.09),
    thump(110.0, 0.15, 0.07).after(0.09),
]);
