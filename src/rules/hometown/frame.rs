//! Which part of the map is taken, and how the grid lies on it.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::raster::{dotted, stretches};
use super::real_place::{Rank, RealPlace, Shape, Thing};
use crate::rules::units::{Extent, LatLon, Plane};

pub(super) const METRES_A_TILE: f64 = 12.0;
const USUAL_METRES: u32 = 1200;
const LEAST_TILES: f64 = 16.0;
/// Metres of country left round the built-up part.
const MARGIN: f64 = 30.0;
/// Life is measured in points: one for a building, and one for this many metres of street.
const STREET_STEP: f64 = 30.0;
/// Points are counted in cells this wide. A cell is built up if there are this many within two cells
/// of it, which is more than a crossroads in the country has.
const CELL: f64 = 60.0;
const BUILT_UP: u32 = 28;

/// What the player has asked for. What is left out is chosen to fit the town.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Part {
    /// The centre of the part to take, in degrees [default: the most built-up]
    #[arg(long, value_name = "LAT,LON", requires = "osm", allow_hyphen_values = true)]
    pub around: Option<LatLon>,
    /// The side of that part, from 100 to 6000 [default: what is built up, to 1200]
    #[arg(long, value_name = "N", requires = "osm", value_parser = clap::value_parser!(u32).range(100..=6000))]
    pub metres: Option<u32>,
}

impl Part {
    fn side(self) -> f64 {
        self.metres.unwrap_or(USUAL_METRES).into()
    }

    /// How far from the focus a map must be known, however the frame is turned. A long straight
    /// way may have its nodes well outside.
    pub(crate) fn reach(self) -> f64 {
        0.71 * self.side() + if self.around.is_some() { 500.0 } else { 1200.0 }
    }
}

pub(super) struct Frame {
    plane: Plane,
    /// Along the rows, 1 long.
    across: DVec2,
    /// The first corner, in turned metres.
    origin: DVec2,
    pub extent: Extent,
}

impl Frame {
    pub(super) fn choose(real_place: &RealPlace, part: Part) -> Option<Self> {
        let plane = real_place.focus.plane();
        let shapes = shapes(real_place, |place| plane.metres(place));
        let streets = streets(&shapes, part.reach());
        let life = life(real_place, &shapes, &streets, part.reach());
        let busiest = |life: &[DVec2]| {
            if part.around.is_some() { Some(DVec2::ZERO) } else { busiest(life, part.side()) }
        };

        let rough = busiest(&life)?;
        let half = part.side() / 2.0;
        let near: Vec<_> =
            streets.into_iter().filter(|(at, _)| at.distance(rough) < 1.2 * half).collect();
        let across = grain(&near);
        let life: Vec<_> = life.into_iter().map(|at| turned(at, across)).collect();
        let centre = busiest(&life)?;
        let [low, high] = match part {
            Part { around: Some(_), metres: Some(_) } => [centre - half, centre + half],
            // A place that was asked for stays in the middle.
            Part { around: Some(_), metres: None } => {
                let [low, high] = trimmed(&life, centre, half)?;
                [-low.abs().max(high.abs()), low.abs().max(high.abs())]
            }
            Part { around: None, metres: Some(_) } => {
                let [low, high] = trimmed(&life, centre, half)?;
                [(low + high) / 2.0 - half, (low + high) / 2.0 + half]
            }
            Part { around: None, metres: None } => trimmed(&life, centre, half)?,
        };
        let tiles = ((high - low) / METRES_A_TILE).round().max(DVec2::splat(LEAST_TILES));
        let origin = (low + high - tiles * METRES_A_TILE) / 2.0;
        let origin = origin + slide(&near, across, origin);
        Some(Self { plane, across, origin, extent: Extent::new(tiles.x as i32, tiles.y as i32) })
    }

    pub(super) fn shapes<'a>(&self, real_place: &'a RealPlace) -> Vec<Shape<'a>> {
        shapes(real_place, |place| {
            (turned(self.plane.metres(place), self.across) - self.origin) / METRES_A_TILE
        })
    }

    pub(super) fn corners(&self) -> [LatLon; 3] {
        let far = self.extent.vector().as_dvec2() * METRES_A_TILE;
        [DVec2::ZERO, far * DVec2::X, far * DVec2::Y]
            .map(|corner| self.plane.place(self.across.rotate(self.origin + corner)))
    }
}

fn shapes(real_place: &RealPlace, place: impl Fn(LatLon) -> DVec2) -> Vec<Shape<'_>> {
    let line = |line: &Vec<LatLon>| line.iter().copied().map(&place).collect();
    let features = real_place.features.iter();
    features.map(|it| Shape { feature: it, lines: it.lines.iter().map(line).collect() }).collect()
}

fn turned(at: DVec2, across: DVec2) -> DVec2 {
    DVec2::new(at.dot(across), across.perp_dot(at))
}

/// Points along the streets, each with the way that its street runs and the length that it stands for.
fn streets(shapes: &[Shape], reach: f64) -> Vec<(DVec2, DVec2)> {
    let are = |least: Rank| {
        let streets = shapes.iter().filter(
            move |it| matches!(it.feature.thing, Thing::Street { rank, .. } if rank <= least),
        );
        let within = [DVec2::splat(-reach), DVec2::splat(reach)];
        streets
            .flat_map(|it| stretches(&it.lines, within))
            .flat_map(|ends| dotted(ends, STREET_STEP))
            .collect::<Vec<_>>()
    };
    Some(are(Rank::Street)).filter(|it| !it.is_empty()).unwrap_or_else(|| are(Rank::Lane))
}

