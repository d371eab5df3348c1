//! The town's best-known buildings become monuments, under their own names.

use std::cmp::Reverse;

use glam::DVec2;

use super::raster::{WHOLE, coverage, tile_at};
use super::real_place::{Shape, Sight};
use super::town_map::TownMap;
use crate::rules::content::city::{Area, Terrain};
use crate::rules::content::{Special, Tuning};
use crate::rules::units::{Lot, Tile};

/// There is one for this many tiles of map, within these limits. Each brings a mutation.
const TILES_EACH: i32 = 1100;
const COUNTS: [i32; 2] = [3, 12];
/// Each monument of a kind takes this much from the fame of the next.
const SAMENESS: i32 = 2;
/// How many tiles a monument may be moved, to fit between the streets.
const LEEWAY: i32 = 3;

pub(super) fn raise(map: &mut TownMap, shapes: &[Shape], tuning: &Tuning) {
    let extent = map.extent();
    let sights = shapes.iter().filter(|it| extent.contains(tile_at(it.middle())));
    let sights = sights.filter_map(|shape| Some((shape.feature.sight?, shape)));
    let mut left = Vec::from_iter(
        sights.map(|(sight, shape)| (sight, shape, coverage(&shape.rings(), extent))),
    );
    let mut raised: Vec<Sight> = Vec::new();
    while raised.len() < (extent.area() / TILES_EACH).clamp(COUNTS[0], COUNTS[1]) as usize {
        let merit = |&index: &usize| {
            let (sight, _, footprint) = &left[index];
            let alike = raised.iter().filter(|it| it.look == sight.look).count() as i32;
            (i32::from(sight.fame) - SAMENESS * alike, footprint.len(), Reverse(index))
        };
        let Some(best) = (0..left.len()).max_by_key(merit) else { return };
        let (sight, shape, footprint) = left.remove(best);
        let Some(monument) = tuning.monuments.iter().find(|it| it.look == sight.look) else {
            continue;
        };
        // A station is often both a building and a point.
        let is_twin = |&(lot, id): &(Lot, _)| {
            id == monument.id && lot.grown(2 * LEEWAY).contains(tile_at(shape.middle()))
        };
        let own = |tile: Tile| footprint.get(&tile).copied().unwrap_or(0);
        let Some(lot) = site(map, shape.middle(), monument.footprint().side, own) else { continue };
        if map.monuments.iter().any(is_twin) {
            continue;
        }
        map.build(lot, Terrain::Special(Special::Monument));
        map.monuments.push((lot, monument.id));
        map.names.monuments.extend(shape.feature.name.as_ref().map(|name| Area::of(name, lot)));
        // The rest of the real building is its forecourt.
        for (&tile, _) in footprint.iter().filter(|&(_, &samples)| 2 * samples >= WHOLE) {
            if map.is_vacant(tile) && lot.grown(1).contains(tile) {
                map.terrain[tile] = Terrain::Plaza;
                map.roofed[tile] = 0;
            }
        }
        raised.push(sight);
    }
}

/// The vacant lot that is nearest, and covers most of the real building and least of others.
fn site(map: &TownMap, middle: DVec2, side: i32, own: impl Fn(Tile) -> u8) -> Option<Lot> {
    let exact = tile_at(middle - f64::from(side) / 2.0 + 0.5);
    let lots = exact.around(LEEWAY).map(|corner| Lot { corner, side });
    // Side by side, one would hide the other.
    let is_apart =
        |tile: Tile| map.monuments.iter().all(|(other, _)| !other.grown(LEEWAY).contains(tile));
    let fits = |lot: &Lot| {
        lot.tiles()
            .all(|tile| map.is_vacant(tile) && map.extent().inset(tile) > 0 && is_apart(tile))
    };
    lots.filter(fits).min_by_key(|lot| {
        let trespass: i32 =
            lot.tiles().map(|tile| i32::from(map.roofed[tile]) - 2 * i32::from(own(tile))).sum();
        trespass + i32::from(WHOLE) * side * lot.corner.steps_to(exact) as i32
    })
}
