//! Snow: painted timber under steep white roofs, stone keeps and onion domes.

use crate::city::ground::{Bank, Cover, Flotsam, Ground, Marking, Pattern, Street, Water};
use crate::city::kit::Face::{Left, Right};
use crate::city::kit::*;
use crate::city::style::Style;

const SLATES: Material = TILES.snowy();
const PAINTED: Material = CODE.with(Grain::Boards);
const LOGS: Material = paint(0x946c54).with(Grain::Boards);
const GRANITE: Material = paint(0x9898a8).with(Grain::Brick);

const ICE: Material = paint(0x88a8d0);
const SPRUCE: Material = foliage(0x346058).snowy();
const FOREST: Material = foliage(0x203c48);
const BOULDER: Material = paint(0x4c5474);

const FRAMED: Glazing = Glazing { stamp: &["tttt", "twwt", "tWWt", "tWWt"], gap: [2, 3] };
const TIMBERED: Glazing =
    Glazing { stamp: &["d    ", "d ww ", "d WW ", "d WW ", "d    ", "ddddd"], gap: [0, 1] };
const GARLAND: Stamp = &["Lg  gLg  gLg  gL", "  Lg   gL   Lg  "];

pub static STYLE: Style = Style {
    name: "snow",
    buildings: [
        &[log_cabin, a_frame, painted_house, sauna, cocoa_hut, round_lodge],
        &[chalet, timber_house, stave_church, painted_row, inn],
        &[chalet, timber_house, painted_row, keep],
        &[grand_hotel, keep, timber_house, cathedral],
        &[grand_hotel, cathedral, belfry, keep],
        &[belfry, castle, cathedral, grand_hotel],
        &[castle, belfry, cathedral, keep],
    ],
    walls: &[0xc8b8a8, 0xa8a0b0, 0xb89c8c, 0xc0b8b8],
    trim: 0xd8d8e4,
    light: [0xe0a058, 0xfcd480],
    ground: Ground {
        lot: Cover::new(Pattern::Ripples, 0x8c9cc4, 0xa4b0d4),
        park: Cover::new(Pattern::Ripples, 0x94a4cc, 0x5c7080),
        plaza: Cover::new(Pattern::Slabs(12), 0x6888b4, 0),
        outskirts: Cover::new(Pattern::Ripples, 0x48547c, 0x5c6890),
        street: Street {
            surface: Cover::new(Pattern::Grit, 0x464c72, 0x6c749c),
            pavement: Cover::new(Pattern::Grit, 0x94a0c8, 0x7c84ac),
            marking: Marking::Tracks,
            paint: 0x3a4062,
            crossing: 0x7c86b0,
            kerb: 0xa8b4d8,
            railing: 0xa8b0d4,
        },
        water: Water {
            deep: 0x243860,
            glint: 0x6080b4,
            flotsam: (Flotsam::Rafts(4.5), 0x90a4cc),
            bank: (Bank::Beach, 0x98a4cc),
        },
    },
    park_props: &[
        || Site::new().fir([0, 0], 24, SPRUCE),
        || Site::new().fir([-4, 2], 19, SPRUCE).fir([4, -2], 14, SPRUCE),
        || snowman(Site::new(), [0, 0]).bench([-8, 7]),
        || Site::new().fir([-2, -2], 18, SPRUCE).rocks([3, 4], 2, STONE.snowy()),
    ],
    plaza_props: &[
        festive_tree,
        || Site::new().statue(ICE),
        || Site::new().stall(paint(0x9c5c6c)),
        || snowman(Site::new(), [-3, 2]).lantern([4, -3], 10, SNOW),
    ],
    outskirts_props: &[
        || Site::new().fir([0, 0], 24, FOREST),
        || Site::new().fir([-4, 2], 19, FOREST).fir([4, -2], 14, FOREST),
        || Site::new().fir([-2, -2], 16, FOREST).rocks([3, 3], 2, BOULDER),
        || Site::new().rocks([-1, -1], 4, BOULDER),
    ],
    lamp: || Site::new().lantern([0, 0], 14, SNOW),
    fence: || {
        let stakes = (-11..12).step_by(3);
        Site::new()
            .each(stakes, |site, x| site.bar([x, 0, 0], [x, 0, 5], 1.2, WOOD.dimmed(0.7).snowy()))
    },
};

