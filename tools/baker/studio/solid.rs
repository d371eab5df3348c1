//! Models: lists of solids, each a distance field with a material of the recipe's own type.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

/// A shape, described by its distance from any point.
#[derive(Clone, Copy)]
pub struct Solid {
    form: Form,
    to_world: Affine3A,
    to_local: Affine3A,
}

/// Each is centred on the origin, with z as its axis.
#[derive(Clone, Copy)]
enum Form {
    Block { half: Vec3, rounding: f32 },
    Ellipsoid { radii: Vec3 },
    Limb { half_length: f32, radii: [f32; 2] },
    Cone { half_height: f32, radii: [f32; 2] },
    Taper { half: Vec3, top: Vec2 },
}

impl Solid {
    fn new(form: Form, centre: Vec3) -> Self {
        let to_world = Affine3A::from_translation(centre);
        Self { form, to_world, to_local: to_world.inverse() }
    }

    /// A box between two opposite corners.
    pub fn block(low: Vec3, high: Vec3) -> Self {
        Self::rounded_block(low, high, 0.0)
    }

    pub fn rounded_block(low: Vec3, high: Vec3, rounding: f32) -> Self {
        let half = (high - low).abs() / 2.0;
        Self::new(Form::Block { half, rounding }, low.midpoint(high))
    }

    /// A box whose top has shrunk to the size `top`: a gable, a hipped roof or a pyramid.
    pub fn taper(low: Vec3, high: Vec3, top: Vec2) -> Self {
        let half = (high - low).abs() / 2.0;
        Self::new(Form::Taper { half, top: top / 2.0 }, low.midpoint(high))
    }

    pub fn ellipsoid(centre: Vec3, radii: Vec3) -> Self {
        Self::new(Form::Ellipsoid { radii }, centre)
    }

    pub fn sphere(centre: Vec3, radius: f32) -> Self {
        Self::ellipsoid(centre, Vec3::splat(radius))
    }

    /// A capsule with a radius for each end.
    pub fn limb(from: Vec3, to: Vec3, radii: [f32; 2]) -> Self {
        Self::between(Form::Limb { half_length: from.distance(to) / 2.0, radii }, from, to)
    }

    /// A cylinder or cone with flat ends.
    pub fn cone(from: Vec3, to: Vec3, radii: [f32; 2]) -> Self {
        Self::between(Form::Cone { half_height: from.distance(to) / 2.0, radii }, from, to)
    }

    fn between(form: Form, from: Vec3, to: Vec3) -> Self {
        let turn = glam::Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
        Self::new(form, Vec3::ZERO)
            .moved(Affine3A::from_rotation_translation(turn, from.midpoint(to)))
    }

    /// `motion` may turn and shift, but not scale.
    pub fn moved(self, motion: Affine3A) -> Self {
        let to_world = motion * self.to_world;
        Self { form: self.form, to_world, to_local: to_world.inverse() }
    }

    /// Enlarged about the origin.
    pub fn scaled(self, by: f32) -> Self {
        let form = match self.form {
            Form::Block { half, rounding } => {
                Form::Block { half: half * by, rounding: rounding * by }
            }
            Form::Ellipsoid { radii } => Form::Ellipsoid { radii: radii * by },
            Form::Limb { half_length, radii } => {
                Form::Limb { half_length: half_length * by, radii: radii.map(|end| end * by) }
            }
            Form::Cone { half_height, radii } => {
                Form::Cone { half_height: half_height * by, radii: radii.map(|end| end * by) }
            }
            Form::Taper { half, top } => Form::Taper { half: half * by, top: top * by },
        };
        let to_world = Affine3A { translation: self.to_world.translation * by, ..self.to_world };
        Self { form, to_world, to_local: to_world.inverse() }
    }

    /// The centre and radius of a sphere that holds the solid.
    pub fn bounds(&self) -> (Vec3, f32) {
        let radius = match self.form {
            Form::Block { half, .. } => half.length(),
            Form::Taper { half, top } => half.max(top.extend(0.0)).length(),
            Form::Ellipsoid { radii } => radii.max_element(),
            Form::Limb { half_length, radii } => half_length + radii[0].max(radii[1]),
            Form::Cone { half_height, radii } => {
                Vec2::new(half_height, radii[0].max(radii[1])).length()
            }
        };
        (self.to_world.translation.into(), radius)
    }

    /// Never more than the true distance, and negative inside.
    pub fn distance(&self, point: Vec3) -> f32 {
        let p = self.to_local.transform_point3(point);
        match self.form {
            Form::Block { half, rounding } => {
                let outside = p.abs() - half + rounding;
                outside.max(Vec3::ZERO).length() + outside.max_element().min(0.0) - rounding
            }
            Form::Ellipsoid { radii } => ((p / radii).length() - 1.0) * radii.min_element(),
            Form::Limb { half_length, radii } => {
                let z = p.z.clamp(-half_length, half_length);
                let along = (z + half_length) / (2.0 * half_length).max(f32::EPSILON);
                (p - Vec3::Z * z).length() - (radii[0] + (radii[1] - radii[0]) * along)
            }
            Form::Cone { half_height, radii } => {
                slope(p.xy().length(), p.z, half_height, radii).max(p.z.abs() - half_height)
            }
            Form::Taper { half, top } => slope(p.x.abs(), p.z, half.z, [half.x, top.x])
                .max(slope(p.y.abs(), p.z, half.z, [half.y, top.y]))
                .max(p.z.abs() - half.z),
        }
    }
}

/// Distance to a wall that leans from `widths[0]` at the bottom to `widths[1]` at the top.
fn slope(out: f32, z: f32, half_height: f32, widths: [f32; 2]) -> f32 {
    let normal = Vec2::new(2.0 * half_height, widths[0] - widths[1]).normalize_or(Vec2::X);
    normal.dot(Vec2::new(out - widths[0], z + half_height))
}

/// How a part meets the parts listed before it.
#[derive(Clone, Copy)]
pub enum Join {
    /// Melts into them over this distance; 0 is a sharp crease.
    Blend(f32),
    /// Is cut out of them, leaving its material on the cut.
    Carve,
}

#[derive(Clone)]
pub struct Part<M> {
    pub solid: Solid,
    pub join: Join,
    pub material: M,
}

#[derive(Clone)]
pub struct Model<M> {
    pub parts: Vec<Part<M>>,
}

impl<M> Model<M> {
    pub fn new() -> Self {
        Self { parts: Vec::new() }
    }

    pub fn add(&mut self, solid: Solid, material: M) {
        self.blend(solid, 0.0, material);
    }

    pub fn blend(&mut self, solid: Solid, softness: f32, material: M) {
        self.parts.push(Part { solid, join: Join::Blend(softness), material });
    }

    pub fn carve(&mut self, solid: Solid, material: M) {
        self.parts.push(Part { solid, join: Join::Carve, material });
    }

    /// Takes in all of `other`, turned and shifted by `motion`.
    pub fn attach(&mut self, other: Self, motion: Affine3A) {
        let moved = |part: Part<M>| Part { solid: part.solid.moved(motion), ..part };
        self.parts.extend(other.parts.into_iter().map(moved));
    }
}
