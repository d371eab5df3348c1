//! Wrecks any design: bites from its top, cracks and holes in its walls, and the rubble it leaves.

use glam::{IVec3, Vec2, Vec3};

use super::kit::{BRICKWORK, CODE, DOTS, Grain, STONE, Site, WALL, WOOD};
use super::texture::{Skin, Texel};
use crate::studio::chain::Chain;
use crate::studio::color::{INK, chance, hex};
use crate::studio::solid::Solid;

/// The side, in dots, of the upright shafts that a bite is made of.
const SHAFT: i32 = 4;
/// Dots of wall that hold one crack or hole.
const PANEL: Vec2 = Vec2::new(15.0, 17.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Damage {
    Whole,
    Damaged,
    Falling,
}

impl Damage {
    pub const STAGES: [Self; 3] = [Self::Whole, Self::Damaged, Self::Falling];

    /// Takes a ragged bite out of one top corner, and drops the pieces round the foot.
    pub fn wreck(self, mut site: Site, seed: i32) -> Site {
        let ([x0, y0, x1, y1], top) = (site.body.plan, site.body.top as f32);
        let width = (x1 - x0 + y1 - y0) as f32 / 2.0;
        let (reach, depth, pieces) = match self {
            Self::Whole => return site,
            Self::Damaged => (5.0 + 0.35 * width, 3.0 + 0.14 * top, 4),
            Self::Falling => (4.0 + 0.66 * width, 4.0 + 0.36 * top, 9),
        };
        let [x, y] = [[x0 + 1, y1], [x1, y0 + 1]][seed as usize % 2];
        for cell in 0..36 {
            let corner = IVec3::new(cell % 6 - 3, cell / 6 - 3, 0) * SHAFT;
            let away = (corner + SHAFT / 2 - IVec3::new(x, y, 0)).truncate().as_vec2().length();
            if away < reach {
                let drop = depth * (1.0 - away / reach) + 4.0 * chance(&[seed, cell]) - 1.0;
                sink_shaft(&mut site, corner.with_z((top - drop).max(2.0) as i32));
            }
        }
        site.yard().each(0..pieces, |site, piece| {
            let along = roll(&[seed, piece], 18) - 10;
            lump(site, if piece % 2 == 0 { [along, 8] } else { [8, along] }, seed + piece, 2)
        })
    }

    /// Marks a surface with soot, cracks and burning holes.
    pub fn scar(self, skin: Skin, texel: Texel, seed: i32) -> Skin {
        let severity = match self {
            Self::Whole => return skin,
            Self::Damaged => 1.0,
            Self::Falling => 1.45,
        };
        let place = Vec2::new(texel.across as f32, texel.point.z.floor() + 3.0);
        let panel = (place / PANEL).floor().as_ivec2();
        let luck = |key| chance(&[seed, panel.x, panel.y, key]);
        let centre = (panel.as_vec2() + 0.3 + 0.4 * Vec2::new(luck(0), luck(1))) * PANEL;
        let offset = place - centre.floor();
        let fray = chance(&[texel.across, place.y as i32 >> 1]);
        let hole = (offset.length() + 1.4 * fray) / severity;
        let holed = texel.normal.z < 0.9 && luck(2) < 0.36 * severity;
        let zigzag = (offset.y * (luck(3) - 0.5) * 1.6 + (place.y % 4.0 - 2.0).abs()).floor();
        let cracked = texel.normal.z < 0.9 && offset.x == zigzag && offset.y.abs() < 5.0 * severity;
        match skin {
            _ if holed && hole < 1.7 && offset.y < 0.0 && self == Self::Falling => {
                Skin::Glowing(hex(if fray < 0.5 { 0xf0a038 } else { 0xa05430 }))
            }
            _ if holed && hole < 2.7 => Skin::Matt(INK),
            Skin::Matt(color) if cracked => Skin::Matt(color.lerp(INK, 0.7)),
            Skin::Matt(color) if holed && hole < 3.9 => Skin::Matt(color.lerp(INK, 0.35)),
            Skin::Matt(color) => Skin::Matt(color.lerp(INK, 0.05 * severity)),
            Skin::Glowing(color) if fray < 0.3 * severity => Skin::Matt(color * 0.4),
            other => other,
        }
    }
}

/// Removes everything above `foot`. Going right up to the sky leaves nothing hanging in the air.
fn sink_shaft(site: &mut Site, foot: IVec3) {
    // Shafts overlap a little, or a film would be left between them.
    let overlap = Vec3::new(0.15, 0.15, 0.0);
    let sky = (foot + SHAFT).with_z(site.body.top + 32);
    let shaft = Solid::block((foot.as_vec3() - overlap) / DOTS, (sky.as_vec3() + overlap) / DOTS);
    site.model.carve(shaft, WALL.with(Grain::Gutted));
}

/// A whole number from 0 up to `sides`.
fn roll(keys: &[i32], sides: i32) -> i32 {
    (chance(keys) * sides as f32) as i32
}

fn lump(site: Site, [x, y]: [i32; 2], seed: i32, height: i32) -> Site {
    let materials = [WALL, CODE, STONE, WALL, CODE, WOOD];
    let material = materials[roll(&[seed, 0], 6) as usize].dimmed(0.72);
    let plan = [x, y, x + 2 + roll(&[seed, 1], 2), y + 2 + roll(&[seed, 2], 2)];
    site.block(plan, [0, 1 + roll(&[seed, 3], height)], material)
}

/// Dust and lumps inside the stumps of two walls. Larger sizes leave more pieces.
pub fn rubble(size: i32, variant: i32) -> Site {
    let seed = 1000 * size + 100 * variant;
    let dust = STONE.dimmed(0.52).with(Grain::Speckle);
    let stump = BRICKWORK.dimmed(0.7);
    let spot = |key| [0, 1].map(|axis| roll(&[seed, key, axis], 16) - 9);
    Site::new()
        .patch([-9, -9, 8, 8], dust)
        .each(0..6, |site, spill| {
            let [x, y] = spot(-1 - spill);
            site.patch([x - 1, y - 1, x + 5, y + 5], dust)
        })
        .each(0..2, |site, beam| {
            let [x, y] = spot(-9 - beam);
            site.wire([x, y, 3], [x / 3 + 3, y / 3 - 2, 1], WOOD.dimmed(0.7))
        })
        .each(0..4, |site, step| {
            let (at, height) = (3 * step - 9, |wall| 1 + roll(&[seed, step, wall, 7], 5 - step));
            site.block([at, -9, at + 3, -8], [0, height(0)], stump).block(
                [-9, at, -8, at + 3],
                [0, height(1)],
                stump,
            )
        })
        .each(0..10 + size, |site, piece| lump(site, spot(piece), seed + piece, 3))
}
