//! Each limit lets its own figure through and refuses one more.

use crate::files::folder::{Folder, LEVELS, level_adding, levels_with};

fn file(list: &str, count: i64, record: impl Fn(i64) -> String) -> String {
    format!("{{\"{list}\":[{}]}}", (0..count).map(record).collect::<Vec<_>>().join(","))
}

fn levels(count: i64) -> String {
    let first = LEVELS.lines().nth(1).unwrap().trim_end_matches(',');
    file("levels", count, |id| first.replace("\"id\":0", &format!("\"id\":{id}")))
}

/// Nodes in a row, each with the level and the neighbours that `rest` gives it.
fn nodes(count: i64, rest: impl Fn(i64) -> (i64, [i64; 4])) -> String {
    file("nodes", count, |id| {
        let (level, neighbors) = rest(id);
        let (x, y) = (id % 250, id / 250);
        format!(
            r#"{{"world":0,"id":{id},"level":{level},"neighbors":{neighbors:?},"x":{x},"y":{y}}}"#
        )
    })
}

fn chain(count: i64) -> String {
    nodes(count, |id| (id % 5, [-1, -1, id - 1, if id + 1 < count { id + 1 } else { -1 }]))
}

#[test]
fn sixteen_mebibytes_a_file() {
    let padded = |size: usize| {
        Folder::classic().with("levels.json", " ".repeat(size - LEVELS.len()) + LEVELS)
    };
    assert_eq!(padded(16 << 20).content(), Folder::classic().content());
    padded((16 << 20) + 1).fails(1, &["16 MiB", "levels.json"]);
}

#[test]
fn nesting_64_deep() {
    // A level's fields are already three deep.
    let nested =
        |depth| level_adding(&format!("\"//\":{}{}", "[".repeat(depth), "]".repeat(depth)));
    assert_eq!(nested(61).content(), Folder::classic().content());
    nested(62).fails(1, &["limit of 64"]);
    nested(1_000_000).fails(1, &["limit of 64"]);
}

#[test]
fn two_million_values() {
    levels_with("[0]", &format!("[{}]", "0,".repeat(2_000_000)))
        .fails(1, &["2000000 keys and values"]);
}

#[test]
fn ten_thousand_levels_and_fifty_thousand_nodes() {
    let folder =
        Folder::empty().with("levels.json", levels(10_000)).with("nodes.json", chain(50_000));
    assert_eq!(folder.content().levels.len(), 10_000);
    let folder = folder.with("levels.json", levels(10_001)).with("nodes.json", chain(50_001));
    folder.fails(2, &["1 to 10000 entries", "1 to 50000 entries"]);
}

#[test]
fn two_hundred_thousand_actors() {
    let crowd = |garrison| {
        level_adding(&format!(r#""people":150000, "cars":49000, "garrison":{garrison}"#))
    };
    assert_eq!(crowd(1000).first_level().mission.garrison, 1000);
    crowd(1001).fails(1, &["200001 actors"]);
    assert_eq!(levels_with("\"size\":16", "\"size\":1024").first_level().mission.people, None);
}

#[test]
fn fifty_thousand_errors_are_counted_and_a_hundred_shown() {
    let folder =
        Folder::classic().with("nodes.json", chain(50_000).replace("\"x\"", "\"z\":0,\"x\""));
    folder.fails(50_000, &["50000 errors", "the first 100 are shown"]);
    assert_eq!(folder.load().unwrap_err().to_string().matches("unknown key").count(), 100);
}

/// Followed afresh for each walk, the shared path would take 625 million steps.
#[test]
fn many_walks_into_one_long_dead_end() {
    let shape = |id| match id {
        ..25_000 => (0, [-1, -1, -1, 25_000]),
        49_999 => (-1, [-1; 4]),
        _ => (-1, [-1, -1, -1, id + 1]),
    };
    Folder::classic().with("nodes.json", nodes(50_000, shape)).fails(25_000, &["dead-ends"]);
}
