//! What is known of a real place.

use glam::DVec2;

use crate::rules::content::MonumentLook;
use crate::rules::units::LatLon;

pub(crate) struct RealPlace {
    /// The features are those round this.
    pub focus: LatLon,
    /// The south-west and north-east corners of each area that is known to be whole, if any is.
    pub bounds: Vec<[LatLon; 2]>,
    pub features: Vec<Feature>,
}

pub(crate) struct Feature {
    pub thing: Thing,
    pub sight: Option<Sight>,
    pub name: Option<String>,
    /// What its address calls the place.
    pub town: Option<String>,
    /// One point, a course, or the pieces of an outline in any order. Pieces may be missing.
    pub lines: Vec<Vec<LatLon>>,
}

/// A feature, with its lines in tiles.
pub(super) struct Shape<'a> {
    pub feature: &'a Feature,
    pub lines: Vec<Vec<DVec2>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thing {
    Street {
        rank: Rank,
        is_bridge: bool,
    },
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

impl Shape<'_> {
    /// The corners of the box round it.
    pub(super) fn bounds(&self) -> [DVec2; 2] {
        let points = self.lines.iter().flatten();
        points.fold([DVec2::MAX, DVec2::MIN], |[low, high], &at| [low.min(at), high.max(at)])
    }

    pub(super) fn middle(&self) -> DVec2 {
        let [low, high] = self.bounds();
        (low + high) / 2.0
    }
}
