//! Harbour: narrow brick gables, sheds, silos and cranes on cobbled quays.

use crate::city::ground::{Bank, Cover, Flotsam, Ground, Marking, Pattern, Street, Water};
use crate::city::kit::Face::{Left, Right};
use crate::city::kit::*;
use crate::city::style::Style;

const TARRED: Material = paint(0x6c7084).with(Grain::Ribs);
const CONCRETE: Material = paint(0xa8a4ac);
const RUST: Material = paint(0x8c5c54).with(Grain::Ribs);
const NAVY: Material = paint(0x4c6488).with(Grain::Ribs);
const WILLOW: Material = foliage(0x5c8468);
const GORSE: Material = foliage(0x34504c);
const CRAG: Material = paint(0x444860);

const HATCH: Stamp = &[" tttt ", "tddddt", "tdLLdt", "tddddt", "tddddt", "tddddt"];
const LIFEBELT: Stamp = &[" tt ", "c  c", "c  c", " tt "];
const FISH: Stamp = &["  LLLL  L", " LLLLLLLL", "LL LLLLL ", " LLLLLLLL", "  LLLL  L"];
const ANCHOR: Stamp = &["   t   ", "  ttt  ", "   t   ", "t  t  t", "tt t tt", " ttttt "];
const MILL: Glazing = Glazing { stamp: &["www", "WWW", "WWW", "sss"], gap: [2, 2] };

pub static STYLE: Style = Style {
    name: "harbour",
    buildings: [
        &[net_shed, boathouse, containers, fishmonger, cabin, slipway, sail_loft, derrick],
        &[canal_houses, factory, tavern, fuel_tank, warehouse],
        &[canal_houses, warehouse, factory, customs_house],
        &[warehouse, canal_houses, silos, dock_crane],
        &[silos, dock_crane, customs_house, mill],
        &[lighthouse, mill, dock_crane, shipping_line],
        &[lighthouse, shipping_line, mill, silos, dock_crane],
    ],
    walls: &[0xa06c60, 0x806068, 0xb08c70, 0x78788c, 0x94605c],
    trim: 0xd4d0cc,
    light: [0xc8a870, 0xf0e0a4],
    ground: Ground {
        lot: Cover::new(Pattern::Planks, 0x847064, 0),
        park: Cover::new(Pattern::Grass, 0x486858, 0x98a480),
        plaza: Cover::new(Pattern::Planks, 0x94806c, 0),
        outskirts: Cover::new(Pattern::Grass, 0x2c3844, 0x485468),
        street: Street {
            surface: Cover::new(Pattern::Cobbles, 0x3a4256, 0),
            pavement: Cover::new(Pattern::Slabs(4), 0x747c8c, 0),
            marking: Marking::Tracks,
            paint: 0x4c586c,
            crossing: 0x788498,
            kerb: 0x8c94a4,
            railing: 0x6c9498,
        },
        water: Water {
            deep: 0x20506c,
            glint: 0x64a0b8,
            flotsam: (Flotsam::Rafts(1.0), 0xb0a890),
            bank: (Bank::Quay, 0x888898),
        },
    },
    park_props: &[
        || Site::new().tree([0, 0], 6, WILLOW),
        || Site::new().poplar([-2, -2], 20, WILLOW).bench([-3, 6]),
        || Site::new().tree([-2, -2], 5, WILLOW).rocks([3, 4], 2, STONE),
        || Site::new().statue(paint(0x6c9488)).bush([-5, 6], WILLOW),
    ],
    plaza_props: &[
        || {
            Site::new()
                .walls([-8, -6, 7, 0], 6, NAVY)
                .upper([-6, -6, 9, 0], 6, RUST)
                .yard()
                .cask([2, 5])
        },
        || Site::new().crate_at([-3, -2]).crate_at([2, -3]).cask([3, 3]).cask([-2, 4]),
        || Site::new().stall(NAVY),
        || Site::new().sailing_boat(0, 20, NAVY),
    ],
    outskirts_props: &[
        || Site::new().rocks([-1, -1], 5, CRAG),
        || Site::new().rocks([2, -3], 3, CRAG).bush([-4, 3], GORSE),
        || Site::new().tree([0, 0], 5, GORSE).bush([5, 3], GORSE),
        || Site::new().bush([0, 0], GORSE).bush([4, -2], GORSE).poplar([-4, -2], 12, GORSE),
        || Site::new().rocks([-3, 1], 2, CRAG).rocks([2, -4], 3, CRAG),
    ],
    lamp: || Site::new().street_light(STEEL, LAMPLIGHT),
    fence: || {
        Site::new()
            .block([-12, -1, 12, 2], [0, 4], STONE.dimmed(0.7).with(Grain::Brick))
            .each([-6, 6], |site, x| site.drum([x, 0], [4, 7], [1.0, 1.4], IRON))
    },
};

