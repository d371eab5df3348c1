//! The tileset that is written beside a map, and how to know one that nobody has changed.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{ImageFormat, Rgba, RgbaImage, imageops};
use quick_xml::escape::unescape;

use super::brush::Brush;
use super::markup::{DECLARATION, file_name, property};
use crate::rules::content::Tuning;

/// The places in the picture after the last tile.
const BLANK: Rgba<u8> = Rgba([1, 2, 3, 0]);

/// Its tiles in order, each with the name of its monument or enemy.
pub(super) struct Tileset(Vec<(Brush, Option<String>)>);

/// Where the picture of a tileset is.
pub(super) fn picture_path(tileset: &Path) -> PathBuf {
    tileset.with_extension("tiles.png")
}

pub(super) fn encode(picture: &RgbaImage) -> io::Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}

impl Tileset {
    pub(super) fn of(tuning: &Tuning) -> Self {
        let name = |brush| match brush {
            Brush::Monument(id) => tuning.monument(id).map(|monument| monument.name.clone()),
            Brush::Enemy(id) => Some(tuning.enemy(id).name.clone()),
            _ => None,
        };
        Self(Brush::all(tuning).into_iter().map(|brush| (brush, name(brush))).collect())
    }

    /// The file's text, were it at this path.
    pub(super) fn text(&self, path: &Path) -> String {
        let tiles: String = self.0.iter().enumerate().map(tile_line).collect();
        let picture = file_name(&picture_path(path));
        let (width, height) = self.picture_size();
        let side = Brush::SIDE;
        let columns = Brush::COLUMNS;
        let count = columns * height / side;
        format!(
            r#"{DECLARATION}
<tileset version="1.8" name="Polterex" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{columns}">
 <image source="{picture}" width="{width}" height="{height}"/>
{tiles}</tileset>
"#
        )
    }

    /// The tileset in a file, if that is just as it would have been written for data that had other
    /// monuments and enemies than this one's.
    pub(super) fn relative_in(&self, path: &Path, file: &[u8]) -> Option<Self> {
        let text = str::from_utf8(file).ok()?;
        let tiles = text.lines().filter(|line| line.starts_with(" <tile ")).map(parse_tile_line);
        let found = Self(tiles.collect::<Option<_>>()?);
        let is_relative = found.text(path) == text
            && found.fixed_brushes().eq(self.fixed_brushes())
            && found.0.iter().all(|tile| self.agrees_with(tile));
        is_relative.then_some(found)
    }

    /// Whether a PNG is the picture that was written with `other`. `swatches` is this one's.
    pub(super) fn is_picture_of(&self, other: &Self, png: &[u8], swatches: &RgbaImage) -> bool {
        let Ok(found) = image::load_from_memory(png).map(|picture| picture.into_rgba8()) else {
            return false;
        };
        let (width, height) = other.picture_size();
        let mut expected = RgbaImage::from_pixel(width, height, BLANK);
        for (index, (brush, _)) in other.0.iter().enumerate() {
            // How a record of other data looked is not known, so only the encoding vouches for it.
            let swatch = match self.position(*brush) {
                Some(own) => swatch(swatches, own),
                None => swatch(&found, index),
            };
            let (x, y) = corner(index);
            imageops::replace(&mut expected, &swatch, x.into(), y.into());
        }
        encode(&expected).is_ok_and(|expected| expected == png)
    }

    /// Whether every tile of `other` keeps its number here, so that its maps read the same.
    pub(super) fn extends(&self, other: &Self) -> bool {
        other.0.iter().enumerate().all(|(index, (brush, _))| self.position(*brush) == Some(index))
    }

    fn position(&self, brush: Brush) -> Option<usize> {
        self.0.iter().position(|(own, _)| *own == brush)
    }

    /// A name that differs may have been typed into the file.
    fn agrees_with(&self, (brush, name): &(Brush, Option<String>)) -> bool {
        self.position(*brush).is_none_or(|index| self.0[index].1 == *name)
    }

    fn fixed_brushes(&self) -> impl Iterator<Item = Brush> {
        self.0.iter().filter(|(_, name)| name.is_none()).map(|(brush, _)| *brush)
    }

    fn picture_size(&self) -> (u32, u32) {
        let rows = (self.0.len() as u32).div_ceil(Brush::COLUMNS);
        (Brush::COLUMNS * Brush::SIDE, rows * Brush::SIDE)
    }
}

fn tile_line((id, (brush, name)): (usize, &(Brush, Option<String>))) -> String {
    let about = match name {
        Some(name) => format!("<properties>{}</properties>", property("name", name)),
        None => String::new(),
    };
    format!(" <tile id=\"{id}\" type=\"{}\">{about}</tile>\n", brush.class())
}

/// Only a line that [`tile_line`] wrote need be understood.
fn parse_tile_line(line: &str) -> Option<(Brush, Option<String>)> {
    let after = |key: &str| line.split_once(key)?.1.split('"').next();
    let brush = Brush::of_class(after(" type=\"")?)?;
    let name = after(" value=\"").map(unescape).transpose().ok()?;
    Some((brush, name.map(String::from)))
}

/// In pixels.
fn corner(index: usize) -> (u32, u32) {
    let index = index as u32;
    (index % Brush::COLUMNS * Brush::SIDE, index / Brush::COLUMNS * Brush::SIDE)
}

fn swatch(picture: &RgbaImage, index: usize) -> RgbaImage {
    let (x, y) = corner(index);
    imageops::crop_imm(picture, x, y, Brush::SIDE, Brush::SIDE).to_image()
}
