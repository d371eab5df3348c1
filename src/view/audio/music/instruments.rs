//! The band. A pitched instrument's tones are multiples of the note; a drum's are in hertz.

use crate::view::audio::synth::{Pass::*, Tone, Wave::*};
use crate::view::audio::theory::{Pitch, hertz};

/// The share of its written length that a note is held, which leaves a breath before the next.
const GATE: f32 = 0.85;

pub(crate) struct Instrument {
    pub name: &'static str,
    /// The lowest root that it takes from a chord. A drum has none.
    pub floor: Option<Pitch>,
    pub echo: f32,
    /// Whether a note lasts as written, or rings for its own time.
    sustains: bool,
    tones: &'static [Tone],
}

impl Instrument {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        [LEADS, MALLETS, HARMONY, BASSES, DRUMS].into_iter().flatten().find(|it| it.name == name)
    }

    pub(crate) fn play(&self, pitch: Option<Pitch>, seconds: f32) -> impl Iterator<Item = Tone> {
        let factor = pitch.map_or(1.0, hertz);
        let hold = if self.sustains { seconds * GATE } else { 0.0 };
        self.tones.iter().map(move |tone| tone.pitched(factor).hold(hold))
    }
}

const fn held(name: &'static str, floor: Pitch, echo: f32, tones: &'static [Tone]) -> Instrument {
    Instrument { name, floor: Some(floor), echo, sustains: true, tones }
}

const fn struck(name: &'static str, floor: Pitch, echo: f32, tones: &'static [Tone]) -> Instrument {
    Instrument { sustains: false, ..held(name, floor, echo, tones) }
}

const fn drum(name: &'static str, echo: f32, tones: &'static [Tone]) -> Instrument {
    Instrument { floor: None, ..struck(name, 0, echo, tones) }
}

const THEREMIN: Tone = Tone::new(Partials(&[1.0, 0.35, 0.16, 0.06]), 1.0, 0.12, 0.14)
    .attack(0.025)
    .scoop(-1.5, 0.07)
    .vibrato(6.2, 0.28);
const CHIP: Tone =
    Tone::new(Pulse(0.25), 1.0, 0.15, 0.08).sag(0.35, 0.2).vibrato(5.5, 0.1).filter(Low, 4500.0);
const FLUTE: Tone =
    Tone::new(Partials(&[1.0, 0.1, 0.2]), 1.0, 0.11, 0.14).attack(0.03).vibrato(5.0, 0.13);
const TWANG: Tone = Tone::new(Pulse(0.35), 1.0, 0.125, 0.1)
    .sag(0.65, 0.45)
    .scoop(-0.8, 0.05)
    .vibrato(6.5, 0.1)
    .sweep(Low, 4800.0, 1300.0, 0.25)
    .resonance(1.8);
const BELLOWS: Tone = Tone::new(Pulse(0.3), 1.0, 0.07, 0.06).attack(0.015).filter(Low, 3200.0);
const REED: Tone = Tone::new(Pulse(0.15), 1.0, 0.155, 0.08)
    .attack(0.02)
    .scoop(-1.0, 0.07)
    .vibrato(6.0, 0.22)
    .filter(Band, 1200.0);
const LASER: Tone =
    Tone::new(Saw, 1.0, 0.11, 0.14).vibrato(5.5, 0.08).sweep(Low, 5500.0, 2600.0, 0.3);
const ACCORDION: &[Tone] =
    &[BELLOWS.up(-0.05), BELLOWS.up(0.1).louder(0.6), BELLOWS.up(-12.0).louder(0.6)];

const LEADS: &[Instrument] = &[
    held("theremin", 62, 0.35, &[THEREMIN]),
    held("chip", 62, 0.3, &[CHIP]),
    held("flute", 62, 0.35, &[FLUTE]),
    held("twang", 52, 0.35, &[TWANG]),
    held("accordion", 60, 0.2, ACCORDION),
    held("reed", 62, 0.35, &[REED]),
    held("laser", 62, 0.4, &[LASER, LASER.up(0.13).louder(0.6), LASER.up(-12.0).louder(0.5)]),
];

const BAR: Tone = Tone::new(Sine, 1.0, 0.2, 0.35);
const TINE: Tone = Tone::new(Struck { ratio: 5.0, depth: 0.55 }, 1.0, 0.14, 1.1);
const BELL: Tone = Tone::new(Struck { ratio: 3.5, depth: 0.8 }, 1.0, 0.14, 1.0);
const PLUCK: Tone = Tone::new(Saw, 1.0, 0.14, 0.5).sweep(Low, 4500.0, 800.0, 0.2).resonance(1.4);
const PIZZICATO: Tone = Tone::new(Saw, 1.0, 0.14, 0.28).sweep(Low, 2400.0, 500.0, 0.12);
const ARP: Tone = Tone::new(Pulse(0.2), 1.0, 0.09, 0.2).sweep(Low, 4500.0, 900.0, 0.15);

