//! The cells of a tile layer, in each of Tiled's encodings. A cell is a tile's id and its flips.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Refusal;

/// Only hexagonal maps use it, but it stays in a map whose orientation has been changed.
const HEXAGONAL_TURN: u32 = 0x1000_0000;

/// As a layer's `encoding` and `compression` name it.
#[derive(Clone, Copy, Default)]
pub(super) enum Encoding {
    #[default]
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    pub(super) fn named(encoding: &str, compression: &str) -> Result<Self, Refusal> {
        match (encoding, compression) {
            ("" | "csv", _) => Ok(Self::Csv),
            ("base64", "") => Ok(Self::Base64),
            ("base64", "zlib") => Ok(Self::Zlib),
            ("base64", "gzip") => Ok(Self::Gzip),
            ("base64", "zstd") => Ok(Self::Zstd),
            _ => Err(format!(
                "a layer's format is unknown ({encoding:.20} {compression:.20}); choose CSV in the \
                 map's properties"
            )
            .into()),
        }
    }

    /// It stops one past the `expected` number, so a layer cannot unpack without limit.
    pub(super) fn decode(self, text: &str, expected: usize) -> Result<Vec<u32>, Refusal> {
        let packed = || BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
        match self {
            Self::Csv => {
                let cells = text.split(',').take(expected + 1);
                cells.map(|cell| Ok(cell.trim().parse()?)).collect()
            }
            Self::Base64 => unpack(&packed()?[..], expected),
            Self::Zlib => unpack(flate2::read::ZlibDecoder::new(&packed()?[..]), expected),
            Self::Gzip => unpack(flate2::read::GzDecoder::new(&packed()?[..]), expected),
            Self::Zstd => {
                unpack(ruzstd::decoding::StreamingDecoder::new(&packed()?[..])?, expected)
            }
        }
    }
}

fn unpack(stream: impl Read, expected: usize) -> Result<Vec<u32>, Refusal> {
    let mut bytes = Vec::new();
    stream.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes)?;
    let (cells, []) = bytes.as_chunks() else { return Err("a cell is cut short".into()) };
    Ok(cells.iter().copied().map(u32::from_le_bytes).collect())
}

pub(super) fn to_base64(cells: &[u32]) -> String {
    let bytes: Vec<u8> =
        cells.iter().flat_map(|cell| (cell & !HEXAGONAL_TURN).to_le_bytes()).collect();
    BASE64_STANDARD.encode(bytes)
}
