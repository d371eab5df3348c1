//! Neon: a capital of dark glass, pagoda roofs, light strips and signs on wet streets.

use crate::city::ground::{Bank, Cover, Flotsam, Ground, Marking, Pattern, Street, Water};
use crate::city::kit::Face::{Left, Right, Top};
use crate::city::kit::*;
use crate::city::style::Style;

const GLASS: Material = WALL.dimmed(0.8).with(Grain::Curtain);
const SMOKED: Material = WALL.dimmed(0.85);
const PANELS: Material = WALL.with(Grain::Ribs);
const DECK: Material = CODE.dimmed(0.45);
const CHERRY: Material = foliage(0xa868a8);
const TOPIARY: Material = foliage(0x3c6878);
const SLUM: Material = paint(0x2c2848);

const SCREEN: Glazing = Glazing { stamp: &["www", "WWW"], gap: [1, 3] };
const PORTHOLE: Glazing = Glazing { stamp: &[" ww ", "wWWw", "wWWw", " ww "], gap: [2, 2] };
const STRIPS: Glazing = Glazing { stamp: &["w", "W", "W", "W", "W"], gap: [2, 1] };
/// Towers stand in crowds, so they have few windows, and large ones.
const GALLERY: Glazing = Glazing { stamp: &["wwwwww", "WWWWWW"], gap: [1, 8] };
const SLOT: Glazing = Glazing { stamp: &["www"; 7], gap: [4, 5] };
const KIOSK: Stamp =
    &["PPPPPPPPPPPP", "            ", "LLLkLLLk BB ", "LpLkLgLk BB ", "ssssssss BB "];
const COCKTAIL: Stamp =
    &["BBBBBBB L", " BPPPB L ", "  BPB    ", "   B     ", "   B     ", " BBBBB   "];
const JOYPAD: Stamp = &[" B     L ", "BBB  P   ", " B       "];
const HEART: Stamp = &[" PP PP ", "PPPPPPP", "PPPPPPP", " PPPPP ", "  PPP  ", "   P   "];
const CAT: Stamp =
    &["B       B", "BB     BB", "BBBBBBBBB", "B LBBBL B", "BBBBPBBBB", " BBB BBB ", "  BBBBB  "];
const GLYPHS: Stamp = &[
    "kkkkk", "kPPPk", "kkPkk", "kPkPk", "kkkkk", "kBkBk", "kBBBk", "kkkBk", "kkkkk", "kPPkk",
    "kPkPk", "kPPPk", "kkkkk",
];

pub static STYLE: Style = Style {
    name: "neon",
    buildings: [
        &[noodle_bar, pod, arcade, teahouse, substation, capsule],
        &[night_club, capsule_stack, pagoda, sign_shop, observatory],
        &[capsule_stack, sign_shop, pagoda, media_tower],
        &[media_tower, sign_shop, ring_tower, capsule_stack],
        &[ring_tower, media_tower, twin_towers, pagoda],
        &[twin_towers, needle, ring_tower, headquarters],
        &[needle, headquarters, twin_towers, media_tower],
    ],
    walls: &[0x585480, 0x4c5478, 0x645478, 0x484468],
    trim: 0x9490b8,
    light: [0x6c68c0, 0xa4a8f0],
    ground: Ground {
        lot: Cover::new(Pattern::Slabs(8), 0x5c5884, 0),
        park: Cover::new(Pattern::Lawn, 0x30646c, 0x9868a8),
        plaza: Cover::new(Pattern::Grid, 0x64589c, 0x8868b4),
        outskirts: Cover::new(Pattern::Grid, 0x1c1834, 0x262048),
        street: Street {
            surface: Cover::new(Pattern::Grit, 0x282444, 0x443868),
            pavement: Cover::new(Pattern::Slabs(6), 0x646090, 0),
            marking: Marking::Dashes,
            paint: 0x90509c,
            crossing: 0x606098,
            kerb: 0x787cc8,
            railing: 0xb860b0,
        },
        water: Water {
            deep: 0x181c48,
            glint: 0x5868d0,
            flotsam: (Flotsam::Reflections, 0xd860b8),
            bank: (Bank::Quay, 0x6c6898),
        },
    },
    park_props: &[
        || Site::new().tree([0, 0], 7, CHERRY),
        || Site::new().tree([-2, -2], 5, CHERRY).lantern([5, 2], 4, IRON),
        || Site::new().poplar([-4, 3], 16, TOPIARY).poplar([3, -4], 16, TOPIARY),
        gateway,
    ],
    plaza_props: &[
        || Site::new().fountain(IRON, BLUE_NEON.dimmed(0.7)),
        || Site::new().statue(PINK_NEON.dimmed(0.8)),
        || Site::new().billboard([-5, 0], CAT, SOOT),
        || Site::new().stall(paint(0x8c4c94)),
    ],
    outskirts_props: &[
        || Site::new().walls([-6, -5, 5, 5], 9, SLUM).stamp(Left, [2, 4], &["ee"]).vent([-2, -2]),
        || {
            Site::new().walls([-4, -4, 4, 4], 17, SLUM).stamp(
                Right,
                [2, 11],
                &["e e", "   ", "  e"],
            )
        },
        || Site::new().turret([0, 0], 7, [6.0, 6.0], SLUM).egg([0, 0, 0], [5.5, 5.5, 2.5], SLUM),
        || Site::new().wedge([-3, -3, 3, 3], [0, 20], [0, 0], SLUM).ball([0, 0, 20], 0.7, BEACON),
    ],
    lamp: || Site::new().street_light(TRIM, PINK_NEON),
    fence: || {
        Site::new()
            .block([-12, -1, 12, 1], [0, 2], IRON)
            .block([-1, -1, 1, 1], [0, 8], IRON)
            .each([4, 6], |site, z| site.wire([-12, 0, z], [11, 0, z], BLUE_NEON.dimmed(0.6)))
    },
};

