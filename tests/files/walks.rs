//! The pressed-key rule, and the maps that are refused.

use polterex::internal::campaign::{start, walk};
use polterex::internal::content::Direction::{self, Down, Left, Right, Up};
use polterex::internal::content::{NodeId, WorldId};

use crate::files::folder::{Folder, nodes_with};

const LEVEL: i32 = 0;
const PASS: i32 = -1;
const NO: i32 = -1;

/// Nodes numbered from 0, each with its level and its UP, DOWN, LEFT and RIGHT slots.
fn map(nodes: &[(i32, [i32; 4])]) -> Folder {
    let records = nodes.iter().enumerate().map(|(id, (level, neighbors))| {
        serde_json::json!({"world": 0, "id": id, "level": level, "neighbors": neighbors, "x": id, "y": 0})
    });
    let file = serde_json::json!({"nodes": records.collect::<Vec<_>>()});
    Folder::empty().with("nodes.json", file.to_string())
}

/// Empty if the key leads nowhere.
fn path(folder: &Folder, from: u32, key: Direction) -> Vec<u32> {
    let path = walk(&folder.content().worlds[&WorldId(0)], NodeId(from), key);
    path.unwrap_or_default().iter().map(|node| node.0).collect()
}

#[test]
fn slots_follow_the_pressed_key_and_not_the_direction_of_travel() {
    let classic = Folder::classic();
    assert_eq!(path(&classic, 1, Right), [1, 2, 3]);
    assert_eq!(path(&classic, 3, Up), [3, 2, 1]);
    assert_eq!(path(&classic, 3, Down), [3, 4, 5, 6]);
    assert_eq!(path(&classic, 6, Up), [6, 5, 4, 3]);
    assert_eq!(path(&classic, 3, Right), [3, 7]);
    assert!(path(&classic, 3, Left).is_empty() && path(&classic, 77, Up).is_empty());
}

#[test]
fn a_corner_written_by_geometry_takes_the_only_other_neighbour() {
    let corner = map(&[(LEVEL, [NO, NO, NO, 1]), (PASS, [NO, 2, 0, NO]), (LEVEL, [1, NO, NO, NO])]);
    assert_eq!((path(&corner, 0, Right), path(&corner, 2, Up)), (vec![0, 1, 2], vec![2, 1, 0]));
}

#[test]
fn a_u_turn_never_goes_back_to_the_node_just_left() {
    let turn = map(&[
        (LEVEL, [NO, NO, NO, 1]),
        (PASS, [NO, 2, 0, NO]),
        (PASS, [1, NO, 3, NO]),
        (PASS, [NO, NO, 4, 2]),
        (LEVEL, [NO, NO, NO, 3]),
    ]);
    assert_eq!(path(&turn, 0, Right), [0, 1, 2, 3, 4]);
}

#[test]
fn two_paths_cross_on_one_pass_through_node() {
    let crossing = map(&[
        (LEVEL, [2, NO, NO, 4]),
        (LEVEL, [NO, NO, 4, NO]),
        (LEVEL, [NO, 4, 0, NO]),
        (LEVEL, [4, NO, NO, NO]),
        (PASS, [2, 3, 0, 1]),
    ]);
    assert_eq!(
        (path(&crossing, 0, Right), path(&crossing, 2, Down)),
        (vec![0, 4, 1], vec![2, 4, 3])
    );
}

#[test]
fn a_world_starts_on_its_lowest_level_node() {
    let folder = map(&[(PASS, [NO, NO, 2, 1]), (LEVEL, [NO, NO, 0, NO]), (LEVEL, [NO, NO, NO, 0])]);
    assert_eq!(start(&folder.content().worlds[&WorldId(0)]), NodeId(1));
}

#[test]
fn a_dead_end_is_one_error() {
    nodes_with("[4,6,-1,-1]", "[4,-1,-1,-1]")
        .fails(1, &["DOWN from node 3 dead-ends at node 5", "json:7:"]);
}

#[test]
fn an_ambiguous_fork() {
    let nodes = [
        (LEVEL, [NO, NO, NO, 1]),
        (PASS, [2, 3, 0, NO]),
        (LEVEL, [NO, 1, NO, NO]),
        (LEVEL, [1, NO, NO, NO]),
    ];
    map(&nodes).fails(1, &["RIGHT from node 0 forks at node 1"]);
}

#[test]
fn a_loop_among_pass_through_nodes_or_back_to_the_start() {
    let right = |next| (PASS, [NO, NO, NO, next]);
    map(&[(LEVEL, [NO, NO, NO, 1]), right(2), right(3), right(1)]).fails(1, &["loops at node 2"]);
    map(&[(LEVEL, [NO, NO, NO, 1]), right(2), right(0)]).fails(1, &["loops at node 0"]);
    map(&[(LEVEL, [NO, NO, NO, 0])]).fails(1, &["its own neighbour"]);
}

#[test]
fn a_walk_with_no_walk_back() {
    nodes_with("[-1,-1,3,-1]", "[-1,-1,-1,-1]")
        .fails(1, &["ends on node 7, which has no walk back"]);
}

#[test]
fn a_node_that_no_walk_reaches() {
    map(&[(LEVEL, [NO; 4]), (LEVEL, [NO; 4])]).fails(1, &["node 1 cannot be reached from node 0"]);
    let spur = [
        (LEVEL, [NO, NO, NO, 1]),
        (PASS, [3, NO, 0, 2]),
        (LEVEL, [NO, NO, 1, NO]),
        (PASS, [NO, 1, NO, NO]),
    ];
    map(&spur).fails(1, &["node 3 cannot be reached"]);
}

#[test]
fn a_world_needs_a_level_and_so_does_a_boss() {
    map(&[(PASS, [NO; 4])]).fails(1, &["only pass-through nodes"]);
    nodes_with("\"id\":2", "\"id\":2, \"boss\":true").fails(1, &["cannot be a boss"]);
}

#[test]
fn cells_that_coincide_or_are_far_apart() {
    nodes_with("\"x\":6, \"y\":1", "\"x\":0, \"y\":0")
        .warns(&["node 7 is on the same cell as node 0"]);
    nodes_with("\"x\":6", "\"x\":600").warns(&["598 cells from its neighbour, node 3"]);
    nodes_with("\"x\":6", "\"x\":-1000000").fails(1, &["1000002 cells"]);
    nodes_with("\"x\":6", "\"x\":2147483647").fails(1, &["from -1000000 to 1000000"]);
}
