//! What wins open, on the classic map.

use polterex::internal::campaign::NodeState::{Beaten, Locked, Open};
use polterex::internal::campaign::Progress;
use polterex::internal::content::{LevelId, NodeId, World, WorldId};

use crate::files::folder::{Folder, nodes_with};

pub fn having_won(world: &World, nodes: &[u32]) -> Progress {
    let mut progress = Progress::default();
    for node in nodes.iter().map(|&id| &world.nodes[&NodeId(id)]) {
        progress.record_win(world.id, node.id, node.level.unwrap(), 100);
    }
    progress
}

#[test]
fn a_win_opens_the_walks_at_its_node_both_ways() {
    let world = &Folder::classic().content().worlds[&WorldId(0)];
    let states = |won| [0, 1, 3, 6, 7].map(|id| having_won(world, won).state(world, NodeId(id)));
    assert_eq!(states(&[]), [Open, Locked, Locked, Locked, Locked]);
    assert_eq!(states(&[0]), [Beaten, Open, Locked, Locked, Locked]);
    assert_eq!(states(&[0, 1, 3]), [Beaten, Beaten, Beaten, Open, Open]);

    let progress = having_won(world, &[0]);
    assert!([[0, 1], [1, 0]].iter().all(|path| progress.can_walk(world, &path.map(NodeId))));
    assert!(!progress.can_walk(world, &[1, 2, 3].map(NodeId)));
}

#[test]
fn a_boss_or_else_every_level_opens_the_next_world() {
    let later = r#"[{"world":5, "id":0, "level":0, "neighbors":[-1,-1,-1,-1], "x":0, "y":0},
                    {"world":9, "id":0, "level":0, "neighbors":[-1,-1,-1,-1], "x":0, "y":0},"#;
    let open = |folder: &Folder, world: u32, won: &[u32]| -> Vec<u32> {
        let content = folder.content();
        let progress = having_won(&content.worlds[&WorldId(world)], won);
        progress.open_worlds(&content).iter().map(|world| world.0).collect()
    };
    let plain = nodes_with("[", later);
    assert_eq!(open(&plain, 0, &[0, 1, 3, 7]), [0]);
    assert_eq!(open(&plain, 0, &[0, 1, 3, 6, 7]), [0, 5]);
    assert_eq!(open(&plain, 5, &[0]), [0, 5, 9]);
    let with_boss = plain.editing("nodes.json", "\"id\":7", "\"id\":7, \"boss\":true");
    assert_eq!(open(&with_boss, 0, &[0, 1, 3, 6]), [0]);
    assert_eq!(open(&with_boss, 0, &[0, 1, 3, 7]), [0, 5]);
}

#[test]
fn a_win_does_not_count_for_another_level_on_the_same_node() {
    let progress = having_won(&Folder::classic().content().worlds[&WorldId(0)], &[0]);
    let changed = nodes_with("\"level\":0", "\"level\":4").content();
    assert_eq!(progress.state(&changed.worlds[&WorldId(0)], NodeId(0)), Open);
}

#[test]
fn a_level_has_one_best_score_across_its_nodes() {
    let mut progress = Progress::default();
    let wins = [(0, 50), (0, 50), (1, 40), (1, 60), (1, 10)];
    let bests =
        wins.map(|(node, score)| progress.record_win(WorldId(0), NodeId(node), LevelId(3), score));
    assert_eq!(bests, [true, false, false, true, false]);
    assert_eq!([2, 3, 4].map(|id| progress.best_score(LevelId(id))), [None, Some(60.into()), None]);
}
