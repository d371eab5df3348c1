//! The games outside the campaign: an endless run, the city of the day, a custom city, and
//! a real town.
//!
//! Each makes up an ordinary [`Level`] from `modes.json` and a seed. It chooses a style, a type
//! and a *heat*, which says how hard the city is, and a `LevelRecipe` fills in the rest so that the
//! level can be won.

mod contest;
mod custom;
mod daily;
mod endless;
mod hometown;
mod level_recipe;
mod pace;
#[cfg(test)]
mod tests;
mod twist;

pub use custom::CustomCity;
pub use daily::Day;
pub use endless::Run;
pub use hometown::hometown_level;

use level_recipe::LevelRecipe;
use twist::Twist;

use std::sync::Arc;

use crate::rules::content::{Content, Level, OwnRules, TownId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Endless(Run),
    Daily(Day),
    Custom(CustomCity),
    /// It must be among the content's.
    Town(TownId),
}

impl Mode {
    /// Its id is only a number for its replays: it has nothing to do with the data's levels.
    pub fn level(self, content: &Content, seed: u64) -> Level {
        let twisted = |recipe: LevelRecipe, twist: Option<Twist>| match twist {
            Some(twist) => twist.level(recipe, content, seed),
            None => recipe.finish(content, seed),
        };
        let mut level = match self {
            Self::Endless(run) => {
                let mut level = twisted(run.recipe(content, seed), run.twist(content, seed));
                level.mission.pressure = run.pressure(&content.modes);
                level
            }
            Self::Daily(day) => twisted(day.recipe(content, seed), day.twist(content, seed)),
            Self::Custom(order) => order.level(content, seed),
            Self::Town(id) => return hometown_level(&content.hometowns[&id], content),
        };
        let own_rules = |factor| Arc::new(OwnRules::with_drain(&content.tuning, factor));
        level.rules = content.modes.drain.map(own_rules);
        level
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What its best score is saved under. Custom cities cannot be compared, so they have none.
    pub(crate) fn record_key(self) -> Option<String> {
        match self {
            Self::Endless(_) => Some(self.name().to_owned()),
            Self::Daily(day) => Some(day.record_key()),
            Self::Town(id) => Some(format!("{}-{id}", self.name())),
            Self::Custom(_) => None,
        }
    }
}
