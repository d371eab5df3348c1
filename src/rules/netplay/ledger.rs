//! Which events a guest has been shown, so that playing the same ticks again shows none twice.

use std::mem::{Discriminant, discriminant};

use crate::rules::sim::Event;

/// An event that a correction has undone is expected again for this many ticks.
const GRACE: u32 = 60;

/// What makes two events the same, though they may differ a little in time and place.
#[derive(PartialEq)]
struct Key(Discriminant<Event>, u32, u32);

struct Entry {
    event: Event,
    tick: u32,
    is_undone: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    entries: Vec<Entry>,
    /// What is yet to be shown.
    pub news: Vec<Event>,
}

impl Ledger {
    /// All that was shown of the ticks after this one may not happen.
    pub(super) fn undo_after(&mut self, tick: u32) {
        self.entries.iter_mut().filter(|it| it.tick > tick).for_each(|it| it.is_undone = true);
    }

    /// An end is never shown before it is sure.
    pub(super) fn note(&mut self, tick: u32, events: &[Event]) {
        for &event in events.iter().filter(|it| !matches!(it, Event::Won | Event::Lost)) {
            let wanted = key(event);
            match self.entries.iter_mut().find(|it| it.is_undone && key(it.event) == wanted) {
                Some(entry) => *entry = Entry { event, tick, is_undone: false },
                None => {
                    self.entries.push(Entry { event, tick, is_undone: false });
                    self.news.push(event);
                }
            }
        }
    }

    /// Forgets what is `sure` to have happened. A building that was shown to fall, and has not, springs up again.
    pub(super) fn settle(&mut self, sure: u32) {
        let is_done = |it: &mut Entry| it.tick + if it.is_undone { GRACE } else { 0 } <= sure;
        for Entry { event, is_undone, .. } in self.entries.extract_if(.., is_done) {
            if is_undone && let Event::Collapsed { building, .. } = event {
                self.news.push(Event::Regrew { building });
            }
        }
    }
}

fn key(event: Event) -> Key {
    let (subject, detail) = match event {
        Event::Hit { building, hits_left, .. } => (building.id.0, hits_left.into()),
        Event::Collapsed { building, .. }
        | Event::TowerLanded { building, .. }
        | Event::Uprooted { building }
        | Event::Regrew { building }
        | Event::Frozen { building }
        | Event::Ignited { building, .. } => (building.id.0, 0),
        Event::Roared { seat, .. }
        | Event::Grew { seat, .. }
        | Event::Phased { seat, .. }
        | Event::MonsterHurt { seat, .. }
        | Event::Struck { seat, .. }
        | Event::Crowned { seat, .. }
        | Event::Scored { by: seat, .. } => (seat.index() as u32, 0),
        Event::Triggered { index } => (index as u32, 0),
        _ => (0, 0),
    };
    Key(discriminant(&event), subject, detail)
}
