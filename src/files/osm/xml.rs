//! OSM XML, as the website, Overpass and JOSM write it.

use std::borrow::Cow;
use std::io::BufRead;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::{Kind, Record, Visitor};
use super::error::OsmError;
use crate::rules::units::LatLon;

/// Returns the corners of each area that the file says it covers.
pub(super) fn scan(
    text: impl BufRead,
    wanted: Kind,
    visit: Visitor,
) -> Result<Vec<LatLon>, OsmError> {
    let mut reader = Reader::from_reader(text);
    let mut buffer = Vec::new();
    reader.config_mut().expand_empty_elements = true;
    let mut bounds = Vec::new();
    let mut record = None;
    let mut depth = 0;
    let mut is_in_remark = false;
    let mut last = None;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(OsmError::damaged)? {
            Event::Start(element) => {
                depth += 1;
                is_in_remark = element.name().0 == "remark";
                match (depth, element.name().0) {
                    (1, "osm") => {}
                    (1, "html" | "HTML") => return Err(OsmError::Foreign("a web page")),
                    (1, "osmChange") => return Err(OsmError::Foreign("a list of changes")),
                    (1, _) => return Err(OsmError::Foreign("another kind of XML")),
                    (2, "bounds") => {
                        let [south, west, north, east] =
                            values(&element, ["minlat", "minlon", "maxlat", "maxlon"])?;
                        bounds.extend(place(south, west).into_iter().chain(place(north, east)));
                    }
                    (2, "error") => return Err(complaint(&mut reader)),
                    (2, _) => record = open(&element, wanted, &mut last)?,
                    _ if let Some(record) = &mut record => extend(record, &element, depth)?,
                    _ => {}
                }
            }
            Event::Text(remark) if is_in_remark && remark.contains("runtime error") => {
                return Err(OsmError::Abandoned(remark.trim().to_owned()));
            }
            Event::End(_) => {
                depth -= 1;
                match depth {
                    0 => return Ok(bounds),
                    1 => record.take().map_or(Ok(()), |record| record.visit(wanted, visit))?,
                    _ => {}
                }
            }
            Event::Eof => return Err(OsmError::damaged("it has no closing </osm>")),
            _ => {}
        }
    }
}

/// What the API says when it fails after it has begun to answer.
fn complaint(reader: &mut Reader<impl BufRead>) -> OsmError {
    match reader.read_event_into(&mut Vec::new()) {
        Ok(Event::Text(words)) => OsmError::broken(&words),
        _ => OsmError::broken(""),
    }
}

/// Nothing for what cannot hold the kind that is wanted, or has been deleted in an editor. `last` is
/// the kind, the id and the version of the element before.
fn open(
    element: &BytesStart,
    wanted: Kind,
    last: &mut Option<(Kind, i64, u32)>,
) -> Result<Option<Record>, OsmError> {
    let kind = match element.name().0 {
        "node" if wanted == Kind::Node => Kind::Node,
        "way" if wanted != Kind::Relation => Kind::Way,
        "relation" => Kind::Relation,
        _ => return Ok(None),
    };
    let [id, lat, lon, action, visible, version] =
        values(element, ["id", "lat", "lon", "action", "visible", "version"])?;
    let Some(id) = number(id) else { return Ok(None) };
    if let Some(version) = number(version)
        && let Some(before) = last.replace((kind, id, version))
        && (before.0, before.1) == (kind, id)
        && before.2 != version
    {
        return Err(OsmError::History);
    }
    if action.as_deref() == Some("delete") || visible.as_deref() == Some("false") {
        return Ok(None);
    }
    Ok(Some(Record::new(kind, id, place(lat, lon))))
}

fn extend(record: &mut Record, element: &BytesStart, depth: u32) -> Result<(), OsmError> {
    match element.name().0 {
        "tag" => {
            if let [Some(key), Some(value)] = values(element, ["k", "v"])? {
                record.tags.0.push((key.into_owned(), value.into_owned()));
            }
        }
        "member" => {
            let [kind, id, role] = values(element, ["type", "ref", "role"])?;
            let is_hole = role.as_deref() == Some("inner");
            if kind.as_deref() == Some("way") {
                record.parts.extend(
                    number(id).map(|id| Record { is_hole, ..Record::new(Kind::Way, id, None) }),
                );
            }
        }
        "nd" => {
            let [id, lat, lon] = values(element, ["ref", "lat", "lon"])?;
            let way = if depth == 3 { Some(record) } else { record.parts.last_mut() };
            if let Some(way) = way {
                way.parts.push(Record::corner(number(id), place(lat, lon)));
            }
        }
        _ => {}
    }
    Ok(())
}

type Value<'a> = Option<Cow<'a, str>>;

fn values<'a, const N: usize>(
    element: &'a BytesStart,
    keys: [&str; N],
) -> Result<[Value<'a>; N], OsmError> {
    let mut values = [const { None }; N];
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(OsmError::damaged)?;
        if let Some(index) = keys.iter().position(|&key| key == attribute.key.0) {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            values[index] = Some(value.map_err(OsmError::damaged)?);
        }
    }
    Ok(values)
}

fn number<T: FromStr>(value: Value) -> Option<T> {
    value?.parse().ok()
}

fn place(lat: Value, lon: Value) -> Option<LatLon> {
    LatLon::new(number(lat)?, number(lon)?)
}
