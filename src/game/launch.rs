//! How the game was started.

use std::path::PathBuf;

use super::data::DataSource;
use crate::files::places::Address;
use crate::files::relay::Relay;
use crate::files::save::Shelf;
use crate::files::storage::Storage;
use crate::rules::campaign::Loadout;
use crate::rules::content::{MonsterId, MutationId};

/// What the command line asked for.
#[derive(Clone, Default)]
pub struct Launch {
    /// Where the profile, the data and every other file are.
    pub storage: Storage,
    pub profile: Option<PathBuf>,
    pub data: Vec<PathBuf>,
    pub seed: Option<u64>,
    /// The upgrades for a level played by its id, and for the demo.
    pub loadout: Loadout,
    /// The monster for a level played by its id, and for a real town.
    pub monster: Option<MonsterId>,
    /// Every seat holds these from the start of each city.
    pub mutations: Vec<MutationId>,
    /// The expert bot gives the first ghost's commands.
    pub autoplay: bool,
    /// Its scores are marked as assisted, and are never raced.
    pub marks_autoplay: bool,
    pub invincible: bool,
    /// Every path and world is open, and nothing is saved.
    pub touring: bool,
    /// The address of the page that it runs in, if it does.
    pub page: Option<String>,
    /// Whether it may ask the settings' servers for a place. One that is named here always may be.
    pub is_online: bool,
    pub geocoder: Option<Address>,
    pub tiles: Option<Address>,
    pub relay: Option<Relay>,
}

impl Launch {
    pub fn source(&self) -> DataSource {
        DataSource {
            storage: self.storage.clone(),
            given: self.data.clone(),
            shelf: self.profile.as_deref().map(|root| Shelf::new(&self.storage, root)),
        }
    }

    /// The command line's seed, or else a new one.
    pub(super) fn any_seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

/// A seed that nobody chose, short enough to type again.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(0..100_000)
}
