//! Which level or mode is to be played, and on what seed.

use std::borrow::Cow;
use std::fmt;

use crate::rules::content::{Content, Level, LevelId, NodeId, WorldId};
use crate::rules::modes::Mode;

/// A retry is the same request, and so the same city.
#[derive(Clone, Copy)]
pub struct PlayRequest {
    pub kind: PlayKind,
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayKind {
    /// A level of the data.
    Level(LevelId, Entry),
    /// A city that a mode makes up.
    Mode(Mode),
    /// The game of the challenge that the career holds.
    Challenge,
}

/// How a level of the data was entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Id,
    Node(WorldId, NodeId),
    /// From a beaten node, against the level's best run.
    Race(WorldId, NodeId),
    /// In a room, by one whose map has it open there.
    Room(WorldId, NodeId),
    Patrol(WorldId),
}

impl PlayKind {
    pub fn level(self) -> Option<LevelId> {
        match self {
            Self::Level(id, _) => Some(id),
            Self::Mode(_) | Self::Challenge => None,
        }
    }
}

impl Entry {
    pub fn node(self) -> Option<(WorldId, NodeId)> {
        match self {
            Self::Node(world, node) | Self::Race(world, node) | Self::Room(world, node) => {
                Some((world, node))
            }
            Self::Id | Self::Patrol(_) => None,
        }
    }

    pub fn world(self) -> Option<WorldId> {
        match self {
            Self::Node(world, _)
            | Self::Race(world, _)
            | Self::Room(world, _)
            | Self::Patrol(world) => Some(world),
            Self::Id => None,
        }
    }
}

impl PlayRequest {
    /// To a level played by its id, which leaves the campaign untouched.
    pub fn by_id(level: LevelId, seed: u64) -> Self {
        Self { kind: PlayKind::Level(level, Entry::Id), seed }
    }

    pub(crate) fn of_mode(mode: Mode, seed: u64) -> Self {
        Self { kind: PlayKind::Mode(mode), seed }
    }

    /// The world whose map it was entered from.
    pub fn world(self) -> Option<WorldId> {
        let PlayKind::Level(_, entry) = self.kind else { return None };
        entry.world()
    }

    /// A challenge has none, since it brings its whole game.
    pub fn level(self, content: &Content) -> Option<Cow<'_, Level>> {
        match self.kind {
            PlayKind::Level(id, _) => content.levels.get(&id).map(Cow::Borrowed),
            PlayKind::Mode(mode) => Some(Cow::Owned(mode.level(content, self.seed))),
            PlayKind::Challenge => None,
        }
    }

    /// What is left of it in new data: nothing if its level is gone, and a request by id if its
    /// place on the map is.
    pub(crate) fn after_reload(self, content: &Content) -> Option<Self> {
        let (id, entry) = match self.kind {
            PlayKind::Level(id, entry) => (id, entry),
            PlayKind::Mode(Mode::Town(id)) => {
                return content.hometowns.contains_key(&id).then_some(self);
            }
            PlayKind::Mode(_) | PlayKind::Challenge => return Some(self),
        };
        let world = entry.world().and_then(|world| content.worlds.get(&world));
        let has_its_place = world.is_some_and(|world| {
            entry.node().is_none_or(|(_, node)| {
                world.nodes.get(&node).is_some_and(|node| node.level == Some(id))
            })
        });
        let request = if has_its_place { self } else { Self::by_id(id, self.seed) };
        content.levels.contains_key(&id).then_some(request)
    }
}

impl fmt::Display for PlayKind {
    /// As the log gives it.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(id, _) => write!(out, "level={id}"),
            Self::Mode(mode) => write!(out, "mode={}", mode.name()),
            Self::Challenge => write!(out, "mode=challenge"),
        }
    }
}
