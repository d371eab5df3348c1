//! Files as people really save them give the same result as the clean file.

use polterex::internal::content::{Mission, Tuning};
use polterex::internal::load::{builtin, check_tuning, load, parse};

use crate::files::folder::{Folder, LEVELS, NODES, fixture, level_adding, nodes_with, utf16};

/// Saves both classic files through `save`.
#[track_caller]
fn loads_the_same<B: AsRef<[u8]>>(save: impl Fn(&str) -> B) {
    let folder = Folder::empty().with("levels.json", save(LEVELS)).with("nodes.json", save(NODES));
    assert_ne!(folder.bytes("levels.json"), LEVELS.as_bytes());
    assert_eq!(folder.content(), Folder::classic().content());
}

#[test]
fn the_built_in_data_and_the_samples_load_without_a_warning() {
    assert_eq!(load([""; 0]).unwrap().warnings.to_string(), "");
    for sample in ["classic", "pasted", "stress"] {
        assert_eq!(load(Some(&fixture(sample))).unwrap().warnings.to_string(), "");
    }
}

#[test]
fn the_pasted_sample_is_the_classic_one() {
    assert_eq!(load(Some(&fixture("pasted"))).unwrap().content, Folder::classic().content());
}

#[test]
fn utf8_and_utf16_with_a_mark() {
    loads_the_same(|text| format!("\u{feff}{text}"));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        loads_the_same(|text| utf16(&format!("\u{feff}{text}"), unit));
    }
}

#[test]
fn any_line_ends_close_a_comment() {
    for end in ["\n", "\r\n", "\r"] {
        loads_the_same(|text| text.replace('\n', &format!(" // it's \"fine\", “really” {end}")));
    }
}

#[test]
fn spaces_comments_remarks_and_trailing_commas() {
    loads_the_same(|text| text.replace([' ', '\n'], "\u{a0}\u{202f}\t"));
    loads_the_same(|text| text.replace(':', "/* a\nb */:/**/"));
    loads_the_same(|text| text.replace('{', r#"{"//": 1, "//": [{}], "$schema": "a.json","#));
    loads_the_same(|text| text.replace('}', ",}").replace(']', ",]"));
}

#[test]
fn whole_numbers_with_a_point_an_exponent_or_quotes() {
    for sixteen in ["16.0", "\"16\"", "\" 16.00 \"", "1.6e1"] {
        loads_the_same(|text| text.replace("16", sixteen).replace("-1", "\"-1\""));
    }
}

#[test]
fn keys_in_any_case_and_with_any_joints() {
    loads_the_same(str::to_uppercase);
    for key in ["spawnrate", "spawn_rate", "Spawn-Rate"] {
        loads_the_same(|text| text.replace("spawnRate", key));
    }
}

#[test]
fn keys_and_records_in_any_order() {
    loads_the_same(|text| {
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        file.sort_all_objects();
        for records in file.as_object_mut().unwrap().values_mut() {
            records.as_array_mut().unwrap().reverse();
        }
        file.to_string()
    });
}

#[test]
fn file_names_in_any_case() {
    let folder = Folder::empty().with("Levels.JSON", LEVELS).with("NODES.json", NODES);
    assert_eq!(folder.content(), Folder::classic().content());
}

#[test]
fn null_leaves_an_optional_field_out_and_a_flag_may_be_quoted() {
    assert_eq!(level_adding(r#""seed": null"#).content(), Folder::classic().content());
    let boss = |flag| nodes_with(r#""id":7"#, &format!(r#""id":7, "boss":{flag}"#)).content();
    assert_eq!(boss("\"True\""), boss("true"));
    assert_ne!(boss("false"), boss("true"));
}

#[test]
fn the_largest_seeds_are_exact() {
    for seed in ["18446744073709551614", "\"18446744073709551614\"", "18446744073709551614.0"] {
        assert_eq!(
            level_adding(&format!("\"seed\":{seed}")).first_level().seed,
            Some(u64::MAX - 1)
        );
    }
}

#[test]
fn a_tuning_and_a_mission_survive_being_written_and_read() {
    let mut written = (builtin().tuning, Folder::classic().first_level().mission);
    // The end of its range, which an `f32` cannot hold exactly.
    written.0.monsters[0].stats.swing.0 = 0.02;
    let bytes = serde_json::to_value(&written).unwrap().to_string();
    let read: (Tuning, Mission) = parse("run.replay", bytes.as_bytes()).unwrap();
    assert_eq!(read, written);
    assert_eq!(check_tuning(&read.0, &read.1), Ok(()));
}