const MALLETS: &[Instrument] = &[
    struck("xylophone", 67, 0.25, &[BAR, Tone::new(Sine, 3.0, 0.09, 0.12)]),
    struck("musicbox", 69, 0.35, &[TINE]),
    struck("celesta", 69, 0.4, &[BELL, BAR.up(12.0).louder(0.2)]),
    struck("oud", 52, 0.22, &[PLUCK.scoop(0.6, 0.03), PLUCK.up(0.09).louder(0.4)]),
    struck("pizzicato", 55, 0.2, &[PIZZICATO]),
    struck("arp", 57, 0.45, &[ARP]),
];

const STRING: Tone = Tone::new(Saw, 1.0, 0.028, 0.45).attack(0.15).filter(Low, 1600.0);
const ORGAN: Tone = Tone::new(Partials(&[1.0, 0.7, 0.45, 0.3, 0.0, 0.2]), 1.0, 0.035, 0.07)
    .attack(0.006)
    .flutter(6.5, 0.25);
const CHOIR: Tone =
    Tone::new(Partials(&[1.0, 0.45, 0.3]), 1.0, 0.028, 0.5).attack(0.2).vibrato(4.7, 0.1);

const HARMONY: &[Instrument] = &[
    held("organ", 55, 0.18, &[ORGAN]),
    held("squeezebox", 53, 0.12, &[BELLOWS.filter(Low, 1800.0).louder(0.6)]),
    held("strings", 55, 0.25, &[STRING.up(-0.07), STRING.up(0.07).louder(0.7)]),
    held("choir", 57, 0.35, &[CHOIR]),
];

const SUB: Tone = Tone::new(Sine, 1.0, 0.09, 0.07).attack(0.005).sag(0.3, 0.4);
const TUBA: Tone = Tone::new(Saw, 1.0, 0.14, 0.08).attack(0.015).sweep(Low, 350.0, 800.0, 0.06);
const THUMB: Tone = Tone::new(Partials(&[1.0, 0.55, 0.35, 0.18, 0.1]), 1.0, 0.15, 0.08);
const GROWL: Tone = Tone::new(Saw, 1.0, 0.15, 0.05).sweep(Low, 2000.0, 320.0, 0.14).resonance(2.0);

// A saw's fundamental is a sine upside down, so the sine under it is inverted to add to it.
const BASSES: &[Instrument] = &[
    held("tuba", 38, 0.0, &[TUBA, SUB.louder(-0.7)]),
    held("bass", 36, 0.0, &[THUMB.attack(0.004).sag(0.6, 0.5)]),
    held("synthbass", 33, 0.0, &[GROWL, SUB.louder(-0.6)]),
];

const SKIN: Tone = Tone::new(Sine, 185.0, 0.13, 0.1).scoop(7.0, 0.025);
const WIRES: Tone = Tone::new(Hiss, 0.0, 0.34, 0.17).filter(Band, 3000.0);
const HAT: Tone = Tone::new(Hiss, 0.0, 0.2, 0.07).filter(Band, 8500.0).resonance(1.3);
const CLAP: Tone = Tone::new(Hiss, 0.0, 0.5, 0.03).filter(Band, 1400.0).resonance(1.3);
const JINGLE: Tone = Tone::new(Hiss, 0.0, 0.28, 0.2).attack(0.008).flutter(45.0, 0.6);
const JINGLES: &[Tone] =
    &[JINGLE.filter(Band, 6200.0).resonance(8.0), JINGLE.filter(Band, 8700.0).resonance(8.0)];

const DRUMS: &[Instrument] = &[
    drum("kick", 0.0, &[Tone::new(Sine, 52.0, 0.3, 0.22).scoop(24.0, 0.05).drive(1.5)]),
    drum("snare", 0.12, &[SKIN, WIRES]),
    drum("hat", 0.0, &[HAT]),
    drum("brush", 0.1, &[WIRES.attack(0.015).louder(0.4)]),
    drum("clap", 0.25, &[CLAP, CLAP.after(0.011), WIRES.brighter(0.55).after(0.022)]),
    drum("block", 0.2, &[Tone::new(Struck { ratio: 1.47, depth: 1.0 }, 880.0, 0.17, 0.06)]),
    drum("tom", 0.1, &[Tone::new(Sine, 105.0, 0.22, 0.3).scoop(9.0, 0.09).drive(1.3)]),
    drum("tek", 0.15, &[SKIN.up(19.0).louder(1.1), CLAP.brighter(2.2).louder(0.7)]),
    drum("jingle", 0.1, JINGLES),
    drum("cymbal", 0.2, &[Tone::new(Hiss, 0.0, 0.1, 1.5).sweep(Band, 5000.0, 7500.0, 1.0)]),
];
