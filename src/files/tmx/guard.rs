//! Makes a Tiled file fit to hand to the `tiled` crate.
//!
//! That crate trusts its input: it panics on a short layer, unpacks without limit and follows
//! templates in circles. It is also stricter than Tiled, mostly about what the game has no use for,
//! such as colours, pictures and collision shapes. So only what the game reads is passed on.

use std::collections::BTreeMap;
use std::str::FromStr;

use glam::Vec2;
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer, XmlVersion};

use super::cells::{Encoding, to_base64};
use super::projection::Projection;
use super::{Refusal, VERSION_KEY};
use crate::rules::content::city::Flaw;

/// How many elements may lie one within another.
const DEEPEST: usize = 40;
const LONGEST_SIDE: u32 = 1024;
/// In all of a map's layers together.
const MOST_TILES: u32 = 16 * LONGEST_SIDE * LONGEST_SIDE;
const LARGEST_TILESET: u32 = 1 << 16;
/// In tiles from the origin of an infinite map. Past it, floats cannot place an object on a tile.
const FARTHEST_CHUNK: u32 = 1 << 20;

/// The attributes that are read, or nothing if the element is not.
fn attributes_read(parent: &str, element: &str) -> Option<&'static str> {
    Some(match (parent, element) {
        ("", "map") => "orientation width height tilewidth tileheight infinite",
        ("", "template") | ("map", "properties") | ("layer", "data") | ("object", "point") => "",
        ("properties", "property") => "name type value",
        ("" | "map" | "template", "tileset") => {
            "firstgid source tilewidth tileheight objectalignment tilerendersize"
        }
        ("tileset", "tileoffset") => "x y",
        ("tileset", "tile") => "id type width height",
        ("tile", "image") => "width height",
        ("map" | "group", "group" | "objectgroup") => "name offsetx offsety",
        ("map" | "group", "layer") => "name offsetx offsety width height",
        ("data", "chunk") => "x y width height",
        ("objectgroup" | "template", "object") => {
            "name type gid template x y width height rotation"
        }
        ("object", "polygon" | "polyline") => "points",
        _ => return None,
    })
}

/// The same file, less all that the game does not read, and with every layer in plain Base64.
pub(super) fn screened(text: &str) -> Result<Vec<u8>, Refusal> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut guard = Guard::default();
    loop {
        let event = reader.read_event().map_err(|cause| {
            let before = text.bytes().take(reader.error_position() as usize);
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            format!("it is cut short or damaged at line {line} ({cause})")
        })?;
        match event {
            Event::Eof if guard.open.is_empty() => return Ok(guard.out),
            Event::Eof => return Err("it is cut short".into()),
            Event::Start(element) => guard.enter(&element)?,
            Event::End(_) => guard.leave()?,
            Event::Text(text) => guard.text.push_str(&text.xml10_content()),
            Event::CData(text) => guard.text.push_str(&text.xml10_content()),
            Event::GeneralRef(name) if guard.parent() == Some("property") => {
                guard.text.push_str(&quick_xml::escape::unescape(&format!("&{};", &*name))?);
            }
            _ => {}
        }
    }
}

/// It is given a file's tags and text in order, in whichever syntax they came.
#[derive(Default)]
pub(super) struct Guard {
    pub out: Vec<u8>,
    /// The name of each open element, or nothing if what it holds is left out.
    open: Vec<Option<String>>,
    /// What has been read since the last tag.
    pub text: String,
    projection: Option<Projection>,
    /// Whether the layers are made of chunks.
    is_infinite: bool,
    layer_name: String,
    encoding: Encoding,
    /// How many cells the open layer or chunk says that it has.
    expected: usize,
    /// Those that have an element each, as in the oldest encoding.
    cells: Vec<u32>,
    total: u32,
}

impl Guard {
    /// Empty at the top of the file, and nothing within an element that is left out.
    fn parent(&self) -> Option<&str> {
        self.open.last().map_or(Some(""), Option::as_deref)
    }

