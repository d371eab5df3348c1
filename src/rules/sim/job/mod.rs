//! Demolition jobs: the terms that they are played on, and their solver. Their rules are in
//! `systems/job.rs`.
//!
//! The `board` measures, by those rules, what each building strikes as it falls each way. The
//! `search` then follows chains through that table, which is thousands of times quicker than playing.

mod board;
mod search;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use board::Board;
pub(crate) use board::check_extent;
pub(super) use terms::on_its_terms;

use super::setup::Setup;
use super::state::{Bite, Building};
use crate::rules::units::Heading;

/// Why a job has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// `needs` is its par, if a few more bites would do.
    #[error("no order of bites brings it all down")]
    Impossible { needs: Option<u32> },
    #[error("it is too large to search: it has {count} {of}, and the limit is {most}")]
    TooLarge { count: usize, of: &'static str, most: usize },
    #[error("it is too large to search: it has too many ways to spend {bites} bites")]
    TooDeep { bites: u32 },
}

/// It does no work until it is asked, and none twice.
pub struct Solver {
    setup: Arc<Setup>,
    board: OnceLock<Result<Board, Unsolved>>,
    answer: OnceLock<Result<Vec<Bite>, Unsolved>>,
}

impl Solver {
    /// The setup is [`on_its_terms`].
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        Self { setup, board: OnceLock::new(), answer: OnceLock::new() }
    }

    /// The fewest bites that do the job, if it allows that many.
    pub fn answer(&self) -> Result<&[Bite], Unsolved> {
        let answer = self.answer.get_or_init(|| search::shortest(self.board()?, self.allowed()));
        answer.as_deref().map_err(|&why| why)
    }

    pub fn allowed(&self) -> u32 {
        self.setup.goal().bites().unwrap_or(0)
    }

    /// Where no answer is known, all the bites that are allowed.
    pub fn par(&self) -> u32 {
        self.answer().map_or(self.allowed(), |answer| answer.len() as u32)
    }

    /// What a building itself strikes as it falls, standing or not. Nothing in a job that is too large.
    pub(crate) fn victims(&self, building: Building, heading: Heading) -> Vec<Building> {
        self.board().map_or(Vec::new(), |board| board.victims(building, heading).collect())
    }

    fn board(&self) -> Result<&Board, Unsolved> {
        self.board.get_or_init(|| Board::of(&self.setup)).as_ref().map_err(|&why| why)
    }
}
