//! Suburb: clapboard houses in their gardens, a brick high street and a few old skyscrapers.

use crate::city::ground::{Bank, Cover, Flotsam, Ground, Marking, Pattern, Street, Water};
use crate::city::kit::Face::{Left, Right, Top};
use crate::city::kit::*;
use crate::city::style::Style;

const AUTUMN: Material = foliage(0xa89850);
const WOODLAND: Material = foliage(0x2c5448);
const PINE: Material = foliage(0x264848);
const PATH: Material = paint(0x948c94);
const GLASS: Material = CODE.dimmed(0.75).with(Grain::Curtain);

pub static STYLE: Style = Style {
    name: "suburb",
    buildings: [
        &[
            cottage,
            bungalow,
            ranch,
            porch_house,
            ice_cream_parlour,
            pool_house,
            gardeners_house,
            orchard_house,
            caravan,
        ],
        &[colonial, corner_shop, chapel, villa, motel],
        &[high_street, school, walk_up, flats],
        &[walk_up, flats, hotel, offices],
        &[hotel, offices, clock_tower, flats],
        &[deco_tower, glass_tower, clock_tower, hotel],
        &[deco_tower, glass_tower, offices, clock_tower],
    ],
    walls: &[0xe0ccac, 0xb0c4d0, 0xd4a89c, 0xc4cca4, 0xdcd4c8],
    trim: 0xdcd4cc,
    light: [0xd8a060, 0xf8d88c],
    ground: Ground {
        lot: Cover::new(Pattern::Grass, 0x4a7450, 0x6c9460),
        park: Cover::new(Pattern::Lawn, 0x4c7c50, 0xc0a8b8),
        plaza: Cover::new(Pattern::Inlay, 0x80727c, 0x6c5c6c),
        outskirts: Cover::new(Pattern::Grass, 0x26403c, 0x3a5648),
        street: Street {
            surface: Cover::new(Pattern::Grit, 0x3c3a54, 0x44425c),
            pavement: Cover::new(Pattern::Slabs(6), 0x747088, 0),
            marking: Marking::Dashes,
            paint: 0x988c68,
            crossing: 0x84829c,
            kerb: 0x8c88a0,
            railing: 0xb0a8b4,
        },
        water: Water {
            deep: 0x2c4878,
            glint: 0x7498c8,
            flotsam: (Flotsam::Rafts(1.6), 0x4c8060),
            bank: (Bank::Beach, 0x6c7458),
        },
    },
    park_props: &[
        || Site::new().tree([0, 0], 7, LEAVES),
        || Site::new().tree([-1, -1], 6, BLOSSOM).bench([-3, 7]),
        || Site::new().poplar([-4, 3], 20, LEAVES).poplar([3, -4], 16, LEAVES),
        || Site::new().tree([0, -2], 6, AUTUMN).bush([-3, 6], LEAVES),
        || Site::new().tree([-3, -3], 5, LEAVES).bush([5, 2], BLOSSOM).bush([0, 6], BLOSSOM),
        bandstand,
    ],
    plaza_props: &[
        || Site::new().fountain(STONE, POOL),
        || Site::new().statue(paint(0x6c9488)),
        || Site::new().stall(paint(0xb06c88)),
        || Site::new().parasol([-4, 4], CANVAS).parasol([4, -4], CANVAS).bush([5, 5], BLOSSOM),
    ],
    outskirts_props: &[
        || Site::new().tree([0, 0], 7, WOODLAND),
        || Site::new().fir([0, 0], 22, PINE),
        || Site::new().fir([-4, 2], 17, PINE).fir([4, -1], 13, PINE),
        || Site::new().tree([-2, -2], 5, WOODLAND).bush([4, 4], WOODLAND),
        || Site::new().rocks([0, 0], 3, STONE.dimmed(0.5)).bush([-4, 4], WOODLAND),
    ],
    lamp: || Site::new().lantern([0, 0], 14, IRON),
    fence: || Site::new().block([-12, -2, 12, 2], [0, 5], LEAVES.dimmed(0.75)),
};

