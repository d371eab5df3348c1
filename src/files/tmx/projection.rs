//! Between the pixels in which Tiled draws a map and the map's tiles.

use glam::Vec2;
use tiled::{LayerTile, TileId, TileRenderSize, Tileset};

use crate::rules::units::Heading;

#[derive(Clone, Copy)]
pub(super) struct Projection {
    pub is_isometric: bool,
    /// The pixels across and down a tile of the map's grid.
    pub tile: Vec2,
}

impl Projection {
    pub(super) fn new(is_isometric: bool, tile: Vec2) -> Self {
        Self { is_isometric, tile: tile.max(Vec2::ONE) }
    }

    pub(super) fn to_tiles(self, pixels: Vec2) -> Vec2 {
        let Vec2 { x, y } = pixels / self.tile;
        if self.is_isometric { Vec2::new(y + x, y - x) } else { Vec2::new(x, y) }
    }

    pub(super) fn to_pixels(self, tiles: Vec2) -> Vec2 {
        let Vec2 { x, y } = tiles;
        self.tile * if self.is_isometric { Vec2::new(x - y, x + y) / 2.0 } else { tiles }
    }

    /// Of an object's position, size or points. On an isometric map they run along the grid, and
    /// a tile's height is one tile each way.
    pub(super) fn object_to_tiles(self, units: Vec2) -> Vec2 {
        units / if self.is_isometric { Vec2::splat(self.tile.y) } else { self.tile }
    }

    /// Where an arrow points once its picture is flipped. On an isometric map the picture's axes
    /// are not the grid's. Tiled turns a picture by combining the three flips.
    pub(super) fn flipped(self, heading: Heading, tile: LayerTile) -> Heading {
        let mut arrow = self.to_pixels(heading.vector()) / self.tile;
        if tile.flip_d {
            arrow = Vec2::new(arrow.y, arrow.x);
        }
        if tile.flip_h {
            arrow.x = -arrow.x;
        }
        if tile.flip_v {
            arrow.y = -arrow.y;
        }
        Heading::nearest(self.to_tiles(arrow * self.tile))
    }

    /// The pixels by which its tileset's offset takes a layer's tile off its cell. A picture of
    /// another size than the grid's has some play, within which the offset only lines it up.
    pub(super) fn cell_offset(self, tileset: &Tileset, id: TileId) -> Vec2 {
        let size = picture_size(tileset, id);
        let offset = drawing_offset(tileset);
        if tileset.tile_render_size == TileRenderSize::Grid {
            return offset * self.tile / size;
        }
        // A picture stands on its cell's bottom left corner, so it overhangs up and to the right.
        let play = (size - self.tile) * Vec2::new(-1.0, 1.0);
        offset - offset.clamp(play.min(Vec2::ZERO), play.max(Vec2::ZERO))
    }
}

/// In pixels. Each tile of a collection of images has a size of its own.
pub(super) fn picture_size(tileset: &Tileset, id: TileId) -> Vec2 {
    let size = match tileset.get_tile(id).and_then(|tile| tile.image_rect) {
        Some(own) => Vec2::new(own.width as f32, own.height as f32),
        None => Vec2::new(tileset.tile_width as f32, tileset.tile_height as f32),
    };
    size.max(Vec2::ONE)
}

pub(super) fn drawing_offset(tileset: &Tileset) -> Vec2 {
    Vec2::new(tileset.offset_x as f32, tileset.offset_y as f32)
}
