//! Suburb: lawns and oaks inside a patchwork of wheat and pasture, and a wall of gray stone.

use crate::city::districts::flat::Mark::*;
use crate::city::districts::flat::{Avenue, Crop, Field, Lane, Railway, Track, Waterfront, Yard};
use crate::city::districts::land::{District, Land};
use crate::city::districts::props::*;
use crate::city::districts::wall::Wall;
use crate::city::ground::{Cover, Pattern};
use crate::city::kit::*;

const OAK: Material = foliage(0x68a458);
const LIME: Material = foliage(0x8cac58);
const COPPER: Material = foliage(0xa88858);
const WOODLAND: Material = foliage(0x3c7450);
const BEECH: Material = foliage(0x58844c);
const PINE: Material = foliage(0x30604c);
const LAVENDER: Material = foliage(0x9880c8);

pub static LAND: Land = Land {
    style: "suburb",
    downtown: District {
        ground: Yard {
            cover: Cover::new(Pattern::Flags, 0x9a9fb8, 0x949ab4),
            marks: [Bare, Bare, Drain, Medallion(0x7c88ac)],
        },
        props: &[
            || downtown::planter().tree([0, 0], 5, OAK),
            || downtown::kiosk(TEAL, NAVY),
            || downtown::sculpture(paint(0x5c8c88), LINEN),
            || downtown::cafe(ROSE),
            || downtown::bus_shelter(NAVY, LAMPLIGHT),
            || downtown::street_clock(TEAL),
        ],
    },
    old: District {
        ground: Yard {
            cover: Cover::new(Pattern::Setts, 0xa88a6c, 0xa08068),
            marks: [Bare, Bare, Drain, Drift(0x8c8858)],
        },
        props: &[
            || market::stall(ROSE, LIME),
            || market::well(STONE, RUST),
            || market::cart(country::STRAW),
            market::barrels,
            market::washing,
            || market::stall(NAVY, BLOSSOM),
        ],
    },
    suburb: District {
        ground: Yard {
            cover: Cover::new(Pattern::Lawn, 0x749460, 0x88a468),
            marks: [Bare, SteppingStones(0xa8a894), Sprinkle(0xd0c8b8), Bed(0x80b060)],
        },
        props: &[
            || trees::orchard_tree(LEAVES, BLOSSOM),
            || garden::picket_fence(LINEN).tree([-1, -1], 5, BLOSSOM),
            || garden::hedges(LEAVES).bush([2, 2], BLOSSOM),
            || garden::swing(NAVY),
            || garden::pool(LINEN, POOL),
            || garden::shed(paint(0xa88060), TEAL),
        ],
    },
    industry: District {
        ground: Yard {
            cover: Cover::new(Pattern::Concrete, 0x6e6a6c, 0x666264),
            marks: [Bare, Oil, Bay(0xc0b050), Hatching(0xc0b050)],
        },
        props: &[
            industry::crates,
            || industry::drums([NAVY, RUST]),
            || industry::containers([TEAL, RUST, NAVY]),
            || industry::stack(STEEL, SOOT),
            industry::forklift,
            || industry::gas_tank(LINEN, TEAL),
        ],
    },
    park: District {
        ground: Yard {
            cover: Cover::new(Pattern::Turf, 0x367c4c, 0x3e8650),
            marks: [Bare, Bare, Sprinkle(0xc0a0c0), Sprinkle(0xb8c8a0)],
        },
        props: &[
            || trees::oak(OAK),
            || trees::oak(BLOSSOM),
            || trees::willow(LIME),
            || trees::oak(COPPER),
            || trees::oak(LIME),
            || garden::seat(IRON).tree([-4, -4], 7, OAK),
            || garden::flower_bed(STONE, [BLOSSOM, LAVENDER]),
        ],
    },
    fields: [
        Field::new(Crop::Corn, 0xa8965c, 0xb8a668),
        Field::new(Crop::Rows, 0x5c8c48, 0x6c6844),
        Field::new(Crop::Furrows, 0x7c5c48, 0x8c6c54),
        Field::new(Crop::Meadow, 0x5c8458, 0x688c58),
        Field::new(Crop::Rows, 0x8474ac, 0x687060),
        Field::new(Crop::Corn, 0x8c9c4c, 0xa0ac54),
    ],
    country_props: &[
        country::haystacks,
        || trees::oak(BEECH),
        || country::cows(IRON),
        country::windpump,
        || country::scarecrow(NAVY),
        country::sheep,
    ],
    woods: [
        || trees::copse([WOODLAND, BEECH, WOODLAND]),
        || trees::firs(PINE, [27, 21, 22, 17]),
        || trees::copse([BEECH, WOODLAND, BEECH]),
        || trees::copse([WOODLAND, COPPER, PINE]),
    ],
    beach: Yard {
        cover: Cover::new(Pattern::Ripples, 0xbca884, 0xa49070),
        marks: [Bare, Footprints, Sprinkle(0xd8ccb8), Towel(0x5c84b4)],
    },
    avenue: Avenue {
        surface: Cover::new(Pattern::Grit, 0x484662, 0x484662),
        centre_line: 0xc4bca0,
        dashes: 0x9490a8,
    },
    lane: Lane { cobbles: Cover::new(Pattern::Setts, 0x5c4a4c, 0x645050), kerb: 0xc0a07c },
    track: Track {
        dirt: Cover::new(Pattern::Grit, 0x6c5848, 0x84705c),
        verge: Cover::new(Pattern::Grass, 0x587c4c, 0x789860),
    },
    railway: Railway { ballast: 0x6c6670, sleepers: 0x54403c, rails: 0xb4b4c8 },
    waterfront: Waterfront { planks: 0x9c7c5c, stone: 0x9894a4, bollard: 0xc8c4c8 },
    wall: Wall {
        stone: 0xbcb4a0,
        banner: 0x5870b4,
        masonry: BRICKWORK,
        course: WALL.dimmed(0.8),
        walkway: WALL.dimmed(0.66).with(Grain::Speckle),
        merlons: WALL,
        merlon_top: 4,
        tower,
        finial,
    },
};

fn tower(wall: &Wall) -> Site {
    wall.crown(wall.round_tower())
}

fn finial(tower: Site) -> Site {
    tower.wire([0, 0, 0], [0, 0, 17], TRIM).block([1, -1, 9, 0], [12, 17], CODE)
}
