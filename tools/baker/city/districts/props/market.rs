//! The clutter of the old town.

use super::{LINEN, NAVY, ROSE};
use crate::city::kit::*;
use crate::studio::solid::Solid;

const STAVES: Material = paint(0x8c6044).with(Grain::Ribs);

pub fn stall(cloth: Material, wares: Material) -> Site {
    Site::new()
        .block([-6, -3, 6, 5], [0, 4], STAVES)
        .each([(-4, wares), (0, LAMPLIGHT), (4, wares)], |site, (x, heap)| {
            site.egg([x, 3, 4], [1.8, 1.6, 1.5], heap)
        })
        .canopy([-7, -6, 7, 3], 11, cloth.with(Grain::Stripes))
        .block([7, 2, 10, 6], [0, 2], WOOD)
        .egg([8, 4, 2], [1.4, 1.8, 1.2], wares)
}

pub fn well(stone: Material, roof: Material) -> Site {
    Site::new()
        .drum([0, 0], [0, 4], [4.8, 4.8], stone.with(Grain::Brick))
        .egg([0, 0, 4], [3.3, 3.3, 0.4], paint(0x283c64))
        .each([-4, 4], |site, x| site.bar([x, 0, 4], [x, 0, 13], 0.6, STAVES))
        .wire([0, 0, 7], [0, 0, 12], LINEN)
        .wedge([-6, -3, 6, 3], [13, 17], [12, 0], roof.with(Grain::Shingles))
}

/// A wheel that stands on the ground and rolls along x.
pub fn wheel(site: Site, [x, y]: [i32; 2], radius: i32, tyre: Material) -> Site {
    let [inner, outer] = [y, y + 1].map(|y| site.point([x, y, radius]));
    let disc = Solid::cone(inner, outer, [radius as f32 * 0.9 / DOTS.x; 2]);
    site.put(disc, tyre).wire([x - 1, y + 1, radius], [x, y + 1, radius], STONE)
}

pub fn cart(load: Material) -> Site {
    Site::new()
        .block([-7, -3, 4, 4], [3, 7], WOOD.with(Grain::Boards))
        .each([[-4, 0], [1, 1], [-1, -1]], |site, [x, y]| {
            site.egg([x, y, 7], [2.8, 2.6, 2.8], load)
        })
        .each([-2, 3], |site, y| site.wire([4, y, 4], [10, y, 1], STAVES))
        .each([-4, 4], |site, y| wheel(site, [-2, y], 3, STAVES.dimmed(0.7)))
}

pub fn barrels() -> Site {
    Site::new().each([[-5, 3], [1, -5], [4, 3]], |site, at @ [x, y]| {
        site.drum(at, [0, 4], [2.4, 3.2], STAVES)
            .drum(at, [4, 8], [3.2, 2.4], STAVES)
            .each([2, 5], |site, z| site.drum(at, [z, z + 1], [3.1, 3.1], STEEL.dimmed(0.75)))
            .egg([x, y, 8], [1.9, 1.9, 0.3], paint(0xc8a478))
    })
}

pub fn jars(glaze: Material) -> Site {
    let clay = paint(0xd0b08c);
    let jars = [([-4, 3], 4, clay), ([3, -3], 5, glaze), ([4, 4], 3, clay)];
    Site::new().each(jars, |site, (at @ [x, y], size, ware)| {
        let girth = size as f32 * 0.72;
        site.egg([x, y, size - 1], [girth, girth, size as f32], ware)
            .drum(at, [2 * size - 2, 2 * size + 1], [1.0, 1.8], ware)
            .egg([x, y, 2 * size + 1], [1.1, 1.1, 0.3], SOOT)
    })
}

/// Two poles with a line between them, 11 dots up.
fn line() -> Site {
    Site::new().each([-10, 9], |site, x| site.bar([x, 0, 0], [x, 0, 12], 0.6, STAVES)).wire(
        [-10, 0, 11],
        [9, 0, 11],
        LINEN.dimmed(0.7),
    )
}

/// Washing, rugs or nets hung out to dry.
pub fn hung_out(cloths: [Material; 3]) -> Site {
    let places = [([-8, -4], 3), ([-2, 2], 6), ([4, 8], 4)];
    line().each(places.into_iter().zip(cloths), |site, (([x0, x1], hem), cloth)| {
        site.block([x0, 0, x1, 1], [hem, 11], cloth)
    })
}

pub fn washing() -> Site {
    hung_out([LINEN, NAVY, ROSE])
}

pub fn paper_lanterns() -> Site {
    line().each([(-6, PINK_NEON), (0, LAMPLIGHT), (5, PINK_NEON)], |site, (x, paper)| {
        site.ball([x, 0, 8], 1.6, paper)
    })
}
