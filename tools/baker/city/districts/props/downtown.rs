//! Street furniture.

use super::{LINEN, ROSE};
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

/// A ring on a plinth, with a ball afloat inside it.
pub fn sculpture(ring: Material, ball: Material) -> Site {
    let rim = [[0, 3], [3, 5], [4, 10], [3, 15], [0, 17], [-3, 15], [-4, 10], [-3, 5], [0, 3]];
    Site::new()
        .block(around([0, 0], 4), [0, 3], STONE.dimmed(0.75))
        .each(rim.windows(2), |site, arc| {
            let [from, to] = [arc[0], arc[1]].map(|[across, z]| [across, -across, z + 1]);
            site.bar(from, to, 1.1, ring)
        })
        .ball([0, 0, 11], 1.8, ball)
}

pub fn cafe(cloth: Material) -> Site {
    Site::new().each([[-5, 4], [5, -3]], |site, at @ [x, y]| {
        site.wire([x, y, 0], [x, y, 11], IRON)
            .drum(at, [3, 4], [2.4, 2.4], LINEN)
            .drum(at, [10, 13], [5.2, 0.5], cloth)
            .each([[x + 3, y - 1], [x - 1, y + 3]], |site, [x, y]| {
                site.block([x, y, x + 2, y + 2], [0, 2], WOOD)
            })
    })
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

/// A round pillar for posters.
pub fn poster_column(cap: Material) -> Site {
    Site::new()
        .turret([0, 0], 2, [3.8, 3.8], IRON)
        .turret([0, 0], 6, [3.2, 3.2], ROSE.with(Grain::Stripes))
        .turret([0, 0], 5, [3.2, 3.2], LINEN.with(Grain::Brick))
        .turret([0, 0], 1, [4.4, 4.4], cap)
        .dome(3.0, cap)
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
