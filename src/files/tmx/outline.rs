//! Where Tiled draws an object, in the city's tiles.

use glam::Vec2;
use tiled::{Object, ObjectAlignment, ObjectShape, ObjectTile};

use super::projection::{Projection, drawing_offset, picture_size};
use crate::rules::units::Point;

/// An object farther off than this many tiles counts as being just so far.
const FARTHEST: f32 = 4000.0;
/// Places are rounded to this many parts of a tile, so that a quarter turn leaves them on the grid.
const PARTS: f32 = 1024.0;

pub(super) struct Outline {
    /// The points of a line, or else two opposite corners.
    pub course: Vec<Point>,
    /// The corners of the least rectangle along the grid that holds it.
    pub low: Vec2,
    pub high: Vec2,
    /// Its longer side, however it is turned.
    pub side: f32,
}

impl Outline {
    /// `shift` is the offset of its layer from the city's corner, in tiles.
    pub(super) fn of(object: Object, shift: Vec2, projection: Projection) -> Self {
        let turn = Vec2::from_angle(object.rotation.to_radians());
        let position = projection.object_to_tiles(Vec2::new(object.x, object.y)) + shift;
        // Tiled turns an object as it is on the screen, round its position.
        let place = |pixels: Vec2| snapped(position + projection.to_tiles(turn.rotate(pixels)));
        let on_screen = |units: Vec2| projection.to_pixels(projection.object_to_tiles(units));
        let place_point = |&point: &(f32, f32)| place(on_screen(point.into()));

        match (&object.shape, object.get_tile()) {
            (&ObjectShape::Rect { width, height }, Some(tile)) => {
                let (corner, size) = picture(tile, Vec2::new(width, height), projection);
                if !projection.is_isometric {
                    return Self::of_rectangle(corners(size).map(|it| place(corner + it)));
                }
                // The picture is upright and of any height. Its lot is the diamond at its foot.
                let side = size.x / projection.tile.x;
                let foot = corner + size * Vec2::new(0.5, 1.0);
                let middle = place(foot - Vec2::Y * side * projection.tile.y / 2.0);
                let lot = corners(Vec2::splat(side));
                Self::of_rectangle(lot.map(|it| snapped(middle + it - side / 2.0)))
            }
            (&ObjectShape::Rect { width, height }, None) => {
                Self::of_rectangle(corners(Vec2::new(width, height)).map(|it| place(on_screen(it))))
            }
            (ObjectShape::Polyline { points }, _) => {
                Self::of_line(points.iter().map(place_point).collect())
            }
            (ObjectShape::Polygon { points }, _) => {
                Self::of_line(points.iter().chain(points.first()).map(place_point).collect())
            }
            _ => Self::of_line(vec![place(Vec2::ZERO)]),
        }
    }

    pub(super) fn middle(&self) -> Point {
        Point((self.low + self.high) / 2.0)
    }

    fn of_line(points: Vec<Vec2>) -> Self {
        let low = points.iter().copied().reduce(Vec2::min).unwrap_or_default();
        let high = points.iter().copied().reduce(Vec2::max).unwrap_or_default();
        let course = points.into_iter().map(Point).collect();
        Self { course, low, high, side: (high - low).max_element() }
    }

    fn of_rectangle(corners: [Vec2; 4]) -> Self {
        let [first, second, opposite, _] = corners;
        Self {
            course: vec![Point(first), Point(opposite)],
            side: first.distance(second).max(second.distance(opposite)),
            ..Self::of_line(corners.into())
        }
    }
}

/// Clockwise from the origin.
fn corners(size: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * size)
}

fn snapped(place: Vec2) -> Vec2 {
    let near = place.max(Vec2::splat(-FARTHEST)).min(Vec2::splat(FARTHEST));
    (near * PARTS).round() / PARTS
}

/// The top left corner of a tile object's picture, from the object's position, and its size. Both
/// are in pixels, before it is turned.
fn picture(tile: ObjectTile, given_size: Vec2, projection: Projection) -> (Vec2, Vec2) {
    let tileset = tile.get_tileset();
    let natural_size = picture_size(tileset, tile.id());
    let size = Vec2::select(given_size.cmpeq(Vec2::ZERO), natural_size, given_size);
    let offset = drawing_offset(tileset) * size / natural_size;
    (offset - anchor(tileset.object_alignment, projection) * size, size)
}

/// Where in its picture a tile object's position is, from 0 to 1 each way.
fn anchor(alignment: ObjectAlignment, projection: Projection) -> Vec2 {
    use ObjectAlignment::*;
    match alignment {
        Unspecified if projection.is_isometric => anchor(Bottom, projection),
        TopLeft => Vec2::ZERO,
        Top => Vec2::new(0.5, 0.0),
        TopRight => Vec2::X,
        Left => Vec2::new(0.0, 0.5),
        Center => Vec2::splat(0.5),
        Right => Vec2::new(1.0, 0.5),
        Unspecified | BottomLeft => Vec2::Y,
        Bottom => Vec2::new(0.5, 1.0),
        BottomRight => Vec2::ONE,
    }
}