fn bandstand() -> Site {
    Site::new()
        .turret([0, 0], 2, [6.5, 6.5], STONE)
        .each([[-4, 4], [4, 4], [3, -4]], |site, [x, y]| site.wire([x, y, 0], [x, y, 9], TRIM))
        .ball([0, 0, 4], 1.2, LAMPLIGHT)
        .drum([0, 0], [9, 15], [7.0, 0.0], paint(0x5c8884).with(Grain::Shingles))
}

fn cottage(eaves: i32) -> Site {
    Site::new()
        .patch([-3, 4, 0, 12], PATH)
        .pickets([-10, 10, -4, 10], TRIM)
        .pickets([1, 10, 9, 10], TRIM)
        .bush([9, -4], BLOSSOM)
        .walls([-9, -6, 7, 4], eaves + 1, CLAPBOARD)
        .stamp(Left, [5, 0], DOOR)
        .stamp(Left, [1, 2], WINDOW_BOX.stamp)
        .stamp(Left, [11, 2], WINDOW_BOX.stamp)
        .centred(Right, eaves + 1, ATTIC)
        .glaze(Right, SHUTTERED)
        .gable(Ridge::X, 6, TILES)
        .chimney([-6, -2], 8)
}

fn bungalow(eaves: i32) -> Site {
    Site::new()
        .patch([5, 1, 12, 4], PATH)
        .tree([-7, 8], 3, LEAVES)
        .hedge([0, 8, 10, 10])
        .walls([-8, -8, 5, 4], eaves, BRICKWORK)
        .stamp(Right, [1, 0], DOOR)
        .windows(SHUTTERED)
        .hip(5, [4, 1], TILES)
        .chimney([1, -6], 6)
}

fn ranch(eaves: i32) -> Site {
    Site::new()
        .patch([3, 3, 9, 12], PATH)
        .bush([-8, 9], LEAVES)
        .bush([-3, 9], BLOSSOM)
        .walls([1, -5, 10, 3], eaves - 2, CLAPBOARD)
        .stamp(Left, [2, 0], GARAGE)
        .glaze(Right, OFFICE)
        .gable(Ridge::X, 4, TILES)
        .walls([-10, -6, 2, 6], eaves, CLAPBOARD)
        .centred(Left, eaves, ATTIC)
        .glaze(Left, SHUTTERED)
        .gable(Ridge::Y, 7, TILES)
}

fn porch_house(eaves: i32) -> Site {
    Site::new()
        .poplar([9, -7], 12, LEAVES)
        .patch([-8, 3, 6, 9], WOOD.with(Grain::Ribs))
        .pickets([-8, 8, -2, 8], TRIM)
        .walls([-8, -8, 6, 3], eaves + 1, CLAPBOARD)
        .stamp(Left, [8, 0], DOOR)
        .centred(Left, eaves + 1, SASH.stamp)
        .windows(SASH)
        .gable(Ridge::Y, 8, TILES)
        .chimney([1, -7], 8)
        .yard()
        .canopy([-1, 3, 6, 7], 7, TIN)
}

fn ice_cream_parlour(eaves: i32) -> Site {
    Site::new()
        .patch([-10, -9, 11, 11], PATH.dimmed(0.8))
        .walls([-9, -8, 7, 5], eaves + 1, WALL)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 7)
        .glaze(Right, WINDOW_BOX)
        .flat(CODE, FELT)
        .vent([-7, -2])
        .drum([1, -2], [0, 6], [0.6, 2.4], BRASS)
        .ball([1, -2, 7], 2.4, paint(0xd8a0b8))
        .yard()
        .bush([9, 8], LEAVES)
}

