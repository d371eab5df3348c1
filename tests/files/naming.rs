//! What a pack may write so as to say less: names for ids, `add` and `drop`, and `requires`.

use polterex::internal::content::{EnemyId, LevelId};
use polterex::internal::load::{DataFile, builtin, pack_starter_files};
use serde_json::{Value, json};

use crate::files::folder::{Folder, level_adding, levels_with, says};
use crate::files::packs::{pack, shown, stacked};

fn of(id: &str, files: Value) -> Folder {
    let files = files.as_object().unwrap().iter();
    files.fold(pack(id, &[]), |folder, (stem, records)| {
        let file = if records.is_array() { json!({stem: records}) } else { records.clone() };
        folder.with(&format!("{stem}.json"), file.to_string())
    })
}

fn army(packs: &[&Folder], level: u32) -> Vec<String> {
    let loaded = stacked(packs).unwrap();
    assert_eq!(loaded.warnings.to_string(), "");
    let content = loaded.content;
    let enemies = &content.levels[&LevelId(level)].mission.enemies;
    enemies.iter().map(|&id| content.tuning.enemy(id).name.clone()).collect()
}

#[test]
fn a_name_in_any_case_gives_the_same_game_as_its_id() {
    let written = |[tank, jeep, harbour, wheel, spite, level, world, striker]: [Value; 8]| {
        let event = json!({"when": {"wrecked": tank}, "do": [{"spawn": jeep, "enemies": [jeep]}]});
        of(
            "mine",
            json!({
                "enemies": [{"id": tank, "speed": 3}, {"id": 100, "like": jeep, "name": "Żuk"}],
                "levels": [{"id": level, "style": harbour, "enemies": [tank, "żUK"], "events": [event],
                    "monuments": [wheel], "mutations": [spite], "challenge": null}],
                "monsters": [{"id": 3, "unlockedBy": world}],
                "upgrades": [{"id": 11, "needs": striker}],
                "modes": {"enemies": {"add": [jeep]}},
            }),
        )
    };
    let level = builtin().levels[&LevelId(5)].name.clone().unwrap().to_uppercase();
    let names =
        ["Tank", "JEEP", "harbour", "the big wheel", "spite", &level, "barnacle bay", "striker"];
    let by_id = written([0, 2, 1, 0, 9, 5, 1, 0].map(Value::from)).content();
    assert_eq!(written(names.map(Value::from)).content(), by_id);
    assert_eq!(by_id.levels[&LevelId(5)].mission.enemies, [EnemyId(0), EnemyId(100)]);
}

