//! Random legal levels, and the built-in ones, played with the invariants checked on each tick.

use std::sync::LazyLock;

use polterex::internal::content::{Content, EnemyKind, Features, Form, GoalType};
use polterex::internal::dice::Dice;
use polterex::internal::load::parse;
use polterex::internal::sim::Setup;
use serde_json::{Value, json};

use crate::folder::{BUILT_IN, Folder, starter};
use crate::invention::{invent, record_schema, schema};
use crate::rounds::Rounds;
use crate::trial;

/// The ids of invented enemies, which are clear of the built-in ones.
const INVENTED: [u32; 4] = [1000, 1001, 1002, 1003];

/// The monuments are all invented, with ids below this.
const MONUMENTS: usize = 4;

static MONUMENT: LazyLock<Value> = LazyLock::new(|| record_schema("monuments"));
static LEVEL: LazyLock<Value> = LazyLock::new(|| record_schema("levels"));
static ENEMY: LazyLock<Value> = LazyLock::new(|| record_schema("enemies"));
static RULES: LazyLock<Value> = LazyLock::new(|| schema("rules"));

/// Proposes data until the loader accepts it. One time in five the rules are random too.
fn legal_data(dice: &mut Dice) -> Content {
    let mut refusal = None;
    for _ in 0..1000 {
        let enemies = enemies(dice);
        let kinds: Vec<EnemyKind> = serde_json::from_value(enemies.clone()).unwrap();
        let mut folder = Folder::empty()
            .with("enemies.json", json!({ "enemies": enemies }).to_string())
            .with("monuments.json", json!({ "monuments": monuments(dice) }).to_string())
            .with("levels.json", json!({ "levels": [level(&kinds, dice)] }).to_string());
        if dice.chance(0.2) {
            folder = folder.with("rules.json", invent(&RULES, dice).to_string());
        }
        match folder.load() {
            Ok(content) => return content,
            Err(report) => refusal = Some(report),
        }
    }
    panic!("no proposal was legal, and the last had: {refusal:?}");
}

/// The built-in kinds, and some new mixtures of movement and weapons.
fn enemies(dice: &mut Dice) -> Value {
    static USUAL: LazyLock<Value> =
        LazyLock::new(|| parse("enemies.json", starter("enemies.json")).unwrap());
    let invented = INVENTED.map(|id| {
        let mut kind = invent(&ENEMY, dice);
        kind["id"] = id.into();
        for attack in kind["attacks"].as_array_mut().unwrap() {
            attack["calls"] = json!(dice.pick(&INVENTED));
        }
        kind
    });
    USUAL["enemies"].as_array().unwrap().iter().cloned().chain(invented).collect()
}

/// Each falls at one hit, so that a short game sets its effects off.
fn monuments(dice: &mut Dice) -> Value {
    let invented = (0..MONUMENTS).map(|id| {
        let mut monument = invent(&MONUMENT, dice);
        monument["id"] = id.into();
        monument["hits"] = 1.into();
        monument
    });
    invented.collect()
}

/// Any record, with the fields that depend on others made likely to agree with them.
fn level(kinds: &[EnemyKind], dice: &mut Dice) -> Value {
    let mut level = invent(&LEVEL, dice);
    level.as_object_mut().unwrap().remove("map");
    let r#type = dice.choose(GoalType::all()).unwrap();
    let largest = [(0.002, 1024), (0.05, 100)].into_iter().find(|&(share, _)| dice.chance(share));
    let needs_railway = r#type.uses("trains");
    if needs_railway {
        level["plan"] = "town".into();
    }
    let is_planned = level["plan"].as_str().is_some_and(|plan| plan != "grid");
    let least = if needs_railway {
        40
    } else if is_planned {
        24
    } else {
        8
    };
    let mut side = || dice.between(8, largest.map_or(32, |(_, size)| size)).max(least);
    let (size, length) = (side(), side());
    level["length"] = json!(level["length"].is_number().then_some(length));
    level["monuments"] =
        (0..dice.below(3)).filter(|_| is_planned).map(|_| dice.below(MONUMENTS)).collect();
    level["growth"] = [dice.between(1, 9), dice.between(10, 40)][..dice.below(3)].into();
    level["mutations"] = (0..dice.below(9)).map(|_| dice.below(24)).collect();
    level["size"] = size.into();
    level["type"] = r#type.number().into();
    level["density"] = dice.between(1, 10).into();
    level["level"] = dice.between(1, 10).into();
    let most_connections = if dice.chance(0.2) { size } else { 6 };
    level["connections"] = dice.between(1, most_connections).into();
    level["style"] = json!(dice.choose(BUILT_IN.styles.keys()));
    level["spawnRate"] = json!(dice.pick(&[1e-9, 0.1, 0.5, 1.0, 1.0, 2.0, 4.0, 1e30]));
    for key in r#type.keys {
        level[key] = invent(&LEVEL["properties"][key], dice);
    }

    let can_be_target =
        |kind: &&EnemyKind| r#type.target_needs.iter().all(|need| (need.is_met)(kind));
    let target = dice.choose(kinds.iter().filter(can_be_target)).unwrap().id;
    let others = kinds.iter().map(|kind| kind.id).filter(|&id| id != target);
    level["target"] = json!(target);
    level["enemies"] = (0..dice.below(7)).map(|_| json!(dice.choose(others.clone()))).collect();

    // Counts are kept to what such a city has room for, or in a rare round far more.
    let crowd = if dice.chance(0.02) { 2000 } else { 4 * size as u64 };
    let sites = Features::NAMES[3..].iter().map(|&key| (key, size as u64 / 4));
    let actors = ["people", "cars", "garrison", "maxEnemies"].map(|key| (key, crowd));
    for (key, most) in sites.chain(actors) {
        if let Some(count) = level[key].as_u64() {
            level[key] = (count % (most + 1)).into();
        }
    }
    level
}

#[test]
fn random_legal_levels_keep_the_invariants() {
    let games = Rounds { quick: 100, full: 10_000 }.run(|dice| {
        let content = legal_data(dice);
        let level = content.levels.values().next().unwrap();
        let game = trial::play(Setup::for_level(&content, level, dice.bits().into()), 1200, dice);
        (
            level.mission.goal.r#type,
            game.state().now.0,
            game.state().form(),
            game.setup().city.layout().is_some(),
        )
    });
    let titans = games.iter().filter(|game| game.2 == Form::Titan).count();
    let planned = games.iter().filter(|game| game.3).count();
    println!("{planned} cities were planned, and {titans} had a titan");
    assert!(titans.min(planned) > 0 || games.len() == 1);
    for r#type in GoalType::all() {
        let ticks = games.iter().filter(|game| game.0 == r#type).map(|game| u64::from(game.1));
        let (count, ticks) = (ticks.clone().count(), ticks.sum::<u64>());
        println!("{}: {count} levels, {ticks} ticks", r#type.name);
        assert!(count > 0 || games.len() == 1);
    }
}

#[test]
fn the_built_in_levels_keep_the_invariants() {
    Rounds { quick: 1, full: 10 }.run(|dice| {
        for level in BUILT_IN.levels.values() {
            trial::play(Setup::for_level(&BUILT_IN, level, dice.bits().into()), 2400, dice);
        }
    });
}
