//! A level's goal as the rest of the game sees it, whatever its type.

use std::borrow::Cow;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::facts::Standing;
use super::kind::{Kind, Tactic, Targets, Task};
use super::{Facts, KINDS, Terms};
use crate::rules::content::special::Special;
use crate::rules::content::text::{Text, say};
use crate::rules::content::tuning::Tuning;
use crate::rules::units::Seconds;

/// The number of one of the kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct GoalType(u32);

impl GoalType {
    pub const DESTRUCTION: Self = Self(1);

    pub(crate) const SURVIVAL: Self = Self(3);

    pub(crate) const BOSS: Self = Self(6);

    pub(crate) const JOB: Self = Self(12);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=KINDS.len() as u32).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn uses(self, key: &str) -> bool {
        self.keys.contains(&key)
    }

    /// Nothing if the terms lack one of its keys.
    pub fn with(self, terms: Terms) -> Option<Goal> {
        Some(Goal { r#type: self, terms: terms.only(self.keys)? })
    }
}

impl Deref for GoalType {
    type Target = Kind;

    fn deref(&self) -> &Kind {
        &KINDS[self.0 as usize - 1]
    }
}

impl TryFrom<u32> for GoalType {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        Self::all().find(|it| it.0 == number).ok_or_else(|| format!("there is no type {number}"))
    }
}

impl JsonSchema for GoalType {
    fn schema_name() -> Cow<'static, str> {
        "GoalType".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let types = Vec::from_iter(Self::all().map(|it| format!("{} {}", it.0, it.name)));
        let description = format!("The win condition: {}.", types.join(", "));
        json_schema!({"description": description, "type": "integer", "minimum": 1, "maximum": types.len()})
    }
}

/// A level's type, with the numbers that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "GoalFields", into = "GoalFields")]
pub struct Goal {
    pub r#type: GoalType,
    // Those of its type's keys, and no others.
    terms: Terms,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct GoalFields {
    pub r#type: GoalType,
    #[serde(flatten)]
    pub terms: Terms,
}

impl Goal {
    /// To fill the Destruct-O-Meter.
    pub fn destruction(amount: u32) -> Self {
        let terms = Terms { destruct_goal: Some(amount), ..Terms::default() };
        Self { r#type: GoalType::DESTRUCTION, terms }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub(crate) fn standing(&self, facts: &Facts) -> Standing {
        (self.r#type.standing)(self.terms, facts).expect("it has all its type's keys")
    }

    pub(crate) fn task<'a>(&self, tuning: &'a Tuning) -> Task<'a> {
        (self.r#type.task)(self.terms, tuning).expect("it has all its type's keys")
    }

    /// The enemies that it is about.
    pub(crate) fn targets(&self) -> Option<Targets> {
        let Terms { target, trucks, truck_gap, .. } = self.terms;
        let every = truck_gap.map(Seconds::ticks).unwrap_or_default();
        Some(Targets { kind: target?, count: trucks.unwrap_or(1), every })
    }

    pub(crate) fn wards(&self) -> &'static [Special] {
        self.r#type.wards
    }

    pub(crate) fn renews(&self) -> bool {
        self.r#type.renews
    }

    pub(crate) fn has_deadline(&self) -> bool {
        self.r#type.has_deadline
    }

    pub(crate) fn tactic(&self) -> Tactic {
        self.r#type.tactic
    }

    /// The destruction that it asks for, if any.
    pub fn amount(&self) -> Option<u32> {
        self.terms.destruct_goal
    }

    /// Those that it allows, if it is a demolition job.
    pub fn bites(&self) -> Option<u32> {
        self.terms.bites
    }

    pub fn is_job(&self) -> bool {
        self.bites().is_some()
    }

    /// The same goal for another amount of destruction, if it asks for any.
    pub fn with_amount(&self, amount: u32) -> Self {
        let terms = Terms { destruct_goal: Some(amount), ..self.terms };
        self.r#type.with(terms).expect("no key has been taken away")
    }

    /// In one sentence, which agrees with what it counts, or else with its seconds. `leniency` is what
    /// the difficulty multiplies a deadline by.
    pub fn briefing(&self, text: &Text, tuning: &Tuning, leniency: f32) -> String {
        let terms = self.terms;
        let scale = if self.has_deadline() { leniency } else { 1.0 };
        let seconds =
            terms.time_limit.map_or(0, |limit| (limit * scale).0.round_ties_even() as u32);
        let count = terms.count();
        let key = match terms.target.and_then(|id| tuning.enemy(id).weakness) {
            Some(weakness) if self.tactic() == Tactic::Duel => {
                format!("weakness.{}", <&str>::from(weakness))
            }
            _ => format!("goal.{}.briefing", self.r#type.name),
        };
        say!(
            text,
            text.form(&key, count.unwrap_or(seconds)),
            count = count.unwrap_or(0),
            seconds = seconds,
            trucks = terms.trucks.unwrap_or(0),
            amount = terms.destruct_goal.unwrap_or(0),
            target = self.target_name(tuning)
        )
    }

    /// The line over the meter.
    pub fn heading(&self, text: &Text, tuning: &Tuning, standing: Standing) -> String {
        let Standing { done, total, .. } = standing;
        say!(
            text,
            format!("goal.{}.heading", self.r#type.name),
            done = done,
            total = total,
            left = total.saturating_sub(done),
            percent = (standing.share() * 100.0) as u32,
            target = self.target_name(tuning).to_uppercase()
        )
    }

    fn target_name<'a>(&self, tuning: &'a Tuning) -> &'a str {
        self.terms.target.map_or("", |id| &tuning.enemy(id).name)
    }
}

impl TryFrom<GoalFields> for Goal {
    type Error = &'static str;

    fn try_from(fields: GoalFields) -> Result<Self, Self::Error> {
        fields.r#type.with(fields.terms).ok_or("the goal lacks a field that its type needs")
    }
}

impl From<Goal> for GoalFields {
    fn from(goal: Goal) -> Self {
        Self { r#type: goal.r#type, terms: goal.terms }
    }
}
