//! The steps from every open tile to the nearest monster: one search that serves all enemies.

use std::collections::VecDeque;

use super::ground::Ground;
use crate::units::{Grid, Tile};

const UNREACHED: u32 = u32::MAX;
/// An ordinary city is searched within one tick. A huge one takes several, and meanwhile the
/// last finished search leads.
const TILES_PER_TICK: usize = 4096;

#[derive(Clone)]
pub struct Field {
    finished: Grid<u32>,
    growing: Grid<u32>,
    frontier: VecDeque<Tile>,
    stale: bool,
}

impl Field {
    pub fn new(size: i32) -> Self {
        let empty = Grid::filled(size, UNREACHED);
        Self { finished: empty.clone(), growing: empty, frontier: VecDeque::new(), stale: true }
    }

    pub fn steps(&self, tile: Tile) -> Option<u32> {
        self.finished.get(tile).copied().filter(|&steps| steps != UNREACHED)
    }

    /// The neighbours that are nearer to a monster.
    pub fn downhill(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let here = self.steps(tile).unwrap_or(UNREACHED);
        tile.neighbors()
            .into_iter()
            .filter(move |&next| self.steps(next).is_some_and(|steps| steps < here))
    }

    /// A monster has changed tile, or a building has fallen.
    pub(in crate::sim) fn outdate(&mut self) {
        self.stale = true;
    }

    /// Does one tick's share of the search.
    pub(in crate::sim) fn grow(&mut self, ground: &Ground, monsters: impl Iterator<Item = Tile>) {
        if self.frontier.is_empty() {
            if !std::mem::take(&mut self.stale) {
                return;
            }
            self.growing.fill(UNREACHED);
            self.frontier.extend(monsters);
            self.frontier.iter().for_each(|&tile| self.growing[tile] = 0);
        }
        for _ in 0..TILES_PER_TICK {
            let Some(tile) = self.frontier.pop_front() else { break };
            for next in tile.neighbors() {
                if ground.is_open(next) && self.growing[next] == UNREACHED {
                    self.growing[next] = self.growing[tile] + 1;
                    self.frontier.push_back(next);
                }
            }
        }
        if self.frontier.is_empty() {
            std::mem::swap(&mut self.finished, &mut self.growing);
        }
    }
}
