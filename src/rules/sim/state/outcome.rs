//! How a game ended.

use serde::Serialize;

use crate::rules::content::GoalType;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    Won,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Defeat {
    /// The drain took the last of the energy.
    Starved,
    Shot,
    TimeUp,
    /// A truck left the city.
    Escaped,
    /// One of the level's events said so.
    Failed,
    /// What that kind of goal forbids has happened.
    Forfeit(GoalType),
}
