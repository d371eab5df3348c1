//! Things earned, bought and found, all tuned to the music.

use super::layers::{BRASS, CHIME, GLASS, clang, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

/// Only fifths and octaves, which suit every mode.
pub(super) const GOAL_STEP: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.3).duck(0.4).of(&[
    BRASS.up(7.0).after(0.08),
    BRASS.up(12.0).hold(0.22).after(0.2),
    BRASS.hold(0.22).louder(0.7).after(0.2),
    CHIME.up(12.0).after(0.2),
    CHIME.up(19.0).louder(0.7).after(0.3),
]);

/// It is stamped down, and then it gleams.
pub(super) const MEDAL: Recipe = Recipe::new(Signal, 2, Tonic).echo(0.3).duck(0.3).of(&[
    thump(0.3, 0.3, 0.16),
    clang(2.0, 0.14, 0.35),
    CHIME.up(7.0).after(0.08),
    CHIME.up(12.0).after(0.14),
    CHIME.up(19.0).hold(0.1).flutter(11.0, 0.5).louder(0.8).after(0.2),
    GLASS.louder(0.7).after(0.14),
]);

const ZING: Tone = Tone::new(Pulse(0.25), 1.0, 0.15, 0.12).hold(0.03).filter(Low, 4200.0);

/// A flick up through two octaves, which rings on.
pub(super) const TRICK: Recipe = Recipe::new(Signal, 2, Climbing).echo(0.35).duck(0.3).of(&[
    ZING.scoop(-7.0, 0.04),
    ZING.up(7.0).after(0.05),
    ZING.up(12.0).hold(0.1).vibrato(9.0, 0.3).after(0.1),
    CHIME.up(12.0).after(0.1),
]);

/// The same flick, muffled, and on its way down.
pub(super) const TRICK_AGAIN: Recipe = Recipe::new(Action, 1, Tonic).echo(0.15).of(&[
    ZING.up(7.0).filter(Low, 1400.0),
    ZING.glide(-2.0, 0.15).filter(Low, 1000.0).after(0.07),
]);

pub(super) const GRADE_RUNG: Recipe =
    Recipe::new(Signal, 2, Climbing).echo(0.2).of(&[BRASS.louder(0.8), CHIME.louder(0.6)]);

/// A heavier stamp than a medal's, and an open chord on the note that the climb reached.
pub(super) const GRADE_STAMP: Recipe = Recipe::new(Signal, 1, Climbing).echo(0.3).duck(0.7).of(&[
    thump(0.16, 0.35, 0.35),
    BRASS.up(-12.0).hold(0.35),
    BRASS.hold(0.35).louder(0.8),
    BRASS.up(7.0).hold(0.35).vibrato(6.0, 0.15).louder(0.7),
    CHIME.up(12.0).after(0.1),
]);

const COIN: Tone = Tone::new(Struck { ratio: 3.5, depth: 0.7 }, 4.0, 0.15, 0.14);

/// A till: the drawer, the bell, and the monster swelling.
pub(super) const PURCHASE: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.25).of(&[
    Tone::new(Hiss, 0.0, 0.45, 0.07).flutter(50.0, 0.9).filter(Band, 2200.0),
    thump(0.4, 0.2, 0.1),
    COIN.up(7.0).after(0.07),
    COIN.up(12.0).hold(0.12).sag(0.6, 0.2).after(0.14),
    CHIME.up(12.0).after(0.14),
    Tone::new(Saw, 0.5, 0.14, 0.3).attack(0.12).scoop(-12.0, 0.2).filter(Low, 1200.0).after(0.1),
]);

/// Coins drop back into the purse.
pub(super) const REFUND: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.2).of(&[
    COIN.up(12.0),
    COIN.up(7.0).after(0.06),
    COIN.after(0.12),
    COIN.up(-5.0).after(0.18),
    CHIME.after(0.25),
    thump(0.4, 0.16, 0.1).after(0.25),
]);

/// A whole-tone run, which belongs to no key, comes out on the tonic.
pub(super) const SECRET: Recipe = Recipe::new(Signal, 1, Tonic).echo(0.45).duck(0.8).of(&[
    CHIME,
    CHIME.up(4.0).after(0.1),
    CHIME.up(2.0).after(0.2),
    CHIME.up(6.0).after(0.3),
    CHIME.up(8.0).after(0.4),
    CHIME.up(10.0).after(0.5),
    CHIME.up(12.0).hold(0.15).after(0.66),
    CHIME.up(19.0).louder(0.7).after(0.72),
    Tone::new(Sine, 2.0, 0.11, 0.8).attack(0.5).hold(0.4).scoop(-12.0, 0.7).vibrato(6.0, 0.35),
    GLASS.hold(0.4).after(0.66),
]);
