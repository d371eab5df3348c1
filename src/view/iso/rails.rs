//! Which piece of track lies on a tile.

use crate::rules::content::city::{City, Terrain};
use crate::rules::units::{Heading, Tile};

/// The column of the rails' sheet that a tile has: straight either way, or one of four bends.
pub(super) fn track(
    city: &City,
    tile: Tile,
    terrain_at: fn(&City, Tile) -> Terrain,
) -> Option<u32> {
    if let Some(line) = city.layout()?.railway.filter(|line| line.carries(tile)) {
        return Some((line.heading == Heading::South).into());
    }
    // Rails go on over a road or a river, as far as this.
    const WIDEST_CROSSING: i32 = 3;
    let is_crossed = |it: Terrain| it.is_road() || it == Terrain::Water;
    let leads = |way: Heading| {
        let mut ahead = (1..=WIDEST_CROSSING).map(|steps| terrain_at(city, tile.ahead(way, steps)));
        ahead.find(|&it| !is_crossed(it)) == Some(Terrain::Rail)
    };
    let terrain = terrain_at(city, tile);
    let has_line = city.layout()?.railway.is_some();
    let is_rail = terrain == Terrain::Rail;
    if !is_rail && (has_line || !is_crossed(terrain)) {
        return None;
    }
    match Heading::ALL.map(leads) {
        [true, _, true, _] => Some(0),
        [_, true, _, true] => Some(1),
        _ if !is_rail => None,
        [true, true, ..] => Some(2),
        [_, true, true, _] => Some(3),
        [.., true, true] => Some(4),
        [true, .., true] => Some(5),
        [_, south, _, north] => Some((south || north).into()),
    }
}
