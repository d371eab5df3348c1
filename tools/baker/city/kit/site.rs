//! A design in progress, and the plain solids that every other part is built from.

use glam::{IVec3, Vec2, Vec3};

use super::material::{Grain, Material, WALL};
use super::stamps::Stamp;
use crate::studio::chain::Chain;
use crate::studio::march::RISE;
use crate::studio::solid::{Model, Solid};

/// Dots to a tile along each axis.
pub const DOTS: Vec3 = Vec3::new(24.0, 24.0, RISE);
/// Each block is this many tiles fatter than the last, so that it wins where their faces meet.
const COAT: f32 = 4e-6;

/// A rectangle seen from above: least x and y, then greatest x and y. The tile runs from -12 to 12.
pub type Plan = [i32; 4];

/// The sides of a mass that can be seen: `Left` faces +y and `Right` faces +x.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Left,
    Right,
    Top,
}

/// A stamp in its place.
pub struct Decal {
    pub face: Face,
    /// Its bottom left corner, in the terms of `Face::flatten`.
    pub corner: IVec3,
    pub stamp: Stamp,
}

#[derive(Clone, Copy)]
pub struct Mass {
    pub plan: Plan,
    pub base: i32,
    pub top: i32,
    pub material: Material,
}

pub struct Site {
    /// Of its square lot, in tiles. The lot's centre is the origin.
    pub side: i32,
    pub model: Model<Material>,
    pub decals: Vec<Decal>,
    /// What the next part goes on.
    pub mass: Mass,
    /// The mass that reaches highest, which is where damage shows best.
    pub body: Mass,
}

pub fn inset([x0, y0, x1, y1]: Plan, by: i32) -> Plan {
    [x0 + by, y0 + by, x1 - by, y1 - by]
}

pub fn around([x, y]: [i32; 2], reach: i32) -> Plan {
    inset([x, y, x, y], -reach)
}

fn bare_ground(side: i32) -> Mass {
    Mass { plan: around([0, 0], 12 * side), base: 0, top: 0, material: WALL }
}

impl Chain for Site {}

impl Site {
    pub fn new() -> Self {
        Self::on_lot(1)
    }

    pub fn on_lot(side: i32) -> Self {
        let ground = bare_ground(side);
        Self { side, model: Model::new(), decals: Vec::new(), mass: ground, body: ground }
    }

    /// Comes back down to the ground.
    pub fn yard(self) -> Self {
        Self { mass: bare_ground(self.side), ..self }
    }

    /// Builds `parts`, then comes back to the mass that was the latest before them.
    pub fn aside(self, parts: impl FnOnce(Self) -> Self) -> Self {
        Self { mass: self.mass, ..parts(self) }
    }

    /// Raises a mass from the ground.
    pub fn walls(self, plan: Plan, height: i32, material: Material) -> Self {
        self.yard().upper(plan, height, material)
    }

    /// Raises a mass on top of the last.
    pub fn upper(self, plan: Plan, height: i32, material: Material) -> Self {
        let mass = Mass { plan, base: self.mass.top, top: self.mass.top + height, material };
        let sturdy = plan[2] - plan[0] >= 8 && plan[3] - plan[1] >= 8;
        let body = if sturdy && mass.top > self.body.top { mass } else { self.body };
        Self { mass, body, ..self.block(plan, [0, height], material) }
    }

    /// Raises a mass on top of the last, set back on every side.
    pub fn storey(self, setback: i32, height: i32, material: Material) -> Self {
        let plan = inset(self.mass.plan, setback);
        self.upper(plan, height, material)
    }

    /// Raises a round mass on top of the last.
    pub fn turret(self, at: [i32; 2], height: i32, radii: [f32; 2], material: Material) -> Self {
        let plan = around(at, radii[1] as i32);
        let mass = Mass { plan, base: self.mass.top, top: self.mass.top + height, material };
        let body = if radii[1] >= 4.0 && mass.top > self.body.top { mass } else { self.body };
        Self { mass, body, ..self.drum(at, [0, height], radii, material) }
    }

    /// In tiles, a point given in dots above the top of the latest mass.
    pub fn point(&self, [x, y, z]: [i32; 3]) -> Vec3 {
        IVec3::new(x, y, z + self.mass.top).as_vec3() / DOTS
    }

    pub fn corners(&self, [x0, y0, x1, y1]: Plan, [z0, z1]: [i32; 2]) -> (Vec3, Vec3) {
        (self.point([x0, y0, z0]), self.point([x1, y1, z1]))
    }

    pub fn put(mut self, solid: Solid, mut material: Material) -> Self {
        material.snowline = material.snowline.map(|_| solid.bounds().0.z * RISE);
        self.model.add(solid, material);
        self
    }

    pub fn block(self, plan: Plan, heights: [i32; 2], material: Material) -> Self {
        let (low, high) = self.corners(plan, heights);
        let coat = COAT * self.model.parts.len() as f32;
        self.put(Solid::block(low - coat, high + coat), material)
    }

    /// A block that narrows to the size `top`.
    pub fn wedge(self, plan: Plan, heights: [i32; 2], top: [i32; 2], material: Material) -> Self {
        let (low, high) = self.corners(plan, heights);
        let top = Vec2::from(top.map(|side| side as f32)) / DOTS.x;
        self.put(Solid::taper(low, high, top), material)
    }

    /// An upright cylinder or cone.
    pub fn drum(self, at: [i32; 2], heights: [i32; 2], radii: [f32; 2], of: Material) -> Self {
        let (low, high) = self.corners(around(at, 0), heights);
        self.put(Solid::cone(low, high, radii.map(|radius| radius / DOTS.x)), of)
    }

    pub fn ball(self, centre: [i32; 3], radius: f32, material: Material) -> Self {
        self.egg(centre, [radius, radius, radius * 1.2], material)
    }

    pub fn egg(self, centre: [i32; 3], radii: [f32; 3], material: Material) -> Self {
        let solid = Solid::ellipsoid(self.point(centre), Vec3::from(radii) / DOTS);
        self.put(solid, material)
    }

    /// A round bar, moved half a dot so that it covers whole pixels.
    pub fn bar(self, from: [i32; 3], to: [i32; 3], radius: f32, material: Material) -> Self {
        let [from, to] = [from, to].map(|end| self.point(end) + Vec3::X * 0.5 / DOTS);
        self.put(Solid::limb(from, to, [radius / DOTS.x; 2]), material)
    }

    /// A bar one pixel thick.
    pub fn wire(self, from: [i32; 3], to: [i32; 3], material: Material) -> Self {
        let grain = if material.grain == Grain::Glow { Grain::Glow } else { Grain::Wire };
        self.bar(from, to, 0.42, material.with(grain))
    }
}