fn pool_house(eaves: i32) -> Site {
    Site::new()
        .patch([-9, 2, 5, 11], TRIM.dimmed(0.8))
        .patch([-8, 4, 3, 10], POOL)
        .parasol([8, 6], CANVAS)
        .walls([-9, -8, 8, 1], eaves, BRICKWORK)
        .windows(WINDOW_BOX)
        .gable(Ridge::X, 6, TILES)
        .chimney([3, -6], 7)
}

fn gardeners_house(eaves: i32) -> Site {
    Site::new()
        .patch([-9, 4, 2, 11], WOOD.dimmed(0.7))
        .each([-7, -4, -1], |site, x| {
            site.ball([x, 6, 0], 1.1, AUTUMN).ball([x, 9, 0], 1.1, LEAVES)
        })
        .walls([-9, -9, 2, 2], eaves + 1, CLAPBOARD)
        .stamp(Left, [1, 0], DOOR)
        .centred(Left, eaves + 1, ATTIC)
        .windows(SASH)
        .gable(Ridge::Y, 7, TILES)
        .walls([3, -6, 10, 4], 6, TRIM.with(Grain::Curtain))
        .wedge([3, -6, 10, 4], [0, 3], [0, 10], paint(0x8cacb8).with(Grain::Ribs))
}

fn orchard_house(eaves: i32) -> Site {
    Site::new()
        .tree([-6, 6], 4, BLOSSOM)
        .patch([4, 3, 7, 12], PATH)
        .pickets([10, 4, 10, 10], TRIM)
        .walls([-4, -9, 9, 3], eaves, RED_BRICK)
        .stamp(Left, [7, 0], DOOR)
        .centred(Right, eaves, ATTIC)
        .windows(WINDOW_BOX)
        .gable(Ridge::X, 7, TILES)
        .chimney([-2, -4], 9)
}

fn caravan(eaves: i32) -> Site {
    Site::new()
        .tree([-6, -7], 5, AUTUMN)
        .patch([-7, 4, 6, 10], PATH.dimmed(0.85))
        .walls([-8, -4, 9, 4], eaves, TRIM.with(Grain::Boards))
        .stamp(Left, [11, 0], DOOR)
        .windows(OFFICE)
        .hip(2, [15, 5], TIN)
        .yard()
        .bush([9, 8], BLOSSOM)
        .bench([-6, 8])
}

fn colonial(eaves: i32) -> Site {
    Site::new()
        .patch([-2, 5, 2, 12], PATH)
        .hedge([-10, 8, -3, 10])
        .hedge([3, 8, 10, 10])
        .walls([-9, -8, 9, 5], eaves, CLAPBOARD)
        .centred(Left, 0, DOOR)
        .centred(Right, eaves, ATTIC)
        .windows(SHUTTERED)
        .gable(Ridge::X, 7, TILES)
        .chimney([-8, -3], 9)
        .chimney([4, -3], 9)
}

fn corner_shop(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 8], eaves, RED_BRICK)
        .on_both(0, SHOPFRONT)
        .awning(Left, 6)
        .awning(Right, 6)
        .windows(SASH)
        .flat(CODE, FELT)
        .billboard([-7, -2], EAT, CODE.dimmed(0.7))
}

fn chapel(eaves: i32) -> Site {
    Site::new()
        .poplar([9, 7], 10, LEAVES)
        .walls([-8, -10, 6, 4], eaves - 5, CLAPBOARD)
        .glaze(Right, ARCHED)
        .gable(Ridge::Y, 8, TILES)
        .walls([-5, 2, 2, 9], eaves + 2, CLAPBOARD)
        .centred(Left, 0, DOOR)
        .centred(Left, eaves - 6, CLOCK)
        .centred(Right, eaves - 5, SASH.stamp)
        .hip(11, [0, 0], TILES)
}

fn villa(eaves: i32) -> Site {
    Site::new()
        .bush([-8, 9], BLOSSOM)
        .walls([-9, -9, 6, 6], eaves - 1, CLAPBOARD)
        .stamp(Left, [2, 0], DOOR)
        .windows(SASH)
        .hip(6, [7, 7], TILES)
        .chimney([-6, -5], 8)
        .yard()
        .turret([5, 5], eaves + 1, [4.0, 4.0], WALL.with(Grain::Slits))
        .cone(9, TILES)
}

