//! Transformers, server halls, coolant tanks, a robot plant, a reactor and a freight monorail.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const STRIP: Material = BLUE_NEON.dimmed(0.8);
const YARD: Material = paint(0x484860).with(Grain::Speckle);

pub static DISTRICT: District = District {
    codes: &[0x9ca0b4, 0x909cac],
    walls: &[0x5c6078, 0x6c5c68, 0x586478],
    occupancy: 0.8,
    sheets: &[
        (SHED, &[transformer, cargo_pods, coolant_tank]),
        (WAREHOUSE, &[server_hall, drone_depot]),
        (SILOS, &[cryo_tanks]),
        (FACTORY, &[robot_plant, chip_foundry]),
        (WORKS, &[reactor]),
        (TERMINAL, &[monorail]),
    ],
};

/// A big extractor, for a flat roof.
fn fan(site: Site, at @ [x, y]: [i32; 2]) -> Site {
    site.drum(at, [0, 3], [5.0, 5.0], STEEL).egg([x, y, 3], [4.0, 4.0, 0.5], SOOT).block(
        [x - 3, y - 1, x + 3, y + 1],
        [3, 4],
        STEEL,
    )
}

fn transformer(lot: Site) -> Site {
    lot.walls([-9, -9, 9, 7], 10, SHEETING)
        .tier(5, CLERESTORY)
        .belt([0, 2], CEMENT.with(Grain::Hazard))
        .flat(STEEL, TIN)
        .each([-5, 0, 5], |site, x| {
            site.drum([x, -1], [0, 6], [1.5, 1.2], TRIM.with(Grain::Boards)).ball(
                [x, -1, 7],
                1.0,
                STRIP,
            )
        })
}

fn cargo_pods(lot: Site) -> Site {
    lot.box_stack([-9, -9], 2).box_stack([-10, 1], 1).aloft(12).signboard(
        [-10, -6],
        LETTERING,
        SOOT,
    )
}

fn coolant_tank(lot: Site) -> Site {
    lot.vat([0, 0], 8.5, [14, 4], SHEETING).drum([0, 0], [-9, -8], [8.8, 8.8], STRIP)
}

fn server_hall(lot: Site) -> Site {
    lot.walls([-21, -21, 21, 17], 18, SHEETING)
        .centred(Left, 0, ROLLER)
        .belt([12, 13], STRIP)
        .flat(STEEL, TIN)
        .each([[-10, -10], [10, -10], [-10, 6], [10, 6]], fan)
}

fn drone_depot(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), YARD)
        .box_stack([-18, 14], 1)
        .lorry([2, 15])
        .walls([-21, -21, 21, 9], 14, SHEETING)
        .tier(0, DOCKS)
        .centred(Right, 13, LETTERING)
        .belt([10, 11], STRIP)
        .barrel(X, 10, TIN)
}

fn cryo_tanks(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), YARD)
        .each(
            [([-11, -11], 30), ([11, -11], 24), ([-11, 11], 20)],
            |site, (at @ [x, y], height)| {
                site.yard()
                    .turret(at, height, [9.0, 9.0], STEEL)
                    .egg([x, y, 0], [9.0, 9.0, 8.0], TIN)
                    .drum(at, [-5, -4], [9.3, 9.3], STRIP)
                    .drum(at, [-height, 4 - height], [9.5, 9.5], RUSTY)
            },
        )
        .walls([5, 5, 21, 21], 9, SHEETING)
        .windows(CLERESTORY)
        .flat(STEEL, TIN)
        .each([[13, 13]], fan)
}

fn robot_plant(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), YARD)
        .walls([-14, -33, 33, 21], 19, SHEETING)
        .tier(0, DOCKS)
        .belt([13, 14], STRIP)
        .northlights(3, TIN)
        .walls([-33, -12, -14, 27], 28, WALL)
        .centred(Left, 8, BANNER)
        .glaze(Right, CLERESTORY)
        .flat(STEEL, TIN)
        .each([[-23, -2], [-23, 16]], fan)
        .each([(-29, 59), (-19, 51)], |site, (y, height)| {
            site.flue([-25, y], height, STEEL).drum(
                [-25, y],
                [height - 17, height - 16],
                [3.5, 3.5],
                STRIP,
            )
        })
        .lorry([2, 26])
}

fn reactor(lot: Site) -> Site {
    lot.paved(square([0, 0], 47), YARD)
        .cooling_tower([-27, -27], 18.0, 50)
        .flue([6, -40], 69, STEEL)
        .still([38, -38], 52)
        .still([24, -38], 44)
        .yard()
        .turret([20, 0], 19, [21.0, 21.0], SHEETING)
        .turret([20, 0], 2, [21.6, 21.6], STRIP)
        .egg([20, 0, 0], [20.5, 20.5, 17.0], TIN)
        .walls([-44, 2, -8, 42], 18, SHEETING)
        .tier(0, DOCKS)
        .centred(Left, 17, LETTERING)
        .belt([12, 13], STRIP)
        .barrel(Y, 9, TIN)
        .piping(&[[-8, 26, 8], [10, 26, 8], [10, 16, 8]], RUSTY)
        .walls([14, 28, 44, 44], 9, WALL)
        .windows(CLERESTORY)
        .flat(STEEL, TIN)
        .each([[22, 36], [36, 36]], fan)
}

fn monorail(lot: Site) -> Site {
    lot.paved(square([0, 0], 59), YARD)
        .walls([-56, -56, 56, -16], 22, SHEETING)
        .tier(0, DOCKS)
        .belt([15, 16], STRIP)
        .flat(STEEL, TIN)
        .each([[-44, -46], [-44, -28], [-28, -46], [-28, -28]], fan)
        .signboard([30, -20], KOI, SOOT)
        .upper([-16, -52, 26, -22], 7, WALL)
        .windows(CLERESTORY)
        .barrel(X, 9, TIN)
        .box_yard([-54, -6], [5, 2])
        .each([26, 46], |site, y| {
            site.yard()
                .each([-48, -16, 16, 48], |site, x| {
                    site.block(square([x, y], 2), [0, 9], CEMENT.dimmed(0.7))
                })
                .block([-57, y - 2, 57, y + 2], [9, 12], STEEL)
                .block([-57, y - 2, 57, y + 2], [10, 11], STRIP)
        })
        .each([[-48, 26], [-24, 26], [-4, 46], [20, 46]], |site, [x, y]| {
            site.aloft(12).upper([x, y - 4, x + 22, y + 4], 7, CODE).windows(CLERESTORY).hip(
                2,
                [20, 4],
                TIN,
            )
        })
        .yard()
        .egg([42, 46, 15], [11.0, 4.0, 5.0], CODE)
}

fn chip_foundry(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), YARD)
        .each([(-28, 58), (-16, 48), (-4, 54)], |site, (x, height)| site.still([x, -28], height))
        .walls([6, -33, 33, -8], 27, WALL)
        .centred(Right, 8, BANNER)
        .belt([23, 24], STRIP)
        .flat(STEEL, TIN)
        .each([[19, -20]], fan)
        .walls([-33, -18, 20, 20], 14, SHEETING)
        .tier(0, DOCKS)
        .belt([10, 11], STRIP)
        .barrel(X, 10, TIN)
        .ridge_light(X, 10)
        .boiler([-28, 28], 22, CODE)
        .box_stack([4, 25], 1)
}
