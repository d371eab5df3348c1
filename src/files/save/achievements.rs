//! Where the progress and the replays of the loaded data are kept.
//!
//! What is done in a level is kept with whoever made that level, under the id that they gave it.
//! So it is there whatever other packs are on, and in whatever order.

use std::path::PathBuf;

use parking_lot::Mutex;

use super::Profile;
use super::progress::SavedProgress;
use super::versioned::Format;
use crate::files::replay::ReplayStore;
use crate::files::storage::{SaveError, Storage};
use crate::rules::campaign::{Progress, Subject};
use crate::rules::content::{LevelId, Phrase};

#[derive(Debug)]
pub(super) struct Folder {
    storage: Storage,
    pub dir: PathBuf,
    /// As this copy of the game last loaded or saved it. That tells what the copy has bought and
    /// refunded since, and only that may undo what another has saved.
    known: Mutex<Progress>,
}

/// The replays of one level, or of the modes.
pub(crate) struct Runs {
    /// Those under any mods.
    pub all: ReplayStore,
    /// Those under the mods that are on.
    pub now: ReplayStore,
}

impl Profile {
    pub fn load_progress(&self) -> (Progress, Option<Phrase>) {
        let (mut progress, mut notice) =
            self.campaign.load(|subject, id| self.number_in_campaign(subject, id));
        for (share, folder) in self.identity.add_ons.iter().zip(&*self.add_ons) {
            let (own, trouble) =
                folder.load(|subject, id| share.numbers.get(&(subject, id)).copied());
            let own = own.of_records_only();
            progress.absorb(&own);
            progress.repeat_trades(&Progress::default(), &own);
            notice = notice.or(trouble);
        }
        (progress, notice)
    }

    /// The campaign comes last, as it may be giving up a purchase to the pack that sells it.
    pub fn save_progress(&self, progress: &Progress) -> Result<(), SaveError> {
        for (share, folder) in self.identity.add_ons.iter().zip(&*self.add_ons) {
            let own = progress.renumbered(|subject, it| share.id_of(subject, it)).of_records_only();
            if own != *folder.known.lock() {
                folder.save(own)?;
            }
        }
        self.campaign.save(progress.renumbered(|subject, it| self.id_in_campaign(subject, it)))
    }

    /// With the id that the level's files go by.
    pub(crate) fn runs_of(&self, level: LevelId) -> (Runs, LevelId) {
        let shares = self.identity.add_ons.iter().zip(&*self.add_ons);
        let mut shares = shares.chain([(&self.identity.campaign, &*self.campaign)]);
        let listed =
            shares.find_map(|(share, at)| Some((at, share.id_of(Subject::Level, level.0)?)));
        let (folder, id) = listed.unwrap_or((&*self.campaign, level.0));
        (folder.runs(self.identity.mods(Some(level))), LevelId(id))
    }

    pub(crate) fn runs_of_modes(&self) -> Runs {
        self.campaign.runs(self.identity.mods(None))
    }

    fn is_an_add_ons(&self, subject: Subject, number: u32) -> bool {
        self.identity.add_ons.iter().any(|share| share.id_of(subject, number).is_some())
    }

    /// Earlier releases kept the purchases of a mod's upgrades and mutations with the campaign.
    fn number_in_campaign(&self, subject: Subject, id: u32) -> Option<u32> {
        let is_for_sale = matches!(subject, Subject::Upgrade | Subject::Mutation);
        match self.identity.campaign.numbers.get(&(subject, id)) {
            Some(&number) => Some(number),
            None if self.is_an_add_ons(subject, id) && !is_for_sale => None,
            None => Some(id),
        }
    }

    fn id_in_campaign(&self, subject: Subject, number: u32) -> Option<u32> {
        if self.is_an_add_ons(subject, number) {
            return None;
        }
        Some(self.identity.campaign.id_of(subject, number).unwrap_or(number))
    }
}

impl Folder {
    pub(super) fn new(storage: &Storage, dir: PathBuf) -> Self {
        Self { storage: storage.clone(), dir, known: Mutex::default() }
    }

    fn load(&self, number: impl Fn(Subject, u32) -> Option<u32>) -> (Progress, Option<Phrase>) {
        let (saved, notice) = SavedProgress::file(&self.storage, &self.dir).load();
        let saved = Progress::from(saved);
        *self.known.lock() = saved.renumbered(|subject, id| number(subject, id).map(|_| id));
        (saved.renumbered(number), notice)
    }

    fn save(&self, progress: Progress) -> Result<(), SaveError> {
        let mut known = self.known.lock();
        SavedProgress::file(&self.storage, &self.dir).save(|saved| {
            let Some(mut merged) = saved.map(Progress::from) else {
                return progress.clone().into();
            };
            merged.absorb(&progress);
            merged.repeat_trades(&known, &progress);
            merged.into()
        })?;
        *known = progress;
        Ok(())
    }

    fn runs(&self, mods: Option<u32>) -> Runs {
        let all = ReplayStore::new(&self.storage, &self.dir);
        Runs { now: all.under_mods(mods), all }
    }
}
