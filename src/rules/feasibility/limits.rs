//! The most that any game of a level can have, if only some of its events happen.

use std::iter::once;

use super::finding::GoalSource;
use super::subject::{EventSet, Subject};
use super::task::Task;
use super::timing::{FOR_EVER, Timing, repeats_of};
use crate::rules::content::{Act, Form, Goal, LevelTrigger};
use crate::rules::units::Ticks;

/// A count with no limit. Sums and products saturate, so it stays so.
pub(super) const ENDLESS: u32 = u32::MAX;

/// The blow that meets a goal passes it by up to this many of the richest buildings.
const OVERSHOOT: u32 = 10;

pub(super) fn total(counts: impl IntoIterator<Item = u32>) -> u32 {
    counts.into_iter().fold(0, u32::saturating_add)
}

pub(super) fn endless_if(is_so: bool) -> u32 {
    if is_so { ENDLESS } else { 0 }
}

pub(super) struct Limits<'a> {
    pub subject: &'a Subject<'a>,
    pub possible: EventSet,
    pub timing: Timing,
}

impl<'a> Limits<'a> {
    pub(super) fn new(subject: &'a Subject<'a>, possible: EventSet) -> Self {
        Self { subject, possible, timing: Timing::of(subject, possible) }
    }

    pub(super) fn events(&self) -> impl Iterator<Item = (usize, &'a LevelTrigger)> {
        self.subject.events().iter().enumerate().filter(|&(it, _)| self.possible.contains(it))
    }

    /// Each with the most times that it is done.
    pub(super) fn acts(&self) -> impl Iterator<Item = (&'a Act, u32)> {
        self.events().flat_map(|(_, trigger)| {
            let times = self.times_of(trigger);
            trigger.r#do.iter().map(move |act| (act, times))
        })
    }

    pub(super) fn any_act(&self, is_wanted: impl Fn(&Act) -> bool) -> bool {
        self.acts().any(|(act, _)| is_wanted(act))
    }

    /// Each with the most times that it is set.
    pub(super) fn goals(&self) -> impl Iterator<Item = (GoalSource, &'a Goal, u32)> {
        let later = self.events().filter_map(|(event, trigger)| {
            let (source, goal) = self.subject.goal_of(event)?;
            Some((source, goal, self.times_of(trigger)))
        });
        once((GoalSource::Level, &self.subject.mission.goal, 1)).chain(later)
    }

    fn times_of(&self, trigger: &LevelTrigger) -> u32 {
        trigger.every.map_or(1, |every| repeats_of(trigger).min(self.occasions(every.ticks())))
    }

    /// How often something can come that does so at this interval.
    pub(super) fn occasions(&self, interval: Ticks) -> u32 {
        match self.timing.from_start {
            FOR_EVER => ENDLESS,
            longest => longest.0 / interval.0.max(1) + 1,
        }
    }

    /// Whether rubble ever grows back.
    pub(super) fn regrows(&self) -> bool {
        self.subject.mission.renew.is_some()
            || self.goals().any(|(_, goal, _)| goal.renews())
            || self.any_act(|act| act.rebuild == Some(true))
    }

    /// The destruction by which the last goal is sure to have been met.
    pub(super) fn destruction(&self) -> u32 {
        let kinds = &self.subject.tuning.buildings;
        let richest = kinds.iter().map(|kind| kind.destruction).max().unwrap_or(0);
        total(self.goals().map(|(_, goal, times)| match Task::of(goal, self.subject) {
            Task::Wreck { amount, .. } => {
                amount.saturating_add(OVERSHOOT * richest).saturating_mul(times)
            }
            _ => ENDLESS,
        }))
    }

    /// The last that the monster can grow into.
    pub(super) fn form(&self) -> Form {
        self.subject.form_at(self.destruction())
    }

    pub(super) fn can_tower(&self) -> bool {
        self.subject.bulks_up_to(self.form()).any(|bulk| bulk.towering)
    }
}
