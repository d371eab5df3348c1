//! Whether a level can be won, and whether each of its events and its challenge can happen.
//!
//! Nothing here makes a city or plays a tick, since it runs at every load. It reckons with one
//! player who has no upgrades, in two ways:
//!
//! - `limits` are the most that any game of the level can have: of time, of growth, and of all that
//!   a condition counts. What asks for more can never be so.
//! - A `dry_run` follows the level through its goals, its events and its tide, with the city as a
//!   few sums and the player as a pace. A level that no dry run wins is reported.

mod army;
mod bosses;
mod challenge;
mod conditions;
mod counts;
mod dry_run;
mod finding;
mod limits;
mod pace;
mod stock;
mod subject;
mod task;
mod timing;
mod winning;

pub(crate) use finding::{Counted, Dead, Finding, GoalSource, Never, Unanswered, Unearned};
pub(crate) use pace::{FASTEST, is_beyond_any_pace};
use subject::Subject;

use crate::rules::content::{CityFacts, Level, Tuning};

/// `tuning` has the level's own rules, and every enemy that the level names.
pub(crate) fn examine(level: &Level, city: CityFacts, tuning: &Tuning) -> Vec<Finding> {
    let subject = Subject::new(level, city, tuning);
    let limits = conditions::limits_of(&subject, |_| true);
    let mut findings = Vec::new();
    for (event, trigger) in subject.events().iter().enumerate() {
        if !limits.possible.contains(event) {
            let why = conditions::why_never(&limits, &trigger.when);
            findings.extend(why.map(|why| Finding::EventNever { event, why }));
        }
    }
    findings.extend(bosses::unanswered(&limits));
    let wins = winning::quickest_wins(&limits);
    findings.extend(wins.as_ref().err());
    findings.extend(challenge::examine(&limits, &wins.unwrap_or_default()));
    findings
}
