//! Neon: lit paving and glowing moss, solar farms and paddies, and a wall under pagoda roofs.

use crate::city::districts::flat::Mark::*;
use crate::city::districts::flat::{Avenue, Crop, Field, Lane, Railway, Track, Waterfront, Yard};
use crate::city::districts::land::{District, Land};
use crate::city::districts::props::*;
use crate::city::districts::wall::Wall;
use crate::city::ground::{Cover, Pattern};
use crate::city::kit::*;

const CHERRY: Material = foliage(0xc078b8);
const WISTERIA: Material = foliage(0x9480d8);
const TOPIARY: Material = foliage(0x4c8ca0);
const BAMBOO: Material = foliage(0x58946c);
const THICKET: Material = foliage(0x385c78);
const DUSK: Material = foliage(0x60508c);

pub static LAND: Land = Land {
    style: "neon",
    downtown: District {
        ground: Yard {
            cover: Cover::new(Pattern::Flags, 0x8488b4, 0x7c82b0),
            marks: [Bare, Bare, Drain, Medallion(0xa888d0)],
        },
        props: &[
            || downtown::planter().tree([0, 0], 5, CHERRY),
            downtown::vending_machines,
            || downtown::sculpture(STEEL, PINK_NEON.dimmed(0.85)),
            || downtown::cafe(PLUM),
            || downtown::bus_shelter(IRON, PINK_NEON),
            || downtown::kiosk(IRON, BLUE_NEON.dimmed(0.7)),
        ],
    },
    old: District {
        ground: Yard {
            cover: Cover::new(Pattern::Setts, 0x947078, 0x8c6874),
            marks: [Bare, Bare, Drain, Drift(0xb07898)],
        },
        props: &[
            || market::stall(PLUM, PINK_NEON),
            || market::well(STONE, TEAL),
            || market::cart(BAMBOO),
            market::barrels,
            market::paper_lanterns,
            market::washing,
        ],
    },
    suburb: District {
        ground: Yard {
            cover: Cover::new(Pattern::Lawn, 0x688478, 0x789484),
            marks: [Bare, SteppingStones(0x9094b0), Sprinkle(0xc090c0), Bed(0x8c74b0)],
        },
        props: &[
            || trees::orchard_tree(TOPIARY, PINK_NEON),
            || garden::picket_fence(BLUE_NEON.dimmed(0.8)).tree([-1, -1], 5, CHERRY),
            || garden::hedges(THICKET).lantern([2, 2], 4, IRON),
            || garden::swing(PLUM),
            || garden::pool(STEEL, BLUE_NEON.dimmed(0.75)),
            || garden::shed(STEEL, PLUM),
        ],
    },
    industry: District {
        ground: Yard {
            cover: Cover::new(Pattern::Concrete, 0x605c64, 0x58545c),
            marks: [Bare, Oil, Bay(0xb8b050), Hatching(0xb8b050)],
        },
        props: &[
            industry::crates,
            || industry::drums([PLUM, OCHRE]),
            || industry::containers([NAVY, TEAL, PLUM]),
            || industry::stack(STEEL, BLUE_NEON),
            industry::forklift,
            || industry::gas_tank(STEEL, PINK_NEON),
        ],
    },
    park: District {
        ground: Yard {
            cover: Cover::new(Pattern::Turf, 0x206c70, 0x267878),
            marks: [Bare, Sprinkle(0x58a8d0), Sprinkle(0xb888d8), Drift(0x308c8c)],
        },
        props: &[
            || trees::oak(CHERRY),
            || trees::willow(WISTERIA),
            || trees::oak(TOPIARY),
            || trees::toadstools(PLUM, PINK_NEON),
            || trees::oak(WISTERIA),
            || garden::seat(IRON).tree([-4, -4], 7, CHERRY),
            || garden::flower_bed(STEEL, [BLUE_NEON, PINK_NEON]),
        ],
    },
    fields: [
        Field::new(Crop::Panels, 0x44549c, 0x7080b8),
        Field::new(Crop::Paddy, 0x4c7490, 0x548468),
        Field::new(Crop::Glasshouses, 0x745488, 0xa06ca8),
        Field::new(Crop::Meadow, 0x5c5088, 0x685894),
        Field::new(Crop::Rows, 0x688458, 0x545c60),
        Field::new(Crop::Glasshouses, 0x78706c, 0xa89c78),
    ],
    country_props: &[
        || country::turbine(PINK_NEON),
        || trees::oak(DUSK),
        || country::relay_mast(BLUE_NEON),
        || country::cows(PLUM),
        || country::scarecrow(TEAL),
        || industry::gas_tank(TEAL, BLUE_NEON),
    ],
    woods: [
        || trees::bamboo(BAMBOO),
        || trees::copse([THICKET, DUSK, THICKET]),
        || trees::toadstools(THICKET, BLUE_NEON),
        || trees::copse([DUSK, THICKET, CHERRY.dimmed(0.75)]),
    ],
    beach: Yard {
        cover: Cover::new(Pattern::Ripples, 0x8c80a4, 0xa090bc),
        marks: [Bare, Footprints, Sprinkle(0x88a8f0), Towel(0xc068b0)],
    },
    avenue: Avenue {
        surface: Cover::new(Pattern::Grit, 0x343054, 0x343054),
        centre_line: 0xc870c0,
        dashes: 0x7478b8,
    },
    lane: Lane { cobbles: Cover::new(Pattern::Setts, 0x483448, 0x50384c), kerb: 0xb08088 },
    track: Track {
        dirt: Cover::new(Pattern::Grit, 0x403850, 0x585070),
        verge: Cover::new(Pattern::Grass, 0x50647c, 0x8878b0),
    },
    railway: Railway { ballast: 0x504c68, sleepers: 0x343048, rails: 0x90a0f0 },
    waterfront: Waterfront { planks: 0x746888, stone: 0x7470a0, bollard: 0xe070c0 },
    wall: Wall {
        stone: 0x8c88b4,
        banner: 0xb058a0,
        masonry: WALL.with(Grain::Boards),
        course: BLUE_NEON,
        walkway: WALL.dimmed(0.6),
        merlons: WALL,
        merlon_top: 4,
        tower,
        finial,
    },
};

fn tower(wall: &Wall) -> Site {
    let tiles = THICKET.with(Grain::Shingles);
    wall.square_tower()
        .block(around([0, 0], 11), [0, 1], PINK_NEON)
        .wedge(around([0, 0], 11), [1, 5], [12, 12], tiles)
        .block(around([0, 0], 5), [5, 9], LAMPLIGHT.dimmed(0.8))
        .wedge(around([0, 0], 7), [9, 15], [0, 0], tiles)
}

fn finial(tower: Site) -> Site {
    tower.mast([0, 0], 19)
}
