//! `polterex-tune check`, `walk` and `init`, run as a tuner runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use polterex::internal::load::{DataFile, builtin};
use serde_json::{Value, json};

use crate::files::folder::{Folder, LEVELS, levels_with, says};

/// Runs in the folder, and gives the exit status, standard output and standard error.
fn tune(folder: &Folder, line: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("polterex-tune");
    let output = command.current_dir(folder.path()).args(line.split(' ')).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn check_says_where_each_file_came_from_and_warns_apart() {
    let folder = Folder::empty().with("mine/levels.json", LEVELS).with("mine/node.json", "");
    let (status, out, err) = tune(&folder, "check --data mine");
    assert_eq!(status, 0);
    says(
        &out,
        &[
            "levels.json     mine",
            "in a row",
            "built in",
            "ok: 5 levels, 5 nodes, 1 world, 1 warning",
        ],
    );
    says(&err, &["warning: unknown file", "did you mean nodes.json?"]);

    let result: Value = serde_json::from_str(&tune(&folder, "check --data mine --json").1).unwrap();
    assert_eq!((&result["levels"], &result["files"]["nodes.json"]), (&json!(5), &json!("row")));
}

#[test]
fn bad_data_is_status_1_with_no_result() {
    for command in ["check --data .", "walk --data . up"] {
        let (status, out, err) = tune(&levels_with("16", "1"), command);
        assert_eq!((status, &*out), (1, ""));
        says(&err, &["levels.json:2:40", "from 8 to 1024"]);
    }
}

#[test]
fn walk_lists_every_node_and_ignores_a_key_that_leads_nowhere() {
    let walk = |rest| tune(&Folder::classic(), &format!("walk --data . {rest}")).1;
    assert_eq!(walk("--from 1 right,left,DOWN --json"), "{\"path\":[1,2,3,4,5,6]}\n");
    assert_eq!(walk("up --json"), "{\"path\":[0]}\n");
    assert_eq!(
        walk("--from 1 right,left"),
        "right  1 -> 2 -> 3  (level 2)\nleft   3  (leads nowhere)\n"
    );
}

#[test]
fn walk_refuses_what_is_not_there() {
    let cases = [
        ("--from 2 up", 1, "pass-through"),
        ("--from 77 up", 1, "no node 77"),
        ("--world 77 up", 1, "no world 77"),
        ("north", 2, "up, down, left, right"),
    ];
    for (rest, expected, phrase) in cases {
        let (status, _, err) = tune(&Folder::classic(), &format!("walk --data . {rest}"));
        assert_eq!(status, expected);
        says(&err, &[phrase]);
    }
}

#[test]
fn init_writes_the_built_in_data_linked_to_its_schemas() {
    let folder = Folder::empty();
    assert_eq!(tune(&folder, "init .").0, 0);
    let loaded = folder.load().unwrap();
    assert_eq!((loaded.content, loaded.warnings.is_empty()), (builtin(), true));
    for name in DataFile::ALL.iter().map(|file| file.name()) {
        let schema = name.replace(".json", ".schema.json");
        says(&folder.text(&name), &[&format!("\"$schema\": \"./{schema}\"")]);
        assert_eq!(serde_json::from_slice::<Value>(&folder.bytes(&schema)).unwrap()["title"], name);
    }
}

#[test]
fn init_overwrites_nothing_and_breaks_nothing() {
    let folder = Folder::empty().with("LEVELS.json", LEVELS).with("rules.schema.json", "mine");
    let before = folder.content();
    let (status, out, _) = tune(&folder, "init .");
    says(&out, &["kept", "skipped", "wrote"]);
    assert_eq!((status, folder.content()), (0, before));
    assert_eq!([folder.text("LEVELS.json"), folder.text("rules.schema.json")], [LEVELS, "mine"]);
    assert_eq!(tune(&folder, "init LEVELS.json").0, 1);
}
