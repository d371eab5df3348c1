//! How far a dry run has got with the goal that is in force.

use crate::rules::content::Goal;
use crate::rules::feasibility::finding::{Dead, GoalSource};
use crate::rules::feasibility::stock::Stock;
use crate::rules::feasibility::subject::Subject;
use crate::rules::feasibility::task::Task;
use crate::rules::units::Ticks;

/// What rounding may leave of a goal that has been met.
pub(super) const SLACK: f32 = 1e-4;

pub(super) struct Attempt<'a> {
    pub source: GoalSource,
    pub goal: &'a Goal,
    pub task: Task<'a>,
    pub since: Ticks,
    /// From 0 to 1.
    pub meter: f32,
    /// The destruction that was at hand when it was set.
    pub found: f32,
    /// What held it up in the last step.
    pub obstacle: Option<Dead>,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        subject: &Subject<'a>,
        source: GoalSource,
        goal: &'a Goal,
        since: Ticks,
        stock: &Stock,
    ) -> Self {
        let task = Task::of(goal, subject);
        Self { source, goal, task, since, meter: 0.0, found: stock.at_hand(), obstacle: None }
    }

    pub(super) fn is_met(&self) -> bool {
        // A clock is met on its tick, and not a rounding before.
        self.meter >= if matches!(self.task, Task::Last(_)) { 1.0 } else { 1.0 - SLACK }
    }

    pub(super) fn deadline(&self) -> Option<Ticks> {
        let Task::Wreck { limit, .. } = self.task else { return None };
        Some(self.since + limit?.ticks())
    }
}
