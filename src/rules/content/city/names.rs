//! What a drawn map calls things. A level's events can name its areas and its monuments.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::units::{LatLon, Lot, Point, Ranking, Tile};

/// A street's name holds this many tiles to either side, which takes in its houses.
const FRONTAGE: f32 = 3.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Names {
    pub town: Option<String>,
    /// Whose data the map is. It is shown wherever the map is.
    pub credit: Option<String>,
    /// Where on Earth the map's first corner is, and the ends of its first row and first column.
    pub corners: Option<[LatLon; 3]>,
    pub streets: Vec<Street>,
    pub areas: Vec<Area>,
    /// Each is the lot of a monument that has a name of its own.
    pub monuments: Vec<Area>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Street {
    pub name: String,
    /// It runs straight from each to the next.
    pub course: Vec<Tile>,
}

/// A rectangle of tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Area {
    pub name: String,
    pub first: Tile,
    pub last: Tile,
}

impl Area {
    pub fn of(name: &str, lot: Lot) -> Self {
        Self { name: name.to_owned(), first: lot.corner, last: lot.far_corner() }
    }

    pub fn middle(&self) -> Point {
        self.first.centre().lerp(self.last.centre(), 0.5)
    }

    pub fn contains(&self, Tile { x, y }: Tile) -> bool {
        (self.first.x..=self.last.x).contains(&x) && (self.first.y..=self.last.y).contains(&y)
    }
}

impl Street {
    fn distance(&self, at: Point) -> f32 {
        let stretches = self.course.windows(2).map(|ends| {
            let from = ends[0].centre();
            let along = ends[1].centre() - ends[0].centre();
            let share = (at - from).dot(along) / along.length_squared().max(1.0);
            at.distance(from + along * share.clamp(0.0, 1.0))
        });
        stretches.fold(f32::INFINITY, f32::min)
    }
}

impl Names {
    /// The credit of a real town. Its licence asks to be named with it.
    pub(crate) const OPENSTREETMAP: &str = "© OpenStreetMap contributors, ODbL";

    /// The same of one that came as vector tiles.
    pub(crate) const OPENMAPTILES: &str = "© OpenMapTiles © OpenStreetMap contributors, ODbL";

    /// Kept towns and replays may credit OpenStreetMap without its licence.
    pub(super) fn name_the_licence(&mut self) {
        if self.credit.as_deref() == Some("© OpenStreetMap contributors") {
            self.credit = Some(Self::OPENSTREETMAP.to_owned());
        }
    }

    /// The street that a place is on, else the smallest area that it is in, else a street near it.
    pub fn at(&self, at: Point) -> Option<&str> {
        let streets = self.streets.iter().map(|street| (street.distance(at), &street.name));
        let nearest = streets.least_by(|it| it.0);
        let within = |reach: f32| nearest.filter(|it| it.0 <= reach).map(|it| it.1);
        let areas = self.areas.iter().filter(|area| area.contains(at.tile()));
        let area = areas.min_by_key(|area| area.first.steps_to(area.last)).map(|area| &area.name);
        within(1.0).or(area).or(within(FRONTAGE)).map(String::as_str)
    }

    /// The name, or if an area has it, the same with a number.
    pub(crate) fn unused(&self, name: &str) -> String {
        let is_free = |name: &String| {
            self.areas.iter().all(|it| it.name.to_lowercase() != name.to_lowercase())
        };
        let numbered = (2..).map(|count| format!("{name:.72} {count}"));
        [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    pub fn of_monument(&self, tile: Tile) -> Option<&str> {
        self.monuments.iter().find(|lot| lot.contains(tile)).map(|lot| lot.name.as_str())
    }
}
