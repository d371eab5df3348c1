//! Brick and stucco under terracotta: terraces, a coaching inn, a steeple and a town hall.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

pub static DISTRICT: District = District {
    codes: &[0xa87454, 0x8c6450, 0xb48860, 0x9c6c54],
    walls: &[0xe8d8b8, 0xd8bca8, 0xe4e0d0],
    occupancy: 0.75,
    sheets: &[
        (ROW, &[town_house, grocer, corner_house, tall_house]),
        (COURT, &[coaching_inn, mews]),
        (CHURCH, &[church]),
        (HALL, &[town_hall]),
    ],
};

fn town_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 16, BRICKWORK)
        .centred(Left, 0, DOOR)
        .centred(Right, 17, ATTIC)
        .windows(SHUTTERED)
        .ridged(X, 9, TILES)
        .dormers(Left, 2, TILES)
        .chimney([-10, -2], 11)
}

fn grocer(lot: Site) -> Site {
    lot.walls([-11, -11, 11, 10], 17, WALL)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .centred(Left, 18, ATTIC)
        .windows(WINDOW_BOX)
        .ridged(Y, 10, TILES)
        .chimney([4, -7], 9)
}

fn corner_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 15, RED_BRICK)
        .on_both(0, SHOPFRONT)
        .tier(9, SASH)
        .cornice(TRIM)
        .hip(8, [8, 4], TILES)
        .chimney([-3, -3], 10)
}

fn tall_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 19, WALL)
        .centred(Left, 0, DOOR)
        .windows(CASEMENT)
        .cornice(TRIM)
        .mansard(9, TILES)
        .dormers(Left, 2, TILES)
        .chimney([-6, -7], 10)
}

fn coaching_inn(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), paint(0x8c8088))
        .yard_wall([-6, -6, 22, 22], RED_BRICK)
        .parasol([13, 3], CANVAS)
        .cask([2, 8])
        .walls([-22, -22, 22, -5], 21, WALL)
        .tier(0, CLOISTER)
        .centred(Right, 22, ATTIC)
        .windows(SHUTTERS)
        .ridged(X, 11, TILES)
        .dormers(Left, 3, TILES)
        .chimney([14, -15], 13)
        .walls([-22, -8, -6, 22], 18, WALL)
        .centred(Left, 0, DOOR)
        .centred(Left, 10, INN)
        .centred(Left, 19, ATTIC)
        .glaze(Right, SHUTTERS)
        .ridged(Y, 10, TILES)
        .chimney([-16, 4], 12)
}

fn church(lot: Site) -> Site {
    lot.poplar([18, 17], 14, LEAVES)
        .walls([-16, -22, 8, 10], 21, BRICKWORK)
        .glaze(Right, LANCET)
        .ridged(Y, 14, TILES)
        .walls([-4, -15, 20, -1], 18, BRICKWORK)
        .centred(Right, 9, ROSE)
        .glaze(Left, LANCET)
        .ridged(X, 10, TILES)
        .walls([-11, 7, 3, 21], 36, BRICKWORK)
        .centred(Left, 0, PORTAL)
        .on_both(26, DIAL)
        .centred(Left, 12, LANCET.stamp)
        .quoins(1, TRIM)
        .cornice(TRIM)
        .storey(2, 10, TRIM)
        .on_both(2, LOUVRE)
        .hip(24, [0, 0], TILES)
}

fn town_hall(lot: Site) -> Site {
    lot.paved([-33, 8, 33, 34], paint(0x8c8088))
        .booth([-25, 27], CODE)
        .booth([26, 27], CODE)
        .walls([-28, -28, 28, 6], 23, RED_BRICK)
        .tier(0, CLOISTER)
        .windows(CASEMENT)
        .cornice(TRIM)
        .hip(10, [26, 6], TILES)
        .each([-33, 17], |site, x| {
            site.walls([x, -31, x + 16, 14], 21, RED_BRICK)
                .quoins(1, TRIM)
                .windows(CASEMENT)
                .cornice(TRIM)
                .hipped(8, TILES)
        })
        .yard()
        .block([-13, 6, 13, 21], [0, 2], STONE)
        .pillared([-12, 4, 12, 17], 20, TRIM)
        .gable(Y, 7, TILES)
        .aloft(28)
        .upper(square([0, -11], 6), 14, TRIM)
        .on_both(6, DIAL)
        .cornice(TRIM)
        .domed([0, -11], 5.5, CODE)
}

fn mews(lot: Site) -> Site {
    lot.paved(square([0, 0], 22), paint(0x8c8088))
        .tree([14, 14], 5, LEAVES)
        .bench([-2, 16])
        .each(
            [(-22, 22, RED_BRICK), (-7, 19, WALL), (8, 21, BRICKWORK)],
            |site, (x, height, walls)| {
                site.walls([x, -22, x + 14, -2], height, walls)
                    .centred(Left, 0, DOOR)
                    .centred(Left, height + 1, ATTIC)
                    .windows(CASEMENT)
                    .ridged(Y, 9, TILES)
            },
        )
        .chimney([16, -18], 11)
        .walls([-22, 2, -5, 22], 16, WALL)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .windows(SHUTTERS)
        .mansard(9, TILES)
        .chimney([-16, 8], 11)
}
