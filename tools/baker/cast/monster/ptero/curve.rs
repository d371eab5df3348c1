//! The curve that necks, wings and fins follow.

use glam::Vec3;

/// A point from 0 to 1 along the curve that leaves `root` towards `bend` and arrives at `tip`.
pub fn curve([root, bend, tip]: [Vec3; 3], along: f32) -> Vec3 {
    root.lerp(bend, along).lerp(bend.lerp(tip, along), along)
}
