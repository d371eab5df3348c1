//! Walled gardens, a bazaar, a madrasa, a covered souk and a date grove, under glazed domes.

use crate::city::big::kind::*;
use crate::city::big::parts::*;
use crate::city::big::{District, SUBURB_ROOFS};

const ADOBE: Material = WALL.with(Grain::Speckle);
const TERRACE: Material = CODE.dimmed(0.8).with(Grain::Speckle);
const FRONDS: Material = foliage(0x5c8c54);
const FLAGS: Material = paint(0xb8a084);

pub static DISTRICT: District = District {
    codes: SUBURB_ROOFS,
    walls: &[0xdcc8a8, 0xd4b48c, 0xe0d0b8],
    occupancy: 0.8,
    sheets: &[
        (VILLA, &[riad, terraced_villa]),
        (SHOPS, &[bazaar, filling_station]),
        (SCHOOL, &[madrasa]),
        (MALL, &[souk]),
        (FARM, &[date_grove]),
    ],
};

fn riad(lot: Site) -> Site {
    lot.paved(square([0, 0], 21), FLAGS)
        .bathing_pool([0, 2, 16, 15])
        .yard_wall(square([0, 0], 22), ADOBE)
        .palm([15, -1], 17, FRONDS)
        .walls([-21, -21, 21, -5], 13, ADOBE)
        .tier(0, CLOISTER)
        .flat(WALL, TERRACE)
        .wind_catcher([13, -14], 10)
        .walls([-21, -21, -4, 14], 15, ADOBE)
        .windows(POINTED)
        .flat(WALL, TERRACE)
        .domed([-12, 3], 6.5, CODE)
}

fn terraced_villa(lot: Site) -> Site {
    lot.bathing_pool([-20, 10, 6, 22])
        .palm([15, 16], 16, FRONDS)
        .walls([-20, -20, 20, 6], 11, ADOBE)
        .centred(Right, 0, DOOR)
        .windows(POINTED)
        .flat(WALL, TERRACE)
        .canopy([5, -12, 18, 3], 6, CANVAS)
        .upper([-20, -20, 1, -1], 10, ADOBE)
        .windows(PICTURE)
        .flat(WALL, TERRACE)
        .domed([-10, -10], 5.0, CODE)
}

fn bazaar(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), FLAGS)
        .each([-15, -1, 13], |site, x| site.booth([x, 17], CODE))
        .walls([-21, -20, 21, 4], 13, ADOBE)
        .tier(0, CLOISTER)
        .flat(WALL, TERRACE)
        .shop_blind(8)
        .each([-13, 0, 13], |site, x| site.domed([x, -8], 5.0, CODE))
}

fn filling_station(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), TARMAC)
        .walls([-21, -21, 14, -5], 13, ADOBE)
        .tier(1, PLATE)
        .flat(WALL, TERRACE)
        .signboard([-14, -12], MART, CODE.dimmed(0.6))
        .yard()
        .each([-4, 8], |site, x| {
            site.block([x, 16, x + 3, 19], [0, 5], TRIM).block(
                [x, 16, x + 3, 19],
                [3, 4],
                LAMPLIGHT,
            )
        })
        .canopy([-10, 4, 18, 19], 11, CANVAS)
        .palm([-17, 12], 15, FRONDS)
}

fn madrasa(lot: Site) -> Site {
    lot.playing_field([-8, 2, 31, 30], paint(0xa08468))
        .yard_wall([-14, -12, 34, 34], ADOBE)
        .walls([-33, -33, 33, -12], 19, ADOBE)
        .tier(0, CLOISTER)
        .windows(POINTED)
        .flat(WALL, TERRACE)
        .domed([-22, -22], 9.0, CODE)
        .domed([25, -22], 5.0, CODE)
        .walls([-33, -12, -14, 33], 12, ADOBE)
        .tier(0, CLOISTER)
        .flat(WALL, TERRACE)
        .each([-2, 11, 24], |site, y| site.domed([-23, y], 4.5, CODE))
        .walls([-3, -16, 16, -8], 26, ADOBE)
        .centred(Left, 0, IWAN)
        .centred(Left, 15, ROSE)
        .frieze(2, CODE)
        .flat(WALL, TERRACE)
}

fn souk(lot: Site) -> Site {
    lot.paved(square([0, 0], 46), FLAGS)
        .each([-36, -22, 22, 36], |site, x| site.booth([x, 37], CODE))
        .each([-11, 10], |site, x| site.palm([x, 40], 15, FRONDS))
        .walls([-44, -44, 44, 22], 15, ADOBE)
        .tier(0, CLOISTER)
        .flat(WALL, TERRACE)
        .shop_blind(8)
        .each([-32, 32], |site, x| {
            site.each([-32, -11, 10], |site, y| site.domed([x, y], 7.0, CODE))
        })
        .aside(|site| {
            site.upper(square([0, -14], 17), 6, ADOBE).flat(WALL, TERRACE).domed(
                [0, -14],
                12.0,
                CODE.with(Grain::Ribs),
            )
        })
        .walls([-12, 16, 12, 28], 25, ADOBE)
        .centred(Left, 0, IWAN)
        .centred(Left, 16, MALL_SIGN)
        .belt([14, 23], CODE.dimmed(0.6))
        .flat(WALL, TERRACE)
        .battlements(WALL)
}

fn date_grove(lot: Site) -> Site {
    lot.crop_rows([-22, 4, 22, 22], WOOD.dimmed(0.8), FRONDS.dimmed(0.85))
        .paved([-2, 0, 1, 22], POOL)
        .walls([-4, -21, 20, -4], 11, ADOBE)
        .centred(Left, 0, DOOR)
        .windows(POINTED)
        .flat(WALL, TERRACE)
        .domed([12, -12], 5.0, CODE)
        .yard()
        .turret([-14, -13], 22, [7.5, 5.0], WALL.with(Grain::Slits))
        .domed([-14, -13], 4.5, CODE)
        .yard()
        .palm([-16, 12], 18, FRONDS)
        .palm([15, 9], 15, FRONDS)
        .palm([5, 17], 13, FRONDS)
}