    pub(super) fn enter(&mut self, element: &BytesStart) -> Result<(), Refusal> {
        if self.open.len() == DEEPEST {
            return Err("its groups are nested too deeply".into());
        }
        self.text.clear();
        let name = element.name().0;
        if name == "tile" && matches!(self.parent(), Some("data" | "chunk")) {
            self.cells.push(Attributes::of(element)?.number("gid")?);
        }
        let Some(keys) = self.parent().and_then(|parent| attributes_read(parent, name)) else {
            self.open.push(None);
            return Ok(());
        };
        let mut attributes = Attributes::of(element)?;
        if !attributes.are_of_use(name) {
            self.open.push(None);
            return Ok(());
        }
        self.check(name, &mut attributes)?;
        let mut start = BytesStart::new(name);
        start.extend_attributes(attributes.among(keys));
        start.extend_attributes(attributes.lacking(name));
        // The crate would take the end tag of a reference to a tileset for the end of the file.
        if name == "tileset" && attributes.has("source") {
            Writer::new(&mut self.out).write_event(Event::Empty(start))?;
            self.open.push(None);
        } else {
            Writer::new(&mut self.out).write_event(Event::Start(start))?;
            self.open.push(Some(name.to_owned()));
        }
        Ok(())
    }

    fn check(&mut self, element: &str, attributes: &mut Attributes) -> Result<(), Refusal> {
        match element {
            "map" => {
                self.is_infinite = attributes.text("infinite") == "1";
                let is_isometric = attributes.text("orientation") == "isometric";
                let tile = attributes.vector("tilewidth", "tileheight")?;
                self.projection = Some(Projection::new(is_isometric, tile));
            }
            "tileset" if attributes.number::<u32>("tilecount")? > LARGEST_TILESET => {
                let limit = format!("a tileset has more than the limit of {LARGEST_TILESET} tiles");
                return Err(limit.into());
            }
            "layer" => self.begin_layer(attributes)?,
            "data" => {
                self.encoding =
                    Encoding::named(attributes.text("encoding"), attributes.text("compression"))?;
            }
            "chunk" => self.begin_chunk(attributes)?,
            "object" if self.parent() == Some("template") && attributes.has("template") => {
                return Err("a template may not use another template".into());
            }
            _ => {}
        }
        Ok(())
    }

    fn begin_layer(&mut self, attributes: &mut Attributes) -> Result<(), Refusal> {
        self.layer_name = attributes.text("name").to_owned();
        // Tiled still draws a layer at its `x` and `y`, in tiles. The crate knows only the offset.
        if let Some(projection) = self.projection {
            let position = projection.to_pixels(attributes.vector("x", "y")?);
            let offset = attributes.vector("offsetx", "offsety")? + position;
            attributes.0.insert("offsetx".into(), offset.x.to_string());
            attributes.0.insert("offsety".into(), offset.y.to_string());
        }
        if self.is_infinite {
            self.expected = 0;
            return Ok(());
        }
        self.expect_cells(attributes, 1)
    }

    fn begin_chunk(&mut self, attributes: &Attributes) -> Result<(), Refusal> {
        if !self.is_infinite {
            return Err(self.damaged());
        }
        if attributes.vector("x", "y")?.abs().max_element() > FARTHEST_CHUNK as f32 {
            let name = &self.layer_name;
            let limit = format!("more than the limit of {FARTHEST_CHUNK} from the origin");
            return Err(format!("the layer `{name}` has tiles {limit}").into());
        }
        self.expect_cells(attributes, tiled::ChunkData::WIDTH)
    }

    /// The crate makes room for them in squares with sides of `block`, however few there are.
    fn expect_cells(&mut self, attributes: &Attributes, block: u32) -> Result<(), Refusal> {
        let width: u32 = attributes.number("width")?;
        let height: u32 = attributes.number("height")?;
        if width.max(height) > LONGEST_SIDE {
            return Err(Flaw::Shape(width, height).into());
        }
        self.expected = (width * height) as usize;
        self.total += width.next_multiple_of(block) * height.next_multiple_of(block);
        if self.total > MOST_TILES {
            return Err(format!("its layers hold more than the limit of {MOST_TILES} tiles").into());
        }
        Ok(())
    }

