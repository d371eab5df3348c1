//! The steps from every open tile to the nearest monster: one search that serves all enemies.
//!
//! The *near* search is bounded and always fresh, and covers the whole of an ordinary city. In a
//! bigger one a *far* search creeps on a little each tick, and its last finished pass leads
//! distant enemies to where the near one takes over.

use super::ground::Ground;
use crate::rules::units::{Extent, Grid, Tile};

const UNREACHED: u32 = u32::MAX;
const NEAR_TILES: usize = 1200;
const FAR_TILES_PER_TICK: usize = 600;

#[derive(Clone)]
pub struct DistanceField {
    near: Search,
    far: Search,
    growing: Search,
    is_stale: bool,
}

impl DistanceField {
    pub fn new(extent: Extent) -> Self {
        Self {
            near: Search::new(extent),
            far: Search::new(extent),
            growing: Search::new(extent),
            is_stale: true,
        }
    }

    pub fn steps(&self, tile: Tile) -> Option<u32> {
        self.near.steps(tile).or_else(|| self.far.steps(tile))
    }

    /// The neighbours that are nearer to a monster.
    pub fn downhill(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let search = if self.near.steps(tile).is_some() { &self.near } else { &self.far };
        let here = search.steps(tile).unwrap_or(UNREACHED);
        tile.neighbors()
            .into_iter()
            .filter(move |&next| search.steps(next).is_some_and(|steps| steps < here))
    }

    /// A monster has changed tile, or a building has fallen or grown.
    pub(in crate::rules::sim) fn outdate(&mut self) {
        self.is_stale = true;
    }

    /// Does one tick's share of the searching.
    pub(in crate::rules::sim) fn grow(
        &mut self,
        ground: &Ground,
        monsters: impl Iterator<Item = Tile> + Clone,
    ) {
        if std::mem::take(&mut self.is_stale) {
            self.near.restart(monsters.clone());
            self.near.advance(ground, NEAR_TILES);
        }
        if self.near.is_finished() {
            return;
        }
        if self.growing.is_finished() {
            self.growing.restart(monsters);
        }
        // Until there is a first pass, distant enemies have nothing to go by.
        self.growing.advance(
            ground,
            if self.far.visited.is_empty() { usize::MAX } else { FAR_TILES_PER_TICK },
        );
        if self.growing.is_finished() {
            std::mem::swap(&mut self.far, &mut self.growing);
        }
    }
}

/// A breadth-first search that can be paused.
#[derive(Clone)]
struct Search {
    steps: Grid<u32>,
    /// In the order that they were reached. Those from `next` on are the frontier.
    visited: Vec<Tile>,
    next: usize,
}

impl Search {
    fn new(extent: Extent) -> Self {
        Self {
            steps: Grid::filled(extent, UNREACHED),
            visited: Vec::with_capacity(extent.area() as usize),
            next: 0,
        }
    }

    fn steps(&self, tile: Tile) -> Option<u32> {
        self.steps.get(tile).copied().filter(|&steps| steps != UNREACHED)
    }

    fn is_finished(&self) -> bool {
        self.next == self.visited.len()
    }

    fn restart(&mut self, sources: impl Iterator<Item = Tile>) {
        self.visited.drain(..).for_each(|tile| self.steps[tile] = UNREACHED);
        self.visited.extend(sources);
        self.visited.iter().for_each(|&tile| self.steps[tile] = 0);
        self.next = 0;
    }

    fn advance(&mut self, ground: &Ground, tiles: usize) {
        for _ in 0..tiles {
            let Some(&tile) = self.visited.get(self.next) else { return };
            self.next += 1;
            for neighbor in tile.neighbors() {
                if ground.is_open(neighbor) && self.steps[neighbor] == UNREACHED {
                    self.steps[neighbor] = self.steps[tile] + 1;
                    self.visited.push(neighbor);
                }
            }
        }
    }
}
