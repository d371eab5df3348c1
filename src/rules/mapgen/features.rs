//! Water, parks and plazas, painted over the carved city.
//!
//! Each draws from a random stream of its own and never takes a road away, so the streets and
//! every other tile are the same with or without them.

use image::RgbImage;

use crate::rules::content::Features;
use crate::rules::content::city::Terrain;
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Tile};

pub(crate) fn paint(mut image: RgbImage, features: Features, seed: u64) -> RgbImage {
    river(&mut image, features.river, &mut Dice::new(seed, "river"));
    clearings(&mut image, Terrain::Park, features.parks, &mut Dice::new(seed, "parks"));
    clearings(&mut image, Terrain::Plaza, features.plazas, &mut Dice::new(seed, "plazas"));
    image
}

/// No seed gives the features more tiles than this.
pub(crate) fn most_tiles(extent: Extent, features: Features) -> u32 {
    extent.longer() as u32 * river_width(extent, features.river)
        + budget(extent, features.parks)
        + budget(extent, features.plazas)
}

/// At least two tiles, so that its bends do not break it.
pub(crate) fn river_width(extent: Extent, wanted: u8) -> u32 {
    let size = extent.shorter() as u32;
    if wanted == 0 || size < 16 { 0 } else { u32::from(wanted).clamp(2, size / 8) }
}

fn extent_of(image: &RgbImage) -> Extent {
    Extent::new(image.width() as i32, image.height() as i32)
}

fn budget(extent: Extent, percent: u8) -> u32 {
    extent.area() as u32 * u32::from(percent) / 100
}

/// From edge to edge within the middle half, never doubling back. Each bank is then in one
/// piece and the ring road crosses to it, so no building is out of reach.
fn river(image: &mut RgbImage, wanted: u8, dice: &mut Dice) {
    let width = river_width(extent_of(image), wanted);
    let runs_east = dice.chance(0.5);
    let (columns, rows) = image.dimensions();
    let (length, size) = if runs_east { (columns, rows) } else { (rows, columns) };
    let nearest = size as i32 / 4 + 1;
    let farthest = (size * 3 / 4 - width) as i32 - 1;
    let mut bank = dice.between(nearest, farthest);
    let mut drift = 0;
    for along in 0..length {
        if along % 5 == 0 {
            drift = dice.between(-1, 1);
        }
        if along % 2 == 0 {
            bank = (bank + drift).clamp(nearest, farthest);
        }
        for across in bank as u32..bank as u32 + width {
            let pixel = &mut image[if runs_east { (along, across) } else { (across, along) }];
            let is_road = *pixel == Terrain::Road.color();
            *pixel = if is_road { Terrain::Bridge } else { Terrain::Water }.color();
        }
    }
}

/// Rectangles of open ground, each wholly on what were buildings.
fn clearings(image: &mut RgbImage, ground: Terrain, percent: u8, dice: &mut Dice) {
    let extent = extent_of(image);
    let mut left = budget(extent, percent) as i32;
    for _attempt in 0..left * 2 {
        let width = dice.between(2, 3);
        let height = dice.between(2, 3);
        let x = dice.between(0, extent.columns - width);
        let y = dice.between(0, extent.rows - height);
        let tiles = Tile::new(x, y).through(Tile::new(x + width - 1, y + height - 1));
        let pixels = tiles.map(|tile| (tile.x as u32, tile.y as u32));
        let is_built =
            |at: (u32, u32)| matches!(Terrain::from_color(image[at]), Some(Terrain::Building(_)));
        if width * height <= left && pixels.clone().all(is_built) {
            left -= width * height;
            pixels.for_each(|at| image[at] = ground.color());
        }
    }
}
