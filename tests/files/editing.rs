//! Saving values back into `levels.json` changes nothing else.

use polterex::internal::content::LevelId;
use polterex::internal::packs::{Address, Workshop};
use serde_json::{Value, json};

use crate::files::folder::{Folder, LEVELS, levels_with, says, utf16};

fn workshop(folder: &Folder) -> Workshop {
    Workshop::over(&[folder.path().into()]).unwrap()
}

fn set(workshop: &mut Workshop, key: &str, value: impl Into<Value>) {
    workshop.apply(&[(Address::level(LevelId(0)).key(key), Some(value.into()))]);
}

fn saved(before: impl AsRef<[u8]>, values: &[(&str, Option<u64>)]) -> Vec<u8> {
    let folder = Folder::empty().with("Levels.json", before);
    let edit = |&(key, value): &(&str, Option<u64>)| {
        (Address::level(LevelId(0)).key(key), value.map(Into::into))
    };
    let mut workshop = workshop(&folder);
    workshop.apply(&Vec::from_iter(values.iter().map(edit)));
    workshop.draft.save().unwrap();
    folder.bytes("Levels.json")
}

#[test]
fn only_the_values_change_in_any_encoding_and_spelling() {
    let before = LEVELS
        .replace('\n', " // é\r\n")
        .replace("destructGoal\":500", "destruct_goal\" : \"500\"");
    let before = before.replacen("\"level\":1", "\"level\":1.0", 1);
    let after = before.replacen("16", "100", 1).replace("\"500\"", "\"7\"");
    let values = [("size", Some(100)), ("level", Some(1)), ("destructGoal", Some(7))];
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    for encode in encodings {
        assert_eq!(saved(encode(&before), &values), encode(&after));
    }
}

#[test]
fn a_missing_key_is_added_in_the_layout_of_the_last() {
    let endings = [
        (", \"cars\":5 }", ", \"cars\":5, \"seed\":7 }"),
        (",\"cars\":5,}", ",\"cars\":5,\"seed\":7,}"),
        (", \"cars\": 5 // few\n}", ", \"cars\": 5, \"seed\": 7 // few\n}"),
        (",\n\t\"cars\": 5\n}", ",\n\t\"cars\": 5,\n\t\"seed\": 7\n}"),
        (
            ",\r\n \"cars\": 5 // few, slow\r\n}",
            ",\r\n \"cars\": 5, // few, slow\r\n \"seed\": 7\r\n}",
        ),
        (",\n\n \"//\": 5, // odd\n}", ",\n\n \"//\": 5, // odd\n \"seed\": 7,\n}"),
        (", \"seed\":null }", ", \"seed\":7 }"),
    ];
    for (before, after) in endings {
        let [before, after] =
            [before, after].map(|end| LEVELS.replace("500 }", &format!("500{end}")));
        assert_eq!(String::from_utf8(saved(before, &[("seed", Some(7))])).unwrap(), after);
    }
}

#[test]
fn a_key_is_taken_out_with_its_comma_and_leaves_comments() {
    let endings = [
        (", \"seed\":7 }", " }"),
        (", \"seed\":7, \"cars\":5 }", ", \"cars\":5 }"),
        (", // a, b\n  \"seed\": 7\n}", " // a, b\n}"),
        (", // mine\n  \"seed\": 7 }", " // mine\n }"),
        (" }", " }"),
    ];
    for (before, after) in endings {
        let [before, after] =
            [before, after].map(|end| LEVELS.replace("500 }", &format!("500{end}")));
        assert_eq!(String::from_utf8(saved(before, &[("seed", None)])).unwrap(), after);
    }
}

