//! Which tiles are joined to which.

use crate::rules::units::{Extent, Grid, Tile};

/// Marks the tiles joined to `start` by tiles that `passes`.
pub(crate) fn flood(extent: Extent, start: Tile, passes: impl Fn(Tile) -> bool) -> Grid<bool> {
    let mut reached = Grid::filled(extent, false);
    let mut frontier = vec![start];
    // It fills a row at a time, and notes where each run begins in the rows above and below.
    while let Some(seed @ Tile { y, .. }) = frontier.pop() {
        if reached[seed] {
            continue;
        }
        let goes_on = |&x: &i32| passes(Tile::new(x, y));
        let west = (0..seed.x).rev().take_while(goes_on).last().unwrap_or(seed.x);
        let east = (seed.x + 1..extent.columns).take_while(goes_on).last().unwrap_or(seed.x);
        (west..=east).for_each(|x| reached[Tile::new(x, y)] = true);
        for y in [y - 1, y + 1].into_iter().filter(|y| (0..extent.rows).contains(y)) {
            let mut was_open = false;
            for tile in (west..east + 1).map(|x| Tile::new(x, y)) {
                let is_open = !reached[tile] && passes(tile);
                if is_open && !was_open {
                    frontier.push(tile);
                }
                was_open = is_open;
            }
        }
    }
    reached
}

/// Each group of tiles that `belongs` and is joined side by side, row by row of their first tiles.
pub(crate) fn regions(extent: Extent, belongs: impl Fn(Tile) -> bool) -> Vec<Vec<Tile>> {
    let mut left = Grid::from_fn(extent, belongs);
    let mut claim = |tile: Tile| left.get_mut(tile).is_some_and(std::mem::take);
    let mut regions = Vec::new();
    for first in extent.tiles() {
        let mut region = Vec::from_iter(claim(first).then_some(first));
        let mut next = 0;
        while let Some(&tile) = region.get(next) {
            region.extend(tile.neighbors().into_iter().filter(|&it| claim(it)));
            next += 1;
        }
        regions.extend((next > 0).then_some(region));
    }
    regions
}
