//! Which of two equal routes is taken decides games. The order follows from the version of
//! `pathfinding` and from the standard heap, and must stay the one that replays were made with.

use pathfinding::prelude::{astar, bfs, bfs_reach, dijkstra, dijkstra_reach};

use crate::rules::units::{Extent, Grid, Tile};

const SQUARE: Extent = Extent { columns: 5, rows: 5 };
const CORNER: Tile = Tile::new(0, 0);
const MIDDLE: Tile = Tile::new(2, 2);
const FAR_CORNER: Tile = Tile::new(4, 4);

fn neighbors(tile: &Tile) -> Vec<Tile> {
    tile.neighbors().into_iter().filter(|&next| SQUARE.contains(next)).collect()
}

fn steps(tile: &Tile) -> Vec<(Tile, u32)> {
    neighbors(tile).into_iter().map(|next| (next, 1)).collect()
}

/// The square, with these tiles lettered in order.
fn lettered(tiles: impl IntoIterator<Item = Tile>) -> Vec<String> {
    let mut square = Grid::filled(SQUARE, '.');
    for (tile, letter) in tiles.into_iter().zip('a'..='z') {
        square[tile] = letter;
    }
    square.rows(|letter| letter)
}

#[test]
fn of_equal_routes_each_search_takes_the_same_as_ever() {
    let is_goal = |&tile: &Tile| tile == FAR_CORNER;
    let (route, _) = astar(&CORNER, steps, |tile| tile.steps_to(FAR_CORNER), is_goal).unwrap();
    assert_eq!(lettered(route), ["abcde", "....f", "....g", "....h", "....i"]);
    let (route, _) = dijkstra(&CORNER, steps, is_goal).unwrap();
    assert_eq!(lettered(route), ["abcd.", "...e.", "...f.", "...g.", "...hi"]);
    let route = bfs(&CORNER, neighbors, is_goal).unwrap();
    assert_eq!(lettered(route), ["abcde", "....f", "....g", "....h", "....i"]);
}

#[test]
fn tiles_that_are_equally_far_are_reached_in_the_same_order_as_ever() {
    let by_cost = dijkstra_reach(&MIDDLE, steps).map(|found| found.node);
    assert_eq!(lettered(by_cost), ["yohnv", "rldfq", "gcabm", "ujekt", "xpisw"]);
    let by_breadth = bfs_reach(MIDDLE, neighbors);
    assert_eq!(lettered(by_breadth), ["yumqw", "tleho", "kdabf", "sjcgn", "xripv"]);
}