fn gateway() -> Site {
    let lacquer = paint(0x984c78);
    Site::new()
        .each([-5, 4], |site, x| site.block([x, 0, x + 1, 2], [0, 13], lacquer))
        .block([-6, 0, 6, 2], [9, 10], lacquer)
        .block([-8, 0, 8, 2], [13, 15], lacquer)
}

fn noodle_bar(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -8, 7, 6], eaves, PANELS)
        .centred(Left, 0, KIOSK)
        .glaze(Right, SCREEN)
        .flat(BEACON, DECK)
        .vent([-6, -5])
        .drum([1, 1], [0, 4], [1.8, 3.6], TRIM)
        .egg([1, 1, 4], [2.8, 2.8, 0.6], LAMPLIGHT)
        .wire([1, 1, 4], [4, -2, 8], PINK_NEON)
}

fn pod(eaves: i32) -> Site {
    Site::new()
        .turret([0, 0], eaves - 3, [8.0, 8.0], WALL.with(Grain::Slits))
        .turret([0, 0], 1, [8.6, 8.6], BEACON)
        .egg([0, 0, 0], [7.0, 7.0, 6.0], CODE.dimmed(0.7))
        .drum([0, 0], [3, 5], [5.2, 4.4], BLUE_NEON.dimmed(0.8))
        .mast([0, 0], 9)
}

fn arcade(eaves: i32) -> Site {
    Site::new()
        .walls([-8, -8, 8, 7], eaves, WALL)
        .centred(Left, 0, LOBBY)
        .centred(Right, 1, HEART)
        .flat(BEACON, DECK)
        .billboard([-6, -3], JOYPAD, SOOT)
}

fn teahouse(eaves: i32) -> Site {
    Site::new()
        .tree([7, 8], 3, CHERRY)
        .walls([-8, -8, 6, 5], eaves, WALL)
        .windows(STRIPS)
        .storey(-1, 1, BEACON)
        .hip(5, [8, 0], TILES.dimmed(0.7))
        .wire([-5, -2, 5], [3, -2, 5], PINK_NEON)
}

fn substation(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 1], eaves + 1, PANELS)
        .windows(SCREEN)
        .flat(BEACON, DECK)
        .yard()
        .each([-5, 4], |site, x| {
            site.drum([x, 6], [0, 6], [2.6, 2.6], TRIM.with(Grain::Boards)).ball(
                [x, 6, 7],
                1.4,
                BLUE_NEON,
            )
        })
}

fn capsule(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -7, 8, 5], eaves - 1, WALL)
        .centred(Right, 0, LOBBY)
        .glaze(Left, PORTHOLE)
        .frieze(1, BEACON)
        .vault(TIN.dimmed(0.7))
        .walls([-6, 7, -1, 10], 6, IRON)
        .centred(Left, 1, &["BBB", "LPL", "BBB", "k k"])
}

fn night_club(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 8], eaves, WALL)
        .centred(Left, 0, KIOSK)
        .windows(PORTHOLE)
        .flat(BEACON, DECK)
        .billboard([-7, -2], COCKTAIL, SOOT)
}

