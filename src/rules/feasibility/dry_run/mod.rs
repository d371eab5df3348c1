//! One game of a level in outline. Its events and goals follow one another as the rules have them do,
//! but the city is a [`Stock`], the player is a [`Pace`], and a step is a second or more.

mod attempt;
mod effort;
mod ending;
mod events;

use attempt::Attempt;

use super::finding::{Finding, GoalSource};
use super::pace::Pace;
use super::stock::Stock;
use super::subject::{EventSet, Subject};
use super::task::Task;
use super::timing::{repeats_of, wait_of};
use crate::rules::content::{Act, Condition, Form, Goal, LevelTrigger};
use crate::rules::units::{Seconds, TICKS_PER_SECOND, Ticks};

const SECOND: Ticks = Ticks(TICKS_PER_SECOND);
/// A step is at most a second, or this part of the time so far, so a long wait takes few.
const STEP_DIVISOR: u32 = 24;
const MOST_STEPS: u32 = 1000;
/// It gives up this long after the last new event, which is longer than any clock runs.
const PATIENCE: Ticks = Ticks(4000 * TICKS_PER_SECOND);
/// Roars and blows can hold up a rival that is up to this many times as fast as the monster.
const RIVAL_HANDICAP: f32 = 2.0;

pub(super) enum Verdict {
    Won,
    DeadEnd(Finding),
    /// It was still going when the steps ran out.
    Unknown,
}

pub(super) struct DryRun<'a> {
    subject: &'a Subject<'a>,
    pace: Pace,
    /// The events whose conditions the player goes out of the way to meet.
    sought: EventSet,
    now: Ticks,
    attempt: Attempt<'a>,
    stock: Stock,
    destruction: f32,
    form: Form,
    /// The share of the landmarks and monuments that has fallen.
    landmarks_down: f32,
    energy: f32,
    /// When each event first happened.
    happened: Vec<Option<Ticks>>,
    /// The event and the action that last turned the tide.
    tide: Option<(usize, usize)>,
    /// Whether the challenge's `unless` has been so.
    pub has_broken_challenge: bool,
    /// The goals that have been met.
    pub met: Vec<&'a Goal>,
}

impl<'a> DryRun<'a> {
    pub(super) fn new(subject: &'a Subject<'a>, pace: Pace, sought: EventSet) -> Self {
        let stock = Stock::of(subject);
        let goal = &subject.mission.goal;
        Self {
            subject,
            pace,
            sought,
            now: Ticks(0),
            attempt: Attempt::new(subject, GoalSource::Level, goal, Ticks(0), &stock),
            stock,
            destruction: 0.0,
            form: Form::Ghost,
            landmarks_down: 0.0,
            energy: subject.monster().stats.energy,
            happened: vec![None; subject.events().len()],
            tide: None,
            has_broken_challenge: false,
            met: Vec::new(),
        }
    }

    pub(super) fn play(&mut self) -> Verdict {
        for _ in 0..MOST_STEPS {
            let next = self.next_moment();
            self.advance(next);
            let ending = self.follow_events();
            if let Some(verdict) = self.judge(ending) {
                return verdict;
            }
            let latest = self.happened.iter().flatten().max().copied().unwrap_or_default();
            if self.now - latest > PATIENCE && self.timers().next().is_none() {
                break;
            }
        }
        self.give_up()
    }

    /// The moments to come at which the `seconds` of an event run out.
    fn timers(&self) -> impl Iterator<Item = Ticks> {
        let events = self.subject.events().iter().zip(&self.happened);
        let waiting = events.filter(|(_, first)| first.is_none());
        let due = waiting
            .filter_map(|(trigger, _)| Some(self.since(&trigger.when)? + wait_of(&trigger.when)));
        due.filter(|&moment| moment > self.now)
    }

    /// When a condition's `seconds` count from, once they do.
    fn since(&self, condition: &Condition) -> Option<Ticks> {
        condition.after.map_or(Some(Ticks(0)), |event| self.happened[event])
    }

    /// No step passes over a moment at which the order of things could matter.
    fn next_moment(&self) -> Ticks {
        if self.now == Ticks(0) {
            return Ticks(1);
        }
        let events = self.subject.events().iter().zip(&self.happened);
        let repeats = events.filter_map(|(trigger, &first)| next_repeat(trigger, first?, self.now));
        let deadline = self.attempt.deadline();
        let usual = self.now + SECOND.max(Ticks(self.now.0 / STEP_DIVISOR));
        let moments = self.timers().chain(repeats).chain(deadline).chain(self.finish());
        moments.filter(|&moment| moment > self.now).fold(usual, Ticks::min)
    }

    /// When the goal will be met, if nothing holds it up.
    fn finish(&self) -> Option<Ticks> {
        match self.attempt.task {
            _ if self.attempt.obstacle.is_some() => None,
            Task::Wreck { amount, .. } => {
                let left = amount as f32 * (1.0 - self.attempt.meter);
                let rate = self.pace.wrecking(self.subject, self.form);
                (rate > 0.0).then(|| self.now + Seconds(left / rate).ticks())
            }
            task => Some(self.attempt.since + self.pace.time_for(task, self.subject)?.ticks()),
        }
    }
}

/// When an event that changes the course of a dry run next happens again, after `now`.
fn next_repeat(trigger: &LevelTrigger, first: Ticks, now: Ticks) -> Option<Ticks> {
    let every = trigger.every?.ticks().0;
    let matters = |act: &Act| act.goal.is_some() || act.tide.is_some() || act.rebuild.is_some();
    let so_far = (now - first).0 / every + 1;
    let is_to_come = so_far < repeats_of(trigger) && trigger.r#do.iter().any(matters);
    is_to_come.then(|| first + Ticks(so_far.saturating_mul(every)))
}
