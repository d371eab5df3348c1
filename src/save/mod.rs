//! The player's profile: a folder with `progress.json` and `settings.json`.
//!
//! Loading never fails: what cannot be used gives the defaults and a *notice* for the player.
//! Saving merges with what is on disk, so two running copies of the game lose nothing.

mod progress;
mod settings;
mod slot;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use progress::SavedProgress;
pub use settings::{Crt, Settings};
use slot::Slot;

use crate::campaign::Progress;
pub use crate::load::SaveError;

#[derive(Clone, Debug)]
pub struct Profile {
    dir: PathBuf,
    /// As this copy of the game last loaded or saved them, which tells what it has changed since.
    known_settings: Arc<Mutex<Option<Settings>>>,
}

impl Profile {
    /// Nothing is created until something is saved.
    pub fn at(dir: PathBuf) -> Self {
        Self { dir, known_settings: Arc::default() }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn load_progress(&self) -> (Progress, Option<String>) {
        let (saved, notice) = Slot::<SavedProgress>::in_folder(&self.dir).load();
        (saved.into(), notice)
    }

    pub fn save_progress(&self, progress: &Progress) -> Result<(), SaveError> {
        Slot::in_folder(&self.dir)
            .save(|saved: Option<SavedProgress>| saved.unwrap_or_default().merged_with(progress))
    }

    pub fn load_settings(&self) -> (Settings, Option<String>) {
        let (settings, notice) = Slot::in_folder(&self.dir).load();
        *self.known_settings.lock().unwrap_or_else(PoisonError::into_inner) = Some(settings);
        (settings, notice)
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        let mut known = self.known_settings.lock().unwrap_or_else(PoisonError::into_inner);
        Slot::in_folder(&self.dir).save(|saved: Option<Settings>| match saved.zip(*known) {
            Some((saved, known)) => saved.with_changes(known, *settings),
            None => *settings,
        })?;
        *known = Some(*settings);
        Ok(())
    }
}
