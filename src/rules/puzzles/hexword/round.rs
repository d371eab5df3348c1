//! One try at a crossword.
//!
//! A word is solved once it lies round its block in a way that leaves room for all the others. Its
//! signs are then *lit*, and stay as they are, so no round can be made impossible.

use super::filling::{Placing, Signs, fill, narrowed};
use super::hex::Hex;
use super::puzzle::Hexword;
use crate::rules::content::{Puzzles, Word, stage};
use crate::rules::dice::Dice;
use crate::rules::puzzles::Clock;

pub(crate) struct Round {
    /// In the order of reading.
    pub blocks: Vec<Block>,
    /// Where the first word starts, and whether it runs clockwise, which teaches the rest.
    pub opening: (Hex, bool),
    lit: Signs,
    /// What has been typed on the others.
    written: Signs,
    pub clock: Clock,
}

pub(crate) struct Block {
    pub at: Hex,
    pub clue: String,
    pub is_solved: bool,
    /// Of each word that has its clue.
    answers: Vec<Placing>,
}

impl Block {
    pub(crate) fn is_answered_by(&self, letters: &[char]) -> bool {
        self.answers.iter().any(|it| it.letters == letters)
    }
}

impl Round {
    pub(crate) fn new(puzzles: &Puzzles, words: &[Word], world: usize, seed: u64) -> Self {
        let stage = stage(&puzzles.hexword, world);
        let puzzle = Hexword::new(words, stage.words, seed);
        let block = |(at, own): &(Hex, Word)| {
            let answers = words.iter().enumerate().filter(|(_, word)| word.clue == own.clue);
            let answers =
                answers.flat_map(|(index, word)| Placing::all(index, word.letters)).collect();
            Block { at: *at, clue: own.clue.clone(), is_solved: false, answers }
        };
        let mut blocks: Vec<Block> = puzzle.blocks.iter().map(block).collect();
        blocks.sort_by_key(|block| block.at);
        let opening = puzzle.start_of(blocks[0].at);
        let lit = given(&puzzle, &blocks, opening.0, stage.lit as usize, seed);
        Self {
            blocks,
            opening,
            lit,
            written: Signs::new(),
            clock: Clock::new(stage.time, puzzles.hint),
        }
    }

    pub(crate) fn result(&self) -> Option<bool> {
        self.clock.result(self.blocks.iter().all(|block| block.is_solved))
    }

    pub(crate) fn tick(&mut self) {
        if self.result().is_none() {
            self.clock.tick();
        }
    }

    pub(crate) fn letter(&self, sign: Hex) -> Option<char> {
        self.lit.get(&sign).or(self.written.get(&sign)).copied()
    }

    pub(crate) fn is_lit(&self, sign: Hex) -> bool {
        self.lit.contains_key(&sign)
    }

    /// Says whether the sign now has that letter.
    pub(crate) fn write(&mut self, sign: Hex, letter: char) -> bool {
        self.written.insert(sign, Word::folded(letter));
        self.light_solved_words();
        self.letter(sign) == Some(Word::folded(letter))
    }

    pub(crate) fn erase(&mut self, sign: Hex) {
        self.written.remove(&sign);
    }

    /// Lights the first of some signs that is not lit, and gives that.
    pub(crate) fn hint(&mut self, signs: impl IntoIterator<Item = Hex>) -> Option<Hex> {
        let sign = signs.into_iter().find(|&sign| !self.is_lit(sign))?;
        let letter = *self.filling(&self.lit)?.get(&sign)?;
        if !self.clock.pay_for_a_hint() {
            return None;
        }
        self.lit.insert(sign, letter);
        self.light_solved_words();
        Some(sign)
    }

    /// What someone who knew the answers to the clues would write.
    pub(crate) fn worked_out(&self) -> Signs {
        self.filling(&self.lit).unwrap_or_default()
    }

    fn filling(&self, signs: &Signs) -> Option<Signs> {
        let vacancies =
            self.blocks.iter().map(|block| narrowed(block.at, block.answers.iter(), signs));
        let filling = fill(vacancies.collect())?;
        Some(filling.iter().flat_map(|(&block, placing)| placing.on(block)).collect())
    }

    fn light_solved_words(&mut self) {
        for index in 0..self.blocks.len() {
            let around = self.blocks[index].at.around().into_iter();
            let own: Option<Signs> = around.map(|sign| Some((sign, self.letter(sign)?))).collect();
            let Some(mut signs) = own else { continue };
            signs.extend(&self.lit);
            if self.filling(&signs).is_some() {
                self.blocks[index].is_solved = true;
                self.lit = signs;
            }
        }
    }
}

/// The first word's first letter, to start from, and then signs of the words that have the fewest.
fn given(puzzle: &Hexword, blocks: &[Block], first: Hex, count: usize, seed: u64) -> Signs {
    let mut signs: Vec<Hex> = puzzle.signs.keys().copied().collect();
    Dice::new(seed, "lit").shuffle(&mut signs);
    signs.sort_by_key(|&sign| sign != first);

    let mut lit = Signs::new();
    for _ in 0..count {
        let crowding = |sign: &Hex| {
            let rings =
                blocks.iter().map(|block| block.at.around()).filter(|ring| ring.contains(sign));
            rings.map(|ring| ring.iter().filter(|it| lit.contains_key(it)).count()).max()
        };
        let dark = signs.iter().filter(|sign| !lit.contains_key(sign) && crowding(sign) < Some(4));
        let Some(&sign) = dark.min_by_key(|sign| crowding(sign)) else { break };
        lit.insert(sign, puzzle.signs[&sign]);
    }
    lit
}
