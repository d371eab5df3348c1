//! The flat tiles of a land, painted as those in `ground` are.
//!
//! A point `h` dots above the ground at `at` shows on the pixel of `at - h`, which is how railings,
//! bollards and parked cars get their height.

pub mod avenue;
mod byway;
mod field;
pub mod parking;
pub mod railway;
mod waterfront;
mod yard;

use glam::Vec2;
use image::Rgba;

use crate::city::ground::sides;
pub use avenue::Avenue;
pub use byway::{Lane, Track};
pub use field::{Crop, Field};
pub use railway::Railway;
pub use waterfront::Waterfront;
pub use yard::{Mark, Yard};

const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// Dots from the tile's centre towards the nearest of the sides in `mask`.
fn towards(at: Vec2, mask: u32) -> f32 {
    sides(mask).map(|side| at.dot(side)).fold(f32::MIN, f32::max)
}

/// Whether `at` lies in the rectangle that reaches `half` each way from `centre`.
fn within(at: Vec2, centre: [f32; 2], half: [f32; 2]) -> bool {
    (at - Vec2::from(centre)).abs().cmplt(half.into()).all()
}
