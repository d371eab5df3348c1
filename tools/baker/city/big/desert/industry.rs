//! Oil: pumps, tanks and a refinery, with a cement works and an air freight terminal.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

pub static DISTRICT: District = District {
    codes: &[0xc0c4cc, 0xb4bcc4],
    walls: &[0x8c9098, 0x94847c, 0x808898],
    occupancy: 0.7,
    sheets: &[
        (SHED, &[pumpjack, gas_ball, pump_house]),
        (WAREHOUSE, &[vaulted_store, drum_depot]),
        (SILOS, &[tank_farm]),
        (FACTORY, &[cement_works, desalination_plant]),
        (WORKS, &[refinery]),
        (TERMINAL, &[air_terminal]),
    ],
};

fn pumpjack(lot: Site) -> Site {
    lot.block([-10, -5, 10, 5], [0, 2], CEMENT)
        .wedge([-3, -3, 3, 3], [2, 14], [1, 2], STEEL)
        .bar([-8, 0, 12], [7, 0, 17], 1.3, CODE)
        .egg([8, 0, 16], [1.8, 1.4, 4.2], RUSTY)
        .wire([9, 0, 2], [9, 0, 13], IRON)
        .wire([-8, 0, 5], [-8, 0, 12], IRON)
        .walls([-11, -4, -3, 4], 8, RUSTY)
        .yard()
        .cask([2, 8])
}

fn gas_ball(lot: Site) -> Site {
    lot.paved(square([0, 0], 10), APRON).gas_sphere([0, 0], 8)
}

fn pump_house(lot: Site) -> Site {
    lot.walls([-10, -10, 8, 3], 11, SHEETING)
        .centred(Left, 0, ROLLER)
        .glaze(Right, CLERESTORY)
        .flat(CEMENT, TIN)
        .vent([-6, -6])
        .piping(&[[4, -3, 11], [4, -3, 14], [4, 7, 14], [4, 7, 0]], RUSTY)
}

fn vaulted_store(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON).lorry([-14, 16]).each([-21, -7, 7], |site, x| {
        site.walls([x, -21, x + 14, 12], 15, WALL)
            .centred(Left, 0, ROLLER)
            .centred(Left, 14, ATTIC)
            .glaze(Right, CLERESTORY)
            .barrel(Y, 7, TIN)
    })
}

fn drum_depot(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON)
        .each([-16, -10, -4, 6, 12], |site, x| site.drum([x, 17], [0, 5], [2.2, 2.2], RUSTY))
        .walls([-22, -22, 22, 0], 17, SHEETING)
        .tier(0, DOCKS)
        .flat(CEMENT, TIN)
        .each([-13, 0, 13], |site, x| {
            site.drum([x, -11], [0, 4], [2.0, 2.0], STEEL).drum([x, -11], [4, 7], [3.6, 0.5], CODE)
        })
        .yard()
        .pillared([-21, 0, 21, 14], 11, STEEL)
        .hip(2, [42, 8], TIN)
}

fn tank_farm(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), APRON)
        .vat([-9, -10], 12.0, [32, 5], CEMENT)
        .vat([-11, 13], 9.0, [17, 3], CEMENT)
        .gas_sphere([13, -9], 8)
        .vat([13, 13], 7.0, [10, 3], CEMENT)
        .piping(&[[-3, 13, 5], [7, 13, 5]], RUSTY)
}

fn cement_works(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), APRON)
        .flue([-28, -28], 59, CEMENT)
        .each([8, 25], |site, x| site.vat([x, -24], 8.0, [30, 4], CEMENT))
        .walls([-22, -32, -4, -12], 38, SHEETING)
        .windows(CLERESTORY)
        .ledges([14, 26], RUSTY)
        .flat(CEMENT, TIN)
        .walls([-33, -4, 2, 31], 15, WALL)
        .tier(0, DOCKS)
        .barrel(Y, 11, TIN)
        .yard()
        .each([12, 24], |site, x| site.block([x, -6, x + 3, 0], [0, 8], CEMENT))
        .bar([2, -3, 13], [28, -3, 10], 4.2, RUSTY)
        .spoil([22, 21], 11, CEMENT)
        .conveyor([20, 21, 8], [1, 21, 13])
}

fn refinery(lot: Site) -> Site {
    lot.paved(square([0, 0], 47), APRON)
        .flue([38, -38], 69, RUSTY)
        .each([([-36, -36], 62), ([-22, -36], 52), ([-8, -36], 66)], |site, (at, height)| {
            site.still(at, height)
        })
        .walls([2, -40, 28, -14], 27, SHEETING)
        .windows(CLERESTORY)
        .ledges([12], RUSTY)
        .flat(CEMENT, TIN)
        .vent([8, -34])
        .vent([18, -24])
        .walls([-44, -20, -8, 2], 16, SHEETING)
        .tier(0, DOCKS)
        .ridged(X, 6, TIN)
        .each([8, 12], |site, y| {
            site.piping(
                &[[-42, y, 0], [-42, y, 10], [y + 6, y, 10], [y + 6, -14, 10]],
                if y == 8 { RUSTY } else { STEEL },
            )
        })
        .vat([-30, 31], 13.0, [17, 4], CEMENT)
        .vat([0, 31], 13.0, [17, 4], CEMENT)
        .gas_sphere([34, 4], 9)
        .gas_sphere([32, 32], 9)
}

fn air_terminal(lot: Site) -> Site {
    lot.paved(square([0, 0], 59), APRON)
        .paved([-59, 27, 59, 28], TRIM.dimmed(0.8))
        .walls([-57, -57, -10, -8], 18, SHEETING)
        .centred(Left, 0, &["kkkkkkkkkkwwwwwwwwwwwwkkkkkkkkkk"; 13])
        .glaze(Right, CLERESTORY)
        .barrel(Y, 15, TIN)
        .walls([-6, -56, 56, -24], 15, WALL)
        .tier(2, PLATE)
        .flat(CEMENT, TIN)
        .each([-4, 16, 36], |site, x| site.wedge([x, -54, x + 19, -26], [0, 9], [1, 1], CODE))
        .yard()
        .turret([46, -12], 27, [5.0, 4.0], CEMENT)
        .turret([46, -12], 3, [4.0, 8.0], CEMENT)
        .turret([46, -12], 6, [7.0, 8.0], SKYLIGHT.with(Grain::Curtain))
        .cone(4, CODE)
        .freighter([14, 27])
        .box_stack([36, 48], 1)
        .box_yard([-55, 8], [1, 3])
        .lorry([-52, 46])
}

fn desalination_plant(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), APRON)
        .each([-27, -15], |site, x| site.flue([x, -28], 58, CEMENT))
        .vat([21, -21], 12.0, [22, 4], CEMENT)
        .walls([-33, -20, 4, 6], 23, SHEETING)
        .windows(CLERESTORY)
        .belt([12, 14], RUSTY)
        .flat(CEMENT, TIN)
        .rooflights(3)
        .each([16, 27], |site, y| site.boiler([-32, y], 34, CODE))
        .yard()
        .bathing_pool([10, 2, 33, 32])
        .piping(&[[4, -2, 12], [20, -2, 12], [20, 8, 12], [20, 8, 1]], RUSTY)
}
