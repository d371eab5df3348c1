//! Chalets, a trading post, a school with a rink, a lodge full of shops and a log farmstead.

use crate::city::big::kind::*;
use crate::city::big::parts::*;
use crate::city::big::{District, SUBURB_ROOFS};

const SLATES: Material = TILES.snowy();
const LOGS: Material = paint(0x946c54).with(Grain::Boards);
const GRANITE: Material = paint(0x9898a8).with(Grain::Brick);
const SPRUCE: Material = foliage(0x346058).snowy();
const ICE: Material = paint(0x7ca0cc);

pub static DISTRICT: District = District {
    codes: SUBURB_ROOFS,
    walls: &[0xc8b8a8, 0xb89c8c, 0xb0a8b8],
    occupancy: 0.85,
    sheets: &[
        (VILLA, &[chalet, twin_a_frames]),
        (SHOPS, &[trading_post, ski_shop]),
        (SCHOOL, &[school]),
        (MALL, &[lodge]),
        (FARM, &[farmstead]),
    ],
};

fn chalet(lot: Site) -> Site {
    lot.fir([-17, 16], 17, SPRUCE)
        .drum([14, 16], [0, 3], [5.0, 5.0], WOOD.with(Grain::Ribs))
        .egg([14, 16, 3], [4.0, 4.0, 0.5], POOL)
        .walls([-15, -19, 17, 5], 8, GRANITE)
        .centred(Left, 0, DOOR)
        .tier(2, PICTURE)
        .storey(-1, 8, LOGS)
        .centred(Left, 9, PICTURE.stamp)
        .tier(2, SHUTTERS)
        .balconies(Left, 8, TIN)
        .ridged(Y, 11, SLATES)
        .chimney([7, -12], 11)
}

fn twin_a_frames(lot: Site) -> Site {
    lot.paved([-20, 6, 4, 18], LOGS).fir([15, 16], 16, SPRUCE).each(
        [([-21, -19, 1, 9], 22), ([2, -19, 21, 2], 17)],
        |site, (plan, rise)| {
            site.walls(plan, 4, LOGS)
                .centred(Left, 1, PLATE.stamp)
                .centred(Left, 10, POINTED.stamp)
                .ridged(Y, rise, SLATES)
        },
    )
}

fn trading_post(lot: Site) -> Site {
    lot.car_park([-22, 10, 15, 22])
        .fir([19, 15], 13, SPRUCE)
        .walls([-21, -20, 21, 3], 12, LOGS)
        .tier(1, PLATE)
        .centred(Right, 13, ATTIC)
        .shop_blind(7)
        .ridged(X, 10, SLATES)
        .signboard([-10, 2], MART, CODE.dimmed(0.55))
        .chimney([13, -12], 12)
}

fn school(lot: Site) -> Site {
    lot.playing_field([-30, 8, 14, 32], ICE)
        .fir([27, 26], 18, SPRUCE)
        .walls([-33, -31, 20, -8], 18, CLAPBOARD)
        .centred(Left, 0, PORTAL)
        .windows(SHUTTERS)
        .ridged(X, 12, SLATES)
        .dormers(Left, 4, SLATES)
        .walls([13, -33, 33, 4], 17, LOGS)
        .centred(Left, 17, DIAL)
        .windows(SHUTTERS)
        .ridged(Y, 14, SLATES)
        .chimney([25, -22], 15)
        .aloft(26)
        .upper(square([-8, -20], 3), 8, TRIM)
        .on_both(4, ATTIC)
        .hip(5, [0, 0], CODE)
}

fn lodge(lot: Site) -> Site {
    lot.car_park([-45, 28, 4, 45])
        .playing_field([10, 25, 45, 45], ICE)
        .walls([-44, -42, 44, -2], 15, LOGS)
        .tier(1, PLATE)
        .centred(Right, 17, ROSE)
        .ridged(X, 16, SLATES)
        .chimney([-30, -26], 18)
        .chimney([28, -26], 18)
        .each([-44, 20], |site, x| {
            site.walls([x, -12, x + 24, 16], 12, LOGS)
                .tier(1, PLATE)
                .centred(Left, 14, POINTED.stamp)
                .shop_blind(8)
                .ridged(Y, 13, SLATES)
        })
        .walls([-17, -20, 17, 20], 15, GRANITE)
        .tier(1, PLATE)
        .centred(Left, 11, MALL_SIGN)
        .belt([10, 15], LOGS)
        .centred(Left, 20, ROSE)
        .ridged(Y, 19, SLATES)
}

fn farmstead(lot: Site) -> Site {
    lot.pickets([-2, 21, 21, 21], WOOD)
        .pickets([21, 3, 21, 21], WOOD)
        .spoil([11, 11], 6, paint(0xa89868).snowy())
        .walls([-8, -21, 21, -1], 13, paint(0x885858).with(Grain::Ribs))
        .centred(Right, 0, BARN_DOOR)
        .centred(Right, 14, CASEMENT.stamp)
        .glaze(Left, CASEMENT)
        .quoins(1, TRIM)
        .barrel(X, 13, SLATES)
        .walls([-21, -2, -6, 19], 9, LOGS)
        .centred(Left, 10, ATTIC)
        .windows(SHUTTERS)
        .ridged(Y, 10, SLATES)
        .chimney([-12, 4], 12)
        .yard()
        .fir([-16, -14], 28, SPRUCE)
}

fn ski_shop(lot: Site) -> Site {
    lot.paved([-21, 8, 21, 21], LOGS)
        .each([-13, 1], |site, x| site.booth([x, 16], CODE))
        .fir([17, 15], 15, SPRUCE)
        .each([(-21, 12, CLAPBOARD), (0, 10, LOGS)], |site, (x, height, walls)| {
            site.walls([x, -20, x + 21, 6], height, walls)
                .tier(1, PLATE)
                .centred(Left, height + 1, ATTIC)
                .shop_blind(7)
                .ridged(Y, 10, SLATES)
        })
}
