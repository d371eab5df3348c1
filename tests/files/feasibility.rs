//! Levels that load but cannot be won, and events and challenges that can never happen.

use std::path::Path;

use image::RgbImage;
use polterex::internal::content::Size;
use polterex::internal::load::{builtin, load};
use polterex::internal::mapgen::{City, Terrain};
use polterex::internal::tmx;
use serde_json::{Value, json};

use crate::files::folder::{Folder, says};

/// A grid of 20 by 20 with no army that is sure to hold about 1,700, with `fields` laid over it.
fn level(fields: Value) -> Folder {
    let mut level = json!({
        "id": 0, "type": 1, "destructGoal": 400, "style": 0, "size": 20, "density": 2, "level": 3,
        "connections": 2, "enemies": [], "spawnRate": 5,
    });
    json_patch::merge(&mut level, &fields);
    Folder::stored_tuning().with("levels.json", json!({"levels": [level]}).to_string())
}

fn with(mut fields: Value, key: &str, value: Value) -> Value {
    fields[key] = value;
    fields
}

fn event(when: Value, act: Value) -> Value {
    json!({"when": when, "do": [act]})
}

fn remark(when: Value) -> Value {
    event(when, json!({"say": "Boo."}))
}

fn then(goal: Value) -> Value {
    event(json!({"meter": 100}), json!({"goal": goal}))
}

fn tide(covers: u32, time: u32) -> Value {
    json!({"tide": {"of": "sand", "from": "centre", "covers": covers, "time": time, "drain": 1}})
}

fn boss(target: u32, fields: Value) -> Folder {
    let mut all = json!({"type": 6, "target": target, "towers": 4});
    json_patch::merge(&mut all, &fields);
    level(all)
}

