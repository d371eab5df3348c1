//! The built-in game that a challenge is told as a difference from.

use serde::{Deserialize, Serialize};

use crate::rules::campaign::{Loadout, perks_for};
use crate::rules::content::{
    Blueprint, CitySource, Content, Dial, Dials, Features, LevelId, MonumentId, Plan, StyleId,
};
use crate::rules::mapgen::{generate, monument_misfit};
use crate::rules::matchplay::{Replay, RunOutcome, Verdict};
use crate::rules::sim::{Player, Setup};
use crate::rules::units::Ticks;

#[derive(Serialize, Deserialize)]
pub(super) struct Base {
    pub level: LevelId,
    pub seed: u64,
    style: StyleId,
    /// In place of the level's own city.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    city: Option<Recipe>,
}

/// A [`Blueprint`]: its dials, plan, length, features and monuments.
#[derive(Serialize, Deserialize)]
struct Recipe([u32; 4], Plan, Option<u32>, [u8; 9], Vec<MonumentId>);

pub(super) fn no_result() -> Verdict {
    Verdict { outcome: RunOutcome::Timeout, ticks: Ticks(0), score: 0, hash: String::new() }
}

impl Base {
    pub(super) fn nearest(
        replay: &Replay,
        blueprint: Option<&Blueprint>,
        content: &Content,
    ) -> Self {
        let level = content.levels.get(&replay.level).or(content.levels.values().next());
        let level = level.expect("there are built-in levels");
        let is_known = content.styles.contains_key(&replay.style.id);
        let style = if is_known { replay.style.id } else { level.style };
        let plain = Self { level: level.id, seed: replay.setup.seed, style, city: None };
        let gives_its_city =
            |source: &CitySource| generate(source, plain.seed) == replay.setup.city;
        let Some(blueprint) = blueprint.filter(|_| !gives_its_city(&level.city)) else {
            return plain;
        };
        let recipe = Recipe::of(blueprint);
        let source = recipe.blueprint(content).map(CitySource::Generated);
        let city = source.is_some_and(|it| gives_its_city(&it)).then_some(recipe);
        Self { city, ..plain }
    }

    pub(super) fn has_the_levels_city(&self) -> bool {
        self.city.is_none()
    }

    pub(super) fn blueprint(&self, content: &Content) -> Option<Blueprint> {
        self.city.as_ref()?.blueprint(content)
    }

    /// With nothing played. There is none if this data lacks what it names.
    pub(super) fn replay(&self, content: &Content) -> Option<Replay> {
        let mut level = content.levels.get(&self.level)?.clone();
        if self.city.is_some() {
            level.city = CitySource::Generated(self.blueprint(content)?);
        }
        let players = Player::all_with(perks_for(content, level.id, Loadout::Main));
        Some(Replay {
            level: level.id,
            title: level.title(&content.text),
            style: content.styles.get(&self.style)?.clone(),
            setup: Setup { players, ..Setup::for_level(content, &level, self.seed) }.into(),
            commands: Vec::new(),
            checks: Vec::new(),
            check_every: Ticks(1),
            path: Vec::new(),
            verdict: no_result(),
        })
    }
}

impl Recipe {
    fn of(Blueprint { dials, features, monuments }: &Blueprint) -> Self {
        let values = Dial::ALL.map(|dial| dials.get(dial));
        let monuments = monuments.iter().map(|it| it.id).collect();
        Self(values, dials.plan(), dials.length(), features.amounts(), monuments)
    }

    /// Nothing unless it is one that loading would allow.
    fn blueprint(&self, content: &Content) -> Option<Blueprint> {
        let Self(values, plan, length, amounts, monuments) = self;
        let footprint = |&id| Some(content.tuning.monument(id)?.footprint());
        let blueprint = Blueprint {
            dials: Dials::planned(*values, *plan, *length).ok()?,
            features: Features::from_amounts(*amounts),
            monuments: monuments.iter().map(footprint).collect::<Option<_>>()?,
        };
        let is_in_range = amounts.iter().zip(Features::MOST).all(|(&amount, most)| amount <= most);
        (is_in_range && monument_misfit(&blueprint).is_none()).then_some(blueprint)
    }
}
