//! Street furniture.

use super::LINEN;
use crate::city::kit::Face::{Left, Right};
use crate::city::kit::*;

const CONCRETE: Material = paint(0xb0b0c0);
const GLASS: Material = paint(0x7c9cc0);

/// A square tub. What follows grows from its soil.
pub fn planter() -> Site {
    Site::new().walls(around([0, 0], 5), 3, CONCRETE).flat(CONCRETE, foliage(0x48684c))
}

pub fn kiosk(paintwork: Material, roof: Material) -> Site {
    const COUNTER: Stamp = &["LLLLLLLL", "LLLkLLLL", "LpLkgLpL", "tttttttt"];
    const POSTERS: Stamp = &["tt pp", "tt pp", "kk tt"];
    Site::new()
        .walls([-5, -4, 5, 4], 10, paintwork)
        .centred(Left, 3, COUNTER)
        .centred(Right, 4, POSTERS)
        .cornice(LINEN)
        .hip(4, [4, 2], roof)
}

/// Three blocks balanced askew on a plinth.
pub fn sculpture(outer: Material, middle: Material) -> Site {
    Site::new()
        .block(around([0, 0], 5), [0, 2], STONE.dimmed(0.75))
        .block([-3, -1, 2, 4], [2, 8], outer)
        .block([-1, -4, 4, 1], [8, 13], middle)
        .wedge([-3, -2, 2, 3], [13, 21], [0, 0], outer)
}

/// One table under a striped parasol, and one lit by a candle.
pub fn cafe(cloth: Material) -> Site {
    let table = |site: Site, at @ [x, y]: [i32; 2]| {
        site.wire([x, y, 0], [x, y, 3], IRON).drum(at, [3, 4], [2.8, 2.8], LINEN).each(
            [-1, 1],
            |site, side| {
                let [x, y] = [x + 3 * side, y - 3 * side];
                site.block(around([x, y], 1), [1, 2], WOOD).wire(
                    [x + side, y - side, 0],
                    [x + side, y - side, 5],
                    IRON,
                )
            },
        )
    };
    Site::new()
        .each([[-4, -2], [5, 4]], table)
        .wire([5, 4, 4], [5, 4, 6], LAMPLIGHT)
        .wire([-4, -2, 4], [-4, -2, 14], IRON)
        .wedge(around([-4, -2], 5), [13, 17], [0, 0], cloth.with(Grain::Stripes))
}

pub fn bus_shelter(roof: Material, poster: Material) -> Site {
    Site::new()
        .block([-8, -4, 6, -3], [1, 10], GLASS)
        .each([-8, -1, 5], |site, x| site.wire([x, -3, 0], [x, -3, 10], IRON))
        .block([-6, -2, 3, 0], [2, 3], WOOD)
        .block([5, -4, 6, 2], [0, 10], IRON)
        .block([5, -3, 6, 1], [2, 8], poster)
        .block([-9, -5, 7, 2], [10, 11], roof)
        .wire([-6, 7, 0], [-6, 7, 11], IRON)
        .ball([-6, 7, 12], 1.5, roof)
}

/// A lit clock on a post, with flowers round its foot.
pub fn street_clock(case: Material) -> Site {
    Site::new()
        .drum([0, 0], [0, 2], [4.4, 4.4], CONCRETE)
        .egg([0, 0, 2], [3.4, 3.4, 1.4], BLOSSOM)
        .upper([-1, -1, 1, 1], 15, IRON)
        .upper([-3, -1, 4, 1], 7, case)
        .centred(Left, 1, CLOCK)
}

pub fn vending_machines() -> Site {
    const DRINKS: Stamp = &["LLLL", "pLgL", "LLLL", "gLpL", "    ", "kk  "];
    Site::new().each([(-7, PINK_NEON), (0, BLUE_NEON)], |site, (x, sign)| {
        site.walls([x, -3, x + 6, 2], 11, STEEL).centred(Left, 2, DRINKS).block(
            [x, 1, x + 6, 2],
            [-2, 0],
            sign,
        )
    })
}
