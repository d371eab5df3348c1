//! The OpenMapTiles schema, as the OpenStreetMap tags that it was made from.

use fast_mvt::MvtValueRef;

use crate::files::osm::{Tags, tags};
use crate::rules::hometown::{Feature, Thing};

pub(super) const LAYERS: [&str; 10] = [
    "building",
    "transportation",
    "transportation_name",
    "water",
    "waterway",
    "landuse",
    "landcover",
    "park",
    "poi",
    "place",
];
/// The schema's height for a storey.
const STOREY: f64 = 3.66;
/// What is given where the height is not known: by the schema, and by `tilemaker`.
const UNKNOWN_HEIGHTS: [f64; 2] = [5.0, STOREY];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Geometry {
    Point,
    Line,
    Area,
}

/// One feature's, in one layer.
pub(super) struct Attributes<'a> {
    pub layer: &'a str,
    pub values: Vec<(&'a str, MvtValueRef<'a>)>,
    /// `tilemaker` tells a pedestrian street from a path only among the names.
    pub are_paths_sorted: bool,
}

impl<'a> Attributes<'a> {
    /// With no lines yet. Nothing if the game has no use for it.
    pub(super) fn feature(&self, geometry: Geometry) -> Option<Feature> {
        let read = |own: &[(&str, &str)], meaning: fn(&Tags) -> Option<Feature>| {
            let common = self.common();
            meaning(
                &own.iter()
                    .chain(&common)
                    .copied()
                    .filter(|(_, value)| !value.is_empty())
                    .collect(),
            )
        };
        let class = self.text("class");
        let subclass = self.text("subclass");
        match (self.layer, geometry) {
            ("building", Geometry::Area) => {
                let (key, height) = self.height();
                let is_aloft = self.number("render_min_height") > 0.0;
                read(
                    &[(if is_aloft { "building:part" } else { "building" }, "yes"), (key, &height)],
                    tags::way,
                )
            }
            ("transportation", Geometry::Line) => read(&self.way(), tags::way),
            ("transportation", Geometry::Area) => read(&self.way(), tags::area),
            ("transportation_name", Geometry::Line) if !matches!(class, "rail" | "ferry") => {
                let is_a_lane =
                    class == "track" && subclass.is_empty() || self.is_a_square_if_closed();
                let street = read(&[("highway", "pedestrian")], tags::way)?;
                let thing = if is_a_lane { street.thing } else { Thing::StreetName };
                (is_a_lane && class != "track" || street.name.is_some())
                    .then_some(Feature { thing, ..street })
            }
            ("transportation_name", Geometry::Area) if self.is_a_square_if_closed() => {
                read(&[("highway", "pedestrian")], tags::area)
            }
            ("water", Geometry::Area) if class != "swimming_pool" => {
                read(&[("natural", "water")], tags::area)
            }
            ("waterway", Geometry::Line) => read(&[("waterway", class)], tags::way),
            ("park", Geometry::Area) => read(&[("leisure", class)], tags::area),
            ("landuse" | "landcover", Geometry::Area) => {
                let kind = if subclass.is_empty() { class } else { subclass };
                read(&["landuse", "natural", "leisure"].map(|key| (key, kind)), tags::area)
            }
            ("place", Geometry::Point) => read(&[("place", class)], tags::point),
            ("poi", Geometry::Point) if matches!(subclass, "park" | "garden") => {
                read(&[("leisure", subclass)], tags::area)
            }
            ("poi", Geometry::Point) => read(self.point_of_interest(), tags::point),
            _ => None,
        }
    }

    /// A pedestrian way of `tilemaker`'s, which writes a square as the line round it.
    pub(super) fn is_a_square_if_closed(&self) -> bool {
        self.layer == "transportation_name"
            && self.text("subclass") == "pedestrian"
            && !self.are_paths_sorted
    }

    fn common(&self) -> [(&'static str, &'a str); 9] {
        let either =
            |keys: [&str; 2]| keys.map(|key| self.text(key)).into_iter().find(|it| !it.is_empty());
        let flag = |is_set: bool| if is_set { "yes" } else { "" };
        [
            ("name", either(["name", "name:latin"]).unwrap_or_default()),
            ("name:en", either(["name:en", "name_en"]).unwrap_or_default()),
            ("int_name", either(["name:latin", "name_int"]).unwrap_or_default()),
            ("ref", self.text("ref")),
            ("bridge", flag(self.text("brunnel") == "bridge")),
            ("tunnel", flag(self.text("brunnel") == "tunnel")),
            ("intermittent", flag(self.number("intermittent") != 0.0)),
            ("indoor", flag(self.number("indoor") != 0.0)),
            ("oneway", flag(self.number("oneway") != 0.0 || self.number("ramp") != 0.0)),
        ]
    }

    fn way(&self) -> [(&'static str, &'a str); 2] {
        let kind = match (self.text("class"), self.text("subclass")) {
            ("minor", _) => ("highway", "residential"),
            ("pier", _) => ("man_made", "pier"),
            (class @ ("rail" | "light_rail" | "narrow_gauge" | "subway" | "preserved"), "") => {
                ("railway", class)
            }
            ("rail" | "transit", subclass) => ("railway", subclass),
            ("path", subclass) if !subclass.is_empty() => ("highway", subclass),
            (class, _) => ("highway", class),
        };
        [kind, ("service", self.text("service"))]
    }

    /// Those that say `building` count only once they are found to be in one.
    fn point_of_interest(&self) -> &'static [(&'static str, &'static str)] {
        match (self.text("class"), self.text("subclass")) {
            (_, "fuel") => &[("amenity", "fuel")],
            ("railway" | "rail", "station") => &[("railway", "station")],
            (_, "castle") => &[("historic", "castle")],
            (_, "stadium") => &[("leisure", "stadium")],
            ("place_of_worship", "christian") => &[("building", "church")],
            ("place_of_worship", _) | (_, "place_of_worship" | "townhall") => {
                &[("building", "yes"), ("amenity", "townhall")]
            }
            (_, "museum" | "theatre" | "courthouse") => {
                &[("building", "yes"), ("tourism", "museum")]
            }
            _ => &[],
        }
    }

    /// As a tag. One that was worked out from storeys, and perhaps rounded up, is turned back into them.
    fn height(&self) -> (&'static str, String) {
        let metres = self.number("render_height");
        let storeys = (metres / STOREY).round();
        let is = |other: f64| (metres - other).abs() < 0.01;
        if UNKNOWN_HEIGHTS.into_iter().any(is) {
            ("height", String::new())
        } else if is(storeys * STOREY) || is((storeys * STOREY).ceil()) {
            ("building:levels", storeys.max(1.0).to_string())
        } else {
            ("height", format!("{metres:.1}"))
        }
    }

    fn value(&self, key: &str) -> Option<&MvtValueRef<'a>> {
        self.values.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// Many features may share one endless text.
    fn text(&self, key: &str) -> &'a str {
        match self.value(key) {
            Some(&MvtValueRef::String(text)) => &text[..text.floor_char_boundary(400)],
            _ => "",
        }
    }

    fn number(&self, key: &str) -> f64 {
        match self.value(key) {
            Some(&MvtValueRef::Float(number)) => number.into(),
            Some(&MvtValueRef::Double(number)) => number,
            Some(&(MvtValueRef::Int(number) | MvtValueRef::SInt(number))) => number as f64,
            Some(&MvtValueRef::UInt(number)) => number as f64,
            Some(&MvtValueRef::Bool(is_set)) => is_set.into(),
            _ => self.text(key).parse().unwrap_or(0.0),
        }
    }
}
