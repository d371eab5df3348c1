//! How fast a dry run's player gets things done.

use super::subject::Subject;
use super::task::Task;
use crate::rules::content::{Form, Size};
use crate::rules::units::Seconds;

/// Destruction a second. The expert bot's titans average 150 to 300.
pub(crate) const FASTEST: u32 = 600;

/// The best play wrecks this many times as fast as steady play, with chains of towers and blasts.
const BRILLIANCE: f32 = 5.0;
/// Tiles from one building to the next.
const STRIDE: f32 = 1.0;
/// A wide lot gives more for each hit, so a city that has them is wrecked this many times as fast.
const WIDE_LOTS: f32 = 1.5;
/// Seconds that steady play takes over a boss, and over a landmark.
const A_DUEL: f32 = 150.0;
const A_LANDMARK: f32 = 8.0;
/// The fewest that it takes over a whole city, since even a titan has to walk round one.
const A_WHOLE_CITY: f32 = 25.0;
/// The fewest seconds that anything takes which has to be gone to.
const AN_ERRAND: f32 = 0.5;

pub(crate) fn is_beyond_any_pace(amount: u32, limit: Seconds) -> bool {
    limit.0 < amount.div_ceil(FASTEST) as f32
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// Faster than anyone plays, and wrecking no more than it must.
    Best,
    /// About as the expert bot plays. No clock or hunger stops it, since better play may beat those.
    Steady,
    /// Only waiting.
    Idle,
}

impl Pace {
    /// Destruction a second.
    pub(super) fn wrecking(self, subject: &Subject, form: Form) -> f32 {
        let bulk = subject.tuning.rules.forms.bulk(form);
        let growth = bulk.map_or(1.0, |bulk| bulk.body * bulk.body * bulk.speed);
        let steady = ghost_pace(subject) * growth;
        let is_helped =
            subject.mission.acts().any(|it| it.effect.is_some() || it.barrage.is_some());
        match self {
            Self::Best if is_helped => (BRILLIANCE * steady).max(FASTEST as f32),
            Self::Best => BRILLIANCE * steady,
            Self::Steady => steady.min(subject.city.destruction.unwrap_or(0) as f32 / A_WHOLE_CITY),
            Self::Idle => 0.0,
        }
    }

    /// The seconds that a task takes, unless it is to wreck, or is not done at all.
    pub(super) fn time_for(self, task: Task, subject: &Subject) -> Option<Seconds> {
        let rules = &subject.tuning.rules;
        let first_spawn = rules.army.first_spawn.0;
        let landmarks = subject.census().landmarks() as f32;
        let seconds = match (task, self) {
            (Task::Last(limit), _) => limit.0,
            (Task::Wreck { .. }, _) | (_, Self::Idle) => return None,
            (Task::FellLandmarks, Self::Steady) => {
                let fights = subject.monuments().into_iter().filter_map(|it| it.fight);
                landmarks * A_LANDMARK + fights.map(|fight| fight.0).sum::<f32>()
            }
            (Task::FellLandmarks, _) => landmarks * AN_ERRAND,
            (Task::Duel(_), Self::Steady) => first_spawn + A_DUEL,
            (Task::Duel(_), _) => first_spawn + AN_ERRAND,
            (Task::Convoy { count, gap, .. }, _) => {
                first_spawn + gap.seconds() * (count - 1) as f32 + AN_ERRAND
            }
            (Task::Escort(runaway), _) => {
                first_spawn + subject.census().extent.shorter() as f32 / runaway.speed
            }
            (Task::Trains(count), _) => rules.trains.every.0 * (count - 1) as f32 + AN_ERRAND,
            (Task::Errands(count) | Task::Alarms { count, .. }, _) => count as f32 * AN_ERRAND,
        };
        Some(Seconds(seconds))
    }
}

/// What the usual building gives, over the time to walk to it and bite it down.
fn ghost_pace(subject: &Subject) -> f32 {
    let monster = subject.monster();
    let census = subject.census();
    let mut gain = 0.0;
    let mut time = 0.0;
    for (size, count) in Size::ALL.into_iter().zip(census.usual_by_size) {
        let kind = subject.tuning.building(size);
        let hits = f32::from(size.get());
        // A tower deals its hits to what it lands on, which saves as many bites.
        let felled = kind.topple.map_or(0.0, |it| f32::from(it.reach * it.hits) / hits);
        // A city of special buildings alone still has a pace.
        let weight = count as f32 + f32::EPSILON;
        gain += weight * kind.destruction as f32 * (1.0 + felled);
        time += weight * (STRIDE / monster.speed() + hits * monster.swing().0);
    }
    gain / time * if census.widest > 1 { WIDE_LOTS } else { 1.0 }
}
