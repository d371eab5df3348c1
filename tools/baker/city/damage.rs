//! Wrecks any design: bites from its top, cracks and holes in its walls, and the rubble it leaves.

use glam::{IVec2, IVec3, Vec2, Vec3};

use super::kit::{BRICKWORK, CODE, DOTS, Grain, Material, STONE, Site, WALL, WOOD, paint};
use super::texture::{Skin, Texel};
use crate::studio::chain::Chain;
use crate::studio::color::{INK, chance, hex};
use crate::studio::march::is_blocked;
use crate::studio::solid::Solid;

/// The side, in dots, of the upright shafts that a bite is made of.
const SHAFT: i32 = 4;
/// The same on a lot wider than a tile.
const WIDE_SHAFT: i32 = 6;
/// Whatever is lower than this many dots is a yard, and not worth a bite.
const LOWEST_ROOF: i32 = 10;
/// Above this many dots a building loses pieces of its walls as well as of its top.
const TALL: i32 = 48;
/// Dots that something too thin for the survey may rise above its roof.
const MAST: i32 = 32;
const GUTTED: Material = WALL.with(Grain::Gutted);
const CHARRED: Material = paint(0x302638).with(Grain::Leaves);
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

    /// Takes ragged bites out of a design, and drops the pieces round its foot.
    pub fn wreck(self, site: Site, seed: i32) -> Site {
        if site.side == 1 { self.bite_corner(site, seed) } else { self.cave_in(site, seed) }
    }

    /// A wide lot holds several masses, so its bites go by a survey of what stands there.
    fn cave_in(self, mut site: Site, seed: i32) -> Site {
        let side = site.side;
        let reach = 8 + 2 * side;
        let (bites, share, gashes) = match self {
            Self::Whole => return site,
            Self::Damaged => (side / 2 + 1, 0.2, 2),
            Self::Falling => (side + 1, 0.4, 3),
        };
        let is_tall = site.body.top > TALL;
        let shafts = survey(&site);
        let centres = bite_centres(&site, &shafts, bites, seed);
        if self == Self::Falling {
            behead(&mut site, &shafts, seed);
        }
        for shaft in &shafts {
            let away = centres.iter().map(|at| (shaft.at - *at).as_vec2().length());
            let nearness = 1.0 - away.fold(f32::MAX, f32::min) / reach as f32;
            if nearness > 0.0 {
                let luck = chance(&[seed, shaft.at.x, shaft.at.y]);
                let roof = shaft.top.min(site.body.top + 6) as f32;
                let drop = (7.0 + share * roof) * nearness.sqrt() + 5.0 * luck;
                shaft.sink(&mut site, (roof - drop).max(2.0) as i32, luck > 0.4);
            }
        }
        let tears = if is_tall { gashes } else { 0 };
        for gash in 0..tears {
            let height = site.body.top * [4, 2, 3][gash as usize] / 9;
            tear_wall(&mut site, &shafts, height, seed + gash);
        }
        site.yard().each(0..3 * bites + 2 * gashes, |site, piece| {
            let edge = 12 * side - 6;
            let along = roll(&[seed, piece], 2 * edge - 4) - edge + 2;
            lump(site, if piece % 2 == 0 { [along, edge] } else { [edge, along] }, seed + piece, 4)
        })
    }

    fn bite_corner(self, mut site: Site, seed: i32) -> Site {
        let [x0, y0, x1, y1] = site.body.plan;
        let top = site.body.top as f32;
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
    site.model.carve(shaft, GUTTED);
}

/// One square of a wide lot.
struct Shaft {
    /// Its middle.
    at: IVec2,
    /// The height of what stands in it, in dots.
    top: i32,
    /// The least height in it, which tells a roof from a crane or a tree.
    least: i32,
}

impl Shaft {
    /// A charred floor makes the hole dark, so that it shows in a roof of any colour.
    fn sink(&self, site: &mut Site, floor: i32, charred: bool) {
        let sky = self.top + MAST;
        let slab = |low: i32, high: i32, overlap: f32| {
            let half = WIDE_SHAFT as f32 / 2.0 + overlap;
            let [near, far] = [-half, half].map(|out| self.at.as_vec2() + out);
            Solid::block(near.extend(low as f32) / DOTS, far.extend(high as f32) / DOTS)
        };
        site.model.carve(slab(floor, sky, 0.15), GUTTED);
        // A chimney or a spire breaks off whole, or slivers of it would be left standing.
        if self.top > site.body.top + 20 {
            site.model.carve(slab(site.body.top + 12, sky, 4.0), GUTTED);
        }
        if charred {
            site.model.carve(slab(floor - 1, floor + 1, 0.15), CHARRED);
        }
    }
}

