//! Desert: marble, terracotta and an oasis among dunes and salt pans, and a wall of adobe.

use crate::city::districts::flat::Mark::*;
use crate::city::districts::flat::{Avenue, Crop, Field, Lane, Railway, Track, Waterfront, Yard};
use crate::city::districts::land::{District, Land};
use crate::city::districts::props::*;
use crate::city::districts::wall::Wall;
use crate::city::ground::{Cover, Pattern};
use crate::city::kit::*;

const FRONDS: Material = foliage(0x70a85c);
const DATES: Material = foliage(0x548850);
const SCRUB: Material = foliage(0x7c8c54);
const BOUGAINVILLEA: Material = foliage(0xc070a4);
const ADOBE: Material = paint(0xd4b48c).with(Grain::Speckle);
const MESA: Material = paint(0x9c7060).with(Grain::Boards);

pub static LAND: Land = Land {
    style: "desert",
    downtown: District {
        ground: Yard {
            cover: Cover::new(Pattern::Flags, 0xa8b0bc, 0xa0aab8),
            marks: [Bare, Bare, Medallion(0x6c94a8), Drain],
        },
        props: &[
            || trees::date_palm(downtown::planter(), [0, 0], 15, FRONDS),
            || downtown::kiosk(ADOBE, TEAL),
            || downtown::sculpture(TEAL, LINEN),
            || downtown::cafe(TEAL),
            || downtown::bus_shelter(LINEN, LAMPLIGHT),
            || Site::new().fountain(LINEN, POOL),
        ],
    },
    old: District {
        ground: Yard {
            cover: Cover::new(Pattern::Setts, 0xac8470, 0xa47c6c),
            marks: [Bare, Bare, Medallion(0x7c8c8c), Drift(0xbc9c70)],
        },
        props: &[
            || market::stall(TEAL, OCHRE),
            || market::well(ADOBE, TEAL),
            || market::cart(FRONDS),
            || market::jars(TEAL),
            || market::hung_out([PLUM.with(Grain::Stripes), TEAL, ROSE.with(Grain::Boards)]),
            || market::stall(PLUM, BOUGAINVILLEA),
        ],
    },
    suburb: District {
        ground: Yard {
            cover: Cover::new(Pattern::Turf, 0x9ca068, 0x8c9c60),
            marks: [Bare, SteppingStones(0xc4b894), Sprinkle(0xc088a0), Bed(0x70a454)],
        },
        props: &[
            || trees::orchard_tree(DATES, OCHRE),
            || garden::picket_fence(WOOD).cactus([0, 0], 12, DATES),
            || garden::hedges(ADOBE).bush([-2, 3], BOUGAINVILLEA).bush([3, -2], BOUGAINVILLEA),
            || garden::swing(TEAL),
            || garden::pool(ADOBE, POOL),
            || trees::palms(DATES, &[[3, -4, 14]]).parasol([-3, 5], ROSE),
        ],
    },
    industry: District {
        ground: Yard {
            cover: Cover::new(Pattern::Concrete, 0x7a7676, 0x706c6c),
            marks: [Bare, Oil, Bay(0xc8b858), Hatching(0xc8b858)],
        },
        props: &[
            industry::crates,
            || industry::drums([IRON, TEAL]),
            || industry::containers([LINEN, TEAL, RUST]),
            || industry::stack(STEEL, SOOT),
            industry::forklift,
            || industry::gas_tank(LINEN, RUST),
        ],
    },
    park: District {
        ground: Yard {
            cover: Cover::new(Pattern::Turf, 0x408454, 0x4a8e56),
            marks: [Bare, Bare, Sprinkle(0xd098b0), Drift(0x448c88)],
        },
        props: &[
            || trees::palms(FRONDS, &[[0, 0, 24]]),
            || trees::palms(FRONDS, &[[-4, 3, 25], [4, -2, 15]]),
            || trees::oak(BOUGAINVILLEA),
            || trees::acacia(FRONDS),
            || trees::palms(FRONDS, &[[-3, -4, 26], [-3, 5, 13], [5, 0, 18]]),
            || trees::date_palm(garden::seat(BRASS), [-4, -4], 20, FRONDS),
            || garden::flower_bed(ADOBE, [BOUGAINVILLEA, FRONDS]),
        ],
    },
    fields: [
        Field::new(Crop::Dunes, 0xc0a070, 0xac8c68),
        Field::new(Crop::Strips, 0x6c9050, 0x58888c),
        Field::new(Crop::Crust, 0xc4b8ac, 0xaca098),
        Field::new(Crop::Meadow, 0x94805c, 0x887c58),
        Field::new(Crop::Heads, 0x88804c, 0xa87c58),
        Field::new(Crop::Rows, 0x94749c, 0xa08868),
    ],
    country_props: &[
        || country::camel(PLUM),
        || trees::acacia(SCRUB),
        || Site::new().cactus([-2, 2], 17, DATES).cactus([5, -4], 9, DATES),
        country::windpump,
        || country::scarecrow(TEAL),
        || Site::new().rocks([-1, -1], 5, MESA),
    ],
    woods: [
        || trees::palms(DATES, &[[-4, -4, 24], [-4, 5, 14], [5, 0, 18]]),
        || trees::acacia(SCRUB).bush([5, 5], SCRUB).bush([-4, 7], DATES),
        || trees::palms(DATES, &[[-4, 4, 22], [4, -4, 19], [4, 4, 11]]),
        || trees::palms(SCRUB, &[[-3, -3, 20], [5, 1, 14]]).cactus([-3, 6], 10, DATES),
    ],
    beach: Yard {
        cover: Cover::new(Pattern::Ripples, 0xccb890, 0xb49c78),
        marks: [Bare, Footprints, Sprinkle(0xe0d4bc), Towel(0x4c8c98)],
    },
    avenue: Avenue {
        surface: Cover::new(Pattern::Grit, 0x60505a, 0x60505a),
        centre_line: 0xd0c4a4,
        dashes: 0xa8988c,
    },
    lane: Lane { cobbles: Cover::new(Pattern::Setts, 0x684844, 0x704e48), kerb: 0xc89c78 },
    track: Track {
        dirt: Cover::new(Pattern::Grit, 0x7c6050, 0x947860),
        verge: Cover::new(Pattern::Grit, 0xb0946c, 0x7c8450),
    },
    railway: Railway { ballast: 0x8c7868, sleepers: 0x584038, rails: 0xc4c0c4 },
    waterfront: Waterfront { planks: 0xa88460, stone: 0xc0a884, bollard: 0xdcd0b8 },
    wall: Wall {
        stone: 0xdcbc8c,
        banner: 0x3c8898,
        masonry: WALL.with(Grain::Speckle),
        course: CODE,
        walkway: WALL.dimmed(0.72),
        merlons: WALL,
        merlon_top: 1,
        tower,
        finial,
    },
};

fn tower(wall: &Wall) -> Site {
    wall.battlements(wall.square_tower())
}

fn finial(tower: Site) -> Site {
    tower.drum([0, 0], [0, 5], [1.2, 3.0], IRON).drum([0, 0], [5, 11], [2.2, 0.2], LAMPLIGHT)
}
