//! A won game's grade, which comes from its score against the level's *par*.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::form::Form;
use super::goals::{Goal, Task};
use super::level::Mission;
use super::tuning::Tuning;

/// Destruction a second in steady play, for each form.
const PACES: [f32; 3] = [16.0, 30.0, 110.0];
/// Seconds that a goal takes if it has no clock or meter, and that each of a row of errands does.
const A_QUEST: f32 = 90.0;
const AN_ERRAND: f32 = 10.0;
/// Points for each unit of destruction, with the people, cars and enemies that go with it.
const POINTS: f32 = 4.3;
/// Steady play's usual combo has this many wrecks, and one more for so much of the level's destruction.
const WRECKS: u32 = 6;
const PER_WRECK: f32 = 200.0;
/// Makers put the titan a little under halfway through a level, so that tells how much it holds.
const PER_TITAN: f32 = 2.6;
/// A lower number than this only means that the level starts with a titan.
const LEAST_RUNG: u32 = 100;
/// The tricks that steady play keeps lit.
const LIT: u32 = 2;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
)]
pub enum Grade {
    D,
    C,
    B,
    A,
    S,
}

impl Grade {
    pub fn of(score: u64, par: u64) -> Self {
        let mut earned = Self::VARIANTS.iter().filter(|grade| score >= grade.least(par));
        *earned.next_back().unwrap_or(&Self::D)
    }

    /// In a job the par is an S, and each bite more costs a grade.
    pub fn of_job(bites: u32, par: u32) -> Self {
        let over = bites.saturating_sub(par) as usize;
        *Self::VARIANTS.iter().nth_back(over).unwrap_or(&Self::D)
    }

    /// The least score that earns it. Par itself is a B.
    pub fn least(self, par: u64) -> u64 {
        let percent = [0, 50, 100, 170, 300][self as usize];
        par.saturating_mul(percent) / 100
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    pub fn letter(self) -> &'static str {
        self.into()
    }
}

/// The level's own, or else about what steady play scores. It is the same on every seed.
pub(crate) fn par(mission: &Mission, tuning: &Tuning) -> u64 {
    if let Some(par) = mission.par {
        return par;
    }
    let goals =
        std::iter::once(&mission.goal).chain(mission.acts().filter_map(|it| it.goal.as_ref()));
    let destruction = goals.fold(0.0, |before, goal| wrecked(before, goal, mission, tuning));
    let multiplier = tuning.rules.combo.multiplier(WRECKS + (destruction / PER_WRECK) as u32, LIT);
    let stats = &tuning.monsters[0].stats;
    let bonus = stats.energy / 2.0 * stats.energy_bonus as f32;
    rounded((destruction * POINTS * multiplier as f32 + bonus) as u64)
}

/// The destruction by the end of a goal, given that at its start.
fn wrecked(before: f32, goal: &Goal, mission: &Mission, tuning: &Tuning) -> f32 {
    let seconds = match goal.task(tuning) {
        Task::Wreck { amount, .. } => return before + amount as f32,
        Task::Last(time) => time.0,
        Task::Convoy { count, gap, .. } => gap.seconds() * count as f32 + AN_ERRAND,
        Task::Trains(count) => tuning.rules.trains.every.0 * count as f32,
        Task::Errands(count) | Task::Alarms { count, .. } => AN_ERRAND * count as f32,
        Task::FellLandmarks | Task::Duel(_) | Task::Escort(_) => A_QUEST,
    };
    if let Some(&titan @ LEAST_RUNG..) = mission.growth.get(1) {
        return before.max(PER_TITAN * titan as f32);
    }
    (0..seconds as u32).fold(before, |so_far, _| {
        let rungs = mission.growth.iter().take(Form::GROWN.len());
        so_far + PACES[rungs.filter(|&&rung| so_far >= rung as f32).count()]
    })
}

/// Down to two digits, and to no less than 1.
fn rounded(points: u64) -> u64 {
    let unit = 10_u64.pow(points.max(10).ilog10() - 1);
    (points / unit * unit).max(1)
}

#[test]
fn par_is_a_b_and_each_grade_begins_at_its_least() {
    let grades = [0, 499, 500, 1000, 1699, 1700, 3000, u64::MAX].map(|it| Grade::of(it, 1000));
    assert_eq!(grades.map(Grade::letter).concat(), "DDCBBASS");
}
