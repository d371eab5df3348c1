//! Which part of the map is taken, and how the grid lies on it.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::raster::{dotted, signed_area, stretches};
use super::real_place::{Rank, RealPlace, Shape, Thing};
use crate::rules::units::{Extent, LatLon, Plane};

pub(crate) const METRES_A_TILE: f64 = 12.0;
const LEAST_TILES: f64 = 16.0;
/// Metres of country left round the built-up part.
const MARGIN: f64 = 30.0;
/// Life is measured in points: one for a building, and one for this many metres of street.
const STREET_STEP: f64 = 30.0;
/// Points are counted in cells this wide. A cell is built up if there are this many within two cells
/// of it, which is more than a crossroads in the country has.
const CELL: f64 = 60.0;
const BUILT_UP: u32 = 28;

/// A building is worth another point for each so many square metres, up to this many points.
const HALL: f64 = 300.0;
const MOST_POINTS: usize = 8;
/// Paths are streets where they are this many times as long as all else.
const CARLESS: f64 = 4.0;

/// What the player has asked for. What is left out is chosen to fit the town.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub around: Option<LatLon>,
    /// Its side.
    pub metres: Option<u32>,
}

impl Part {
    pub(crate) const SIDES: RangeInclusive<u32> = 100..=6000;
    pub(crate) const USUAL_METRES: u32 = 1200;

    pub(crate) fn side(self) -> f64 {
        self.metres.unwrap_or(Self::USUAL_METRES).into()
    }

    /// How far from the focus a map must be known, however the frame is turned. A long straight
    /// way may have its nodes well outside.
    pub(crate) fn reach(self) -> f64 {
        0.71 * self.side() + if self.around.is_some() { 500.0 } else { 1200.0 }
    }
}

/// How the grid is to lie. It follows from the streets in the circle that fits in the part.
#[derive(Clone, Copy)]
pub(crate) struct Grain {
    /// Along the rows, 1 long, with y to the south.
    pub across: DVec2,
    /// The least that is a street here.
    pub(super) least: Rank,
}

impl Grain {
    pub(crate) fn of(real_place: &RealPlace, part: Part) -> Self {
        let plane = real_place.focus.plane();
        let shapes = real_place.shapes(|place| plane.metres(place));
        let all = streets(&shapes, Rank::Path, part.reach());
        let middle = centre(&life(real_place, &shapes, &all, part), part).unwrap_or_default();
        let near = |least: Rank| -> Vec<_> {
            let streets = streets(&shapes, least, part.reach()).into_iter();
            streets.filter(|(at, _)| at.distance(middle) < part.side() / 2.0).collect()
        };
        let [streets, lanes, paths] = [Rank::Street, Rank::Lane, Rank::Path].map(near);
        let length = |all: &[(DVec2, DVec2)]| all.iter().map(|(_, way)| way.length()).sum::<f64>();
        let is_dwarfed = |some, all| (1.0 + CARLESS) * length(some) < length(all);
        if is_dwarfed(&lanes, &paths) || lanes.is_empty() {
            Self { across: direction(&paths), least: Rank::Path }
        } else {
            let greatest = if is_dwarfed(&streets, &lanes) { &lanes } else { &streets };
            Self { across: direction(greatest), least: Rank::Lane }
        }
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
    pub(super) fn choose(real_place: &RealPlace, part: Part, grain: Grain) -> Option<Self> {
        let Grain { across, least } = grain;
        let plane = real_place.focus.plane();
        let shapes = real_place.shapes(|place| plane.metres(place));
        let streets = streets(&shapes, least, part.reach());
        let life = life(real_place, &shapes, &streets, part);
        let life: Vec<_> = life.into_iter().map(|at| turned(at, across)).collect();
        let centre = centre(&life, part)?;
        let half = part.side() / 2.0;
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
        let is_near = |(at, _): &(DVec2, DVec2)| turned(*at, across).distance(centre) < half;
        let near: Vec<_> = streets.into_iter().filter(is_near).collect();
        let origin = origin + slide(&near, across, origin);
        Some(Self { plane, across, origin, extent: Extent::new(tiles.x as i32, tiles.y as i32) })
    }

    pub(super) fn shapes<'a>(&self, real_place: &'a RealPlace) -> Vec<Shape<'a>> {
        real_place.shapes(|place| {
            (turned(self.plane.metres(place), self.across) - self.origin) / METRES_A_TILE
        })
    }

    pub(super) fn corners(&self) -> [LatLon; 3] {
        let far = self.extent.vector().as_dvec2() * METRES_A_TILE;
        [DVec2::ZERO, far * DVec2::X, far * DVec2::Y]
            .map(|corner| self.plane.place(self.across.rotate(self.origin + corner)))
    }
}

fn turned(at: DVec2, across: DVec2) -> DVec2 {
    DVec2::new(at.dot(across), across.perp_dot(at))
}

/// Points along the streets, each with the way that its street runs and the length that it stands for.
fn streets(shapes: &[Shape], least: Rank, reach: f64) -> Vec<(DVec2, DVec2)> {
    let is_great =
        |it: &&Shape| matches!(it.feature.thing, Thing::Street { rank, .. } if rank <= least);
    let within = [DVec2::splat(-reach), DVec2::splat(reach)];
    let stretches = shapes.iter().filter(is_great).flat_map(|it| stretches(&it.lines, within));
    stretches.flat_map(|ends| dotted(ends, STREET_STEP)).collect()
}

fn centre(life: &[DVec2], part: Part) -> Option<DVec2> {
    if part.around.is_some() { Some(DVec2::ZERO) } else { busiest(life, part.side()) }
}

/// The points that are in built-up cells, or else all of them. Ways run on past a file's bounds.
fn life(
    real_place: &RealPlace,
    shapes: &[Shape],
    streets: &[(DVec2, DVec2)],
    part: Part,
) -> Vec<DVec2> {
    let buildings = shapes.iter().filter(|it| matches!(it.feature.thing, Thing::Building { .. }));
    let mut run = 0.0;
    let steps = streets.iter().filter(|(_, way)| {
        run += way.length() / STREET_STEP;
        let is_due = run >= 0.0;
        run -= f64::from(is_due);
        is_due
    });
    let worth = |building: &Shape| {
        let area: f64 = building.lines.iter().map(|ring| signed_area(ring).abs()).sum();
        std::iter::repeat_n(building.middle(), ((area / HALL) as usize).clamp(1, MOST_POINTS))
    };
    let points = steps.map(|&(at, _)| at).chain(buildings.flat_map(worth));
    let all = points.filter(|at| at.abs().max_element() <= part.reach()).collect();
    let is_bounded = |at: &DVec2| {
        let LatLon { lat, lon } = real_place.focus.plane().place(*at);
        real_place.bounds.iter().any(|[low, high]| {
            (low.lat..=high.lat).contains(&lat) && (low.lon..=high.lon).contains(&lon)
        })
    };
    let bounded = narrowed(all, is_bounded);
    let counts = census(&bounded);
    let is_built_up = |at: &DVec2| count(&counts, cell(*at), -2..=2) >= BUILT_UP;
    // A campus or a village may be thin all over, but for one junction.
    let is_thin = 4 * bounded.iter().filter(|it| is_built_up(it)).count() < bounded.len();
    if is_thin { bounded } else { narrowed(bounded, is_built_up) }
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
fn direction(streets: &[(DVec2, DVec2)]) -> DVec2 {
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
