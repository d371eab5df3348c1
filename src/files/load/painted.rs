//! Painted maps: a PNG beside `levels.json` in place of the generator.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Component, PathBuf};
use std::sync::Arc;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, Limits, RgbImage};

use super::folder::Folder;

use super::report::Problem;
use super::source::Place;
use crate::files::disk::MOST_BYTES;
use crate::rules::content::{CityFacts, Dial, Tuning};
use crate::rules::mapgen::{City, Flaw, facts_of_city};

const HOW_TO_PAINT: &str = "start from `polterex-mapgen --scale 1`, paint in its colours with a \
                            hard-edged pencil, and save as a PNG";

#[derive(Clone)]
pub(crate) struct Painting {
    pub picture: Arc<RgbImage>,
    pub facts: CityFacts,
}

/// What is wrong with a picture, and what to do.
type Refusal = (String, &'static str);

/// Reads each picture once, however many levels use it.
pub(crate) struct PaintedMaps<'a> {
    folder: &'a Folder,
    tuning: Option<&'a Tuning>,
    seen: BTreeMap<PathBuf, Result<Painting, Refusal>>,
}

impl<'a> PaintedMaps<'a> {
    pub(crate) fn new(folder: &'a Folder, tuning: Option<&'a Tuning>) -> Self {
        Self { folder, tuning, seen: BTreeMap::new() }
    }

    /// The picture called `name` at the place `at`.
    pub(crate) fn fetch(&mut self, name: &str, at: &Place) -> Result<Painting, Problem> {
        let Self { folder, tuning, seen } = self;
        // A folder that was made on Windows loads everywhere.
        let path = PathBuf::from(name.replace('\\', "/"));
        let painting = seen.entry(path).or_insert_with_key(|path| {
            if !path
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
            {
                let help = "put it beside levels.json, and give only its name";
                return Err(("it is outside the data folder".into(), help));
            }
            let bytes = folder.beside_levels(path).map_err(|cause| {
                (
                    cause.to_string(),
                    "give the name of a PNG beside levels.json, in its exact letter case",
                )
            })?;
            painting(&bytes, *tuning).map_err(|cause| (cause, HOW_TO_PAINT))
        });
        painting.clone().map_err(|(cause, help)| {
            Problem::error(at, format!("cannot use the map {name}: {cause}"), help)
        })
    }
}

fn painting(bytes: &[u8], tuning: Option<&Tuning>) -> Result<Painting, String> {
    let picture = decode(bytes)?;
    let city = City::from_image(&picture).map_err(|flaw| flaw.to_string())?;
    let facts = facts_of_city(&city, tuning);
    Ok(Painting { picture: Arc::new(picture), facts })
}

fn decode(bytes: &[u8]) -> Result<RgbImage, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20));
    }
    let unreadable = |cause: ImageError| format!("it is not a whole PNG ({cause})");
    let decoder =
        PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).map_err(unreadable)?;
    // The header tells the size, so a huge picture is refused before it is unpacked.
    let (width, height) = decoder.dimensions();
    if !Dial::Size.range(width).contains(&width.max(height)) {
        return Err(Flaw::Shape(width, height).to_string());
    }
    let picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    match picture.to_rgba8().enumerate_pixels().find(|(.., pixel)| pixel[3] < u8::MAX) {
        Some((x, y, _)) => Err(format!("the pixel at x {x}, y {y} is transparent")),
        None => Ok(picture.into_rgb8()),
    }
}
