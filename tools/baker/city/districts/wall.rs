//! The old town's great wall: straight runs, and a tower wherever it turns, forks or ends.

use glam::IVec2;
use image::{Rgba, RgbaImage};

use crate::city::damage::Damage;
use crate::city::ground::MASKS;
use crate::city::kit::*;
use crate::city::portrait::{Sitting, standing, volume};
use crate::recipe::{Layout, Recipe};
use crate::studio::color::{chance, hex};
use crate::studio::march::march;

/// Dots up to the walkway, and to the platform of a tower.
const WALKWAY: i32 = 26;
const PLATFORM: i32 = 41;
/// Dots that a tower's roof and banner may rise above its platform.
const HEADROOM: u32 = 24;
/// Dots from the middle of the wall to its face.
const FACE: i32 = 8;
const ALONG_X: u32 = 0b0101;
const ALONG_Y: u32 = 0b1010;

const LOOPHOLE: Stamp = &["kk", "kk", "LL", "LL", "ss"];
const BANNER: Stamp =
    &["dddddd", " cccc ", " cccc ", " cttc ", " cttc ", " cccc ", " cccc ", " cccc ", " c  c "];

pub struct Wall {
    pub stone: u32,
    pub banner: u32,
    /// Its grain, in the hue of `stone`.
    pub masonry: Material,
    /// The course under the battlements.
    pub course: Material,
    pub walkway: Material,
    pub merlons: Material,
    /// The width of a merlon's top, where its foot is 4 dots wide.
    pub merlon_top: i32,
    pub tower: fn(&Wall) -> Site,
    /// The banner or light on a tower, which is gone by the time that it is nearly falling.
    pub finial: fn(Site) -> Site,
}

/// A plan drawn for the +x side, turned to face the side with this bit of a mask.
fn turned([x0, y0, x1, y1]: Plan, side: u32) -> Plan {
    let turn = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][side as usize];
    let one = turn.rotate(IVec2::new(x0, y0));
    let other = turn.rotate(IVec2::new(x1, y1));
    let low = one.min(other);
    let high = one.max(other);
    [low.x, low.y, high.x, high.y]
}

fn sides(mask: u32) -> impl Iterator<Item = u32> {
    (0..4).filter(move |side| mask >> side & 1 == 1)
}

impl Wall {
    pub fn recipe(&'static self, name: String, scheme: Scheme) -> Recipe {
        let layout = standing(PLATFORM as u32 + HEADROOM, Damage::STAGES.len() as u32, MASKS);
        let scheme = Scheme { wall: hex(self.stone), code: hex(self.banner), ..scheme };
        Recipe::new(name, layout, move |column, mask| {
            let damage = Damage::STAGES[column as usize];
            let sitting = Sitting { damage, seed: mask as i32, ..Sitting::of(scheme) };
            let piece = || damage.wreck(self.piece(mask, damage), sitting.seed);
            let joined = piece().yard().each(sides(mask), |site, side| self.length(site, side, 12));
            seamless(&sitting, &piece(), &joined, layout)
        })
        .with_volume([1, MASKS], move |_, mask| {
            volume(&self.piece(mask, Damage::Whole), layout, false)
        })
    }

    fn piece(&self, mask: u32, damage: Damage) -> Site {
        let run = |side, face| {
            let plan = turned([-12, -FACE, 12, FACE], side);
            let site = Site::new().walls(plan, WALKWAY, self.masonry);
            site.stamp(face, [3, 13], LOOPHOLE).stamp(face, [19, 13], LOOPHOLE).yard().each(
                [-1, 1],
                |site, out| {
                    let buttress = turned([-2, out * FACE - 2, 2, out * FACE + 2], side);
                    site.block(buttress, [0, 15], self.masonry).wedge(
                        buttress,
                        [15, 19],
                        if side == 0 { [4, 0] } else { [0, 4] },
                        self.merlons,
                    )
                },
            )
        };
        let middle = match mask {
            ALONG_X => run(0, Face::Left),
            ALONG_Y => run(1, Face::Right),
            _ if damage == Damage::Falling => (self.tower)(self).yard(),
            _ => (self.finial)((self.tower)(self)).yard(),
        };
        middle.each(sides(mask), |site, side| self.length(site, side, 0))
    }

