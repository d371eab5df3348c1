//! The square of ground that one tile covers.

use glam::Vec2;

/// Dots from a tile's centre to its edge.
pub const EDGE: f32 = 12.0;
/// The neighbour that each bit of a mask stands for.
pub const SIDES: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

/// The sides whose bits in `mask` are set.
pub fn sides(mask: u32) -> impl Iterator<Item = Vec2> {
    (0..).zip(SIDES).filter(move |(bit, _)| mask >> bit & 1 == 1).map(|(_, side)| side)
}

/// No pixel's centre lies on an edge, so each pixel belongs to exactly one tile.
pub fn is_on_tile(at: Vec2) -> bool {
    at.abs().max_element() < EDGE
}
