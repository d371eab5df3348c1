//! White stone and blue glass, with arches, wind towers and domes.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const FRONDS: Material = foliage(0x5c8c54);
const ROOM: Material = paint(0xe0bc78).with(Grain::Glow);
const MULLION: Material = CODE.dimmed(0.72);

pub static DISTRICT: District = District {
    codes: &[0x4890b0, 0x5484b8, 0x4c94a4],
    walls: &[0xe4dcd0, 0xd8d8d8, 0xe0d4c0],
    occupancy: 0.95,
    sheets: &[
        (FLATS, &[tower_houses, hanging_gardens]),
        (OFFICES, &[great_arch, screened_offices]),
        (TOWER, &[domed_tower, obelisk]),
        (HOTEL, &[palace_hotel]),
        (SKYSCRAPER, &[reed_bundle, clock_gate]),
    ],
};

fn tower_houses(lot: Site) -> Site {
    lot.each(
        [([-21, -21, 3, 0], 50), ([3, -19, 21, 6], 38), ([-19, 0, 5, 21], 28)],
        |site, (plan @ [x, y, ..], height)| {
            site.yard()
                .floors(plan, height, GRID, WALL)
                .battlements(WALL)
                .wind_catcher([x + 7, y + 7], 10)
        },
    )
    .yard()
    .palm([14, 14], 16, FRONDS)
}

fn hanging_gardens(lot: Site) -> Site {
    lot.each([21, 13, 5], |site, front| {
        site.floors([-20, -20, front, front], 17, RIBBONS, WALL)
            .bush([front - 4, front - 4], FRONDS)
            .bush([-14, front - 4], FRONDS)
            .bush([front - 4, -14], FRONDS)
    })
    .domed([-8, -8], 7.0, GLASS)
}

fn great_arch(lot: Site) -> Site {
    lot.podium(square([0, 0], 22), 9, WALL)
        .each([-21, 8], |site, x| site.aloft(9).floors([x, -13, x + 13, 13], 54, SHEER, WALL))
        .each([-8, 8], |site, x| site.wedge([x - 1, -13, x + 1, 13], [-10, 0], [14, 26], WALL))
        .floors([-21, -13, 21, 13], 19, SHEER, WALL)
        .battlements(WALL)
        .domed([0, 0], 6.0, GLASS)
}

fn screened_offices(lot: Site) -> Site {
    lot.walls(square([0, 0], 20), 12, WALL)
        .tier(0, CLOISTER)
        .stepped(1, 52, UPRIGHTS, WALL)
        .storey(-1, 11, WALL)
        .windows(POINTED)
        .flat(WALL, LEADS)
        .each([[-13, -13], [-13, 13], [13, -13], [13, 13]], |site, at| site.wind_catcher(at, 11))
}

fn domed_tower(lot: Site) -> Site {
    lot.walls(square([0, 0], 21), 13, WALL)
        .tier(0, CLOISTER)
        .flat(WALL, LEADS)
        .battlements(WALL)
        .round_floors([0, 0], 58, 16.0, WALL, ROOM)
        .turret([0, 0], 3, [16.0, 18.0], WALL)
        .round_floors([0, 0], 18, 12.0, WALL, ROOM)
        .bulb([0, 0], 4, 9.0, GLASS)
}

fn obelisk(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, WALL)
        .stepped(4, 44, SHEER, MULLION)
        .quoins(3, WALL)
        .stepped(2, 38, SHEER, MULLION)
        .quoins(3, WALL)
        .storey(3, 5, MULLION)
        .hip(22, [0, 0], WALL)
}

fn palace_hotel(lot: Site) -> Site {
    lot.bathing_pool([-22, 14, 22, 33])
        .each([-29, 28], |site, x| site.palm([x, 24], 17, FRONDS))
        .walls([-34, -26, 34, 8], 12, WALL)
        .tier(0, CLOISTER)
        .flat(WALL, LEADS)
        .each([-33, 15], |site, x| {
            site.aloft(12).floors([x, -24, x + 18, 4], 43, GRID, WALL).battlements(WALL).domed(
                [x + 9, -10],
                6.0,
                GLASS,
            )
        })
        .aloft(12)
        .floors([-15, -26, 15, 7], 50, UPRIGHTS, WALL)
        .storey(0, 9, WALL)
        .centred(Left, 2, HOTEL_SIGN)
        .belt([1, 8], MULLION)
        .flat(WALL, LEADS)
        .bulb([0, -9], 2, 8.0, GLASS)
}

fn reed_bundle(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 10, WALL)
        .each([[-27, 27], [27, 27]], |site, at| site.palm(at, 11, FRONDS))
        .each(
            [
                ([-18, -14], 62, 10.0),
                ([20, -8], 44, 10.0),
                ([-6, 21], 34, 10.0),
                ([11, -5], 82, 11.0),
                ([-4, 11], 64, 11.0),
                ([-8, -7], 98, 11.0),
                ([0, 0], 112, 11.0),
            ],
            |site, (at, height, radius)| {
                site.aloft(10).round_floors(at, height, radius, WALL, ROOM)
            },
        )
        .round_floors([0, 0], 19, 7.0, WALL, ROOM)
        .turret([0, 0], 8, [4.0, 3.0], WALL)
        .pinnacle(18, TRIM)
}

fn clock_gate(lot: Site) -> Site {
    lot.walls(square([0, 0], 33), 14, WALL)
        .tier(0, CLOISTER)
        .flat(WALL, LEADS)
        .battlements(WALL)
        .each([[-22, 22], [22, -22], [22, 22]], |site, at| {
            site.aloft(14)
                .floors(square(at, 9), 44 - (at[0] + at[1]) / 3, UPRIGHTS, WALL)
                .domed(at, 6.5, GLASS)
        })
        .aloft(14)
        .floors(square([0, 0], 19), 78, UPRIGHTS, WALL)
        .battlements(WALL)
        .stepped(4, 22, UPRIGHTS, WALL)
        .storey(2, 14, WALL)
        .on_both(4, DIAL)
        .flat(WALL, LEADS)
        .battlements(WALL)
        .bulb([0, 0], 9, 10.0, GLASS.with(Grain::Ribs))
}
