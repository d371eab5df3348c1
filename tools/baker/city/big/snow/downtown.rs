//! Granite wedding cakes and peaks of ice-blue glass.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const SLATE: Material = paint(0x586c98).with(Grain::Shingles).snowy();
const GRANITE: Material = paint(0x9898a8).with(Grain::Brick);
const MULLION: Material = CODE.dimmed(0.72);
const ROOM: Material = paint(0xe8c078).with(Grain::Glow);

pub static DISTRICT: District = District {
    codes: &[0x4c78ac, 0x4880a0, 0x5870a8],
    walls: &[0xd4d0d4, 0xdcd4c8, 0xc4c8d8],
    occupancy: 0.95,
    sheets: &[
        (FLATS, &[tall_chalet, round_flats]),
        (OFFICES, &[twin_peaks, ministry]),
        (TOWER, &[icicle, onion_tower]),
        (HOTEL, &[chateau]),
        (SKYSCRAPER, &[wedding_cake, glacier]),
    ],
};

fn tall_chalet(lot: Site) -> Site {
    lot.podium(square([0, 0], 19), 10, GRANITE)
        .stepped(0, 34, GRID, WALL)
        .ledges([10, 26], WOOD.snowy())
        .ridged(Y, 17, SLATE)
        .dormers(Right, 3, SLATE)
}

fn round_flats(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 10, GRANITE).each(
        [([7, -7], 36, 13.0), ([-9, 9], 27, 11.0)],
        |site, (at, height, radius)| {
            site.aloft(10).round_floors(at, height, radius, WALL, ROOM).cone(15, SLATE)
        },
    )
}

fn twin_peaks(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 10, GRANITE).each(
        [([-20, -20, 20, 0], 60), ([-20, 0, 14, 20], 38)],
        |site, (plan, height)| {
            site.aloft(10).floors(plan, height, SHEER, MULLION).quoins(2, WALL).ridged(X, 17, SLATE)
        },
    )
}

fn ministry(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, GRANITE)
        .stepped(2, 44, RIBBONS, WALL)
        .hip(4, [28, 28], SNOW)
        .stepped(6, 19, RIBBONS, WALL)
        .hip(14, [6, 6], SLATE)
        .mast([0, 0], 18)
}

fn icicle(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 10, GRANITE).each(
        [([-3, -19, 19, 1], 52, 22), ([-19, -3, 1, 19], 36, 20), ([-14, -14, 10, 10], 78, 32)],
        |site, (plan, height, rise)| {
            site.aloft(10).floors(plan, height, SHEER, WALL).hip(rise, [0, 0], GLASS.snowy())
        },
    )
}

fn onion_tower(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, GRANITE)
        .stepped(2, 54, UPRIGHTS, WALL)
        .hip(4, [26, 26], SNOW)
        .each([[-15, 15], [15, 15], [15, -15]], |site, at| site.bulb(at, 5, 3.6, GLASS))
        .stepped(7, 24, UPRIGHTS, WALL)
        .hip(4, [14, 14], SNOW)
        .bulb([0, 0], 8, 9.0, GLASS.with(Grain::Ribs))
}

fn chateau(lot: Site) -> Site {
    lot.podium([-32, -28, 32, 22], 12, GRANITE)
        .floors([-30, -26, 30, 16], 35, GRID, WALL)
        .hip(15, [40, 8], SLATE)
        .dormers(Left, 6, SLATE)
        .dormers(Right, 3, SLATE)
        .each([[-28, 17], [28, 17], [28, -25]], |site, at| {
            site.yard()
                .turret(at, 50, [6.0, 6.0], WALL)
                .drum(at, [-9, -7], [6.4, 6.4], GRANITE)
                .cone(16, SLATE)
        })
        .aloft(12)
        .floors([-13, -4, 13, 21], 47, GRID, WALL)
        .storey(0, 9, WALL)
        .centred(Left, 2, HOTEL_SIGN)
        .belt([1, 8], MULLION)
        .hip(22, [10, 0], SLATE)
}

fn wedding_cake(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 12, GRANITE)
        .each([[-23, -23], [23, -23], [-23, 23], [23, 23]], |site, at| {
            site.aloft(12).floors(square(at, 9), 38, UPRIGHTS, WALL).hip(15, [0, 0], SLATE)
        })
        .aloft(12)
        .floors(square([0, 0], 22), 66, UPRIGHTS, WALL)
        .battlements(TRIM)
        .hip(3, [34, 34], SNOW)
        .stepped(6, 28, UPRIGHTS, WALL)
        .battlements(TRIM)
        .hip(3, [22, 22], SNOW)
        .stepped(7, 20, UPRIGHTS, WALL)
        .storey(3, 11, WALL)
        .on_both(2, DIAL)
        .hip(16, [2, 2], SLATE)
        .pinnacle(29, TRIM)
}

fn glacier(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 12, GRANITE).each(
        [
            ([-26, -26, 6, 6], 122, 30),
            ([6, -22, 30, 2], 84, 20),
            ([-22, 6, 2, 30], 62, 20),
            ([0, 0, 24, 24], 36, 18),
        ],
        |site, (plan, height, rise)| {
            site.aloft(12).floors(plan, height, SHEER, MULLION).quoins(2, WALL).hip(
                rise,
                [0, 0],
                GLASS.snowy(),
            )
        },
    )
}