    pub(super) fn leave(&mut self) -> Result<(), Refusal> {
        let text = std::mem::take(&mut self.text);
        let Some(name) = self.open.pop().flatten() else { return Ok(()) };
        let content = match name.as_str() {
            "data" | "chunk" => to_base64(&self.take_cells(&text)?),
            // One of several lines has its value here.
            "property" => text,
            _ => String::new(),
        };
        Writer::new(&mut self.out).write_event(Event::Text(BytesText::new(&content)))?;
        Writer::new(&mut self.out).write_event(Event::End(BytesEnd::new(name)))?;
        Ok(())
    }

    fn take_cells(&mut self, text: &str) -> Result<Vec<u32>, Refusal> {
        let expected = std::mem::take(&mut self.expected);
        let mut cells = std::mem::take(&mut self.cells);
        if !text.trim().is_empty() {
            cells.extend(self.encoding.decode(text, expected).map_err(|_| self.damaged())?);
        }
        if cells.len() != expected {
            return Err(self.damaged());
        }
        Ok(cells)
    }

    fn damaged(&self) -> Refusal {
        let name = &self.layer_name;
        format!("the layer `{name}` is damaged: it does not hold a tile for each place").into()
    }
}

/// Those of one element, as Tiled understands them.
struct Attributes(BTreeMap<String, String>);

impl Attributes {
    fn of(element: &BytesStart) -> Result<Self, Refusal> {
        let mut all = BTreeMap::new();
        for attribute in element.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            // Tiled 1.9 wrote `class`, and the versions before and after it `type`.
            let key = if attribute.key.0 == "class" { "type" } else { attribute.key.0 };
            // What is empty counts as left out, so it does not hide a template's value.
            let is_size = element.name().0 == "object" && matches!(key, "width" | "height");
            let is_empty = value.is_empty() || (is_size && value.parse() == Ok(0.0));
            if !is_empty {
                all.insert(key.to_owned(), value.into_owned());
            }
        }
        Ok(Self(all))
    }

    fn are_of_use(&self, element: &str) -> bool {
        match element {
            "property" => {
                [VERSION_KEY, "name", "credit", "corners"].contains(&self.text("name"))
                    && ["", "string", "int"].contains(&self.text("type"))
            }
            "image" => self.has("width") && self.has("height"),
            "polygon" | "polyline" => self.has("points"),
            _ => true,
        }
    }

    fn among(&self, keys: &'static str) -> impl Iterator<Item = (&str, &str)> {
        keys.split(' ').filter_map(|key| Some((key, self.0.get(key)?.as_str())))
    }

    /// What the crate insists on, though Tiled does not or the game has no use for it.
    fn lacking(&self, element: &str) -> Vec<(&'static str, &'static str)> {
        let zero = |keys: &[&'static str]| {
            keys.iter().filter(|key| !self.has(key)).map(|&key| (key, "0")).collect()
        };
        match element {
            "map" => vec![("version", "1.0")],
            "tileset" if !self.has("source") => vec![("tilecount", "0"), ("columns", "0")],
            "tileoffset" => zero(&["x", "y"]),
            "layer" => zero(&["width", "height"]),
            "image" => vec![("source", "")],
            "data" => vec![("encoding", "base64")],
            _ => Vec::new(),
        }
    }

    fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Empty if it is left out.
    fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    /// 0 if it is left out.
    fn number<T: FromStr + Default>(&self, key: &str) -> Result<T, Refusal> {
        let Some(text) = self.0.get(key) else { return Ok(T::default()) };
        text.parse().map_err(|_| format!("`{key}` cannot be {text:.20}").into())
    }

    fn vector(&self, x: &str, y: &str) -> Result<Vec2, Refusal> {
        Ok(Vec2::new(self.number(x)?, self.number(y)?))
    }
}
