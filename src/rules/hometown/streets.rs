//! The streets, drawn so that each tile is side by side with the next.

use std::collections::BTreeMap;

use glam::DVec2;

use super::raster::{WHOLE, middle_of, reaching, stretches, tile_at, walk};
use super::real_place::{Cover, Rank, Shape, Thing};
use super::town_map::TownMap;
use crate::rules::content::city::{Lane, Street, Terrain};
use crate::rules::units::{Grid, Heading, Tile};

/// A street keeps to its row until it is this many tiles from the row's middle, so that one which
/// runs along a border does not weave.
const LOYALTY: f64 = 0.85;

/// Either the lanes, or all that are greater. The greatest have the first choice of tiles.
pub(super) fn lay(map: &mut TownMap, shapes: &[Shape], are_lanes: bool) {
    let mut streets: Vec<_> = shapes
        .iter()
        .filter_map(|shape| match shape.feature.thing {
            Thing::Street { rank, is_bridge } if are_lanes == (rank >= Rank::Lane) => {
                Some((rank.min(Rank::Lane), is_bridge, shape))
            }
            _ => None,
        })
        .collect();
    streets.sort_by_key(|&(rank, ..)| rank);
    let mut junctions = BTreeMap::new();
    for (rank, is_bridge, shape) in streets {
        for course in courses(map, shape, &mut junctions) {
            let tiles =
                Vec::from_iter(tiles_of(&course, rank).filter(|&tile| map.terrain.contains(tile)));
            if rank == Rank::Lane && !has_room(map, &tiles, shape.feature.name.is_some()) {
                continue;
            }
            for &tile in &tiles {
                // A quayside street is on the shore, whichever tile it falls in.
                let is_dry = |it| map.cover.get(it).is_some_and(|&it| it != Some(Cover::Water));
                let is_ashore = tile.neighbors().into_iter().any(is_dry);
                if is_ashore && !is_bridge && map.terrain[tile] == Terrain::Water {
                    map.ground[tile] = Terrain::Field;
                }
                map.pave(tile, rank);
            }
            if course.len() > 1
                && !tiles.is_empty()
                && let Some(name) = shape.feature.name.clone()
            {
                map.names.streets.push(Street { name, course });
            }
        }
    }
}

/// For a map that has its names apart from its streets.
pub(super) fn name(map: &mut TownMap, shapes: &[Shape]) {
    for shape in shapes.iter().filter(|it| it.feature.thing == Thing::StreetName) {
        let Some(name) = &shape.feature.name else { continue };
        for course in courses(map, shape, &mut BTreeMap::new()) {
            let (paved, bare): (Vec<_>, Vec<_>) =
                tiles_of(&course, Rank::Street).partition(|&tile| map.is_road(tile));
            if course.len() > 1 && paved.len() >= bare.len() {
                map.names.streets.push(Street { name: name.clone(), course });
            }
        }
    }
}

/// The tiles at which a street bends, for each time that it crosses the map. Streets that meet at a
/// point agree on its tile.
fn courses(
    map: &TownMap,
    shape: &Shape,
    junctions: &mut BTreeMap<[u64; 2], Tile>,
) -> Vec<Vec<Tile>> {
    let mut snap = |at: DVec2, before: Option<Tile>| {
        *junctions.entry(at.to_array().map(f64::to_bits)).or_insert_with(|| {
            let loyal = before.map_or(at, middle_of);
            tile_at(DVec2::select((at - loyal).abs().cmplt(DVec2::splat(LOYALTY)), loyal, at))
        })
    };
    let mut courses: Vec<Vec<Tile>> = Vec::new();
    for [from, to] in stretches(&shape.lines, reaching(map.extent(), 1.5)) {
        let first = snap(from, None);
        let last = snap(to, Some(first));
        match courses.last_mut().filter(|course| course.last() == Some(&first)) {
            Some(course) => course.push(last),
            None => courses.push(vec![first, last]),
        }
    }
    courses.iter_mut().for_each(Vec::dedup);
    courses
}

fn tiles_of(course: &[Tile], rank: Rank) -> impl Iterator<Item = Tile> {
    let first = course[0];
    let last = course[course.len() - 1];
    let runs_across = first.x.abs_diff(last.x) >= first.y.abs_diff(last.y);
    let aside = if runs_across { Heading::South } else { Heading::East };
    let onward = course.windows(2).flat_map(|ends| walk(ends[0], ends[1]).skip(1));
    let tiles = [first].into_iter().chain(onward);
    let width = if rank == Rank::Avenue { 2 } else { 1 };
    tiles.flat_map(move |tile| (0..width).map(move |steps| tile.ahead(aside, steps)))
}

/// A lane never passes through a monument, nor one with no name through much of any building.
fn has_room(map: &TownMap, tiles: &[Tile], is_named: bool) -> bool {
    let roofed =
        tiles.iter().filter(|&&tile| !map.is_road(tile) && 2 * map.roofed[tile] > WHOLE).count();
    (is_named || 2 * roofed <= tiles.len())
        && tiles.iter().all(|&tile| !map.terrain[tile].is_built())
}

/// Road that is two tiles wide is an avenue, with traffic on the right. Where it is wider, or turns,
/// it has no markings.
pub(super) fn lanes(terrain: &Grid<Terrain>) -> Grid<Lane> {
    let extent = terrain.extent();
    let is_road = |tile: Tile| terrain[extent.clamp(tile, 0)].is_road();
    // Whether the road goes on this way, and is two wide with its other half on the left.
    let is_paired = |tile: Tile, way: Heading| {
        let twin = tile.step(way.left());
        [tile.step(way), twin, twin.step(way)].into_iter().all(is_road)
    };
    Grid::from_fn(extent, |tile| {
        let is_lane = |&way: &Heading| {
            let rows = [tile, tile.step(way.reverse())];
            rows.iter().all(|&it| is_paired(it, way))
                && !is_paired(tile, way.right())
                && !is_paired(tile, way.reverse())
        };
        match Heading::ALL.into_iter().find(is_lane) {
            _ if !is_road(tile) => Lane::None,
            Some(way) => Lane::OneWay(way),
            None if Heading::ALL.into_iter().any(|way| is_paired(tile, way)) => Lane::Junction,
            None => Lane::None,
        }
    })
}
