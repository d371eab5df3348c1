//! Shipping lines in pale stone and slate, and glass raised on old quays.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const SLATE: Material = LEADS.with(Grain::Shingles);
const QUAY: Material = paint(0x948488).with(Grain::Brick);
const MULLION: Material = CODE.dimmed(0.72);
const ROOM: Material = paint(0xd8c488).with(Grain::Glow);

pub static DISTRICT: District = District {
    codes: &[0x4c88a0, 0x5880a8, 0x58909c],
    walls: &[0xccccd0, 0xd4ccc0, 0xbcc4d0],
    occupancy: 0.95,
    sheets: &[
        (FLATS, &[gabled_flats, liner]),
        (OFFICES, &[glass_sails, crane_house]),
        (TOWER, &[clock_tower, pilots_tower]),
        (HOTEL, &[station_hotel]),
        (SKYSCRAPER, &[great_gable, beacon]),
    ],
};

fn gabled_flats(lot: Site) -> Site {
    lot.podium([-21, -19, 21, 19], 10, QUAY).each([(-21, 40), (0, 32)], |site, (x, height)| {
        site.aloft(10)
            .floors([x, -19, x + 21, 19], height, GRID, WALL)
            .centred(Left, height + 2, BULLSEYE.stamp)
            .crow_steps(SLATE)
    })
}

fn liner(lot: Site) -> Site {
    lot.walls([-21, -16, 21, 16], 12, QUAY)
        .tier(4, BULLSEYE)
        .each([20, 13, 6], |site, bow| {
            site.floors([-20, -14, bow, 14], 13, RIBBONS, WALL).ledges([0], TRIM)
        })
        .drum([-8, 0], [0, 9], [5.0, 4.4], TRIM)
        .drum([-8, 0], [6, 10], [4.8, 4.6], IRON)
        .mast([2, 0], 9)
}

fn glass_sails(lot: Site) -> Site {
    lot.walls(square([0, 0], 20), 28, QUAY)
        .tier(0, CLOISTER)
        .windows(LOFT)
        .storey(2, 4, IRON)
        .floors(square([0, 0], 20), 42, SHEER, MULLION)
        .each([(-20, 14), (0, 9)], |site, (x, rise)| {
            site.wedge([x, -20, x + 20, 20], [0, rise], [0, 40], GLASS.with(Grain::Ribs))
        })
}

fn crane_house(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 9, QUAY)
        .block([12, -4, 18, 4], [0, 48], WALL)
        .floors([-20, -15, 2, 15], 46, RIBBONS, WALL)
        .floors([-20, -15, 21, 15], 27, RIBBONS, WALL)
        .lift_house()
}

fn clock_tower(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 12, QUAY)
        .stepped(2, 56, UPRIGHTS, WALL)
        .cornice(TRIM)
        .each([[-15, 15], [15, 15], [15, -15]], |site, at| site.domed(at, 3.5, LEADS))
        .stepped(7, 18, UPRIGHTS, WALL)
        .storey(3, 15, WALL)
        .on_both(4, DIAL)
        .cornice(TRIM)
        .domed([0, 0], 8.0, LEADS)
        .mast([0, 0], 19)
}

fn pilots_tower(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, QUAY)
        .round_floors([0, 0], 76, 16.0, WALL, ROOM)
        .turret([0, 0], 6, [13.0, 19.0], WALL)
        .turret([0, 0], 8, [16.0, 18.0], GLASS.with(Grain::Ribs))
        .turret([0, 0], 5, [19.0, 7.0], LEADS)
        .turret([0, 0], 6, [4.0, 4.0], ROOM)
        .cone(7, LEADS)
}

fn station_hotel(lot: Site) -> Site {
    lot.podium([-33, -30, 33, 26], 13, QUAY)
        .shop_blind(8)
        .floors([-31, -28, 31, 16], 48, GRID, WALL)
        .cornice(TRIM)
        .mansard(13, SLATE)
        .dormers(Left, 6, SLATE)
        .dormers(Right, 4, SLATE)
        .chimney([-22, -8], 17)
        .chimney([20, -8], 17)
        .aloft(13)
        .floors([-13, 2, 13, 24], 51, GRID, WALL)
        .storey(0, 10, WALL)
        .centred(Left, 3, HOTEL_SIGN)
        .cornice(TRIM)
        .hip(15, [10, 4], SLATE)
}

fn great_gable(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 13, QUAY)
        .each([[-31, -18, -17, 22], [17, -18, 31, 22]], |site, plan| {
            site.aloft(13).floors(plan, 58, UPRIGHTS, WALL).crow_steps(SLATE)
        })
        .aloft(13)
        .floors([-19, -26, 19, 26], 92, UPRIGHTS, WALL)
        .floors([-16, -20, 16, 20], 28, UPRIGHTS, WALL)
        .centred(Left, 31, DIAL)
        .crow_steps(SLATE)
        .upper(square([0, 0], 4), 23, WALL)
        .on_both(18, ATTIC)
        .hip(10, [0, 0], SLATE)
}

fn beacon(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 13, QUAY)
        .each([[-26, 26], [26, 26], [26, -26]], |site, at| site.domed(at, 5.0, LEADS))
        .stepped(9, 42, SHEER, MULLION)
        .quoins(3, WALL)
        .hip(6, [38, 38], SLATE)
        .stepped(5, 42, SHEER, MULLION)
        .quoins(3, WALL)
        .hip(5, [28, 28], SLATE)
        .round_floors([0, 0], 36, 14.0, WALL, ROOM)
        .turret([0, 0], 3, [14.0, 16.0], WALL)
        .turret([0, 0], 2, [10.0, 10.0], LEADS)
        .turret([0, 0], 10, [7.0, 7.0], ROOM)
        .cone(10, LEADS)
        .mast([0, 0], 16)
}
