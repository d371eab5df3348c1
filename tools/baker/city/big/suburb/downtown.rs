//! Limestone setbacks and plain glass slabs.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const MULLION: Material = CODE.dimmed(0.72);

pub static DISTRICT: District = District {
    codes: &[0x5c88b4, 0x5490a8, 0x6880b4],
    walls: &[0xd8d4d0, 0xc8ccd8, 0xdcd4c4],
    occupancy: 0.95,
    sheets: &[
        (FLATS, &[balcony_block, corner_block]),
        (OFFICES, &[slab, terraced_offices]),
        (TOWER, &[deco_tower, glass_tower]),
        (HOTEL, &[grand_hotel]),
        (SKYSCRAPER, &[spire, bundle]),
    ],
};

fn balcony_block(lot: Site) -> Site {
    lot.podium(square([0, 0], 20), 10, WALL)
        .stepped(2, 44, GRID, WALL)
        .ledges([15, 31], WALL)
        .lift_house()
        .bush([-10, 12], LEAVES)
        .parasol([8, -8], CANVAS)
}

fn corner_block(lot: Site) -> Site {
    lot.tree([13, 13], 5, LEAVES)
        .podium([-21, -21, 21, 0], 10, WALL)
        .stepped(0, 42, GRID, WALL)
        .water_tower([12, -12])
        .lift_house()
        .podium([-21, 0, 0, 21], 10, WALL)
        .stepped(0, 26, GRID, WALL)
        .bathing_pool([-18, 4, -3, 18])
}

fn slab(lot: Site) -> Site {
    lot.podium(square([0, 0], 22), 12, WALL)
        .floors([-20, -18, 20, 10], 70, RIBBONS, WALL)
        .lift_house()
        .mast([12, -10], 8)
}

fn terraced_offices(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 10, WALL)
        .floors([-20, -20, 20, 20], 26, SHEER, MULLION)
        .bush([15, 14], LEAVES)
        .bush([15, 2], LEAVES)
        .floors([-20, -20, 10, 18], 24, SHEER, MULLION)
        .floors([-20, -20, 6, 6], 24, SHEER, MULLION)
        .lift_house()
}

fn deco_tower(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, WALL)
        .stepped(2, 50, UPRIGHTS, WALL)
        .stepped(4, 26, UPRIGHTS, WALL)
        .stepped(6, 14, UPRIGHTS, WALL)
        .hip(12, [3, 3], LEADS.with(Grain::Ribs))
        .mast([0, 0], 20)
}

fn glass_tower(lot: Site) -> Site {
    lot.podium(square([0, 0], 21), 11, WALL).stepped(4, 92, SHEER, MULLION).quoins(2, WALL).wedge(
        square([0, 0], 16),
        [0, 16],
        [32, 0],
        GLASS.with(Grain::Ribs),
    )
}

fn grand_hotel(lot: Site) -> Site {
    lot.podium([-34, -34, 34, 30], 13, WALL)
        .bathing_pool([-10, 4, 10, 26])
        .floors([-32, -32, 32, -8], 66, GRID, WALL)
        .cornice(TRIM)
        .flat(WALL, LEADS)
        .lift_house()
        .signboard([-11, -12], HOTEL_SIGN, IRON)
        .each([-32, 14], |site, x| {
            site.aloft(13)
                .floors([x, -8, x + 18, 24], 42, GRID, WALL)
                .cornice(TRIM)
                .flat(WALL, LEADS)
                .vent([x + 6, 2])
        })
        .yard()
        .canopy([-9, 29, 9, 35], 8, CANVAS)
}

fn spire(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 12, WALL)
        .stepped(2, 20, UPRIGHTS, WALL)
        .aside(|site| site.floors([-28, -15, 28, 15], 44, UPRIGHTS, WALL))
        .aside(|site| site.floors([-15, -28, 15, 28], 32, UPRIGHTS, WALL))
        .floors(square([0, 0], 19), 80, UPRIGHTS, WALL)
        .stepped(4, 16, UPRIGHTS, WALL)
        .stepped(6, 11, UPRIGHTS, WALL)
        .turret([0, 0], 8, [6.0, 5.0], TRIM.with(Grain::Slits))
        .drum([0, 0], [0, 5], [5.0, 2.0], LEADS)
        .pinnacle(20, TRIM)
}

fn bundle(lot: Site) -> Site {
    lot.podium(square([0, 0], 33), 11, WALL)
        .each(
            [
                ([-27, -27], 100),
                ([-9, -27], 122),
                ([9, -27], 76),
                ([-27, -9], 122),
                ([9, -9], 100),
                ([-27, 9], 56),
                ([-9, 9], 76),
                ([9, 9], 40),
                ([-9, -9], 142),
            ],
            |site, ([x, y], height)| {
                site.aloft(11)
                    .floors([x, y, x + 18, y + 18], height, SHEER, MULLION)
                    .frieze(2, WALL)
                    .flat(WALL, LEADS)
            },
        )
        .mast([-4, 4], 14)
        .mast([4, -4], 14)
}