    /// Half a tile of wall, with a few darker stones, which starts `from` dots out towards `side`.
    fn length(&self, site: Site, side: u32, from: i32) -> Site {
        let strip = |y0, y1| turned([from, y0, from + 12, y1], side);
        let top = if side.is_multiple_of(2) { [self.merlon_top, 2] } else { [2, self.merlon_top] };
        site.block(strip(-FACE, FACE), [0, WALKWAY], self.masonry)
            .block(strip(-FACE - 1, FACE + 1), [0, 4], self.masonry.dimmed(0.8))
            .block(strip(-FACE - 1, FACE + 1), [WALKWAY - 3, WALKWAY - 2], self.course)
            .block(strip(-FACE + 2, FACE - 2), [WALKWAY - 1, WALKWAY], self.walkway)
            .each([-FACE, FACE - 2], |site, y| {
                let parapet = site.block(strip(y, y + 2), [WALKWAY, WALKWAY + 1], self.masonry);
                parapet.each([from + 1, from + 7], |site, x| {
                    site.wedge(
                        turned([x, y, x + 4, y + 2], side),
                        [WALKWAY + 1, WALKWAY + 5],
                        top,
                        self.merlons,
                    )
                })
            })
            .each(0..6, |site, stone| {
                let roll =
                    |key, sides: f32| (chance(&[side as i32, stone / 2, key]) * sides) as i32;
                let x = from + 2 + roll(0, 7.0);
                let z = 5 + stone / 2 * 6 + roll(1, 4.0);
                let y = if stone % 2 == 0 { FACE - 1 } else { -FACE };
                site.block(turned([x, y, x + 3, y + 1], side), [z, z + 2], WALL.dimmed(0.78))
            })
    }

    /// A drum that swells at the top. What follows stands on its platform.
    pub fn round_tower(&self) -> Site {
        let windows = [([3, 10], 27), ([10, 3], 27), ([7, 7], 14)];
        Site::new()
            .drum([0, 0], [0, 5], [12.0, 11.6], self.masonry.dimmed(0.8))
            .each(windows, |site, ([x, y], z)| {
                site.drum([x, y], [z, z + 3], [1.2, 1.2], LAMPLIGHT).drum(
                    [x, y],
                    [z + 3, z + 5],
                    [1.2, 1.2],
                    SOOT,
                )
            })
            .turret([0, 0], PLATFORM - 7, [11.4, 10.4], self.masonry)
            .turret([0, 0], 2, [10.4, 11.8], self.course)
            .turret([0, 0], 5, [11.8, 11.8], self.masonry)
    }

    /// Merlons round the platform of a round tower.
    pub fn crown(&self, tower: Site) -> Site {
        let merlons =
            (0..4).flat_map(|side| [[9, -2, 12, 2], [6, 6, 9, 9]].map(|plan| turned(plan, side)));
        tower
            .egg([0, 0, 0], [9.5, 9.5, 0.3], self.walkway)
            .each(merlons, |site, plan| site.block(plan, [-1, 4], self.merlons))
    }

    /// A keep hung with banners. What follows stands on its platform.
    pub fn square_tower(&self) -> Site {
        Site::new()
            .block(around([0, 0], 11), [0, 5], self.masonry.dimmed(0.8))
            .walls(around([0, 0], 10), PLATFORM - 5, self.masonry)
            .on_both(24, BANNER)
            .on_both(11, LOOPHOLE)
            .storey(-1, 5, self.masonry)
            .block(around([0, 0], 11), [-5, -4], self.course)
            .block(around([0, 0], 9), [-1, 0], self.walkway)
    }

    /// Merlons round the platform of a square tower.
    pub fn battlements(&self, tower: Site) -> Site {
        tower.each(0..4, |site, side| {
            let top = if side % 2 == 0 { [2, self.merlon_top] } else { [self.merlon_top, 2] };
            site.wedge(turned([7, 7, 11, 11], side), [0, 5], [self.merlon_top; 2], self.merlons)
                .each([-5, 1], |site, y| {
                    site.wedge(turned([9, y, 11, y + 4], side), [0, 4], top, self.merlons)
                })
        })
    }
}

/// Draws `piece` as it looks within the longer wall `joined`, with no outline or glint at the joins.
/// Its cut ends are kept, since they show once a neighbour has fallen.
fn seamless(sitting: &Sitting, piece: &Site, joined: &Site, layout: Layout) -> RgbaImage {
    let [alone, together] = [piece, joined].map(|site| sitting.draw(site, layout));
    let [own, whole] = [piece, joined].map(|site| march(&site.model, 0.0, layout));
    RgbaImage::from_fn(layout.frame[0], layout.frame[1], |x, y| {
        match (own.at(x as i32, y as i32), whole.at(x as i32, y as i32)) {
            (Some(own), Some(whole)) if own.point.distance(whole.point) < 0.01 => together[(x, y)],
            (None, Some(_)) => Rgba([0; 4]),
            _ => alone[(x, y)],
        }
    })
}