#[test]
fn a_plain_folder_goes_by_names_too_but_a_whole_files_own_id_is_a_number() {
    assert_eq!(
        level_adding(r#""mutations": ["Spite"]"#).content(),
        level_adding(r#""mutations": [9]"#).content()
    );
    levels_with(r#""id":0,"#, r#""id":"first","#).fails(1, &["`id` is \"first\""]);
}

#[test]
fn a_name_reaches_a_record_whose_id_another_pack_has_taken() {
    let lower = of("a", json!({"enemies": [{"id": 100, "like": 0, "name": "Gondola"}]}));
    let upper = of(
        "b",
        json!({
            "enemies": [{"id": 100, "like": "gondola", "name": "Tram"}, {"id": "tank", "name": "Panzer"}],
            "levels": [{"id": 3, "enemies": ["Gondola", 100, "tank", "panzer"]}],
        }),
    );
    assert_eq!(army(&[&lower, &upper], 3), ["Gondola", "Tram", "Panzer", "Panzer"]);
}

#[test]
fn a_wrong_or_doubtful_name_is_one_error_that_says_what_to_write() {
    let naming = |name: &str| {
        let twins = [100, 101].map(|id| json!({"id": id, "like": 0, "name": "Twin"}));
        of("mine", json!({"enemies": twins, "levels": [{"id": 3, "enemies": [name]}]}))
    };
    naming("helicoptor")
        .fails(1, &["no enemy called \"helicoptor\"", "did you mean \"helicopter\"?"]);
    naming("twin").fails(1, &["more than one enemy", "100 or 101"]);
    of("mine", json!({"enemies": [{"id": "tnak", "speed": 2}]}))
        .fails(1, &["did you mean \"tank\"?"]);
}

#[test]
fn the_schemas_offer_the_names_and_the_amendments() {
    let files = pack_starter_files("mine", &[]);
    let file = files.iter().find(|it| it.path.ends_with("levels.schema.json")).unwrap();
    let schema: Value = serde_json::from_slice(&file.bytes).unwrap();
    let fields = &schema["properties"]["levels"]["items"]["properties"];
    assert_eq!(fields["style"]["anyOf"][0]["enum"][1], "Harbour");
    assert_eq!(fields["enemies"]["properties"]["drop"]["items"]["anyOf"][0]["enum"][0], "tank");
    assert!(!String::from_utf8_lossy(&file.bytes).contains("\"x-"));
}

#[test]
fn packs_add_to_and_drop_from_one_list_without_a_clash() {
    let whole = of("a", json!({"levels": [{"id": 3, "enemies": [0, 1, 0]}]}));
    let jeeps = of("b", json!({"levels": [{"id": 3, "enemies": {"add": ["jeep"], "drop": [0]}}]}));
    let guns = of("c", json!({"levels": [{"id": 3, "enemies": {"add": [3]}}]}));
    assert_eq!(army(&[&whole, &jeeps, &guns], 3), ["helicopter", "jeep", "artillery"]);
    of("d", json!({"levels": [{"id": 3, "enemies": {"drop": [9]}}]}))
        .warns(&["nothing is dropped"]);
    of("e", json!({"levels": [{"id": 3, "enemies": {"ad": [1]}}]}))
        .fails(1, &["did you mean `add`?"]);
    of("f", json!({"levels": [{"id": 3, "events": {"drop": [0]}}]}))
        .fails(1, &["unknown key `drop`"]);
}

#[test]
fn dropping_a_mutation_from_a_level_that_lists_none_leaves_all_the_others() {
    let folder = of("a", json!({"levels": [{"id": 12, "mutations": {"drop": ["Spite"]}}]}));
    let content = folder.content();
    let offered = content.levels[&LevelId(12)].mission.mutations.as_ref().unwrap();
    assert_eq!(offered.len(), content.tuning.mutations.len() - 1);
    assert!(offered.iter().all(|id| id.0 != 9));
}

#[test]
fn a_patch_to_a_record_that_is_not_there_is_one_error() {
    of("a", json!({"levels": [{"id": 777, "destructGoal": 5}]}))
        .fails(1, &["there is no level 777 to change", "`like`"]);
    of("a", json!({"enemies": [{"id": 77, "speed": 5}], "levels": [{"id": 3, "enemies": [77]}]}))
        .fails(1, &["there is no enemy 77 to change"]);
    of("a", json!({"nodes": [{"world": 0, "id": 777, "x": 5}]}))
        .fails(1, &["there is no node 777 of world 0"]);
}

#[test]
fn requirements_order_the_packs_and_name_what_is_missing_or_circular() {
    let needing = |id: &str, required: &[&str], speed: u32| {
        of(
            id,
            json!({"pack": {"id": id, "requires": required}, "rules": {"monster": {"speed": speed}}}),
        )
    };
    let packs = [&needing("c", &["b"], 7), &needing("b", &["a"], 6), &needing("a", &[], 5)];
    assert_eq!(shown(&packs, DataFile::Rules)["monster"]["speed"], 7);
    let failure = |packs: &[&Folder]| {
        let report = stacked(packs).map(drop).unwrap_err();
        assert_eq!(report.errors(), 1, "{report}");
        report.to_string()
    };
    says(&failure(&packs[..2]), &["\"b\" requires \"a\", which is missing"]);
    let circle = failure(&[packs[0], packs[1], &needing("a", &["c"], 5)]);
    says(&circle, &["circular: \"c\" requires \"b\", which requires \"a\", which requires \"c\""]);
}

#[test]
fn a_phrase_that_matches_nothing_is_a_warning() {
    let phrases = json!({"phrases": {"Sleepy Hollow": "Senna Dolina", "Harbour": "Port"}});
    of("pl", json!({"text": phrases}))
        .warns(&["no phrase \"Sleepy Hollow\"", "did you mean \"Sleepy Hollows\"?"]);
}

#[test]
fn a_translation_has_the_forms_of_its_language_and_the_rest_keep_those_of_english() {
    let mut lines = json!({
        "score.fossils.one": "{count} окаменелость",
        "score.fossils.few": "{count} окаменелости",
        "score.fossils.many": "{count} окаменелостей",
    });
    let translation =
        |lines: &Value| of("ru", json!({"text": {"language": "ru-RU", "text": lines}}));
    let loaded = translation(&lines).load().unwrap();
    assert_eq!(loaded.warnings.to_string(), "");
    let said = |key, count: u32| loaded.content.text.fill(key, &[("count", &count)]);
    assert_eq!(
        [21, 3, 11].map(|count| said("score.fossils", count)),
        ["21 окаменелость", "3 окаменелости", "11 окаменелостей"]
    );
    assert_eq!(said("race.points", 21), "21 points");

    lines.as_object_mut().unwrap().remove("score.fossils.many");
    translation(&lines).warns(&["add `score.fossils.many`"]);
    of("ru", json!({"text": {"text": lines}})).warns(&["names no other language"]);
    of("ru", json!({"text": {"language": "Russian"}})).warns(&["no language has this tag"]);
}
