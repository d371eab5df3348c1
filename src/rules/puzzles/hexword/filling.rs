//! The search for a word round each block, such that neighbours agree on the signs that they share.

use std::collections::BTreeMap;

use super::hex::Hex;

/// Placings that a search may look at, which bounds its time whatever the list.
const PATIENCE: usize = 20_000_000;

pub(super) type Signs = BTreeMap<Hex, char>;

/// One of the twelve ways for a word to lie round a block.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    /// Tells it from other words.
    pub word: usize,
    /// In the order of [`Hex::around`].
    pub letters: [char; 6],
}

/// A block, and the placings that it could still have.
pub(super) type Vacancy<'a> = (Hex, Vec<&'a Placing>);

impl Placing {
    pub(super) fn all(word: usize, letters: [char; 6]) -> impl Iterator<Item = Self> {
        let ways = (0..6).flat_map(|start| [(start, 1), (start, 5)]);
        ways.map(move |(start, stride)| Self {
            word,
            letters: std::array::from_fn(|sign| letters[(start + stride * sign) % 6]),
        })
    }

    pub(super) fn on(&self, block: Hex) -> impl Iterator<Item = (Hex, char)> + use<> {
        block.around().into_iter().zip(self.letters)
    }
}

/// Keeps the placings that agree with some signs.
pub(super) fn narrowed<'a>(
    block: Hex,
    placings: impl Iterator<Item = &'a Placing>,
    signs: &Signs,
) -> Vacancy<'a> {
    let wanted = block.around().map(|sign| signs.get(&sign).copied());
    let agrees = |placing: &&Placing| {
        wanted.iter().zip(placing.letters).all(|(wanted, own)| wanted.is_none_or(|it| it == own))
    };
    (block, placings.filter(agrees).collect())
}

/// Each block's placing. No word is used twice, and earlier placings are tried first.
pub(super) fn fill(vacancies: Vec<Vacancy<'_>>) -> Option<BTreeMap<Hex, Placing>> {
    let mut patience = PATIENCE;
    search(vacancies, &mut patience)
}

fn search(mut vacancies: Vec<Vacancy<'_>>, patience: &mut usize) -> Option<BTreeMap<Hex, Placing>> {
    let Some(tightest) = (0..vacancies.len()).min_by_key(|&index| vacancies[index].1.len()) else {
        return Some(BTreeMap::new());
    };
    let (block, placings) = vacancies.remove(tightest);
    let work: usize = vacancies.iter().map(|(_, placings)| placings.len()).sum();
    for &placing in placings {
        *patience = patience.checked_sub(work + 100)?;
        let signs = placing.on(block).collect();
        let rest = vacancies.iter().map(|(other, placings)| {
            narrowed(*other, placings.iter().copied().filter(|it| it.word != placing.word), &signs)
        });
        if let Some(mut filling) = search(rest.collect(), patience) {
            filling.insert(block, placing);
            return Some(filling);
        }
    }
    None
}
