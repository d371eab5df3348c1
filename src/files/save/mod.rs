//! The player's profile: a folder with `progress.json`, `settings.json` the imported towns and the packs.
//!
//! Loading never fails: what cannot be used gives the defaults and a *notice* for the player.
//! Saving merges with what is on disk, so two running copies of the game lose nothing.

mod bindings;
mod campaigns;
mod key_labels;
mod progress;
mod settings;
mod shelf;
mod towns;
mod versioned;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use bindings::Refusal;
pub use bindings::{Action, Bindings, Set};
use progress::SavedProgress;
pub use settings::{Crt, Settings, Steering};
pub(crate) use shelf::Installed;
pub use shelf::Shelf;
pub(crate) use towns::TownStore;
use versioned::VersionedFile;

use crate::files::disk::SaveError;
use crate::files::load::Author;
use crate::rules::campaign::Progress;
use crate::rules::content::{Phrase, UpgradeId};

#[derive(Clone, Debug)]
pub struct Profile {
    /// Where the settings are.
    root: PathBuf,
    dir: PathBuf,
    known: Arc<Mutex<Known>>,
}

/// What can be changed back, as this copy of the game last loaded or saved it. That tells what the
/// copy has changed since, and only that may replace what another has saved.
#[derive(Debug, Default)]
struct Known {
    settings: Option<Settings>,
    upgrades: BTreeSet<UpgradeId>,
}

impl Profile {
    /// Nothing is created until something is saved.
    pub fn at(dir: PathBuf) -> Self {
        Self { root: dir.clone(), dir, known: Arc::default() }
    }

    /// Each campaign has a folder of its own, since its levels only share their ids with the
    /// game's. The settings are common to all.
    pub fn for_campaign(self, authors: &[Author]) -> Self {
        Self { dir: campaigns::folder(&self.root, authors), known: self.known_settings(), ..self }
    }

    pub fn shelf(&self) -> Shelf {
        Shelf::in_profile(&self.root)
    }

    /// Where the progress and the replays are.
    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// They are common to all folders of data.
    pub(crate) fn towns(&self) -> TownStore {
        TownStore(self.root.join("towns"))
    }

    /// A campaign that has no progress yet starts from what was saved under its path, or else from
    /// the wins of the campaign that it builds on.
    pub fn inherit(&self, authors: &[Author]) -> Result<(), SaveError> {
        if campaigns::has_progress(&self.dir) || campaigns::carry_over(&self.root, authors)? {
            return Ok(());
        }
        let [below @ .., Author { builds_on: true, .. }] = authors else { return Ok(()) };
        let parent = self.clone().for_campaign(below);
        parent.inherit(below)?;
        let progress = parent.load_progress().0.without_scores();
        if progress.wins().next().is_some() { self.save_progress(&progress) } else { Ok(()) }
    }

    pub fn load_progress(&self) -> (Progress, Option<Phrase>) {
        let (saved, notice) = VersionedFile::<SavedProgress>::in_folder(&self.dir).load();
        let progress = Progress::from(saved);
        self.known().upgrades.clone_from(&progress.upgrades);
        (progress, notice)
    }

    pub fn save_progress(&self, progress: &Progress) -> Result<(), SaveError> {
        let mut known = self.known();
        VersionedFile::in_folder(&self.dir).save(|saved: Option<SavedProgress>| match saved {
            Some(saved) => saved.merged_with(progress, &known.upgrades),
            None => progress.clone().into(),
        })?;
        known.upgrades.clone_from(&progress.upgrades);
        Ok(())
    }

    pub fn load_settings(&self) -> (Settings, Option<Phrase>) {
        let (settings, notice) = VersionedFile::<Settings>::in_folder(&self.root).load();
        self.known().settings = Some(settings.clone());
        (settings, notice)
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        let known = &mut self.known().settings;
        VersionedFile::in_folder(&self.root).save(|saved: Option<Settings>| {
            match saved.zip(known.as_ref()) {
                Some((saved, known)) => saved.with_changes(known, settings),
                None => settings.clone(),
            }
        })?;
        *known = Some(settings.clone());
        Ok(())
    }

    fn known_settings(&self) -> Arc<Mutex<Known>> {
        Arc::new(Mutex::new(Known { settings: self.known().settings.clone(), ..Known::default() }))
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