/// The folder as a pack, with changes to one more file.
fn patching(folder: Folder, name: &str, records: Value) -> Folder {
    let stem = name.trim_end_matches(".json");
    folder
        .with("pack.json", r#"{"id": "test", "replaces": ["levels"]}"#)
        .with(name, json!({stem: records}).to_string())
}

/// It has one warning, at the last value of `key` in `levels.json`.
#[track_caller]
fn warns_at(folder: &Folder, key: &str, phrase: &str) {
    let label = format!("\"{key}\":");
    let column = folder.text("levels.json").rfind(&label).unwrap() + label.len() + 1;
    folder.warns(&[phrase, &format!("levels.json:1:{column}\n"), "help: "]);
}

#[track_caller]
fn is_silent(folder: &Folder) {
    let warnings = folder.load().unwrap().warnings;
    assert!(warnings.is_empty(), "{warnings}");
}

#[test]
fn no_built_in_level_and_none_of_the_example_pack_is_warned_of() {
    let venice = Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/venice");
    for data in [None, Some(venice.as_path())] {
        let warnings = load(data).unwrap().warnings;
        assert!(warnings.is_empty(), "{warnings}");
    }
}

#[test]
fn a_later_goal_has_only_what_the_earlier_ones_leave() {
    let twice =
        json!({"destructGoal": 1300, "events": [then(json!({"type": 1, "destructGoal": 1300}))]});
    warns_at(&level(twice.clone()), "destructGoal", "asks for 1300, and only");
    is_silent(&level(with(twice.clone(), "renew", json!(20))));

    let mut rebuilt = twice.clone();
    rebuilt["events"][0]["do"][0]["rebuild"] = true.into();
    is_silent(&level(rebuilt));

    let mut on_request = twice;
    let bell = event(json!({"enters": "centre"}), json!({"rebuild": true}));
    on_request["events"].as_array_mut().unwrap().push(bell);
    is_silent(&level(on_request));
}

#[test]
fn landmarks_that_have_fallen_cannot_be_spared() {
    let spare = json!({"type": 8, "destructGoal": 100});
    let after_felling = json!({"type": 4, "landmarks": 3, "events": [then(spare.clone())]});
    level(after_felling).warns(&["cannot be won", "spare the landmarks"]);
    is_silent(&level(json!({"landmarks": 3, "events": [then(spare)]})));
    is_silent(&level(json!({"type": 8, "landmarks": 3, "events": [then(json!({"type": 4}))]})));
}

#[test]
fn a_goal_that_is_set_again_before_it_is_met_is_never_met() {
    let repeating = |goal: Value, every: u32, times: Value| {
        let trigger =
            json!({"when": {"seconds": 1}, "do": [{"goal": goal}], "every": every, "times": times});
        level(json!({"events": [trigger]}))
    };
    let survive = json!({"type": 3, "timeLimit": 30});
    warns_at(&repeating(survive.clone(), 30, Value::Null), "every", "again every 30 s");
    is_silent(&repeating(survive.clone(), 31, Value::Null));
    is_silent(&repeating(survive, 5, json!(20)));
    let convoy = json!({"type": 5, "target": 20, "trucks": 4, "truckGap": 10});
    warns_at(&repeating(convoy, 25, Value::Null), "every", "before it is met");
    let wreck = json!({"type": 1, "destructGoal": 900});
    warns_at(&repeating(wreck, 3, Value::Null), "every", "before it is met");
}

#[test]
fn a_tide_can_take_what_the_goal_needs() {
    let flooded = |covers, time| json!({"destructGoal": 1200, "events": [event(json!({"seconds": 2}), tide(covers, time))]});
    warns_at(&level(flooded(90, 10)), "covers", "this tide takes what the goal needs");
    is_silent(&level(flooded(20, 10)));
    is_silent(&level(flooded(90, 900)));
    is_silent(&level(with(flooded(90, 10), "renew", json!(10))));
    warns_at(&level(with(flooded(100, 10), "renew", json!(10))), "covers", "this tide");

    // A second tide from elsewhere takes other land, and one from the same place takes no more.
    let twice = |from: &str| {
        let mut second = tide(25, 1);
        second["tide"]["from"] = from.into();
        let events =
            [event(json!({"seconds": 0}), tide(25, 1)), event(json!({"seconds": 2}), second)];
        level(json!({"destructGoal": 1250, "events": events}))
    };
    warns_at(&twice("edge"), "covers", "this tide");
    is_silent(&twice("centre"));

    let events = json!([event(json!({"seconds": 2}), tide(100, 10))]);
    warns_at(&boss(35, json!({"events": events})), "covers", "this tide");
    warns_at(&boss(34, json!({"events": events})), "covers", "this tide");
    is_silent(&boss(34, json!({"growth": [0], "events": events})));
    is_silent(&level(json!({"type": 4, "landmarks": 2, "events": events})));
}

#[test]
fn a_clock_an_event_or_the_drain_can_end_every_game() {
    let hurried = json!({"type": 2, "destructGoal": 1300, "timeLimit": 5});
    warns_at(&level(hurried.clone()), "timeLimit", "at best, not 1300");
    is_silent(&level(with(hurried, "growth", json!([0, 1]))));
    warns_at(
        &level(json!({"type": 11, "size": 30, "alarms": 3, "timeLimit": 1})),
        "timeLimit",
        "a walk of",
    );

    let losing = |when: Value| level(json!({"events": [event(when, json!({"outcome": "lost"}))]}));
    warns_at(&losing(json!({"meter": 60})), "when", "this event loses it first");
    warns_at(&losing(json!({"fell": "building"})), "when", "this event loses it first");
    is_silent(&losing(json!({"seconds": 120})));
    is_silent(&losing(json!({"did": "roar"})));
    let blow = event(json!({"meter": 10}), json!({"energy": -100}));
    warns_at(&level(json!({"events": [blow]})), "when", "this event loses it first");

    let fading = json!({"type": 3, "timeLimit": 60, "rules": {"monster": {"drain": 500}}});
    warns_at(&level(fading), "drain", "faster than the city can give");
    let rival = level(json!({"type": 10, "target": 23}));
    warns_at(
        &patching(rival, "enemies.json", json!([{"id": 23, "speed": 12}])),
        "target",
        "the rival",
    );
}

#[test]
fn a_level_may_be_won_by_waiting_or_by_an_event_that_the_player_seeks_out() {
    let trap = event(json!({"meter": 50}), json!({"outcome": "lost"}));
    for way_out in [json!({"seconds": 15}), json!({"enters": "centre"})] {
        is_silent(&level(json!({"events": [trap, event(way_out, json!({"outcome": "won"}))]})));
    }
}

#[test]
fn each_boss_needs_its_answer() {
    let flat = |folder| {
        let sizes: Value = (4..=7).map(|size| json!({"size": size, "topple": null})).collect();
        patching(folder, "buildings.json", sizes)
    };
    warns_at(&flat(boss(35, json!({}))), "target", "only a toppling tower");
    warns_at(&flat(boss(36, json!({}))), "target", "only a crash");
    is_silent(&flat(boss(36, json!({"depots": 3}))));

    let mute = json!({"rules": {"roar": {"charges": 0, "startCharges": 0}}});
    warns_at(&boss(37, mute), "target", "takes 10, and the monster can have 0");
    warns_at(&flat(boss(30, json!({}))), "target", "takes 54 hits");
    is_silent(&flat(boss(30, json!({"growth": [50]}))));

    let stunted = json!({"growth": [50, 300], "rules": {"forms": {"titan": {"towering": false}}}});
    warns_at(&boss(39, stunted), "target", "only a towering monster");

    warns_at(&boss(38, json!({"fire": true})), "target", "nothing here keeps lighting it");
    let late = json!({"when": {"meter": 10}, "every": 5, "do": [{"fire": 3}]});
    warns_at(&boss(38, json!({"events": [late]})), "target", "before it is harmed");

    for target in 30..=39 {
        is_silent(&boss(target, json!({"growth": [50, 300], "fire": true, "depots": 4})));
    }
}

#[test]
fn a_boss_must_lay_itself_open_in_every_phase_and_in_any_act() {
    let attack = |weapon: &str, phase: u32| json!({"weapon": weapon, "phase": phase, "range": 6, "windUp": 1, "reload": 1});
    let mole = json!([{"id": 37, "attacks": [attack("leap", 1), attack("shell", 2)]}]);
    let second_act =
        level(json!({"towers": 2, "events": [then(json!({"type": 6, "target": 37}))]}));
    warns_at(&patching(second_act, "enemies.json", mole), "target", "makes none in phase 2");
}

/// A condition warns as an event's and as a challenge's, and does not once `remedy` is added.
#[track_caller]
fn never(fields: Value, when: Value, key: &str, phrase: &str, remedy: Value) {
    let challenge = json!({"name": "A", "text": "B", "when": when});
    for mut fields in [
        with(fields.clone(), "events", json!([remark(when)])),
        with(fields, "challenge", challenge),
    ] {
        let report = level(fields.clone()).load().unwrap().warnings.to_string();
        says(&report, &["this can never be so", phrase]);
        if !["count", "seconds"].contains(&key) {
            warns_at(&level(fields.clone()), key, phrase);
        }
        json_patch::merge(&mut fields, &remedy);
        is_silent(&level(fields));
    }
}

#[test]
fn what_is_not_there_never_falls() {
    let fell = |what: &str| json!({"fell": what});
    let town = json!({"plan": "town", "size": 40});
    never(json!({}), fell("enemy"), "fell", "no enemy comes", json!({"barracks": 1}));
    never(json!({"level": 1}), fell("tower"), "fell", "no tower", json!({"towers": 1}));
    never(json!({}), fell("wall"), "fell", "no wall", json!({"plan": "walled", "size": 40}));
    never(json!({"plan": "walled", "size": 40}), fell("train"), "fell", "no train", town.clone());
    never(json!({"cars": 0}), fell("car"), "fell", "no car", json!({"cars": 1}));
    never(town, fell("monument"), "fell", "no monument", json!({"monuments": [1]}));
    for special in ["landmark", "depot", "radar", "plant"] {
        never(json!({}), fell(special), "fell", special, json!({format!("{special}s"): 1}));
    }
    let tanks = json!({"enemies": [0]});
    never(tanks.clone(), json!({"wrecked": 1}), "wrecked", "never comes", json!({"enemies": [1]}));
    never(tanks, json!({"wrecked": 7}), "wrecked", "never comes", json!({"growth": [50]}));
}

#[test]
fn nothing_falls_more_often_than_there_are_of_it() {
    let fell = |what: &str, count: u32| json!({"fell": what, "count": count});
    never(json!({"radars": 3}), fell("radar", 4), "count", "to 3 at most", json!({"renew": 9}));
    let regrowing = json!({"landmarks": 2, "renew": 9});
    never(regrowing, fell("landmark", 3), "count", "to 2 at most", json!({"landmarks": 3}));
    let survival = json!({"type": 3, "timeLimit": 600});
    never(json!({}), fell("building", 200), "count", "at most", survival.clone());
    never(json!({"cars": 0}), json!({"combo": 500}), "combo", "to wreck", survival);
    let garrison = json!({"type": 5, "target": 20, "trucks": 3, "truckGap": 5});
    never(garrison, json!({"wrecked": 20, "count": 4}), "count", "to 3", json!({"trucks": 4}));
}

#[test]
fn what_the_monster_has_no_means_to_do_is_never_done() {
    let did = |feat: &str| json!({"did": feat});
    let usual_rules = json!({"rules": null});
    let mute = json!({"rules": {"roar": {"charges": 0, "startCharges": 0}}});
    never(mute, did("roar"), "did", "never has a roar", usual_rules.clone());
    let dear = json!({"rules": {"phase": {"energy": 100}}});
    never(dear, did("phase"), "did", "a phase costs", usual_rules.clone());
    never(json!({"cars": 0}), did("kick"), "did", "no car", json!({"cars": 1}));
    never(json!({}), did("ignite"), "did", "alight", json!({"fire": true}));
    never(json!({}), did("pickup"), "did", "no pick-ups", json!({"pickups": 9}));
    never(json!({}), did("suffer"), "did", "nothing here hurts", json!({"enemies": [0]}));
    never(json!({"growth": [50]}), did("fuse"), "did", "fuse", json!({"growth": [50, 200]}));
    let unrelated = json!({"growth": [50, 200], "mutations": [0, 1]});
    never(unrelated, did("fuse"), "did", "fuse", json!({"mutations": [0, 3]}));
    let tireless = json!({"rules": {"monster": {"drain": 0}, "phase": {"energy": 0}}});
    never(tireless, json!({"energy": 50}), "energy", "nothing takes", usual_rules);
    never(json!({}), json!({"form": "giant"}), "form", "not become", json!({"growth": [50]}));
}

#[test]
fn nothing_happens_after_the_level_is_over() {
    let late = json!({"seconds": 200});
    let longer = json!({"timeLimit": 200});
    never(json!({"type": 3, "timeLimit": 199}), late.clone(), "seconds", "199 s", longer.clone());
    // On easy the clock is longer.
    never(json!({"type": 2, "timeLimit": 100}), late.clone(), "seconds", "140 s", longer.clone());
    never(json!({"type": 11, "alarms": 2, "timeLimit": 20}), late, "seconds", "56 s", longer);

    let encore = then(json!({"type": 3, "timeLimit": 10}));
    let after = |seconds: u32| remark(json!({"after": 0, "seconds": seconds}));
    warns_at(
        &level(json!({"events": [encore, after(11)]})),
        "seconds",
        "10 s at most after event 0",
    );
    is_silent(&level(json!({"events": [encore, after(10)]})));
    let at_the_win = remark(json!({"meter": 100}));
    warns_at(&level(json!({"events": [at_the_win, after(1)]})), "seconds", "ends with event 0");

    let mercy = event(json!({"did": "roar", "count": 2}), json!({"outcome": "won"}));
    let more = remark(json!({"did": "roar", "count": 3}));
    warns_at(&level(json!({"events": [mercy, more]})), "count", "event 0 ends the level first");
}

#[test]
fn an_event_may_bring_what_another_waits_for_but_not_what_it_does_itself() {
    let send = |when: Value| event(when, json!({"spawn": 2, "count": 2}));
    let jeeps = |count: u32| json!({"wrecked": 2, "count": count});
    is_silent(&level(json!({"events": [remark(jeeps(2)), send(json!({"seconds": 5}))]})));
    let too_many = level(json!({"events": [send(json!({"seconds": 5})), remark(jeeps(3))]}));
    warns_at(&too_many, "count", "to 2 at most");

    let circular = level(json!({"events": [send(jeeps(1)), remark(json!({"after": 0}))]}));
    let warnings = circular.load().unwrap().warnings;
    assert_eq!(warnings.warnings(), 2);
    says(&warnings.to_string(), &["never comes", "event 0 never happens"]);
}

#[test]
fn a_place_that_is_all_water_is_never_entered() {
    let terrain = |x: u32, y: u32| match (x, y) {
        (_, 2) => Terrain::Road,
        (6.., 6..) => Terrain::Water,
        _ => Terrain::Building(Size::ALL[0]),
    };
    let folder = Folder::empty();
    let tuning = builtin().tuning;
    let city = City::from_image(&RgbImage::from_fn(8, 8, |x, y| terrain(x, y).color())).unwrap();
    tmx::save(&folder.path().join("a.tmx"), &city, &tuning, &tmx::swatches(&tuning)).unwrap();
    let map = folder.text("a.tmx");
    let tile: u32 =
        map.split("tilewidth=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap();
    let entering = |from: u32| {
        let area = format!(
            r#"<objectgroup name="areas"><object name="pond" type="area" x="{0}" y="{0}" width="{1}" height="{1}"/></objectgroup></map>"#,
            from * tile,
            (8 - from) * tile,
        );
        let level = json!({
            "id": 0, "type": 1, "destructGoal": 50, "style": 0, "map": "a.tmx", "enemies": [],
            "events": [remark(json!({"enters": "pond"}))],
        });
        Folder::empty()
            .with("a.tsx", folder.bytes("a.tsx"))
            .with("a.tmx", map.replace("</map>", &area))
            .with("levels.json", json!({"levels": [level]}).to_string())
    };
    warns_at(&entering(6), "enters", "all water");
    is_silent(&entering(5));
}

#[test]
fn a_challenge_must_allow_some_win() {
    let asking = |fields: Value, conditions: Value| {
        let mut challenge = json!({"name": "A", "text": "B"});
        json_patch::merge(&mut challenge, &conditions);
        level(with(fields, "challenge", challenge))
    };
    let unavoidable = [
        (json!({"type": 3, "timeLimit": 30}), json!({"seconds": 30})),
        (json!({"type": 4, "landmarks": 2}), json!({"fell": "landmark", "count": 2})),
        (json!({"type": 5, "target": 20, "trucks": 3, "truckGap": 9}), json!({"seconds": 15})),
        (json!({"type": 6, "target": 37, "towers": 1}), json!({"did": "roar", "count": 10})),
        (json!({"type": 6, "target": 35, "towers": 3}), json!({"fell": "tower"})),
        (json!({"growth": [50]}), json!({"form": "giant"})),
        (json!({}), json!({"meter": 90})),
        (json!({}), json!({"fell": "building", "count": 3})),
    ];
    for (fields, unless) in unavoidable {
        warns_at(&asking(fields, json!({"unless": unless})), "unless", "is so in every win");
    }
    is_silent(&asking(
        json!({"type": 3, "timeLimit": 30}),
        json!({"unless": {"fell": "building"}}),
    ));

    let roars = |count: u32| json!({"did": "roar", "count": count});
    let clash = asking(json!({}), json!({"when": roars(3), "unless": roars(2)}));
    warns_at(&clash, "unless", "whenever its `when` is");
    is_silent(&asking(json!({}), json!({"when": roars(2), "unless": roars(3)})));

    let vandal = asking(json!({"type": 8, "landmarks": 1}), json!({"when": {"fell": "landmark"}}));
    warns_at(&vandal, "when", "the level is lost once");
    warns_at(&asking(json!({}), json!({"unless": {"fell": "depot"}})), "fell", "can never be so");
}
