//! Captains' houses, a fish market, a school of navigation, a pier pavilion and a windmill.

use crate::city::big::kind::*;
use crate::city::big::parts::*;
use crate::city::big::{District, SUBURB_ROOFS};

const WHITEWASH: Material = TRIM.dimmed(0.92).with(Grain::Boards);
const DECKING: Material = paint(0x8c7868).with(Grain::Ribs);
const LAWN: Material = paint(0x54785c).with(Grain::Speckle);
const WILLOW: Material = foliage(0x5c8468);

pub static DISTRICT: District = District {
    codes: SUBURB_ROOFS,
    walls: &[0xa87468, 0xb89478, 0x9c7874],
    occupancy: 0.8,
    sheets: &[
        (VILLA, &[captains_house, boat_villa]),
        (SHOPS, &[fish_market, chandlers]),
        (SCHOOL, &[school]),
        (MALL, &[pavilion]),
        (FARM, &[windmill]),
    ],
};

fn captains_house(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), LAWN)
        .paved([-3, 6, 3, 22], DECKING)
        .pickets([-21, 21, -5, 21], TRIM)
        .pickets([5, 21, 21, 21], TRIM)
        .tree([-15, 13], 4, WILLOW)
        .walls([-18, -18, 14, 6], 16, WHITEWASH)
        .centred(Left, 0, DOOR)
        .windows(SHUTTERS)
        .hip(7, [14, 8], TILES)
        .block([-9, -10, 5, -2], [7, 8], CODE.dimmed(0.7))
        .chimney([-14, -8], 9)
        .yard()
        .turret([14, 6], 19, [5.5, 5.5], TRIM.with(Grain::Slits))
        .cone(9, TILES)
}

fn boat_villa(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), LAWN)
        .sailing_boat(16, 20, CODE)
        .tree([17, 13], 4, WILLOW)
        .walls([-20, -19, 20, -3], 12, BRICKWORK)
        .centred(Right, 13, ATTIC)
        .windows(CASEMENT)
        .ridged(X, 10, TILES)
        .chimney([-2, -13], 13)
        .each([-19, 4], |site, x| {
            site.walls([x, -11, x + 15, 5], 16, BRICKWORK)
                .centred(Left, 17, ATTIC)
                .windows(CASEMENT)
                .crow_steps(TILES)
        })
}

fn fish_market(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), APRON)
        .booth([-13, 17], CODE)
        .booth([2, 17], CODE)
        .cask([15, 16])
        .cask([19, 12])
        .walls([-21, -20, 21, 6], 11, BRICKWORK)
        .tier(0, CLOISTER)
        .centred(Right, 12, BULLSEYE.stamp)
        .ridged(X, 9, TIN)
        .signboard([-8, 5], HERRING, CODE.dimmed(0.55))
}

fn chandlers(lot: Site) -> Site {
    lot.paved([-22, 8, 22, 22], DECKING)
        .parasol([-13, 17], CANVAS)
        .parasol([2, 18], CANVAS)
        .crate_at([16, 17])
        .each(
            [(-21, 14, BRICKWORK), (-7, 12, WHITEWASH), (7, 14, BRICKWORK)],
            |site, (x, height, walls)| {
                site.walls([x, -20, x + 14, 7], height, walls)
                    .tier(1, PLATE)
                    .centred(Left, height, ATTIC)
                    .shop_blind(7)
                    .ridged(Y, 8, TILES)
            },
        )
}

fn school(lot: Site) -> Site {
    lot.playing_field([-33, 8, 12, 33], paint(0x647488))
        .tree([25, 24], 5, WILLOW)
        .walls([-33, -31, 22, -7], 19, BRICKWORK)
        .windows(LOFT)
        .ridged(X, 11, TILES)
        .chimney([-26, -21], 13)
        .walls([-20, -18, -2, -2], 21, BRICKWORK)
        .centred(Left, 0, PORTAL)
        .centred(Left, 16, DIAL)
        .crow_steps(TILES)
        .walls([13, -33, 33, 6], 20, BRICKWORK)
        .centred(Left, 21, BULLSEYE.stamp)
        .windows(LOFT)
        .crow_steps(TILES)
}

fn pavilion(lot: Site) -> Site {
    lot.paved(square([0, 0], 46), DECKING)
        .each([-34, -20, 22, 36], |site, x| site.booth([x, 36], CODE))
        .walls([-42, -40, 42, -12], 17, BRICKWORK)
        .windows(LOFT)
        .ridged(X, 11, TILES)
        .walls([-42, -12, 42, 16], 15, WHITEWASH)
        .tier(1, PLATE)
        .shop_blind(8)
        .barrel(X, 10, TIN)
        .walls([-13, -24, 13, 24], 22, WHITEWASH)
        .centred(Left, 14, MALL_SIGN)
        .centred(Left, 23, BULLSEYE.stamp)
        .tier(0, CLOISTER)
        .barrel(Y, 11, SKYLIGHT.with(Grain::Ribs))
        .each([-40, 40], |site, x| {
            site.yard().turret([x, 17], 22, [5.0, 5.0], TRIM.with(Grain::Slits)).domed(
                [x, 17],
                5.0,
                CODE,
            )
        })
}

fn windmill(lot: Site) -> Site {
    lot.crop_rows([-22, 6, 22, 22], WOOD.dimmed(0.65), foliage(0x9c84b0))
        .walls([2, -20, 21, -2], 9, BRICKWORK)
        .centred(Right, 10, ATTIC)
        .windows(CASEMENT)
        .ridged(X, 10, TILES)
        .yard()
        .turret([-11, -10], 20, [9.0, 5.5], TRIM.dimmed(0.8).with(Grain::Slits))
        .egg([-11, -10, 0], [6.0, 6.5, 6.0], TILES)
        .each([[1, 1], [1, -1], [-1, 1], [-1, -1]], |site, [dx, dz]| {
            site.bar([-11, -1, 0], [-11 + 10 * dx, -1, 11 * dz], 0.6, WOOD).bar(
                [-11 + 4 * dx - dz, -1, 4 * dz + dx],
                [-11 + 9 * dx - dz, -1, 10 * dz + dx],
                1.3,
                TRIM,
            )
        })
}
