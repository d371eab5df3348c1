//! Damaged data files: loading never panics, never fails without an error to show, and passes
//! only what the game can use.

use polterex::internal::campaign::{Progress, start, walk};
use polterex::internal::content::{Content, Direction};
use polterex::internal::dice::Dice;
use polterex::internal::load::{DataFile, check_tuning};
use polterex::internal::sim::Setup;
use serde_json::json;

use crate::folder::{Folder, starter};
use crate::rounds::Rounds;
use crate::{damage, trial};

const LEVELS: &[u8] = include_bytes!("../fixtures/classic/levels.json");
const NODES: &[u8] = include_bytes!("../fixtures/classic/nodes.json");
const ROUNDS: Rounds = Rounds { quick: 500, full: 10_000 };

/// Damages one of `files`, and says whether the data still loads.
fn survives(files: &[DataFile], damage: fn(&[u8], &mut Dice) -> Vec<u8>, dice: &mut Dice) -> bool {
    let file = *dice.pick(files).unwrap();
    let sound = match file {
        DataFile::Levels => LEVELS,
        DataFile::Nodes => NODES,
        _ => starter(&file.name()),
    };
    let classic = Folder::empty().with("levels.json", LEVELS).with("nodes.json", NODES);
    let Ok(content) = classic.with(&file.name(), damage(sound, dice)).load() else { return false };
    assert_usable(&content);
    let level = dice.choose(content.levels.values()).unwrap();
    trial::play(Setup::for_level(&content, level, 7), 240, dice);
    true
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

#[test]
fn damaged_bytes() {
    ROUNDS.run_damaging(|dice| survives(DataFile::ALL, damage::to_bytes, dice));
}

#[test]
fn odd_values() {
    ROUNDS.run_damaging(|dice| survives(DataFile::ALL, damage::to_values, dice));
}

#[test]
fn rewired_maps() {
    let rewire = |sound: &[u8], dice: &mut Dice| {
        let ids = json!([-1, -1, 0, 1, 2, 3, 4, 5, 6, 7, [1, 2, 3, 4], [-1, 5, 2, -1]]);
        damage::with_values(sound, &ids, dice)
    };
    ROUNDS.run_damaging(move |dice| survives(&[DataFile::Nodes], rewire, dice));
}
