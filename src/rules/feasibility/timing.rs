//! How long a level can go on: from its start, and from each of its events.

use super::subject::{EventSet, Subject};
use super::task::Task;
use crate::rules::content::{Condition, LevelTrigger};
use crate::rules::units::Ticks;

/// No limit. Sums of ticks saturate, so it stays none.
pub(super) const FOR_EVER: Ticks = Ticks(u32::MAX);

pub(super) struct Timing {
    pub from_start: Ticks,
    pub from_event: Vec<Ticks>,
}

/// What a condition's `seconds` asks for.
pub(super) fn wait_of(condition: &Condition) -> Ticks {
    condition.seconds.map_or(Ticks(0), |seconds| seconds.ticks())
}

/// How often an event happens in a level that has no end.
pub(super) fn repeats_of(trigger: &LevelTrigger) -> u32 {
    if trigger.every.is_some() { trigger.times.unwrap_or(u32::MAX) } else { 1 }
}

impl Timing {
    /// If none but the `possible` events happen.
    pub(super) fn of(subject: &Subject, possible: EventSet) -> Self {
        let goals = LaterGoals::of(subject, possible);
        let first = Task::of(&subject.mission.goal, subject).longest(subject);
        let mut from_start = first.unwrap_or(FOR_EVER) + goals.after(None);
        let events = subject.events();
        let mut from_event: Vec<Ticks> = (0..events.len()).map(|it| goals.left_by(it)).collect();
        // An event that cannot be put off also limits the time from the one that it follows.
        for (event, trigger) in events.iter().enumerate().rev() {
            if trigger.is_timed() {
                let longest = wait_of(&trigger.when) + from_event[event];
                let earlier = trigger.when.after.map_or(&mut from_start, |it| &mut from_event[it]);
                *earlier = longest.min(*earlier);
            }
        }
        Self { from_start, from_event }
    }
}

/// The goals that events set, each of which may come at the last moment of another.
struct LaterGoals<'a> {
    subject: &'a Subject<'a>,
    possible: EventSet,
    /// For each event, the longest that its goal lasts, if it sets one.
    lengths: Vec<Option<Ticks>>,
    /// For each event, when it happens, if that is the same in every game.
    moments: Vec<Option<Ticks>>,
}

impl<'a> LaterGoals<'a> {
    fn of(subject: &'a Subject<'a>, possible: EventSet) -> Self {
        let mut lengths = Vec::new();
        let mut moments: Vec<Option<Ticks>> = Vec::new();
        for (event, trigger) in subject.events().iter().enumerate() {
            let when = &trigger.when;
            let task = subject.goal_of(event).map(|(_, goal)| Task::of(goal, subject));
            lengths.push(task.map(|task| task.longest(subject).unwrap_or(FOR_EVER)));
            let since = when.after.map_or(Some(Ticks(0)), |earlier| moments[earlier]);
            let moment = since.map(|it| it + wait_of(when));
            moments.push(if trigger.is_timed() { moment } else { None });
        }
        Self { subject, possible, lengths, moments }
    }

    /// The time that is left once an event has happened.
    fn left_by(&self, event: usize) -> Ticks {
        let trigger = &self.subject.events()[event];
        if trigger.r#do.iter().any(|act| act.outcome.is_some()) {
            return Ticks(0);
        }
        let is_goal_met = trigger.when.meter >= Some(100.0);
        let present = if is_goal_met { Ticks(0) } else { FOR_EVER };
        self.lengths[event].unwrap_or(present) + self.after(Some(event))
    }

    /// The time that all those add which may yet come after an event, or with none after the start.
    fn after(&self, event: Option<usize>) -> Ticks {
        let past = self.subject.chain(event).fold(EventSet::default(), EventSet::with);
        let now = event.and_then(|event| self.moments[event]);
        let mut total = Ticks(0);
        for (other, trigger) in self.subject.events().iter().enumerate() {
            let Some(length) = self.lengths[other] else { continue };
            if self.possible.contains(other) {
                let is_earlier = self.moments[other].zip(now).is_some_and(|(then, now)| then < now);
                let times = repeats_of(trigger) - u32::from(is_earlier || past.contains(other));
                total = total + Ticks(length.0.saturating_mul(times));
            }
        }
        total
    }
}
