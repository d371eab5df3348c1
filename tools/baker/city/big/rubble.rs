//! What a wide building leaves: heaps low enough to walk over, inside the stumps of its walls.

use super::parts::*;
use crate::city::damage::roll;
use crate::city::portrait::{Sitting, standing_on};
use crate::city::style::Style;
use crate::recipe::Recipe;
use crate::studio::color::hex;

const VARIANTS: u32 = 2;
const DUST: Material = STONE.dimmed(0.45).with(Grain::Speckle);

pub fn sheet(style: &'static Style, side: u32) -> Recipe {
    let layout = standing_on(side, 10, VARIANTS, 1);
    Recipe::new(format!("{}-big/rubble-{side}", style.name), layout, move |variant, _| {
        // One sheet serves every district, so dust has turned its colours nearly to gray.
        let clean = style.scheme(0, variant as usize);
        let scheme =
            Scheme { code: hex(0x7c7c94), wall: clean.wall.lerp(hex(0x9c98a8), 0.5), ..clean };
        Sitting::of(scheme).draw(&ruin(side as i32, (100 * side + variant) as i32), layout)
    })
}

fn ruin(side: i32, seed: i32) -> Site {
    let edge = 12 * side - 4;
    let spot = |keys: [i32; 2], margin: i32| {
        let reach = edge - margin;
        [0, 1].map(|axis| roll(&[seed, keys[0], keys[1], axis], 2 * reach) - reach)
    };
    let area = side * side;
    Site::on_lot(side)
        .paved(square([0, 0], edge - 3), DUST)
        .each(0..10 * area, |site, spill| site.paved(square(spot([0, spill], 1), 3), DUST))
        .each((-edge..edge - 4).step_by(4), |site, at| stumps(site, edge, at, seed))
        .each(0..area, |site, tile| {
            let at = [(0, tile % side), (1, tile / side)].map(|(axis, step)| {
                let along = 24 * step - 12 * side + roll(&[seed, tile, axis, 9], 24);
                along.clamp(10 - edge, edge - 10)
            });
            heap(site, at, seed * 64 + tile)
        })
        .each(0..area, |site, beam| {
            let [x, y] = spot([2, beam], 7);
            let [dx, dy] = [0, 1].map(|axis| roll(&[seed, beam, axis], 15) - 7);
            site.wire([x, y, 7], [x + dx, y + dy, 1], if beam % 2 == 0 { STEEL } else { WOOD })
        })
        .each(0..5 * area, |site, piece| chunk(site, spot([3, piece], 3), 0, seed * 128 + piece))
}

/// A piece of each outer wall. Those in front are lower and have more gaps.
fn stumps(site: Site, edge: i32, at: i32, seed: i32) -> Site {
    let lines = [(-edge, 7), (edge - 2, 4)];
    site.each(lines, |site, (line, tallest)| {
        let plans = [[at, line, at + 4, line + 2], [line, at, line + 2, at + 4]];
        site.each((0..).zip(plans), |site, (axis, plan)| {
            let stretch = roll(&[seed, line, axis, at.div_euclid(12)], tallest + 1);
            let height = stretch + roll(&[seed, line, axis, at], 3) - 2;
            if height > 0 { site.block(plan, [0, height], BRICKWORK.dimmed(0.7)) } else { site }
        })
    })
}

fn heap(site: Site, at @ [x, y]: [i32; 2], seed: i32) -> Site {
    let height = 3 + roll(&[seed], 5);
    let grit = WALL.dimmed(0.62).with(Grain::Leaves);
    site.drum(at, [0, height], [5.0 + height as f32, 2.0], grit).each(0..4, |site, piece| {
        let [dx, dy] = [0, 1].map(|axis| roll(&[seed, piece, axis], 9) - 5);
        chunk(site, [x + dx, y + dy], height - 3, seed * 4 + piece)
    })
}

fn chunk(site: Site, [x, y]: [i32; 2], lift: i32, seed: i32) -> Site {
    let material = [WALL, CODE, STONE, WALL][roll(&[seed, 0], 4) as usize].dimmed(0.85);
    let plan = [x, y, x + 2 + roll(&[seed, 1], 4), y + 2 + roll(&[seed, 2], 3)];
    site.block(plan, [0, lift + 1 + roll(&[seed, 3], 3)], material)
}