fn snowman(site: Site, at @ [x, y]: [i32; 2]) -> Site {
    site.ball([x, y, 2], 2.6, SNOW)
        .ball([x, y, 7], 1.9, SNOW)
        .wire([x + 1, y + 1, 8], [x + 1, y + 4, 8], BRASS)
        .drum(at, [9, 11], [1.0, 1.0], IRON)
}

fn festive_tree() -> Site {
    let lights = [[-1, 5, 4], [5, 1, 5], [3, 3, 10], [-1, 3, 12], [3, 0, 15], [0, 0, 26]];
    Site::new().fir([0, 0], 24, SPRUCE).each(lights, |site, at| site.ball(at, 0.9, LAMPLIGHT))
}

fn log_cabin(eaves: i32) -> Site {
    Site::new()
        .block([-8, 7, -1, 9], [0, 3], LOGS.snowy())
        .walls([-9, -8, 7, 4], eaves, LOGS)
        .stamp(Left, [9, 0], DOOR)
        .centred(Right, eaves, ATTIC)
        .windows(SHUTTERED)
        .gable(Ridge::X, 8, SLATES)
        .chimney([-6, -3], 10)
}

fn a_frame(eaves: i32) -> Site {
    Site::new()
        .fir([9, 7], 9, SPRUCE)
        .walls([-9, -8, 7, 6], 2, LOGS)
        .centred(
            Left,
            1,
            &["   ww   ", "  wwww  ", "  dddd  ", " WWddWW ", " WWddWW ", "WWWddWWW", "WWWddWWW"],
        )
        .gable(Ridge::Y, eaves + 6, SLATES)
}

fn painted_house(eaves: i32) -> Site {
    Site::new()
        .fir([-8, 8], 10, SPRUCE)
        .walls([-7, -9, 8, 4], eaves, PAINTED)
        .stamp(Left, [8, 0], DOOR)
        .centred(Left, eaves, ATTIC)
        .windows(FRAMED)
        .gable(Ridge::Y, 7, SLATES)
        .chimney([2, -6], 8)
}

fn sauna(eaves: i32) -> Site {
    Site::new()
        .fir([-6, 7], 13, SPRUCE)
        .drum([6, 7], [0, 3], [3.2, 3.2], WOOD.with(Grain::Ribs))
        .egg([6, 7, 3], [2.4, 2.4, 0.4], POOL)
        .walls([-7, -9, 8, 2], eaves - 1, PAINTED)
        .windows(FRAMED)
        .hip(6, [7, 1], SLATES)
        .chimney([2, -5], 8)
}

fn cocoa_hut(eaves: i32) -> Site {
    Site::new()
        .cask([9, 7])
        .walls([-9, -7, 7, 6], eaves + 1, LOGS)
        .centred(Left, 0, SHOPFRONT)
        .centred(Left, 6, GARLAND)
        .glaze(Right, SHUTTERED)
        .gable(Ridge::X, 5, SLATES)
}

fn round_lodge(eaves: i32) -> Site {
    Site::new()
        .turret([-1, -1], eaves - 1, [7.0, 7.0], CODE.with(Grain::Slits))
        .cone(10, SLATES)
        .walls([-4, 4, 3, 9], 7, LOGS)
        .centred(Left, 0, DOOR)
        .gable(Ridge::Y, 4, SLATES)
}

fn chalet(eaves: i32) -> Site {
    Site::new()
        .walls([-8, -8, 8, 6], 7, GRANITE)
        .centred(Left, 0, DOOR)
        .windows(OFFICE)
        .storey(-1, eaves - 7, LOGS)
        .centred(Left, eaves - 7, ATTIC)
        .windows(SHUTTERED)
        .balconies(Left, 8, TIN)
        .gable(Ridge::Y, 8, SLATES)
        .chimney([2, -6], 9)
}

