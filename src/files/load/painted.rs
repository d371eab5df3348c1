//! A painted map's file to its pixels, and to whose map it is.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits, RgbImage};

use crate::files::storage::MOST_BYTES;
use crate::rules::content::city::{City, Drawing, Flaw, Names, Spots, extent_of};
use crate::rules::units::Tile;

/// Characters that are kept of a name or a credit.
const LONGEST_NOTE: usize = 200;

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, String> {
    match image::guess_format(bytes) {
        _ if bytes.len() > MOST_BYTES => {
            return Err(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20));
        }
        Ok(ImageFormat::Jpeg) => {
            return Err("it is a JPEG, which smears colours; save the original as a PNG".into());
        }
        Ok(other) if other != ImageFormat::Png => {
            let format = format!("{other:?}").to_uppercase();
            return Err(format!("it is a {format} picture; save it as a PNG"));
        }
        _ => {}
    }
    let unreadable = |cause: ImageError| format!("it is not a whole PNG ({cause})");
    let decoder =
        PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).map_err(unreadable)?;
    // The header tells the size, so a huge picture is refused before it is unpacked.
    let (width, height) = decoder.dimensions();
    extent_of(width, height).map_err(|flaw| flaw.to_string())?;
    let picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    let pixels = picture.to_rgba8();
    let clear = pixels.enumerate_pixels().filter(|(.., pixel)| pixel[3] < u8::MAX);
    let clear: Vec<_> = clear.map(|(x, y, _)| Tile::new(x as i32, y as i32)).collect();
    if clear.is_empty() {
        Ok(picture.into_rgb8())
    } else {
        Err(format!("the pixel at {} is transparent", Spots(clear)))
    }
}

/// The city with the credit that its PNG gives as `Copyright`, and then with its `Title` too.
pub(super) fn credited(city: City, png: &[u8]) -> Result<City, Vec<Flaw>> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_ignore_iccp_chunk(true);
    let Ok(mut reader) = decoder.read_info() else { return Ok(city) };
    // Some paint programs move the notes to after the pixels. Those before a damaged one still count.
    reader.finish().ok();
    let Some(credit) = note(reader.info(), "Copyright") else { return Ok(city) };
    let town = note(reader.info(), "Title");
    let names = Names { town, credit: Some(credit), ..Names::default() };
    City::try_from(Drawing { names, ..city.drawing() })
}

/// From any of a PNG's three kinds of text chunk. Unpacking one first keeps it within a limit.
fn note(info: &png::Info, keyword: &str) -> Option<String> {
    let plain = || {
        let chunk = info.uncompressed_latin1_text.iter().find(|it| it.keyword == keyword)?;
        Some(chunk.text.clone())
    };
    let packed = || {
        let mut chunk =
            info.compressed_latin1_text.iter().find(|it| it.keyword == keyword)?.clone();
        chunk.decompress_text().and_then(|()| chunk.get_text()).ok()
    };
    let unicode = || {
        let mut chunk = info.utf8_text.iter().find(|it| it.keyword == keyword)?.clone();
        chunk.decompress_text().and_then(|()| chunk.get_text()).ok()
    };
    let text = unicode().or_else(plain).or_else(packed)?.replace(char::is_control, " ");
    let text: String = text.trim().chars().take(LONGEST_NOTE).collect();
    (!text.is_empty()).then_some(text)
}
