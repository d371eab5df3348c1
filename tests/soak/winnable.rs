//! `check` against real games: what it passes can be won, and what it rules out does not happen.

use polterex::internal::dice::Dice;
use polterex::internal::load::{Loaded, load};
use polterex::internal::units::Seconds;
use serde_json::{Value, json};

use crate::bots::Party;
use crate::folder::Folder;
use crate::rounds::Rounds;

const ID: u32 = 100;
const SEEDS: u64 = 8;
/// Several bosses in a row, each with few towers, take most of this.
const LONGEST_GAME: Seconds = Seconds(30.0 * 60.0);

fn one_of(dice: &mut Dice, choices: Value) -> Value {
    dice.pick(choices.as_array().unwrap()).unwrap().clone()
}

/// One of those that only energy can lose.
fn goal(dice: &mut Dice) -> Value {
    match dice.below(8) {
        0..3 => json!({"type": 1, "destructGoal": 100 * dice.between(1, 20)}),
        3 => json!({"type": 3, "timeLimit": dice.between(5, 40)}),
        4 => json!({"type": 4}),
        5 => json!({"type": 6, "target": dice.between(30, 34)}),
        _ => json!({"type": 6, "target": dice.between(35, 39)}),
    }
}

/// One that comes to be so in the course of winning, if at all.
fn trigger(dice: &mut Dice, earlier: usize) -> Value {
    let mut when = match dice.below(6) {
        0..2 => json!({"meter": 100}),
        2 => json!({"meter": dice.between(10, 90)}),
        3 => json!({"fell": "building", "count": dice.between(1, 30)}),
        _ => json!({"seconds": dice.between(0, 40)}),
    };
    if earlier > 0 && dice.chance(0.5) {
        when["after"] = dice.below(earlier).into();
    }
    when
}

fn event(dice: &mut Dice, earlier: usize) -> Value {
    let act = match dice.below(10) {
        0..4 => json!({"goal": goal(dice)}),
        4..7 => json!({"tide": {
            "of": one_of(dice, json!(["water", "lava"])),
            "from": one_of(dice, json!(["edge", "water", "centre", "start"])),
            "covers": one_of(dice, json!([0, 20, 40, 60, 80, 100])),
            "time": dice.between(5, 90),
            "drain": 5,
        }}),
        7 => json!({"rebuild": true}),
        8 => json!({"fire": dice.between(1, 5)}),
        _ => json!({"spawn": dice.between(0, 3), "count": dice.between(1, 4)}),
    };
    let mut event = json!({"when": trigger(dice, earlier), "do": [act]});
    if dice.chance(0.2) {
        event["every"] = dice.between(5, 40).into();
        event["times"] = one_of(dice, json!([null, 3]));
    }
    event
}

fn own_rules(dice: &mut Dice) -> Value {
    let choices = json!([
        {"roar": {"charges": 0, "startCharges": 0}},
        {"roar": {"peoplePerCharge": 8}},
        {"forms": {"titan": {"towering": false}}},
        {"fire": {"kindling": 0}},
        {"monster": {"speed": 2.5, "swing": 0.3}},
        {"army": {"maxEnemies": 0}},
        {"army": {"standoff": 5}},
    ]);
    if dice.chance(0.35) { one_of(dice, choices) } else { Value::Null }
}

fn level(dice: &mut Dice) -> Value {
    let mut level = json!({
        "id": ID, "style": 0, "density": dice.between(2, 6), "level": dice.between(1, 7),
        "connections": dice.between(1, 4), "spawnRate": 8, "fire": dice.chance(0.4),
        "plan": one_of(dice, json!(["grid", "grid", "town", "river", "coast", "walled"])),
        "enemies": one_of(dice, json!([[], [0], [0, 1]])),
        "growth": one_of(dice, json!([[], [], [60], [60, 400], [60, 400]])),
        "towers": one_of(dice, json!([0, 3, 12, 12])),
        "landmarks": dice.below(4),
        "depots": one_of(dice, json!([0, 0, 6])),
        "people": one_of(dice, json!([null, null, 0])),
        "renew": one_of(dice, json!([null, null, null, 15])),
        "rules": own_rules(dice),
    });
    level["size"] = dice.between(if level["plan"] == "grid" { 18 } else { 32 }, 38).into();
    level["events"] = (0..dice.below(4)).map(|earlier| event(dice, earlier)).collect();
    level.as_object_mut().unwrap().extend(goal(dice).as_object().unwrap().clone());
    level.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    level
}