fn timber_house(eaves: i32) -> Site {
    Site::new()
        .walls([-8, -7, 8, 6], 7, PAINTED)
        .centred(Left, 0, SHOPFRONT)
        .storey(-1, eaves - 7, WALL)
        .centred(Right, eaves - 6, SASH.stamp)
        .windows(TIMBERED)
        .gable(Ridge::X, 11, SLATES)
        .chimney([-6, -2], 13)
}

fn stave_church(eaves: i32) -> Site {
    Site::new()
        .walls([-8, -8, 8, 8], eaves / 2, LOGS)
        .centred(Left, 0, DOOR)
        .windows(OFFICE)
        .hip(5, [10, 10], SLATES)
        .storey(3, eaves / 2 + 3, LOGS)
        .on_both(6, ATTIC)
        .hip(12, [0, 0], SLATES)
}

fn painted_row(eaves: i32) -> Site {
    Site::new().each(
        [(-9, eaves, PAINTED), (0, eaves - 3, CLAPBOARD)],
        |site, (x, height, walls)| {
            site.walls([x, -8, x + 9, 7], height, walls).centred(Left, 0, DOOR).windows(SASH).gable(
                Ridge::Y,
                8,
                SLATES,
            )
        },
    )
}

fn inn(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -8, 9, 7], eaves, PAINTED)
        .centred(Left, 0, LOBBY)
        .centred(Left, 6, GARLAND)
        .windows(FRAMED)
        .hip(7, [10, 3], SLATES)
        .chimney([-5, -2], 10)
        .chimney([2, -2], 10)
}

fn keep(eaves: i32) -> Site {
    Site::new()
        .turret([0, 0], eaves - 8, [9.0, 8.0], STONE.with(Grain::Slits))
        .turret([0, 0], 8, [9.0, 9.0], CODE.with(Grain::Slits))
        .cone(14, SLATES)
        .flag([0, 0], 18)
}

fn grand_hotel(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 7], eaves, WALL)
        .centred(Left, 0, LOBBY)
        .centred(Left, eaves + 1, SASH.stamp)
        .windows(SHUTTERED)
        .balconies(Left, 7, TIN.snowy())
        .gable(Ridge::Y, 11, SLATES)
        .chimney([2, -6], 11)
}

fn cathedral(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 8, BRICKWORK)
        .centred(Left, 0, DOOR)
        .quoins(2, CODE)
        .windows(ARCHED)
        .cornice(CODE)
        .hip(3, [12, 12], SNOW)
        .each(
            [([-6, 6], 4, 3.0), ([6, -6], 4, 3.0), ([0, 0], 10, 5.0)],
            |site, (at, height, radius)| {
                site.aside(|site| {
                    site.turret(at, height, [radius - 1.0; 2], WALL).onion(radius, CODE)
                })
            },
        )
}

fn belfry(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves / 2, GRANITE)
        .centred(Left, 0, DOOR)
        .windows(ARCHED)
        .hip(4, [14, 14], SLATES)
        .storey(2, eaves / 2 - 2, PAINTED)
        .centred(Left, eaves / 2 - 10, CLOCK)
        .quoins(1, TRIM)
        .windows(SASH)
        .hip(17, [0, 0], SLATES)
}

fn castle(eaves: i32) -> Site {
    Site::new()
        .walls([-7, -7, 7, 7], eaves, GRANITE)
        .centred(Left, 0, LOBBY)
        .windows(SHUTTERED)
        .frieze(2, CODE)
        .hip(14, [4, 0], SLATES)
        .each(
            [([-7, 7], eaves - 14), ([7, 7], eaves / 2), ([7, -7], eaves - 6)],
            |site, (at, height)| {
                site.yard().turret(at, height, [3.2, 3.4], WALL.with(Grain::Slits)).cone(12, SLATES)
            },
        )
}
