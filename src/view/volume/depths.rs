//! How deep a building is behind each pixel of its sprite: baked beside the sheet, or else a box.

use std::ops::RangeInclusive;

use glam::IVec2;
use image::RgbaImage;

use crate::platform::resources;
use crate::view::art::{Bitmap, Sheet};

/// A picture for each sheet of buildings, in frames of the same size. It may have fewer of them.
const BAKED: &str = "resources/volumes/";
/// What is added to a depth in those, so that 0 can mean nothing.
const ZERO: i32 = 128;
/// A frame has the baked depths if no more than one pixel in this many is off them, as wires are.
const FIT: usize = 7;

/// The x + y at which a pixel's line of sight enters and leaves the first solid, and then the rest.
pub(super) type Crossings = [u8; 4];

/// Of one sheet.
pub(crate) struct Depths {
    baked: Option<RgbaImage>,
    frame: IVec2,
    anchor: IVec2,
}

/// Each from back to front.
pub(super) fn stretches(crossings: Crossings) -> impl Iterator<Item = RangeInclusive<i32>> {
    let [front, back, next, last] = crossings.map(|it| i32::from(it) - ZERO);
    [back..=front, last..=next].into_iter().filter(|stretch| *stretch.end() > -ZERO)
}

/// What is less opaque is a shadow, an outline or a glow.
pub(super) fn is_solid(pixel: u32) -> bool {
    pixel >> 24 == 255
}

impl Depths {
    pub(crate) fn of(sheet: Sheet) -> Self {
        let (name, grid) = sheet.model();
        let file = resources::read(&format!("{BAKED}{name}.png"));
        let baked = file.map(|it| image::load_from_memory(it).expect("it was baked"));
        Self {
            baked: baked.map(|picture| picture.into_rgba8()),
            frame: IVec2::from(grid.frame.map(|side| side as i32)),
            anchor: grid.anchor.into(),
        }
    }

    /// For each pixel of `sprite`, which is in this column and row, and stands on a lot of this side.
    pub(super) fn behind(&self, sprite: &Bitmap, cell: [u32; 2], side: i32) -> Vec<Crossings> {
        self.baked_behind(sprite, cell).unwrap_or_else(|| boxed(sprite, side))
    }

    /// Nothing if the sprite has another shape than the one that was baked.
    pub(super) fn baked_behind(&self, sprite: &Bitmap, cell: [u32; 2]) -> Option<Vec<Crossings>> {
        let baked = self.baked.as_ref()?;
        let [width, height] = self.frame.as_uvec2().into();
        let left = cell[0] * width % baked.width();
        let top = cell[1] % (baked.height() / height) * height;
        let at = |pixel: IVec2| {
            let [x, y] = (pixel + self.anchor).as_uvec2().into();
            if x < width && y < height { baked[(left + x, top + y)].0 } else { [0; 4] }
        };
        let frame =
            (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| IVec2::new(x, y)));
        let emptied = frame
            .map(|it| it - self.anchor)
            .filter(|&it| at(it)[0] > 0 && sprite.pixel(it.x, it.y) == 0);
        // An outline lies one pixel outside its solid.
        let is_near = |pixel: IVec2| {
            [IVec2::ZERO, IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y]
                .iter()
                .any(|&by| at(pixel + by)[0] > 0)
        };
        let solid = || sprite.places().filter(|&(_, pixel)| is_solid(pixel));
        let strays = emptied.count() + solid().filter(|&(place, _)| !is_near(place)).count();
        (strays * FIT <= solid().count())
            .then(|| sprite.places().map(|(place, _)| at(place)).collect())
    }
}

/// A box as wide and as tall as the sprite, within its lot, and cut to the sprite's outline.
fn boxed(sprite: &Bitmap, side: i32) -> Vec<Crossings> {
    let solid = sprite.places().filter(|&(_, pixel)| is_solid(pixel));
    let [widest, top] =
        solid.fold([0, 0], |[widest, top], (at, _)| [widest.max(at.x.abs()), top.min(at.y)]);
    let half = (widest / 2 + 1).min(12 * side);
    let height = (-top - half).max(4);
    let crossings = |(at, pixel): (IVec2, u32)| {
        let wall = 2 * half - at.x.max(-1 - at.x) - 1;
        let front = wall.min(2 * (at.y + height));
        let back = (-wall).max(2 * at.y + 1);
        if is_solid(pixel) && back <= front {
            [front, back, -ZERO, -ZERO].map(|it| (it + ZERO) as u8)
        } else {
            [0; 4]
        }
    };
    sprite.places().map(crossings).collect()
}
