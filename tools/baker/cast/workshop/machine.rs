//! A machine is one chain of calls: add solids, take in smaller machines, and turn or shift the lot.

use glam::{Affine3A, IVec2, IVec3, Vec3};

use super::coat::Coat;
use crate::studio::chain::Chain;
use crate::studio::solid::{Join, Part, Solid};

pub type Point = [i32; 3];

/// A part's coat, and the way back to the space that its pattern is drawn in.
#[derive(Clone, Copy)]
pub struct Skin {
    pub coat: Coat,
    pub to_own: Affine3A,
}

#[derive(Clone, Default)]
pub struct Machine {
    pub parts: Vec<Part<Skin>>,
}

fn place(point: Point) -> Vec3 {
    IVec3::from(point).as_vec3()
}

impl Chain for Machine {}

impl Machine {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn solid(mut self, solid: Solid, coat: Coat) -> Self {
        let material = Skin { coat, to_own: Affine3A::IDENTITY };
        self.parts.push(Part { solid, join: Join::Blend(0.0), material });
        self
    }

    pub fn block(self, low: Point, high: Point, coat: Coat) -> Self {
        self.loaf(low, high, 0.0, coat)
    }

    /// A block with rounded edges.
    pub fn loaf(self, low: Point, high: Point, rounding: f32, coat: Coat) -> Self {
        self.solid(Solid::rounded_block(place(low), place(high), rounding), coat)
    }

    /// A block whose top has the size `top`.
    pub fn wedge(self, low: Point, high: Point, top: [i32; 2], coat: Coat) -> Self {
        self.solid(Solid::taper(place(low), place(high), IVec2::from(top).as_vec2()), coat)
    }

    pub fn egg(self, centre: Point, radii: [f32; 3], coat: Coat) -> Self {
        self.solid(Solid::ellipsoid(place(centre), radii.into()), coat)
    }

    pub fn ball(self, centre: Point, radius: f32, coat: Coat) -> Self {
        self.egg(centre, [radius; 3], coat)
    }

    /// A cylinder with flat ends.
    pub fn tube(self, from: Point, to: Point, radius: f32, coat: Coat) -> Self {
        self.cone(from, to, [radius; 2], coat)
    }

    pub fn cone(self, from: Point, to: Point, radii: [f32; 2], coat: Coat) -> Self {
        self.solid(Solid::cone(place(from), place(to), radii), coat)
    }

    /// A cone with round ends.
    pub fn limb(self, from: Point, to: Point, radii: [f32; 2], coat: Coat) -> Self {
        self.solid(Solid::limb(place(from), place(to), radii), coat)
    }

    pub fn with(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }

    /// Takes in `side`, and its mirror image on the other side.
    pub fn paired(self, side: Self) -> Self {
        self.with(side.clone()).with(side.mirrored())
    }

    /// Swaps the two sides.
    pub fn mirrored(self) -> Self {
        self.moved(Affine3A::from_scale(Vec3::new(1.0, -1.0, 1.0)))
    }

    /// Cuts `hollow` out of all the parts so far, and of any that this machine is later added to.
    pub fn without(mut self, hollow: Self) -> Self {
        self.parts.extend(hollow.parts.into_iter().map(|part| Part { join: Join::Carve, ..part }));
        self
    }

    pub fn at(self, point: Point) -> Self {
        self.shifted(place(point))
    }

    pub fn shifted(self, by: Vec3) -> Self {
        self.moved(Affine3A::from_translation(by))
    }

    pub fn lifted(self, by: f32) -> Self {
        self.shifted(Vec3::Z * by)
    }

    /// Raises the nose by this many radians.
    pub fn pitched(self, angle: f32) -> Self {
        self.moved(Affine3A::from_rotation_y(-angle))
    }

    /// Raises the +y side.
    pub fn rolled(self, angle: f32) -> Self {
        self.moved(Affine3A::from_rotation_x(angle))
    }

    /// Turns the nose towards +y.
    pub fn yawed(self, angle: f32) -> Self {
        self.moved(Affine3A::from_rotation_z(angle))
    }

    /// About the origin. Its patterns grow with it.
    pub fn enlarged(mut self, by: f32) -> Self {
        for part in &mut self.parts {
            part.solid = part.solid.scaled(by);
            part.material.to_own *= Affine3A::from_scale(Vec3::splat(1.0 / by));
        }
        self
    }

    fn moved(mut self, motion: Affine3A) -> Self {
        for part in &mut self.parts {
            part.solid = part.solid.moved(motion);
            part.material.to_own *= motion.inverse();
        }
        self
    }
}
