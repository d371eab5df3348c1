//! How the world is cut into tiles, at the zoom that has every building.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, IVec2};

use super::error::PlaceError;
use crate::rules::units::LatLon;

pub(super) const ZOOM: u8 = 14;
/// Tiles round the world, and from its top to its bottom.
pub(super) const ACROSS: i32 = 1 << ZOOM;
const EQUATOR_METRES: f64 = 40_075_017.0;
const MOST_TILES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TileId {
    pub x: i32,
    pub y: i32,
}

impl TileId {
    /// It goes round past the 180th meridian.
    pub(crate) fn at(IVec2 { x, y }: IVec2) -> Self {
        Self { x: x.rem_euclid(ACROSS), y }
    }

    pub(super) fn corner(self) -> IVec2 {
        IVec2::new(self.x, self.y)
    }

    /// Where a place is from its corner, the short way round.
    pub(crate) fn offset_of(self, place: LatLon) -> DVec2 {
        let offset = in_tiles(place) - self.corner().as_dvec2();
        let world = f64::from(ACROSS);
        DVec2::new(offset.x - (offset.x / world).round() * world, offset.y)
    }
}

/// From the world's north-west corner.
pub(crate) fn in_tiles(place: LatLon) -> DVec2 {
    let [lat, lon] = place.degrees().map(f64::to_radians);
    DVec2::new(lon + PI, PI - libm::asinh(libm::tan(lat))) / TAU * f64::from(ACROSS)
}

pub(crate) fn place_of(tiles: DVec2) -> LatLon {
    let turns = tiles / f64::from(ACROSS);
    let lat = libm::atan(libm::sinh(PI - turns.y * TAU)).to_degrees();
    LatLon::nearest(lat, turns.x.rem_euclid(1.0) * 360.0 - 180.0)
}

pub(crate) fn metres_a_tile(place: LatLon) -> f64 {
    EQUATOR_METRES * libm::cos(place.degrees()[0].to_radians()) / f64::from(ACROSS)
}

/// Those that a square meets, or with no direction `across` it, the circle inside it.
pub(super) fn tiles_under(
    centre: LatLon,
    metres: f64,
    across: Option<DVec2>,
) -> Result<Vec<TileId>, PlaceError> {
    let middle = in_tiles(centre);
    if !(0.0..f64::from(ACROSS)).contains(&middle.y) {
        return Err(PlaceError::Polar(centre));
    }
    let half = metres / 2.0 / metres_a_tile(centre);
    let spread = across.map_or(1.0, |it| it.abs().element_sum());
    let meets = |corner: &IVec2| {
        let offset = corner.as_dvec2() + 0.5 - middle;
        match across {
            None => (offset.abs() - 0.5).max(DVec2::ZERO).length() <= half,
            Some(across) => {
                offset.dot(across).abs().max(offset.perp_dot(across).abs()) <= half + spread / 2.0
            }
        }
    };
    let [first, last] = [-1.0, 1.0].map(|way| (middle + way * half * spread).floor().as_ivec2());
    let rows = first.y.max(0)..=last.y.min(ACROSS - 1);
    let corners = rows.flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
    let tiles: Vec<_> = corners.filter(meets).map(TileId::at).collect();
    if tiles.len() > MOST_TILES {
        return Err(PlaceError::TooManyTiles(tiles.len(), MOST_TILES));
    }
    Ok(tiles)
}

#[test]
fn a_square_needs_only_the_tiles_that_it_meets() {
    let under = |x: f64, y: f64, across| {
        let tiles = tiles_under(place_of(DVec2::new(x, y)), 1200.0, across).unwrap();
        tiles.iter().map(|it| [it.x, it.y]).collect::<Vec<_>>()
    };
    // At the equator it is half a tile wide.
    let slanting = Some(DVec2::ONE.normalize());
    assert_eq!(under(9.3, 8192.5, Some(DVec2::X)), [[9, 8192]]);
    assert_eq!(under(9.3, 8192.5, slanting), [[8, 8192], [9, 8192]]);
    assert_eq!(under(9.2, 8192.2, Some(DVec2::X)).len(), 4);
    assert_eq!([None, slanting].map(|it| under(9.2, 8192.2, it).len()), [3, 3]);
    assert_eq!(under(0.1, 8192.5, None), [[16383, 8192], [0, 8192]]);
    assert_eq!(in_tiles(LatLon::new(52.5163, 13.3777).unwrap()).as_ivec2(), IVec2::new(8800, 5373));
}
