//! From what a mode has chosen to a whole level that can be won.

use crate::rules::content::{
    Blueprint, CitySource, Content, Dials, EnemyId, Features, Form, Goal, GoalInputs, GoalType,
    Level, LevelId, Mission, Modes, Movement, Plan, Style, Terms, Tier, Weakness,
};
use crate::rules::dice::Dice;
use crate::rules::mapgen::{self, has_waterway, least_destruction, monument_misfit, spare_lots};
use crate::rules::units::Seconds;

const MOST_MONUMENTS: usize = 4;
/// Fuel depots in the city of a boss that only fire harms.
const KINDLING: u8 = 12;

pub(crate) struct LevelRecipe<'a> {
    pub number: u32,
    pub name: String,
    pub style: &'a Style,
    pub dials: Dials,
    pub tier: Tier,
    /// Where the data or the city does not allow it, the level is one of destruction.
    pub r#type: GoalType,
    /// Which of the bosses it would be, counted round and round.
    pub boss: usize,
}

/// The style at an index that counts round and round.
pub(crate) fn style_at(content: &Content, index: u64) -> &Style {
    let index = index % content.styles.len() as u64;
    content.styles.values().nth(index as usize).expect("the index is below the length")
}

pub(crate) fn dials_of(tier: Tier) -> Dials {
    Dials::new(tier.size, tier.density, tier.level, tier.connections)
        .expect("a tier's ranges lie within those of the dials")
}

/// A grown monster flattens the cover and the fires that these fights need, and they drag on.
pub(super) fn needs_a_ghost(weakness: Option<Weakness>) -> bool {
    matches!(weakness, Some(Weakness::Crash | Weakness::Fire))
}

impl LevelRecipe<'_> {
    pub(crate) fn finish(self, content: &Content, seed: u64) -> Level {
        let mut dice = Dice::new(seed, "sketch");
        let weakness = self.weakness(content);
        let wanted = self.blueprint(content, self.features(weakness, &mut dice));
        let has_room = spare_lots(&wanted) > 0;
        let blueprint =
            if has_room { wanted } else { self.blueprint(content, self.style.features) };
        let destruction = self.fair_destruction(content, &blueprint, seed);
        let goal = self.goal(content, destruction, has_room, &mut dice);
        let enemies = self.enemies(content, &goal, has_waterway(&blueprint), &mut dice);
        let mission = Mission {
            max_enemies: Some(self.tier.max_enemies),
            pickups: Some(self.tier.pickups),
            fire: weakness == Some(Weakness::Fire),
            growth: self.growth(weakness, destruction),
            ..Mission::new(goal, enemies, self.tier.spawn_rate)
        };
        let id = LevelId(self.number);
        let city = CitySource::Generated(blueprint);
        let name = Some(self.name);
        Level { id, name, style: self.style.id, city, seed: None, mission, rules: None }
    }

    fn boss(&self, modes: &Modes) -> Option<EnemyId> {
        self.boss.checked_rem(modes.bosses.len()).map(|index| modes.bosses[index])
    }

    /// What alone harms the city's boss, if it has one.
    pub(crate) fn weakness(&self, content: &Content) -> Option<Weakness> {
        if self.r#type != GoalType::BOSS {
            return None;
        }
        content.tuning.enemy(self.boss(&content.modes)?).weakness
    }

    /// Whether the city's boss crushes the towers that its answer needs, so that more are wanted.
    pub(super) fn wastes_towers(&self, content: &Content) -> bool {
        let is_solid = self.boss(&content.modes).is_some_and(|id| content.tuning.enemy(id).solid);
        is_solid && matches!(self.weakness(content), Some(Weakness::Topple | Weakness::Crash))
    }

    fn growth(&self, weakness: Option<Weakness>, destruction: Option<u32>) -> Vec<u32> {
        let mut ladder = destruction.map(Form::ladder).unwrap_or_default();
        match weakness {
            Some(Weakness::Shove) => {}
            _ if self.dials.plan() == Plan::Grid || needs_a_ghost(weakness) => ladder.clear(),
            // A titan would trample the towers and the crowds.
            Some(_) => ladder.truncate(1),
            None => {}
        }
        ladder
    }

    /// A planned city has as many of its style's monuments as fit.
    fn blueprint(&self, content: &Content, features: Features) -> Blueprint {
        let mut blueprint = Blueprint::new(self.dials, features);
        let own = content.tuning.monuments.iter().filter(|it| it.art == Some(self.style.art));
        for monument in own.take(MOST_MONUMENTS) {
            blueprint.monuments.push(monument.footprint());
            if monument_misfit(&blueprint).is_some() {
                blueprint.monuments.pop();
            }
        }
        blueprint
    }

    /// The style's own, the special buildings, and what the type and the boss need.
    fn features(&self, weakness: Option<Weakness>, dice: &mut Dice) -> Features {
        let mut features = self.style.features;
        for _ in 0..self.tier.specials {
            let Features { depots, barracks, radars, plants, .. } = &mut features;
            // Half of them are depots, which help the monster.
            let count = match dice.below(6) {
                0 => barracks,
                1 => radars,
                2 => plants,
                _ => depots,
            };
            *count = count.saturating_add(1);
        }
        (self.r#type.furnish)(&mut features, &self.tier);
        if weakness == Some(Weakness::Fire) {
            features.depots = features.depots.max(KINDLING);
        }
        features
    }

    /// In a city with no room for its features, only a type that fills the meter is tried.
    fn goal(
        &self,
        content: &Content,
        destruction: Option<u32>,
        has_room: bool,
        dice: &mut Dice,
    ) -> Goal {
        let trucks = &content.modes.trucks;
        let boss = self.boss(&content.modes);
        let mut inputs = GoalInputs { tier: &self.tier, destruction, trucks, boss, dice };
        let wanted = Some(self.r#type).filter(|it| has_room || it.uses("destructGoal"));
        let mut types = wanted.into_iter().chain([GoalType::DESTRUCTION]);
        let a_moment = Terms { time_limit: Some(Seconds(1.0)), ..Terms::default() };
        types
            .find_map(|it| it.with((it.invent)(&mut inputs)?))
            .or_else(|| GoalType::SURVIVAL.with(a_moment))
            .expect("a survival needs only its time")
    }

    fn fair_destruction(&self, content: &Content, blueprint: &Blueprint, seed: u64) -> Option<u32> {
        let held = match least_destruction(blueprint, &content.tuning) {
            // A tiny city of roads is sure of nothing, but this seed's has what it has.
            0 => mapgen::generate(&CitySource::Generated(blueprint.clone()), seed)
                .destruction(&content.tuning),
            least => least,
        };
        let share = (u64::from(held) * u64::from(content.modes.most_share)).div_ceil(100) as u32;
        Some(share.min(self.tier.destruct_goal)).filter(|&amount| amount > 0)
    }

    /// Some of the kinds that are known by this heat. Boats need a river.
    fn enemies(
        &self,
        content: &Content,
        goal: &Goal,
        has_river: bool,
        dice: &mut Dice,
    ) -> Vec<EnemyId> {
        let tuning = &content.tuning;
        let can_come = |&id: &EnemyId| {
            let sails = tuning.enemy(id).moves == Movement::Sails;
            (has_river || !sails) && goal.terms().target != Some(id)
        };
        let known = content.modes.enemies.iter().copied().take(self.tier.known as usize);
        let mut kinds: Vec<EnemyId> = known.filter(can_come).collect();
        dice.shuffle(&mut kinds);
        kinds.truncate(self.tier.kinds as usize);
        kinds
    }
}
