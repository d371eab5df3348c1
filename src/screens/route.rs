//! Where a screen can send the player.

use std::sync::Arc;

use crate::content::{BonusKind, LevelId, NodeId, WorldId};
use crate::replay::Replay;
use crate::sim::state::{Defeat, Tally};
use crate::units::Ticks;

/// A screen, and all that it needs to open.
#[derive(Clone)]
pub enum Route {
    Title,
    Demo,
    /// The world where the marker stands, or another.
    World {
        world: Option<WorldId>,
        just_beaten: Option<NodeId>,
    },
    Play(Visit),
    Watch(Arc<Replay>),
    Pause(Visit),
    Options,
    Upgrades,
    Bonus {
        world: WorldId,
        node: NodeId,
        kind: BonusKind,
    },
    Workbench(Visit),
    Clear(Visit, Triumph),
    GameOver(Visit, Downfall),
}

pub enum Go {
    /// In place of every screen.
    To(Route),
    /// On top of this one.
    Over(Route),
    /// In place of the bottom screen, leaving those over it.
    Under(Route),
    /// To the screen under this one.
    Back,
    Quit,
}

/// One visit to a level. A retry is the same visit, and so the same city.
#[derive(Clone, Copy)]
pub struct Visit {
    pub level: LevelId,
    pub seed: u64,
    /// The node that it was entered from. A level played by its id has none.
    pub node: Option<(WorldId, NodeId)>,
    /// The world whose patrol it is a fight with.
    pub patrol: Option<WorldId>,
}

impl Visit {
    /// To a level played by its id, which leaves the campaign untouched.
    pub fn by_id(level: LevelId, seed: u64) -> Self {
        Self { level, seed, node: None, patrol: None }
    }

    /// Where giving it up leads, and what a menu calls that.
    pub fn exit(self) -> (Route, &'static str) {
        match self.node.map(|(world, _)| world).or(self.patrol) {
            Some(world) => (Route::World { world: Some(world), just_beaten: None }, "World map"),
            None => (Route::Title, "Title screen"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Triumph {
    pub tally: Tally,
    pub time: Ticks,
    /// The best score before this win.
    pub best: Option<u64>,
    /// The world that this win opened.
    pub opened: Option<WorldId>,
    pub is_first_win: bool,
}

#[derive(Clone, Copy)]
pub struct Downfall {
    pub cause: Defeat,
    /// How full the Destruct-O-Meter was, from 0 to 1.
    pub progress: f32,
    pub score: u64,
}
