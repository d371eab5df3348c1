//! The city of the day. The day is that of UTC, so that everyone has the same one.

use std::fmt;

use jiff::civil::Date;

use super::level_recipe::{LevelRecipe, dials_of, style_at};
use super::twist::Twist;
use crate::rules::campaign::Progress;
use crate::rules::content::{Content, GoalType, Hazard, MutationId, say};
use crate::rules::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub Date);

impl Day {
    /// Its digits, as in 20240229. They are its city's seed.
    pub fn number(self) -> u32 {
        let Self(date) = self;
        date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
    }

    /// What its records are saved under.
    pub(super) fn record_key(self) -> String {
        format!("daily-{self}")
    }

    /// Itself, the day before, and so on.
    pub(crate) fn and_earlier(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), |date| date.yesterday().ok()).map(Self)
    }

    /// Only a win leaves a score.
    pub(crate) fn is_won(self, progress: &Progress) -> bool {
        progress.has_any_best(&self.record_key())
    }

    /// The days in a row that have been won. While this one is still to be won, they end yesterday.
    pub fn streak(self, progress: &Progress) -> u32 {
        let days = self.and_earlier().skip(usize::from(!self.is_won(progress)));
        days.take_while(|day| day.is_won(progress)).count() as u32
    }

    /// A place in the tuning. They take the days in turn.
    pub fn monster(self, content: &Content) -> usize {
        let count = if content.modes.towns.is_some() { content.tuning.monsters.len() } else { 1 };
        self.0.day_of_year() as usize % count
    }

    /// The one that everybody starts with.
    pub fn mutation(self, content: &Content) -> Option<MutationId> {
        content.modes.towns.as_ref()?;
        let plain = content.tuning.mutations.iter().filter(|it| it.fuses.is_none());
        Dice::new(self.number().into(), "mutation").choose(plain).map(|it| it.id)
    }

    pub fn hazard(self, content: &Content) -> Option<&Hazard> {
        self.twist(content, self.number().into())?.hazard
    }

    pub(super) fn twist(self, content: &Content, seed: u64) -> Option<Twist<'_>> {
        let weakness = self.recipe(content, seed).weakness(content);
        let mut twist = Twist::dealt(content, self.number().into(), 0, weakness)?;
        twist.reward = None;
        Some(twist)
    }

    pub(super) fn recipe(self, content: &Content, seed: u64) -> LevelRecipe<'_> {
        let modes = &content.modes;
        let mut dice = Dice::new(seed, "daily");
        let tier = modes.tier(modes.daily.heat);
        LevelRecipe {
            number: self.number(),
            name: say!(content.text, "mode.daily.city", date = self),
            style: style_at(content, dice.bits().into()),
            dials: dials_of(tier),
            tier,
            r#type: *dice.pick(modes.types()).unwrap_or(&GoalType::DESTRUCTION),
            boss: dice.below(modes.bosses.len()),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
