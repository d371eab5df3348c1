//! The moment that a design is asked to pose for.

use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;
use crate::cast::workshop::machine::Machine;
use crate::cast::workshop::photo::Mood;

pub type Design = fn(Beat) -> Machine;

#[derive(Clone, Copy)]
pub struct Beat {
    /// How far round the loop, from 0 up to 1.
    pub phase: f32,
    pub mood: Mood,
    /// Which of 8 ways it faces: 1 is straight at the eye, and 5 straight away.
    pub facing: u32,
    /// How many of its two parts a boss has lost.
    pub lost: u32,
}

impl Beat {
    pub fn of(cell: Cell, mood: Mood) -> Self {
        Self { phase: cell.phase(), mood, facing: 8 * cell.row / cell.layout.rows, lost: 0 }
    }

    /// Chooses by mood.
    pub fn key<T>(self, [calm, warning, wrecked]: [T; 3]) -> T {
        match self.mood {
            Mood::Calm => calm,
            Mood::Warning => warning,
            Mood::Wrecked => wrecked,
        }
    }

    /// The first or the second thing that a boss loses, for as long as it has it.
    pub fn until_lost(self, order: u32, part: Machine) -> Machine {
        if self.lost < order { part } else { Machine::new() }
    }

    /// From -1 to 1 and back once a loop, `lag` turns late.
    pub fn sway(self, lag: f32) -> f32 {
        wave(self.phase - lag)
    }

    /// An engine's shudder: a height of one screen pixel on the first frame, and none on the rest.
    pub fn judder(self) -> f32 {
        if self.phase == 0.0 { 1.155 } else { 0.0 }
    }
}
