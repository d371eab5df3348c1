//! What a trampled prop leaves on the ground, in any style.

use crate::city::kit::*;
use crate::city::portrait::{Sitting, standing};
use crate::city::styles;
use crate::recipe::Recipe;
use crate::studio::color::chance;

const VARIANTS: u32 = 4;
const KINDS: [fn(i32) -> Site; 3] = [stump, splinters, lamp_post];
const SAPWOOD: Material = paint(0xc8a87c);

pub fn recipe() -> Recipe {
    let layout = standing(6, VARIANTS, KINDS.len() as u32);
    Recipe::new("wreckage/small", layout, move |variant, kind| {
        let sitting =
            Sitting { mirrored: variant % 2 == 1, ..Sitting::of(styles::ALL[0].scheme(0, 0)) };
        sitting.draw(&KINDS[kind as usize](variant as i32), layout)
    })
}

/// A point up to `reach` dots each way from the tile's centre.
fn scatter(variant: i32, piece: i32, reach: i32) -> [i32; 2] {
    [0, 1].map(|axis| (chance(&[variant, piece, axis]) * (2 * reach + 1) as f32) as i32 - reach)
}

fn stump(variant: i32) -> Site {
    let leaves = foliage(0x48744c);
    let bark = WOOD.dimmed(0.85);
    let tip @ [x, y, _] = [8, [3, -2, -5, 6][variant as usize], 1];
    Site::new()
        .drum([-5, 0], [0, 3], [2.6, 1.9], bark)
        .drum([-5, 0], [3, 4], [1.7, 1.4], SAPWOOD)
        .wire([-6, 0, 3], [-6, -1, 6], SAPWOOD)
        .bar([-1, 0, 1], tip, 1.2, bark)
        .ball([-1, 1, 1], 1.0, SAPWOOD)
        .each([[-2, 4], [0, -3], [1, 1]], |site, [dx, dy]| {
            site.wire([3, y / 2, 1], [x + dx, y + dy, 1], bark).egg(
                [x + dx - 1, y + dy, 0],
                [2.6, 2.4, 2.0],
                leaves,
            )
        })
        .wire([-5, 6, 0], [0, 8, 1], bark)
        .each(0..6, |site, leaf| {
            let [x, y] = scatter(variant, leaf, 9);
            site.patch([x, y, x + 2, y + 1], leaves)
        })
}

fn splinters(variant: i32) -> Site {
    let cloth =
        paint([0xa86884, 0x5c84a4, 0x7c9468, 0x8c74ac][variant as usize]).with(Grain::Stripes);
    let [x, y] = scatter(variant, -1, 3);
    Site::new()
        .patch([x - 5, y - 3, x + 3, y + 4], cloth)
        .egg([x + 2, y - 1, 0], [3.5, 3.0, 1.6], cloth)
        .each(0..7, |site, plank| {
            let [x, y] = scatter(variant, plank, 7);
            match plank % 3 {
                0 => site.block([x - 4, y, x + 3, y + 2], [0, 1], WOOD),
                1 => site.block([x, y - 3, x + 2, y + 3], [0, 1], SAPWOOD.dimmed(0.85)),
                _ => site.wire([x - 2, y + 2, 0], [x + 2, y - 1, 3], SAPWOOD),
            }
        })
}

fn lamp_post(variant: i32) -> Site {
    let [kink, lean] = [[0, 4], [-2, -3], [3, -2], [2, 6]][variant as usize];
    Site::new()
        .drum([-8, 0], [0, 2], [1.7, 1.3], IRON)
        .bar([-8, 0, 2], [-6, 0, 4], 0.6, STEEL)
        .bar([-6, 0, 4], [1, kink, 1], 0.6, STEEL)
        .bar([1, kink, 1], [7, lean, 1], 0.6, STEEL)
        .block([6, lean - 1, 9, lean + 2], [0, 3], paint(0xd8d0b0))
        .block([5, lean - 1, 6, lean + 2], [0, 3], IRON)
        .each(0..4, |site, shard| {
            let [x, y] = scatter(variant, shard, 4);
            site.patch([x + 5, y + lean, x + 6, y + lean + 1], paint(0xc8d4e8))
        })
}
