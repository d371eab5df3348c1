//! The steps from every open tile to the nearest monster: one search that serves all enemies.
//!
//! The *near* search is bounded and always fresh, and covers the whole of an ordinary city. In a
//! bigger one a *far* search creeps on a little each tick, and its last finished pass leads
//! distant enemies to where the near one takes over.

use serde::Serialize;

use super::ground::Ground;
use crate::rules::units::{Extent, Grid, Tile};

const UNREACHED: u32 = u32::MAX;
const NO_HULL: [Tile; 2] = [Tile::new(i32::MAX, i32::MAX), Tile::new(0, 0)];
const NEAR_TILES: usize = 1200;
const FAR_TILES_PER_TICK: usize = 600;

#[derive(Clone, Serialize)]
pub struct DistanceField {
    near: Search,
    far: Search,
    growing: Search,
    is_stale: bool,
    /// It goes up whenever the far search is replaced.
    passes: u32,
}

/// Which of a tile's neighbours are nearer to a monster. One that waits in a jam keeps it, since in
/// a great army each look at the field misses the cache.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Lead {
    slope: u8,
    /// The far pass that it holds for, or 0.
    pass: u32,
}

impl Lead {
    /// Those that are not taken. All four are asked about, which is quicker than branching.
    pub fn ways(self, from: Tile, is_taken: impl Fn(Tile) -> bool) -> impl Iterator<Item = Tile> {
        let mut ways = u32::from(self.slope) & !from.mask(is_taken);
        std::iter::from_fn(move || {
            let side = (ways > 0).then(|| ways.trailing_zeros())?;
            ways ^= 1 << side;
            Some(from.neighbors()[side as usize])
        })
    }
}

impl DistanceField {
    pub fn new(extent: Extent) -> Self {
        let search = || Search::new(extent);
        Self { near: search(), far: search(), growing: search(), is_stale: true, passes: 1 }
    }

    pub fn steps(&self, tile: Tile) -> Option<u32> {
        self.near.steps(tile).or_else(|| self.far.steps(tile))
    }

    /// The way on from a tile. `known` is an earlier answer for that tile, or else the default.
    #[inline]
    pub fn lead(&self, tile: Tile, known: Lead) -> Lead {
        if self.near.steps(tile).is_some() {
            Lead { slope: self.near.slope(tile), pass: 0 }
        } else if known.pass == self.passes {
            known
        } else {
            Lead { slope: self.far.slope(tile), pass: self.passes }
        }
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
        let tiles = if self.far.visited.is_empty() { usize::MAX } else { FAR_TILES_PER_TICK };
        self.growing.advance(ground, tiles);
        if self.growing.is_finished() {
            std::mem::swap(&mut self.far, &mut self.growing);
            self.passes += 1;
        }
    }
}

/// A breadth-first search that can be paused.
#[derive(Clone, Serialize)]
struct Search {
    steps: Grid<u32>,
    /// The slope of each tile behind the frontier, and 0 elsewhere: one byte to read, not five steps.
    slopes: Grid<u8>,
    /// The corners of a box that holds all that was reached.
    hull: [Tile; 2],
    /// In the order that they were reached. Those from `next` on are the frontier.
    visited: Vec<Tile>,
    next: usize,
}

impl Search {
    fn new(extent: Extent) -> Self {
        Self {
            steps: Grid::filled(extent, UNREACHED),

            slopes: Grid::filled(extent, 0),
            hull: NO_HULL,
            visited: Vec::with_capacity(extent.area() as usize),
            next: 0,
        }
    }

    fn steps(&self, tile: Tile) -> Option<u32> {
        let [low, high] = self.hull;
        let is_near = (low.x..=high.x).contains(&tile.x) && (low.y..=high.y).contains(&tile.y);
        is_near.then(|| self.steps[tile]).filter(|&steps| steps != UNREACHED)
    }

    /// A bit for each neighbour that is fewer steps away.
    fn slope(&self, tile: Tile) -> u8 {
        if let Some(&known @ 1..) = self.slopes.get(tile) {
            return known;
        }
        let steps = |tile: Tile| self.steps.get(tile).copied().unwrap_or(UNREACHED);
        tile.mask(|next| steps(next) < steps(tile)) as u8
    }

    fn is_finished(&self) -> bool {
        self.next == self.visited.len()
    }

    fn restart(&mut self, sources: impl Iterator<Item = Tile>) {
        for tile in self.visited.drain(..) {
            self.steps[tile] = UNREACHED;
            self.slopes[tile] = 0;
        }
        self.hull = NO_HULL;
        self.next = 0;
        sources.for_each(|tile| self.reach(tile, 0));
    }

    fn reach(&mut self, tile: Tile, steps: u32) {
        let [low, high] = self.hull;
        self.hull = [
            Tile::new(low.x.min(tile.x), low.y.min(tile.y)),
            Tile::new(high.x.max(tile.x), high.y.max(tile.y)),
        ];
        self.steps[tile] = steps;
        self.visited.push(tile);
    }

    fn advance(&mut self, ground: &Ground, tiles: usize) {
        for _ in 0..tiles {
            let Some(&tile) = self.visited.get(self.next) else { return };
            self.next += 1;
            let here = self.steps[tile];
            let mut slope = 0;
            for (side, neighbor) in tile.neighbors().into_iter().enumerate() {
                match self.steps.get(neighbor) {
                    Some(&UNREACHED) if ground.is_open(neighbor) => self.reach(neighbor, here + 1),
                    Some(&steps) => slope |= u8::from(steps < here) << side,
                    None => {}
                }
            }
            self.slopes[tile] = slope;
        }
    }
}
