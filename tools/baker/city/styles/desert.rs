//! Desert: flat-roofed adobe, bazaars, tiled domes and minarets among the dunes.

use crate::city::ground::{Bank, Cover, Flotsam, Ground, Marking, Pattern, Street, Water};
use crate::city::kit::Face::{Left, Right, Top};
use crate::city::kit::*;
use crate::city::style::Style;

const ADOBE: Material = WALL.with(Grain::Speckle);
const TERRACE: Material = WALL.dimmed(0.8);
const SANDSTONE: Material = paint(0xbc9c7c);
const FRONDS: Material = foliage(0x5c8c54);
const SCRUB: Material = foliage(0x485444);
const MESA: Material = paint(0x6c4c4c).with(Grain::Boards);

const ARCH: Stamp = &["  cc  ", " ckkc ", "ckLLkc", "ckLLkc", "ckLLkc", "ckLLkc"];
const GATE: Stamp = &[
    "cccccccccc",
    "ctcckkcctc",
    "ccckLLkccc",
    "cckLLLLkcc",
    "cckLLLLkcc",
    "cckLLLLkcc",
    "cckLLLLkcc",
    "cckLLLLkcc",
];
const RUG: Stamp =
    &["eeeeeeeee", "eccccccce", "ecctttcce", "ecctetcce", "ecctttcce", "eccccccce", "eeeeeeeee"];
const BEAMS: Stamp = &["d  d  d  d  d"];
const ZIGZAG: Stamp = &["cccccccccccccccc", "cttccttccttccttc", "cccccccccccccccc"];
const LOOPHOLE: Glazing = Glazing { stamp: &["ww", "WW", "WW"], gap: [4, 4] };
const KEYHOLE: Glazing = Glazing { stamp: &[" c ", "cwc", "wWw", "WWW", "WWW"], gap: [3, 3] };
const ARCADE: Glazing = Glazing { stamp: &[" w ", "wWw", "WWW", "WWW"], gap: [1, 4] };

pub static STYLE: Style = Style {
    name: "desert",
    buildings: [
        &[adobe, domed_hut, tent, bazaar, courtyard, beehives],
        &[pueblo, shrine, wind_tower, caravanserai, rug_shop],
        &[pueblo, shrine, kasbah, wind_tower],
        &[kasbah, palace, tower_house, pueblo],
        &[tower_house, palace, ziggurat, kasbah],
        &[minaret, ziggurat, tower_house, palace],
        &[minaret, palace, ziggurat, tower_house],
    ],
    walls: &[0xd4b48c, 0xc89c7c, 0xdcc8a8, 0xc4a480, 0xd0a890],
    trim: 0xe0d4bc,
    light: [0xc88850, 0xf8d080],
    ground: Ground {
        lot: Cover::new(Pattern::Grit, 0xa48864, 0x886c54),
        park: Cover::new(Pattern::Grass, 0x6c7c50, 0xa89868),
        plaza: Cover::new(Pattern::Inlay, 0xa08870, 0x5c7884),
        outskirts: Cover::new(Pattern::Ripples, 0x6c5448, 0x544040),
        street: Street {
            surface: Cover::new(Pattern::Grit, 0x5c4848, 0x6c5850),
            pavement: Cover::new(Pattern::Slabs(4), 0xa88c6c, 0),
            marking: Marking::Tracks,
            paint: 0x524044,
            crossing: 0x947c68,
            kerb: 0xb89c78,
            railing: 0xc8a884,
        },
        water: Water {
            deep: 0x2c6878,
            glint: 0x70b0b4,
            flotsam: (Flotsam::Rafts(1.4), 0x5c8858),
            bank: (Bank::Beach, 0xa88c6c),
        },
    },
    park_props: &[
        || Site::new().palm([0, 0], 18, FRONDS),
        || Site::new().palm([-4, 3], 20, FRONDS).palm([3, -2], 12, FRONDS),
        || Site::new().palm([-2, -2], 15, FRONDS).bush([4, 4], BLOSSOM),
        || Site::new().cactus([0, 0], 13, FRONDS).bush([5, 1], FRONDS),
    ],
    plaza_props: &[
        || Site::new().fountain(SANDSTONE, POOL),
        || Site::new().stall(paint(0x5c8894)),
        || Site::new().stall(paint(0xa86078)).cask([7, 3]),
        || {
            Site::new()
                .walls([-4, -4, 4, 4], 2, SANDSTONE)
                .wedge([-2, -2, 2, 2], [0, 18], [3, 3], SANDSTONE)
                .wedge([-2, -2, 2, 2], [18, 22], [0, 0], BRASS)
        },
    ],
    outskirts_props: &[
        || Site::new().cactus([0, 0], 14, SCRUB),
        || Site::new().rocks([-1, -1], 5, MESA),
        || Site::new().cactus([-3, 2], 9, SCRUB).rocks([2, -4], 2, MESA),
        || Site::new().bush([0, 0], SCRUB).bush([4, -3], SCRUB),
        || Site::new().wedge([-4, -4, 4, 4], [0, 13], [4, 5], MESA).rocks([2, 3], 2, MESA),
    ],
    lamp: || Site::new().lantern([0, 0], 14, BRASS),
    fence: || {
        Site::new().walls([-12, -1, 12, 1], 4, ADOBE.dimmed(0.7)).battlements(WALL.dimmed(0.7))
    },
};