/// The points that are in built-up cells, or else all of them. Ways run on past a file's bounds.
fn life(
    real_place: &RealPlace,
    shapes: &[Shape],
    streets: &[(DVec2, DVec2)],
    reach: f64,
) -> Vec<DVec2> {
    let buildings = shapes.iter().filter(|it| matches!(it.feature.thing, Thing::Building { .. }));
    let mut run = 0.0;
    let steps = streets.iter().filter(|(_, way)| {
        run += way.length() / STREET_STEP;
        let is_due = run >= 0.0;
        run -= f64::from(is_due);
        is_due
    });
    let points = steps.map(|&(at, _)| at).chain(buildings.map(Shape::middle));
    let all = points.filter(|at| at.abs().max_element() <= reach).collect();
    let is_bounded = |at: &DVec2| {
        let LatLon { lat, lon } = real_place.focus.plane().place(*at);
        real_place.bounds.iter().any(|[low, high]| {
            (low.lat..=high.lat).contains(&lat) && (low.lon..=high.lon).contains(&lon)
        })
    };
    let bounded = narrowed(all, is_bounded);
    let counts = census(&bounded);
    narrowed(bounded, |&at| count(&counts, cell(at), -2..=2) >= BUILT_UP)
}

/// Those that pass, unless none does.
fn narrowed(points: Vec<DVec2>, passes: impl Fn(&DVec2) -> bool) -> Vec<DVec2> {
    let kept: Vec<_> = points.iter().copied().filter(passes).collect();
    if kept.is_empty() { points } else { kept }
}

type Census = BTreeMap<[i32; 2], u32>;

fn cell(at: DVec2) -> [i32; 2] {
    (at / CELL).floor().as_ivec2().to_array()
}

fn census(points: &[DVec2]) -> Census {
    let mut counts = Census::new();
    points.iter().for_each(|&at| *counts.entry(cell(at)).or_default() += 1);
    counts
}

fn count(counts: &Census, [x, y]: [i32; 2], offsets: RangeInclusive<i32>) -> u32 {
    let column =
        |dx: i32| counts.range([x + dx, y + offsets.start()]..=[x + dx, y + offsets.end()]);
    offsets.clone().flat_map(column).map(|(_, count)| count).sum()
}

/// The middle of the square of this side that holds the most points.
fn busiest(life: &[DVec2], side: f64) -> Option<DVec2> {
    let counts = census(life);
    let half = (side / CELL / 2.0).ceil() as i32;
    let [x, y] = *counts.keys().max_by_key(|&&cell| {
        (count(&counts, cell, -half..=half - 1), count(&counts, cell, -2..=2))
    })?;
    Some(DVec2::new(x.into(), y.into()) * CELL)
}

/// The box round the points that are within `half` of `centre`, less a few stragglers.
fn trimmed(life: &[DVec2], centre: DVec2, half: f64) -> Option<[DVec2; 2]> {
    let ends = |axis: usize| {
        let within = life.iter().filter(|at| (**at - centre).abs().max_element() <= half);
        let mut places = Vec::from_iter(within.map(|at| at[axis]));
        places.sort_by(f64::total_cmp);
        let stragglers = places.len() / 100;
        Some([places.get(stragglers)?, places.iter().nth_back(stragglers)?].map(|it| *it))
    };
    let [west, east] = ends(0)?;
    let [north, south] = ends(1)?;
    Some([
        (DVec2::new(west, north) - MARGIN).max(centre - half),
        (DVec2::new(east, south) + MARGIN).min(centre + half),
    ])
}

/// The direction, within an eighth of a turn of east, that most street runs along or square to.
fn grain(streets: &[(DVec2, DVec2)]) -> DVec2 {
    const BINS: i32 = 360;
    const SPREAD: i32 = 12;
    let mut lengths = [0.0; BINS as usize];
    let slot = |bin: i32| bin.rem_euclid(BINS) as usize;
    for (_, way) in streets {
        lengths[slot((libm::atan2(way.y, way.x) / FRAC_PI_2 * f64::from(BINS)).round() as i32)] +=
            way.length();
    }
    let support = |bin: i32| {
        let weighed = |off: i32| lengths[slot(bin + off)] * f64::from(SPREAD - off.abs());
        (-SPREAD..=SPREAD).map(weighed).sum::<f64>() as u64
    };
    let best = (-BINS / 2..BINS / 2).max_by_key(|&bin| (support(bin), -bin.abs())).unwrap_or(0);
    let angle = f64::from(best) / f64::from(BINS) * FRAC_PI_2;
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

/// The shift, of under half a tile, that puts the most street down the middles of rows and columns.
fn slide(streets: &[(DVec2, DVec2)], across: DVec2, origin: DVec2) -> DVec2 {
    const SHIFTS: [f64; 8] = [0.0, -1.5, 1.5, -3.0, 3.0, -4.5, 4.5, 6.0];
    let strain = |axis: usize, shift: f64| {
        let mut strain = 0.0;
        for &(at, way) in streets {
            let way = turned(way, across).abs();
            if way[axis] < 0.1 * way[1 - axis] {
                let tiles = ((turned(at, across) - origin)[axis] - shift) / METRES_A_TILE;
                strain += (tiles.rem_euclid(1.0) - 0.5).abs() * way.length();
            }
        }
        strain as u64
    };
    let best = |axis| SHIFTS.into_iter().min_by_key(|&shift| strain(axis, shift)).unwrap_or(0.0);
    DVec2::new(best(0), best(1))
}
