//! The documented interface. It is promised for ever, so it is small and shows no inner type.

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;

use crate::files::load;
use crate::files::storage::Storage;
use crate::game::data;
use crate::rules::content::city::{self, Terrain};
use crate::rules::content::{Content, LevelId};
use crate::rules::mapgen;
use crate::rules::sim;

/// Levels, world maps and tuning, all checked.
#[derive(Clone, Debug)]
pub struct Data(Content);

/// Why data could not be loaded. It displays every error, each with its file, place and cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(load::Report);

impl Data {
    /// The data that the game ships with.
    pub fn builtin() -> Self {
        Self(load::builtin())
    }

    /// The built-in data, with the files in `folder` in place of those of the same name. A pack,
    /// zipped or not, is laid over it instead.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, LoadError> {
        data::load(&Storage::disk(), [folder]).map(|loaded| Self(loaded.content)).map_err(LoadError)
    }

    /// The ids of the levels, lowest first.
    pub fn level_ids(&self) -> impl Iterator<Item = u32> + '_ {
        self.0.levels.keys().map(|id| id.0)
    }

    /// The city that a level has on this seed, or `None` if there is no such level.
    pub fn city(&self, level: u32, seed: u64) -> Option<City> {
        Some(City(mapgen::generate(&self.0.levels.get(&LevelId(level))?.city, seed)))
    }

    /// A new game of a level on this seed, or `None` if there is no such level.
    pub fn game(&self, level: u32, seed: u64) -> Option<Game> {
        let setup = sim::Setup::for_level(&self.0, self.0.levels.get(&LevelId(level))?, seed);
        Some(Game(sim::Game::new(Arc::new(setup))))
    }
}

/// A map of tiles. Places are `[x, y]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City(city::City);

impl City {
    /// The number of columns. A city is square unless its level has a `length`.
    pub fn size(&self) -> u32 {
        self.0.extent().columns as u32
    }

    /// The map as `polterex-mapgen --json` prints it: `1` to `7` for a building, `#` for road,
    /// `.` for open ground, `~` for water, and a letter for a special building or a monument.
    pub fn rows(&self) -> Vec<String> {
        self.0.rows(Terrain::symbol)
    }

    /// The tile on which the monster starts.
    pub fn start(&self) -> [u32; 2] {
        [self.0.start().x as u32, self.0.start().y as u32]
    }
}

/// What the monster is told to do for one tick. The default is to stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command(sim::Command);

impl Command {
    /// Walk along `[x, y]` on the map, at full speed if that is 1 long or more. A roar happens on
    /// the first tick of each run of ticks that ask for one.
    pub fn new(direction: [f32; 2], roar: bool) -> Self {
        Self(sim::Command::new(Vec2::from_array(direction), roar))
    }

    /// The same command with the phase button down, which works as the roar's does.
    #[must_use]
    pub fn with_phase(self) -> Self {
        Self(self.0.phasing(true))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The level's goal was met.
    Won,
    /// The monster faded away, the time ran out, or a truck left the city.
    Lost,
}

/// A game in progress. The same level, seed and commands always give the same game.
#[derive(Clone)]
pub struct Game(sim::Game);

impl Game {
    /// Plays one tick, a sixtieth of a second. A finished game does not change.
    pub fn step(&mut self, command: Command) {
        self.0.step(&[command.0]);
    }

    /// `None` until the game ends.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.state().outcome.map(|outcome| match outcome {
            sim::state::Outcome::Won => Outcome::Won,
            sim::state::Outcome::Lost(_) => Outcome::Lost,
        })
    }

    /// Ticks played so far.
    pub fn ticks(&self) -> u64 {
        self.0.state().now.0.into()
    }

    /// Points so far.
    pub fn score(&self) -> u64 {
        self.0.state().tally.score
    }

    /// The monster's energy.
    pub fn energy(&self) -> f32 {
        self.0.state().monsters[0].energy
    }

    /// Where the monster is, in tiles.
    pub fn position(&self) -> [f32; 2] {
        self.0.state().monsters[0].at.0.to_array()
    }

    /// A hash of the whole state, which `polterex-tune play` prints in hexadecimal.
    pub fn hash(&self) -> u64 {
        self.0.fingerprint().0
    }
}
