//! Copper roofs and paper lanterns: shop houses, a bath house, a pagoda and a temple hall.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const RIM: Material = CODE.dimmed(0.6);
const LANTERN: Material = paint(0xe8a8b8).with(Grain::Glow);
const COPPER: Material = TIN;
const CHERRY: Material = foliage(0xa868a8);
const FLAGS: Material = paint(0x585070);

pub static DISTRICT: District = District {
    codes: &[0x906854, 0x7c5c50, 0x9c785c],
    walls: &[0x7c6880, 0x948098, 0x6c5c7c, 0x887898],
    occupancy: 0.85,
    sheets: &[
        (ROW, &[shop_house, tea_house, sign_house, lantern_house]),
        (COURT, &[bath_house, night_market]),
        (CHURCH, &[pagoda]),
        (HALL, &[temple]),
    ],
};

/// A string of lanterns along x.
fn lanterns(site: Site, [x0, x1]: [i32; 2], y: i32, z: i32) -> Site {
    site.yard().each((x0..=x1).step_by(7), |site, x| site.ball([x, y, z], 1.2, LANTERN))
}

fn shop_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 9, WALL)
        .tier(1, PAPER)
        .hip(3, [17, 17], COPPER)
        .storey(3, 10, WALL)
        .tier(4, PAPER)
        .swept(7, COPPER, RIM)
}

fn tea_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 9), 16, WALL).centred(Left, 0, DOOR).tier(8, PAPER).swept(
        9,
        COPPER,
        PINK_NEON.dimmed(0.7),
    )
}

fn sign_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 18, WALL)
        .stamp(Left, [1, 1], BANNER)
        .windows(PAPER)
        .ridged(Y, 8, COPPER)
}

fn lantern_house(lot: Site) -> Site {
    let house = lot
        .walls([-11, -11, 11, 9], 16, WALL)
        .centred(Left, 0, SHOPFRONT)
        .windows(PAPER)
        .awning(Left, 6)
        .ridged(X, 9, COPPER);
    lanterns(house, [-7, 7], 11, 13)
}

fn bath_house(lot: Site) -> Site {
    let court = lot
        .paved(square([0, 0], 22), FLAGS)
        .bathing_pool([1, 2, 17, 16])
        .yard_wall([-6, -4, 22, 22], WALL)
        .walls([-19, -19, 19, -4], 13, WALL)
        .tier(3, PAPER)
        .swept(4, COPPER, RIM)
        .storey(2, 11, WALL)
        .tier(4, PAPER)
        .swept(8, COPPER, PINK_NEON.dimmed(0.7))
        .walls([-19, -2, -7, 19], 12, WALL)
        .tier(3, PAPER)
        .swept(7, COPPER, RIM);
    lanterns(court, [0, 16], -1, 9)
}

fn pagoda(lot: Site) -> Site {
    lot.walls(square([0, 0], 21), 3, FLAGS)
        .tree([17, 17], 3, CHERRY)
        .each([15, 13, 11, 9, 7], |site, reach| {
            site.upper(square([0, 0], reach), 11, WALL).tier(4, PAPER).swept(
                6,
                COPPER,
                PINK_NEON.dimmed(0.7),
            )
        })
        .drum([0, 0], [5, 12], [1.6, 0.8], TRIM.with(Grain::Boards))
        .ball([0, 0, 13], 1.3, LANTERN)
}

fn temple(lot: Site) -> Site {
    let hall = lot
        .paved(square([0, 0], 34), FLAGS)
        .tree([-27, 27], 5, CHERRY)
        .tree([27, 27], 4, CHERRY)
        .block([-8, 18, 8, 25], [0, 2], STONE.dimmed(0.8))
        .walls([-32, -31, 32, 19], 4, STONE.dimmed(0.8))
        .aside(|site| {
            site.upper([-26, -26, 26, 8], 16, WALL).centred(Left, 0, PORTAL).tier(3, PAPER)
        })
        .pillared([-29, -28, 29, 14], 16, paint(0x884c70))
        .swept(9, COPPER, RIM)
        .storey(8, 15, WALL)
        .centred(Left, 8, LETTERING)
        .tier(8, PAPER)
        .swept(14, COPPER, PINK_NEON.dimmed(0.7));
    lanterns(hall, [-24, 25], 17, 15)
}

fn night_market(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), FLAGS)
        .booth([3, 15], CODE)
        .booth([16, 15], CODE)
        .booth([15, 2], CODE)
        .walls([-4, -21, 21, -5], 17, WALL)
        .tier(1, PLATE)
        .tier(10, PAPER)
        .ridged(X, 8, COPPER)
        .signboard([-1, -6], LETTERING, SOOT)
        .walls([-19, -19, -5, -3], 27, WALL)
        .windows(PAPER)
        .swept(7, COPPER, PINK_NEON.dimmed(0.7))
        .walls([-21, 0, -5, 21], 17, WALL)
        .stamp(Left, [1, 0], BANNER)
        .windows(PAPER)
        .ridged(Y, 7, COPPER)
}
