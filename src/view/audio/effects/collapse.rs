//! A building coming down, one sound for each thing that is seen. All are written for one that is
//! a tile wide.

use super::layers::{GLASS, blast, crunch, debris, quake, thump};
use super::recipe::{Pitching::*, Priority::*, Recipe};
use crate::view::audio::synth::{Pass::*, Tone, Wave::*};

/// A saw so slow that each cycle is a creak, ringing through a girder.
const GROAN: Tone = Tone::new(Saw, 58.0, 0.62, 0.35).attack(0.08).hold(0.45).vibrato(7.0, 0.9);

/// It holds until a tower snaps, or until a monument creaks again, and is thin, so that the
/// landing is the heaviest thing in a fall.
pub(super) const CREAK: Recipe = Recipe::new(Action, 2, Sized(0.6)).echo(0.2).of(&[
    GROAN.glide(-9.0, 1.2).sweep(Band, 680.0, 280.0, 1.1).resonance(5.0).louder(1.3),
    GROAN.up(-14.0).glide(10.0, 0.9).sweep(Band, 900.0, 1700.0, 0.9).resonance(8.0).louder(1.2),
    Tone::new(Struck { ratio: 1.41, depth: 2.2 }, 210.0, 0.06, 0.4)
        .attack(0.3)
        .hold(0.2)
        .glide(-7.0, 1.3),
    debris(1100.0, 0.35, 0.4),
]);

const SPLIT: Tone = Tone::new(Hiss, 0.0, 0.8, 0.06).drive(3.0).filter(Band, 3200.0);

pub(super) const CRACK: Recipe = Recipe::new(Action, 2, Sized(0.7)).echo(0.25).of(&[
    SPLIT,
    SPLIT.louder(0.5).after(0.03),
    Tone::new(Struck { ratio: 1.41, depth: 3.5 }, 330.0, 0.22, 0.14).scoop(12.0, 0.03),
    Tone::new(Crackle, 600.0, 0.8, 0.22).glide(-30.0, 0.25).filter(Band, 2400.0),
    // What has come loose rushes through the air.
    Tone::new(Hiss, 0.0, 0.3, 0.3).attack(0.35).sweep(Band, 900.0, 260.0, 0.7).resonance(1.5),
]);

/// A tower's slabs land a few ticks apart, so all that is loud in it is over by then.
/// Their quiet tails add up to the rumble.
pub(super) const LANDING: Recipe = Recipe::new(Action, 6, Sized(0.1)).echo(0.05).duck(0.3).of(&[
    thump(66.0, 0.54, 0.115).scoop(17.0, 0.03),
    Tone::new(Rumble, 1500.0, 0.52, 0.075).glide(-14.0, 0.06).drive(4.0).filter(High, 160.0),
    Tone::new(Hiss, 0.0, 0.75, 0.035).filter(Low, 2600.0),
    quake(0.08, 1.0),
    debris(650.0, 0.35, 0.75).after(0.03),
]);

pub(super) const STOREY: Recipe = Recipe::new(Action, 3, Sized(0.45)).echo(0.1).duck(0.15).of(&[
    thump(76.0, 0.3, 0.17),
    crunch(0.3, 0.2),
    // The air that it squeezes out.
    Tone::new(Hiss, 0.0, 0.3, 0.3).attack(0.02).sweep(Band, 1400.0, 400.0, 0.3),
    quake(0.08, 0.5),
    debris(900.0, 0.5, 0.35),
]);

const PLANK: Tone = Tone::new(Struck { ratio: 2.3, depth: 1.6 }, 420.0, 0.15, 0.07);

pub(super) const BURST: Recipe = Recipe::new(Action, 3, Sized(0.3)).echo(0.1).of(&[
    thump(70.0, 0.32, 0.18),
    blast(0.55, 0.2),
    Tone::new(Crackle, 700.0, 1.0, 0.2).glide(-24.0, 0.2).filter(Band, 1500.0),
    PLANK.after(0.02),
    PLANK.up(5.0).louder(0.8).after(0.09),
    // The boards come down again.
    PLANK.up(-3.0).louder(0.7).after(0.27),
    PLANK.up(8.0).louder(0.5).after(0.36),
    PLANK.up(2.0).louder(0.35).after(0.49),
    GLASS.louder(0.5).after(0.04),
]);

const SHARD: Tone = Tone::new(Struck { ratio: 2.76, depth: 1.2 }, 2300.0, 0.09, 0.25);

pub(super) const SHATTER: Recipe = Recipe::new(Action, 3, Sized(0.3)).echo(0.25).of(&[
    Tone::new(Hiss, 0.0, 0.35, 0.16).filter(High, 3200.0),
    thump(120.0, 0.16, 0.08),
    SHARD,
    SHARD.up(6.3).after(0.04),
    SHARD.up(-4.4).louder(0.8).after(0.11),
    SHARD.up(9.6).louder(0.5).after(0.22),
    Tone::new(Crackle, 240.0, 1.3, 0.8).glide(-30.0, 0.8).filter(Band, 6200.0).resonance(7.0),
]);

pub(super) const EMBERS: Recipe = Recipe::new(Background, 2, Sized(0.3)).echo(0.1).of(&[
    Tone::new(Hiss, 0.0, 0.35, 0.8).attack(0.15).sweep(Low, 1500.0, 300.0, 0.9),
    Tone::new(Crackle, 55.0, 0.7, 0.9).hold(0.3).filter(Band, 3000.0).resonance(1.5),
    quake(0.09, 0.7).attack(0.2),
]);

const BUBBLE: Tone = Tone::new(Sine, 300.0, 0.16, 0.12).attack(0.01).scoop(-14.0, 0.09);

pub(super) const GURGLE: Recipe = Recipe::new(Background, 2, Sized(0.4)).echo(0.15).of(&[
    Tone::new(Hiss, 0.0, 0.4, 0.6).attack(0.1).flutter(11.0, 0.7).sweep(Band, 900.0, 300.0, 0.7),
    BUBBLE.up(-7.0).after(0.04),
    BUBBLE.after(0.17),
    BUBBLE.up(-4.0).after(0.26),
    BUBBLE.up(5.0).louder(0.7).after(0.41),
    BUBBLE.up(9.0).louder(0.5).after(0.5),
]);

const PEBBLE: Tone = Tone::new(Hiss, 0.0, 0.5, 0.03).filter(Band, 1900.0).resonance(3.0);

/// The blow has a sound of its own. This is what it knocks out, reaching the street.
pub(super) const CHIPS: Recipe = Recipe::new(Background, 2, Sized(0.2)).of(&[
    debris(2600.0, 0.4, 0.25).after(0.08),
    PEBBLE.after(0.13),
    PEBBLE.brighter(1.5).louder(0.6).after(0.24),
]);

pub(super) const SETTLING: Recipe = Recipe::new(Background, 2, Sized(0.4)).echo(0.2).of(&[
    Tone::new(Hiss, 0.0, 0.12, 1.1).attack(0.15).sweep(Band, 3000.0, 1100.0, 1.3),
    debris(1400.0, 0.6, 1.1).attack(0.12),
    thump(95.0, 0.07, 0.12).after(0.18),
    PEBBLE.brighter(0.6).after(0.45),
    PEBBLE.louder(0.6).after(0.72),
    PEBBLE.brighter(1.4).louder(0.4).after(0.86),
]);
