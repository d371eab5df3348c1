//! One try at a district: bites, notes, hints, and taking any of them back.

use super::district::{Deduction, District, TOO_TALL};
use super::puzzle::Skyline;
use crate::rules::content::{Puzzles, stage};
use crate::rules::puzzles::Clock;

pub(crate) struct Round {
    puzzle: Skyline,
    pub district: District,
    /// For each tower, a bit for each height that the player has pencilled in.
    notes: Vec<u16>,
    /// Each tower that has been changed, with its height and its notes before that.
    history: Vec<(usize, u8, u16)>,
    pub clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// This tower was wrong, and has grown back.
    Mistake(usize),
    /// This one has been bitten.
    Step(Deduction),
}

impl Round {
    pub(crate) fn new(puzzles: &Puzzles, world: usize, seed: u64) -> Self {
        let stage = stage(&puzzles.skyline, world);
        let puzzle = Skyline::new(stage, seed);
        Self {
            district: puzzle.clues.clone(),
            notes: vec![0; puzzle.clues.heights.len()],
            history: Vec::new(),
            clock: Clock::new(stage.time, puzzles.hint),
            puzzle,
        }
    }

    pub(crate) fn result(&self) -> Option<bool> {
        self.clock.result(self.district == self.puzzle.solution)
    }

    pub(crate) fn tick(&mut self) {
        if self.result().is_none() {
            self.clock.tick();
        }
    }

    pub(crate) fn is_listed(&self, tower: usize) -> bool {
        self.puzzle.clues.heights[tower] != TOO_TALL
    }

    pub(crate) fn is_noted(&self, tower: usize, height: u8) -> bool {
        self.notes[tower] >> height & 1 == 1
    }

    /// Takes a storey off. After the last it grows back whole. Each of these says whether it was allowed.
    pub(crate) fn bite(&mut self, tower: usize) -> bool {
        let height = self.district.heights[tower].checked_sub(1);
        self.bite_to(tower, height.unwrap_or(self.district.side() as u8))
    }

    pub(crate) fn bite_to(&mut self, tower: usize, height: u8) -> bool {
        usize::from(height) <= self.district.side() && self.change(tower, height, self.notes[tower])
    }

    /// Pencils a height in, or rubs it out.
    pub(crate) fn note(&mut self, tower: usize, height: u8) -> bool {
        let is_a_height = (1..=self.district.side()).contains(&height.into());
        is_a_height && self.change(tower, TOO_TALL, self.notes[tower] ^ 1 << height)
    }

    /// Gives the tower that is as it was.
    pub(crate) fn take_back(&mut self) -> Option<usize> {
        let (tower, height, notes) = self.history.pop()?;
        self.district.heights[tower] = height;
        self.notes[tower] = notes;
        Some(tower)
    }

    pub(crate) fn hint(&mut self) -> Option<Hint> {
        let mut pairs = self.district.heights.iter().zip(&self.puzzle.solution.heights);
        let mistake = pairs.position(|(height, right)| ![TOO_TALL, *right].contains(height));
        let hint = mistake.map(Hint::Mistake).or_else(|| self.district.deduce().map(Hint::Step))?;
        if !self.clock.pay_for_a_hint() {
            return None;
        }
        match hint {
            Hint::Mistake(tower) => self.bite_to(tower, TOO_TALL),
            Hint::Step(step) => self.bite_to(step.tower, step.height),
        };
        Some(hint)
    }

    fn change(&mut self, tower: usize, height: u8, notes: u16) -> bool {
        let before = (tower, self.district.heights[tower], self.notes[tower]);
        if self.is_listed(tower) || before == (tower, height, notes) {
            return false;
        }
        self.history.push(before);
        self.district.heights[tower] = height;
        self.notes[tower] = notes;
        true
    }
}
