//! Bonded stores, fuel tanks, a cannery, a shipyard and a container quay.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const DOCK_BRICK: Material = paint(0x80645c).with(Grain::Brick);
const CRANE: Material = paint(0x7890a8);

pub static DISTRICT: District = District {
    codes: &[0xb0b8c4, 0xb8bcbc],
    walls: &[0x78889c, 0x888c94, 0x88787c],
    occupancy: 0.7,
    sheets: &[
        (SHED, &[containers, net_store, jib_crane]),
        (WAREHOUSE, &[bonded_store, transit_shed]),
        (SILOS, &[gasworks]),
        (FACTORY, &[cannery, ropeworks]),
        (WORKS, &[shipyard]),
        (TERMINAL, &[container_quay]),
    ],
};

fn containers(lot: Site) -> Site {
    lot.box_stack([-10, -9], 3).box_stack([-9, 1], 2)
}

fn net_store(lot: Site) -> Site {
    lot.walls([-9, -10, 7, 7], 12, SHEETING)
        .centred(Left, 0, BARN_DOOR)
        .centred(Left, 12, ATTIC)
        .glaze(Right, CLERESTORY)
        .ridged(Y, 8, TIN)
        .yard()
        .cask([10, -2])
        .cask([10, 3])
}

fn jib_crane(lot: Site) -> Site {
    lot.walls([-10, -10, 6, 2], 9, DOCK_BRICK)
        .windows(OFFICE)
        .flat(CEMENT, TIN)
        .crane([-4, -3], 11, CRANE)
        .yard()
        .crate_at([-4, 7])
        .cask([3, 7])
}

fn bonded_store(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON).cask([-12, 20]).cask([-7, 20]).crate_at([10, 20]).each(
        [-21, -7, 7],
        |site, x| {
            site.walls([x, -21, x + 14, 15], 17, DOCK_BRICK)
                .centred(Left, 0, BARN_DOOR)
                .centred(Left, 12, LOFT.stamp)
                .glaze(Right, LOFT)
                .ridged(Y, 7, TIN)
        },
    )
}

fn transit_shed(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON)
        .box_stack([-20, 14], 2)
        .box_stack([1, 14], 1)
        .walls([-22, -22, 22, 8], 14, SHEETING)
        .tier(0, DOCKS)
        .centred(Right, 14, BULLSEYE.stamp)
        .barrel(X, 10, TIN)
}

fn gasworks(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON)
        .vat([-5, -5], 15.0, [29, 5], SHEETING)
        .yard()
        .each([[-21, -2], [-14, 9], [-2, 11], [9, 4], [11, -8], [4, -19]], |site, [x, y]| {
            site.bar([x, y, 0], [x, y, 35], 0.9, RUSTY)
        })
        .drum([-5, -5], [14, 16], [16.4, 16.4], RUSTY)
        .vat([16, 15], 6.0, [12, 3], CEMENT)
        .boiler([-20, 18], 22, CODE)
}

fn cannery(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), APRON)
        .flue([-27, -28], 59, DOCK_BRICK)
        .walls([-20, -33, 33, -8], 23, DOCK_BRICK)
        .windows(LOFT)
        .ridged(X, 8, TIN)
        .ridge_light(X, 8)
        .each([-33, -13], |site, x| {
            site.walls([x, -8, x + 20, 27], 15, SHEETING)
                .centred(Left, 0, ROLLER)
                .centred(Left, 14, BULLSEYE.stamp)
                .glaze(Right, CLERESTORY)
                .ridged(Y, 7, TIN)
        })
        .aloft(23)
        .signboard([12, -8], HERRING, IRON)
        .vat([26, 4], 6.0, [13, 3], CEMENT)
        .box_stack([13, 16], 1)
        .each([14, 20, 26], |site, x| site.cask([x, 29]))
}

fn shipyard(lot: Site) -> Site {
    lot.paved(square([0, 0], 47), APRON)
        .paved([-46, 6, 46, 38], TARMAC)
        .flue([38, -38], 56, DOCK_BRICK)
        .walls([-45, -45, 28, -10], 24, SHEETING)
        .tier(0, DOCKS)
        .windows(CLERESTORY)
        .barrel(X, 11, TIN)
        .ridge_light(X, 11)
        .yard()
        .each(
            [(0, 8, 8.0, RUSTY), (8, 16, 10.0, paint(0x485470))],
            |site, (low, high, beam, plate)| {
                site.block([-36, 22 - beam as i32, 22, 22 + beam as i32], [low, high], plate)
                    .drum([22, 22], [low, high], [beam; 2], plate)
                    .drum([31, 22], [low, high], [beam - 7.0, beam - 4.0], plate)
            },
        )
        .aloft(16)
        .block([-35, 13, 22, 31], [-1, 0], CEMENT)
        .each([-10, 6], |site, x| site.block([x, 16, x + 12, 28], [0, 2], RUSTY.with(Grain::Ribs)))
        .upper([-34, 14, -18, 30], 13, TRIM)
        .tier(7, CLERESTORY)
        .flat(TRIM, TIN)
        .drum([-27, 22], [0, 8], [3.2, 3.0], IRON)
        .gantry([-4, -4, 16, 44], 66, CRANE)
}

fn container_quay(lot: Site) -> Site {
    lot.paved(square([0, 0], 59), APRON)
        .siding([-59, 59], 52)
        .walls([-57, -57, 30, -24], 20, SHEETING)
        .tier(0, DOCKS)
        .belt([13, 16], RUSTY)
        .ridged(X, 8, TIN)
        .ridge_light(X, 8)
        .walls([38, -56, 56, -34], 24, DOCK_BRICK)
        .windows(LOFT)
        .flat(CEMENT, TIN)
        .storey(3, 9, TRIM)
        .windows(PICTURE)
        .hipped(4, TIN)
        .box_yard([-54, -10], [3, 5])
        .box_yard([16, 6], [2, 3])
        .lorry([22, -14])
        .each([-40, -20, 0], |site, x| site.box_stack([x, 49], 1))
        .shunter([20, 52])
        .gantry([-32, -16, -16, 41], 40, CRANE)
        .gantry([28, -2, 44, 41], 40, CRANE)
}

fn ropeworks(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), APRON)
        .walls([-33, -33, 14, 21], 18, DOCK_BRICK)
        .centred(Left, 0, BARN_DOOR)
        .windows(LOFT)
        .northlights(3, TIN)
        .walls([14, -10, 32, 12], 28, DOCK_BRICK)
        .windows(LOFT)
        .crow_steps(TIN)
        .flue([25, -25], 59, DOCK_BRICK)
        .box_stack([-30, 26], 1)
        .each([4, 14, 24], |site, x| {
            site.drum([x, 27], [0, 4], [3.6, 3.6], WOOD.with(Grain::Boards))
        })
}
