//! Half-timbered houses under steep shingles, an inn, onion domes and a timber town hall.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const SHINGLES: Material = TILES.snowy();
const LOGS: Material = paint(0x80604c).with(Grain::Boards);
const GRANITE: Material = paint(0x9898a8).with(Grain::Brick);
const SPRUCE: Material = foliage(0x346058).snowy();

pub static DISTRICT: District = District {
    codes: &[0xa06c4c, 0x94644c, 0xa87454],
    walls: &[0xdcccb0, 0xd0b494, 0xd8c8c0],
    occupancy: 0.8,
    sheets: &[
        (ROW, &[gabled_house, bakery, log_house, turret_house]),
        (COURT, &[inn, log_yard]),
        (CHURCH, &[cathedral]),
        (HALL, &[town_hall]),
    ],
};

fn gabled_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 10), 7, GRANITE)
        .centred(Left, 0, DOOR)
        .tier(2, OFFICE)
        .storey(-1, 9, WALL)
        .centred(Left, 10, SASH.stamp)
        .tier(0, HALF_TIMBER)
        .ridged(Y, 13, SHINGLES)
}

fn bakery(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 16, WALL)
        .centred(Left, 0, SHOPFRONT)
        .tier(8, HALF_TIMBER)
        .centred(Right, 17, ATTIC)
        .ridged(X, 12, SHINGLES)
        .dormers(Left, 2, TILES)
        .chimney([-9, -2], 13)
}

fn log_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 14, LOGS)
        .centred(Left, 0, DOOR)
        .centred(Left, 15, SASH.stamp)
        .windows(SHUTTERED)
        .barrel(Y, 11, SHINGLES)
        .chimney([3, -7], 12)
}

fn turret_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 14, WALL)
        .centred(Left, 0, DOOR)
        .windows(SHUTTERED)
        .hip(11, [6, 2], SHINGLES)
        .bulb([6, 6], 5, 4.0, CODE)
}

fn inn(lot: Site) -> Site {
    lot.yard_wall([-6, -6, 22, 22], GRANITE)
        .fir([10, 8], 16, SPRUCE)
        .walls([-22, -22, 22, -4], 19, WALL)
        .tier(0, CLOISTER)
        .tier(10, HALF_TIMBER)
        .centred(Right, 21, CASEMENT.stamp)
        .ridged(X, 15, SHINGLES)
        .dormers(Left, 3, TILES)
        .chimney([12, -15], 16)
        .walls([-22, -8, -5, 22], 17, WALL)
        .centred(Left, 0, DOOR)
        .tier(9, HALF_TIMBER)
        .centred(Left, 19, ATTIC)
        .glaze(Right, CASEMENT)
        .ridged(Y, 13, SHINGLES)
}

fn cathedral(lot: Site) -> Site {
    lot.walls(square([0, -2], 18), 26, WALL)
        .quoins(2, TRIM)
        .tier(9, LANCET)
        .cornice(CODE)
        .hip(7, [16, 16], SHINGLES)
        .each([[-12, -14], [-12, 10], [12, -14], [12, 10]], |site, at| site.bulb(at, 10, 5.0, CODE))
        .upper(square([0, -2], 7), 15, WALL)
        .cornice(CODE)
        .bulb([0, -2], 8, 8.0, CODE.with(Grain::Ribs))
        .walls([-7, 14, 7, 22], 11, WALL)
        .centred(Left, 0, PORTAL)
        .barrel(Y, 6, SHINGLES)
}

fn town_hall(lot: Site) -> Site {
    lot.booth([-25, 28], CODE)
        .booth([24, 28], CODE)
        .fir([12, 27], 15, SPRUCE)
        .walls([-31, -28, 31, 10], 10, GRANITE)
        .tier(0, CLOISTER)
        .storey(-1, 14, WALL)
        .tier(0, HALF_TIMBER)
        .tier(7, HALF_TIMBER)
        .centred(Right, 17, ROSE)
        .ridged(X, 20, SHINGLES)
        .dormers(Left, 6, TILES)
        .each([[-30, 10], [30, 10]], |site, at| {
            site.aloft(10).turret(at, 17, [4.0, 4.0], WALL.with(Grain::Slits)).cone(12, TILES)
        })
        .walls([-8, 4, 8, 19], 35, GRANITE)
        .centred(Left, 0, PORTAL)
        .on_both(26, DIAL)
        .centred(Left, 14, POINTED.stamp)
        .hip(5, [7, 7], TILES)
        .bulb([0, 11], 6, 4.6, CODE)
}

fn log_yard(lot: Site) -> Site {
    lot.yard_wall([-4, -2, 22, 22], LOGS)
        .booth([11, 11], CODE)
        .each(
            [([-22, -22, -2, 0], 20, LOGS), ([0, -22, 22, -2], 16, WALL)],
            |site, (plan, height, walls)| {
                site.walls(plan, height, walls)
                    .centred(Left, height + 1, CASEMENT.stamp)
                    .windows(SHUTTERS)
                    .ridged(Y, 14, SHINGLES)
            },
        )
        .chimney([14, -16], 14)
        .walls([-21, 5, -5, 21], 15, LOGS)
        .centred(Left, 0, DOOR)
        .windows(CASEMENT)
        .hip(9, [4, 4], TILES)
        .bulb([-13, 13], 11, 4.0, CODE)
}
