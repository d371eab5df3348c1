//! Most of the world has its streets mapped and only some of its buildings. Each block that has
//! hardly any is filled with houses.

use super::real_place::{Cover, Rank};
use super::town_map::TownMap;
use crate::rules::content::Size;
use crate::rules::content::city::{Terrain, regions};
use crate::rules::dice::scatter;
use crate::rules::units::{Lot, Tile};

/// A block is bare if it has more than this many empty plots on its streets for each tile that is built on.
const PLOTS_EACH: usize = 8;
/// What has more tiles than this is country, and no block. Nor is what the map's edge cuts.
const LARGEST_BLOCK: usize = 900;
/// The closer the streets within this many tiles, the taller the buildings.
const NEIGHBOURHOOD: i32 = 7;
/// In a block that is not bare, a plot is left empty if a real building is within this many tiles.
const GARDEN: i32 = 4;
/// With fewer tiles built on than this, a town spreads along every road that it has.
const HAMLET: usize = 60;

/// Says whether a fifth or more of the town is now made up. `mapped` is the number of tiles with
/// real buildings.
pub(super) fn fill(map: &mut TownMap, mapped: usize) -> bool {
    let is_land = |tile: Tile| {
        !matches!(
            map.terrain[tile],
            Terrain::Road | Terrain::Bridge | Terrain::Water | Terrain::Rail
        )
    };
    let blocks = regions(map.extent(), is_land);
    let mut plots: Vec<_> = blocks.iter().flat_map(|block| bare_plots(map, block)).collect();
    if mapped + plots.len() < HAMLET {
        let is_lonely = |&tile: &Tile| map.count(tile, 1, Terrain::is_built) == 0;
        plots.extend(
            map.extent().tiles().filter(|&it| frontage(map, it).is_some()).filter(is_lonely),
        );
    }
    plots.sort_by_key(|plot| (plot.y, plot.x));
    plots.dedup();
    build(map, &plots);
    4 * plots.len() > mapped
}

/// The greatest street that an empty plot is on.
fn frontage(map: &TownMap, tile: Tile) -> Option<Rank> {
    if !is_free(map, tile) {
        return None;
    }
    tile.neighbors().into_iter().filter_map(|tile| *map.ranks.get(tile)?).min()
}

fn is_free(map: &TownMap, tile: Tile) -> bool {
    map.terrain.get(tile) == Some(&Terrain::Field) && map.cover[tile] != Some(Cover::Fields)
}

/// Those of a block that are empty only because nobody has mapped them.
fn bare_plots(map: &TownMap, block: &[Tile]) -> Vec<Tile> {
    let plots = block.iter().copied().filter(|&tile| frontage(map, tile).is_some());
    let plots: Vec<_> = plots.collect();
    let built = block.iter().filter(|&&tile| map.terrain[tile].is_built()).count();
    // Such as the strip between a road's two halves.
    let is_a_verge = block.iter().all(|&tile| map.count(tile, 1, Terrain::is_road) > 0);
    let is_enclosed =
        block.len() <= LARGEST_BLOCK && block.iter().all(|&it| map.extent().inset(it) > 0);
    if is_a_verge {
        return Vec::new();
    } else if is_enclosed && built * PLOTS_EACH < plots.len() {
        return plots;
    }
    let is_in_town = |&tile: &Tile| {
        map.cover[tile].is_some() || map.count(tile, NEIGHBOURHOOD, Terrain::is_road) > 20
    };
    let is_lonely = |&tile: &Tile| map.count(tile, GARDEN, Terrain::is_built) == 0;
    plots.into_iter().filter(is_in_town).filter(is_lonely).collect()
}

fn build(map: &mut TownMap, plots: &[Tile]) {
    for &corner in plots {
        let luck = scatter(corner.x, corner.y) as usize;
        let Some(rank) = frontage(map, corner) else { continue };
        if luck.is_multiple_of(7) {
            continue;
        }
        let closeness = map.count(corner, NEIGHBOURHOOD, Terrain::is_road) / 45;
        let height = closeness + usize::from(rank <= Rank::Main) + (luck >> 4) % 2;
        let is_grand =
            height >= 2 || matches!(map.cover[corner], Some(Cover::Industry | Cover::Shops));
        let wide = Some(Lot { corner, side: 2 }).filter(|lot| {
            is_grand && (luck >> 8).is_multiple_of(3) && lot.tiles().all(|it| is_free(map, it))
        });
        let size = Size::ALL[(height + usize::from(wide.is_some())).min(5)];
        map.build(wide.unwrap_or(Lot::single(corner)), Terrain::Building(size));
    }
}
