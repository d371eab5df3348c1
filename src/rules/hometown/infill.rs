//! Many towns have their streets mapped and hardly a building. Their blocks are filled with houses.

use super::real_place::{Cover, Rank};
use super::town_map::TownMap;
use crate::rules::content::Size;
use crate::rules::content::city::Terrain;
use crate::rules::dice::scatter;
use crate::rules::units::{Lot, Tile};

/// A town is filled in if it has more than this many tiles of road for each that is built on.
const ROAD_PER_BUILDING: usize = 6;
/// The closer the streets within this many tiles, the taller the buildings.
const NEIGHBOURHOOD: i32 = 7;

/// Says whether it had to. `mapped` is the number of tiles with real buildings.
pub(super) fn fill(map: &mut TownMap, mapped: usize) -> bool {
    let extent = map.extent();
    if mapped * ROAD_PER_BUILDING >= extent.tiles().filter(|&tile| map.is_road(tile)).count() {
        return false;
    }
    for corner in extent.tiles() {
        let is_free = |tile: Tile| {
            map.terrain.get(tile) == Some(&Terrain::Field) && map.cover[tile] != Some(Cover::Fields)
        };
        let rank = corner.neighbors().into_iter().filter_map(|tile| *map.ranks.get(tile)?).min();
        let luck = scatter(corner.x, corner.y) as usize;
        let Some(rank) = rank else { continue };
        if !is_free(corner) || luck.is_multiple_of(7) {
            continue;
        }
        let closeness = map.count(corner, NEIGHBOURHOOD, Terrain::is_road) / 45;
        let height = closeness + usize::from(rank <= Rank::Main) + (luck >> 4) % 2;
        let is_grand =
            height >= 2 || matches!(map.cover[corner], Some(Cover::Industry | Cover::Shops));
        let wide = Some(Lot { corner, side: 2 })
            .filter(|lot| is_grand && (luck >> 8).is_multiple_of(3) && lot.tiles().all(is_free));
        let size = Size::ALL[(height + usize::from(wide.is_some())).min(5)];
        map.build(wide.unwrap_or(Lot::single(corner)), Terrain::Building(size));
    }
    true
}
