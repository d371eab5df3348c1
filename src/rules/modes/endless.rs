//! The endless run: each city is hotter than the last, and differs from it in style and type.

use super::level_recipe::{LevelRecipe, dials_of, style_at};
use super::twist::{Reward, Twist};
use crate::rules::campaign::Score;
use crate::rules::content::{Content, GoalType, Modes, Tier, say};
use crate::rules::dice::Dice;
use crate::rules::units::Seconds;

/// The army's growth past the ramp stops at this many times `fiercest`, to keep a city playable.
const MOST_SURGE: f32 = 50.0;

/// What lies behind the player. Each city's seed is one more than the last one's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub cities: u32,
    pub score: Score,
    /// Which of the ways on was chosen.
    pub road: usize,
}

impl Run {
    pub(crate) const ROADS: usize = 3;

    /// With one more city, which had this seed, and in which this was scored.
    pub fn after(self, content: &Content, seed: u64, score: Score) -> Self {
        let is_doubled =
            self.twist(content, seed).is_some_and(|it| it.reward == Some(Reward::Bounty));
        let earned = if is_doubled { score + score } else { score };
        Self { cities: self.cities + 1, score: self.score + earned, road: 0 }
    }

    /// The first city has only a plan.
    pub(crate) fn twist(self, content: &Content, seed: u64) -> Option<Twist<'_>> {
        let weakness = self.recipe(content, seed).weakness(content);
        let mut twist = Twist::dealt(content, seed, self.road, weakness)?;
        if self.cities == 0 {
            twist.hazard = None;
            twist.reward = None;
        }
        Some(twist)
    }

    pub(super) fn recipe(self, content: &Content, seed: u64) -> LevelRecipe<'_> {
        let modes = &content.modes;
        let number = self.cities + 1;
        let style = style_at(content, seed);
        let tier = self.tier(modes);
        LevelRecipe {
            number,
            name: say!(content.text, "mode.endless.city", number = number, style = style.name),
            style,
            dials: dials_of(tier),
            tier,
            r#type: self.r#type(modes, seed.wrapping_sub(self.cities.into())),
            boss: (self.cities / modes.endless.boss_every) as usize,
        }
    }

    pub(super) fn pressure(self, modes: &Modes) -> Option<f32> {
        Some((1.0 + modes.towns.as_ref()?.pressure * self.cities as f32).min(MOST_SURGE))
    }

    fn tier(self, modes: &Modes) -> Tier {
        let tier = modes.tier(self.cities as f32 / modes.endless.ramp as f32);
        let beyond = self.cities.saturating_sub(modes.endless.ramp) as f32;
        let surge = (1.0 + beyond * modes.endless.surge).min(MOST_SURGE);
        Tier {
            spawn_rate: Seconds(tier.spawn_rate.0 / surge),
            max_enemies: (tier.max_enemies as f32 * surge) as u32,
            ..tier
        }
    }

    /// The first city is one of destruction. No later type repeats the one before, if it can help it.
    fn r#type(self, modes: &Modes, first_seed: u64) -> GoalType {
        let mut dice = Dice::new(first_seed, "types");
        (2..=self.cities + 1).fold(GoalType::DESTRUCTION, |last, number| {
            let others: Vec<GoalType> =
                modes.types().iter().copied().filter(|&it| it != last).collect();
            let drawn = *dice.pick(&others).unwrap_or(&last);
            if number.is_multiple_of(modes.endless.boss_every) { GoalType::BOSS } else { drawn }
        })
    }
}