/// A level alone on the map, so that all that is said is said of it.
fn check(level: &Value, has_towers: bool) -> Option<Loaded> {
    let mut folder = Folder::empty().with("levels.json", json!({"levels": [level]}).to_string());
    if !has_towers {
        let sizes = (1..=7).map(
            |size| json!({"size": size, "energy": 5, "destruction": 4 * size, "score": 1, "people": 2}),
        );
        let buildings = json!({"buildings": sizes.collect::<Value>()});
        folder = folder.with("buildings.json", buildings.to_string());
    }
    load(Some(folder.path())).ok()
}

#[test]
fn the_invincible_expert_wins_each_level_of_which_check_says_nothing() {
    let refusals = Rounds { quick: 12, full: 1000 }.run(|dice| {
        let mut warned = 0;
        loop {
            let level = level(dice);
            let has_towers = dice.chance(0.9);
            let Some(loaded) = check(&level, has_towers) else { continue };
            if !loaded.warnings.is_empty() {
                warned += usize::from(loaded.warnings.to_string().contains("cannot be won"));
                continue;
            }
            let wins = |seed| Party::new(&loaded.content, ID, seed, &[0]).play(LONGEST_GAME);
            assert!((1..=SEEDS).any(wins), "with towers {has_towers}, no seed wins {level}");
            return warned;
        }
    });
    let warned: usize = refusals.iter().sum();
    println!("{} levels were won, and {warned} more were said to be unwinnable", refusals.len());
}

fn condition(dice: &mut Dice) -> Value {
    let count = one_of(dice, json!([1, 1, 3, 10, 100]));
    let casualties = json!([
        "building", "tower", "wall", "landmark", "monument", "depot", "train", "car", "person",
        "enemy"
    ]);
    let feats = json!(["roar", "phase", "kick", "ignite", "pickup", "fuse", "suffer"]);
    match dice.below(8) {
        0..2 => json!({"fell": one_of(dice, casualties), "count": count}),
        2..4 => json!({"did": one_of(dice, feats), "count": count}),
        4 => json!({"wrecked": dice.between(0, 11), "count": count}),
        5 => json!({"form": one_of(dice, json!(["giant", "titan"]))}),
        6 => json!({"combo": count}),
        _ => json!({"seconds": dice.between(5, 60)}),
    }
}

#[test]
fn an_event_that_check_rules_out_does_not_happen() {
    let is_ruled_out = |loaded: &Loaded| loaded.warnings.to_string().contains("can never be so");
    Rounds { quick: 20, full: 2000 }.run(move |dice| {
        loop {
            let mut level = level(dice);
            if check(&level, true).is_none_or(|loaded| is_ruled_out(&loaded)) {
                continue;
            }
            let events = level["events"].as_array_mut().unwrap();
            let probe = events.len();
            let mut when = condition(dice);
            if probe > 0 && dice.chance(0.4) {
                when["after"] = dice.below(probe).into();
            }
            events.push(json!({"when": when, "do": [{"say": "Never."}]}));
            let Some(loaded) = check(&level, true).filter(is_ruled_out) else { continue };
            let mut party = Party::new(&loaded.content, ID, dice.bits().into(), &[0]);
            party.play(Seconds(90.0));
            let happened = &party.game.state().script.happened;
            assert!(happened.iter().all(|&(event, _)| event != probe), "it happened in {level}");
            return;
        }
    });
}
