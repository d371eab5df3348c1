//! What is known of a real place.

use glam::DVec2;

use super::raster::joined;
use crate::rules::content::MonumentLook;
use crate::rules::units::LatLon;

pub(crate) struct RealPlace {
    /// The features are those round this.
    pub focus: LatLon,
    /// The south-west and north-east corners of each area that is known to be whole, if any is.
    pub bounds: Vec<[LatLon; 2]>,
    pub features: Vec<Feature>,
    /// Whose data it is.
    pub credit: &'static str,
}

#[derive(Clone)]
pub(crate) struct Feature {
    pub thing: Thing,
    pub sight: Option<Sight>,
    pub name: Option<String>,
    /// What its address calls the place.
    pub town: Option<String>,
    /// One point, a course, or the pieces of an outline in any order. Pieces may be missing.
    pub lines: Vec<Vec<LatLon>>,
    /// The same of the outlines of its courtyards, islands or clearings.
    pub holes: Vec<Vec<LatLon>>,
}

/// A feature, with its lines in tiles.
pub(super) struct Shape<'a> {
    pub feature: &'a Feature,
    pub lines: Vec<Vec<DVec2>>,
    pub holes: Vec<Vec<DVec2>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thing {
    Street {
        rank: Rank,
        is_bridge: bool,
    },
    /// Only the name of the street that it runs along.
    StreetName,
    Rail,
    /// Its width is in metres.
    Stream {
        width: f32,
    },
    /// The land is on its left.
    Coast,
    Pier,
    Wall,
    Cover(Cover),
    Building {
        purpose: Use,
        storeys: Option<f32>,
    },
    /// A wing or a tower, which tells how tall the building round it is.
    BuildingPart {
        storeys: f32,
    },
    Fuel,
    /// A named place, whose name holds for this many metres.
    Place {
        reach: f64,
    },
    /// Nothing but a sight.
    Site,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// Two tiles wide.
    Avenue,
    Main,
    Street,
    /// An alley or a walk, which gives way to buildings.
    Lane,
    /// For walkers. It counts only where there is little else.
    Path,
}

/// Where two overlap, the later lies on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cover {
    Homes,
    Shops,
    Industry,
    Fields,
    Fuel,
    Square,
    Park,
    Water,
    Pier,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    Shed,
    House,
    /// Flats or offices.
    Block,
    /// Wide and low.
    Hall,
    Unknown,
}

/// What could become a monument.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub look: MonumentLook,
    /// The higher, the sooner it is chosen.
    pub fame: u8,
}

impl RealPlace {
    pub(super) fn shapes(&self, place: impl Fn(LatLon) -> DVec2) -> Vec<Shape<'_>> {
        self.features.iter().map(|feature| Shape::of(feature, &place)).collect()
    }
}

impl<'a> Shape<'a> {
    pub(super) fn of(feature: &'a Feature, place: impl Fn(LatLon) -> DVec2) -> Self {
        let placed = |lines: &[Vec<LatLon>]| {
            lines.iter().map(|line| line.iter().copied().map(&place).collect()).collect()
        };
        Self { feature, lines: placed(&feature.lines), holes: placed(&feature.holes) }
    }

    /// What is inside an odd number of these is inside it.
    pub(super) fn rings(&self) -> Vec<Vec<DVec2>> {
        let mut rings = joined(&self.lines);
        if !rings.is_empty() {
            rings.extend(joined(&self.holes));
        }
        rings
    }

    /// The corners of the box round it.
    pub(super) fn bounds(&self) -> [DVec2; 2] {
        let points = self.lines.iter().chain(&self.holes).flatten();
        points.fold([DVec2::MAX, DVec2::MIN], |[low, high], &at| [low.min(at), high.max(at)])
    }

    pub(super) fn middle(&self) -> DVec2 {
        let [low, high] = self.bounds();
        (low + high) / 2.0
    }
}
