//! Removing and moving a level's events. `after` names an event by its place, so each is renumbered
//! to go on naming the same one.

use serde_json::Value;

use super::{Edit, Workshop};
use crate::files::draft::{Address, swapped};
use crate::files::load::DataFile;
use crate::rules::content::LevelId;

/// The keys of a challenge that hold conditions.
const CHALLENGE_CONDITIONS: [&str; 2] = ["when", "unless"];

/// The keys that name a place on the map.
const PLACES: [&str; 4] = ["at", "enters", "in", "from"];

/// An event, and all that means nothing without it.
pub(crate) struct EventChain {
    /// Its place, and then those of the events that wait for it, directly or through others.
    pub events: Vec<usize>,
    /// Whether the level's challenge waits for any of them.
    pub has_challenge: bool,
}

impl Workshop {
    pub(crate) fn event_count(&self, level: LevelId) -> usize {
        self.value(&events_of(level)).as_array().map_or(0, Vec::len)
    }

    /// The name of each place on the map that a value is about, after where that is written.
    pub(crate) fn places_in(&self, at: &Address) -> Vec<(Address, String)> {
        match self.value(at) {
            Value::String(name) if PLACES.contains(&at.name()) => vec![(at.clone(), name.clone())],
            Value::Array(all) => {
                (0..all.len()).flat_map(|index| self.places_in(&at.index(index))).collect()
            }
            Value::Object(all) => all.keys().flat_map(|key| self.places_in(&at.key(key))).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn event_chain(&self, level: LevelId, first: usize) -> EventChain {
        let mut events = vec![first];
        for later in first + 1..self.event_count(level) {
            if self.awaited(&event_after(level, later)).is_some_and(|it| events.contains(&it)) {
                events.push(later);
            }
        }
        let mut awaited = challenge_afters(level).filter_map(|at| self.awaited(&at));
        let has_challenge = awaited.any(|it| events.contains(&it));
        EventChain { events, has_challenge }
    }

    /// With its whole chain.
    pub fn remove_event(&mut self, level: LevelId, index: usize) {
        let chain = self.event_chain(level, index);
        let order: Vec<usize> =
            (0..self.event_count(level)).filter(|it| !chain.events.contains(it)).collect();
        let mut edits = self.reorder_events(level, &order, |workshop| {
            for &gone in chain.events.iter().rev() {
                workshop.write(&events_of(level).index(gone), None);
            }
        });
        if chain.has_challenge {
            edits.push((Address::level(level).key("challenge"), None));
        }
        self.apply(&edits);
    }

    /// The copy goes last, so nothing is renumbered. Gives its place.
    pub(crate) fn copy_event(&mut self, level: LevelId, index: usize) -> usize {
        let place = self.event_count(level);
        let events = events_of(level);
        self.apply(&[(events.index(place), Some(self.value(&events.index(index)).clone()))]);
        place
    }

    /// The event at `first` changes places with the next, unless that one waits for it: an event
    /// can only wait for an earlier one. Says whether it did.
    pub fn swap_events(&mut self, level: LevelId, first: usize) -> bool {
        let second = first + 1;
        let count = self.event_count(level);
        if second >= count || self.awaited(&event_after(level, second)) == Some(first) {
            return false;
        }
        let mut order: Vec<usize> = (0..count).collect();
        order.swap(first, second);
        let edits = self.reorder_events(level, &order, |workshop| {
            workshop.swap_entries(&events_of(level), first);
        });
        self.apply(&edits);
        true
    }

    /// `order` has the old places of the events that `rearrange` leaves, in their new order. Gives
    /// the edits that the challenges then need.
    fn reorder_events(
        &mut self,
        level: LevelId,
        order: &[usize],
        rearrange: impl FnOnce(&mut Self),
    ) -> Vec<Edit> {
        let count = self.event_count(level);
        let renumbered = |workshop: &Self, at: Address| {
            let old = workshop.awaited(&at)?;
            // What waits for an event that has gone is put past the end, which loading reports.
            let new = order.iter().position(|&it| it == old).unwrap_or(old.max(count));
            (new != old).then(|| (at, Some(Value::from(new))))
        };
        let levels = self.ids(DataFile::Levels).into_iter().map(LevelId);
        let events_before: Vec<_> =
            levels.map(|id| (id, self.value(&events_of(id)).clone())).collect();

        let afters = order.iter().map(|&index| event_after(level, index));
        let edits: Vec<Edit> = afters.filter_map(|at| renumbered(self, at)).collect();
        edits.iter().for_each(|(at, value)| self.write(at, value.as_ref()));
        rearrange(self);
        self.look();

        // A level that is `like` this one has its events, and may have a challenge of its own.
        let challenge = |id| self.value(&Address::level(id).key("challenge"));
        let heirs = events_before.iter().filter(|(id, before)| {
            self.value(&events_of(*id)) != before && challenge(*id) != challenge(level)
        });
        let affected = heirs.map(|(id, _)| *id).chain([level]);
        affected.flat_map(challenge_afters).filter_map(|at| renumbered(self, at)).collect()
    }

    fn swap_entries(&mut self, list: &Address, first: usize) {
        let name = list.document.name();
        if let Some(bytes) = self.draft.read(&name).and_then(|file| swapped(&file, list, first)) {
            return self.draft.write(&name, Some(bytes.into()));
        }
        // The list comes from below, and a patch can only replace it whole.
        if let Some(mut entries) = self.value(list).as_array().cloned() {
            entries.swap(first, first + 1);
            self.write(list, Some(&entries.into()));
        }
    }

    fn awaited(&self, after: &Address) -> Option<usize> {
        self.value(after).as_u64()?.try_into().ok()
    }
}

fn events_of(level: LevelId) -> Address {
    Address::level(level).key("events")
}

fn event_after(level: LevelId, index: usize) -> Address {
    events_of(level).index(index).key("when").key("after")
}

fn challenge_afters(level: LevelId) -> impl Iterator<Item = Address> {
    let challenge = Address::level(level).key("challenge");
    CHALLENGE_CONDITIONS.into_iter().map(move |key| challenge.key(key).key("after"))
}
