//! Making a crossword from a list of words.

use super::filling::{Placing, Signs, fill};
use super::hex::Hex;
use crate::rules::content::Word;
use crate::rules::dice::Dice;

#[derive(Clone, Debug, PartialEq)]
pub struct Hexword {
    pub blocks: Vec<(Hex, Word)>,
    /// One filling. There may be others.
    pub signs: Signs,
}

impl Hexword {
    /// A search that runs long gives way to that of the first seed, which loading has seen succeed.
    pub fn new(words: &[Word], count: u32, seed: u64) -> Self {
        let found = Self::find(words, count, seed).or_else(|| Self::find(words, count, 0));
        found.expect("loading refuses a list that fills no grid")
    }

    pub(crate) fn can_be_made(words: &[Word], count: u32) -> bool {
        Self::find(words, count, 0).is_some()
    }

    /// The sign on which a block's word starts, and whether it runs clockwise.
    pub(super) fn start_of(&self, block: Hex) -> (Hex, bool) {
        let around = block.around();
        let reads = |&(start, stride): &(usize, usize)| {
            let letters =
                std::array::from_fn(|step| self.signs[&around[(start + stride * step) % 6]]);
            self.blocks.iter().any(|(at, word)| *at == block && word.letters == letters)
        };
        let (start, stride) =
            (0..6).flat_map(|start| [(start, 1), (start, 5)]).find(reads).unwrap_or_default();
        (around[start], stride == 1)
    }

    fn find(words: &[Word], count: u32, seed: u64) -> Option<Self> {
        let each =
            words.iter().enumerate().flat_map(|(index, word)| Placing::all(index, word.letters));
        let mut placings: Vec<Placing> = each.collect();
        Dice::new(seed, "hexword").shuffle(&mut placings);
        let blocks = &Hex::BLOCKS[..count as usize];
        let filling =
            fill(blocks.iter().map(|&block| (block, placings.iter().collect())).collect())?;
        Some(Self {
            blocks: blocks
                .iter()
                .map(|block| (*block, words[filling[block].word].clone()))
                .collect(),
            signs: filling.iter().flat_map(|(&block, placing)| placing.on(block)).collect(),
        })
    }
}
