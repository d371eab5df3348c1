//! The player's profile: a folder with `progress.json`, `settings.json`, the imported towns and the packs.
//!
//! Loading never fails: what cannot be used gives the defaults and a *notice* for the player.
//! Saving merges with what is stored, so two running copies of the game lose nothing.

mod achievements;
mod bindings;
mod campaigns;
mod key_labels;
mod progress;
mod settings;
mod shelf;
mod stranded;
mod towns;
mod versioned;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use achievements::Achievements;
pub(crate) use achievements::Runs;
pub(crate) use bindings::Refusal;
pub use bindings::{Action, Bindings, Set};
use campaigns::Campaigns;
pub use settings::{Crt, Settings, Steering};
pub use shelf::Shelf;
pub(crate) use shelf::{Installed, Likeness, switch};
use stranded::Identify;
pub(crate) use towns::TownStore;
use versioned::VersionedFile;

use crate::files::load::{Identity, Source};
use crate::files::storage::{SaveError, Storage};
use crate::rules::campaign::Progress;
use crate::rules::content::{LevelId, Phrase};

#[derive(Clone, Debug)]
pub struct Profile {
    storage: Storage,
    root: PathBuf,
    achievements: Arc<Achievements>,
    /// As this copy of the game last loaded or saved them. That tells what the copy has changed
    /// since, and only that may replace what another has saved.
    known_settings: Arc<Mutex<Option<Settings>>>,
}

impl Profile {
    /// For the built-in data. Nothing is created until something is saved.
    pub fn new(storage: Storage, root: PathBuf) -> Self {
        let achievements =
            Achievements::new(Campaigns { storage: &storage, root: &root }, Identity::default())
                .into();
        Self { storage, root, achievements, known_settings: Arc::default() }
    }

    /// The same profile, with the progress and the replays that belong to other data.
    pub(crate) fn for_data(&self, identity: Identity) -> Self {
        Self { achievements: Achievements::new(self.campaigns(), identity).into(), ..self.clone() }
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    /// Where the campaign's progress and replays are.
    pub fn dir(&self) -> &Path {
        &self.achievements.campaign.dir
    }

    /// They are common to all data.
    pub(crate) fn towns(&self) -> TownStore {
        TownStore { storage: self.storage.clone(), dir: self.root.join("towns") }
    }

    /// What the player should be told of the list of campaigns. Ask before anything else reads it.
    pub(crate) fn notice_of_campaigns(&self) -> Option<Phrase> {
        self.campaigns().notice()
    }

    /// Takes in what was saved where nothing would now find it, with any of these sources.
    pub(crate) fn join_stranded(
        &self,
        sources: &[Source],
        identify: Identify,
    ) -> Result<(), SaveError> {
        stranded::join_all(self.campaigns(), sources, identify)
    }

    pub fn load_progress(&self) -> (Progress, Option<Phrase>) {
        self.achievements.load()
    }

    pub fn save_progress(&self, progress: &Progress) -> Result<(), SaveError> {
        self.achievements.save(progress)
    }

    /// With the id that the level's files go by.
    pub(crate) fn runs_of(&self, level: LevelId) -> (Runs, LevelId) {
        self.achievements.runs_of(level)
    }

    pub(crate) fn runs_of_modes(&self) -> Runs {
        self.achievements.runs_of_modes()
    }

    pub fn load_settings(&self) -> (Settings, Option<Phrase>) {
        let (settings, notice) =
            VersionedFile::<Settings>::in_folder(&self.storage, &self.root).load();
        *self.known_settings() = Some(settings.clone());
        (settings, notice)
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        let mut known = self.known_settings();
        VersionedFile::in_folder(&self.storage, &self.root).save(|saved: Option<Settings>| {
            match saved.zip(known.as_ref()) {
                Some((saved, known)) => saved.with_changes(known, settings),
                None => settings.clone(),
            }
        })?;
        *known = Some(settings.clone());
        Ok(())
    }

    fn campaigns(&self) -> Campaigns<'_> {
        Campaigns { storage: &self.storage, root: &self.root }
    }

    fn known_settings(&self) -> MutexGuard<'_, Option<Settings>> {
        self.known_settings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
