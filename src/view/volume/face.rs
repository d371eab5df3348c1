//! The six faces of a dot, the light on them, and where dots are on the picture.

use glam::{IVec2, IVec3, Quat, Vec2, Vec3};

/// Dots to a tile, along each axis.
pub(crate) const DOTS: Vec3 = Vec3::new(24.0, 24.0, 29.4);

/// The first three are those that the camera sees of what stands upright.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face {
    East,
    South,
    Top,
    West,
    North,
    Bottom,
}

impl Face {
    pub(super) const ALL: [Self; 6] =
        [Self::East, Self::South, Self::Top, Self::West, Self::North, Self::Bottom];

    pub(crate) fn normal(self) -> IVec3 {
        [IVec3::X, IVec3::Y, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Y, IVec3::NEG_Z][self as usize]
    }

    pub(super) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The seen face that it takes its colours from.
    pub(super) fn seen(self) -> Self {
        Self::ALL[self as usize % 3]
    }

    /// How brightly the baker lit the colours that it has.
    pub(crate) fn baked_light(self) -> f32 {
        light(self.seen().normal().as_vec3())
    }
}

/// On a surface that faces this way. It is the baker's on the three faces that the baker drew.
pub(super) fn light(normal: Vec3) -> f32 {
    const AHEAD: Vec3 = Vec3::new(0.58, 0.82, 1.0);
    const BEHIND: Vec3 = Vec3::new(0.85, 0.6, 0.55);
    (normal * normal).dot(Vec3::select(normal.cmpge(Vec3::ZERO), AHEAD, BEHIND))
}

/// A shift in dots, turned. A dot is not quite a cube, so it is turned in tiles.
pub(crate) fn turned(turn: Quat, shift: Vec3) -> Vec3 {
    turn * (shift / DOTS) * DOTS
}

/// A shift in dots, as a shift on the picture.
pub(crate) fn on_screen(shift: Vec3) -> Vec2 {
    Vec2::new(shift.x - shift.y, (shift.x + shift.y) / 2.0 - shift.z)
}

/// The dot on a pixel's line of sight whose middle has an x + y of `depth`.
pub(super) fn dot_under(pixel: IVec2, depth: i32) -> IVec3 {
    let x = (depth + pixel.x) >> 1;
    IVec3::new(x, depth - 1 - x, (depth - 2 * pixel.y - 1) >> 1)
}

/// The pixel that shows one of a dot's seen faces.
pub(super) fn pixel_of(dot: IVec3, face: Face) -> IVec2 {
    let down = dot.x + dot.y - 2 * dot.z - i32::from(face == Face::Top);
    IVec2::new(dot.x - dot.y - i32::from(face == Face::South), down >> 1)
}
