//! The mayor, and the machines that he walks through in his sleep. His way runs along x.

use super::army::HAZARD;
use crate::city::kit::*;
use crate::city::style::Prop;

/// Dots from one deck to the next.
const STOREY: i32 = 40;
const PLATE: Material = paint(0xa0a8c4).with(Grain::Ribs);
const GIRDER: Material = paint(0xc86848);
const GOWN: Material = paint(0xf4ecff);
const SKIN: Material = paint(0xffc8a0);
const GILT: Material = paint(0xffd24a);

/// In the order of the game's `Part`. Each stands on a lot of side 2.
pub const PARTS: [Prop; 10] = [
    deck,
    stilts,
    crusher_posts,
    crusher_head,
    crusher_housing,
    door_frame,
    door,
    shaft,
    platform,
    bed,
];
pub const STRIDES: u32 = 8;

fn deck() -> Site {
    Site::on_lot(2).block([-24, -9, 24, 9], [0, 2], PLATE).block([-24, 8, 24, 9], [0, 2], GILT)
}

fn stilts() -> Site {
    let top = STOREY - 1;
    Site::on_lot(2)
        .each([[-20, -7], [20, -7], [-20, 7], [20, 7]], |site, at| {
            site.block(around(at, 1), [0, STOREY], GIRDER)
        })
        .each([-20, 20], |site, x| site.bar([x, 7, 1], [-x, 7, top], 0.7, GIRDER.dimmed(0.8)))
        .block([-24, 6, 24, 8], [top - 2, STOREY], GIRDER)
}

fn crusher_posts() -> Site {
    Site::on_lot(2).each([-15, 15], |site, x| site.block([x - 2, -14, x + 2, -10], [0, 46], STEEL))
}

fn crusher_head() -> Site {
    Site::on_lot(2)
        .block([-17, -8, 17, 8], [0, 4], HAZARD)
        .block([-17, -8, 17, 8], [4, 9], CODE)
        .each([-8, 8], |site, x| site.drum([x, 0], [9, 46], [1.8; 2], paint(0xe0e4f4)))
}

fn crusher_housing() -> Site {
    Site::on_lot(2)
        .block([-17, -14, 17, 5], [44, 50], STEEL)
        .each([-8, 8], |site, x| site.drum([x, 0], [50, 58], [4.2; 2], BRASS.with(Grain::Hoops)))
}

fn door_frame() -> Site {
    let wall = paint(0x58b090).with(Grain::Brick);
    Site::on_lot(2)
        .each([-12, 9], |site, y| site.block([-2, y, 2, y + 3], [0, 34], wall))
        .block([-2, -12, 2, 12], [34, 40], wall)
        .block([-1, -24, 1, -12], [34, 36], IRON)
        .ball([0, 0, 42], 2.0, LAMPLIGHT)
}

fn door() -> Site {
    Site::on_lot(2)
        .block([-1, -9, 1, 9], [2, 34], paint(0xd89858).with(Grain::Ribs))
        .each([7, 27], |site, z| site.block([-1, -9, 2, 9], [z, z + 2], IRON))
        .ball([2, 5, 17], 1.3, GILT)
}

fn shaft() -> Site {
    let rail = paint(0x5890e0);
    let top = STOREY + 26;
    Site::on_lot(2)
        .block([-18, -9, 18, 9], [0, 1], SOOT)
        .each([(-24, 0), (18, STOREY)], |site, (x, z)| {
            site.block([x, -9, x + 6, 9], [z, z + 2], HAZARD)
        })
        .each([-17, 17], |site, x| site.block([x - 1, -13, x + 2, -10], [0, top], rail))
        .block([-18, -13, 19, -10], [top - 3, top], rail)
        .each([-6, 6], |site, x| site.wire([x, -11, 0], [x, -11, top], TRIM))
        .egg([0, -10, top - 2], [5.0, 1.2, 6.0], BRASS)
}

fn platform() -> Site {
    let rail = paint(0x78b0f8);
    Site::on_lot(2)
        .block([-18, -9, 18, 9], [0, 2], rail.with(Grain::Ribs))
        .each([-17, 0, 16], |site, x| site.wire([x, -8, 2], [x, -8, 11], TRIM))
        .bar([-17, -8, 11], [16, -8, 11], 0.7, TRIM)
}

fn bed() -> Site {
    Site::on_lot(2)
        .block([-14, -7, 14, 7], [2, 6], WOOD)
        .block([-15, -7, -13, 7], [2, 18], WOOD.with(Grain::Ribs))
        .block([-13, -6, 13, 6], [6, 8], GOWN)
        .egg([-9, 0, 9], [3.0, 5.0, 2.2], GOWN)
        .block([-4, -7, 13, 7], [5, 9], paint(0xa860e0).with(Grain::Stripes))
        .each([-6, 6], |site, y| site.ball([-14, y, 19], 1.4, GILT))
}

/// In his nightcap and his chain of office, with his arms out.
pub fn mayor(stride: u32) -> Site {
    let swing = [0, 2, 3, 2, 0, -2, -3, -2][stride as usize];
    let z = i32::from(swing == 0);
    let cap = paint(0xe84858);
    Site::new()
        .each([-1, 1], |site, side| {
            site.bar([0, 2 * side, 6], [swing * side, 2 * side, 2], 1.1, SKIN)
                .egg([swing * side + 1, 2 * side, 1], [2.6, 1.5, 1.4], cap)
                .bar([1, 3 * side, 14 + z], [7, 3 * side, 15 + z], 1.2, GOWN)
                .ball([9, 3 * side, 15 + z], 1.3, SKIN)
        })
        .egg([0, 0, 10 + z], [4.8, 4.4, 6.6], GOWN)
        .each([[2, 4, 14], [3, 3, 12], [4, 2, 11], [4, -2, 12]], |site, [x, y, up]| {
            site.ball([x, y, up + z], 1.0, GILT)
        })
        .ball([5, 1, 9 + z], 1.5, GILT)
        .ball([1, 0, 19 + z], 3.3, SKIN)
        .ball([5, 1, 19 + z], 1.3, paint(0xff9080))
        .bar([4, -1, 17 + z], [3, 3, 17 + z], 0.9, GOWN)
        .drum([0, 0], [21 + z, 27 + z], [3.4, 1.0], cap)
        .bar([0, 0, 26 + z], [-4, 1, 24 + z], 1.0, cap)
        .ball([-5, 1, 22 + z], 1.4, GOWN)
}
