//! Tiled's JSON maps, tilesets and templates, as the XML that it would have saved.
//!
//! The `tiled` crate reads only XML. The two have the same names for nearly everything: a field with
//! a plain value is an attribute, and a list or a record is an element.

use std::collections::BTreeMap;

use quick_xml::events::BytesStart;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Refusal;
use super::guard::Guard;

/// More than the largest XML file has room for. An empty record takes far fewer bytes.
const MOST_ELEMENTS: usize = 1 << 20;

/// Its values are parsed only when they are needed, so a layer's cells take no more room than their text.
type Record<'a> = BTreeMap<String, &'a RawValue>;

/// As `guard::screened`.
pub(super) fn screened(text: &str) -> Result<Vec<u8>, Refusal> {
    let root: Record = serde_json::from_str(text)
        .map_err(|cause| format!("it is cut short or damaged ({cause})"))?;
    let name = if root.contains_key("layers") {
        "map"
    } else if root.contains_key("object") {
        "template"
    } else if root.contains_key("tilewidth") {
        "tileset"
    } else {
        return Err("it is JSON, but not a map, a tileset or a template of Tiled's".into());
    };
    let mut xml = Xml::default();
    xml.element(name, &root)?;
    Ok(xml.guard.out)
}

#[derive(Default)]
struct Xml {
    guard: Guard,
    elements: usize,
}

impl Xml {
    fn element(&mut self, name: &'static str, record: &Record) -> Result<(), Refusal> {
        self.begin(name, record.iter().map(|(key, value)| (key.as_str(), *value)))?;
        match name {
            "map" => {
                self.properties(record)?;
                self.each("tileset", record, "tilesets")?;
                self.layers(record)?;
            }
            "template" => {
                self.one("tileset", record)?;
                self.one("object", record)?;
            }
            "tileset" => {
                self.one("tileoffset", record)?;
                self.tiles(record)?;
            }
            "tile" => {
                let keys = [("width", "imagewidth"), ("height", "imageheight")];
                let size = keys.into_iter().filter_map(|(to, from)| Some((to, *record.get(from)?)));
                self.begin("image", size)?;
                self.guard.leave()?;
            }
            "group" => self.layers(record)?,
            "objectgroup" => self.each("object", record, "objects")?,
            "object" => self.shape(record)?,
            "layer" => {
                let keys = ["encoding", "compression"].into_iter();
                self.begin("data", keys.filter_map(|key| Some((key, *record.get(key)?))))?;
                self.cells(record);
                self.each("chunk", record, "chunks")?;
                self.guard.leave()?;
            }
            "chunk" => self.cells(record),
            _ => {}
        }
        self.guard.leave()
    }

    fn one(&mut self, name: &'static str, parent: &Record) -> Result<(), Refusal> {
        match field(parent, name)? {
            Some(record) => self.element(name, &record),
            None => Ok(()),
        }
    }

    fn each(&mut self, name: &'static str, parent: &Record, key: &str) -> Result<(), Refusal> {
        records(parent, key)?.try_for_each(|record| self.element(name, &record?))
    }

    fn layers(&mut self, parent: &Record) -> Result<(), Refusal> {
        for layer in records(parent, "layers")? {
            let layer = layer?;
            match field::<String>(&layer, "type")?.as_deref() {
                Some("tilelayer") => self.element("layer", &layer)?,
                Some("objectgroup") => self.element("objectgroup", &layer)?,
                Some("group") => self.element("group", &layer)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn properties(&mut self, map: &Record) -> Result<(), Refusal> {
        self.begin("properties", [])?;
        match keyed(map, "properties") {
            Some(values) => {
                for (name, value) in values {
                    let name = serde_json::value::to_raw_value(&name)?;
                    self.begin("property", [("name", &*name), ("value", value)])?;
                    self.guard.leave()?;
                }
            }
            None => self.each("property", map, "properties")?,
        }
        self.guard.leave()
    }

    fn tiles(&mut self, tileset: &Record) -> Result<(), Refusal> {
        let Some(tiles) = keyed(tileset, "tiles") else {
            return self.each("tile", tileset, "tiles");
        };
        for (id, tile) in tiles {
            let id = serde_json::value::to_raw_value(&id)?;
            let mut tile: Record = parse(tile, "tiles")?;
            tile.insert("id".into(), &id);
            self.element("tile", &tile)?;
        }
        Ok(())
    }

    fn shape(&mut self, object: &Record) -> Result<(), Refusal> {
        #[derive(Deserialize)]
        struct Corner {
            x: f32,
            y: f32,
        }

        if field(object, "point")? == Some(true) {
            self.guard.enter(&BytesStart::new("point"))?;
            self.guard.leave()?;
        }
        for name in ["polygon", "polyline"] {
            let Some(corners) = field::<Vec<Corner>>(object, name)? else { continue };
            let points: Vec<_> = corners.iter().map(|Corner { x, y }| format!("{x},{y}")).collect();
            self.guard
                .enter(&BytesStart::new(name).with_attributes([("points", &*points.join(" "))]))?;
            self.guard.leave()?;
        }
        Ok(())
    }

    /// A list of numbers is CSV within its brackets, and a string is Base64.
    fn cells(&mut self, record: &Record) {
        if let Some(data) = record.get("data") {
            let csv = || data.get().trim_matches(['[', ']']).to_owned();
            self.guard.text = plain(data).unwrap_or_else(csv);
        }
    }

    fn begin<'a>(
        &mut self,
        name: &'static str,
        fields: impl IntoIterator<Item = (&'a str, &'a RawValue)>,
    ) -> Result<(), Refusal> {
        self.elements += 1;
        if self.elements > MOST_ELEMENTS {
            return Err(format!("it has more than the limit of {MOST_ELEMENTS} records").into());
        }
        let mut start = BytesStart::new(name);
        for (key, value) in fields {
            // Any other key is not Tiled's, and might not be a name in XML.
            let is_name = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase());
            if is_name
                && key != "data"
                && let Some(value) = plain(value)
            {
                start.push_attribute((key, value.as_str()));
            }
        }
        self.guard.enter(&start)
    }
}

/// A string, a number or a truth value, as an attribute has it.
fn plain(value: &RawValue) -> Option<String> {
    match value.get() {
        "null" => None,
        "true" => Some("1".into()),
        "false" => Some("0".into()),
        text if text.starts_with(['[', '{']) => None,
        text if text.starts_with('"') => serde_json::from_str(text).ok(),
        number => Some(number.into()),
    }
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue, key: &str) -> Result<T, Refusal> {
    serde_json::from_str(value.get())
        .map_err(|_| format!("its `{key}` is not as Tiled writes it").into())
}

fn field<'a, T: Deserialize<'a>>(record: &Record<'a>, key: &str) -> Result<Option<T>, Refusal> {
    record.get(key).map_or(Ok(None), |value| parse(value, key))
}

fn records<'a>(
    parent: &Record<'a>,
    key: &str,
) -> Result<impl Iterator<Item = Result<Record<'a>, Refusal>>, Refusal> {
    let values: Vec<&RawValue> = field(parent, key)?.unwrap_or_default();
    Ok(values.into_iter().map(move |value| parse(value, key)))
}

/// What Tiled's first JSON format has as a record, by name or id, where the present one has a list.
fn keyed<'a>(parent: &Record<'a>, key: &str) -> Option<Record<'a>> {
    field(parent, key).ok()?
}
