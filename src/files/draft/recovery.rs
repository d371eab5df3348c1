//! What is not saved is kept in a slot of the draft's own, so that it outlives a kill, and whatever
//! other drafts of the folder do.

use std::io;

use super::Draft;
use super::changes::{Changes, Versions, note};
use super::merge::{Conflict, merged};
use super::slot::Slot;
use crate::files::storage::SaveError;

impl Draft {
    pub fn keep(&mut self) -> Result<(), SaveError> {
        if self.homeless.is_some() {
            return Ok(());
        }
        if !self.is_saved() {
            let slot = self.slot.get_or_insert_with(|| Slot::unused(&self.folder));
            return slot.write(&self.unsaved);
        }
        if let Some(slot) = &self.slot {
            slot.clear()?;
        }
        self.slot = None;
        Ok(())
    }

    /// Takes up what closed drafts have kept, and says whether there was anything. Work that
    /// contradicts this draft's stays where it is, for [`Draft::switch_work`]. A slot that cannot be
    /// read is an error, but holds up no other.
    pub fn recover(&mut self) -> io::Result<bool> {
        let mut has_recovered = false;
        let mut failure = None;
        self.has_other_work = false;
        for slot in Slot::abandoned(&self.folder) {
            match self.take_up(slot) {
                Ok(true) => has_recovered = true,
                Ok(false) => self.has_other_work = true,
                Err(cause) => failure = Some(cause),
            }
        }
        failure.map_or(Ok(has_recovered), Err)
    }

    /// Whether unsaved work that contradicts this draft's is waiting in the folder.
    pub fn has_other_work(&self) -> bool {
        self.has_other_work
    }

    /// Leaves this draft's changes in their slot, and takes up those of the next.
    pub fn switch_work(&mut self) -> io::Result<()> {
        self.keep().map_err(io::Error::other)?;
        let own = self.slot.as_ref().map_or(0, |slot| slot.number);
        let mut others = Slot::abandoned(&self.folder);
        others.sort_by_key(|slot| slot.number < own);
        let readable = others.into_iter().filter_map(|slot| Some((slot.read().ok()?, slot)));
        let mut others = readable.collect::<Vec<_>>().into_iter();
        let Some((changes, slot)) = others.next() else {
            self.has_other_work = false;
            return Ok(());
        };
        self.has_other_work = !self.is_saved() || others.next().is_some();
        self.slot = Some(slot);
        self.unsaved = changes;
        self.restart_history();
        self.merge_outside_changes(None);
        Ok(())
    }

    /// As one step. Says whether the slot's work could be joined to this draft's.
    fn take_up(&mut self, slot: Slot) -> io::Result<bool> {
        let Ok(step) = self.step_that_adds(slot.read()?) else { return Ok(false) };
        for (name, Versions { before, after }) in step {
            note(&mut self.open, &name, before.clone(), after.clone());
            note(&mut self.unsaved, &name, before, after);
        }
        self.commit();
        self.merge_outside_changes(None);
        if self.slot.is_none() {
            self.slot = Some(slot);
        } else {
            // It goes only once its work is safe in this draft's own slot.
            self.keep().and_then(|()| slot.clear()).map_err(io::Error::other)?;
        }
        Ok(true)
    }

    fn step_that_adds(&self, kept: Changes) -> Result<Changes, Conflict> {
        let mut step = Changes::new();
        for (name, change) in kept {
            let versions = match self.unsaved.get(&name) {
                Some(own) => Versions {
                    before: own.after.clone(),
                    after: merged(&name, &change, &own.after, None)?,
                },
                None => change,
            };
            step.insert(name, versions);
        }
        // The kill may have come half way through a save.
        step.retain(|name, it| self.unsaved.contains_key(name) || self.read(name) != it.after);
        Ok(step)
    }
}
