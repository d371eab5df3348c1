//! The first pass: parks, squares, water, piers, rails and town walls.

use std::cmp::Reverse;

use super::frame::METRES_A_TILE;
use super::raster::{WHOLE, coverage, inside, joined, traced};
use super::real_place::{Cover, Shape, Thing};
use super::shore;
use super::town_map::TownMap;
use crate::rules::content::city::Terrain;
use crate::rules::units::{Lot, Tile};

pub(super) fn cover(map: &mut TownMap, shapes: &[Shape]) {
    let extent = map.extent();
    let all =
        |is_wanted: fn(Thing) -> bool| shapes.iter().filter(move |it| is_wanted(it.feature.thing));
    for building in all(|it| matches!(it, Thing::Building { .. })) {
        for (tile, samples) in coverage(&joined(&building.lines), extent) {
            map.roofed[tile] = (map.roofed[tile] + samples).min(WHOLE);
        }
    }
    for shape in shapes {
        let (cover, tiles) = match shape.feature.thing {
            Thing::Cover(Cover::Water) => (Cover::Water, shore::lake(shape, shapes, extent)),
            Thing::Cover(cover) => (cover, inside(&joined(&shape.lines), extent).collect()),
            Thing::Stream { width } => (Cover::Water, stream(map, shape, width)),
            Thing::Pier => {
                let rings: Vec<_> =
                    shape.lines.iter().filter(|it| it.first() == it.last()).cloned().collect();
                (Cover::Pier, traced(&shape.lines, extent).chain(inside(&rings, extent)).collect())
            }
            _ => continue,
        };
        tiles.into_iter().for_each(|tile| map.cover[tile] = map.cover[tile].max(Some(cover)));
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

fn stream(map: &TownMap, shape: &Shape, metres: f32) -> Vec<Tile> {
    let extent = map.extent();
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
