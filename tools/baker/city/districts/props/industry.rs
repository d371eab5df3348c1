//! What lies about in yards and on docks.

use super::market::wheel;
use super::{LINEN, OCHRE};
use crate::city::kit::*;
use crate::studio::solid::Solid;

const DEAL: Material = paint(0xb08c60);

pub fn crates() -> Site {
    const BRACED: Stamp = &["dddddd", "d   dd", "d  d d", "d d  d", "dd   d", "dddddd"];
    let boxed = |site: Site, at| site.upper(around(at, 3), 6, DEAL).on_both(0, BRACED);
    let below =
        Site::new().each([[-4, 4], [4, 3], [3, -4], [-4, -3]], |site, at| boxed(site.yard(), at));
    boxed(below, [-2, -3])
}

pub fn drums(paints: [Material; 2]) -> Site {
    let places = [[-4, -3], [2, -5], [-5, 3], [1, 1], [6, 4]];
    Site::new().each(
        places.into_iter().zip(paints.into_iter().cycle()),
        |site, (at @ [x, y], paint)| {
            site.drum(at, [0, 7], [2.5, 2.5], paint)
                .drum(at, [3, 4], [2.6, 2.6], LINEN.dimmed(0.8))
                .egg([x, y, 7], [1.6, 1.6, 0.2], paint.dimmed(0.75))
        },
    )
}

/// Two side by side, and a third on top.
pub fn containers(paints: [Material; 3]) -> Site {
    let [back, front, top] = paints.map(|paint| paint.with(Grain::Ribs));
    Site::new()
        .walls([-9, 1, 9, 8], 7, front)
        .stamp(Face::Left, [2, 3], &["tttt t", "tttt t"])
        .walls([-10, -8, 8, -1], 7, back)
        .upper([-9, -7, 9, 0], 7, top)
        .stamp(Face::Left, [11, 3], &["tt ttt"])
}

/// A stack of pipes or logs, whose ends show their `core`.
pub fn stack(skin: Material, core: Material) -> Site {
    let places = [[-5, 2], [0, 2], [5, 2], [-2, 7], [3, 7]];
    Site::new().each(places, |site, [y, z]| {
        let [from, to] = [-9, 8].map(|x| site.point([x, y, z]));
        let proud = to + glam::Vec3::X * 0.1 / DOTS;
        site.put(Solid::cone(from, to, [2.4 / DOTS.x; 2]), skin)
            .put(Solid::cone(from.midpoint(to), proud, [1.5 / DOTS.x; 2]), core)
    })
}

pub fn forklift() -> Site {
    let cage = [[-5, -3], [-5, 2], [0, -3], [0, 2]];
    Site::new()
        .block([-8, -3, 2, 3], [1, 5], OCHRE)
        .block([-8, -3, -5, 3], [5, 7], OCHRE)
        .block([-4, -1, -2, 2], [5, 8], SOOT)
        .each(cage, |site, [x, y]| site.wire([x, y, 5], [x, y, 11], IRON))
        .block([-5, -3, 1, 3], [11, 12], OCHRE)
        .each([-2, 2], |site, y| {
            site.bar([2, y, 1], [2, y, 14], 0.6, IRON).wire([2, y, 2], [10, y, 2], STEEL)
        })
        .block([4, -2, 9, 3], [3, 7], DEAL.with(Grain::Ribs))
        .each([-6, 0], |site, x| wheel(site, [x, 3], 2, SOOT))
}

/// A tank on cradles, with a pipe down to the ground.
pub fn gas_tank(shell: Material, band: Material) -> Site {
    Site::new()
        .each([-5, 3], |site, x| site.block([x, -3, x + 2, 4], [0, 4], IRON))
        .bar([-5, 0, 7], [4, 0, 7], 4.0, shell)
        .egg([0, 0, 7], [1.6, 4.4, 5.4], band)
        .drum([-3, 0], [11, 14], [1.2, 1.2], IRON)
        .bar([4, 3, 6], [4, 7, 6], 0.7, STEEL)
        .bar([4, 7, 6], [4, 7, 0], 0.7, STEEL)
}
