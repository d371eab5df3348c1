//! Files that are saved from outside the draft: by hand, by another editor or by the F1 panel.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::Draft;
use super::changes::{Changes, Versions};
use super::merge::{Side, merged};
use crate::files::bundle::Bytes;
use crate::files::storage::SaveError;

impl Draft {
    /// The files that have been changed both here and from outside, and not been merged.
    pub(crate) fn clashes(&self) -> Vec<String> {
        let clashes = |(name, it): &(&String, &Versions)| match self.on_disk(name) {
            Ok(stored) => stored != it.before && stored != it.after,
            Err(_) => true,
        };
        self.unsaved.iter().filter(clashes).map(|(name, _)| name.clone()).collect()
    }

    /// Lays this draft's changes over the files as they now are. Where both have changed one value,
    /// the `winner` has its way; with none, every file is left to clash, since one file's change
    /// may depend on another's.
    pub(crate) fn merge_outside_changes(&mut self, winner: Option<Side>) {
        let mut unsaved = Changes::new();
        let mut has_merged = false;
        for (name, change) in &self.unsaved {
            let Ok(before) = self.on_disk(name) else { return };
            let Ok(after) = merged(name, change, &before, winner) else { return };
            has_merged |= before != change.before && before != change.after;
            if before != after {
                unsaved.insert(name.clone(), Versions { before, after });
            }
        }
        self.unsaved = unsaved;
        // The old steps would bring back whole files, without the change from outside.
        if has_merged {
            self.restart_history();
        }
    }

    /// Ends every clash. The version that loses is kept under a hidden name, which is given.
    pub(crate) fn resolve_clashes(&mut self, winner: Side) -> Result<Vec<PathBuf>, SaveError> {
        let mut kept = Vec::new();
        for name in self.clashes() {
            let dir = self.folder.path();
            let unread = |cause| SaveError::Read { path: dir.join(&name), cause };
            let theirs = self.on_disk(&name).map_err(unread)?;
            let change = &self.unsaved[&name];
            if merged(&name, change, &theirs, None).is_ok() {
                continue;
            }
            let (loser, ending) = match winner {
                Side::Mine => (&theirs, "theirs"),
                Side::Theirs => (&change.after, "mine"),
            };
            if let Some(bytes) = loser {
                let stem = format!(".{}.{ending}", name.replace('/', "-"));
                let path = self.folder.storage().unused_path(dir, &stem, "");
                self.folder.storage().write(&path, bytes)?;
                kept.push(path);
            }
        }
        self.merge_outside_changes(Some(winner));
        Ok(kept)
    }

    /// Merges whatever has been saved from outside since the last call, and says whether anything has.
    pub(crate) fn follow_files(&mut self) -> bool {
        let now = self.folder.stamp();
        if now == self.stamp {
            return false;
        }
        let before = std::mem::replace(&mut self.stamp, now.clone());
        let written = now.iter().filter(|it| !before.contains(it));
        let gone = before.iter().filter(|it| !now.contains(it));
        for (name, ..) in written.chain(gone) {
            self.forget(&name.to_lowercase());
        }
        self.merge_outside_changes(None);
        true
    }

    /// Whether a file is there whatever the draft says.
    pub(crate) fn is_on_disk(&self, name: &str) -> bool {
        !matches!(self.on_disk(name), Ok(None))
    }

    fn on_disk(&self, name: &str) -> io::Result<Option<Bytes>> {
        match self.folder.read(name) {
            Ok(bytes) => Ok(Some(bytes.into())),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(cause),
        }
    }

    /// Steps that touch a file would bring back an old version over a newer one from outside.
    fn forget(&mut self, name: &str) {
        if self.unsaved.contains_key(name) {
            return;
        }
        for steps in [&mut self.done, &mut self.undone] {
            if let Some(last) = steps.iter().rposition(|step| step.contains_key(name)) {
                steps.drain(..=last);
            }
        }
    }
}
