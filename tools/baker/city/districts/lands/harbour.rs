//! Harbour: brick paving and wet turf, heath and tulips beyond, and a wall of dark brick.

use crate::city::districts::flat::Mark::*;
use crate::city::districts::flat::{Avenue, Crop, Field, Lane, Railway, Track, Waterfront, Yard};
use crate::city::districts::land::{District, Land};
use crate::city::districts::props::*;
use crate::city::districts::wall::Wall;
use crate::city::ground::{Cover, Pattern};
use crate::city::kit::*;

const WILLOW: Material = foliage(0x84a870);
const ELM: Material = foliage(0x5c9c68);
const GORSE: Material = foliage(0x40705c);
const PINE: Material = foliage(0x345c54);
const HEATHER: Material = foliage(0xa078b0);
const CATCH: Material = paint(0xa8bcd0);
const NET: Material = paint(0x5c7c74).with(Grain::Ribs);

pub static LAND: Land = Land {
    style: "harbour",
    downtown: District {
        ground: Yard {
            cover: Cover::new(Pattern::Flags, 0x94a4b4, 0x8c9eb0),
            marks: [Bare, Bare, Drain, Medallion(0x6c88a4)],
        },
        props: &[
            || downtown::planter().poplar([0, 0], 15, ELM),
            || downtown::kiosk(NAVY, RUST),
            anchor,
            || downtown::cafe(NAVY),
            || downtown::bus_shelter(TEAL, LAMPLIGHT),
            || downtown::street_clock(NAVY),
        ],
    },
    old: District {
        ground: Yard {
            cover: Cover::new(Pattern::Herringbone, 0xa48470, 0x9a7a6c),
            marks: [Bare, Bare, Drain, Drift(0x848460)],
        },
        props: &[
            || market::stall(NAVY, CATCH),
            || market::well(STONE, NAVY),
            || market::cart(CATCH),
            market::barrels,
            || market::hung_out([NET, NET, RUST]),
            market::washing,
        ],
    },
    suburb: District {
        ground: Yard {
            cover: Cover::new(Pattern::Lawn, 0x789468, 0x90a878),
            marks: [Bare, SteppingStones(0xa0a8a4), Sprinkle(0xc8c8c0), Bed(0x7cac78)],
        },
        props: &[
            || trees::orchard_tree(ELM, LINEN),
            || garden::picket_fence(LINEN).bush([0, 3], HEATHER).poplar([0, -3], 14, ELM),
            || garden::hedges(GORSE).bush([2, 2], HEATHER),
            || garden::swing(RUST),
            || Site::new().sailing_boat(0, 20, NAVY),
            || garden::shed(NAVY, RUST),
        ],
    },
    industry: District {
        ground: Yard {
            cover: Cover::new(Pattern::Concrete, 0x6e6c6c, 0x646464),
            marks: [Bare, Oil, Bay(0xc0b050), Hatching(0xc0b050)],
        },
        props: &[
            industry::crates,
            || industry::drums([TEAL, OCHRE]),
            || industry::containers([NAVY, OLIVE, RUST]),
            || industry::stack(RUST, SOOT),
            industry::forklift,
            || industry::containers([RUST, NAVY, TEAL]),
        ],
    },
    park: District {
        ground: Yard {
            cover: Cover::new(Pattern::Turf, 0x32785a, 0x3a825e),
            marks: [Bare, Bare, Sprinkle(0xa898c8), Sprinkle(0xb0c4b0)],
        },
        props: &[
            || trees::oak(ELM),
            || trees::willow(WILLOW),
            || trees::oak(WILLOW),
            || trees::willow(ELM),
            || trees::oak(foliage(0xa07c80)),
            || garden::seat(IRON).poplar([-4, -4], 24, WILLOW),
            || garden::flower_bed(STONE, [HEATHER, LINEN]),
        ],
    },
    fields: [
        Field::new(Crop::Corn, 0xa09a6c, 0xb0a878),
        Field::new(Crop::Heads, 0x5c9078, 0x586850),
        Field::new(Crop::Furrows, 0x6c584c, 0x7c6858),
        Field::new(Crop::Meadow, 0x648858, 0x70905c),
        Field::new(Crop::Meadow, 0x7c6c8c, 0x74747c),
        Field::new(Crop::Rows, 0xa07888, 0x5c7858),
    ],
    country_props: &[
        country::haystacks,
        || trees::acacia(GORSE),
        country::sheep,
        country::windpump,
        || country::scarecrow(OCHRE),
        || country::cows(WOOD),
    ],
    woods: [
        || trees::copse([GORSE, PINE, GORSE]),
        || trees::firs(PINE, [26, 22, 19, 17]),
        || trees::copse([PINE, GORSE, ELM.dimmed(0.8)]),
        || trees::firs(GORSE, [20, 26, 23, 13]),
    ],
    beach: Yard {
        cover: Cover::new(Pattern::Ripples, 0xaca48c, 0x8c887c),
        marks: [Bare, Footprints, Sprinkle(0xd0ccc4), Drift(0x788068)],
    },
    avenue: Avenue {
        surface: Cover::new(Pattern::Grit, 0x444c62, 0x444c62),
        centre_line: 0xbcc4c4,
        dashes: 0x8894a8,
    },
    lane: Lane { cobbles: Cover::new(Pattern::Setts, 0x54464c, 0x5c4c50), kerb: 0xb89880 },
    track: Track {
        dirt: Cover::new(Pattern::Grit, 0x64584c, 0x7c7468),
        verge: Cover::new(Pattern::Grass, 0x547858, 0x7c9870),
    },
    railway: Railway { ballast: 0x686c74, sleepers: 0x4c403c, rails: 0xb0b8c8 },
    waterfront: Waterfront { planks: 0x907860, stone: 0x8c94a0, bollard: 0xc4c8cc },
    wall: Wall {
        stone: 0x9c8880,
        banner: 0x4c8c98,
        masonry: BRICKWORK,
        course: TRIM.dimmed(0.85),
        walkway: STONE.dimmed(0.7).with(Grain::Speckle),
        merlons: WALL,
        merlon_top: 4,
        tower,
        finial,
    },
};

fn tower(wall: &Wall) -> Site {
    wall.battlements(wall.square_tower())
}

fn finial(tower: Site) -> Site {
    tower.drum([0, 0], [0, 4], [2.6, 2.2], IRON).drum([0, 0], [4, 8], [2.0, 2.0], LAMPLIGHT).drum(
        [0, 0],
        [8, 12],
        [3.4, 0.0],
        CODE,
    )
}

/// A ship's anchor set up as a monument.
fn anchor() -> Site {
    Site::new()
        .block(around([0, 0], 4), [0, 3], STONE)
        .bar([0, 0, 4], [0, 0, 18], 0.9, IRON)
        .bar([-2, 2, 15], [2, -2, 15], 0.7, IRON)
        .ball([0, 0, 19], 1.5, IRON)
        .each([-1, 1], |site, side| {
            let elbow = [3 * side, -3 * side, 6];
            site.bar([0, 0, 4], elbow, 0.9, IRON).bar(elbow, [4 * side, -4 * side, 10], 0.9, IRON)
        })
}
