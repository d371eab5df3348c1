//! The ragged ways in which a solid comes apart: bites, slabs and chunks.

use glam::{IVec3, Vec3};

use super::face::DOTS;
use super::rooms::{is_floor, noise};
use super::solid::{REACH, Solid, span};
use super::whole::Volume;

/// A chunk of fewer dots is only dust.
const LEAST: u32 = 10;
/// The most dots by which a crack strays from a straight line.
const STRAY: i32 = 2;

/// A ragged ball. The floors stand out into it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bite {
    pub centre: IVec3,
    pub radius: f32,
}

/// From `-STRAY` to `STRAY`.
fn stray(key: IVec3) -> i32 {
    (noise(key) % (2 * STRAY as u32 + 1)) as i32 - STRAY
}

impl Bite {
    /// What it takes from a solid.
    pub(crate) fn of(self, solid: &Solid) -> Solid {
        let Self { centre, radius } = self;
        let reach = (1.5 * radius) as i32;
        let about = |middle: i32| middle - reach..middle + reach + 1;
        solid.part(about(centre.y), about(centre.z), |y, z| {
            let brick = centre + IVec3::new(0, y.div_euclid(4), z / 3);
            let radius = radius * if is_floor(z) { 0.66 } else { 1.0 } + 0.8 * stray(brick) as f32;
            let off = Vec3::new(0.0, (y - centre.y) as f32, (z - centre.z) as f32) * DOTS.x / DOTS;
            match (radius * radius - off.length_squared()).sqrt() as i32 {
                0 => 0,
                half => span(centre.x - half..centre.x + half + stray(-brick) / 2),
            }
        })
    }
}

/// What is below about this height, and what is above. The cut strays `roughness` times as far as a crack.
pub(crate) fn cut(solid: &Solid, height: i32, roughness: i32, seed: i32) -> [Solid; 2] {
    // It steps up and down in bricks of this many dots.
    const BRICK: i32 = 5;
    let reach = STRAY * roughness;
    let above = solid.layers(height - reach..i32::MAX).masked(|y, z| {
        if z >= height + reach {
            return u128::MAX;
        }
        let bricks = (-REACH..REACH).step_by(BRICK as usize);
        let rise = |x: i32| roughness * stray(IVec3::new(x, y.div_euclid(BRICK), seed));
        bricks.filter(|&x| z >= height + rise(x)).fold(0, |row, x| row | span(x..x + BRICK))
    });
    let mut below = solid.layers(0..height + reach);
    below.remove(&above);
    [below, above]
}

/// Breaks some of a volume into pieces of wall and roof of about this size, and a few of floor.
/// The rooms are air, and leave nothing.
pub(crate) fn chunks(part: &Solid, volume: &Volume, size: IVec3, seed: i32) -> Vec<Solid> {
    let [low, high] = part.bounds();
    let counts = ((high - low + size / 2) / size).max(IVec3::ONE);
    // The outermost cuts lie clear of it, so that no sliver is left over.
    let edge = |index: IVec3| {
        let clear = IVec3::from(index.cmpeq(counts)) - IVec3::from(index.cmpeq(IVec3::ZERO));
        low + (high - low) * index / counts + clear * 2 * STRAY
    };
    let chunk = |cell: IVec3| {
        let first = edge(cell);
        let end = edge(cell + 1);
        let has_floor = noise(cell + seed).is_multiple_of(4);
        let rough = |at: i32, along: i32, other: i32| {
            at + stray(IVec3::new(at + seed, along.div_euclid(3), other))
        };
        part.part(first.y - STRAY..end.y + STRAY, first.z - STRAY..end.z + STRAY, |y, z| {
            let kept = if has_floor && is_floor(z) { u128::MAX } else { volume.shell.row(y, z) };
            let is_within = kept != 0
                && (rough(first.z, y, cell.x)..rough(end.z, y, cell.x)).contains(&z)
                && (rough(first.y, z, cell.x)..rough(end.y, z, cell.x)).contains(&y);
            if is_within {
                kept & span(rough(first.x, y + z, 0)..rough(end.x, y + z, 0))
            } else {
                0
            }
        })
    };
    let cell =
        |index: i32| IVec3::new(index, index / counts.x, index / (counts.x * counts.y)) % counts;
    (0..counts.element_product())
        .map(|index| chunk(cell(index)))
        .filter(|it| it.count() >= LEAST)
        .collect()
}
