//! Footprints are packed into square lots, and heights become sizes.

use super::raster::{WHOLE, coverage, encloses, middle_of, tile_at};
use super::real_place::{Cover, Shape, Thing, Use};
use super::town_map::TownMap;
use crate::rules::content::city::Terrain;
use crate::rules::content::{Size, Special};
use crate::rules::units::{Grid, Lot, Tile};

/// A tile is built on if this many of its samples are under a roof.
const ROOFED: u8 = 6;
/// The most storeys of each size but the last.
const STOREYS: [f32; 6] = [1.5, 2.5, 5.5, 7.5, 11.5, 19.5];
/// The widest lot of each size. The pictures of wider ones are of hotels and docks.
const WIDEST: [i32; 7] = [4, 4, 4, 2, 2, 3, 3];
/// Within this many tiles, buildings tell how tall one of unknown height is.
const NEIGHBOURHOOD: i32 = 8;

/// The building that has most of a tile.
#[derive(Clone, Copy)]
struct Claim {
    building: usize,
    samples: u8,
    size: Size,
}

/// Returns how many tiles it built on.
pub(super) fn raise(map: &mut TownMap, shapes: &[Shape]) -> usize {
    let is_fuel = |it: &&Shape| matches!(it.feature.thing, Thing::Fuel | Thing::Cover(Cover::Fuel));
    for shape in shapes.iter().filter(is_fuel) {
        if let Some(tile) = nearest(shape, |tile| map.is_vacant(tile)) {
            map.build(Lot::single(tile), Terrain::Special(Special::Depot));
        }
    }
    let mut claims = claims(map, shapes);
    let built = claims.cells().iter().flatten().count();
    for side in (1..=WIDEST[0]).rev() {
        for corner in claims.tiles() {
            let lot = Lot { corner, side };
            if let Some(size) = size_of(lot, &claims) {
                lot.tiles().for_each(|tile| claims[tile] = None);
                map.build(lot, Terrain::Building(size));
            }
        }
    }
    built
}

fn claims(map: &TownMap, shapes: &[Shape]) -> Grid<Option<Claim>> {
    let extent = map.extent();
    let buildings = all(shapes);
    let mut known = Grid::filled(extent, None);
    for &(shape, _, storeys) in buildings.iter().filter(|(_, purpose, _)| *purpose != Use::Shed) {
        known.get_mut(tile_at(shape.middle())).into_iter().for_each(|it| *it = storeys.or(*it));
    }

    let mut claims = Grid::filled(extent, None::<Claim>);
    let mut all = Vec::new();
    for (building, &(shape, purpose, storeys)) in buildings.iter().enumerate() {
        let footprint = coverage(&shape.rings(), extent);
        if footprint.is_empty() {
            continue;
        }
        let tiles = footprint.values().map(|&it| f32::from(it)).sum::<f32>() / f32::from(WHOLE);
        let storeys =
            storeys.unwrap_or_else(|| guess(map, &known, tile_at(shape.middle()), purpose, tiles));
        let size = Size::ALL[STOREYS.iter().filter(|&&most| storeys > most).count()];
        for (tile, samples) in footprint {
            if map.is_vacant(tile)
                && map.roofed[tile] >= ROOFED
                && claims[tile].is_none_or(|it| (it.samples, it.size.get()) < (samples, size.get()))
            {
                claims[tile] = Some(Claim { building, samples, size });
            }
        }
        all.push((shape, Claim { building, samples: 0, size }, tiles));
    }

    // A house that is small, or that a street has taken, stands on the nearest free tile.
    let mut is_housed = vec![false; buildings.len()];
    claims.cells().iter().flatten().for_each(|claim| is_housed[claim.building] = true);
    for (shape, claim, tiles) in all.into_iter().filter(|(_, claim, _)| !is_housed[claim.building])
    {
        let is_built = |tile: Tile| {
            map.terrain.get(tile).is_some_and(|it| it.is_built() || claims[tile].is_some())
        };
        let home = tile_at(shape.middle());
        let is_wanted = !is_built(home) && (tiles >= 0.3 || !home.around(1).any(is_built));
        if let Some(tile) = nearest(shape, |tile| map.is_vacant(tile) && !is_built(tile))
            && is_wanted
        {
            claims[tile] = Some(claim);
        }
    }
    claims
}

