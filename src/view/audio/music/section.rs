//! A run of chords with a line for each part, and how it becomes timed notes.

use std::collections::BTreeMap;

use super::instruments::Instrument;
use super::line::Line;
use crate::view::audio::theory::{Chord, Pitch};

const MOST_BARS: usize = 128;

#[derive(Clone, Copy)]
pub(crate) struct Meter {
    pub beat_seconds: f32,
    pub beats_per_bar: usize,
    /// Where the middle of each beat falls: 0.5 is straight and 0.67 is a full shuffle.
    pub swing: f32,
}

impl Meter {
    pub(crate) fn seconds(self, bars: f32) -> f32 {
        let beats = bars * self.beats_per_bar as f32;
        let lateness = (self.swing - 0.5) * (1.0 - (2.0 * beats.fract() - 1.0).abs());
        (beats + lateness) * self.beat_seconds
    }
}

/// An instrument and its place in the mix.
pub(crate) struct Part {
    pub instrument: &'static Instrument,
    pub level: f32,
    pub pan: f32,
    /// It is heard once the monster has grown this many times.
    pub layer: u8,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Note {
    /// An index into the song's parts.
    pub part: usize,
    pub pitch: Option<Pitch>,
    pub accent: f32,
    /// In seconds, as is `length`.
    pub start: f32,
    pub length: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Section {
    /// The chords of each bar, which share it equally.
    bars: Vec<Vec<Chord>>,
    /// By the index of the part.
    pub lines: BTreeMap<usize, Line>,
}

impl Section {
    pub(crate) fn set_chords(&mut self, words: &[&str]) -> Result<(), String> {
        let chord =
            |word: &&str| Chord::parse(word).ok_or_else(|| format!("`{word}` is not a chord"));
        let bar = |words: &[&str]| match words {
            [] => Err("a bar has no chord".to_owned()),
            _ => words.iter().map(chord).collect(),
        };
        self.bars = words.split(|&word| word == "|").map(bar).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Adds its notes, beginning at `start` seconds, and returns the time at which it ends.
    pub(crate) fn perform(
        &self,
        start: f32,
        meter: Meter,
        parts: &[Part],
        notes: &mut Vec<Note>,
    ) -> Result<f32, String> {
        let bars = self.bars.len();
        if bars == 0 {
            return Err("it has no `chords`".to_owned());
        } else if bars > MOST_BARS {
            return Err(format!("it passes the limit of {MOST_BARS} bars"));
        }
        for (&part, line) in &self.lines {
            let instrument = parts[part].instrument;
            line.check(bars, meter.beats_per_bar, instrument)?;
            let time = |cell: usize| start + meter.seconds(cell as f32 / line.cells_per_bar as f32);
            for (cell, from, to) in line.spans(bars) {
                let chord = self.chord_at(from, line.cells_per_bar);
                let start = time(from);
                let length = time(to) - time(from);
                let accent = cell.accent();
                for pitch in cell.pitches(chord, instrument.floor.unwrap_or_default()) {
                    notes.push(Note { part, pitch, accent, start, length });
                }
            }
        }
        Ok(start + meter.seconds(bars as f32))
    }

    fn chord_at(&self, cell: usize, cells_per_bar: usize) -> Chord {
        let chords = &self.bars[cell / cells_per_bar];
        chords[cell % cells_per_bar * chords.len() / cells_per_bar]
    }
}