fn motel(eaves: i32) -> Site {
    Site::new()
        .patch([-10, 4, 10, 11], PATH.dimmed(0.7))
        .walls([-10, -8, 9, 5], eaves, WALL)
        .windows(WINDOW_BOX)
        .balconies(Left, 9, CODE.with(Grain::Ribs))
        .cornice(CODE)
        .flat(CODE, FELT)
        .billboard([-7, -1], INN, IRON)
}

fn high_street(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 8], eaves - 1, BRICKWORK)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .windows(WINDOW_BOX)
        .cornice(TRIM)
        .hip(5, [13, 12], TILES)
        .chimney([-5, -5], 8)
        .chimney([2, -5], 8)
}

fn school(eaves: i32) -> Site {
    Site::new()
        .flag([-9, 10], 12)
        .walls([-9, -8, 9, 7], eaves - 3, RED_BRICK)
        .centred(Left, 0, LOBBY)
        .quoins(1, TRIM)
        .windows(ARCHED)
        .hip(5, [8, 6], TILES)
        .upper([-3, -3, 3, 3], 10, TRIM)
        .on_both(6, ATTIC)
        .dome(3.0, CODE)
}

fn walk_up(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 9], eaves, RED_BRICK)
        .centred(Left, 0, DOOR)
        .windows(SASH)
        .balconies(Right, 7, IRON.with(Grain::Ribs))
        .cornice(CODE)
        .flat(CODE, FELT)
        .water_tower([-3, -3])
}

fn flats(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 8], eaves, WALL)
        .centred(Left, 0, LOBBY)
        .windows(WINDOW_BOX)
        .balconies(Left, 7, CODE)
        .flat(CODE, FELT)
        .bush([-5, 4], LEAVES)
        .parasol([3, 2], CANVAS)
        .upper([-7, -7, 0, -2], 4, WALL)
        .frieze(1, CODE)
}

fn hotel(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 8], 9, STONE)
        .on_both(0, SHOPFRONT)
        .awning(Left, 6)
        .awning(Right, 6)
        .storey(0, eaves - 10, BRICKWORK)
        .windows(SASH)
        .cornice(TRIM)
        .hip(7, [9, 9], TILES)
        .flag([0, 0], 14)
}

fn offices(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -8, 9, 8], eaves, WALL)
        .centred(Left, 0, LOBBY)
        .windows(RIBBON)
        .flat(CODE, FELT)
        .vent([2, 2])
        .billboard([-7, -4], SODA, CODE)
}

fn clock_tower(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 10, RED_BRICK)
        .centred(Left, 0, LOBBY)
        .windows(SASH)
        .cornice(TRIM)
        .hip(3, [12, 12], TILES)
        .storey(4, 12, WALL)
        .centred(Left, 4, CLOCK)
        .centred(Right, 4, ARCHED.stamp)
        .hip(9, [0, 0], TILES)
}

fn deco_tower(eaves: i32) -> Site {
    Site::new()
        .walls([-10, -10, 10, 10], eaves / 2, WALL)
        .on_both(0, LOBBY)
        .windows(PIERS)
        .flat(CODE, FELT)
        .storey(2, eaves / 3, WALL)
        .windows(PIERS)
        .flat(CODE, FELT)
        .storey(3, eaves / 6, WALL)
        .windows(PIERS)
        .hip(7, [2, 2], TILES)
        .mast([0, 0], 13)
}

fn glass_tower(eaves: i32) -> Site {
    Site::new()
        .walls([-10, -10, 10, 10], 7, STONE)
        .on_both(0, LOBBY)
        .storey(2, eaves - 6, GLASS)
        .quoins(1, WALL)
        .flat(CODE, FELT)
        .stamp(Top, [3, 3], HELIPAD)
        .mast([-7, -7], 7)
}
