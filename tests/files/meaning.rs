//! Errors of meaning, each reported once and all in one go.

use polterex::internal::content::{Blueprint, CitySource, Goal, NodeId, StyleId, Tuning, WorldId};
use polterex::internal::load::records::RulesRecord;
use polterex::internal::load::{DataFile, Origin, builtin, check_tuning, load};
use polterex::internal::mapgen::least_destruction;

use crate::files::folder::{Folder, LEVELS, NODES, level_adding, levels_with, nodes_with, says};

#[test]
fn an_unknown_key_suggests_the_nearest_and_is_not_missing_too() {
    levels_with("spawnRate", "spwanRate").fails(1, &["unknown key `spwanRate`", "`spawnRate`?"]);
    levels_with("connections", "conections").fails(1, &["`connections`?"]);
    nodes_with("neighbors", "neighbours").fails(1, &["`neighbors`?", "nodes.json:2:31"]);
    level_adding(r#""flavour": 1"#).fails(1, &["use one of `id`, `name`"]);
}

#[test]
fn a_repeated_key_or_id_shows_both_places() {
    level_adding(r#""spawn_rate": 3"#).fails(1, &["`spawnRate` is repeated", "json:2:12"]);
    let level_0_again = format!("[\n{}\n", LEVELS.lines().nth(1).unwrap());
    levels_with("[\n", &level_0_again).fails(1, &["level 0 is repeated", "json:3:9", "json:2:9"]);
    let node_0_again = format!("[\n{}\n", NODES.lines().nth(1).unwrap());
    nodes_with("[\n", &node_0_again).fails(1, &["node 0 is repeated in world 0"]);
}

#[test]
fn each_field_of_the_classic_files_is_required() {
    for (name, text) in [("levels.json", LEVELS), ("nodes.json", NODES)] {
        let file: serde_json::Value = serde_json::from_str(text).unwrap();
        let list = name.trim_end_matches(".json");
        for key in file[list][1].as_object().unwrap().keys() {
            let mut file = file.clone();
            file[list][1].as_object_mut().unwrap().remove(key);
            Folder::classic()
                .with(name, file.to_string())
                .fails(1, &[&format!("`{key}` is missing")]);
        }
    }
}

#[test]
fn a_wrong_value_is_told_what_it_may_be() {
    let cases = [
        ("\"size\":16", "\"size\":7", "from 8 to 1024"),
        ("\"size\":16", "\"size\":1e400", "from 8 to 1024"),
        ("\"size\":16", "\"size\":16.5", "16.5, which is not a whole number"),
        ("\"size\":16", "\"size\":\"NaN\"", "not a number"),
        ("\"size\":16", "\"size\":[16]", "is a list"),
        ("\"density\":1", "\"density\":11", "from 1 to 10"),
        ("\"connections\":1", "\"connections\":17", "from 1 to 16"),
        ("\"type\":1", "\"type\":99", "from 1 to 12"),
        ("\"style\":0", "\"style\":null", "wrong kind"),
        ("\"id\":0", "\"id\":-1", "from 0 to 4294967295"),
        ("\"id\":0", "\"id\":0, \"seed\":18446744073709551616", "to 18446744073709551615"),
        ("\"id\":0", "\"id\":0, \"name\":\"\"", "1 to 80 characters"),
        ("\"spawnRate\":10", "\"spawnRate\":0", "above 0"),
        ("\"spawnRate\":10", "\"spawnRate\":1e-60", "above 0"),
        ("\"spawnRate\":10", "\"spawnRate\":1e60", "out of range"),
        ("[0]", "0", "a list in [ ]"),
        ("[0]", "[], \"garrison\":1", "`enemies` is empty"),
    ];
    for (old, new, phrase) in cases {
        levels_with(old, new).fails(1, &[phrase, "levels.json:2:"]);
    }
    Folder::empty().with("levels.json", r#"{"levels": []}"#).fails(1, &["`levels` is empty"]);
    Folder::empty().with("levels.json", "[]").fails(1, &["the file is a list", "`levels`"]);
    Folder::full().editing("styles.json", "\"#", "\"#f").fails(1, &["not a colour"]);
    Folder::full().editing("styles.json", "\"suburb", "\"subrub").fails(1, &["\"suburb\"?"]);
}

#[test]
fn neighbors_has_exactly_four_entries() {
    for (slots, count) in [("[-1,-1,1]", "has 3"), ("[-1,-1,-1,1,-1]", "has 5")] {
        nodes_with("[-1,-1,-1,1]", slots).fails(1, &[count, "exactly 4 entries"]);
    }
}

#[test]
fn a_reference_to_nothing() {
    levels_with("\"style\":0", "\"style\":77").fails(1, &["no style 77", "styles.json has 0"]);
    levels_with("[0]", "[0, 77]").fails(1, &["no enemy 77"]);
    nodes_with("\"level\":4", "\"level\":77").fails(1, &["no level 77", "has 0, 1, 2, 3, 4"]);
    nodes_with("[-1,-1,0,2]", "[-1,-1,0,77]").fails(1, &["no node 77", "nodes.json:3:52"]);
    let worlds = r#"{"worlds": [{"id": 9, "name": "Far", "style": 77}]}"#;
    Folder::classic().with("worlds.json", worlds).fails(1, &["no style 77"]);
}

#[test]
fn every_error_comes_in_one_go_even_within_a_record() {
    let stray = r#"[{"world":0, "id":8, "level":0, "neighbors":[-1,-1,-1,-1], "x":9, "y":9},"#;
    let folder = levels_with("\"spawnRate\":10", "\"spawnRate\":-1, \"peeple\":3")
        .editing("levels.json", "[0]", "[77]")
        .editing("levels.json", "500", "999999")
        .editing("nodes.json", "[", stray)
        .editing("nodes.json", "[2,4,-1,7]", "[2,4,77,7]")
        .with("worlds.json", "");
    let phrases = ["above 0", "peeple", "enemy 77", "999999", "node 8 cannot", "node 77", "empty"];
    folder.fails(phrases.len(), &phrases);
}

#[test]
fn a_goal_is_held_against_the_least_that_the_city_can_hold() {
    let CitySource::Generated(blueprint) = Folder::classic().first_level().city else { panic!() };
    let least = least_destruction(&blueprint, &builtin().tuning);
    let aiming = |goal: u32| levels_with("500", &goal.to_string());
    aiming(least + 1).fails(1, &[&format!("more than the {least}")]);
    aiming(least).warns(&["over 80%"]);
    aiming(least * 4 / 5 + 1).warns(&[&format!("lower it to {}", least * 4 / 5)]);
    assert!(aiming(least * 4 / 5).load().unwrap().warnings.is_empty());
}

#[test]
fn a_level_overrides_only_the_features_that_it_gives() {
    let CitySource::Generated(Blueprint { features, .. }) =
        level_adding("\"plazas\":3").first_level().city
    else {
        panic!()
    };
    assert_eq!(
        (features.parks, features.plazas),
        (builtin().styles[&StyleId(0)].features.parks, 3)
    );
}

#[test]
fn the_tuning_must_agree_with_itself() {
    Folder::full()
        .editing("buildings.json", "\"size\": 2", "\"size\": 1")
        .fails(1, &["size 1 is repeated"]);
    let Tuning { rules, monsters, .. } = builtin().tuning;
    let kind = monsters[0].clone();
    let mut rules = RulesRecord { monster: kind.stats, roar: kind.roar, phase: kind.phase, rules };
    rules.roar.charges = 2;
    rules.roar.start_charges = 3;
    let folder = Folder::classic().with("rules.json", serde_json::to_vec(&rules).unwrap());
    folder.fails(1, &["`startCharges` is 3"]);
}

#[test]
fn a_tuning_from_elsewhere_is_held_to_the_same_facts() {
    let sound = (builtin().tuning, Folder::classic().first_level().mission);
    let phrases =
        ["in order", "same id", "startCharges", "no enemy 0", "garrison", "goal", "actors"];
    for (case, phrase) in phrases.into_iter().enumerate() {
        let (mut tuning, mut mission) = sound.clone();
        match case {
            0 => tuning.buildings.swap(0, 1),
            1 => tuning.enemies.extend_from_within(..1),
            2 => tuning.monsters[0].roar.start_charges = tuning.monsters[0].roar.charges + 1,
            3 => tuning.enemies.clear(),
            4 => (mission.enemies, mission.garrison) = (Vec::new(), 1),
            5 => mission.goal = Goal::destruction(0),
            _ => (mission.people, mission.garrison) = (Some(200_000), 1),
        }
        says(&check_tuning(&tuning, &mission).unwrap_err(), &[phrase]);
    }
}

#[test]
fn what_is_probably_a_slip_is_warned_of() {
    nodes_with("\"level\":4", "\"level\":3").warns(&["no node uses level 4"]);
    level_adding(r#""garrison":9, "maxEnemies":3"#).warns(&["`garrison` is 9"]);
    Folder::classic().with("enemys.json", "").warns(&["enemys.json", "did you mean enemies.json?"]);
    Folder::classic().with("rules.json.txt", "").warns(&["did you mean rules.json?"]);
    Folder::empty().with("notes.txt", "").warns(&["holds no data file"]);
    assert!(Folder::full().with(".#levels.json", "").load().unwrap().warnings.is_empty());
}

#[test]
fn a_folder_or_file_that_cannot_be_read() {
    let folder = Folder::classic();
    for (name, phrase) in [("missing", "polterex-tune init"), ("levels.json", "this is a file")] {
        says(&load(Some(&folder.path().join(name))).unwrap_err().to_string(), &[name, phrase]);
    }
    folder.with("rules.json/inside", "").fails(1, &["rules.json", "not an ordinary file"]);
}

#[test]
#[cfg(target_os = "linux")]
fn two_files_whose_names_differ_only_in_case() {
    Folder::classic().with("Levels.json", LEVELS).fails(1, &["two files called levels.json"]);
}

#[test]
fn levels_alone_are_laid_out_in_a_row_by_id() {
    let folder = Folder::empty().with("levels.json", LEVELS.replace("\"id\":1", "\"id\":40"));
    let loaded = folder.load().unwrap();
    assert!(loaded.sources.contains(&(DataFile::Nodes, Origin::Row)));
    let nodes = &loaded.content.worlds[&WorldId(0)].nodes;
    let row: Vec<_> = nodes.values().map(|node| (node.level.unwrap().0, node.cell[0])).collect();
    assert_eq!(row, [(0, 0), (2, 1), (3, 2), (4, 3), (40, 4)]);
    assert_eq!(nodes[&NodeId(4)].neighbors, [None, None, Some(NodeId(3)), Some(NodeId(40))]);
}

#[test]
fn nodes_alone_use_the_built_in_levels() {
    let folder = Folder::empty().with("nodes.json", NODES.replace("\"level\":4", "\"level\":3"));
    let loaded = folder.load().unwrap();
    assert_eq!((loaded.content.levels, loaded.warnings.is_empty()), (builtin().levels, true));
}

#[test]
fn a_world_without_a_record_takes_its_number_and_the_style_of_its_first_level() {
    let folder = levels_with("\"style\":0", "\"style\":2");
    let content = folder.with("nodes.json", NODES.replace("\"world\":0", "\"world\":77")).content();
    let world = &content.worlds[&WorldId(77)];
    assert_eq!((content.worlds.len(), &*world.name, world.style), (1, "World 77", StyleId(2)));
}

#[test]
fn a_tuners_styles_need_not_serve_unused_built_in_worlds() {
    let styles = serde_json::json!({"styles": [builtin().styles[&StyleId(0)]]});
    assert_eq!(Folder::classic().with("styles.json", styles.to_string()).content().styles.len(), 1);
}

#[test]
fn a_kind_that_flees_neither_rams_nor_leaps() {
    let armed = |weapon: &str| {
        let attack = format!(r#"{{"weapon": "{weapon}", "range": 3, "windUp": 1, "reload": 1}}"#);
        let attacks = format!(r#""attacks": [{attack}]"#);
        // The truck is the only kind with none.
        Folder::full().editing("enemies.json", r#""attacks": []"#, &attacks)
    };
    armed("ram").fails(1, &["cannot ram or leap", "enemies.json:"]);
    armed("leap").fails(1, &["cannot ram or leap"]);
    assert!(armed("shell").load().is_ok());
}

#[test]
fn a_file_from_a_newer_release_says_so() {
    Folder::classic()
        .editing("levels.json", "{", r#"{"version": 900,"#)
        .fails(1, &["version 900, from a newer Polterex"]);
}

#[test]
fn a_monster_has_one_way() {
    let club = r#""club": {"hits": 1, "reach": 1, "bat": {"does": "skid", "time": 1, "reach": 1}}, "flight":"#;
    Folder::full()
        .editing("monsters.json", "\"flight\":", club)
        .fails(1, &["both `flight` and `club`"]);
}
