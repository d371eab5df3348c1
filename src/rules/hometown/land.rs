//! The first pass: parks, squares, water, piers, rails and town walls.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::frame::METRES_A_TILE;
use super::raster::{WHOLE, coverage, inside, traced};
use super::real_place::{Cover, Shape, Thing};
use super::town_map::TownMap;
use super::{buildings, shore};
use crate::rules::content::city::Terrain;
use crate::rules::units::{Extent, Grid, Lot, Tile};

pub(super) fn cover(map: &mut TownMap, shapes: &[Shape]) {
    let extent = map.extent();
    let all =
        |is_wanted: fn(Thing) -> bool| shapes.iter().filter(move |it| is_wanted(it.feature.thing));
    for (building, ..) in buildings::all(shapes) {
        for (tile, samples) in coverage(&building.rings(), extent) {
            map.roofed[tile] = (map.roofed[tile] + samples).min(WHOLE);
        }
    }
    // Pieces of one cover may each have less than half of a tile.
    let mut samples = BTreeMap::<Cover, Grid<u8>>::new();
    for (cover, tiles) in shapes.iter().filter_map(|shape| covered(shape, shapes, extent)) {
        let sums = samples.entry(cover).or_insert_with(|| Grid::filled(extent, 0));
        tiles.into_iter().for_each(|(tile, count)| sums[tile] = sums[tile].saturating_add(count));
    }
    for (cover, sums) in samples {
        sums.tiles().filter(|&it| sums[it] >= WHOLE / 2).for_each(|it| map.cover[it] = Some(cover));
    }
    for tile in shore::sea(all(|it| it == Thing::Coast), extent) {
        map.cover[tile] = map.cover[tile].max(Some(Cover::Water));
    }

    for tile in extent.tiles() {
        map.ground[tile] = match map.cover[tile] {
            Some(Cover::Water) if 2 * map.roofed[tile] < WHOLE => Terrain::Water,
            Some(Cover::Water | Cover::Pier) => Terrain::Pier,
            Some(Cover::Park) => Terrain::Park,
            Some(Cover::Square | Cover::Fuel) => Terrain::Plaza,
            _ => Terrain::Field,
        };
    }
    lay_rails(map, all(|it| it == Thing::Rail));
    map.terrain = map.ground.clone();
    for tile in all(|it| it == Thing::Wall).flat_map(|it| traced(&it.lines, extent)) {
        if map.is_vacant(tile) {
            map.build(Lot::single(tile), Terrain::Wall);
        }
    }
}

/// What a shape covers the ground with, and how many samples of each tile.
fn covered(shape: &Shape, shapes: &[Shape], extent: Extent) -> Option<(Cover, BTreeMap<Tile, u8>)> {
    let wholly = |tiles: Vec<Tile>| tiles.into_iter().map(|tile| (tile, WHOLE)).collect();
    Some(match shape.feature.thing {
        Thing::Cover(cover) => {
            let is_small =
                matches!(cover, Cover::Fuel | Cover::Square | Cover::Pier | Cover::Shops);
            let cut = if is_small {
                None
            } else {
                shore::cut_area(shape, cover == Cover::Homes, shapes, extent)
            };
            (cover, cut.map_or_else(|| coverage(&shape.rings(), extent), wholly))
        }
        Thing::Stream { width } => (Cover::Water, wholly(stream(shape, width, extent))),
        Thing::Pier => {
            let rings: Vec<_> =
                shape.lines.iter().filter(|it| it.first() == it.last()).cloned().collect();
            let tiles = traced(&shape.lines, extent).chain(inside(&rings, extent));
            (Cover::Pier, wholly(tiles.collect()))
        }
        _ => return None,
    })
}

fn stream(shape: &Shape, metres: f32, extent: Extent) -> Vec<Tile> {
    let side = (f64::from(metres) / METRES_A_TILE).round().max(1.0) as i32;
    let brush = |Tile { x, y }| Lot { corner: Tile::new(x - side / 2, y - side / 2), side }.tiles();
    traced(&shape.lines, extent).flat_map(brush).filter(|&tile| extent.contains(tile)).collect()
}

/// Real tracks lie closer than tiles do, so one that runs beside a longer one is left out.
fn lay_rails<'a>(map: &mut TownMap, railways: impl Iterator<Item = &'a Shape<'a>>) {
    let mut tracks =
        Vec::from_iter(railways.map(|it| Vec::from_iter(traced(&it.lines, map.extent()))));
    tracks.iter_mut().for_each(Vec::dedup);
    tracks.sort_by_key(|track| Reverse(track.len()));
    for track in tracks {
        let is_beside_one =
            |tile: &&Tile| tile.around(1).any(|it| map.ground.get(it) == Some(&Terrain::Rail));
        // It may meet another at each end.
        if track.iter().filter(is_beside_one).count() > 4 + track.len() / 4 {
            continue;
        }
        for tile in track {
            if map.ground[tile] != Terrain::Water && 2 * map.roofed[tile] < WHOLE {
                map.ground[tile] = Terrain::Rail;
            }
        }
    }
}
