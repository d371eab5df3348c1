//! A file of any of the three formats, which can be read again and again.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::element::{Kind, Visitor};
use super::error::OsmError;
use super::{json, pbf, xml};
use crate::files::storage::{Reader, Storage};
use crate::rules::units::LatLon;

/// How the files that people mistake for a map begin.
const PACKED: [(&[u8], &str); 4] =
    [(b"BZh", "bzip2"), (b"\x1f\x8b", "gzip"), (b"PK\x03\x04", "zip"), (b"\xfd7zXZ", "xz")];

enum Format {
    Xml,
    Json,
    Pbf(pbf::Index),
}

pub(super) struct Source<'a> {
    file: Box<dyn Reader>,
    pub length: u64,
    format: Format,
    /// The corners of each area that the file says it covers, once it has been scanned.
    pub bounds: Vec<LatLon>,
    scans_made: u32,
    pub most_scans: u32,
    progress: &'a dyn Fn(f32),
}

impl<'a> Source<'a> {
    pub(super) fn open(
        storage: &Storage,
        path: &Path,
        progress: &'a dyn Fn(f32),
    ) -> Result<Self, OsmError> {
        let mut file = storage.open(path)?;
        let length = storage.metadata(path)?.length;
        let mut start = Vec::new();
        (&mut file).take(1024).read_to_end(&mut start)?;
        let format = format_of(&start)?;
        Ok(Self {
            file,
            length,
            format,
            bounds: Vec::new(),
            scans_made: 0,
            most_scans: 1,
            progress,
        })
    }

    /// Shows the visitor every element of one kind.
    pub(super) fn scan(&mut self, wanted: Kind, visit: Visitor) -> Result<(), OsmError> {
        let [made, most] = [self.scans_made, self.most_scans].map(|count| count as f32);
        let reached =
            |offset: u64| (self.progress)((made + offset as f32 / self.length as f32) / most);
        self.file.rewind()?;
        self.bounds = match &mut self.format {
            Format::Xml => xml::scan(text(&mut self.file, &reached), wanted, visit),
            Format::Json => json::scan(text(&mut self.file, &reached), wanted, visit),
            Format::Pbf(index) => index.scan(&mut self.file, wanted, visit, &reached),
        }?;
        self.scans_made += 1;
        Ok(())
    }
}

fn format_of(start: &[u8]) -> Result<Format, OsmError> {
    if let Some((_, packer)) = PACKED.iter().find(|(mark, _)| start.starts_with(mark)) {
        return Err(OsmError::Packed(packer));
    }
    match encoding_rs::UTF_8.decode(start).0.trim_start().chars().next() {
        _ if start.get(6..15) == Some(b"OSMHeader") => Ok(Format::Pbf(pbf::Index::default())),
        _ if image::guess_format(start).is_ok() => Err(OsmError::Foreign("a picture")),
        Some('<') => Ok(Format::Xml),
        Some('{') => Ok(Format::Json),
        Some(_) => Err(OsmError::Foreign("another kind of file")),
        None => Err(OsmError::Foreign("empty")),
    }
}

fn text<'a>(file: &'a mut dyn Read, reached: &'a dyn Fn(u64)) -> impl BufRead {
    let decoded =
        DecodeReaderBytesBuilder::new().strip_bom(true).build(Metered { file, offset: 0, reached });
    BufReader::with_capacity(1 << 16, decoded)
}

struct Metered<'a> {
    file: &'a mut dyn Read,
    offset: u64,
    reached: &'a dyn Fn(u64),
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.offset += count as u64;
        (self.reached)(self.offset);
        Ok(count)
    }
}
