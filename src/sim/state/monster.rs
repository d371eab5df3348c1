//! The ghost.

use glam::Vec2;

use crate::units::{Point, Ticks};

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub at: Point,
    pub was: Point,
    /// A unit vector.
    pub facing: Vec2,
    pub energy: f32,
    pub charges: u32,
    /// People squashed towards the next charge.
    pub squashed: u32,
    /// Holding the button down roars once.
    pub roar_held: bool,
    pub swing_until: Ticks,
    pub roar_until: Ticks,
    pub mercy_until: Ticks,
}
