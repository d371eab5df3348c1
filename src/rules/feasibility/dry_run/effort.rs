//! What a dry run's player gets done in a step.

use super::attempt::SLACK;
use super::{DryRun, RIVAL_HANDICAP};
use crate::rules::content::{EnemyKind, Weakness};
use crate::rules::feasibility::bosses::{can_bite, obstacles};
use crate::rules::feasibility::finding::Dead;
use crate::rules::feasibility::pace::Pace;
use crate::rules::feasibility::task::Task;
use crate::rules::units::{Seconds, Ticks};

/// A boss that is harmed by way of the city needs this share of it.
const BATTLEGROUND: f32 = 0.1;
/// A rival bites each time that it could have walked this many tiles.
const RIVAL_STRIDE: f32 = 0.8;

impl DryRun<'_> {
    pub(super) fn advance(&mut self, moment: Ticks) {
        let span = (moment - self.now).seconds();
        self.now = moment;
        let renewal = self.renewal();
        self.stock.move_tide(moment, renewal.is_some());
        self.stock.regrow(renewal.map_or(1.0, |time| span / time.0));
        let effort = self.pace.wrecking(self.subject, self.form) * span;
        match self.attempt.task {
            Task::Wreck { amount, rival, .. } => self.wreck(amount, rival, effort),
            task => self.work_at(task, effort),
        }
        self.tire(span);
        let form = self.subject.form_at(self.destruction as u32);
        if form > self.form {
            self.form = form;
            self.energy = self.subject.monster().stats.energy;
        }
    }

    /// How long rubble takes to grow back, if it does.
    pub(super) fn renewal(&self) -> Option<Seconds> {
        let usual = self.attempt.goal.renews().then_some(self.subject.tuning.rules.renew);
        self.subject.mission.renew.or(usual)
    }

    fn wreck(&mut self, amount: u32, rival: Option<&EnemyKind>, effort: f32) {
        let renews = self.renewal().is_some();
        let wanted = effort.min(amount as f32 * (1.0 - self.attempt.meter));
        let wrecked = self.stock.wreck(wanted, renews);
        self.destruction += wrecked;
        self.attempt.meter += wrecked / amount as f32;
        let appetite = rival.map_or(0.0, |rival| self.appetite_of(rival));
        self.stock.wreck(wrecked * appetite / RIVAL_HANDICAP, renews);
        let found = self.attempt.found;
        let was_short = found < amount as f32 && self.stock.cover == 0.0;
        let cause = match self.drowned() {
            Some(drowned) if !was_short => drowned,
            None if !was_short && rival.is_some() => Dead::Outeaten,
            _ => Dead::Spent { left: found as u32, amount },
        };
        let is_short = wrecked < wanted && (!renews || self.stock.lasting_share() < SLACK);
        self.attempt.obstacle = is_short.then_some(cause);
    }

    /// How many times as fast as the monster a rival bites.
    pub(super) fn appetite_of(&self, rival: &EnemyKind) -> f32 {
        rival.speed / RIVAL_STRIDE * self.subject.monster().swing().0
    }

    fn drowned(&self) -> Option<Dead> {
        self.tide.map(|(event, act)| Dead::Drowned { event, act })
    }

    fn work_at(&mut self, task: Task, effort: f32) {
        let must_grow = matches!(task, Task::Duel(boss) if boss.weakness == Some(Weakness::Shove))
            && self.form < self.subject.form_at(u32::MAX);
        // Where the city grows back, the player lives off it.
        if must_grow || self.pace == Pace::Steady && self.attempt.goal.renews() {
            self.destruction += self.stock.wreck(effort, true);
        }
        let Some(time) = self.pace.time_for(task, self.subject) else { return };
        let is_disarmed = match task {
            Task::Duel(boss) if must_grow => self.stock.at_hand() < 1.0 || !self.is_armed_for(boss),
            Task::Duel(boss) => !self.is_armed_for(boss),
            _ => false,
        };
        self.attempt.obstacle = is_disarmed.then(|| self.drowned().unwrap_or(Dead::Razed));
        if !is_disarmed && !must_grow {
            let spent = self.now - self.attempt.since;
            self.attempt.meter = (spent.0 as f32 / time.ticks().0.max(1) as f32).min(1.0);
        }
        if let Task::FellLandmarks = task {
            self.landmarks_down = self.landmarks_down.max(self.attempt.meter);
        }
    }

    /// Whether enough of the city is left to harm a boss with. One that never had its answer is
    /// reported for that.
    fn is_armed_for(&self, boss: &EnemyKind) -> bool {
        let share = self.stock.lasting_share();
        let at_first = match boss.weakness {
            None if can_bite(self.subject, self.subject.form_at(u32::MAX), boss) => return true,
            // The towers that stand are enough, even if none grows back, or it needs none.
            None if !(1..boss.health).contains(&self.subject.towers()) => return true,
            None | Some(Weakness::Topple) => self.subject.towers(),
            Some(Weakness::Crash) => obstacles(self.subject),
            Some(Weakness::Roar | Weakness::Fire | Weakness::Shove) => 0,
        };
        // Careful play keeps the towers for last.
        let dry = 1.0 - self.stock.cover;
        if at_first > 0 { at_first as f32 * dry >= 0.5 } else { share >= BATTLEGROUND }
    }

    /// Even the best play may not be able to feed as fast as it fades.
    fn tire(&mut self, span: f32) {
        let subject = self.subject;
        let stats = &subject.monster().stats;
        let is_fed = subject.mission.pickups.is_some()
            || !subject.mission.enemies.is_empty()
            || subject.mission.acts().any(|act| act.energy > Some(0.0) || act.kinds().count() > 0);
        let kinds = subject.tuning.buildings.iter();
        let richest = kinds.map(|it| it.energy / it.destruction as f32).fold(0.0, f32::max);
        let income = richest * Pace::Best.wrecking(subject, self.form);
        let bulk = subject.tuning.rules.forms.bulk(self.form);
        let drain = stats.drain * bulk.map_or(1.0, |bulk| bulk.drain);
        // What else feeds it is taken to be worth as much again, and a usual drain besides.
        let income = if is_fed { 2.0 * income + stats.energy / 4.0 } else { income };
        let can_wait = stats.drain_waits && self.pace == Pace::Idle;
        if self.pace != Pace::Steady && !can_wait {
            self.energy = (self.energy + (income - drain) * span).min(stats.energy);
        } else {
            self.energy = stats.energy;
        }
    }
}
