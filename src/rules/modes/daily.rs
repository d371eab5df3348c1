//! The city of the day. The day is that of UTC, so that everyone has the same one.

use std::fmt;

use jiff::civil::Date;

use super::draft::{Draft, dials_of, style_at};
use crate::rules::content::{Content, GoalType, say};
use crate::rules::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub Date);

impl Day {
    /// Its digits, as in 20240229. They are its city's seed.
    pub fn number(self) -> u32 {
        let Self(date) = self;
        date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
    }

    pub(super) fn draft(self, content: &Content, seed: u64) -> Draft<'_> {
        let (modes, mut dice) = (&content.modes, Dice::new(seed, "daily"));
        let tier = modes.tier(modes.daily.heat);
        Draft {
            number: self.number(),
            name: say!(content.text, "mode.daily.city", date = self),
            style: style_at(content, dice.bits().into()),
            dials: dials_of(tier),
            tier,
            r#type: *dice.pick(&modes.types).unwrap_or(&GoalType::DESTRUCTION),
            boss: dice.below(modes.bosses.len()),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
