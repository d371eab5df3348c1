//! The player's profile: a folder with `progress.json`, `settings.json`, the imported towns and the packs.
//!
//! Loading never fails: what cannot be used gives the defaults and a *notice* for the player.
//! Saving merges with what is stored, so two running copies of the game lose nothing.

mod achievements;
mod archive;
mod bindings;
mod campaigns;
mod carried;
mod key_labels;
mod progress;
mod settings;
mod shelf;
mod stamps;
mod stranded;
mod towns;
mod versioned;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use achievements::Folder;
pub(crate) use bindings::Refusal;
pub use bindings::{Action, Bindings, Set};
use campaigns::Campaigns;
use parking_lot::Mutex;
pub use settings::{Crt, Settings, Steering};
pub use shelf::Shelf;
pub(crate) use shelf::{Installed, Likeness, switch};
pub(crate) use stamps::{Stamp, StampBox};
pub(crate) use towns::TownStore;
use versioned::Format;

use crate::files::load::{Identity, Share};
use crate::files::storage::{SaveError, Storage};
use crate::rules::content::Phrase;

#[derive(Clone, Debug)]
pub struct Profile {
    storage: Storage,
    root: PathBuf,
    /// Of the data whose progress and replays it gives.
    identity: Arc<Identity>,
    campaign: Arc<Folder>,
    /// One for each of the identity's.
    add_ons: Arc<[Folder]>,
    /// As this copy of the game last loaded or saved them. That tells what the copy has changed
    /// since, and only that may replace what another has saved.
    known_settings: Arc<Mutex<Option<Settings>>>,
}

impl Profile {
    /// For the built-in data. Nothing is created until something is saved.
    pub fn new(storage: Storage, root: PathBuf) -> Self {
        Self {
            identity: Arc::default(),
            campaign: Folder::new(&storage, root.clone()).into(),
            add_ons: Arc::default(),
            known_settings: Arc::default(),
            storage,
            root,
        }
    }

    /// The same profile, with the progress and the replays that belong to other data.
    pub(crate) fn for_data(&self, identity: Identity) -> Self {
        let folder =
            |share: &Share| Folder::new(&self.storage, self.campaigns().folder_of(&share.source));
        Self {
            campaign: folder(&identity.campaign).into(),
            add_ons: identity.add_ons.iter().map(folder).collect(),
            identity: identity.into(),
            ..self.clone()
        }
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    /// Where the campaign's progress and replays are.
    pub fn dir(&self) -> &Path {
        &self.campaign.dir
    }

    /// Where clips and the like are put for the player to take away.
    pub(crate) fn exports(&self) -> PathBuf {
        self.root.join("exports")
    }

    /// They are common to all data.
    pub(crate) fn towns(&self) -> TownStore {
        TownStore { storage: self.storage.clone(), dir: self.root.join("towns") }
    }

    pub(crate) fn stamps(&self) -> StampBox {
        StampBox { storage: self.storage.clone(), dir: self.root.join("stamps") }
    }

    /// What the player should be told of the list of campaigns. Ask before anything else reads it.
    pub(crate) fn notice_of_campaigns(&self) -> Option<Phrase> {
        self.campaigns().file().load().1
    }

    pub fn load_settings(&self) -> (Settings, Option<Phrase>) {
        let (settings, notice) = Settings::file(&self.storage, &self.root).load();
        *self.known_settings.lock() = Some(settings.clone());
        (settings, notice)
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        let mut known = self.known_settings.lock();
        Settings::file(&self.storage, &self.root).save(|saved| {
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
}
