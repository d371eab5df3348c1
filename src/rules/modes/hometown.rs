//! A real town as a level: a style that suits it, an army, and a goal that it can bear.

use std::sync::Arc;

use super::level_recipe::style_at;
use crate::rules::content::city::{City, Terrain};
use crate::rules::content::{
    Art, CitySource, Content, EnemyId, Form, Goal, Level, LevelId, Mission, Movement, StyleId,
    TownId,
};
use crate::rules::mapgen::facts_of_city;

/// How many of the modes' kinds of enemy are known in a real town.
const KNOWN: usize = 5;
/// How fierce they are, from the modes' mildest at 0 to their fiercest at 1.
const HEAT: f32 = 0.3;
/// Higher than a generated city's, so that a titan has the time to cross a big town.
const LONGEST_GOAL: u64 = 18_000;
/// So that a small town is not over in moments, this percentage of it must fall, up to this goal; and
/// the monster grows as late as these percentages of the goal.
const SMALL_SHARE: u64 = 75;
const SMALL_GOAL: u64 = 3500;
const LATEST_GROWTH: [u32; 2] = [18, 60];
/// Beyond this latitude a town is under snow, and between the other two it is sunbaked.
const ARCTIC: f64 = 62.0;
const SUNBAKED: [f64; 2] = [20.0, 35.0];

pub fn hometown_level(city: &Arc<City>, content: &Content) -> Level {
    let modes = &content.modes;
    let tuning = &content.tuning;
    let tier = modes.tier(HEAT);
    let facts = facts_of_city(city, Some(tuning));
    let share = |percent: u64| u64::from(facts.destruction.unwrap_or(0)) * percent / 100;
    let amount = share(modes.most_share.into())
        .max(share(SMALL_SHARE).min(SMALL_GOAL))
        .clamp(1, LONGEST_GOAL) as u32;
    let rungs = Form::ladder(Form::LONGEST_GOAL).into_iter().zip(LATEST_GROWTH);
    let growth = if amount < 100 {
        Vec::new()
    } else {
        rungs.map(|(usual, percent)| usual.min(amount * percent / 100)).collect()
    };
    let can_come = |&id: &EnemyId| facts.has_river || tuning.enemy(id).moves != Movement::Sails;
    let enemies = modes.enemies.iter().copied().take(KNOWN).filter(can_come).collect();
    let mission = Mission {
        max_enemies: Some(tier.max_enemies),
        pickups: Some(tier.pickups),
        fire: true,
        growth,
        ..Mission::new(Goal::destruction(amount), enemies, tier.spawn_rate)
    };
    let id = LevelId(TownId::of(city).0);
    let name = city.names().town.clone();
    let style = style(city, content);
    let city = CitySource::Drawn(Arc::clone(city));
    Level { id, name, style, city, seed: None, rules: None, mission }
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
