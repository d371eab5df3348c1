//! The flat tiles, painted pixel by pixel as functions of the point of ground under each.

mod cover;
mod street;
mod tile;
mod water;

use glam::Vec2;
use image::{Rgba, RgbaImage};

use crate::recipe::{Layout, Recipe};
use crate::studio::color::pixel;
use crate::studio::march::ground_under;
pub use cover::{Cover, Pattern, mottle, screen, wave};
pub use street::{KERB, Marking, RAILING, Street, lane, spread};
use tile::is_on_tile;
pub use tile::{EDGE, SIDES, sides};
pub use water::{Bank, Flotsam, Water};

pub const VARIANTS: u32 = 4;
pub const MASKS: u32 = 16;

pub struct Ground {
    pub lot: Cover,
    pub park: Cover,
    pub plaza: Cover,
    pub outskirts: Cover,
    pub street: Street,
    pub water: Water,
}

pub fn recipes(folder: &str, ground: &'static Ground) -> Vec<Recipe> {
    let Ground { lot, park, plaza, outskirts, street, water } = ground;
    let name = |sheet| format!("{folder}/{sheet}");
    let covers = [("lot", lot), ("park", park), ("plaza", plaza), ("outskirts", outskirts)];
    let mut recipes = Vec::from(covers.map(|(sheet, cover)| {
        tiles(name(sheet), [VARIANTS, 1], |at, variant, _| pixel(cover.color(at, variant), 1.0))
    }));
    recipes.extend([
        tiles(name("road"), [MASKS, VARIANTS], |at, mask, variant| {
            pixel(street.road(at, mask, variant), 1.0)
        }),
        tiles(name("water"), [water::FRAMES, VARIANTS], |at, frame, variant| {
            pixel(water.surface(at, frame, variant), 1.0)
        }),
        tiles(name("shore"), [MASKS, 1], |at, mask, _| water.shore(at, mask)),
        sheet(name("bridge"), [MASKS, 1], RAILING, |at, mask, _| street.bridge(at, mask)),
    ]);
    recipes
}

/// Frames of one tile, clear outside its diamond.
pub fn tiles(
    name: String,
    grid: [u32; 2],
    paint: impl Fn(Vec2, u32, u32) -> Rgba<u8> + Send + Sync + 'static,
) -> Recipe {
    sheet(
        name,
        grid,
        0,
        move |at, column, row| {
            if is_on_tile(at) { paint(at, column, row) } else { Rgba([0; 4]) }
        },
    )
}

/// Frames of one tile with `headroom` pixels above it.
pub fn sheet(
    name: String,
    [columns, rows]: [u32; 2],
    headroom: u32,
    paint: impl Fn(Vec2, u32, u32) -> Rgba<u8> + Send + Sync + 'static,
) -> Recipe {
    let anchor = [24, 12 + headroom as i32];
    let layout = Layout { frame: [48, 24 + headroom], anchor, columns, rows };
    Recipe::new(name, layout, move |column, row| {
        RgbaImage::from_fn(layout.frame[0], layout.frame[1], |x, y| {
            // Pixel centres fall on quarter dots; rounding to them removes the arithmetic's error.
            let quarters = (ground_under(layout, x, y).truncate() * 8.0 * EDGE).round();
            paint(quarters / 4.0, column, row)
        })
    })
}

#[test]
fn ground_frames_tile_with_no_gap_or_overlap() {
    let tile = tiles(String::new(), [1, 1], |_, _, _| Rgba([255; 4])).bake();
    for (x, y, here) in tile.enumerate_pixels() {
        let neighbour = tile.get_pixel((x + 24) % 48, (y + 12) % 24);
        assert_ne!(here, neighbour, "at {x}, {y}");
    }
}
