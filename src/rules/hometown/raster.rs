//! Lines and outlines to tiles.

use std::collections::BTreeMap;

use glam::DVec2;

use crate::rules::units::{Extent, Tile};

/// An outline is sampled this many times along each side of a tile.
const SAMPLES: i32 = 4;
/// The samples in a whole tile.
pub(super) const WHOLE: u8 = (SAMPLES * SAMPLES) as u8;

pub(super) fn tile_at(at: DVec2) -> Tile {
    // A long way may lead to the other side of the Earth.
    let [x, y] = at.to_array().map(|it| it.floor().clamp(-1e6, 1e6) as i32);
    Tile::new(x, y)
}

pub(super) fn middle_of(tile: Tile) -> DVec2 {
    tile.centre().0.as_dvec2()
}

/// The corners of a map, with this many tiles more all round.
pub(super) fn reaching(extent: Extent, beyond: f64) -> [DVec2; 2] {
    [DVec2::splat(-beyond), extent.vector().as_dvec2() + beyond]
}

/// The ends of each straight stretch, cut to what lies between two corners.
pub(crate) fn stretches(
    lines: &[Vec<DVec2>],
    [low, high]: [DVec2; 2],
) -> impl Iterator<Item = [DVec2; 2]> {
    lines.iter().flat_map(|line| line.windows(2)).filter_map(move |ends| {
        let from = ends[0];
        let way = ends[1] - ends[0];
        let first = (low - from) / way;
        let second = (high - from) / way;
        let enters = first.min(second).max_element().max(0.0);
        let leaves = first.max(second).min_element().min(1.0);
        // An end that is not cut stays exactly as it is, since other lines meet it there.
        let end = if leaves < 1.0 { from + way * leaves } else { ends[1] };
        (enters <= leaves && way != DVec2::ZERO).then_some([from + way * enters, end])
    })
}

/// The middle of each of the equal pieces, at most `step` long, that a stretch makes; and the piece.
pub(super) fn dotted([from, to]: [DVec2; 2], step: f64) -> impl Iterator<Item = (DVec2, DVec2)> {
    let count = (from.distance(to) / step).ceil().max(1.0);
    let piece = (to - from) / count;
    (0..count as u32).map(move |index| (from + piece * (f64::from(index) + 0.5), piece))
}

/// The tiles from one to another, each side by side with the one before.
pub(super) fn walk(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let across = to.x - from.x;
    let down = to.y - from.y;
    std::iter::successors(Some(from), move |&at| {
        let lags_across = (2 * (at.x - from.x).abs() + 1) * down.abs()
            < (2 * (at.y - from.y).abs() + 1) * across.abs();
        let (x, y) = if lags_across { (across.signum(), 0) } else { (0, down.signum()) };
        (at != to).then_some(Tile::new(at.x + x, at.y + y))
    })
}

/// The tiles of the map that lines pass through.
pub(super) fn traced(lines: &[Vec<DVec2>], extent: Extent) -> impl Iterator<Item = Tile> {
    let tiles = stretches(lines, reaching(extent, 1.0))
        .flat_map(|[from, to]| walk(tile_at(from), tile_at(to)));
    tiles.filter(move |&tile| extent.contains(tile))
}

/// Pieces that share an end, put together. One that comes out whole ends where it starts.
pub(crate) fn joined(pieces: &[Vec<DVec2>]) -> Vec<Vec<DVec2>> {
    let mut left = pieces.to_vec();
    let mut chains = Vec::new();
    while let Some(mut chain) = left.pop() {
        for _end in 0..2 {
            while chain.first() != chain.last()
                && let Some(next) =
                    left.iter().position(|it| [it.first(), it.last()].contains(&chain.last()))
            {
                let mut piece = left.swap_remove(next);
                if piece.first() != chain.last() {
                    piece.reverse();
                }
                chain.extend(&piece[1..]);
            }
            chain.reverse();
        }
        chains.push(chain);
    }
    chains
}

/// How many samples of each tile are inside an odd number of rings. An open ring is closed straight.
pub(super) fn coverage(rings: &[Vec<DVec2>], extent: Extent) -> BTreeMap<Tile, u8> {
    // The samples from one to another, on an axis with this many tiles.
    let between = |low: f64, high: f64, tiles: i32| {
        let index =
            |at: f64| ((at * f64::from(SAMPLES) - 0.5).ceil() as i32).clamp(0, tiles * SAMPLES);
        index(low)..index(high)
    };
    let mut crossings = BTreeMap::<i32, Vec<f64>>::new();
    for (from, to) in rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))) {
        for row in between(from.y.min(to.y), from.y.max(to.y), extent.rows) {
            let share = ((f64::from(row) + 0.5) / f64::from(SAMPLES) - from.y) / (to.y - from.y);
            crossings.entry(row).or_default().push(from.x + (to.x - from.x) * share);
        }
    }
    let mut covered = BTreeMap::new();
    for (row, mut places) in crossings {
        places.sort_by(f64::total_cmp);
        for column in
            places.chunks_exact(2).flat_map(|span| between(span[0], span[1], extent.columns))
        {
            *covered.entry(Tile::new(column / SAMPLES, row / SAMPLES)).or_default() += 1;
        }
    }
    covered
}

/// Whether a point is inside an odd number of rings.
pub(crate) fn encloses(rings: &[Vec<DVec2>], at: DVec2) -> bool {
    let sides = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let passes_east = |(from, to): &(&DVec2, &DVec2)| {
        (from.y > at.y) != (to.y > at.y)
            && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y)
    };
    sides.filter(passes_east).count() % 2 == 1
}

/// Positive if it runs clockwise, so that its inside is on its right.
pub(super) fn signed_area(ring: &[DVec2]) -> f64 {
    ring.windows(2).map(|ends| (ends[0] - ring[0]).perp_dot(ends[1] - ring[0])).sum::<f64>() / 2.0
}

/// The tiles that are at least half inside.
pub(super) fn inside(rings: &[Vec<DVec2>], extent: Extent) -> impl Iterator<Item = Tile> + use<> {
    let covered = coverage(rings, extent).into_iter();
    covered.filter(|&(_, samples)| 2 * samples >= WHOLE).map(|(tile, _)| tile)
}

#[test]
fn a_slanting_walk_never_cuts_a_corner() {
    let tiles = Vec::from_iter(walk(Tile::new(4, 0), Tile::new(0, 2)).map(|it| [it.x, it.y]));
    assert_eq!(tiles, [[4, 0], [3, 0], [3, 1], [2, 1], [1, 1], [1, 2], [0, 2]]);
}
