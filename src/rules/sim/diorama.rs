//! A downtown with a clearing in it, in which nothing falls until it is told to: the bonus games' set.

use std::sync::Arc;

use super::state::Building;
use super::systems::demolition;
use super::{Assists, Cause, Event, Game, RulesVersion, Seat, Setup};
use crate::rules::content::city::{City, District, Drawing, Layout, Terrain};
use crate::rules::content::{Difficulty, Goal, Mission, Size, Tuning};
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Grid, Heading, Lot, Seconds, Ticks, Tile};

const SIDE: i32 = 81;
/// Tiles from one street to the next.
const BLOCK: i32 = 5;

/// How a building goes.
#[derive(Clone, Copy)]
pub(crate) enum Demise {
    /// Into its own lot.
    Collapse,
    /// Over this way, if it is tall enough, and on whatever stands there.
    Topple(Heading),
    /// Into the air.
    Blast(Heading),
}

/// What is to stand in it.
pub(crate) struct Plot {
    drawing: Drawing,
}

pub(crate) struct Diorama {
    game: Game,
    /// What is going to fall, each after when.
    doomed: Vec<(Ticks, Tile, Demise)>,
    /// For the next tick to report, though they do nothing.
    pub staged: Vec<Event>,
}

impl Plot {
    pub(crate) const MIDDLE: Tile = Tile::new(SIDE / 2, SIDE / 2);

    /// Blocks of a district, with paving wherever `is_clear`.
    pub(crate) fn new(district: District, seed: u64, is_clear: impl Fn(Tile) -> bool) -> Self {
        let extent = Extent::new(SIDE, SIDE);
        let ground = |tile: Tile| match tile {
            _ if is_clear(tile) => Terrain::Plaza,
            _ if tile.x % BLOCK == 0 || tile.y % BLOCK == 0 => Terrain::Road,
            _ => Terrain::Plaza,
        };
        let layout = Layout::plain(Grid::filled(extent, district), Self::MIDDLE);
        let drawing =
            Drawing { layout: Some(layout), ..Drawing::of(Grid::from_fn(extent, ground)) };
        let mut plot = Self { drawing };
        let mut dice = Dice::new(seed, "diorama");
        let inside = |along: i32| [1, 3].contains(&(along % BLOCK));
        for corner in Tile::new(0, 0)
            .through(Tile::new(SIDE - 2, SIDE - 2))
            .filter(|it| inside(it.x) && inside(it.y))
        {
            let whole = Lot { corner, side: 2 };
            let lots = if dice.chance(0.6) {
                vec![whole]
            } else {
                whole.tiles().map(Lot::single).collect()
            };
            for lot in lots.into_iter().filter(|lot| !lot.tiles().any(&is_clear)) {
                plot.build(lot, Size::ALL[dice.between(2, 6) as usize]);
            }
        }
        plot
    }

    /// On ground that is clear.
    pub(crate) fn build(&mut self, lot: Lot, size: Size) {
        lot.tiles().for_each(|tile| self.drawing.terrain[tile] = Terrain::Building(size));
        self.drawing.wide_lots.extend((lot.side > 1).then_some(lot));
    }
}

impl Diorama {
    /// With no tile for the monster, it waits far out of sight.
    pub(crate) fn new(plot: Plot, tuning: &Tuning, monster: Option<Tile>) -> Self {
        let empty = Mission::new(Goal::destruction(u32::MAX), Vec::new(), Seconds(60.0));
        let setup = Setup {
            version: RulesVersion::LATEST,
            city: City::generated(plot.drawing, monster.unwrap_or(Tile::new(SIDE - 1, 0))),
            mission: Mission { people: Some(0), cars: Some(0), ..empty },
            tuning: tuning.clone(),
            players: Default::default(),
            seed: 0,
            difficulty: Difficulty::Normal,
            assists: Assists::NONE,
        };
        Self { game: Game::new(Arc::new(setup)), doomed: Vec::new(), staged: Vec::new() }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn standing(&self, tile: Tile) -> Option<Building> {
        self.game.state.ground.standing(tile)
    }

    pub(crate) fn doom(&mut self, tile: Tile, delay: Seconds, demise: Demise) {
        self.doomed.push((self.game.state.now + delay.ticks(), tile, demise));
    }

    /// Dooms each building that `fate` has a delay and a demise for.
    pub(crate) fn doom_all(&mut self, fate: impl Fn(Lot) -> Option<(Seconds, Demise)>) {
        let lots: Vec<Lot> = self.game.state.ground.all_standing().map(|it| it.lot).collect();
        for lot in lots {
            if let Some((delay, demise)) = fate(lot) {
                self.doom(lot.corner, delay, demise);
            }
        }
    }

    pub(crate) fn step(&mut self) {
        self.game.linger();
        let Game { state, setup, .. } = &mut self.game;
        state.events.append(&mut self.staged);
        let now = state.now;
        for (_, tile, demise) in self.doomed.extract_if(.., |(due, ..)| *due <= now) {
            let Some(building) = state.ground.standing(tile) else { continue };
            match demise {
                Demise::Collapse => {
                    _ = demolition::raze(state, setup, building, Heading::South, u8::MAX)
                }
                Demise::Topple(way) => {
                    demolition::smash(state, setup, Cause::Roar.by(Seat::FIRST), tile, way)
                }
                Demise::Blast(blow) => {
                    state.ground.weaken(building, u8::MAX);
                    let cause = Some(Cause::Event);
                    state.events.push(Event::Hit { building, by: None, cause, blow, hits_left: 0 });
                    state.events.push(Event::Collapsed {
                        building,
                        by: None,
                        cause,
                        topples: None,
                    });
                }
            }
        }
        state
            .events
            .retain(|event| !matches!(event, Event::MonsterFed { .. } | Event::Scored { .. }));
    }
}
