//! What sets one made-up city apart from the next: its plan, its hazard and its reward.

use strum::{IntoStaticStr, VariantArray};

use super::level_recipe::{LevelRecipe, dials_of, needs_a_ghost};
use crate::rules::content::{Content, Hazard, Level, Movement, Plan, Tier, Towns, Weakness};
use crate::rules::dice::Dice;
use crate::rules::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Reward {
    Pick,
    Bounty,
    Giant,
    Supplies,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Twist<'a> {
    towns: &'a Towns,
    pub plan: Plan,
    pub hazard: Option<&'a Hazard>,
    pub reward: Option<Reward>,
}

impl<'a> Twist<'a> {
    /// One of a row that the seed deals, in which nothing repeats until its kind has run out.
    /// No hazard is dealt that would take away the answer to a boss's `weakness`.
    pub(super) fn dealt(
        content: &'a Content,
        seed: u64,
        place: usize,
        weakness: Option<Weakness>,
    ) -> Option<Self> {
        let towns = content.modes.towns.as_ref()?;
        let hazards: Vec<&Hazard> = towns.hazards.iter().filter(|it| it.allows(weakness)).collect();
        // The other rewards need growth.
        let rewards = if needs_a_ghost(weakness) {
            &[Reward::Bounty, Reward::Supplies]
        } else {
            Reward::VARIANTS
        };
        let mut dice = Dice::new(seed, "twists");
        Some(Self {
            towns,
            plan: deal(&towns.plans, place, &mut dice)?,
            hazard: deal(&hazards, place, &mut dice),
            reward: deal(rewards, place, &mut dice),
        })
    }

    pub(super) fn level(self, recipe: LevelRecipe, content: &Content, seed: u64) -> Level {
        let Towns { size, goal, .. } = self.towns;
        let usual = recipe.tier;
        let towers = usual.towers * if recipe.wastes_towers(content) { 2 } else { 1 };
        let tier = Tier {
            towers: towers.min(u8::MAX.into()),
            size: (usual.size as f32 * size) as u32,
            destruct_goal: (usual.destruct_goal as f32 * goal) as u32,
            pace: (usual.pace as f32 * goal) as u32,
            specials: usual.specials + self.hazard.map_or(0, |hazard| hazard.specials),
            ..usual
        };
        let mut level = LevelRecipe { dials: dials_of(tier).with_plan(self.plan), tier, ..recipe }
            .finish(content, seed);
        let mission = &mut level.mission;
        if let Some(hazard) = self.hazard {
            let listed =
                hazard.army.iter().filter_map(|&it| content.modes.enemies.get(it as usize));
            let ashore =
                listed.copied().filter(|&id| content.tuning.enemy(id).moves != Movement::Sails);
            let army: Vec<_> =
                ashore.filter(|&id| mission.goal.terms().target != Some(id)).collect();
            if !army.is_empty() {
                mission.enemies = army;
            }
            mission.fire |= hazard.fire;
            mission.garrison = if mission.enemies.is_empty() { 0 } else { hazard.garrison };
            mission.people = if hazard.deserted { Some(0) } else { None };
            mission.cars = mission.people;
            mission.growth.truncate(if hazard.stunted { 1 } else { 2 });
        }
        match self.reward {
            Some(Reward::Pick) => mission.picks = Some(1),
            Some(Reward::Giant) => mission.growth.iter_mut().take(1).for_each(|rung| *rung = 1),
            Some(Reward::Supplies) => mission.pickups = Some(Seconds(4.0)),
            Some(Reward::Bounty) | None => {}
        }
        level
    }
}

/// The card at a place in the shuffled deck, counted round and round.
fn deal<T: Copy>(deck: &[T], place: usize, dice: &mut Dice) -> Option<T> {
    let mut deck = deck.to_vec();
    dice.shuffle(&mut deck);
    Some(deck[place.checked_rem(deck.len())?])
}
