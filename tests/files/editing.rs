//! Saving values back into `levels.json` changes nothing else.

use polterex::internal::content::LevelId;
use polterex::internal::load::LevelsFile;

use crate::folder::{Folder, LEVELS, levels_with, says, utf16};

fn saved(before: impl AsRef<[u8]>, values: &[(&str, Option<u64>)]) -> Vec<u8> {
    let folder = Folder::empty().with("Levels.json", before);
    let values = Vec::from_iter(values.iter().map(|&(key, value)| (key, value.map(Into::into))));
    LevelsFile::open(folder.path()).unwrap().save_values(LevelId(0), &values).unwrap();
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
        |text| utf16(text, u16::to_be_bytes),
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
    let mut file = LevelsFile::open(folder.path()).unwrap();
    for seed in [1, u64::MAX] {
        file.save_values(LevelId(0), &[("seed", Some(seed.into()))]).unwrap();
        assert_eq!(folder.first_level().seed, Some(seed));
    }
    let folder = folder.editing("levels.json", "600", "601");
    let edited = folder.text("levels.json");
    says(
        &file.save_values(LevelId(0), &[("seed", Some(3.into()))]).unwrap_err().to_string(),
        &["edited since"],
    );
    assert_eq!(folder.text("levels.json"), edited);
}

#[test]
fn what_would_not_load_is_not_saved() {
    let folder = Folder::classic();
    let mut file = LevelsFile::open(folder.path()).unwrap();
    let cases = [(77, "size", "no level 77"), (0, "size", "8 to 1024"), (0, "sise", "unknown key")];
    for (id, key, phrase) in cases {
        says(
            &file
                .save_values(LevelId(id), &[("seed", Some(1.into())), (key, Some(2.into()))])
                .unwrap_err()
                .to_string(),
            &[phrase],
        );
    }
    assert_eq!(folder.text("levels.json"), LEVELS);

    let broken = levels_with("]}", "");
    assert!(LevelsFile::open(broken.path()).unwrap().save_values(LevelId(0), &[]).is_err());
    says(&LevelsFile::open(Folder::empty().path()).unwrap_err().to_string(), &["no levels.json"]);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
    let folder = Folder::empty().with("shared.txt", LEVELS);
    std::os::unix::fs::symlink("shared.txt", folder.path().join("levels.json")).unwrap();
    LevelsFile::open(folder.path())
        .unwrap()
        .save_values(LevelId(0), &[("size", Some(99.into()))])
        .unwrap();
    assert_eq!(folder.text("shared.txt"), LEVELS.replacen("16", "99", 1));
}

#[test]
fn a_level_that_could_not_be_won_is_not_saved() {
    let folder = Folder::classic();
    let mut file = LevelsFile::open(folder.path()).unwrap();
    says(
        &file.save_values(LevelId(0), &[("size", Some(8.into()))]).unwrap_err().to_string(),
        &["sure to hold"],
    );
    assert_eq!(folder.bytes("levels.json"), LEVELS.as_bytes());
}
