//! Trees that fill a tile, alone or in clumps.

use crate::city::kit::*;

const BARK: Material = WOOD.dimmed(0.75);

/// A broadleaf whose crown is as wide as the tile. Its lower boughs are in shade.
pub fn oak(leaves: Material) -> Site {
    let low = [[-6, 4, 15], [5, -6, 16], [5, 3, 14], [0, 6, 14], [-4, -4, 17]];
    let high = [[-4, 2, 21], [2, -4, 22], [2, 2, 20], [-1, -1, 25]];
    Site::new()
        .drum([0, 0], [0, 3], [2.8, 1.6], BARK)
        .bar([0, 0, 0], [0, 0, 14], 1.5, BARK)
        .each(low, |site, at| site.egg(at, [4.8, 4.8, 4.8], leaves.dimmed(0.84)))
        .each(high, |site, at| site.egg(at, [4.8, 4.8, 5.0], leaves))
}

pub fn willow(leaves: Material) -> Site {
    let tresses = [[-6, 4], [-2, 7], [7, -2], [4, -6], [5, 4], [-5, -4]];
    Site::new().bar([0, 0, 0], [0, 0, 14], 1.4, BARK).egg([0, 0, 20], [7.0, 7.0, 6.0], leaves).each(
        tresses,
        |site, [x, y]| {
            site.egg(
                [x, y, 14 + (x + y) / 4],
                [2.8, 2.8, 8.0],
                leaves.dimmed(0.88).with(Grain::Ribs),
            )
        },
    )
}

pub fn orchard_tree(leaves: Material, fruit: Material) -> Site {
    let crop = [[-2, 6, 13], [3, 6, 12], [6, 2, 14], [2, 3, 19], [6, -2, 15]];
    Site::new().tree([0, 0], 6, leaves).each(crop, |site, at| site.ball(at, 0.9, fruit))
}

/// Three crowns that run together, and into those on the next tiles.
pub fn copse(leaves: [Material; 3]) -> Site {
    let places = [([-4, -4], 8), ([-4, 5], 6), ([5, 0], 7)];
    Site::new().each(places.into_iter().zip(leaves), |site, ((at, spread), leaves)| {
        site.tree(at, spread, leaves)
    })
}

pub fn firs(needles: Material, heights: [i32; 4]) -> Site {
    let places = [[-5, -5], [5, -5], [-5, 5], [5, 4]];
    Site::new()
        .each(places.into_iter().zip(heights), |site, (at, height)| site.fir(at, height, needles))
}

/// A date palm with a full head of drooping fronds.
pub fn date_palm(site: Site, [x, y]: [i32; 2], height: i32, fronds: Material) -> Site {
    let ways = [[4, 0], [3, 3], [0, 4], [-3, 3], [-4, 0], [-3, -3], [0, -4], [3, -3]];
    site.bar([x, y, 0], [x, y, height], 1.0, WOOD.with(Grain::Boards)).each(
        ways,
        |site, [dx, dy]| {
            let bend = [x + dx, y + dy, height + 3];
            let tip = [x + dx * 7 / 4, y + dy * 7 / 4, height - 1];
            site.bar([x, y, height], bend, 1.1, fronds).bar(bend, tip, 0.8, fronds.dimmed(0.88))
        },
    )
}

/// Each palm is given by its x, y and height.
pub fn palms(fronds: Material, palms: &[[i32; 3]]) -> Site {
    Site::new().each(palms, |site, &[x, y, height]| date_palm(site, [x, y], height, fronds))
}

pub fn acacia(leaves: Material) -> Site {
    Site::new()
        .bar([0, 0, 0], [0, 0, 8], 1.0, BARK)
        .each([[-4, 4, 15], [4, -3, 17], [-1, -1, 20]], |site, top| {
            site.bar([0, 0, 8], top, 0.6, BARK).egg(top, [6.0, 6.0, 2.2], leaves)
        })
}

pub fn bamboo(leaves: Material) -> Site {
    let canes = [[-6, 2, 20], [-3, -5, 26], [0, 6, 16], [1, -1, 24], [6, -4, 19], [6, 3, 14]];
    Site::new().each(canes, |site, top @ [x, y, height]| {
        site.bar([x, y, 0], top, 0.6, leaves.with(Grain::Boards))
            .egg(top, [2.2, 2.2, 4.0], leaves)
            .egg([x + 1, y - 1, height - 6], [2.2, 2.2, 2.0], leaves.dimmed(0.8))
    })
}

/// Giant toadstools that glow at the rim.
pub fn toadstools(cap: Material, glow: Material) -> Site {
    Site::new().each(
        [([-2, -3], 18, 7.5), ([6, 2], 9, 4.4), ([-3, 6], 6, 3.4)],
        |site, (at, height, radius)| {
            site.drum(at, [0, height], [radius * 0.3, radius * 0.18], STONE)
                .drum(at, [height, height + 1], [radius, radius], glow)
                .drum(at, [height + 1, height + 2 + height / 5], [radius, radius * 0.4], cap)
        },
    )
}
