//! Beasts, harvests and farm machines.

use super::{LINEN, NAVY};
use crate::city::kit::*;

pub const STRAW: Material = paint(0xc0a868).with(Grain::Speckle);

pub fn haystacks() -> Site {
    Site::new().each([([-3, 2], 7), ([5, -4], 5)], |site, (at @ [x, y], size)| {
        let girth = size as f32 * 0.75;
        site.drum(at, [0, size], [girth * 0.85, girth], STRAW.dimmed(0.85))
            .drum(at, [size, 2 * size], [girth + 0.5, 0.8], STRAW)
            .wire([x, y, size], [x, y, 2 * size + 2], WOOD)
    })
}

/// A body along x on four legs, `back` dots up to its middle.
fn beast(site: Site, [x, y]: [i32; 2], back: i32, hide: Material, legs: Material) -> Site {
    let feet = [[-3, -1], [-3, 1], [2, -1], [2, 1]];
    site.each(feet, |site, [dx, dy]| site.wire([x + dx, y + dy, 0], [x + dx, y + dy, back], legs))
        .bar([x - 3, y, back], [x + 2, y, back], 2.1, hide)
}

pub fn cows(patches: Material) -> Site {
    Site::new().each([[-3, 5], [1, -5]], |site, at @ [x, y]| {
        beast(site, at, 5, LINEN, patches)
            .ball([x - 2, y + 1, 6], 1.6, patches)
            .ball([x + 2, y + 1, 5], 1.3, patches)
            .bar([x + 5, y, 7], [x + 6, y, 6], 1.4, patches)
            .ball([x + 8, y, 6], 1.0, paint(0xd0a0a0))
            .wire([x + 5, y - 2, 9], [x + 5, y + 2, 9], LINEN)
    })
}

pub fn sheep() -> Site {
    Site::new().each([[-5, 4], [0, -5], [5, 4]], |site, [x, y]| {
        site.each([-2, 1], |site, dx| site.wire([x + dx, y + 1, 0], [x + dx, y + 1, 2], SOOT))
            .egg([x, y, 4], [3.2, 2.4, 2.5], LINEN.with(Grain::Speckle))
            .ball([x + 3, y, 4], 1.2, IRON)
    })
}

pub fn camel(saddle: Material) -> Site {
    let hide = paint(0x9c7048);
    beast(Site::new(), [-1, 0], 8, hide, hide.dimmed(0.7))
        .ball([-2, 0, 11], 2.0, hide)
        .egg([-1, 0, 9], [1.5, 2.7, 3.6], saddle)
        .bar([2, 0, 8], [5, 0, 9], 1.0, hide)
        .bar([5, 0, 9], [6, -1, 15], 0.8, hide)
        .bar([6, -1, 15], [8, -1, 15], 1.0, hide)
}

pub fn reindeer() -> Site {
    let hide = paint(0x84624c);
    let horn = paint(0x54403c);
    beast(Site::new(), [-1, 0], 6, hide, horn)
        .bar([2, 0, 7], [4, 0, 10], 1.2, LINEN)
        .bar([4, 0, 11], [6, 0, 10], 1.1, hide)
        .each([-1, 1], |site, side| {
            let fork = [4 + side, -side, 15];
            site.wire([4, 0, 12], fork, horn).wire(fork, [4 + 3 * side, -2 * side, 16], horn).wire(
                fork,
                [4 + side, -side, 18],
                horn,
            )
        })
}

pub fn windpump() -> Site {
    let sails = [[6, 0], [4, 5], [0, 7], [-4, 5]];
    Site::new()
        .each([[-3, -3], [-3, 3], [3, -3], [3, 3]], |site, [x, y]| {
            site.wire([x, y, 0], [0, 0, 22], IRON)
        })
        .block(around([0, 0], 2), [9, 10], WOOD)
        .each(sails, |site, [x, z]| site.wire([-x, 2, 23 - z], [x, 2, 23 + z], LINEN))
        .ball([0, 3, 23], 0.9, IRON)
        .wire([0, 2, 23], [0, -7, 23], IRON)
        .block([0, -10, 1, -6], [21, 24], NAVY)
        .drum([5, 5], [0, 3], [3.2, 3.2], STEEL)
        .egg([5, 5, 3], [2.4, 2.4, 0.3], POOL)
}

pub fn turbine(light: Material) -> Site {
    Site::new()
        .drum([0, 0], [0, 25], [1.8, 0.8], STEEL)
        .each([[0, 36], [8, 20], [-8, 20]], |site, [x, z]| {
            site.bar([0, 2, 25], [x, 2, z], 0.6, LINEN)
        })
        .ball([0, 3, 25], 1.2, light)
}

pub fn scarecrow(coat: Material) -> Site {
    Site::new()
        .wire([0, 0, 0], [0, 0, 8], WOOD)
        .drum([0, 0], [5, 11], [2.2, 1.5], coat)
        .bar([-3, 3, 10], [3, -3, 10], 0.8, coat)
        .each([-4, 4], |site, out| site.ball([out, -out, 9], 0.8, STRAW))
        .ball([0, 0, 13], 1.5, STRAW)
        .drum([0, 0], [15, 18], [2.8, 0.3], WOOD.dimmed(0.7))
}

/// A relay mast with a dish and a warning light.
pub fn relay_mast(light: Material) -> Site {
    Site::new()
        .block([2, 2, 7, 6], [0, 4], STEEL)
        .each([[-3, 3], [3, -3], [-3, -3]], |site, [x, y]| site.wire([x, y, 0], [0, 0, 26], LINEN))
        .each([(8, 2), (16, 1)], |site, (z, reach)| {
            site.block(around([0, 0], reach), [z, z + 1], STEEL)
        })
        .egg([0, 2, 20], [3.0, 0.8, 3.4], LINEN)
        .ball([0, 0, 27], 1.0, light)
}
