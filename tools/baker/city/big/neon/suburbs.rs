//! Garden pavilions, pod homes, all-night shops, an academy, an arcade and a farm under glass.

use crate::city::big::kind::*;
use crate::city::big::parts::*;
use crate::city::big::{District, SUBURB_ROOFS};

const CHERRY: Material = foliage(0xa868a8);
const DECK: Material = CODE.dimmed(0.6);
const ROOF: Material = TILES.dimmed(0.8);
const RIM: Material = BEACON.dimmed(0.85);

pub static DISTRICT: District = District {
    codes: SUBURB_ROOFS,
    walls: &[0x686490, 0x5c6488, 0x746488],
    occupancy: 0.8,
    sheets: &[
        (VILLA, &[pavilion, pod_villa]),
        (SHOPS, &[night_store, noodle_hall]),
        (SCHOOL, &[academy]),
        (MALL, &[arcade]),
        (FARM, &[glasshouses]),
    ],
};

fn pavilion(lot: Site) -> Site {
    lot.bathing_pool([-4, 9, 20, 21])
        .tree([-15, 15], 5, CHERRY)
        .walls([-18, -18, 17, 2], 10, WALL)
        .tier(2, PAPER)
        .swept(5, ROOF, RIM)
        .storey(4, 10, WALL)
        .tier(4, PAPER)
        .swept(7, ROOF, RIM)
}

fn pod_villa(lot: Site) -> Site {
    lot.bathing_pool([2, 4, 21, 21])
        .tree([15, -14], 4, CHERRY)
        .walls([-20, -18, -2, 18], 10, WALL)
        .windows(PICTURE)
        .flat(RIM, DECK)
        .upper([-20, -19, 14, -2], 10, TRIM.dimmed(0.85))
        .windows(BULLSEYE)
        .flat(RIM, DECK)
        .domed([-9, -10], 5.0, CODE)
        .yard()
        .block([9, -6, 12, -3], [0, 10], IRON)
}

fn night_store(lot: Site) -> Site {
    lot.car_park([-22, 9, 22, 22])
        .walls([-21, -21, 21, 5], 13, WALL)
        .tier(1, PLATE)
        .belt([9, 10], PINK_NEON)
        .flat(RIM, DECK)
        .vent([10, -16])
        .vent([-16, -16])
        .signboard([-10, 0], LETTERING, SOOT)
}

fn noodle_hall(lot: Site) -> Site {
    lot.each([-14, 0, 14], |site, x| site.booth([x, 17], CODE))
        .walls([-18, -18, 18, 4], 11, WALL)
        .tier(1, PLATE)
        .swept(8, ROOF, PINK_NEON)
        .signboard([-10, 3], LETTERING, SOOT)
}

fn academy(lot: Site) -> Site {
    lot.playing_field([-6, 4, 33, 32], paint(0x345068))
        .tree([-22, 28], 4, CHERRY)
        .walls([-31, -31, 31, -10], 20, WALL)
        .windows(PAPER)
        .swept(9, ROOF, RIM)
        .walls([-31, -8, -14, 18], 11, WALL)
        .tier(2, PAPER)
        .swept(7, ROOF, RIM)
        .walls([2, -16, 16, -5], 27, TRIM.dimmed(0.8))
        .centred(Left, 0, LOBBY)
        .centred(Left, 16, DIAL)
        .swept(6, ROOF, RIM)
}

fn arcade(lot: Site) -> Site {
    lot.car_park([-45, 30, 45, 46])
        .walls([-44, -44, 44, 22], 14, WALL)
        .tier(1, PLATE)
        .belt([10, 11], PINK_NEON)
        .flat(RIM, DECK)
        .vent([34, 10])
        .signboard([14, 18], LETTERING, SOOT)
        .aside(|site| {
            site.turret([20, -18], 5, [19.0, 19.0], WALL.with(Grain::Slits))
                .turret([20, -18], 1, [19.6, 19.6], RIM)
                .egg([20, -18, 0], [18.0, 18.0, 12.0], TIN.dimmed(0.85))
        })
        .upper([-40, -38, -8, 16], 15, WALL)
        .centred(Left, 1, KOI)
        .windows(PICTURE)
        .swept(7, ROOF, RIM)
}

fn glasshouses(lot: Site) -> Site {
    lot.crop_rows([-22, 10, 22, 22], paint(0x284058), foliage(0x4c8c78))
        .each([-6, 8], |site, x| {
            site.walls([x, -21, x + 13, 6], 7, WALL)
                .tier(2, CLERESTORY)
                .frieze(1, PINK_NEON)
                .barrel(Y, 7, TIN)
        })
        .each([0, 9, 18], |site, z| {
            site.aloft(z)
                .turret([-15, -10], 7, [6.0, 6.0], foliage(0x4c8c78))
                .turret([-15, -10], 1, [7.0, 7.0], PINK_NEON.dimmed(0.8))
                .turret([-15, -10], 1, [7.0, 7.0], DECK)
        })
        .cone(4, ROOF)
}