fn capsule_stack(eaves: i32) -> Site {
    let plans = [[-9, -6, 7, 9], [-6, -9, 9, 6]];
    Site::new()
        .each(0..(eaves + 3) / 8, |site, floor| {
            site.upper(plans[floor as usize % 2], 8, TRIM.dimmed(0.8))
                .windows(PORTHOLE)
                .frieze(1, DECK)
        })
        .flat(BEACON, DECK)
        .mast([-2, -2], 7)
}

fn pagoda(eaves: i32) -> Site {
    let tiers = eaves / 10 + 1;
    Site::new()
        .each(0..tiers, |site, tier| {
            let reach = 8 - tier * 4 / tiers;
            site.upper([-reach, -reach, reach, reach], eaves / tiers + 1, WALL)
                .windows(STRIPS)
                .block([-reach - 2, -reach - 2, reach + 2, reach + 2], [-1, 0], BEACON)
                .hip(if tier + 1 == tiers { 6 } else { 3 }, [2, 2], TILES.dimmed(0.7))
        })
        .mast([0, 0], 11)
}

fn sign_shop(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 8, 8], eaves, PANELS)
        .centred(Right, 0, KIOSK)
        .stamp(Left, [1, eaves - 15], GLYPHS)
        .windows(SCREEN)
        .balconies(Right, 10, DECK)
        .flat(BEACON, DECK)
        .vent([1, 1])
        .water_tower([-4, -4])
}

fn observatory(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 3, GLASS)
        .centred(Left, 0, LOBBY)
        .flat(BEACON, DECK)
        .ball([0, 0, 3], 5.5, CODE.with(Grain::Boards))
        .mast([-7, 6], 9)
}

fn media_tower(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -8, 9, 8], eaves + 1, WALL)
        .on_both(0, LOBBY)
        .centred(Left, eaves - 10, CAT)
        .stamp(Right, [9, eaves - 16], GLYPHS)
        .windows(GALLERY)
        .flat(BEACON, DECK)
        .mast([-6, -5], 9)
        .vent([1, -2])
}

fn ring_tower(eaves: i32) -> Site {
    Site::new()
        .each(0..3, |site, _| {
            site.turret([0, 0], eaves / 3 - 1, [8.0, 8.0], SMOKED)
                .drum([0, 1], [-6, -4], [7.3, 7.3], BLUE_NEON.dimmed(0.7))
                .turret([0, 0], 1, [9.2, 9.2], BEACON)
        })
        .turret([0, 0], 3, [8.0, 6.0], DECK)
        .mast([0, 0], 8)
}

fn twin_towers(eaves: i32) -> Site {
    Site::new().walls([-10, -10, 10, 10], 8, WALL).on_both(0, KIOSK).flat(BEACON, DECK).each(
        [([0, -9, 9, 0], eaves + 4), ([-9, 0, 0, 9], eaves - 5)],
        |site, (plan, height)| {
            site.walls(plan, height, WALL)
                .centred(Left, height - 17, GLYPHS)
                .windows(SLOT)
                .frieze(1, BEACON)
                .hip(5, [0, 0], CODE)
        },
    )
}

fn needle(eaves: i32) -> Site {
    Site::new()
        .wedge([-10, -10, 10, 10], [0, eaves - 8], [8, 8], WALL)
        .each(1..4, |site, floor| {
            let reach = 11 - floor * 3 / 2;
            let z = (eaves - 8) * floor / 4;
            site.block([-reach, -reach, reach, reach], [z - 1, z + 1], DECK).block(
                [-reach, -reach, reach, reach],
                [z - 1, z],
                BLUE_NEON.dimmed(0.7),
            )
        })
        .turret([0, 0], eaves - 9, [4.0, 4.0], WALL)
        .turret([0, 0], 4, [4.0, 9.0], DECK)
        .turret([0, 0], 4, [9.0, 9.0], GLASS)
        .turret([0, 0], 1, [9.6, 9.6], BEACON)
        .turret([0, 0], 4, [8.4, 2.0], CODE.dimmed(0.7))
        .mast([0, 0], 10)
}

fn headquarters(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 10, SMOKED)
        .on_both(0, LOBBY)
        .windows(GALLERY)
        .quoins(1, BEACON.dimmed(0.5))
        .flat(CODE, DECK)
        .storey(2, 12, WALL)
        .centred(Left, 3, HEART)
        .glaze(Right, SLOT)
        .stamp(Top, [2, 2], HELIPAD)
        .flat(BEACON, DECK)
}
