//! Arithmetic on vectors, spelled out step by step.
//!
//! IEEE 754 fixes the result of each step, but `glam` may take other steps in its next release,
//! as it once did for `lerp`. The last bit of a position decides a game, so the rules use these.

use glam::Vec2;
use serde::{Serialize, Serializer};

pub(crate) fn serialize_vector<S: Serializer>(vector: &Vec2, out: S) -> Result<S::Ok, S::Error> {
    vector.to_array().serialize(out)
}

pub trait Portable: Sized {
    fn magnitude(self) -> f32;
    /// The same direction, 1 long, if it has one.
    fn unit_or(self, fallback: Self) -> Self;
    fn unit_or_zero(self) -> Self;
    /// Shortened to `most` if it is longer.
    fn at_most(self, most: f32) -> Self;
    /// This `share` of the way to `other`.
    fn mixed(self, other: Self, share: f32) -> Self;
    /// Clockwise on the map.
    fn turned(self, radians: f32) -> Self;
}

impl Portable for Vec2 {
    fn magnitude(self) -> f32 {
        self.length_squared().sqrt()
    }

    fn unit_or(self, fallback: Self) -> Self {
        let scale = 1.0 / self.magnitude();
        if scale.is_finite() && scale > 0.0 { self * scale } else { fallback }
    }

    fn unit_or_zero(self) -> Self {
        self.unit_or(Self::ZERO)
    }

    fn at_most(self, most: f32) -> Self {
        if self.length_squared() > most * most { self / self.magnitude() * most } else { self }
    }

    fn mixed(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }

    /// `Cargo.toml` holds `libm` to one version for the sake of these two calls.
    fn turned(self, radians: f32) -> Self {
        let cos = libm::cosf(radians);
        let sin = libm::sinf(radians);
        Self::new(self.x * cos - self.y * sin, self.y * cos + self.x * sin)
    }
}
