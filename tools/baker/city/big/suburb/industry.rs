//! Depots, a grain elevator, a mill, a power station and a goods station.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

pub static DISTRICT: District = District {
    codes: &[0xb8bcc4, 0xacb4bc],
    walls: &[0x848c9c, 0x8c7870, 0x78848c],
    occupancy: 0.7,
    sheets: &[
        (SHED, &[workshop, nissen_hut, oil_tank]),
        (WAREHOUSE, &[depot, hangar]),
        (SILOS, &[grain_elevator]),
        (FACTORY, &[mill, brewery]),
        (WORKS, &[power_station]),
        (TERMINAL, &[goods_station]),
    ],
};

fn workshop(lot: Site) -> Site {
    lot.walls([-10, -10, 8, 7], 11, SHEETING)
        .centred(Left, 0, ROLLER)
        .glaze(Right, CLERESTORY)
        .ridged(Y, 5, TIN)
        .yard()
        .cask([10, 3])
}

fn nissen_hut(lot: Site) -> Site {
    lot.walls([-10, -9, 10, 5], 6, SHEETING)
        .centred(Right, 0, ROLLER)
        .barrel(X, 7, TIN)
        .yard()
        .crate_at([-5, 9])
        .cask([2, 9])
}

fn oil_tank(lot: Site) -> Site {
    lot.vat([-1, -1], 9.0, [14, 4], CEMENT).piping(&[[2, 6, 9], [2, 9, 9], [2, 9, 0]], RUSTY)
}

fn depot(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON)
        .lorry([-8, 14])
        .walls([-22, -22, 22, 8], 16, SHEETING)
        .tier(0, DOCKS)
        .frieze(2, RUSTY)
        .ridged(X, 6, TIN)
        .ridge_light(X, 6)
}

fn hangar(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON).crate_at([-14, 20]).crate_at([12, 20]).each(
        [-22, 0],
        |site, x| {
            site.walls([x, -22, x + 21, 15], 14, SHEETING)
                .centred(Left, 0, ROLLER)
                .centred(Left, 13, CLERESTORY.stamp)
                .glaze(Right, CLERESTORY)
                .barrel(Y, 9, TIN)
        },
    )
}

fn grain_elevator(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON)
        .each([[-3, -13], [13, -13], [-3, 3], [13, 3]], |site, at| {
            site.vat(at, 8.0, [26, 5], CEMENT)
        })
        .walls([-22, -8, -10, 10], 33, SHEETING)
        .windows(CLERESTORY)
        .ridged(Y, 5, TIN)
        .walls([-20, 10, 2, 21], 10, RUSTY.with(Grain::Ribs))
        .centred(Left, 0, ROLLER)
        .gable(X, 4, TIN)
}

fn mill(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), APRON)
        .walls([-33, -30, 20, 18], 21, BRICKWORK)
        .centred(Left, 0, ROLLER)
        .windows(LOFT)
        .northlights(4, TIN)
        .flue([28, -24], 58, RUSTY)
        .flue([28, -8], 50, RUSTY)
        .vat([27, 11], 5.5, [14, 3], CEMENT)
        .lorry([4, 25])
        .walls([-33, 18, -14, 32], 12, RUSTY.with(Grain::Brick))
        .windows(PICTURE)
        .flat(CEMENT, TIN)
}

fn power_station(lot: Site) -> Site {
    lot.paved(square([0, 0], 47), APRON)
        .cooling_tower([26, -26], 19.0, 46)
        .flue([-36, -38], 69, CEMENT)
        .flue([-20, -38], 69, CEMENT)
        .walls([-44, -28, 2, 2], 31, SHEETING)
        .windows(CLERESTORY)
        .belt([20, 23], RUSTY)
        .ridged(X, 5, TIN)
        .walls([-44, 2, 8, 30], 19, BRICKWORK)
        .centred(Right, 0, ROLLER)
        .windows(LANCET)
        .barrel(X, 8, TIN)
        .spoil([34, 8], 12, IRON)
        .conveyor([32, 6, 8], [6, 6, 20])
        .vat([34, 34], 9.0, [12, 3], CEMENT)
        .boiler([-38, 40], 22, CODE)
        .lorry([-8, 37])
}

fn goods_station(lot: Site) -> Site {
    lot.paved(square([0, 0], 59), APRON)
        .each([22, 36, 50], |site, y| site.siding([-59, 59], y))
        .each([-56, -24], |site, y| {
            site.walls([-56, y, 26, y + 31], 18, SHEETING)
                .tier(0, DOCKS)
                .belt([12, 14], RUSTY)
                .centred(Right, 19, PICTURE.stamp)
                .barrel(X, 11, TIN)
                .ridge_light(X, 11)
        })
        .walls([38, -54, 54, -38], 33, BRICKWORK)
        .tier(25, PICTURE)
        .centred(Left, 0, DOOR)
        .on_both(14, DIAL)
        .hipped(6, TIN)
        .box_yard([36, -28], [1, 4])
        .each([-54, -34, -14], |site, x| site.box_stack([x, 19], 1))
        .each([-44, -22, 0], |site, x| site.boiler([x, 50], 20, CODE))
        .shunter([22, 50])
        .box_stack([14, 33], 1)
        .gantry([14, 13, 32, 44], 36, RUSTY)
}

fn brewery(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), APRON)
        .flue([-28, -28], 59, RUSTY)
        .walls([-20, -33, 6, -8], 30, BRICKWORK)
        .windows(LOFT)
        .hipped(7, TIN)
        .each([-25, -9], |site, y| site.vat([22, y], 7.5, [22, 4], CEMENT))
        .walls([-33, -6, 14, 22], 15, SHEETING)
        .tier(0, DOCKS)
        .ridged(X, 7, TIN)
        .ridge_light(X, 7)
        .piping(&[[6, -20, 24], [22, -20, 27], [22, -9, 27]], RUSTY)
        .lorry([-14, 27])
        .each([8, 14, 20], |site, y| site.cask([24, y]))
}
