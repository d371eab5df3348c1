//! Finds the surface of a model under each pixel of a frame, one ray a pixel.

use glam::{Mat3, Vec3};

use super::solid::{Join, Model, Part};
use crate::recipe::Layout;

/// Screen pixels for one tile of height.
pub const RISE: f32 = 29.4;
/// Screen pixels for a tile's length laid across the screen.
pub const PIXELS_PER_TILE: f32 = 33.94;
/// From the model towards the eye: the direction that the projection flattens.
pub const TO_EYE: Vec3 = Vec3::new(0.612_4, 0.612_4, 0.499_9);

pub const TOUCH: f32 = 0.001;
const MAX_STEPS: u32 = 160;

#[derive(Clone, Copy)]
pub struct Surface<M> {
    /// In the model's own space, so that patterns turn with it.
    pub point: Vec3,
    /// In the world's space, so that the light does not.
    pub normal: Vec3,
    /// Tiles towards the eye.
    pub nearness: f32,
    pub material: M,
    pub pixel: [u32; 2],
}

/// The surface under each pixel, row by row.
pub struct Relief<M> {
    pub size: [u32; 2],
    surfaces: Vec<Option<Surface<M>>>,
}

impl<M> Relief<M> {
    pub fn at(&self, x: i32, y: i32) -> Option<&Surface<M>> {
        let [width, height] = self.size.map(|side| side as i32);
        let inside = (0..width).contains(&x) && (0..height).contains(&y);
        inside.then(|| self.surfaces[(y * width + x) as usize].as_ref())?
    }
}

/// The point of the ground under the middle of a frame's pixel.
pub fn ground_under(layout: Layout, x: u32, y: u32) -> Vec3 {
    let across = (x as f32 + 0.5 - layout.anchor[0] as f32) / 24.0;
    let down = (y as f32 + 0.5 - layout.anchor[1] as f32) / 12.0;
    Vec3::new((down + across) / 2.0, (down - across) / 2.0, 0.0)
}

/// Looks at `model` turned by `heading` radians, from +x towards +y.
pub fn march<M: Copy>(model: &Model<M>, heading: f32, layout: Layout) -> Relief<M> {
    let to_world = Mat3::from_rotation_z(heading);
    let to_model = to_world.transpose();
    let [width, height] = layout.frame;
    let surface = |index: u32| -> Option<Surface<M>> {
        let x = index % width;
        let y = index / width;
        let ground = to_model * ground_under(layout, x, y);
        let (point, normal, material) = cast(model, ground, to_model * TO_EYE)?;
        let nearness = (to_world * point).dot(TO_EYE);
        Some(Surface { point, normal: to_world * normal, nearness, material, pixel: [x, y] })
    };
    Relief { size: layout.frame, surfaces: (0..width * height).map(surface).collect() }
}

/// The parts that the ray that ends at `ground` may meet, and how far along it they start and end.
/// Most are nowhere near a given ray, and leaving them out is what makes baking quick.
pub fn parts_near<M>(model: &Model<M>, ground: Vec3, to_eye: Vec3) -> (Vec<&Part<M>>, [f32; 2]) {
    let mut near = Vec::new();
    let mut along = f32::MIN;
    let mut end = f32::MAX;
    for part in &model.parts {
        let (centre, radius) = part.solid.bounds();
        let reach = radius
            + if let Join::Blend(softness) = part.join { 2.0 * softness } else { 0.0 }
            + 0.01;
        let closest = (centre - ground).dot(to_eye);
        if (ground + to_eye * closest).distance(centre) < reach {
            near.push(part);
            along = along.max(closest + reach);
            end = end.min(closest - reach);
        }
    }
    // Nothing is seen below the ground.
    (near, [along, end.max(-0.01)])
}

/// The point, normal and material first met by the ray that ends at `ground`.
fn cast<M: Copy>(model: &Model<M>, ground: Vec3, to_eye: Vec3) -> Option<(Vec3, Vec3, M)> {
    let (near, [mut along, end]) = parts_near(model, ground, to_eye);
    for _ in 0..MAX_STEPS {
        if along < end {
            break;
        }
        let point = ground + to_eye * along;
        let (distance, material) = field(&near, point);
        if distance < TOUCH {
            let rise = |axis: Vec3| {
                field(&near, point + axis * TOUCH).0 - field(&near, point - axis * TOUCH).0
            };
            let normal = Vec3::from_array(Vec3::AXES.map(rise)).normalize_or(Vec3::Z);
            return Some((point, normal, material?));
        }
        along -= distance;
    }
    None
}

/// The distance from `point` to the joined parts, and the material nearest to it.
pub fn field<M: Copy>(parts: &[&Part<M>], point: Vec3) -> (f32, Option<M>) {
    let mut distance = 1e3_f32;
    let mut material = None;
    for part in parts {
        let own = part.solid.distance(point);
        match part.join {
            Join::Blend(softness) => {
                if own < distance {
                    material = Some(part.material);
                }
                let overlap = (softness - (distance - own).abs()).max(0.0);
                distance =
                    distance.min(own) - overlap * overlap / (4.0 * softness).max(f32::EPSILON);
            }
            Join::Carve if -own > distance => (distance, material) = (-own, Some(part.material)),
            Join::Carve => {}
        }
    }
    (distance, material)
}

/// Whether the model lies in the way of a ray from `start`, as it does for a point in shadow.
pub fn is_blocked<M: Copy>(model: &Model<M>, start: Vec3, direction: Vec3) -> bool {
    let direction = direction.normalize();
    let mut near = Vec::new();
    let mut end = 0.0_f32;
    for part in &model.parts {
        let (centre, radius) = part.solid.bounds();
        let closest = (centre - start).dot(direction);
        if (start + direction * closest.max(0.0)).distance(centre) < radius {
            near.push(part);
            end = end.max(closest + radius);
        }
    }
    let mut along = 0.01;
    while along < end {
        let (distance, _) = field(&near, start + direction * along);
        if distance < 0.0 {
            return true;
        }
        // A shadow need not be exact, and a least step keeps grazing rays cheap.
        along += distance.max(0.015);
    }
    false
}
