//! Places on Earth.

use std::fmt;
use std::str::FromStr;

use glam::DVec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// OpenStreetMap's own precision, which is about a centimetre.
const STEPS_PER_DEGREE: f64 = 1e7;

/// In ten-millionths of a degree.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct LatLon {
    pub lat: i32,
    pub lon: i32,
}

impl LatLon {
    /// From degrees, if there is such a place.
    pub fn new(lat: f64, lon: f64) -> Option<Self> {
        (lat.abs() <= 90.0 && lon.abs() <= 180.0).then(|| Self::nearest(lat, lon))
    }

    pub(crate) fn nearest(lat: f64, lon: f64) -> Self {
        let [lat, lon] =
            [lat.clamp(-90.0, 90.0), wrapped(lon)].map(|it| (it * STEPS_PER_DEGREE).round() as i32);
        Self { lat, lon }
    }

    pub fn degrees(self) -> [f64; 2] {
        [self.lat, self.lon].map(|steps| f64::from(steps) / STEPS_PER_DEGREE)
    }

    pub(crate) fn plane(self) -> Plane {
        let cos = |times: f64| libm::cos(times * self.degrees()[0].to_radians());
        // The series for the length of a degree on the WGS 84 ellipsoid.
        let east = (111_412.84 * cos(1.0) - 93.5 * cos(3.0)).max(1.0);
        Plane { origin: self, degree: DVec2::new(east, 559.82 * cos(2.0) - 111_132.92) }
    }
}

/// The Earth taken as flat round one place, in metres east and south of it.
#[derive(Clone, Copy)]
pub(crate) struct Plane {
    origin: LatLon,
    degree: DVec2,
}

impl Plane {
    pub(crate) fn metres(self, place: LatLon) -> DVec2 {
        let [lat, lon] = place.degrees();
        let [lat0, lon0] = self.origin.degrees();
        DVec2::new(wrapped(lon - lon0), lat - lat0) * self.degree
    }

    pub(crate) fn place(self, metres: DVec2) -> LatLon {
        let [lat, lon] = self.origin.degrees();
        let off = metres / self.degree;
        LatLon::nearest(lat + off.y, lon + off.x)
    }
}

/// A longitude, brought back over the date line.
fn wrapped(lon: f64) -> f64 {
    if lon.abs() > 180.0 { (lon + 180.0).rem_euclid(360.0) - 180.0 } else { lon }
}

impl fmt::Display for LatLon {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lat, lon] = self.degrees();
        write!(out, "{lat},{lon}")
    }
}

impl FromStr for LatLon {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The address of a view of openstreetmap.org has a slash between them.
        let place = text
            .split_once([',', '/'])
            .and_then(|(lat, lon)| Self::new(lat.trim().parse().ok()?, lon.trim().parse().ok()?));
        place.ok_or(
            "write a latitude from -90 to 90 and a longitude from -180 to 180, as in 52.473,13.439",
        )
    }
}

#[test]
fn a_plane_measures_across_the_date_line() {
    let plane = LatLon::new(-16.8, 179.999).unwrap().plane();
    let beyond = LatLon::new(-16.801, -179.999).unwrap();
    assert_eq!(plane.metres(beyond).round(), DVec2::new(213.0, 111.0));
    assert_eq!(plane.place(plane.metres(beyond)), beyond);
}
