//! Seeded damage to the data: loading never panics, never fails without an error to show, and
//! passes only what the game can use.

use polterex::internal::campaign::{Progress, start, walk};
use polterex::internal::content::{Content, Direction};
use polterex::internal::dice::Dice;
use polterex::internal::load::{DataFile, check_tuning};
use serde_json::{Value, json};

use crate::folder::Folder;

const ROUNDS: usize = 1500;

/// Gives `damage` a random one of the `files` in each round. Returns how many results loaded.
fn survivors(files: &[DataFile], mut damage: impl FnMut(Vec<u8>, &mut Dice) -> Vec<u8>) -> usize {
    let mut folder = Folder::full();
    let mut dice = Dice::new(1, "mutations");
    let mut loaded = 0;
    for _ in 0..ROUNDS {
        let name = dice.pick(files).unwrap().name();
        let sound = folder.bytes(&name);
        folder = folder.with(&name, damage(sound.clone(), &mut dice));
        match folder.load() {
            Ok(result) => {
                assert_usable(&result.content);
                loaded += 1;
            }
            Err(report) => {
                assert!(report.to_string().starts_with("error: "), "{}", folder.text(&name))
            }
        }
        folder = folder.with(&name, sound);
    }
    loaded
}

fn assert_usable(content: &Content) {
    for level in content.levels.values() {
        assert!(content.styles.contains_key(&level.style));
        assert_eq!(check_tuning(&content.tuning, &level.mission), Ok(()));
    }
    for world in content.worlds.values() {
        assert!(content.styles.contains_key(&world.style));
        // Winning wherever the marker can go finishes the world.
        let mut progress = Progress::default();
        let mut frontier = vec![start(world)];
        while let Some(id) = frontier.pop() {
            let node = &world.nodes[&id];
            progress.record_win(world.id, id, content.levels[&node.level.unwrap()].id, 0);
            for key in
                Direction::ALL.into_iter().filter(|&key| node.neighbors[key as usize].is_some())
            {
                let end = walk(world, id, key).unwrap().pop().unwrap();
                frontier.extend((!progress.can_walk(world, &[end])).then_some(end));
            }
        }
        assert!(progress.world_finished(world));
    }
}

/// Replaces a value at a random depth, usually a leaf.
fn replace_some(value: &mut Value, new: Value, dice: &mut Dice) {
    let mut children: Vec<&mut Value> = match value {
        Value::Array(entries) => entries.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if children.is_empty() || dice.chance(0.05) {
        *value = new;
    } else {
        let child = children.swap_remove(dice.below(children.len()));
        replace_some(child, new, dice);
    }
}

fn with_values(bytes: &[u8], values: &Value, dice: &mut Dice) -> Vec<u8> {
    let mut file: Value = polterex::internal::load::parse("sound", bytes).unwrap();
    for _ in 0..dice.between(1, 2) {
        replace_some(&mut file, dice.pick(values.as_array().unwrap()).unwrap().clone(), dice);
    }
    file.to_string().into_bytes()
}

#[test]
fn damaged_bytes() {
    let scraps = [
        "\"", "\\", "{", "}", "[", "]", ",", ":", "-", "e", "0", " ", "/*", "//", "\r", "\0", "”",
        "漢", "\u{feff}", "\\ud800", "\t", "\u{301}",
    ];
    let loaded = survivors(&DataFile::ALL, |mut bytes, dice| {
        for _ in 0..dice.between(1, 3) {
            let at = dice.below(bytes.len() + 1);
            let end = bytes.len().min(at + dice.below(4));
            match dice.below(8) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, dice.bits() as u8),
                _ => drop(bytes.splice(at..end, dice.pick(&scraps).unwrap().bytes())),
            }
        }
        bytes
    });
    assert!((1..ROUNDS).contains(&loaded));
}

#[test]
fn odd_values() {
    let values = json!([
        null,
        true,
        -1,
        0,
        1,
        7,
        0.5,
        1024,
        1e300,
        u32::MAX,
        u64::MAX,
        "",
        "2",
        [],
        [[]],
        {}
    ]);
    let loaded = survivors(&DataFile::ALL, |bytes, dice| with_values(&bytes, &values, dice));
    assert!((1..ROUNDS).contains(&loaded));
}

#[test]
fn rewired_maps() {
    let ids = json!([-1, -1, 0, 1, 2, 3, 4, 5, 6, 7, [1, 2, 3, 4], [-1, 5, 2, -1]]);
    let loaded = survivors(&[DataFile::Nodes], |bytes, dice| with_values(&bytes, &ids, dice));
    assert!((1..ROUNDS).contains(&loaded));
}
