//! The enemies, and what they have fired.

use glam::Vec2;
use serde::Serialize;

use super::distances::Lead;
use super::losses::Harm;
use crate::rules::content::{EnemyKind, Weapon};
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Extent, Grid, Point, Portable, Ticks, Tile, TileSet, serialize_vector};

#[derive(Clone, Debug, Serialize)]
pub struct Enemy {
    pub id: u32,
    /// Its place in the tuning's list of enemies.
    pub kind: usize,
    pub health: u32,
    pub arrived: Ticks,
    pub at: Point,
    pub was: Point,
    /// Unit vectors, of the hull and of the gun.
    #[serde(serialize_with = "serialize_vector")]
    pub facing: Vec2,
    #[serde(serialize_with = "serialize_vector")]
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
    /// What the shared field last said of the tile that it waits on.
    pub lead: Lead,
    /// Who has sent it flying backwards, for as long as it is dazed.
    pub shoved: Option<Seat>,
}

/// Where an enemy is in its round of attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stance {
    /// It attacks as soon as it has a clear shot.
    Ready,
    /// It stands still, and gives warning.
    WindingUp { until: Ticks },
    /// Ramming, beaming or leaping.
    Attacking { until: Ticks },
    /// It may move, but not attack.
    Reloading { until: Ticks },
    /// It can do neither.
    Dazed { until: Ticks },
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

    pub(crate) fn is_dazed(self) -> bool {
        matches!(self, Self::Dazed { .. })
    }

    /// Whether it leaves the enemy free to move in its usual way.
    pub(crate) fn is_free(self) -> bool {
        matches!(self, Self::Ready | Self::Reloading { .. })
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shell {
    pub at: Point,
    pub was: Point,
    /// Tiles a second.
    #[serde(serialize_with = "serialize_vector")]
    pub velocity: Vec2,
    pub damage: f32,
    pub harm: Harm,
    /// Whether it flies over buildings.
    pub is_high: bool,
    /// Whether it is a missile, which follows the nearest monster.
    pub homes: bool,
    pub fired: Ticks,
    pub bursts: Ticks,
}

impl Shell {
    /// Half the side of its square body, in tiles.
    pub(crate) const HALF: f32 = 0.06;
}

/// A circle on the ground that is about to be hit.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mark {
    pub at: Point,
    pub radius: f32,
    pub damage: f32,
    pub harm: Harm,
    pub weapon: Weapon,
    pub made: Ticks,
    pub lands: Ticks,
}

/// More kinds than most levels bring.
const KINDS: usize = 16;

/// Each enemy with a berth *claims* it and the tile that it is on, and no other may enter those.
/// That keeps them from piling up, and finds the enemy at a place without a search.
#[derive(Clone, Serialize)]
pub struct Army {
    pub enemies: Vec<Enemy>,
    pub next_spawn: Ticks,
    /// Kinds that are due, and enter as soon as there is a way in.
    pub waiting: Vec<usize>,
    /// Trucks or bosses that have entered, that have been wrecked, and that have got away.
    pub targets_sent: u32,
    pub targets_wrecked: u32,
    pub targets_escaped: u32,
    claimed: TileSet,
    /// For each of those tiles, the index of the enemy that holds it.
    holders: Grid<u32>,
    kinds: Vec<usize>,
    /// How many have no berth.
    adrift: usize,
}

impl Army {
    pub fn new(extent: Extent, next_spawn: Ticks) -> Self {
        Self {
            enemies: Vec::new(),
            next_spawn,
            waiting: Vec::new(),
            targets_sent: 0,
            targets_wrecked: 0,
            targets_escaped: 0,
            claimed: TileSet::empty(extent),
            holders: Grid::filled(extent, 0),
            kinds: Vec::with_capacity(KINDS),
            adrift: 0,
        }
    }

    /// The index of the enemy that has claimed `tile`.
    pub fn holder(&self, tile: Tile) -> Option<usize> {
        self.claimed.contains(tile).then(|| self.holders[tile] as usize)
    }

