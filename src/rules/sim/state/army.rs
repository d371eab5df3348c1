//! The enemies, and what they have fired.

use glam::Vec2;

use crate::rules::content::{EnemyKind, Weapon};
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Extent, Grid, Point, Portable, Ticks, Tile};

#[derive(Clone, Debug)]
pub struct Enemy {
    pub id: u32,
    /// Its place in the tuning's list of enemies.
    pub kind: usize,
    pub health: u32,
    pub arrived: Ticks,
    pub at: Point,
    pub was: Point,
    /// Unit vectors, of the hull and of the gun.
    pub facing: Vec2,
    pub aim: Vec2,
    /// If it keeps to tiles, the one whose centre it stands on or is making for.
    pub berth: Option<Tile>,
    pub stance: Stance,
    /// The place in its kind's list of the attack that it is making, or will make next.
    pub attack: usize,
    /// How long others have blocked its way.
    pub waited: Ticks,
    /// A route of its own, last tile first. While it is empty, the shared field leads.
    pub route: Vec<Tile>,
    /// Who has sent it flying backwards, for as long as it is dazed.
    pub shoved: Option<Seat>,
}

/// Where an enemy is in its round of attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Ready,
    WindingUp {
        until: Ticks,
    },
    /// Ramming, beaming or leaping.
    Attacking {
        until: Ticks,
    },
    Reloading {
        until: Ticks,
    },
    Dazed {
        until: Ticks,
    },
}

impl Stance {
    pub fn ticks_left(self, now: Ticks) -> Option<Ticks> {
        match self {
            Self::Ready => None,
            Self::WindingUp { until }
            | Self::Attacking { until }
            | Self::Reloading { until }
            | Self::Dazed { until } => Some(until - now),
        }
    }

    pub fn is_dazed(self) -> bool {
        matches!(self, Self::Dazed { .. })
    }

    /// Whether it leaves the enemy free to move in its usual way.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Ready | Self::Reloading { .. })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub at: Point,
    pub was: Point,
    /// Tiles a second.
    pub velocity: Vec2,
    pub damage: f32,
    /// Whether it flies over buildings.
    pub is_high: bool,
    /// Whether it is a missile, which follows the nearest monster.
    pub homes: bool,
    pub fired: Ticks,
    pub bursts: Ticks,
}

impl Shell {
    /// Half the side of its square body, in tiles.
    pub const HALF: f32 = 0.06;
}

/// A circle on the ground that is about to be hit.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub at: Point,
    pub radius: f32,
    pub damage: f32,
    pub weapon: Weapon,
    pub made: Ticks,
    pub lands: Ticks,
}

/// Each enemy with a berth *claims* it and the tile that it is on, and no other may enter those.
/// That keeps them from piling up, and finds the enemy at a place without a search.
#[derive(Clone)]
pub struct Army {
    pub enemies: Vec<Enemy>,
    pub next_spawn: Ticks,
    /// Kinds that are due, and enter as soon as there is a way in.
    pub waiting: Vec<usize>,
    /// Trucks or bosses that have entered, that have been wrecked, and that have got away.
    pub targets_sent: u32,
    pub targets_wrecked: u32,
    pub targets_escaped: u32,
    /// One more than the index of the enemy that holds each tile, or 0.
    claims: Grid<u32>,
}

impl Army {
    pub fn new(extent: Extent, next_spawn: Ticks) -> Self {
        let (enemies, waiting, claims) = (Vec::new(), Vec::new(), Grid::filled(extent, 0));
        Self {
            enemies,
            next_spawn,
            waiting,
            targets_sent: 0,
            targets_wrecked: 0,
            targets_escaped: 0,
            claims,
        }
    }

    /// The index of the enemy that has claimed `tile`.
    pub fn holder(&self, tile: Tile) -> Option<usize> {
        (*self.claims.get(tile)? as usize).checked_sub(1)
    }

    pub(in crate::rules::sim) fn enlist(&mut self, enemy: Enemy) {
        self.enemies.push(enemy);
        self.mark(self.enemies.len() - 1, self.enemies.len() as u32);
    }

    /// The last enemy takes its index.
    pub(in crate::rules::sim) fn remove(&mut self, index: usize) -> Enemy {
        self.mark(self.enemies.len() - 1, index as u32 + 1);
        self.mark(index, 0);
        self.enemies.swap_remove(index)
    }

    /// Makes for a free tile: a neighbour, or the one that it is on.
    pub(in crate::rules::sim) fn head_for(&mut self, index: usize, tile: Tile) {
        let enemy = &mut self.enemies[index];
        enemy.facing = (tile.centre() - enemy.at).unit_or(enemy.facing);
        enemy.berth = Some(tile);
        self.claims[tile] = index as u32 + 1;
    }

    /// Gives up its berth, to move freely.
    pub(in crate::rules::sim) fn cast_off(&mut self, index: usize) {
        self.mark(index, 0);
        self.enemies[index].berth = None;
        self.enemies[index].route.clear();
    }

    /// Moves up to `distance` towards its berth's centre, giving up the tile that it leaves.
    pub(in crate::rules::sim) fn advance(&mut self, index: usize, distance: f32) {
        let enemy = &mut self.enemies[index];
        let Some(berth) = enemy.berth else { return };
        let from = enemy.at.tile();
        enemy.at = enemy.at.approach(berth.centre(), distance);
        if enemy.at.tile() != from {
            self.claims[from] = 0;
        }
    }

    fn mark(&mut self, index: usize, claim: u32) {
        let enemy = &self.enemies[index];
        if let Some(berth) = enemy.berth {
            self.claims[berth] = claim;
            self.claims[enemy.at.tile()] = claim;
        }
    }
}

impl Enemy {
    /// Whether it is in the middle of an attack with this weapon.
    pub fn is_using(&self, weapon: Weapon, kind: &EnemyKind) -> bool {
        matches!(self.stance, Stance::Attacking { .. })
            && kind.attacks[self.attack].weapon == weapon
    }

    /// Whether it is between two tiles.
    pub fn is_under_way(&self) -> bool {
        self.berth.is_some_and(|berth| self.at != berth.centre())
    }
}
