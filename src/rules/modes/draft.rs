//! From what a mode has chosen to a whole level that can be won.

use crate::rules::content::{
    CitySource, Content, Dials, EnemyId, Features, Goal, Level, LevelId, Mission, Movement, Style,
    Tier,
};
use crate::rules::dice::Dice;
use crate::rules::mapgen::{self, least_destruction, river_width, spare_lots};
use crate::rules::units::Seconds;

/// Level types, as `levels.json` numbers them.
pub const DESTRUCTION: u32 = 1;
const CLOCK: u32 = 2;
const SURVIVAL: u32 = 3;
const LANDMARKS: u32 = 4;
const CONVOY: u32 = 5;
pub const BOSS: u32 = 6;

pub struct Draft<'a> {
    pub number: u32,
    pub name: String,
    pub style: &'a Style,
    pub dials: Dials,
    pub tier: Tier,
    /// Where the data or the city does not allow it, the level is one of destruction.
    pub r#type: u32,
    /// Which of the bosses it would be, counted round and round.
    pub boss: usize,
}

/// The style at an index that counts round and round.
pub fn style_at(content: &Content, index: u64) -> &Style {
    let index = index % content.styles.len() as u64;
    content.styles.values().nth(index as usize).expect("the index is below the length")
}

pub fn dials_of(tier: Tier) -> Dials {
    Dials::new(tier.size, tier.density, tier.level, tier.connections)
        .expect("a tier's ranges lie within those of the dials")
}

impl Draft<'_> {
    pub fn finish(self, content: &Content, seed: u64) -> Level {
        let mut dice = Dice::new(seed, "sketch");
        let wanted = self.features(&mut dice);
        let has_room = spare_lots(self.dials, wanted) > 0;
        let features = if has_room { wanted } else { self.style.features };
        let goal = has_room.then(|| self.special_goal(content, &mut dice)).flatten();
        let goal = goal.unwrap_or_else(|| self.meter_goal(content, features, seed));
        let mission = Mission {
            goal,
            enemies: self.enemies(content, goal, &mut dice),
            spawn_rate: self.tier.spawn_rate,
            people: None,
            cars: None,
            garrison: 0,
            max_enemies: Some(self.tier.max_enemies),
            pickups: Some(self.tier.pickups),
            renew: None,
        };
        let (id, city) = (LevelId(self.number), CitySource::Generated(self.dials, features));
        Level { id, name: Some(self.name), style: self.style.id, city, seed: None, mission }
    }

    /// The style's own, the special buildings, and what the type needs.
    fn features(&self, dice: &mut Dice) -> Features {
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
        match self.r#type {
            LANDMARKS => features.landmarks = self.tier.targets as u8,
            BOSS => features.towers = self.tier.towers as u8,
            _ => {}
        }
        features
    }

    /// A goal that needs no Destruct-O-Meter, if the type is one and the data has its target.
    fn special_goal(&self, content: &Content, dice: &mut Dice) -> Option<Goal> {
        let (modes, Tier { survival, targets, truck_gap, .. }) = (&content.modes, self.tier);
        Some(match self.r#type {
            SURVIVAL => Goal::Survival { limit: survival },
            LANDMARKS => Goal::Landmarks,
            CONVOY => {
                Goal::Convoy { kind: *dice.pick(&modes.trucks)?, count: targets, every: truck_gap }
            }
            BOSS => Goal::Boss { kind: modes.bosses[self.boss.checked_rem(modes.bosses.len())?] },
            _ => return None,
        })
    }

    fn meter_goal(&self, content: &Content, features: Features, seed: u64) -> Goal {
        let held = match least_destruction(self.dials, features, &content.tuning) {
            // A tiny city of roads is sure of nothing, but this seed's has what it has.
            0 => mapgen::generate(&CitySource::Generated(self.dials, features), seed)
                .destruction(&content.tuning),
            least => least,
        };
        let share = (u64::from(held) * u64::from(content.modes.most_share)).div_ceil(100) as u32;
        match (share.min(self.tier.destruct_goal), self.r#type) {
            (0, _) => Goal::Survival { limit: Seconds(1.0) },
            (amount, CLOCK) => {
                let seconds = amount.div_ceil(self.tier.pace).next_multiple_of(5).min(3600);
                Goal::Clock { amount, limit: Seconds(seconds as f32) }
            }
            (amount, _) => Goal::Destruction { amount },
        }
    }

    /// Some of the kinds that are known by this heat. Boats need a river.
    fn enemies(&self, content: &Content, goal: Goal, dice: &mut Dice) -> Vec<EnemyId> {
        let (tuning, size) = (&content.tuning, self.dials.size() as u32);
        let has_river = river_width(size, self.style.features.river) > 0;
        let can_come = |&id: &EnemyId| {
            let sails = tuning.enemies[tuning.place_of(id)].moves == Movement::Sails;
            (has_river || !sails) && goal.target() != Some(id)
        };
        let known = content.modes.enemies.iter().copied().take(self.tier.known as usize);
        let mut kinds: Vec<EnemyId> = known.filter(can_come).collect();
        dice.shuffle(&mut kinds);
        kinds.truncate(self.tier.kinds as usize);
        kinds
    }
}
