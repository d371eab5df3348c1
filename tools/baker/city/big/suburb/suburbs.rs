//! Clapboard mansions, a supermarket, a brick school, a mall and a barn.

use crate::city::big::kind::*;
use crate::city::big::parts::*;
use crate::city::big::{District, SUBURB_ROOFS};

const PATH: Material = paint(0x948c94);

pub static DISTRICT: District = District {
    codes: SUBURB_ROOFS,
    walls: &[0xe0ccac, 0xb0c4d0, 0xdcd4c8, 0xd4b4a4],
    occupancy: 0.8,
    sheets: &[
        (VILLA, &[mansion, pool_villa]),
        (SHOPS, &[supermarket, diner]),
        (SCHOOL, &[school]),
        (MALL, &[mall]),
        (FARM, &[farm]),
    ],
};

fn mansion(lot: Site) -> Site {
    lot.paved([-4, 2, 2, 24], PATH)
        .hedge([-21, 19, -6, 22])
        .hedge([4, 19, 21, 22])
        .tree([16, 9], 5, BLOSSOM)
        .bush([-16, 10], BLOSSOM)
        .walls([-20, -18, 18, 2], 17, CLAPBOARD)
        .centred(Left, 0, DOOR)
        .centred(Right, 18, ATTIC)
        .windows(SHUTTERS)
        .ridged(X, 9, TILES)
        .chimney([-17, -10], 11)
        .chimney([12, -10], 11)
        .yard()
        .pillared([-8, 2, 6, 9], 15, TRIM)
        .wedge([-8, -6, 6, 4], [0, 5], [0, 10], TILES)
        .gable(Y, 6, TILES)
}

fn pool_villa(lot: Site) -> Site {
    lot.paved([-2, -2, 22, 21], PATH)
        .bathing_pool([1, 5, 20, 19])
        .parasol([18, 0], CANVAS)
        .walls([-20, -20, 18, -4], 17, CLAPBOARD)
        .windows(PICTURE)
        .hipped(8, TILES)
        .chimney([8, -15], 10)
        .walls([-20, -6, -4, 14], 10, BRICKWORK)
        .centred(Left, 0, GARAGE)
        .centred(Left, 10, ATTIC)
        .glaze(Right, PICTURE)
        .ridged(Y, 8, TILES)
        .paved([-16, 14, -8, 24], PATH)
}

fn supermarket(lot: Site) -> Site {
    lot.car_park([-22, 8, 22, 22])
        .walls([-21, -21, 21, 4], 14, WALL)
        .tier(1, PLATE)
        .frieze(4, CODE)
        .flat(CODE, TIN.dimmed(0.8))
        .vent([-16, -16])
        .vent([8, -15])
        .shop_blind(8)
        .signboard([-10, 2], MART, CODE.dimmed(0.6))
}

fn diner(lot: Site) -> Site {
    lot.car_park([-22, 9, 14, 22])
        .walls([-18, -20, 8, -8], 13, BRICKWORK)
        .flat(CODE, FELT)
        .vent([-12, -17])
        .walls([-20, -10, 18, 5], 11, TRIM.with(Grain::Boards))
        .centred(Left, 0, DOOR)
        .tier(4, PICTURE)
        .belt([0, 3], CODE)
        .barrel(X, 6, TIN)
        .yard()
        .bar([16, 15, 0], [16, 15, 13], 0.8, STEEL)
        .aloft(13)
        .signboard([8, 14], EAT, CODE.dimmed(0.6))
}

fn school(lot: Site) -> Site {
    lot.playing_field([-8, 6, 33, 33], paint(0x5c8c58))
        .tree([-24, 28], 4, LEAVES)
        .walls([-32, -32, 32, -10], 20, RED_BRICK)
        .quoins(1, TRIM)
        .windows(PICTURE)
        .cornice(TRIM)
        .hipped(9, TILES)
        .walls([-32, -12, -13, 18], 12, RED_BRICK)
        .centred(Left, 0, LOBBY)
        .windows(PICTURE)
        .cornice(TRIM)
        .ridged(Y, 8, TILES)
        .walls([0, -20, 16, -6], 26, WALL)
        .centred(Left, 0, PORTAL)
        .centred(Left, 16, DIAL)
        .hipped(8, TILES)
        .yard()
        .flag([26, -2], 20)
}

fn mall(lot: Site) -> Site {
    lot.car_park([-45, 18, 45, 46])
        .walls([-44, -42, 44, 4], 16, WALL)
        .tier(1, PLATE)
        .frieze(3, CODE)
        .flat(CODE, FELT)
        .vent([-12, -38])
        .vent([32, -4])
        .walls([-45, -45, -18, 12], 23, BRICKWORK)
        .tier(1, PLATE)
        .frieze(3, CODE)
        .flat(CODE, TIN)
        .rooflights(1)
        .shop_blind(8)
        .walls([18, -45, 45, -12], 23, BRICKWORK)
        .centred(Right, 11, SODA)
        .tier(1, PLATE)
        .frieze(3, CODE)
        .flat(CODE, TIN)
        .vent([24, -38])
        .vent([32, -26])
        .walls([-10, -30, 12, 10], 21, WALL)
        .barrel(Y, 9, SKYLIGHT.with(Grain::Ribs))
        .walls([-12, 8, 14, 13], 26, CODE)
        .centred(Left, 17, MALL_SIGN)
        .tier(0, PLATE)
        .gable(Y, 7, TILES)
}

fn farm(lot: Site) -> Site {
    lot.crop_rows([-22, 9, 8, 23], WOOD.dimmed(0.7), foliage(0x84a058))
        .each([[14, 14], [19, 18]], |site, at| site.drum(at, [0, 4], [2.5, 2.5], paint(0xa89868)))
        .turret([-15, -14], 23, [6.0, 6.0], CEMENT.with(Grain::Boards))
        .egg([-15, -14, 0], [6.0, 6.0, 6.0], CODE)
        .walls([-4, -21, 20, 5], 12, paint(0x8c5c5c).with(Grain::Ribs))
        .centred(Left, 0, BARN_DOOR)
        .centred(Left, 14, CASEMENT.stamp)
        .quoins(1, TRIM)
        .glaze(Right, CASEMENT)
        .barrel(Y, 13, TILES)
        .walls([-20, -5, -4, 5], 8, CLAPBOARD)
        .windows(SASH)
        .gable(X, 5, TILES)
}
