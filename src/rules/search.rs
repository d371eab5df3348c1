//! Routes over tiles, with ties broken the same way for ever.
//!
//! Which of two equal routes a tank takes decides a game. Neither the `pathfinding` crate nor
//! `BinaryHeap` promises an order for ties, so the search and its queue are spelled out here.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::units::Tile;

/// Visits tiles in order of their cost from a start plus a `guess` of the cost that remains.
pub(crate) struct Search<Onward, Guess> {
    onward: Onward,
    guess: Guess,
    frontier: Frontier,
    /// The cheapest known cost of each tile, and the tile before it. It is never iterated over.
    best: FxHashMap<Tile, (u32, Option<Tile>)>,
}

impl<Onward, Steps, Guess> Search<Onward, Guess>
where
    Onward: Fn(Tile) -> Steps,
    Steps: Iterator<Item = (Tile, u32)>,
    Guess: Fn(Tile) -> u32,
{
    /// `onward` gives the tiles that can follow one, each with the cost of that step.
    pub(crate) fn new(start: Tile, onward: Onward, guess: Guess) -> Self {
        let frontier = Frontier(vec![Lead { tile: start, cost: 0, estimate: 0 }]);
        Self { onward, guess, frontier, best: FxHashMap::from_iter([(start, (0, None))]) }
    }

    /// The route to the first tile that `is_goal`.
    pub(crate) fn route(mut self, is_goal: impl Fn(Tile) -> bool) -> Option<Vec<Tile>> {
        let (goal, _) = self.find(|&(tile, _)| is_goal(tile))?;
        Some(self.route_to(goal))
    }

    /// The route to a tile that has been visited: last tile first, and without the start.
    pub(crate) fn route_to(&self, mut tile: Tile) -> Vec<Tile> {
        let mut route = Vec::new();
        while let Some(&(_, Some(before))) = self.best.get(&tile) {
            route.push(tile);
            tile = before;
        }
        route
    }
}

impl<Onward, Steps, Guess> Iterator for Search<Onward, Guess>
where
    Onward: Fn(Tile) -> Steps,
    Steps: Iterator<Item = (Tile, u32)>,
    Guess: Fn(Tile) -> u32,
{
    /// A tile, and the cost of getting there.
    type Item = (Tile, u32);

    fn next(&mut self) -> Option<Self::Item> {
        let mut leads = std::iter::from_fn(|| self.frontier.pop());
        let here = leads.find(|lead| lead.cost == self.best[&lead.tile].0)?;
        for (tile, step) in (self.onward)(here.tile) {
            let cost = here.cost + step;
            let best = self.best.entry(tile).or_insert((u32::MAX, None));
            if cost < best.0 {
                *best = (cost, Some(here.tile));
                self.frontier.push(Lead { tile, cost, estimate: cost + (self.guess)(tile) });
            }
        }
        Some((here.tile, here.cost))
    }
}

/// Of the `most` tiles nearest to `start`, the route to the first whose `flaw` is least: last tile
/// first, and without the start. A tile with no `flaw` cannot be chosen.
pub(crate) fn route_to_best(
    start: Tile,
    most: usize,
    passes: impl Fn(Tile) -> bool,
    flaw: impl Fn(Tile) -> Option<i32>,
) -> Option<Vec<Tile>> {
    // Each with the index of the one before it.
    let mut found = vec![(start, 0)];
    for index in 0..most {
        let Some(&(tile, _)) = found.get(index) else { break };
        for next in tile.neighbors() {
            if found.len() < most && passes(next) && found.iter().all(|&(seen, _)| seen != next) {
                found.push((next, index));
            }
        }
    }
    let flaws =
        found.iter().enumerate().filter_map(|(index, &(tile, _))| Some((flaw(tile)?, index)));
    let back = std::iter::successors(Some(flaws.min()?.1), |&index| Some(found[index].1));
    Some(back.take_while(|&index| index > 0).map(|index| found[index].0).collect())
}

#[derive(Clone, Copy)]
struct Lead {
    tile: Tile,
    cost: u32,
    /// Of the whole route by way of this tile.
    estimate: u32,
}

/// A binary heap, with the most promising lead on top.
struct Frontier(Vec<Lead>);

impl Frontier {
    /// Of two with one estimate, the one that has come farther is the more promising.
    fn rank(&self, index: usize) -> (u32, Reverse<u32>) {
        (self.0[index].estimate, Reverse(self.0[index].cost))
    }

    fn push(&mut self, lead: Lead) {
        self.0.push(lead);
        self.raise(self.0.len() - 1);
    }

    /// The last lead takes the top's place, sinks to the bottom, and rises to where it belongs.
    /// Between equal children it goes right.
    fn pop(&mut self) -> Option<Lead> {
        let top = (!self.0.is_empty()).then(|| self.0.swap_remove(0))?;
        let mut index = 0;
        while 2 * index + 1 < self.0.len() {
            let (left, right) = (2 * index + 1, 2 * index + 2);
            let goes_right = right < self.0.len() && self.rank(right) <= self.rank(left);
            let child = if goes_right { right } else { left };
            self.0.swap(index, child);
            index = child;
        }
        self.raise(index);
        Some(top)
    }

    /// It does not pass an equal.
    fn raise(&mut self, mut index: usize) {
        while index > 0 && self.rank(index) < self.rank((index - 1) / 2) {
            self.0.swap(index, (index - 1) / 2);
            index = (index - 1) / 2;
        }
    }
}

#[test]
fn a_route_goes_round_a_wall_and_there_is_none_into_it() {
    let rows = ["...", "##.", "..."];
    let is_open = |tile: &Tile| {
        rows.get(tile.y as usize).and_then(|row| row.chars().nth(tile.x as usize)) == Some('.')
    };
    let route_to = |goal: Tile| {
        let onward =
            |tile: Tile| tile.neighbors().into_iter().filter(is_open).map(|next| (next, 1));
        Search::new(Tile::new(0, 0), onward, |tile| tile.steps_to(goal)).route(|tile| tile == goal)
    };
    let round = [(0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0)].map(|(x, y)| Tile::new(x, y));
    assert_eq!(route_to(Tile::new(0, 2)), Some(round.to_vec()));
    assert_eq!(route_to(Tile::new(0, 1)), None);
}
