//! Sheets on disk: a PNG each, and in each folder a `sheets.json` that gives their grids.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use crate::recipe::{Layout, Recipe};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Index = BTreeMap<String, Entry>;

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    layout: Layout,
    /// An artist owns this sheet now.
    #[serde(default)]
    repainted: bool,
}

/// Where a recipe's sheet lives.
struct Place {
    picture: PathBuf,
    index: PathBuf,
    key: String,
}

impl Place {
    fn of(root: &Path, recipe: &Recipe) -> Self {
        let (folder, key) = recipe.name.split_once('/').expect("sheets are named folder/sheet");
        Self {
            picture: root.join(format!("{}.png", recipe.name)),
            index: root.join(folder).join("sheets.json"),
            key: key.to_owned(),
        }
    }
}

/// The recipes whose files differ from what they bake, each with its fresh picture.
pub fn stale<'a>(root: &Path, recipes: &'a [Recipe]) -> Result<Vec<(&'a Recipe, RgbaImage)>> {
    let mut stale = Vec::new();
    for recipe in recipes {
        let place = Place::of(root, recipe);
        let entry = read_index(&place.index)?.remove(&place.key);
        if entry.as_ref().is_some_and(|entry| entry.repainted) {
            continue;
        }
        let fresh = recipe.bake();
        let same_grid = entry.is_some_and(|entry| entry.layout == recipe.layout);
        let same_pixels = image::open(&place.picture).is_ok_and(|old| old.to_rgba8() == fresh);
        if !(same_grid && same_pixels) {
            stale.push((recipe, fresh));
        }
    }
    Ok(stale)
}

/// Rewrites the stale sheets, and returns how many there were.
pub fn refresh(root: &Path, recipes: &[Recipe]) -> Result<usize> {
    let stale = stale(root, recipes)?;
    for (recipe, picture) in &stale {
        let place = Place::of(root, recipe);
        write_picture(&place.picture, picture)
            .map_err(|error| format!("{}: {error}", place.picture.display()))?;
        let mut index = read_index(&place.index)?;
        index.insert(place.key, Entry { layout: recipe.layout, repainted: false });
        write_index(&place.index, &index)?;
    }
    Ok(stale.len())
}

fn write_picture(path: &Path, picture: &RgbaImage) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_compression(png::Compression::High);
    // Filters suit gradients, and only break up the runs in flat colour.
    encoder.set_filter(png::Filter::NoFilter);
    let indexed = indexed(picture);
    let data = if let Some((palette, indices)) = &indexed {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
        encoder.set_trns(palette.iter().map(|&[.., alpha]| alpha).collect::<Vec<_>>());
        indices
    } else {
        encoder.set_color(png::ColorType::Rgba);
        picture.as_raw()
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(data)?;
    writer.finish()?;
    Ok(fs::write(path, bytes)?)
}

/// A palette and each pixel's place in it, unless there are more than 256 colours.
fn indexed(picture: &RgbaImage) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    let mut palette = Vec::new();
    let mut indices = Vec::new();
    for pixel in picture.pixels() {
        let place = palette.iter().position(|&known| known == pixel.0).unwrap_or_else(|| {
            palette.push(pixel.0);
            palette.len() - 1
        });
        indices.push(u8::try_from(place).ok()?);
    }
    Some((palette, indices))
}

fn read_index(path: &Path) -> Result<Index> {
    if !path.exists() {
        return Ok(Index::new());
    }
    let text = fs::read_to_string(path)?;
    Ok(serde_json::from_str(&text).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// One sheet a line, so that an artist finds theirs at a glance.
fn write_index(path: &Path, index: &Index) -> Result<()> {
    let mut lines = Vec::new();
    for (key, entry) in index {
        lines.push(format!("  \"{key}\": {}", serde_json::to_string(entry)?));
    }
    Ok(fs::write(path, format!("{{\n{}\n}}\n", lines.join(",\n")))?)
}

#[test]
fn up_to_256_colours_are_indexed_and_no_pixel_changes() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("strip.png");
    for (colours, kind) in [(256, png::ColorType::Indexed), (257, png::ColorType::Rgba)] {
        let strip =
            RgbaImage::from_fn(colours, 2, |x, _| image::Rgba([(x / 256) as u8, 7, 9, x as u8]));
        write_picture(&path, &strip).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(&path).unwrap()));
        assert_eq!(decoder.read_header_info().unwrap().color_type, kind);
        assert_eq!(image::open(&path).unwrap().to_rgba8(), strip);
    }
}

#[test]
fn a_sheet_marked_repainted_is_left_alone() {
    let root = tempfile::tempdir().unwrap();
    let dot = |gray| RgbaImage::from_pixel(1, 1, image::Rgba([gray, gray, gray, 255]));
    let layout = Layout { frame: [1, 1], anchor: [0, 0], columns: 1, rows: 1 };
    let recipes = [Recipe::new("test/dot", layout, move |_, _| dot(10))];
    assert_eq!(refresh(root.path(), &recipes).unwrap(), 1);
    assert!(stale(root.path(), &recipes).unwrap().is_empty());

    let place = Place::of(root.path(), &recipes[0]);
    dot(200).save(&place.picture).unwrap();
    assert_eq!(stale(root.path(), &recipes).unwrap().len(), 1);

    let index = fs::read_to_string(&place.index).unwrap();
    fs::write(&place.index, index.replace("false", "true")).unwrap();
    assert_eq!(refresh(root.path(), &recipes).unwrap(), 0);
    assert_eq!(image::open(&place.picture).unwrap().to_rgba8(), dot(200));
}
