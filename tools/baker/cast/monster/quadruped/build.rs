//! The three ages, and the proportions that change between them.

use glam::Vec3;

pub const TAIL_JOINTS: usize = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Age {
    Ghost,
    Giant,
    Titan,
}

impl Age {
    pub const ALL: [Self; 3] = [Self::Ghost, Self::Giant, Self::Titan];

    /// This age's own of three choices, youngest first.
    pub fn of<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.of(["ghost", "giant", "titan"])
    }

    pub fn zoom(self) -> f32 {
        self.of([1.0, 1.9, 3.1])
    }
}

#[derive(Clone, Copy)]
pub struct Build {
    pub age: Age,
    /// The barrel's centre above the ground, and its radii.
    pub middle: Vec3,
    pub barrel: Vec3,
    /// The radius of the muscle over the shoulders.
    pub hump: f32,
    pub head: f32,
    /// Where the head and the +y legs sit on the barrel.
    pub neck: Vec3,
    pub shoulder: Vec3,
    pub hip: Vec3,
    /// How much further out the feet are than the shoulders.
    pub splay: f32,
    pub leg_girth: f32,
    pub tail_link: f32,
    /// The tail's radius at its root and at its tip.
    pub tail_radii: [f32; 2],
    /// The tail is flesh up to this joint, and vapour beyond it.
    pub tail_flesh: usize,
}

impl Build {
    pub fn has_vapour_tail(self) -> bool {
        self.tail_flesh < TAIL_JOINTS - 1
    }
}
