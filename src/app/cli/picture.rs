//! Writes PNGs, whole or not at all. A large one is drawn and packed a strip at a time.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use image::RgbImage;

use super::failure::Failure;
use super::output::percent_bar;
use crate::files::output::{Destination, Kind, Outputs};
use crate::platform::jobs;

/// No picture that the programs write has more pixels on a side.
pub const LONGEST_SIDE: u32 = 16_384;
/// Of 9. The usual 6 takes nearly twice as long, to save a fifth of the file.
const EFFORT: u8 = 2;
/// Bytes in each of the file's chunks.
const CHUNK: usize = 1 << 16;

/// A PNG's text chunks: keywords, and what they say.
type Notes<'a> = &'a [(&'a str, String)];

/// The PNG that a flag names, if it may be written.
pub fn picture_file(path: &Path, outputs: &Outputs) -> Result<Destination, Failure> {
    check_picture_name(path)?;
    Ok(outputs.named(path, Kind::Picture)?)
}

/// A PNG whose name follows from one that a flag gave. Scripts count on it, so it takes no other.
#[cfg(feature = "game")]
pub(crate) fn picture_beside(path: &Path, outputs: &Outputs) -> Result<Destination, Failure> {
    // This says why, if it is a folder or an input, or of another kind.
    outputs.named(path, Kind::Picture)?;
    let file = outputs.unnamed(path, Kind::Preview);
    if file.path() != path {
        let fault = "it is there already, and may be your own work";
        let advice = "name another file, or add --force to replace it";
        return Err(Failure::Run(format!("cannot write {}: {fault}; {advice}", path.display())));
    }
    Ok(file)
}

pub(crate) fn check_picture_name(path: &Path) -> Result<(), Failure> {
    if let Some(end) = path.extension().filter(|end| !end.eq_ignore_ascii_case("png")) {
        let fault = format!("a picture is a .png, not a .{}", end.display());
        return Err(Failure::Usage(format!("cannot write {}: {fault}", path.display())));
    }
    Ok(())
}

#[cfg(feature = "game")]
pub(crate) fn save_grays(picture: &image::GrayImage, to: &Destination) -> Result<(), Failure> {
    let saved = to.write_by(|file| {
        let mut encoder = encoder(file, picture.dimensions().into(), &[])?;
        encoder.set_color(png::ColorType::Grayscale);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(picture)?;
        Ok(writer.finish()?)
    });
    Ok(saved?)
}

pub fn save_picture(picture: &RgbImage, notes: Notes<'_>, to: &Destination) -> Result<(), Failure> {
    let saved = to.write_by(|file| {
        let mut writer = encoder(file, picture.dimensions().into(), notes)?.write_header()?;
        writer.write_image_data(picture)?;
        Ok(writer.finish()?)
    });
    Ok(saved?)
}

/// The strips run from the top, and make up this `size`. Each is drawn while the last is packed.
pub fn save_strips(
    size: [u32; 2],
    strips: impl Iterator<Item = RgbImage> + Send,
    notes: Notes<'_>,
    to: &Destination,
) -> Result<(), Failure> {
    let progress = percent_bar("drawing");
    progress.set_length(size[1].into());
    let saved = to.write_by(|file| {
        let mut encoder = encoder(file, size, notes)?;
        // Pixel art repeats exactly, which filters would only hide.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(EFFORT));
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer_with_size(CHUNK)?;
        jobs::pipeline(strips, |strip| {
            progress.inc(strip.height().into());
            rows.write_all(&strip)
        })?;
        rows.finish()?;
        Ok(writer.finish()?)
    });
    progress.finish_and_clear();
    Ok(saved?)
}

fn encoder<W: Write>(
    file: W,
    [width, height]: [u32; 2],
    notes: Notes<'_>,
) -> io::Result<png::Encoder<'static, BufWriter<W>>> {
    let mut encoder = png::Encoder::new(BufWriter::new(file), width, height);
    encoder.set_color(png::ColorType::Rgb);
    for (keyword, text) in notes {
        // The plain chunk holds only Latin-1, but is the only one that ImageMagick keeps.
        if text.chars().all(|letter| u8::try_from(letter).is_ok()) {
            encoder.add_text_chunk((*keyword).to_owned(), text.clone())?;
        }
        // A town's name may be in any script.
        if !text.is_ascii() {
            encoder.add_itxt_chunk((*keyword).to_owned(), text.clone())?;
        }
    }
    Ok(encoder)
}
