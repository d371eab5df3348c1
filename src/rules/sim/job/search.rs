//! The fewest bites that do a job: a depth-first search, allowed one more bite each time.

use rustc_hash::FxHashMap;

use super::Unsolved;
use super::board::{Board, Fall, Set, bit};
use crate::rules::sim::state::Bite;
use crate::rules::units::Heading;

/// It gives up after following this many chains, or doing as much work.
const MOST_EFFORT: usize = 3_000_000;
/// Looking at this many tiles is about as much work as one chain.
const TILES_A_CHAIN: usize = 8;
/// A job that cannot be done is tried with this many more bites, to tell its maker what it needs.
const GRACE: u32 = 3;

struct Exhausted;

struct Search<'a> {
    board: &'a Board,
    /// The most bites that have proved too few, for each set of buildings that has been left standing.
    too_few: FxHashMap<Set, u32>,
    effort: usize,
}

pub(super) fn shortest(board: &Board, allowed: u32) -> Result<Vec<Bite>, Unsolved> {
    let mut search = Search { board, too_few: FxHashMap::default(), effort: 0 };
    for bites in 0..=allowed + GRACE {
        match search.finish(board.all(), bites) {
            Ok(None) => {}
            Ok(Some(answer)) if bites <= allowed => return Ok(answer),
            Ok(Some(_)) => return Err(Unsolved::Impossible { needs: Some(bites) }),
            Err(Exhausted) if bites <= allowed => return Err(Unsolved::TooDeep { bites }),
            Err(Exhausted) => break,
        }
    }
    Err(Unsolved::Impossible { needs: None })
}

impl Search<'_> {
    /// A way to do the rest in so many bites, if there is one.
    fn finish(&mut self, standing: Set, bites: u32) -> Result<Option<Vec<Bite>>, Exhausted> {
        let board = self.board;
        if standing == board.wards {
            return Ok(Some(Vec::new()));
        }
        if self.too_few.get(&standing).copied().unwrap_or(0) >= bites {
            return Ok(None);
        }
        let kin = self.kin(standing)?;
        let may_do = |standing: Set, bites| fewest_bites(&kin, standing & !board.wards) <= bites;
        if may_do(standing, bites) {
            let choices = board.bites(standing);
            self.spend(choices.len() + board.area() / TILES_A_CHAIN)?;
            for (bite, fall) in choices {
                let left = board.after(standing, fall);
                if left & board.wards == board.wards
                    && may_do(left, bites - 1)
                    && let Some(mut rest) = self.finish(left, bites - 1)?
                {
                    rest.insert(0, bite);
                    return Ok(Some(rest));
                }
            }
        }
        self.too_few.insert(standing, bites);
        Ok(None)
    }

    /// For each building, all that could ever fall to the same bite as it, from here on.
    fn kin(&mut self, standing: Set) -> Result<Vec<Set>, Exhausted> {
        let buildings = self.board.buildings();
        let mut kin = vec![0; buildings.len()];
        for &building in buildings.iter().filter(|&&it| bit(it) & standing != 0) {
            for heading in Heading::ALL {
                let ruin = self.board.widest_ruin(standing, Fall::new(building, heading));
                members(ruin).for_each(|member| kin[member] |= ruin);
                self.spend(1 + ruin.count_ones() as usize / 4)?;
            }
        }
        Ok(kin)
    }

    fn spend(&mut self, effort: usize) -> Result<(), Exhausted> {
        self.effort += effort;
        if self.effort > MOST_EFFORT { Err(Exhausted) } else { Ok(()) }
    }
}

/// Never more than it takes: buildings that are no kin need a bite each.
fn fewest_bites(kin: &[Set], mut left: Set) -> u32 {
    let mut bites = 0;
    while let Some(loner) = members(left).min_by_key(|&it| (kin[it] & left).count_ones()) {
        left &= !kin[loner];
        bites += 1;
    }
    bites
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}
