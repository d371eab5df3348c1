//! The JSON of Overpass and of the website's API, an element at a time.

use std::collections::BTreeMap;
use std::fmt;
use std::io::BufRead;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess};

use super::element::{Kind, Record, Tags, Visitor};
use super::error::OsmError;
use crate::rules::units::LatLon;

/// Returns the corners of the area that the file says it covers.
pub(super) fn scan(
    text: impl BufRead,
    wanted: Kind,
    visit: Visitor,
) -> Result<Vec<LatLon>, OsmError> {
    let mut scan = Scan { wanted, visit, bounds: Vec::new(), has_elements: false, refusal: None };
    let ended = serde_json::Deserializer::from_reader(text).deserialize_map(&mut scan);
    match (scan.refusal, ended) {
        (Some(refusal), _) => Err(refusal),
        (None, Err(cause)) => Err(OsmError::damaged(cause)),
        (None, Ok(())) if scan.has_elements => Ok(scan.bounds),
        (None, Ok(())) => Err(OsmError::Foreign("another kind of JSON")),
    }
}

struct Scan<'a> {
    wanted: Kind,
    visit: Visitor<'a>,
    bounds: Vec<LatLon>,
    has_elements: bool,
    /// Why it stopped, if not for bad JSON.
    refusal: Option<OsmError>,
}

impl Scan<'_> {
    fn stop<E: de::Error>(&mut self, refusal: OsmError) -> E {
        E::custom(self.refusal.insert(refusal))
    }
}

impl<'de> de::Visitor<'de> for &mut Scan<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of elements")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut root: A) -> Result<(), A::Error> {
        while let Some(key) = root.next_key::<String>()? {
            match key.as_str() {
                "elements" => root.next_value_seed(&mut *self)?,
                "features" => return Err(self.stop(OsmError::Foreign("GeoJSON"))),
                "error" => return Err(self.stop(OsmError::broken(&root.next_value::<String>()?))),
                "bounds" => {
                    let Bounds { minlat, minlon, maxlat, maxlon } = root.next_value()?;
                    self.bounds.extend(LatLon::new(minlat, minlon));
                    self.bounds.extend(LatLon::new(maxlat, maxlon));
                }
                "remark" => {
                    let remark: String = root.next_value()?;
                    if remark.contains("runtime error") {
                        return Err(self.stop(OsmError::Abandoned(remark)));
                    }
                }
                _ => drop(root.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        self.has_elements = true;
        while let Some(entry) = elements.next_element::<Entry>()? {
            if let Some(words) = &entry.error {
                return Err(self.stop(OsmError::broken(words)));
            }
            let visited =
                entry.record().map_or(Ok(()), |record| record.visit(self.wanted, self.visit));
            visited.map_err(|refusal| self.stop(refusal))?;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Scan<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, elements: D) -> Result<(), D::Error> {
        elements.deserialize_seq(self)
    }
}

#[derive(Deserialize)]
struct Bounds {
    minlat: f64,
    minlon: f64,
    maxlat: f64,
    maxlon: f64,
}

/// An element, a relation's member, or a point of a way's geometry.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    r#type: String,
    #[serde(alias = "ref")]
    id: i64,
    lat: Option<f64>,
    lon: Option<f64>,
    nodes: Vec<i64>,
    /// A point outside the area that was asked for is `null`.
    geometry: Vec<Option<Entry>>,
    members: Vec<Entry>,
    tags: BTreeMap<String, String>,
    role: String,
    /// The API ends the list with one when it fails.
    error: Option<String>,
}

impl Entry {
    fn at(&self) -> Option<LatLon> {
        LatLon::new(self.lat?, self.lon?)
    }

    fn record(self) -> Option<Record> {
        let at = self.at();
        let points = self.nodes.len().max(self.geometry.len());
        let corner = |index: usize| {
            let at = self.geometry.get(index).and_then(|point| point.as_ref()?.at());
            Record::corner(self.nodes.get(index).copied(), at)
        };
        let (kind, parts) = match self.r#type.as_str() {
            "node" => (Kind::Node, Vec::new()),
            "way" => (Kind::Way, (0..points).map(corner).collect()),
            "relation" => {
                let ways = self.members.into_iter().filter(|it| it.r#type == "way");
                (Kind::Relation, ways.filter_map(Self::record).collect())
            }
            _ => return None,
        };
        let tags = Tags(self.tags.into_iter().collect());
        Some(Record { kind, id: self.id, at, parts, tags, is_hole: self.role == "inner" })
    }
}
