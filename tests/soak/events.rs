//! Random events and handfuls of mutations, patched into a planned city.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use polterex::internal::content::{GoalType, LevelId};
use polterex::internal::dice::Dice;
use polterex::internal::sim::Setup;
use serde_json::{Value, json};

use crate::folder::{BUILT_IN, Folder};
use crate::invention::{invent, record_schema};
use crate::rounds::Rounds;
use crate::trial;

const ID: u32 = 100;
const PLANS: [&str; 3] = ["town", "river", "coast"];
const PLACES: [&str; 4] = ["centre", "start", "monster", "downtown"];

static CUE: LazyLock<Value> =
    LazyLock::new(|| record_schema("levels")["properties"]["events"]["items"].take());

fn acts() -> &'static serde_json::Map<String, Value> {
    CUE["properties"]["do"]["items"]["properties"].as_object().unwrap()
}

/// The keys that do something, as against those that say how.
fn deeds() -> impl Iterator<Item = &'static str> + Clone {
    acts().keys().map(String::as_str).filter(|key| !["by", "count", "at"].contains(key))
}

fn act(deed: &str, dice: &mut Dice) -> Value {
    let mut kind = || json!(dice.pick(&BUILT_IN.tuning.enemies).unwrap().id);
    let value = match deed {
        "spawn" => kind(),
        "enemies" => json!([kind(), kind()]),
        "goal" => {
            let r#type = dice.choose(GoalType::all().filter(|it| !it.uses("bites"))).unwrap();
            let fields = &acts()[deed]["properties"];
            let mut goal =
                Value::from_iter(r#type.keys.iter().map(|&key| (key, invent(&fields[key], dice))));
            goal["type"] = r#type.number().into();
            goal
        }
        _ => invent(&acts()[deed], dice),
    };
    let mut act = json!({deed: value});
    if ["spawn", "fire", "people", "effect", "barrage"].contains(&deed) && dice.chance(0.5) {
        act["at"] = json!(dice.pick(&PLACES));
    }
    if deed == "tide" {
        act[deed]["from"] = json!(dice.pick(&["edge", "water", "centre"]));
    }
    if deed == "spawn" {
        act["count"] = invent(&acts()["count"], dice);
    }
    act
}

fn trigger(deed: &str, dice: &mut Dice) -> Value {
    let soon = [
        json!({"seconds": dice.range(0.0, 12.0)}),
        json!({"fell": "building", "count": dice.between(1, 4)}),
        json!({"form": "giant"}),
    ];
    let every = dice.chance(0.3).then(|| dice.range(0.5, 4.0));
    json!({"when": dice.pick(&soon), "every": every, "do": [act(deed, dice)]})
}

fn pack(level: &Value) -> Folder {
    Folder::empty()
        .with("pack.json", r#"{"id": "soak"}"#)
        .with("levels.json", json!({"levels": [level]}).to_string())
}

/// With what each of its events does.
pub fn eventful_setup(dice: &mut Dice) -> (Setup, Vec<&'static str>) {
    let mut level = json!({
        "id": ID, "type": 3, "timeLimit": 60, "style": 0, "plan": dice.pick(&PLANS), "size": 40,
        "density": 5, "level": 5, "connections": 4, "enemies": [0], "spawnRate": 1, "depots": 2,
        "growth": [2, 12], "events": [],
    });
    // An event that is refused is left out, so that each game has several.
    let mut content = pack(&level).load().unwrap();
    let mut kept = Vec::new();
    for _ in 0..8 {
        let deed = dice.choose(deeds()).unwrap();
        let mut proposal = level.clone();
        proposal["events"].as_array_mut().unwrap().push(trigger(deed, dice));
        if let Ok(loaded) = pack(&proposal).load() {
            (level, content) = (proposal, loaded);
            kept.push(deed);
        }
    }
    let mut setup = Setup::for_level(&content, &content.levels[&LevelId(ID)], dice.bits().into());
    for player in &mut setup.players {
        let share = *dice.pick(&[0.0, 0.2, 1.0]).unwrap();
        player.mutations = content
            .tuning
            .mutations
            .iter()
            .map(|it| it.id)
            .filter(|_| dice.chance(share))
            .collect();
    }
    (setup, kept)
}

#[test]
fn random_events_and_mutations_keep_the_invariants() {
    let games = Rounds { quick: 40, full: 3000 }.run(|dice| {
        let (setup, kept) = eventful_setup(dice);
        let game = trial::play(setup, 1500, dice);
        game.state().script.happened.iter().map(|&(index, _)| kept[index]).collect::<Vec<_>>()
    });
    println!("{} events happened", games.concat().len());
    let seen = BTreeSet::from_iter(games.concat());
    let unseen = Vec::from_iter(deeds().filter(|deed| !seen.contains(deed)));
    assert!(games.len() == 1 || unseen.is_empty(), "no event did {unseen:?}");
}
