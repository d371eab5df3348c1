//! Snow: swept paving, white gardens and a park of ice, and a wall under pointed roofs.

use crate::city::districts::flat::Mark::*;
use crate::city::districts::flat::{Avenue, Crop, Field, Lane, Railway, Track, Waterfront, Yard};
use crate::city::districts::land::{District, Land};
use crate::city::districts::props::*;
use crate::city::districts::wall::Wall;
use crate::city::ground::{Cover, Pattern};
use crate::city::kit::*;

const SPRUCE: Material = foliage(0x346858).snowy();
const FOREST: Material = foliage(0x28504c).snowy();
const FROST: Material = foliage(0xc0c8ec);
const HOLLY: Material = foliage(0x38685c);
const LOGS: Material = paint(0x946c54);
const ICE: Material = paint(0x88b4e0);

pub static LAND: Land = Land {
    style: "snow",
    downtown: District {
        ground: Yard {
            cover: Cover::new(Pattern::Flags, 0x9098b0, 0x8a92ac),
            marks: [Bare, Bare, Drain, Medallion(0xb0bcdc)],
        },
        props: &[
            || downtown::planter().fir([0, 0], 17, SPRUCE),
            || downtown::kiosk(ROSE, NAVY.snowy()),
            || downtown::sculpture(ICE, SNOW),
            || downtown::cafe(ROSE),
            || downtown::bus_shelter(NAVY.snowy(), LAMPLIGHT),
            || downtown::street_clock(TEAL.snowy()),
        ],
    },
    old: District {
        ground: Yard {
            cover: Cover::new(Pattern::Setts, 0xa48880, 0x9c8078),
            marks: [Bare, Bare, Drift(0xb0b0cc), Drain],
        },
        props: &[
            || market::stall(ROSE, HOLLY),
            || market::well(STONE, RUST.snowy()),
            || market::cart(LOGS.snowy()),
            || snowed(market::barrels(), 7.0),
            market::paper_lanterns,
            || snowed(market::stall(TEAL, BLOSSOM), 9.0),
        ],
    },
    suburb: District {
        ground: Yard {
            cover: Cover::new(Pattern::Ripples, 0xacb8dc, 0xbcc4e4),
            marks: [Bare, Footprints, SteppingStones(0x8c94b4), Sprinkle(0x6c8c88)],
        },
        props: &[
            || Site::new().fir([0, 0], 19, SPRUCE),
            || garden::picket_fence(WOOD).tree([-1, -1], 5, FROST),
            || garden::hedges(HOLLY.snowy()).bush([2, 2], HOLLY),
            || garden::swing(ROSE),
            garden::snowman,
            || garden::shed(RUST, NAVY.snowy()),
        ],
    },
    industry: District {
        ground: Yard {
            cover: Cover::new(Pattern::Concrete, 0x6c6a72, 0x64626a),
            marks: [Drift(0x787c94), Oil, Bay(0xc0b458), Hatching(0xc0b458)],
        },
        props: &[
            || snowed(industry::crates(), 2.0),
            || industry::drums([RUST, TEAL]),
            || snowed(industry::containers([NAVY, RUST, TEAL]), 2.0),
            || industry::stack(LOGS.snowy(), paint(0xd0b088)),
            industry::forklift,
            || industry::gas_tank(STEEL.snowy(), RUST),
        ],
    },
    park: District {
        ground: Yard {
            cover: Cover::new(Pattern::Ripples, 0x6c9ccc, 0x98bce0),
            marks: [Bare, Skating(0xb8d8ec), Skating(0xb8d8ec), Drift(0x98bcdc)],
        },
        props: &[
            || Site::new().fir([0, 0], 32, SPRUCE),
            || trees::oak(FROST),
            || Site::new().fir([-4, 3], 28, SPRUCE).fir([5, -3], 20, SPRUCE),
            || trees::oak(HOLLY.snowy()),
            || trees::willow(FROST),
            || garden::seat(SNOW).fir([-4, -4], 24, SPRUCE),
            || garden::flower_bed(SNOW, [ROSE, ICE]),
        ],
    },
    fields: [
        Field::new(Crop::Heads, 0x68808c, 0x8490b0),
        Field::new(Crop::Stubble, 0x9ca0b8, 0x9c8c70),
        Field::new(Crop::Furrows, 0x787084, 0x8c8ca8),
        Field::new(Crop::Dunes, 0x98a4d0, 0x8894c0),
        Field::new(Crop::Crust, 0x7c84b4, 0x9098c4),
        Field::new(Crop::Meadow, 0x9490b8, 0x887ca0),
    ],
    country_props: &[
        || snowed(country::haystacks(), 6.0),
        || Site::new().fir([0, 0], 26, FOREST),
        country::reindeer,
        country::windpump,
        || country::scarecrow(ROSE),
        || Site::new().rocks([-1, -1], 4, STONE.dimmed(0.7).snowy()),
    ],
    woods: [
        || trees::firs(FOREST, [29, 22, 23, 17]),
        || trees::firs(FOREST, [22, 28, 18, 21]),
        || trees::firs(SPRUCE, [26, 18, 26, 14]),
        || trees::copse([FROST, HOLLY.snowy(), FROST]),
    ],
    beach: Yard {
        cover: Cover::new(Pattern::Grit, 0x9898b0, 0x787890),
        marks: [Bare, Footprints, Sprinkle(0x70748c), Drift(0xb0bcdc)],
    },
    avenue: Avenue {
        surface: Cover::new(Pattern::Grit, 0x4e5478, 0x4e5478),
        centre_line: 0xbcc4dc,
        dashes: 0x8c94b8,
    },
    lane: Lane { cobbles: Cover::new(Pattern::Setts, 0x544858, 0x5c4e5c), kerb: 0xb8b0c4 },
    track: Track {
        dirt: Cover::new(Pattern::Grit, 0x5c5874, 0x7c80a0),
        verge: Cover::new(Pattern::Ripples, 0xa0acd4, 0x788890),
    },
    railway: Railway { ballast: 0x7c80a0, sleepers: 0x484050, rails: 0xc0c8e0 },
    waterfront: Waterfront { planks: 0x8c7468, stone: 0x9ca4c4, bollard: 0xd0d8f0 },
    wall: Wall {
        stone: 0xa09cac,
        banner: 0x5068a4,
        masonry: BRICKWORK,
        course: WALL.dimmed(0.75).snowy(),
        walkway: SNOW.dimmed(0.85),
        merlons: WALL.snowy(),
        merlon_top: 4,
        tower,
        finial,
    },
};

fn tower(wall: &Wall) -> Site {
    wall.round_tower().drum([0, 0], [0, 14], [11.8, 0.5], TILES.snowy())
}

fn finial(tower: Site) -> Site {
    tower.wire([0, 0, 13], [0, 0, 23], TRIM).block([1, -1, 7, 0], [19, 23], ROSE)
}
