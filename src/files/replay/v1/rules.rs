//! The numbers of the rules, as format 1 holds them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::thaw::{Thaw, frozen_structs};
use crate::rules::content;
use crate::rules::units::Seconds;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rules {
    monster: MonsterStats,
    roar: Roar,
    phase: Phase,
    combo: Combo,
    people: People,
    cars: Cars,
    army: Army,
    #[schemars(range(min = 0.1, max = 5))]
    topple_time: Seconds,
    #[schemars(range(min = 1, max = 600))]
    renew: Seconds,
    specials: Specials,
    pickups: Pickups,
    bonus: BonusRules,
    medals: Medals,
    fossils: Fossils,
    difficulties: Difficulties,
    company: Coop,
}

impl Thaw for Rules {
    /// There was one kind of monster, and its numbers were among the rules.
    type Live = (content::MonsterKind, content::Rules);

    fn thaw(self) -> Self::Live {
        let rex = content::MonsterKind {
            stats: self.monster.thaw(),
            roar: self.roar.thaw(),
            phase: self.phase.thaw(),
            species: Default::default(),
        };
        let rules = content::Rules {
            combo: self.combo.thaw(),
            people: self.people.thaw(),
            cars: self.cars.thaw(),
            army: self.army.thaw(),
            topple_time: self.topple_time.thaw(),
            renew: self.renew.thaw(),
            specials: self.specials.thaw(),
            pickups: self.pickups.thaw(),
            bonus: self.bonus.thaw(),
            medals: self.medals.thaw(),
            fossils: self.fossils.thaw(),
            difficulties: self.difficulties.thaw(),
            coop: self.company.thaw(),
            // Its games had no use for these.
            lots: Default::default(),
            fire: Default::default(),
            trains: Default::default(),
            forms: Default::default(),
            builds: None,
        };
        (rex, rules)
    }
}

frozen_structs! { content:
    struct MonsterStats {
        energy: f32 = 1 to 10_000,
        drain: f32 = 0 to 1000,
        speed: f32 = 0.5 to 12,
        body: f32 = 0.2 to 0.95,
        corner_slide: f32 = 0 to 0.5,
        swing: Seconds = 0.02 to 5,
        swing_speed: f32 = 0 to 1,
        mercy: Seconds = 0 to 10,
        held_speed: f32 = 0 to 1,
        energy_bonus: u32 = 0 to 10_000,
    } + { drain_waits: false }
    struct Roar {
        radius: f32 = 0.5 to 20,
        charges: u32 = 0 to 9,
        start_charges: u32 = 0 to 9,
        people_per_charge: u32 = 1 to 1000,
        hits: u8 = 1 to 100,
        time: Seconds = 0.05 to 5,
    }
    struct Phase {
        energy: f32 = 0 to 1000,
        distance: f32 = 1 to 10,
        speed: f32 = 4 to 40,
        rest: Seconds = 0 to 10,
        bursts: u8 = 0 to 7,
    }
    struct Combo {
        window: Seconds = 0.1 to 30,
        step: u32 = 1 to 1000,
        max_multiplier: u32 = 1 to 99,
    } + { steeper: None, tricks: None }
    struct People {
        road_tiles_each: u32 = 1 to 1000,
        stroll_speed: f32 = 0 to 6,
        panic_speed: f32 = 0 to 6,
        fear: f32 = 0 to 20,
        head_start: Seconds = 0 to 10,
        score: u32 = 0 to 100_000,
    }
    struct Cars {
        road_tiles_each: u32 = 1 to 1000,
        speed: f32 = 0.1 to 12,
        flee_speed: f32 = 0.1 to 12,
        fear: f32 = 0 to 20,
        patience: Seconds = 0.1 to 60,
        kick_speed: f32 = 1 to 20,
        kick_range: f32 = 0.5 to 30,
        kick_hits: u8 = 0 to 7,
        score: u32 = 0 to 100_000,
    }
    struct Army {
        first_spawn: Seconds = 0 to 600,
        max_enemies: u32 = 0 to 2000,
        garrison_gap: f32 = 0 to 100,
        standoff: f32 = 1 to 10,
        daze: Seconds = 0 to 10,
        patience: Seconds = 0.1 to 60,
    } + { damage: None }
    struct Specials {
        depot: Depot,
        barracks: Outpost,
        radar: Outpost,
        plant: Plant,
        landmark: Landmark,
    }
    struct Depot {
        size: u8 = 1 to 7,
        fuse: Seconds = 0.05 to 5,
        radius: f32 = 1 to 8,
        hits: u8 = 1 to 7,
    }
    struct Outpost {
        size: u8 = 1 to 7,
        every: Seconds = 0.5 to 600,
        range: f32 = 1 to 2000,
    }
    struct Plant {
        size: u8 = 1 to 7,
        district: f32 = 1 to 100,
        fence: u8 = 0 to 6,
    }
    struct Landmark {
        size: u8 = 1 to 7,
    }
    struct Pickups {
        lies: Seconds = 1 to 600,
        lasts: Seconds = 1 to 600,
        frenzy: f32 = 1 to 4,
        swift: f32 = 1 to 2,
    }
    struct BonusRules {
        puzzle: PuzzleRules,
        fall: FallRules,
    }
    struct PuzzleRules {
        time: Seconds = 5 to 55,
        slides: u32 = 1 to 16,
        hint_after: Seconds = 1 to 60,
    }
    struct FallRules {
        time: Seconds = 10 to 58,
        lives: u32 = 1 to 9,
        mercy: Seconds = 0 to 5,
        speed: f32 = 100 to 500,
        asteroids: f32 = 0.5 to 20,
        asteroid_speed: f32 = 60 to 400,
        clearance: f32 = 10 to 100,
        souls_per_life: u32 = 1 to 200,
    }
    struct Medals {
        hurts: u32 = 0 to 1000,
        combo: u32 = 1 to 10_000,
    }
    struct Fossils {
        level: u32 = 0 to 100,
        boss: u32 = 0 to 100,
        medals: u32 = 0 to 100,
        bonus: u32 = 0 to 100,
    }
    struct Difficulties {
        easy: DifficultyFactors,
        hard: DifficultyFactors,
    }
    struct DifficultyFactors {
        drain: f32 = 0.1 to 10,
        damage: f32 = 0.1 to 10,
        spawn_rate: f32 = 0.1 to 10,
        time_limit: f32 = 0.1 to 10,
    }
    struct Coop {
        leash: f32 = 2 to 100,
        reach: f32 = 0.5 to 10,
        revival: Seconds = 0.1 to 30,
        gift: f32 = 0.1 to 0.9,
    } + { apart: false }
}
