//! Dark glass edged with light, giant screens and pagodas in the sky.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const FRAME: Material = CODE.dimmed(0.68);
const EDGE: Material = BLUE_NEON.dimmed(0.9);
const ROOM: Material = paint(0x9094e0).with(Grain::Glow);
const SLATE: Material = LEADS.with(Grain::Ribs);

pub static DISTRICT: District = District {
    codes: &[0x4868a8, 0x44749c, 0x5864a8],
    walls: &[0x9c9cc0, 0x909cbc, 0xa498bc],
    occupancy: 0.95,
    sheets: &[
        (FLATS, &[capsules, tenement]),
        (OFFICES, &[screen_block, linked_towers]),
        (TOWER, &[sky_pagoda, pearl]),
        (HOTEL, &[sky_deck]),
        (SKYSCRAPER, &[bamboo, megablock]),
    ],
};

fn capsules(lot: Site) -> Site {
    lot.podium(square([0, 0], 19), 10, FRAME)
        .each(
            [[-20, -12, 14, 20], [-12, -20, 20, 12], [-18, -14, 10, 18], [-10, -18, 18, 8]],
            |site, plan| site.upper(plan, 11, WALL).tier(3, BULLSEYE).flat(GLASS, LEADS),
        )
        .lift_house()
        .mast([12, -12], 8)
}

fn tenement(lot: Site) -> Site {
    lot.podium(square([0, 0], 20), 10, FRAME)
        .stepped(1, 40, RIBBONS, WALL)
        .stamp(Left, [2, 18], BANNER)
        .stamp(Right, [28, 8], BANNER)
        .water_tower([10, -10])
        .signboard([-16, 8], LETTERING, SOOT)
}

fn screen_block(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, WALL)
        .stepped(2, 40, SHEER, FRAME)
        .storey(0, 24, FRAME)
        .centred(Left, 3, GIANT_KOI)
        .centred(Right, 4, BANNER)
        .flat(EDGE, LEADS)
        .stepped(6, 9, SHEER, FRAME)
        .mast([-6, -6], 8)
}

fn linked_towers(lot: Site) -> Site {
    lot.podium(square([0, 0], 22), 10, WALL)
        .block([-6, -4, 6, 6], [40, 48], WALL)
        .block([-6, -4, 6, 6], [43, 45], ROOM)
        .each([(-21, 74), (5, 62)], |site, (x, height)| {
            site.aloft(10)
                .floors([x, -14, x + 16, 14], height, RIBBONS, FRAME)
                .quoins(1, EDGE)
                .flat(EDGE, LEADS)
                .mast([x + 4, -8], 6)
        })
}

fn sky_pagoda(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, WALL)
        .stepped(4, 54, SHEER, FRAME)
        .swept(5, SLATE, EDGE)
        .stepped(3, 22, SHEER, FRAME)
        .swept(5, SLATE, EDGE)
        .stepped(4, 16, SHEER, FRAME)
        .swept(9, SLATE, PINK_NEON)
        .pinnacle(18, WALL)
}

fn pearl(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 10, WALL)
        .round_floors([0, 0], 64, 15.0, FRAME, ROOM)
        .turret([0, 0], 1, [15.6, 15.6], EDGE)
        .turret([0, 0], 5, [15.0, 7.0], WALL)
        .turret([0, 0], 14, [5.0, 5.0], WALL)
        .ball([0, 0, 0], 11.5, WALL)
        .drum([0, 0], [-3, 3], [11.8, 11.8], GLASS)
        .drum([0, 0], [0, 1], [12.2, 12.2], PINK_NEON)
        .pinnacle(27, WALL)
}

fn sky_deck(lot: Site) -> Site {
    lot.podium([-34, -28, 34, 28], 12, WALL)
        .signboard([-11, 22], HOTEL_SIGN, SOOT)
        .each([-32, -8, 16], |site, x| {
            site.aloft(12).floors([x, -18, x + 17, 10], 66, RIBBONS, FRAME).quoins(1, WALL)
        })
        .upper([-34, -20, 35, 12], 5, WALL)
        .belt([1, 2], PINK_NEON)
        .flat(WALL, LEADS)
        .bathing_pool([-12, -2, 32, 10])
        .each([-6, 8, 22], |site, x| site.bush([x, -12], foliage(0xa868a8)))
        .upper([-30, -15, -17, 4], 5, FRAME)
        .swept(5, SLATE, EDGE)
}

fn bamboo(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 12, WALL)
        .floors(square([0, 0], 27), 24, SHEER, FRAME)
        .centred(Left, 3, GIANT_KOI)
        .stamp(Right, [6, 3], BANNER)
        .hip(6, [36, 36], SLATE)
        .each([20, 19, 18, 17], |site, reach| {
            site.floors(square([0, 0], reach), 24, SHEER, FRAME)
                .wedge(square([0, 0], reach), [-6, -1], [2 * reach + 6; 2], WALL)
                .block(square([0, 0], reach + 3), [-1, 0], EDGE)
                .block(square([0, 0], reach + 2), [-1, 0], LEADS)
        })
        .stepped(8, 13, SHEER, FRAME)
        .swept(7, SLATE, PINK_NEON)
        .pinnacle(21, WALL)
}

fn megablock(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 12, WALL)
        .signboard([4, 29], LETTERING, SOOT)
        .floors([-29, -26, 29, 24], 48, RIBBONS, FRAME)
        .stamp(Left, [4, 26], BANNER)
        .stamp(Right, [38, 14], BANNER)
        .flat(EDGE, LEADS)
        .aside(|site| site.floors([10, -22, 27, 14], 40, SHEER, FRAME).swept(6, SLATE, EDGE))
        .floors([-26, -22, 10, 14], 50, SHEER, FRAME)
        .quoins(1, EDGE)
        .storey(0, 24, FRAME)
        .centred(Left, 3, GIANT_KOI)
        .centred(Right, 4, BANNER)
        .flat(EDGE, LEADS)
        .stepped(7, 12, SHEER, FRAME)
        .hip(6, [4, 4], SLATE)
        .pinnacle(19, WALL)
}