    pub(crate) fn is_claimed(&self, tile: Tile) -> bool {
        self.claimed.contains(tile)
    }

    /// Those that have ever been in the city.
    pub fn kinds(&self) -> impl Iterator<Item = usize> {
        self.kinds.iter().copied()
    }

    /// All the enemies, or none if no kind that `matters` has come. It spares a great army a search.
    pub(crate) fn if_any(&self, matters: impl Fn(usize) -> bool) -> &[Enemy] {
        if self.kinds().any(matters) { &self.enemies } else { &[] }
    }

    /// Whether any `is_it`, given that such a one would be within `reach` on both axes. A great army
    /// is asked by way of the tiles that it holds.
    pub(crate) fn any_near(&self, at: Point, reach: f32, is_it: impl Fn(&Enemy) -> bool) -> bool {
        let side = 2.0 * reach + 2.0;
        if self.adrift > 0 || (self.enemies.len() as f32) < 4.0 * side * side {
            return self.enemies.iter().any(is_it);
        }
        at.square(reach)
            .filter_map(|tile| self.holder(tile))
            .any(|index| is_it(&self.enemies[index]))
    }

    pub(in crate::rules::sim) fn enlist(&mut self, enemy: Enemy) {
        if !self.kinds.contains(&enemy.kind) {
            self.kinds.push(enemy.kind);
        }
        let index = self.enemies.len();
        self.adrift += usize::from(enemy.berth.is_none());
        self.enemies.push(enemy);
        self.mark(index, Some(index));
    }

    /// The last enemy takes its index.
    pub(in crate::rules::sim) fn remove(&mut self, index: usize) -> Enemy {
        self.mark(self.enemies.len() - 1, Some(index));
        self.mark(index, None);
        self.adrift -= usize::from(self.enemies[index].berth.is_none());
        self.enemies.swap_remove(index)
    }

    /// Makes for a free tile: a neighbour, or the one that it is on.
    pub(in crate::rules::sim) fn head_for(&mut self, index: usize, tile: Tile) {
        let enemy = &mut self.enemies[index];
        enemy.facing = (tile.centre() - enemy.at).unit_or(enemy.facing);
        self.adrift -= usize::from(enemy.berth.replace(tile).is_none());
        enemy.lead = Lead::default();
        self.claim(tile, Some(index));
    }

    /// Gives up its berth, to move freely.
    pub(in crate::rules::sim) fn cast_off(&mut self, index: usize) {
        self.mark(index, None);
        self.adrift += usize::from(self.enemies[index].berth.take().is_some());
        self.enemies[index].route.clear();
    }

    /// Moves up to `distance` towards its berth's centre, giving up the tile that it leaves.
    #[inline]
    pub(in crate::rules::sim) fn advance(&mut self, index: usize, distance: f32) {
        let enemy = &mut self.enemies[index];
        let Some(berth) = enemy.berth else { return };
        let from = enemy.at.tile();
        enemy.at = enemy.at.approach(berth.centre(), distance);
        if !from.holds(enemy.at) {
            self.claim(from, None);
        }
    }

    fn mark(&mut self, index: usize, holder: Option<usize>) {
        if let Enemy { berth: Some(berth), at, .. } = self.enemies[index] {
            self.claim(berth, holder);
            self.claim(at.tile(), holder);
        }
    }

    fn claim(&mut self, tile: Tile, holder: Option<usize>) {
        self.claimed.set(tile, holder.is_some());
        if let Some(index) = holder {
            self.holders[tile] = index as u32;
        }
    }
}

impl Enemy {
    pub(crate) fn harm(&self) -> Harm {
        Harm::Enemy(self.kind)
    }

    /// Whether it is in the middle of an attack with this weapon.
    pub(crate) fn is_using(&self, weapon: Weapon, kind: &EnemyKind) -> bool {
        matches!(self.stance, Stance::Attacking { .. })
            && kind.attacks[self.attack].weapon == weapon
    }

    /// Whether it is between two tiles.
    pub(crate) fn is_under_way(&self) -> bool {
        self.berth.is_some_and(|berth| self.at != berth.centre())
    }
}
