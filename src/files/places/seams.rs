//! Sews the streets and buildings that the tiles' edges have cut.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{DVec2, IVec2};
use pathfinding::prelude::bfs_reach;

use super::map_tile::{Cut, MapTile};
use super::mercator::TileId;
use crate::rules::hometown::{Feature, joined};
use crate::rules::units::{LatLon, Plane};

/// Each tile rounds its points, so the ends of a line that crosses at a slant may be this share of an
/// edge apart.
const SLIP: f64 = 0.004;
/// A cut's other half is among this many on either side of it along the edge.
const NEIGHBOURS: usize = 8;
/// A point on a seam is a real bend if it is this many metres out of line.
const BEND: f64 = 2.0;

/// A cut, and the place of its feature among those of all the tiles.
type Half<'a> = (usize, &'a Cut);

pub(super) fn sew(tiles: &[Arc<MapTile>], plane: Plane) -> Vec<Feature> {
    let mut features: Vec<Feature> = Vec::new();
    let mut edges = BTreeMap::<(TileId, TileId), Vec<Half<'_>>>::new();
    for tile in tiles {
        for cut in &tile.cuts {
            let beyond = TileId::at(tile.id.corner() + cut.step);
            edges
                .entry((tile.id.min(beyond), tile.id.max(beyond)))
                .or_default()
                .push((features.len() + cut.feature, cut));
        }
        features.extend_from_slice(&tile.features);
    }
    let pairs: Vec<_> = edges.into_values().flat_map(|halves| pairs(halves, &features)).collect();
    let mut partners = BTreeMap::<usize, Vec<usize>>::new();
    let mut stitches = BTreeSet::new();
    for [(first, cut), (second, other)] in pairs {
        partners.entry(first).or_default().push(second);
        partners.entry(second).or_default().push(first);
        if is_an_end(cut) {
            let line = &mut features[second].lines[0];
            line.iter_mut().filter(|at| **at == other.at).for_each(|end| *end = cut.at);
            stitches.insert(cut.at);
        }
    }

    let mut left: Vec<_> = features.into_iter().map(Some).collect();
    let mut whole = Vec::new();
    for index in 0..left.len() {
        let Some(mut feature) = left[index].take() else { continue };
        if partners.contains_key(&index) {
            for piece in
                bfs_reach(index, |it| partners[it].clone()).filter_map(|it| left[it].take())
            {
                feature.lines.extend(piece.lines);
                feature.holes.extend(piece.holes);
            }
            feature.lines = without_stitches(&feature.lines, &stitches, plane);
        }
        whole.push(feature);
    }
    whole
}

fn is_an_end(cut: &Cut) -> bool {
    cut.span[0] == cut.span[1]
}

/// The two halves of each thing that crosses one edge. The nearest are paired first.
fn pairs<'a>(mut halves: Vec<Half<'a>>, features: &[Feature]) -> Vec<[Half<'a>; 2]> {
    halves.sort_by(|a, b| a.1.span[0].total_cmp(&b.1.span[0]));
    let mut candidates = Vec::new();
    for (index, &(feature, cut)) in halves.iter().enumerate() {
        for (later, &(other_feature, other)) in
            halves.iter().enumerate().skip(index + 1).take(2 * NEIGHBOURS)
        {
            let [own, theirs] = [feature, other_feature].map(|it| &features[it]);
            let is_alike = own.thing == theirs.thing && own.name == theirs.name;
            if cut.step + other.step == IVec2::ZERO && is_alike && meet(cut, other) {
                candidates.push((other.span[0] - cut.span[0], [index, later]));
            }
        }
    }
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut taken = BTreeSet::new();
    candidates.retain(|(_, pair)| {
        let is_free = pair.iter().all(|it| !taken.contains(it));
        if is_free {
            taken.extend(*pair);
        }
        is_free
    });
    candidates.into_iter().map(|(_, pair)| pair.map(|it| halves[it])).collect()
}

/// The second begins no sooner along the edge. Houses in a row touch, so two walls must share much.
fn meet(first: &Cut, second: &Cut) -> bool {
    let length = |cut: &Cut| cut.span[1] - cut.span[0];
    let shared = first.span[1].min(second.span[1]) - second.span[0];
    if is_an_end(first) {
        -shared <= SLIP
    } else {
        2.0 * shared > length(first).min(length(second))
    }
}

fn without_stitches(
    pieces: &[Vec<LatLon>],
    stitches: &BTreeSet<LatLon>,
    plane: Plane,
) -> Vec<Vec<LatLon>> {
    let in_metres = |line: &Vec<LatLon>| line.iter().map(|&at| plane.metres(at)).collect();
    let pieces: Vec<Vec<DVec2>> = pieces.iter().map(in_metres).collect();
    let smoothed = |line: Vec<DVec2>| {
        let is_needed = |&index: &usize| {
            let Some(&[before, at, after]) = line.get(index.wrapping_sub(1)..index + 2) else {
                return true;
            };
            let aside = (after - before).normalize_or_zero().perp_dot(at - before).abs();
            aside > BEND || !stitches.contains(&plane.place(at))
        };
        (0..line.len()).filter(is_needed).map(|index| plane.place(line[index])).collect()
    };
    joined(&pieces).into_iter().map(smoothed).collect()
}
