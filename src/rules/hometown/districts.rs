//! The districts, which follow from what is built; and the centre and the start.

use super::real_place::{Cover, Rank};
use super::town_map::TownMap;
use crate::rules::content::Size;
use crate::rules::content::city::{District, Terrain};
use crate::rules::units::{Grid, Tile};

/// A tile's district is that of what stands within this many tiles.
const REACH: i32 = 4;

/// In town, what is neither built on nor paved becomes yards.
pub(super) fn zone(map: &mut TownMap) -> Grid<District> {
    let districts = Grid::from_fn(map.extent(), |tile| district(map, tile));
    for tile in map.extent().tiles() {
        if map.terrain[tile] == Terrain::Field && districts[tile] != District::None {
            map.terrain[tile] = Terrain::Yard;
        }
    }
    // In an old town these would be drawn as churches.
    for lot in &map.wide_lots {
        let is_old = lot.side == 2 && districts[lot.corner] == District::Old;
        if is_old && map.terrain[lot.corner] == Terrain::Building(Size::ALL[3]) {
            lot.tiles().for_each(|tile| map.terrain[tile] = Terrain::Building(Size::ALL[2]));
        }
    }
    districts
}

fn district(map: &TownMap, tile: Tile) -> District {
    let built = map.count(tile, REACH, Terrain::is_built);
    let tall = map.count(tile, REACH, Terrain::is_tower);
    match map.cover[tile] {
        _ if map.terrain[tile] == Terrain::Water => District::None,
        Some(Cover::Park) if !map.terrain[tile].is_built() => District::Park,
        Some(Cover::Industry | Cover::Pier) => District::Industry,
        None if map.count(tile, 1, |it| it == Terrain::Rail) > 0 => District::Industry,
        _ if tall >= 6 && 2 * tall >= built => District::Downtown,
        Some(Cover::Shops) => District::Downtown,
        _ if built >= 36 => District::Old,
        Some(Cover::Fields) => District::None,
        Some(_) => District::Suburb,
        None if built >= 4 || map.count(tile, 2, Terrain::is_built) > 0 => District::Suburb,
        // A street that is not a mere lane is paved, even out of town.
        None if map.ranks[tile].is_some_and(|rank| rank != Rank::Lane) => District::Suburb,
        None => District::None,
    }
}

/// The best-known monument, or else the middle of all that is built.
pub(super) fn centre(map: &TownMap) -> Tile {
    let built: Vec<_> = map.extent().tiles().filter(|&tile| map.terrain[tile].is_built()).collect();
    let mean =
        |axis: fn(&Tile) -> i32| built.iter().map(axis).sum::<i32>() / built.len().max(1) as i32;
    map.monuments
        .first()
        .map_or(Tile::new(mean(|it| it.x), mean(|it| it.y)), |(lot, _)| lot.centre().tile())
}

/// A street with plenty for a ghost to eat, as far down the screen as may be, so that the town lies
/// ahead. Towers would hide the ghost, and are slow to fell.
pub(super) fn start(map: &TownMap) -> Option<Tile> {
    let extent = map.extent();
    let streets =
        extent.tiles().filter(|&it| map.terrain[it] == Terrain::Road && extent.inset(it) >= 4);
    let food = |tile: Tile| {
        let low =
            map.count(tile, REACH, |it| matches!(it, Terrain::Building(size) if size.get() <= 3));
        low + map.count(tile, 2 * REACH, Terrain::is_built) / 4
    };
    let streets = Vec::from_iter(streets.map(|tile| (food(tile), tile)));
    let most = streets.iter().map(|&(food, _)| food).max()?;
    let fed = streets.into_iter().filter(|&(food, _)| 3 * food >= 2 * most).map(|(_, tile)| tile);
    let is_in_view = |tile: Tile| {
        !tile.through(Tile::new(tile.x + 2, tile.y + 2)).any(|it| map.terrain[it].is_built())
    };
    fed.max_by_key(|&tile| tile.x + tile.y + 12 * i32::from(is_in_view(tile)))
}
