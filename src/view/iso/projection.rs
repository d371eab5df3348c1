//! The one projection from the flat map to the picture, and a window onto it.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::rules::units::{Point, Tile};
use crate::view::art::{Frame, Pixel, Rect, Sheet};

/// Half the width and height of a tile's diamond, and one tile of height, in pixels.
const HALF_TILE: Vec2 = Vec2::new(24.0, 12.0);
pub(super) const RISE: f32 = 29.4;
/// Pixels across the picture for each tile of the radius of a circle on the ground.
pub(crate) const RADIUS_PIXELS: f32 = 33.9;

/// A shift on the map, as a shift on the picture.
pub(crate) fn project(shift: Vec2) -> Vec2 {
    Vec2::new(shift.x - shift.y, shift.x + shift.y) * HALF_TILE
}

pub(crate) fn unproject(shift: Vec2) -> Vec2 {
    let Vec2 { x: across, y: down } = shift / HALF_TILE;
    Vec2::new(down + across, down - across) / 2.0
}

/// The row of a sheet with `rows` facings that is nearest to `direction`.
pub(crate) fn facing_row(direction: Vec2, rows: u32) -> u32 {
    ((direction.to_angle() / TAU + 1.0) * rows as f32 + 0.5) as u32 % rows
}

/// The frame of a column that faces nearest to `direction`.
pub(crate) fn turned(sheet: Sheet, column: u32, direction: Vec2) -> Frame {
    sheet.frame(column, facing_row(direction, sheet.rows()))
}

/// The part of the projected map that a picture shows.
#[derive(Clone, Copy)]
pub(crate) struct View {
    /// Where the picture's top left corner lies on the projected map.
    corner: IVec2,
    /// In the world's pixels, as all places here are.
    pub area: Rect,
    /// The same part of the glass, in the HUD's.
    pub hud: Rect,
}

impl View {
    pub(crate) fn centred_on(focus: Point, area: Rect) -> Self {
        let half = IVec2::new(area.centre().x, area.centre().y);
        Self { corner: project(focus.0).round().as_ivec2() - half, area, hud: area }
    }

    /// The view of a world that is `zoom` times as wide as the `hud`.
    pub(crate) fn zoomed(focus: Point, hud: Rect, zoom: f32) -> Self {
        Self { hud, ..Self::centred_on(focus, hud.scaled(zoom)) }
    }

    /// Where one of the world's pixels lies under the HUD.
    pub(crate) fn on_hud(&self, pixel: Pixel) -> Pixel {
        let shrunk = |at: i32| (at * self.hud.width()).div_euclid(self.area.width().max(1));
        Pixel::new(shrunk(pixel.x), shrunk(pixel.y))
    }

    /// The same view, moved by whole pixels.
    pub(crate) fn shifted(self, by: IVec2) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// With this many more pixels to the left, to the right and above.
    pub(crate) fn widened(self, by: i32) -> Self {
        let area =
            Rect { right: self.area.right + 2 * by, bottom: self.area.bottom + by, ..self.area };
        Self { corner: self.corner - by, area, ..self }
    }

    pub(crate) fn place(&self, point: Point) -> Pixel {
        self.place_above(point, 0.0)
    }

    /// `height` is in tiles.
    pub(crate) fn place_above(&self, point: Point, height: f32) -> Pixel {
        let at = (project(point.0) - Vec2::Y * height * RISE).round().as_ivec2() - self.corner;
        Pixel::new(at.x, at.y)
    }

    /// The ground under a pixel.
    pub(crate) fn point(&self, pixel: Pixel) -> Point {
        Point(unproject((self.corner + IVec2::new(pixel.x, pixel.y)).as_vec2()))
    }

    /// Whether something of a boss's size at `point` could be seen.
    pub(crate) fn shows(&self, point: Point) -> bool {
        let at = project(point.0) - self.corner.as_vec2();
        self.area.grown(96).contains(Pixel::new(at.x as i32, at.y as i32))
    }

    /// The same for something as tall as a titan.
    pub(crate) fn shows_colossus(&self, point: Point) -> bool {
        let at = self.place(point);
        Rect { bottom: self.area.bottom + 160, ..self.area }.grown(160).contains(at)
    }

    /// Every tile on which something up to `tallest` pixels high could be seen, back to front.
    pub(crate) fn tiles(&self, tallest: i32) -> impl Iterator<Item = Tile> + Clone + use<> {
        let half = HALF_TILE.as_ivec2();
        let low = self.corner.div_euclid(half) - IVec2::new(1, 2);
        let high = (self.corner + IVec2::new(self.area.right, self.area.bottom + tallest))
            .div_euclid(half)
            + 1;
        // A tile's x + y is its row on the picture, and x - y its column; both are odd or both even.
        (low.y..high.y + 1).flat_map(move |row| {
            let columns = (low.x + (row + low.x).rem_euclid(2)..high.x + 1).step_by(2);
            columns.map(move |column| Tile::new((row + column) / 2, (row - column) / 2))
        })
    }
}