fn net_shed(eaves: i32) -> Site {
    Site::new()
        .cask([-7, 8])
        .cask([9, -3])
        .crate_at([7, 8])
        .walls([-8, -9, 6, 5], eaves, TARRED)
        .stamp(Left, [2, 0], HATCH)
        .stamp(Left, [9, 2], LIFEBELT)
        .centred(Left, eaves, ATTIC)
        .glaze(Right, SASH)
        .gable(Ridge::Y, 7, TIN)
}

fn boathouse(eaves: i32) -> Site {
    Site::new()
        .walls([-10, -9, 8, 3], eaves - 2, WALL.with(Grain::Ribs))
        .centred(Right, 0, HATCH)
        .glaze(Left, OFFICE)
        .vault(TIN)
        .yard()
        .crate_at([-6, 7])
        .cask([0, 7])
}

fn containers(eaves: i32) -> Site {
    Site::new()
        .walls([-9, 2, 9, 9], 6, NAVY)
        .walls([-9, -8, 9, 0], 6, RUST)
        .upper([-9, -7, 7, 2], eaves - 2, TIN)
        .centred(Left, 2, &["wwww  tttt", "WWWW  tt  "])
        .centred(Right, 0, DOOR)
}

fn fishmonger(eaves: i32) -> Site {
    Site::new()
        .cask([9, 7])
        .walls([-9, -7, 7, 6], eaves + 1, BRICKWORK)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 7)
        .glaze(Right, SASH)
        .flat(CODE, FELT)
        .chimney([-7, -5], 4)
        .crate_at([2, -1])
}

fn cabin(eaves: i32) -> Site {
    Site::new()
        .crate_at([8, -4])
        .walls([-8, -9, 4, 7], eaves - 1, BRICKWORK)
        .stamp(Left, [1, 0], DOOR)
        .centred(Left, eaves, ATTIC)
        .windows(SASH)
        .crow_steps(TILES)
        .yard()
        .cask([8, 3])
}

fn slipway(eaves: i32) -> Site {
    Site::new()
        .boat(6, CODE)
        .walls([-9, -9, 7, 0], eaves + 2, TRIM.dimmed(0.85).with(Grain::Boards))
        .centred(Right, 2, LIFEBELT)
        .glaze(Left, SHUTTERED)
        .hip(4, [9, 0], TIN)
}

fn sail_loft(eaves: i32) -> Site {
    Site::new()
        .cask([9, -2])
        .walls([-8, -9, 7, 0], eaves, BRICKWORK)
        .centred(Right, 0, HATCH)
        .glaze(Left, SASH)
        .gable(Ridge::X, 5, TIN)
        .yard()
        .sailing_boat(6, 16, CODE)
}

fn derrick(eaves: i32) -> Site {
    Site::new()
        .cask([-6, 8])
        .crate_at([0, 7])
        .walls([-9, -8, 3, 3], eaves, BRICKWORK)
        .stamp(Left, [1, 0], HATCH)
        .windows(SASH)
        .flat(CODE, FELT)
        .crane([-4, -2], 11, BRASS)
}

fn canal_houses(eaves: i32) -> Site {
    let houses = [(-10, eaves + 1, BRICKWORK), (0, eaves - 2, TARRED.with(Grain::Brick))];
    Site::new().each(houses, |site, (x, height, walls)| {
        site.walls([x, -9, x + 10, 8], height, walls)
            .stamp(Left, [1, 0], DOOR)
            .centred(Left, height + 1, ATTIC)
            .windows(SASH)
            .crow_steps(TILES)
    })
}

fn factory(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 8], eaves - 1, BRICKWORK)
        .stamp(Left, [2, 0], HATCH)
        .windows(MILL)
        .sawtooth(3, TIN)
        .smokestack([-5, -5], 12)
}

