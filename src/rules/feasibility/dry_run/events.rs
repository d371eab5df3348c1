//! A level's events happen in a dry run, in the order that they would in a game.

use super::attempt::{Attempt, SLACK};
use super::{DryRun, next_repeat};
use crate::rules::content::{Act, Casualty, Condition, Ending, LevelTrigger, Special};
use crate::rules::feasibility::finding::GoalSource;
use crate::rules::feasibility::pace::Pace;
use crate::rules::feasibility::task::Task;
use crate::rules::feasibility::timing::wait_of;
use crate::rules::units::Ticks;

impl<'a> DryRun<'a> {
    /// The event that ends the level, if one does, and how.
    pub(super) fn follow_events(&mut self) -> Option<(usize, Ending)> {
        self.watch_challenge();
        let mut ending = None;
        for (event, trigger) in self.subject.events().iter().enumerate() {
            match self.happened[event] {
                Some(first)
                    if next_repeat(trigger, first, self.now - Ticks(1)) == Some(self.now) => {}
                None if self.is_due(event, trigger) => self.happened[event] = Some(self.now),
                _ => continue,
            }
            let had_energy = self.energy > 0.0;
            for (place, act) in trigger.r#do.iter().enumerate() {
                self.perform(event, place, act);
                ending = ending.or(act.outcome.map(|outcome| (event, outcome)));
            }
            if had_energy && self.energy <= 0.0 && !self.attempt.is_met() {
                ending = ending.or(Some((event, Ending::Lost)));
            }
        }
        self.watch_challenge();
        ending
    }

    fn watch_challenge(&mut self) {
        let unless = self.subject.mission.challenge.as_ref().and_then(|it| it.unless.as_ref());
        self.has_broken_challenge |=
            unless.is_some_and(|it| self.is_time(it) && self.is_forced(it));
    }

    fn is_due(&self, event: usize, trigger: &LevelTrigger) -> bool {
        // A player who can choose when the city is rebuilt waits until it is needed.
        let is_premature = trigger.r#do.iter().any(|act| act.rebuild == Some(true))
            && self.attempt.obstacle.is_none();
        let is_sought = self.sought.contains(event) && !is_premature;
        let is_forced = trigger.unless.is_none() && self.is_forced(&trigger.when);
        self.is_time(&trigger.when) && (is_sought || is_forced)
    }

    /// Whether a condition's `after`, `seconds` and `meter` are so.
    fn is_time(&self, condition: &Condition) -> bool {
        let has_waited =
            self.since(condition).is_some_and(|it| self.now - it >= wait_of(condition));
        has_waited && condition.meter.is_none_or(|it| self.attempt.meter + SLACK >= it / 100.0)
    }

    /// Whether the rest of a condition is so through nothing but pursuing the goals.
    fn is_forced(&self, condition: &Condition) -> bool {
        let count = condition.count.unwrap_or(1);
        let is_wrecked = |id| match self.attempt.task {
            Task::Duel(boss) => boss.id == id && self.attempt.is_met() && count == 1,
            Task::Convoy { truck, count: all, .. } => truck.id == id && self.part_of(all) >= count,
            _ => false,
        };
        condition.form.is_none_or(|form| self.form >= form)
            && condition.fell.is_none_or(|casualty| self.fallen(casualty) >= count)
            && condition.wrecked.is_none_or(is_wrecked)
            && condition.energy.is_none_or(|percent| percent >= 100.0)
            && !condition.is_selective()
            && condition.did.is_none()
            && condition.combo.is_none()
            && condition.enters.is_none()
    }

    /// How many of the things that the goal counts are done.
    fn part_of(&self, all: u32) -> u32 {
        ((self.attempt.meter + SLACK) * all as f32) as u32
    }

    /// The fewest that have.
    pub(super) fn fallen(&self, casualty: Casualty) -> u32 {
        let census = self.subject.census();
        let landmarks = ((self.landmarks_down + SLACK) * census.landmarks() as f32) as u32;
        match (casualty, self.attempt.task) {
            (Casualty::Building, _) => landmarks.max(self.buildings_wrecked()),
            (Casualty::Landmark, _) => landmarks,
            (Casualty::Monument, _) => landmarks.saturating_sub(census.count(Special::Landmark)),
            (Casualty::Train, Task::Trains(all)) => self.part_of(all),
            (Casualty::Enemy, Task::Convoy { count, .. }) => self.part_of(count),
            (Casualty::Enemy, Task::Duel(_)) => self.part_of(1),
            _ => 0,
        }
    }

    /// The best play picks the richest buildings, and steady play takes them as they come.
    fn buildings_wrecked(&self) -> u32 {
        let tuning = self.subject.tuning;
        let census = self.subject.census();
        let worths = tuning.buildings.iter().map(|kind| kind.destruction);
        let each = if self.pace == Pace::Steady {
            self.stock.whole / census.usual_by_size.iter().sum::<u32>().max(1) as f32
        } else {
            let widest = (1..=census.widest).map(|side| tuning.worth(side)).max().unwrap_or(1);
            (worths.max().unwrap_or(1) * widest) as f32
        };
        (self.destruction / each.max(1.0)).ceil() as u32
    }

    fn perform(&mut self, event: usize, place: usize, act: &'a Act) {
        if act.rebuild == Some(true) {
            self.stock.rebuild();
            self.attempt.found = self.stock.at_hand();
        }
        if let Some(goal) = &act.goal {
            self.note_if_met();
            let source = GoalSource::Event { event, act: place };
            self.attempt = Attempt::new(self.subject, source, goal, self.now, &self.stock);
        }
        if let Some(tide) = &act.tide {
            self.stock.turn_tide(tide, self.now, self.renewal().is_some());
            self.tide = Some((event, place));
        }
        let most = self.subject.monster().stats.energy;
        self.energy = (self.energy + act.energy.unwrap_or(0.0)).clamp(0.0, most);
    }

    pub(super) fn note_if_met(&mut self) {
        if self.attempt.is_met() {
            self.met.push(self.attempt.goal);
        }
    }
}
