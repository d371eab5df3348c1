//! A real town as a level: a style that suits it, and a goal, an army and a drain that it can bear.

use std::sync::Arc;

use super::level_recipe::style_at;
use super::pace::Meal;
use crate::rules::content::city::{City, Terrain};
use crate::rules::content::{
    Art, CitySource, Content, EnemyId, Goal, Level, LevelId, Mission, Movement, OwnRules, StyleId,
    TownId,
};
use crate::rules::mapgen::facts_of_city;
use crate::rules::units::Seconds;

/// How many of the modes' kinds of enemy are known in a real town.
const KNOWN: usize = 5;
/// How fierce they are, from the modes' mildest at 0 to their fiercest at 1.
const HEAT: f32 = 0.3;
/// The goal is what the best route would eat in this many seconds, or else this share of a town that
/// has less. A real route takes a third longer.
const SECONDS: f64 = 158.0;
const MOST_SHARE: f64 = 0.75;
/// The monster grows after so many seconds at the pace, or sooner at this share of the goal or this amount.
const GROWTH: [(f64, f64, f64); 2] = [(12.0, 0.18, 1000.0), (75.0, 0.6, 9000.0)];
/// If the thin end of the goal has this pace, a town bears the whole of the modes' drain and army.
const FULL_PACE: f64 = 48.0;
/// The last of a town is scattered, so the drain is this much less if all of it must fall.
const GLEANING: f64 = 0.3;
/// The least and the most of that drain.
const HUNGER: [f64; 2] = [0.2, 0.64];
/// Beyond this latitude a town is under snow, and between the other two it is sunbaked.
const ARCTIC: f64 = 62.0;
const SUNBAKED: [f64; 2] = [20.0, 35.0];

pub fn hometown_level(city: &Arc<City>, content: &Content) -> Level {
    let modes = &content.modes;
    let tuning = &content.tuning;
    let tier = modes.tier(HEAT);
    let facts = facts_of_city(city, Some(tuning));
    let held = f64::from(facts.destruction.unwrap_or(0));
    let Meal { amount, pace, last_pace } = Meal::of(city, tuning, SECONDS, held * MOST_SHARE);
    let amount = amount.max(1.0);
    let rung = |(seconds, share, most): (f64, f64, f64)| {
        (pace * seconds).min(amount * share).min(most) as u32
    };
    let growth = if amount < 100.0 { Vec::new() } else { GROWTH.map(rung).into() };
    let might = (0.6 + last_pace / FULL_PACE / 2.0).min(1.0) as f32;
    let can_come = |&id: &EnemyId| facts.has_river || tuning.enemy(id).moves != Movement::Sails;
    let enemies = modes.enemies.iter().copied().take(KNOWN).filter(can_come).collect();
    let spawn_rate = Seconds((tier.spawn_rate.0 / might * 10.0).round().max(1.0) / 10.0);
    let mission = Mission {
        max_enemies: Some((tier.max_enemies as f32 * might).round() as u32),
        pickups: Some(tier.pickups),
        fire: true,
        growth,
        ..Mission::new(Goal::destruction(amount as u32), enemies, spawn_rate)
    };
    let strain = last_pace / FULL_PACE * (1.0 - GLEANING * amount / held.max(1.0));
    let hunger = strain.clamp(HUNGER[0], HUNGER[1]) * modes.drain.unwrap_or(1.0);
    let rules = Some(Arc::new(OwnRules::with_drain(tuning, hunger)));
    let id = LevelId(TownId::of(city).0);
    let name = city.names().town.clone();
    let style = style(city, content);
    let city = CitySource::Drawn(Arc::clone(city));
    Level { id, name, style, city, seed: None, rules, mission }
}

fn style(city: &City, content: &Content) -> StyleId {
    let count =
        |is_such: fn(&&Terrain) -> bool| city.terrain().cells().iter().filter(is_such).count();
    let latitude = city.names().corners.map_or(45.0, |corners| corners[0].degrees()[0].abs());
    let skyscrapers = count(|it| matches!(it, Terrain::Building(size) if size.get() >= 6));
    let art = if 8 * skyscrapers > count(|it| it.is_built()) {
        Art::Neon
    } else if latitude > ARCTIC {
        Art::Snow
    } else if 20 * count(|&&it| it == Terrain::Water) > city.extent().area() as usize {
        Art::Harbour
    } else if (SUNBAKED[0]..SUNBAKED[1]).contains(&latitude) {
        Art::Desert
    } else {
        Art::Suburb
    };
    let suited = content.styles.values().find(|style| style.art == art);
    suited.unwrap_or_else(|| style_at(content, 0)).id
}
