//! Where the next letter goes: a sign or a block, the word that is meant, and which way it runs.

use std::collections::BTreeSet;

use crate::rules::content::Direction;
use crate::rules::puzzles::hexword::{Hex, Round};

pub(super) struct Cursor {
    /// Every sign and block, in the order of reading.
    pub places: Vec<Hex>,
    pub at: Hex,
    /// The word's, by its place in the round.
    pub block: usize,
    is_clockwise: bool,
    /// Where it was last put, which is where the player takes the word to start.
    start: Hex,
}

impl Cursor {
    /// At the start of the first word, if a lit sign shows where that is, and pointing its way.
    pub(super) fn new(round: &Round) -> Self {
        let rings =
            round.blocks.iter().flat_map(|block| block.at.around().into_iter().chain([block.at]));
        let places = rings.collect::<BTreeSet<Hex>>().into_iter().collect();
        let (at, is_clockwise) = round.opening;
        Self { places, at, block: 0, is_clockwise, start: at }
    }

    pub(super) fn is_on_a_block(&self, round: &Round) -> bool {
        self.at == round.blocks[self.block].at
    }

    /// On a block, that is the word's first.
    pub(super) fn sign(&self, round: &Round) -> Hex {
        self.reading(round)[0]
    }

    /// The word's signs, from the cursor on.
    pub(super) fn reading(&self, round: &Round) -> [Hex; 6] {
        self.signs_from(self.at, round)
    }

    /// The same from its start.
    pub(super) fn word(&self, round: &Round) -> [Hex; 6] {
        self.signs_from(self.start, round)
    }

    pub(super) fn turn(&mut self) {
        self.is_clockwise ^= true;
        self.start = self.at;
    }

    fn signs_from(&self, first: Hex, round: &Round) -> [Hex; 6] {
        let around = round.blocks[self.block].at.around();
        let start = around.iter().position(|&sign| sign == first).unwrap_or(0);
        let stride = if self.is_clockwise { 1 } else { 5 };
        std::array::from_fn(|step| around[(start + stride * step) % 6])
    }

    pub(super) fn advance(&mut self, round: &Round, steps: usize) {
        self.at = self.reading(round)[steps];
    }

    /// A second click on a block turns its word, and one on a sign goes to the other word that has it.
    pub(super) fn click(&mut self, round: &Round, place: usize) {
        let to = self.places[place];
        if to == round.blocks[self.block].at {
            self.turn();
        } else {
            self.go_to(round, to, usize::from(to == self.at));
        }
    }

    /// Left and right keep to a row, and up and down go to the nearest in the next.
    pub(super) fn step(&mut self, round: &Round, way: Direction) {
        let here = self.at;
        let is_that_way = |to: &&Hex| match way {
            Direction::Up => to.r == here.r - 1,
            Direction::Down => to.r == here.r + 1,
            Direction::Left => to.r == here.r && to.q < here.q,
            Direction::Right => to.r == here.r && to.q > here.q,
        };
        // Of two that are as near, it takes each side in turn, and so goes straight.
        let gap = |to: &&Hex| {
            ((to.across() - here.across()).abs(), to.across() * (1 - 2 * here.r.rem_euclid(2)))
        };
        if let Some(&to) = self.places.iter().filter(is_that_way).min_by_key(gap) {
            self.go_to(round, to, 0);
        }
    }

    /// Says whether there was one.
    pub(super) fn leave_for_an_unsolved(&mut self, round: &Round) -> bool {
        let lit = |block: &usize| {
            round.blocks[*block].at.around().into_iter().filter(|&it| round.is_lit(it)).count()
        };
        let unsolved =
            (0..round.blocks.len()).rev().filter(|&block| !round.blocks[block].is_solved);
        let Some(block) = unsolved.max_by_key(lit) else { return false };
        self.block = block;
        self.at = round.blocks[block].at.around()[0];
        self.start = self.at;
        true
    }

    /// It keeps to its word if it can, after passing over so many.
    fn go_to(&mut self, round: &Round, to: Hex, passed: usize) {
        let count = round.blocks.len();
        let mut blocks = (passed..passed + count).map(|step| (self.block + step) % count);
        let has_it = |block: &usize| {
            let block = &round.blocks[*block];
            !block.is_solved && (block.at == to || block.at.around().contains(&to))
        };
        self.block = blocks.find(has_it).unwrap_or(self.block);
        self.at = to;
        self.start = to;
    }
}
