//! The city of the day. The day is that of UTC, so that everyone has the same one.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use super::draft::{DESTRUCTION, Draft, dials_of, style_at};
use crate::rules::content::Content;
use crate::rules::dice::Dice;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    pub fn today() -> Self {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self::after_epoch((since.as_secs() / SECONDS_A_DAY) as u32)
    }

    /// This many days after 1 January 1970.
    pub fn after_epoch(days: u32) -> Self {
        let mut date = Self { year: 1970, month: 1, day: days.saturating_add(1) };
        while date.day > date.days_in_month() {
            let day = date.day - date.days_in_month();
            date = Self { year: date.year + date.month / 12, month: date.month % 12 + 1, day };
        }
        date
    }

    /// Its digits, as in 20240229. They are its city's seed.
    pub fn number(self) -> u32 {
        self.year.wrapping_mul(10_000).wrapping_add(self.month * 100 + self.day)
    }

    fn days_in_month(self) -> u32 {
        let divides = |years: u32| self.year.is_multiple_of(years);
        match self.month {
            2 => 28 + u32::from(divides(4) && !divides(100) || divides(400)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub(super) fn draft(self, content: &Content, seed: u64) -> Draft<'_> {
        let (modes, mut dice) = (&content.modes, Dice::new(seed, "daily"));
        let tier = modes.tier(modes.daily.heat);
        Draft {
            number: self.number(),
            name: format!("Daily city {self}"),
            style: style_at(content, dice.bits().into()),
            dials: dials_of(tier),
            tier,
            r#type: *dice.pick(&modes.types).unwrap_or(&DESTRUCTION),
            boss: dice.below(modes.bosses.len()),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