#[test]
fn it_saves_again_after_its_own_save_but_never_over_a_newer_edit() {
    let folder = Folder::classic();
    let mut workshop = workshop(&folder);
    for seed in [1, u64::MAX] {
        set(&mut workshop, "seed", seed);
        workshop.draft.save().unwrap();
        assert_eq!(folder.first_level().seed, Some(seed));
    }
    set(&mut workshop, "seed", 3);
    let folder = folder.editing("levels.json", &u64::MAX.to_string(), "4");
    let edited = folder.text("levels.json");
    says(&workshop.draft.save().unwrap_err().to_string(), &["edited since"]);
    assert_eq!(folder.text("levels.json"), edited);
}

/// A mod's `levels.json` once `edit` has been saved, after the file became `outside` meanwhile.
fn merged(before: Option<&str>, edit: impl FnOnce(&mut Workshop), outside: &str) -> Option<String> {
    let mut folder = Folder::empty().with("pack.json", r#"{"id": "mine"}"#);
    if let Some(before) = before {
        folder = folder.with("levels.json", before);
    }
    let mut workshop = workshop(&folder);
    edit(&mut workshop);
    let folder = folder.with("levels.json", outside);
    workshop.draft.save().ok().map(|()| folder.text("levels.json"))
}

#[test]
fn changes_to_different_values_are_both_saved_with_their_comments() {
    let before = r#"{"levels": [{"id": 0, "seed": 1, "cars": 2}, {"id": 1, "seed": 1}]}"#;
    let reseed = |workshop: &mut Workshop| set(workshop, "seed", 7);
    let changes = [
        (r#""cars": 2"#, r#""cars": 3 /* more */"#),
        (r#", "cars": 2"#, ""),
        (r#", {"id": 1, "seed": 1}"#, ""),
        ("[", r#"[{"id": 2, "cars": 9}, "#),
        (r#""id": 0"#, r#""ID": "0""#),
    ];
    for (old, new) in changes {
        let outside = before.replacen(old, new, 1);
        let both = outside.replacen(r#""seed": 1"#, r#""seed": 7"#, 1);
        assert_eq!(merged(Some(before), reseed, &outside), Some(both));
    }

    let both = merged(None, reseed, r#"{"levels": [{"id": 1, "cars": 3}]}"#).unwrap();
    let both: Value = serde_json::from_str(&both).unwrap();
    assert_eq!(both["levels"], json!([{"id": 1, "cars": 3}, {"id": 0, "seed": 7}]));
}

#[test]
fn changes_that_depend_on_each_other_are_never_merged() {
    let before = r#"{"levels": [{"id": 0, "events": [
        {"when": {"seconds": 1}, "do": [{"say": "A"}]},
        {"when": {"seconds": 2}, "do": [{"say": "B"}]}], "challenge": {"name": "X"}}]}"#;
    let changes = [
        (r#""B""#, r#""C""#),
        (r#""B""#, r#""B" /* mine */"#),
        (r#""name": "X""#, r#""when": {"after": 1}"#),
        (r#""id": 0"#, r#""id": 1"#),
        ("]}]", ""),
    ];
    for (old, new) in changes {
        let outside = before.replacen(old, new, 1);
        assert_eq!(merged(Some(before), |it| it.remove_event(LevelId(0), 0), &outside), None);
    }
}

#[test]
fn an_event_moves_with_its_comments() {
    let level =
        |events: &str| LEVELS.replacen("500 }", &format!("500, \"events\": [{events}]}}"), 1);
    let first = r#"{"when": {"seconds": 1}, /* soon */ "do": [{"say": "A"}]}"#;
    let second = r#"{"when": {"seconds": 2}, "do": [{"say": "B"}]}"#;
    let layouts = [
        (format!("{first}, {second}"), format!("{second}, {first}")),
        (
            format!("\r\n // of A\r\n {first},\r\n {second} // of B\r\n"),
            format!("\r\n {second}, // of B\r\n // of A\r\n {first}\r\n"),
        ),
    ];
    for (before, after) in layouts {
        let folder = Folder::empty().with("levels.json", level(&before));
        let mut workshop = workshop(&folder);
        assert!(workshop.swap_events(LevelId(0), 0));
        workshop.draft.save().unwrap();
        assert_eq!(folder.text("levels.json"), level(&after));
    }
}

#[test]
fn events_from_below_and_the_challenge_of_a_level_that_is_like_theirs_are_renumbered() {
    let levels = json!({"levels": [
        {"id": 0, "events": [
            {"when": {"seconds": 1}, "do": [{"say": "A"}]},
            {"when": {"seconds": 2}, "do": [{"say": "B"}]},
            {"when": {"after": 1}, "do": [{"say": "C"}]},
        ]},
        {"id": 100, "like": 0, "challenge": {"name": "X", "text": "X", "when": {"after": 1}}},
        {"id": 101, "like": 0},
    ]});
    let folder = Folder::empty()
        .with("pack.json", r#"{"id": "mine"}"#)
        .with("levels.json", levels.to_string());
    let mut workshop = workshop(&folder);
    assert!(workshop.swap_events(LevelId(101), 0));
    workshop.remove_event(LevelId(0), 0);
    workshop.draft.save().unwrap();
    let saved: Value = serde_json::from_str(&folder.text("levels.json")).unwrap();
    let levels = &saved["levels"];
    assert_eq!(levels[0]["events"][1], json!({"when": {"after": 0}, "do": [{"say": "C"}]}));
    assert_eq!(levels[1]["challenge"]["when"], json!({"after": 0}));
    assert_eq!(levels[2]["events"][0]["do"], json!([{"say": "B"}]));
    assert_eq!(levels[2]["events"][2]["when"], json!({"after": 0}));
}

#[test]
fn a_draft_is_checked_as_the_folder_would_be() {
    for (key, value, phrase) in
        [("size", 2, "8 to 1024"), ("sise", 9, "unknown key"), ("size", 8, "sure to hold")]
    {
        let folder = Folder::classic();
        let mut workshop = workshop(&folder);
        set(&mut workshop, key, value);
        assert!(workshop.loaded().is_none());
        says(&workshop.seen.report().to_string(), &[phrase]);
        assert_eq!(folder.text("levels.json"), LEVELS);
    }
}

#[test]
fn a_file_whose_syntax_is_wrong_is_left_alone() {
    let broken = levels_with("]}", "");
    let mut workshop = workshop(&broken);
    set(&mut workshop, "seed", 1);
    assert!(workshop.draft.is_saved());
}

#[test]
fn a_folder_with_no_levels_can_be_tried_out_but_not_saved_into() {
    let mut workshop = workshop(&Folder::empty());
    set(&mut workshop, "destructGoal", 333);
    assert_eq!(
        workshop.loaded().unwrap().content.levels[&LevelId(0)].mission.goal.amount(),
        Some(333)
    );
    says(&workshop.draft.save().unwrap_err().to_string(), &["not a folder with a levels.json"]);
}

#[test]
fn a_mod_gets_only_what_changed_and_a_null_for_what_was_taken_out() {
    let folder = Folder::empty().with("pack.json", r#"{"id": "mine"}"#);
    let (mut workshop, level) = (workshop(&folder), Address::level(LevelId(0)));
    workshop.apply(&[(level.key("sky").key("sight"), Some(9.into())), (level.key("story"), None)]);
    workshop.draft.save().unwrap();
    let written: Value = serde_json::from_str(&folder.text("levels.json")).unwrap();
    assert_eq!(written["levels"], json!([{"id": 0, "sky": {"sight": 9}, "story": null}]));
    assert_eq!(folder.first_level().mission.story, None);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
    let folder = Folder::empty().with("shared.txt", LEVELS);
    std::os::unix::fs::symlink("shared.txt", folder.path().join("levels.json")).unwrap();
    let mut workshop = workshop(&folder);
    set(&mut workshop, "size", 99);
    workshop.draft.save().unwrap();
    assert_eq!(folder.text("shared.txt"), LEVELS.replacen("16", "99", 1));
}