/// Each with its use and its storeys. One that has parts is as tall as the tallest, and a part that
/// is in none stands by itself.
pub(super) fn all<'a>(shapes: &'a [Shape<'a>]) -> Vec<(&'a Shape<'a>, Use, Option<f32>)> {
    let mut buildings = Vec::new();
    let mut parts = Vec::new();
    for shape in shapes.iter().filter(|it| !it.lines.is_empty()) {
        match shape.feature.thing {
            Thing::Building { purpose, storeys } => buildings.push((shape, purpose, storeys)),
            Thing::BuildingPart { storeys } => parts.push((shape, storeys)),
            _ => {}
        }
    }
    let boxes: Vec<_> = buildings.iter().map(|(shape, ..)| shape.bounds()).collect();
    for (part, storeys) in parts {
        let at = part.middle();
        let holds = |&index: &usize| {
            let [low, high] = boxes[index];
            at.clamp(low, high) == at && encloses(&buildings[index].0.lines, at)
        };
        match (0..boxes.len()).find(holds) {
            Some(index) => {
                buildings[index].2 = Some(storeys.max(buildings[index].2.unwrap_or(0.0)))
            }
            None => buildings.push((part, Use::Block, Some(storeys))),
        }
    }
    buildings
}

/// Of the tile under a shape's middle and those round it.
fn nearest(shape: &Shape, is_free: impl Fn(Tile) -> bool) -> Option<Tile> {
    let middle = shape.middle();
    let distance = |tile: &Tile| middle_of(*tile).distance(middle);
    let free = tile_at(middle).around(1).filter(|&tile| is_free(tile));
    free.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The storeys of a building that covers this many tiles, from its use, its neighbours or its area.
fn guess(map: &TownMap, known: &Grid<Option<f32>>, at: Tile, purpose: Use, tiles: f32) -> f32 {
    let mut near: Vec<_> = at.around(NEIGHBOURHOOD).filter_map(|tile| *known.get(tile)?).collect();
    near.sort_by(f32::total_cmp);
    let usual = near.get(near.len() / 2).copied().map(|it| it.min(STOREYS[3]));
    let roofed: u32 =
        at.around(3).filter_map(|tile| map.roofed.get(tile)).map(|&it| u32::from(it)).sum();
    let is_dense = roofed > 18 * u32::from(WHOLE);
    match purpose {
        Use::Shed => 1.0,
        Use::House | Use::Hall => 2.0,
        Use::Block => usual.unwrap_or(4.0).max(3.0),
        Use::Unknown if tiles < 0.6 => 1.0,
        Use::Unknown if map.cover.get(at) == Some(&Some(Cover::Industry)) => 2.0,
        Use::Unknown if tiles < 1.15 || tiles < 1.5 && !is_dense => 2.0,
        Use::Unknown => usual.unwrap_or(if is_dense && tiles >= 2.0 { 6.0 } else { 3.0 }),
    }
}

/// The size of the building that a lot would be, if it is all one. Tall neighbours of one size may
/// share a small lot.
fn size_of(lot: Lot, claims: &Grid<Option<Claim>>) -> Option<Size> {
    let Claim { building, size, .. } = claims[lot.corner]?;
    let may_share = lot.side == 2 && size.get() >= 3;
    let belongs = |claim: Claim| claim.building == building || may_share && claim.size == size;
    let is_whole =
        lot.tiles().all(|tile| claims.get(tile).is_some_and(|it| it.is_some_and(belongs)));
    (is_whole && lot.side <= WIDEST[size.index()]).then_some(size)
}
