//! Stepped gables under brown pantiles: canal houses, almshouses, a brick church and a guildhall.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const COBBLES: Material = paint(0x7c7c8c).with(Grain::Speckle);

pub static DISTRICT: District = District {
    codes: &[0xa47454, 0x886450, 0xb08864],
    walls: &[0xa0706c, 0xdcccb0, 0x987074, 0xac8078],
    occupancy: 0.75,
    sheets: &[
        (ROW, &[merchants_house, twin_gables, tavern, hoist_house]),
        (COURT, &[almshouses, weigh_house]),
        (CHURCH, &[church]),
        (HALL, &[guildhall]),
    ],
};

fn merchants_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 16, BRICKWORK)
        .centred(Left, 0, DOOR)
        .centred(Left, 18, SASH.stamp)
        .windows(CASEMENT)
        .crow_steps(TILES)
}

fn twin_gables(lot: Site) -> Site {
    lot.each([(-11, 20, BRICKWORK), (0, 17, TRIM.dimmed(0.85))], |site, (x, height, walls)| {
        site.walls([x, -11, x + 11, 11], height, walls)
            .stamp(Left, [1, 0], DOOR)
            .centred(Left, height, ATTIC)
            .windows(SASH)
            .crow_steps(TILES)
    })
}

fn tavern(lot: Site) -> Site {
    lot.walls([-11, -11, 11, 10], 14, BRICKWORK)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .centred(Right, 15, ATTIC)
        .glaze(Right, CASEMENT)
        .ridged(X, 11, TILES)
        .dormers(Left, 2, TILES)
        .chimney([6, -2], 13)
}

fn hoist_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 16, BRICKWORK)
        .centred(Left, 0, PORTAL)
        .centred(Left, 16, CASEMENT.stamp)
        .quoins(1, TRIM)
        .windows(ARCHED)
        .barrel(Y, 11, TILES)
        .chimney([4, -8], 11)
}

fn almshouses(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), COBBLES)
        .tree([0, 9], 4, LEAVES)
        .yard_wall([-10, 20, 10, 22], BRICKWORK)
        .walls([-22, -22, 22, -6], 22, BRICKWORK)
        .centred(Right, 23, ATTIC)
        .windows(CASEMENT)
        .ridged(X, 11, TILES)
        .dormers(Left, 3, TILES)
        .chimney([-14, -16], 13)
        .each([(-22, 19), (9, 14)], |site, (x, height)| {
            site.walls([x, -8, x + 13, 22], height, BRICKWORK)
                .centred(Left, height + 1, ATTIC)
                .windows(CASEMENT)
                .crow_steps(TILES)
        })
}

fn church(lot: Site) -> Site {
    lot.walls([-6, -18, 22, 8], 22, BRICKWORK)
        .centred(Right, 23, ROSE)
        .windows(LANCET)
        .ridged(X, 17, TILES)
        .each([-3, 9], |site, x| {
            site.walls([x, 0, x + 12, 17], 14, BRICKWORK)
                .centred(Left, 3, LANCET.stamp)
                .glaze(Right, ARCHED)
                .crow_steps(TILES)
        })
        .walls([-22, -13, -5, 5], 42, TRIM.with(Grain::Brick))
        .centred(Left, 0, PORTAL)
        .on_both(32, DIAL)
        .centred(Left, 15, LANCET.stamp)
        .quoins(2, WALL)
        .cornice(TRIM)
        .hip(5, [10, 10], TILES)
        .turret([-13, -4], 12, [4.5, 4.5], TRIM.with(Grain::Slits))
        .egg([-13, -4, 1], [5.5, 5.5, 4.0], CODE)
        .drum([-13, -4], [3, 18], [3.0, 0.0], CODE)
}

fn guildhall(lot: Site) -> Site {
    lot.paved(square([0, 0], 34), COBBLES)
        .booth([-22, 27], CODE)
        .booth([22, 27], CODE)
        .cask([8, 29])
        .walls([-32, -30, 32, 4], 23, BRICKWORK)
        .tier(0, CLOISTER)
        .centred(Right, 25, ROSE)
        .windows(LOFT)
        .ridged(X, 17, TILES)
        .each([(-31, 18, 22), (-12, 24, 26), (13, 18, 22)], |site, (x, width, height)| {
            site.walls([x, -8, x + width, 14], height, BRICKWORK)
                .tier(0, CLOISTER)
                .centred(Left, height, if width > 20 { DIAL } else { CASEMENT.stamp })
                .windows(LOFT)
                .crow_steps(TILES)
        })
        .aloft(36)
        .upper(square([0, -13], 3), 8, TRIM)
        .on_both(4, ATTIC)
        .hip(8, [0, 0], CODE)
}

fn weigh_house(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), COBBLES)
        .booth([13, 15], CODE)
        .cask([1, 18])
        .walls([-21, -21, 21, 0], 19, BRICKWORK)
        .tier(0, CLOISTER)
        .centred(Right, 20, BULLSEYE.stamp)
        .windows(CASEMENT)
        .ridged(X, 13, TILES)
        .dormers(Left, 3, TILES)
        .walls([-21, -4, -3, 20], 17, BRICKWORK)
        .centred(Left, 0, PORTAL)
        .centred(Left, 15, DIAL)
        .glaze(Right, CASEMENT)
        .crow_steps(TILES)
        .yard()
        .turret([17, 0], 24, [4.5, 4.5], BRICKWORK)
        .cone(11, TILES)
}
