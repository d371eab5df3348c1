//! Makes a Tiled file fit to hand to the `tiled` crate.
//!
//! That crate trusts its input: it panics on a short layer, unpacks without limit, follows templates
//! in circles, and does not read the oldest encoding, which has an element for each tile.

use std::error::Error;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

use crate::rules::content::city::Flaw;

const LONGEST_SIDE: u32 = 1024;
/// In all of a map's layers together.
const MOST_TILES: u32 = 16 * LONGEST_SIDE * LONGEST_SIDE;
const LARGEST_TILESET: u32 = 1 << 16;
const DEEPEST: usize = 40;

type Refusal = Box<dyn Error + Send + Sync>;

#[derive(Default)]
struct Guard {
    /// The names of the open elements.
    open: Vec<String>,
    /// Whether the layers are made of chunks.
    is_boundless: bool,
    layer: String,
    encoding: Option<String>,
    compression: Option<String>,
    /// The tiles of the layer or chunk that is open, as it says and as they have been found.
    expected: u32,
    found: u32,
    total: u32,
}

/// The same file, with every layer in an encoding that the crate reads.
pub(super) fn screened(text: &str) -> Result<Vec<u8>, Refusal> {
    let (mut reader, mut writer) = (Reader::from_str(text), Writer::new(Vec::new()));

    let mut guard = Guard::default();
    loop {
        let line = |reader: &Reader<&[u8]>| {
            text.as_bytes()[..reader.error_position() as usize]
                .iter()
                .filter(|&&it| it == b'\n')
                .count()
                + 1
        };
        let event = reader.read_event().map_err(|cause| {
            format!("it is cut short or damaged at line {} ({cause})", line(&reader))
        })?;
        let event = match event {
            Event::Eof if guard.open.is_empty() => return Ok(writer.into_inner()),
            Event::Eof => return Err("it is cut short".into()),
            Event::Empty(tile) if guard.is_in_tiles() && tile.name().0 == "tile" => {
                guard.csv_of(&tile)?
            }
            Event::Start(tile) if guard.is_in_tiles() && tile.name().0 == "tile" => {
                reader.read_to_end(tile.name())?;
                guard.csv_of(&tile)?
            }
            Event::Start(element) => Event::Start(guard.enter(element)?),
            Event::Empty(element) => {
                let element = guard.enter(element)?;
                guard.leave().map(|()| Event::Empty(element))?
            }
            Event::End(_) => guard.leave().map(|()| event)?,
            Event::Text(ref data) if guard.is_in_tiles() => {
                if data.trim().is_empty() {
                    continue;
                }
                guard.count(data.trim()).map(|()| event)?
            }
            _ if guard.is_in_tiles() => return Err(guard.damaged()),
            other => other,
        };
        writer.write_event(event)?;
    }
}

impl Guard {
    fn is_in_tiles(&self) -> bool {
        matches!(&self.open[..], [.., layer, data] | [.., layer, data, _] if layer == "layer" && data == "data")
    }

    fn enter<'a>(&mut self, mut element: BytesStart<'a>) -> Result<BytesStart<'a>, Refusal> {
        self.open.push(element.name().0.to_owned());
        match element.name().0 {
            _ if self.open.len() > DEEPEST => return Err("its groups are nested too deeply".into()),
            "map" => self.is_boundless = number(&element, "infinite")? == 1,
            "chunk" if !self.is_boundless => return Err(self.damaged()),
            "layer" | "chunk" => {
                let is_boundless = self.is_boundless && element.name().0 == "layer";
                self.layer =
                    attribute(&element, "name")?.unwrap_or(std::mem::take(&mut self.layer));
                let (width, height) = (number(&element, "width")?, number(&element, "height")?);
                if width.max(height) > LONGEST_SIDE {
                    return Err(Flaw::Shape(width, height).into());
                }
                self.expected = if is_boundless { 0 } else { width * height };
                self.total += self.expected;
                if self.total > MOST_TILES {
                    return Err(format!(
                        "its layers hold more than the limit of {MOST_TILES} tiles"
                    )
                    .into());
                }
            }
            "data" if self.is_in_tiles() => {
                self.encoding = attribute(&element, "encoding")?;
                self.compression = attribute(&element, "compression")?;
                element.extend_attributes(self.encoding.is_none().then_some(("encoding", "csv")));
            }
            "tileset" if number(&element, "tilecount")? > LARGEST_TILESET => {
                return Err(format!(
                    "a tileset has more than the limit of {LARGEST_TILESET} tiles"
                )
                .into());
            }
            "object" if self.open[0] != "map" && attribute(&element, "template")?.is_some() => {
                return Err("only a map's own objects may use templates".into());
            }
            _ => {}
        }
        Ok(element)
    }

    fn leave(&mut self) -> Result<(), Refusal> {
        if self.is_in_tiles()
            && std::mem::take(&mut self.found) != std::mem::take(&mut self.expected)
        {
            return Err(self.damaged());
        }
        self.open.pop();
        Ok(())
    }

    fn csv_of(&mut self, tile: &BytesStart) -> Result<Event<'static>, Refusal> {
        self.found += 1;
        let (comma, gid) = (if self.found > 1 { "," } else { "" }, number(tile, "gid")?);
        Ok(Event::Text(BytesText::from_escaped(format!("{comma}{gid}"))))
    }

    fn count(&mut self, data: &str) -> Result<(), Refusal> {
        let tiles = if self.encoding.as_deref() == Some("base64") {
            self.unpacked_length(data).map_err(|_| self.damaged())? / 4
        } else {
            data.split(',').count() as u64
        };
        self.found += tiles as u32;
        Ok(())
    }

    /// It stops just past what is expected.
    fn unpacked_length(&self, data: &str) -> Result<u64, Refusal> {
        let packed = BASE64_STANDARD.decode(data)?;
        let bytes: Box<dyn Read> = match self.compression.as_deref() {
            Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            Some("zstd") => Box::new(zstd::Decoder::new(&packed[..])?),
            _ => Box::new(&packed[..]),
        };
        Ok(std::io::copy(&mut bytes.take(4 * u64::from(self.expected) + 4), &mut std::io::sink())?)
    }

    fn damaged(&self) -> Refusal {
        format!("the layer `{}` is damaged: it does not hold a tile for each place", self.layer)
            .into()
    }
}

fn attribute(element: &BytesStart, key: &str) -> Result<Option<String>, Refusal> {
    Ok(element.try_get_attribute(key)?.map(|found| found.value.into_owned()))
}

/// 0 if it is left out.
fn number(element: &BytesStart, key: &str) -> Result<u32, Refusal> {
    let Some(text) = attribute(element, key)? else { return Ok(0) };
    text.parse().map_err(|_| format!("`{key}` is {text:.20}, and not a whole number").into())
}
