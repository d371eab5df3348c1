//! What a fall tells the dust, the camera and the speakers.

use glam::Vec3;

use crate::rules::units::Point;
use crate::view::art::Color;
use crate::view::volume::DOTS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CrashKind {
    /// A tower starts to lean, or a block to sag.
    Creak,
    /// A tower snaps, or a monument sheds a part.
    Crack,
    /// One of a tower's slabs, or a thrown building, meets the ground.
    Landing,
    /// One of a block's storeys gives way.
    Storey,
    /// A building goes to pieces all at once.
    Burst,
    /// So does a frozen one.
    Shatter,
    /// A burnt one slumps.
    Embers,
    /// The tide takes one.
    Gurgle,
    /// A bite knocks a hole.
    Chips,
    /// The last of a great fall comes to rest.
    Settling,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub kind: CrashKind,
    pub at: Point,
    /// Tiles above the ground, and across what broke.
    pub height: f32,
    pub width: f32,
    /// Of its walls.
    pub color: Color,
}

/// The ground under a place in dots.
pub(super) fn ground_under(place: Vec3) -> Point {
    Point(place.truncate() / DOTS.x)
}

/// A place on the ground, in dots.
pub(super) fn in_dots(point: Point) -> Vec3 {
    (point.0 * DOTS.x).extend(0.0)
}