fn adobe(eaves: i32) -> Site {
    Site::new()
        .cactus([9, -5], 7, FRONDS)
        .walls([-9, -8, 6, 7], eaves + 1, ADOBE)
        .stamp(Left, [2, 0], ARCH)
        .on_both(eaves - 2, BEAMS)
        .stamp(Top, [3, 4], RUG)
        .stamp(Left, [10, 2], OFFICE.stamp)
        .centred(Right, 2, SHUTTERED.stamp)
        .flat(CODE, TERRACE)
}

fn domed_hut(eaves: i32) -> Site {
    Site::new()
        .cask([9, 6])
        .walls([-8, -8, 6, 6], eaves, ADOBE)
        .centred(Left, 0, ARCH)
        .glaze(Right, KEYHOLE)
        .flat(WALL, TERRACE)
        .dome(5.0, CODE)
}

fn tent(eaves: i32) -> Site {
    Site::new()
        .patch([-4, 6, 3, 11], CODE.dimmed(0.7))
        .walls([-8, -8, 7, 6], eaves - 1, TRIM.with(Grain::Ribs))
        .centred(Left, 0, &["  kk  ", " kLLk ", " kLLk ", "kLLLLk", "kLLLLk"])
        .hip(7, [1, 1], CANVAS)
        .wire([0, -1, 6], [0, -1, 10], BRASS)
        .yard()
        .cask([9, 0])
}

fn bazaar(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 1], eaves + 1, ADOBE)
        .windows(ARCADE)
        .flat(CODE, TERRACE)
        .yard()
        .block([-7, 6, 6, 9], [0, 2], WOOD)
        .ball([-4, 8, 2], 1.4, BRASS)
        .ball([0, 8, 2], 1.4, FRONDS)
        .ball([4, 8, 2], 1.4, BLOSSOM)
        .canopy([-8, 1, 7, 7], 6, CANVAS)
}

fn courtyard(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 0], eaves, ADOBE)
        .stamp(Left, [10, 0], ARCH)
        .glaze(Right, KEYHOLE)
        .flat(CODE, TERRACE)
        .walls([-9, 0, -1, 9], eaves - 2, ADOBE)
        .windows(OFFICE)
        .dome(3.4, CODE)
        .yard()
        .block([-1, 8, 9, 9], [0, 3], ADOBE)
        .palm([6, 4], 11, FRONDS)
}

fn beehives(eaves: i32) -> Site {
    Site::new()
        .each([([2, -4], 5.5, eaves), ([-4, 5], 4.5, eaves - 2)], |site, (at, radius, height)| {
            site.yard()
                .turret(at, height, [radius; 2], WALL.with(Grain::Slits))
                .dome(radius - 0.4, TILES)
        })
        .yard()
        .cactus([7, 7], 6, FRONDS)
}

