//! Whether a dry run is won or lost, and why.

use super::{DryRun, RIVAL_HANDICAP, Verdict};
use crate::rules::content::{Casualty, Ending, LevelTrigger, Special};
use crate::rules::feasibility::finding::{Dead, Finding, GoalSource};
use crate::rules::feasibility::pace::Pace;
use crate::rules::feasibility::task::Task;
use crate::rules::units::Seconds;

/// Tiles from a ghost to the next alarm, in a city that is this many tiles long.
const ALARM_RUN: f32 = 10.0;
const ALARM_CITY: i32 = 24;

impl DryRun<'_> {
    /// In the rules' order.
    pub(super) fn judge(&mut self, ending: Option<(usize, Ending)>) -> Option<Verdict> {
        let wards_fallen =
            self.fallen(Casualty::Landmark) > self.subject.census().count(Special::Monument);
        let why = match ending {
            Some((event, Ending::Lost)) => Dead::Lost { event },
            _ if wards_fallen && !self.attempt.goal.wards().is_empty() => Dead::Forfeit,
            _ if ending.is_some() || self.attempt.is_met() => {
                self.note_if_met();
                return Some(Verdict::Won);
            }
            _ if self.energy <= 0.0 => Dead::Starves,
            _ => self.too_late()?,
        };
        Some(self.dead_end(why))
    }

    /// Whether the goal's own clock, or its rival, has beaten the player.
    fn too_late(&self) -> Option<Dead> {
        let has_passed = self.attempt.deadline().is_some_and(|deadline| self.now >= deadline);
        match self.attempt.task {
            _ if self.pace == Pace::Steady => None,
            Task::Wreck { amount, limit: Some(limit), .. } if has_passed => {
                let most = (self.attempt.meter * amount as f32) as u32;
                Some(self.attempt.obstacle.unwrap_or(Dead::TooSlow { most, amount, limit }))
            }
            Task::Wreck { rival: Some(rival), .. } if self.appetite_of(rival) > RIVAL_HANDICAP => {
                Some(Dead::Outeaten)
            }
            Task::Alarms { each, .. } if self.subject.census().extent.longer() >= ALARM_CITY => {
                let walk = Seconds(ALARM_RUN / self.subject.monster().speed());
                (each < walk).then_some(Dead::TooFar { walk })
            }
            _ => None,
        }
    }

    pub(super) fn give_up(&self) -> Verdict {
        if self.timers().next().is_some() {
            return Verdict::Unknown;
        }
        if let GoalSource::Event { event, .. } = self.attempt.source
            && let LevelTrigger { every: Some(every), times: None, .. } =
                self.subject.events()[event]
        {
            return self.dead_end(Dead::Restarts { every });
        }
        self.attempt.obstacle.map_or(Verdict::Unknown, |why| self.dead_end(why))
    }

    fn dead_end(&self, why: Dead) -> Verdict {
        Verdict::DeadEnd(Finding::DeadEnd { goal: self.attempt.source, why })
    }
}