fn tavern(eaves: i32) -> Site {
    Site::new()
        .cask([9, 9])
        .walls([-8, -8, 8, 6], 8, BRICKWORK)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .glaze(Right, OFFICE)
        .storey(0, eaves - 8, TRIM.dimmed(0.85).with(Grain::Boards))
        .windows(SASH)
        .flat(CODE, FELT)
        .billboard([-6, -2], FISH, CODE.dimmed(0.7))
}

fn fuel_tank(eaves: i32) -> Site {
    Site::new()
        .turret([-1, -1], eaves, [8.5, 8.5], CONCRETE.with(Grain::Ribs))
        .drum([-1, -1], [-4, -1], [8.8, 8.8], CODE)
        .egg([-1, -1, 0], [8.0, 8.0, 3.0], CODE)
        .mast([-1, -1], 6)
        .walls([3, 4, 10, 10], 6, BRICKWORK)
        .on_both(2, ATTIC)
        .hip(2, [3, 2], TIN)
}

fn warehouse(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 7], eaves, BRICKWORK)
        .each((0..eaves - 5).step_by(8), |site, up| site.centred(Left, up, HATCH))
        .centred(Left, eaves + 1, ATTIC)
        .windows(SASH)
        .gable(Ridge::Y, 7, TIN)
        .wire([0, 8, 5], [0, 11, 5], WOOD)
        .wire([0, 11, 5], [0, 11, -5], STEEL)
        .block([-1, 9, 2, 12], [-8, -5], BRASS)
}

fn customs_house(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 3, BRICKWORK)
        .centred(Left, 0, LOBBY)
        .quoins(1, CONCRETE)
        .windows(ARCHED)
        .cornice(TRIM)
        .hip(4, [12, 12], TIN)
        .storey(5, 10, CONCRETE)
        .centred(Left, 4, CLOCK)
        .dome(4.0, CODE)
}

fn silos(eaves: i32) -> Site {
    Site::new()
        .each([[-5, 3], [5, 3], [5, -5], [-5, -5]], |site, at| {
            site.yard()
                .turret(at, eaves - 4, [5.0, 5.0], CONCRETE)
                .drum(at, [-9, -5], [5.2, 5.2], CODE)
                .drum(at, [-eaves + 4, -eaves + 9], [5.2, 5.2], RUST)
        })
        .upper([-8, -6, 8, 4], 7, WALL.with(Grain::Ribs))
        .windows(OFFICE)
        .gable(Ridge::X, 4, TIN)
}

fn dock_crane(eaves: i32) -> Site {
    let cargo = [NAVY, TIN, RUST, TIN, CONCRETE.with(Grain::Ribs)];
    Site::new()
        .each([(-9, eaves / 6 - 1), (0, eaves / 6 - 2)], |site, (y, count)| {
            site.yard().each(0..count, |site, level| {
                let x = level * 2 % 3 - 10;
                let paint = cargo[(level - y) as usize % cargo.len()];
                site.upper([x, y, x + 17, y + 8], 6, paint)
                    .stamp(Left, [2, 2], &["tttt t"])
                    .centred(Right, 0, &["s  s"; 5])
            })
        })
        .walls([-7, -6, -1, 0], eaves + 1, CODE)
        .windows(OFFICE)
        .crane([-4, -3], 11, CODE)
}

fn mill(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 8], eaves - 2, BRICKWORK)
        .centred(Left, 0, HATCH)
        .windows(ARCHED)
        .cornice(CODE)
        .flat(CODE, FELT)
        .smokestack([-5, 2], 12)
        .smokestack([3, -4], 12)
}

fn lighthouse(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], 8, STONE.with(Grain::Brick))
        .centred(Left, 0, DOOR)
        .windows(OFFICE)
        .flat(STONE, FELT)
        .turret([0, 0], eaves - 10, [7.8, 5.0], CODE.with(Grain::Hoops))
        .turret([0, 0], 2, [5.5, 6.5], IRON)
        .turret([0, 0], 7, [3.2, 3.2], LAMPLIGHT)
        .cone(5, CODE)
}

fn shipping_line(eaves: i32) -> Site {
    Site::new()
        .walls([-9, -9, 9, 9], eaves - 12, BRICKWORK)
        .on_both(0, LOBBY)
        .windows(MILL)
        .cornice(TRIM)
        .storey(1, 11, TIN)
        .centred(Left, 2, ANCHOR)
        .glaze(Right, OFFICE)
        .flat(CODE, FELT)
        .water_tower([-2, -2])
}