fn pueblo(eaves: i32) -> Site {
    Site::new()
        .walls([-10, -10, 9, 9], eaves / 2 + 1, ADOBE)
        .stamp(Left, [3, 0], ARCH)
        .windows(LOOPHOLE)
        .flat(CODE, TERRACE)
        .cask([6, 5])
        .upper([-9, -9, 4, 2], eaves / 2 + 1, ADOBE)
        .windows(LOOPHOLE)
        .awning(Left, 6)
        .flat(CODE, FELT)
}

fn shrine(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 3, ADOBE)
        .centred(Left, 0, GATE)
        .windows(KEYHOLE)
        .flat(TRIM, TERRACE)
        .each([[-8, 8], [8, 8], [8, -8]], |site, [x, y]| site.ball([x, y, 2], 1.6, CODE))
        .turret([0, 0], 3, [6.0, 6.0], TRIM)
        .dome(6.4, CODE)
}

fn wind_tower(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 8], eaves - 2, ADOBE)
        .centred(Right, 0, ARCH)
        .windows(KEYHOLE)
        .flat(CODE, FELT)
        .upper([-8, -8, -1, -1], 10, ADOBE)
        .on_both(3, &["k k k"; 5])
        .cornice(CODE)
}

fn caravanserai(eaves: i32) -> Site {
    Site::new()
        .walls([-10, -8, 10, 6], eaves, ADOBE)
        .centred(Left, 0, GATE)
        .windows(ARCADE)
        .flat(TRIM, TERRACE)
        .each([-5, 5], |site, x| site.ball([x, -1, 0], 4.0, CODE))
        .yard()
        .cask([-7, 9])
}

fn rug_shop(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 7], eaves, ADOBE)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .centred(Right, 6, RUG)
        .glaze(Left, LOOPHOLE)
        .flat(CODE, TERRACE)
        .canopy([-7, -7, 4, 2], 5, CANVAS)
}

fn kasbah(eaves: i32) -> Site {
    Site::new()
        .walls([-8, -8, 8, 8], eaves - 3, ADOBE)
        .centred(Left, 0, ARCH)
        .windows(LOOPHOLE)
        .flat(WALL, FELT)
        .battlements(WALL)
        .each([[-10, 4], [4, -10]], |site, [x, y]| {
            site.walls([x, y, x + 6, y + 6], eaves + 3, ADOBE)
                .windows(LOOPHOLE)
                .frieze(2, CODE)
                .battlements(CODE)
        })
}

fn tower_house(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 8, WALL.dimmed(0.8).with(Grain::Brick))
        .centred(Left, 0, GATE)
        .on_both(eaves - 12, ZIGZAG)
        .windows(ARCHED)
        .quoins(1, TRIM)
        .flat(TRIM, FELT)
        .upper([-8, -8, 5, 5], 10, ADOBE)
        .windows(ARCADE)
        .flat(CODE, FELT)
        .battlements(CODE)
}

fn palace(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 6, ADOBE)
        .on_both(0, GATE)
        .windows(KEYHOLE)
        .cornice(CODE)
        .flat(TRIM, TERRACE)
        .each([[-8, 8], [8, -8]], |site, at| site.drum(at, [0, 9], [1.6, 0.4], TRIM))
        .turret([0, 0], 4, [4.5, 4.5], TRIM)
        .onion(6.0, CODE)
}

fn ziggurat(eaves: i32) -> Site {
    Site::new()
        .each(0..4, |site, _| {
            site.storey(2, eaves / 4 + 1, ADOBE).windows(ARCADE).frieze(2, CODE).flat(CODE, FELT)
        })
        .hip(6, [0, 0], CODE)
}

fn minaret(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], 14, ADOBE)
        .on_both(0, GATE)
        .flat(CODE, FELT)
        .battlements(WALL)
        .turret([0, 0], eaves - 24, [6.5, 6.0], WALL.with(Grain::Slits))
        .turret([0, 0], 3, [6.0, 8.0], CODE)
        .turret([0, 0], 9, [4.0, 4.0], TRIM.with(Grain::Slits))
        .onion(4.6, CODE)
}
