//! What is known only by its edge: the sea, and the lakes and woods that run out of the file.

use std::convert::identity;

use glam::DVec2;

use super::raster::{
    WHOLE, coverage, joined, middle_of, reaching, signed_area, stretches, tile_at, traced, walk,
};
use super::real_place::{Shape, Thing};
use crate::rules::units::{Extent, Grid, Tile};

/// An outline with a gap of at most this many tiles is closed straight across it.
const GAP: f64 = 6.0;
/// What is within this many tiles of a bank tells its sides apart. A river has a town beyond it too.
const NEAR: i32 = 2;

pub(super) fn sea<'a>(coasts: impl Iterator<Item = &'a Shape<'a>>, extent: Extent) -> Vec<Tile> {
    let coasts: Vec<_> = coasts.flat_map(|it| it.lines.iter().cloned()).collect();
    wet(&sides(&coasts, extent).spread(reach(&coasts, extent), identity))
}

/// An export holds only the ways of an outline that pass through it, and they may run either way.
/// A lake or a wood is then on the side of each that has the fewer streets and buildings, and a
/// district of homes on the other. Nothing if the outline is whole.
pub(super) fn cut_area(
    area: &Shape,
    is_built_on: bool,
    shapes: &[Shape],
    extent: Extent,
) -> Option<Vec<Tile>> {
    let is_closed = |bank: &Vec<DVec2>| bank[0].distance(bank[bank.len() - 1]) <= GAP;
    let outer = joined(&area.lines);
    let inner = joined(&area.holes);
    if !outer.is_empty() && outer.iter().chain(&inner).all(is_closed) {
        return None;
    }
    if outer.is_empty() && inner.iter().all(is_closed) && inner.iter().any(|it| is_on(extent, it)) {
        let holes = coverage(&inner, extent);
        return Some(
            extent.tiles().filter(|it| holes.get(it).is_none_or(|&it| it <= WHOLE / 2)).collect(),
        );
    }
    let all = outer.into_iter().map(|it| (it, false)).chain(inner.into_iter().map(|it| (it, true)));
    let edges: Vec<_> = all.filter(|(bank, _)| is_on(extent, bank)).collect();
    if edges.is_empty() {
        return Some(Vec::new());
    }
    let is_ashore = |it: &&Shape| {
        matches!(it.feature.thing, Thing::Building { .. } | Thing::Street { is_bridge: false, .. })
    };
    let ashore: Vec<_> =
        shapes.iter().filter(is_ashore).flat_map(|it| traced(&it.lines, extent)).collect();
    let mut banks = Vec::new();
    for (mut bank, is_a_hole) in edges {
        let has_it_on_the_left = if is_closed(&bank) {
            (signed_area(&bank) > 0.0) == is_a_hole
        } else {
            is_busier_on_the_right(&bank, &ashore, extent) != is_built_on
        };
        if has_it_on_the_left {
            bank.reverse();
        }
        banks.push(bank);
    }
    let mut known = sides(&banks, extent);
    if !is_built_on {
        // Where a bank ends inside the map, the streets keep the water from going round it.
        ashore.into_iter().for_each(|tile| _ = known[tile].get_or_insert(false));
    }
    Some(wet(&known.spread(reach(&banks, extent), identity)))
}

fn is_busier_on_the_right(bank: &Vec<DVec2>, ashore: &[Tile], extent: Extent) -> bool {
    let beside = sides(std::slice::from_ref(bank), extent);
    let sided = beside.clone().spread(u32::MAX, identity);
    let is_near =
        |tile: &&Tile| tile.around(NEAR).any(|it| beside.get(it).is_some_and(Option::is_some));
    let lean = |tiles: &mut dyn Iterator<Item = &Tile>| -> i32 {
        tiles.map(|&it| if sided[it] == Some(true) { 1 } else { -1 }).sum()
    };
    (lean(&mut ashore.iter().filter(is_near)), lean(&mut ashore.iter())) > (0, 0)
}

/// For the tiles near any of the lines, whether they are on the right of the nearest.
fn sides(lines: &[Vec<DVec2>], extent: Extent) -> Grid<Option<bool>> {
    // The distance to the nearest stretch, and how far to its right.
    let mut nearest = Grid::filled(extent, None::<(f64, f64)>);
    for [from, to] in stretches(lines, reaching(extent, 2.0)).filter(|[from, to]| from != to) {
        let way = to - from;
        for tile in walk(tile_at(from), tile_at(to)).flat_map(|tile| tile.around(2)) {
            let off = middle_of(tile) - from;
            let distance =
                off.distance(way * (off.dot(way) / way.length_squared()).clamp(0.0, 1.0));
            let aside = way.perp_dot(off) / way.length();
            // Of two stretches that meet at the nearest point, the one that it is more beside decides.
            let is_nearer = |(least, other): (f64, f64)| {
                let is_tied = (distance - least).abs() < 1e-9;
                if is_tied { aside.abs() > other.abs() } else { distance < least }
            };
            if let Some(best) =
                nearest.get_mut(tile).filter(|best| distance <= 1.5 && best.is_none_or(is_nearer))
            {
                *best = Some((distance, aside));
            }
        }
    }
    nearest.map(|best| best.map(|(_, aside)| aside > 0.0))
}

/// How many tiles the water may spread from its shores. One that stops short on the map says little
/// of what is far from it.
fn reach(shores: &[Vec<DVec2>], extent: Extent) -> u32 {
    let stops_short = |shore: &Vec<DVec2>| {
        let ends = [shore[0], shore[shore.len() - 1]];
        ends[0] != ends[1] && ends.iter().any(|&end| extent.inset(tile_at(end)) > 0)
    };
    let span = |shore: &Vec<DVec2>| shore[0].distance(shore[shore.len() - 1]) as u32 / 2;
    let shores = joined(shores).into_iter().filter(|shore| is_on(extent, shore));
    shores.map(|shore| if stops_short(&shore) { span(&shore) } else { u32::MAX }).max().unwrap_or(0)
}

fn wet(known: &Grid<Option<bool>>) -> Vec<Tile> {
    known.tiles().filter(|&tile| known[tile] == Some(true)).collect()
}

fn is_on(extent: Extent, shore: &Vec<DVec2>) -> bool {
    traced(std::slice::from_ref(shore), extent).next().is_some()
}
