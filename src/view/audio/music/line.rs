//! What one part plays in one section: bars of cells, each cell an equal slice of its bar.

use super::instruments::Instrument;
use crate::view::audio::theory::{Chord, OCTAVE, Pitch, parse_pitch};

const SOFT_ACCENT: f32 = 0.45;
const MOST_CELLS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell {
    /// `.`
    Rest,
    /// `-`: the cell before goes on.
    Tie,
    /// `x` or, softly, `o`.
    Drum { accent: f32 },
    /// `F#5`
    Note(Pitch),
    /// `1`, `3`, `5` or `7` of the chord; `'` after it is an octave up and `,` an octave down.
    Member { member: usize, octaves: i32 },
    /// `*`
    Chord,
}

impl Cell {
    fn parse(text: &str) -> Option<Self> {
        match text {
            "." => Some(Self::Rest),
            "-" => Some(Self::Tie),
            "x" => Some(Self::Drum { accent: 1.0 }),
            "o" => Some(Self::Drum { accent: SOFT_ACCENT }),
            "*" => Some(Self::Chord),
            _ => parse_pitch(text).map(Self::Note).or_else(|| Self::parse_member(text)),
        }
    }

    fn parse_member(text: &str) -> Option<Self> {
        let (digit, mark) = text.split_at_checked(1)?;
        let octaves = [",", "", "'"].iter().position(|&known| known == mark)? as i32 - 1;
        Some(Self::Member { member: "1357".find(digit)?, octaves })
    }

    fn suits(self, instrument: &Instrument) -> bool {
        matches!(self, Self::Rest | Self::Tie)
            || matches!(self, Self::Drum { .. }) == instrument.floor.is_none()
    }

    /// What it strikes over `chord`. A drum's stroke has no pitch.
    pub(crate) fn pitches(self, chord: Chord, floor: Pitch) -> Vec<Option<Pitch>> {
        match self {
            Self::Rest | Self::Tie => vec![],
            Self::Drum { .. } => vec![None],
            Self::Note(pitch) => vec![Some(pitch)],
            Self::Member { member, octaves } => {
                vec![Some(chord.member(member, floor) + OCTAVE * octaves)]
            }
            Self::Chord => chord.voicing(floor).map(Some).collect(),
        }
    }

    pub(crate) fn accent(self) -> f32 {
        if let Self::Drum { accent } = self { accent } else { 1.0 }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Line {
    cells: Vec<Cell>,
    /// The same for every bar, so that a missing cell is an error and not a change of rhythm.
    pub cells_per_bar: usize,
}

impl Line {
    /// Adds bars, which are separated by `|`.
    pub(crate) fn extend(&mut self, words: &[&str]) -> Result<(), String> {
        for bar in words.split(|&word| word == "|") {
            if self.cells.is_empty() {
                self.cells_per_bar = bar.len().clamp(1, MOST_CELLS);
            }
            if bar.len() != self.cells_per_bar {
                let bar = bar.join(" ");
                let expected = self.cells_per_bar;
                return Err(format!("the bar `{bar}` should have {expected} cells"));
            }
            for word in bar {
                self.cells
                    .push(Cell::parse(word).ok_or_else(|| format!("`{word}` is not a cell"))?);
            }
        }
        Ok(())
    }

    /// Whether it can fill `bars` bars of `beats` beats, by repeating whole, on this instrument.
    pub(crate) fn check(
        &self,
        bars: usize,
        beats: usize,
        instrument: &Instrument,
    ) -> Result<(), String> {
        let fault = if !self.cells_per_bar.is_multiple_of(beats) {
            format!("has bars that do not divide into {beats} beats")
        } else if !(bars * self.cells_per_bar).is_multiple_of(self.cells.len()) {
            format!("does not repeat evenly in {bars} bars")
        } else if !self.cells.iter().all(|cell| cell.suits(instrument)) {
            "has a cell that it cannot play: `x` and `o` are for drums alone".to_owned()
        } else {
            return Ok(());
        };
        Err(format!("`{}` {fault}", instrument.name))
    }

    /// Each cell of `bars` bars that is no tie, with the index of its start and of the end of its ties.
    pub(crate) fn spans(&self, bars: usize) -> impl Iterator<Item = (Cell, usize, usize)> {
        let total = bars * self.cells_per_bar;
        let cell = |index: usize| self.cells[index % self.cells.len()];
        (0..total).filter(move |&start| cell(start) != Cell::Tie).map(move |start| {
            let end = (start + 1..total).find(|&index| cell(index) != Cell::Tie);
            (cell(start), start, end.unwrap_or(total))
        })
    }
}
