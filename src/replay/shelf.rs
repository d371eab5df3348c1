//! The folder where the game keeps the last and the best run of each level.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::file::ReplayError;
use super::record::{Ending, Replay};
use crate::load::{SaveError, disk};

pub struct Shelf(PathBuf);

impl Shelf {
    /// Each folder of data has a shelf of its own, since its levels only share their ids.
    pub fn in_profile(profile: &Path, data: Option<&Path>) -> Self {
        let shelf = profile.join("replays");
        let Some(data) = data else { return Self(shelf) };
        let data = fs::canonicalize(data).unwrap_or_else(|_| data.to_owned());
        Self(
            shelf.join(format!("data-{:08x}", xxh3_64(data.as_os_str().as_encoded_bytes()) as u32)),
        )
    }

    /// The best run is the win with the highest score. An invincible one does not count.
    pub fn keep(&self, replay: &Replay) -> Result<(), Box<dyn Error>> {
        let [last, best] = ["last", "best"]
            .map(|which| self.0.join(format!("level-{}-{which}.replay", replay.level)));
        let bytes = replay.to_bytes()?;
        fs::create_dir_all(&self.0).map_err(SaveError::writing(&self.0))?;
        disk::write(&last, &bytes)?;
        let is_better = || match Replay::open(&best) {
            Ok(old) => replay.verdict.score > old.verdict.score,
            Err(error) => !matches!(error, ReplayError::Newer { .. }),
        };
        if replay.verdict.outcome == Ending::Won && !replay.setup.invincible && is_better() {
            disk::write(&best, &bytes)?;
        }
        Ok(())
    }
}
