//! A painted map's file to its pixels.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits, RgbImage};

use crate::files::disk::MOST_BYTES;
use crate::rules::content::city::{Spots, extent_of};
use crate::rules::units::Tile;

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, String> {
    match image::guess_format(bytes) {
        _ if bytes.len() > MOST_BYTES => {
            return Err(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20));
        }
        Ok(ImageFormat::Jpeg) => {
            return Err("it is a JPEG, which smears colours; save the original as a PNG".into());
        }
        Ok(other) if other != ImageFormat::Png => {
            return Err(format!(
                "it is a {} picture; save it as a PNG",
                format!("{other:?}").to_uppercase()
            ));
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
    let clear = Vec::from_iter(clear.map(|(x, y, _)| Tile::new(x as i32, y as i32)));
    if clear.is_empty() {
        Ok(picture.into_rgb8())
    } else {
        Err(format!("the pixel at {} is transparent", Spots(clear)))
    }
}