/// The shafts of a lot that hold anything higher than a yard.
fn survey(site: &Site) -> Vec<Shaft> {
    let heights: Vec<i32> = (1..256).collect();
    let top_at = |at: Vec2| {
        let is_covered = |z: &i32| is_blocked(&site.model, at.extend(*z as f32) / DOTS, Vec3::Z);
        heights.partition_point(is_covered) as i32 + 1
    };
    let probes = [[-2.5, -2.5], [2.5, -2.5], [0.5, 0.5], [-2.5, 2.5], [2.5, 2.5]].map(Vec2::from);
    let count = site.side * DOTS.x as i32 / WIDE_SHAFT;
    (0..count * count)
        .map(|cell| {
            let at =
                (IVec2::new(cell % count, cell / count) - count / 2) * WIDE_SHAFT + WIDE_SHAFT / 2;
            let mut tops = probes.map(|probe| top_at(at.as_vec2() + probe));
            tops.sort_unstable();
            Shaft { at, top: tops[4], least: tops[0] }
        })
        .filter(|shaft| shaft.top >= LOWEST_ROOF)
        .collect()
}

/// A top corner first, to break the outline, then roofs that are high, in view and far apart.
fn bite_centres(site: &Site, shafts: &[Shaft], count: i32, seed: i32) -> Vec<IVec2> {
    let [x0, y0, x1, y1] = site.body.plan;
    let mut centres = vec![IVec2::from([[x0 + 2, y1 - 2], [x1 - 2, y0 + 2]][seed as usize % 2])];
    for _ in 1..count {
        let appeal = |shaft: &&Shaft| {
            let apart =
                centres.iter().map(|at| shaft.at.manhattan_distance(*at)).fold(48, u32::min);
            let whim = roll(&[seed, shaft.at.y, shaft.at.x], 16);
            2 * apart as i32 + 3 * shaft.least.min(22) + shaft.at.element_sum() / 6 + whim
        };
        let next = shafts.iter().max_by_key(appeal).map(|shaft| shaft.at);
        centres.extend(next);
    }
    centres
}

/// Breaks off the top fifth of anything tall, so that its outline alone shows that it is falling.
fn behead(site: &mut Site, shafts: &[Shaft], seed: i32) {
    let peak = shafts.iter().map(|shaft| shaft.top).fold(0, i32::max);
    if peak <= TALL {
        return;
    }
    let neck = peak * 4 / 5;
    let reach = Vec2::splat(site.side as f32 / 2.0);
    let [low, high] = [neck, peak + MAST].map(|z| z as f32 / DOTS.z);
    site.model.carve(Solid::block((-reach).extend(low), reach.extend(high)), GUTTED);
    for shaft in shafts.iter().filter(|shaft| shaft.top > neck) {
        let drop =
            roll(&[seed, shaft.at.x, shaft.at.y, 1], 7) + (shaft.at.element_sum() + 18).max(0) / 4;
        shaft.sink(site, neck - drop, drop % 2 == 0);
    }
}

/// Tears a few floors out of a tall building, whose top may well be off the screen.
fn tear_wall(site: &mut Site, shafts: &[Shaft], height: i32, seed: i32) {
    let facing = IVec2::from([[1, 1], [-1, 3], [3, -1]][seed as usize % 3]);
    let tall = shafts.iter().filter(|shaft| shaft.least > height + 24);
    let Some(wall) = tall.max_by_key(|shaft| shaft.at.dot(facing)) else { return };
    for (floor, reach) in (0..).zip([5, 9, 7, 4]) {
        let shift = IVec2::from([0, 1].map(|axis| roll(&[seed, floor, axis], 4) - 2));
        let foot = (wall.at + 2 * facing.signum() + shift - reach)
            .extend(height + 4 * floor - 8)
            .as_vec3();
        let size = Vec3::new(2.0 * reach as f32, 2.0 * reach as f32, 4.3);
        site.model.carve(Solid::block(foot / DOTS, (foot + size) / DOTS), GUTTED);
    }
}

/// A whole number from 0 up to `sides`.
pub fn roll(keys: &[i32], sides: i32) -> i32 {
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
            let at = 3 * step - 9;
            let height = |wall| 1 + roll(&[seed, step, wall, 7], 5 - step);
            site.block([at, -9, at + 3, -8], [0, height(0)], stump).block(
                [-9, at, -8, at + 3],
                [0, height(1)],
                stump,
            )
        })
        .each(0..10 + size, |site, piece| lump(site, spot(piece), seed + piece, 3))
}
