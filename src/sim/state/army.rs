//! The enemies and their shells.

use glam::Vec2;

use crate::units::{Grid, Point, Ticks, Tile};

#[derive(Clone, Debug)]
pub struct Enemy {
    pub id: u32,
    /// Its place in the tuning's list of enemies.
    pub kind: usize,
    pub at: Point,
    pub was: Point,
    /// Unit vectors, of the hull and of the gun.
    pub facing: Vec2,
    pub aim: Vec2,
    /// The tile whose centre it stands on or drives to.
    pub tile: Tile,
    pub gun: Gun,
    /// How long others have blocked its way.
    pub waited: Ticks,
    /// A way round them, last tile first. While it is empty, the shared field leads.
    pub detour: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gun {
    Ready,
    WindingUp { until: Ticks },
    Reloading { until: Ticks },
}

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub at: Point,
    pub was: Point,
    /// Tiles a second.
    pub velocity: Vec2,
    pub damage: f32,
    pub fired: Ticks,
    pub bursts: Ticks,
}

impl Shell {
    /// Half the side of its square body, in tiles.
    pub const HALF: f32 = 0.06;
}

/// Each enemy *claims* the tile that it is on and the one that it drives to, and no other may
/// enter those. That keeps them from piling up, and finds the enemy at a place without a search.
#[derive(Clone)]
pub struct Army {
    pub enemies: Vec<Enemy>,
    pub next_spawn: Ticks,
    /// Those of the garrison for whom there has been no room yet.
    pub reserve: u32,
    /// One more than the index of the enemy that holds each tile, or 0.
    claims: Grid<u32>,
}

impl Army {
    pub fn new(size: i32, next_spawn: Ticks) -> Self {
        Self { enemies: Vec::new(), next_spawn, reserve: 0, claims: Grid::filled(size, 0) }
    }

    /// The index of the enemy that has claimed `tile`.
    pub fn holder(&self, tile: Tile) -> Option<usize> {
        (*self.claims.get(tile)? as usize).checked_sub(1)
    }

    pub(in crate::sim) fn enlist(&mut self, enemy: Enemy) {
        self.claims[enemy.tile] = self.enemies.len() as u32 + 1;
        self.enemies.push(enemy);
    }

    /// The last enemy takes its index.
    pub(in crate::sim) fn remove(&mut self, index: usize) -> Enemy {
        self.mark(self.enemies.len() - 1, index as u32 + 1);
        self.mark(index, 0);
        self.enemies.swap_remove(index)
    }

    /// Sets off for a free neighbouring tile.
    pub(in crate::sim) fn head_for(&mut self, index: usize, tile: Tile) {
        let enemy = &mut self.enemies[index];
        (enemy.facing, enemy.tile) = (enemy.at.towards(tile.centre()), tile);
        self.claims[tile] = index as u32 + 1;
    }

    /// Drives up to `distance` towards its tile's centre, giving up the tile that it leaves.
    pub(in crate::sim) fn advance(&mut self, index: usize, distance: f32) {
        let enemy = &mut self.enemies[index];
        let (from, goal) = (enemy.at.tile(), enemy.tile.centre());
        let arrives = enemy.at.distance(goal) <= distance;
        enemy.at = if arrives { goal } else { enemy.at + enemy.at.towards(goal) * distance };
        if enemy.at.tile() != from {
            self.claims[from] = 0;
        }
    }

    fn mark(&mut self, index: usize, claim: u32) {
        let enemy = &self.enemies[index];
        self.claims[enemy.tile] = claim;
        self.claims[enemy.at.tile()] = claim;
    }
}
