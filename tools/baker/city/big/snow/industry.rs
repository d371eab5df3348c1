//! Timber and ore: stores, hoppers, a sawmill, a mine and a railhead.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const ROOFING: Material = TIN.snowy();
const PLANKS: Material = paint(0x80747c).with(Grain::Ribs);
const SLUSH: Material = paint(0x606884).with(Grain::Speckle);

pub static DISTRICT: District = District {
    codes: &[0xa0a4ac, 0x98a0a8],
    walls: &[0x74809c, 0x84787c, 0x7c8490],
    occupancy: 0.75,
    sheets: &[
        (SHED, &[woodshed, arched_hut, fuel_store]),
        (WAREHOUSE, &[timber_store, cold_store]),
        (SILOS, &[hoppers]),
        (FACTORY, &[sawmill, pulp_mill]),
        (WORKS, &[mine]),
        (TERMINAL, &[railhead]),
    ],
};

fn woodshed(lot: Site) -> Site {
    lot.walls([-10, -10, 9, 1], 10, PLANKS)
        .centred(Right, 0, BARN_DOOR)
        .glaze(Left, CLERESTORY)
        .ridged(X, 7, ROOFING)
        .log_pile([-7, 5], 12, 2)
}

fn arched_hut(lot: Site) -> Site {
    lot.walls([-9, -10, 9, 9], 6, SHEETING).centred(Left, 0, ROLLER).barrel(Y, 9, ROOFING).drum(
        [4, -4],
        [0, 13],
        [1.2, 1.2],
        IRON,
    )
}

fn fuel_store(lot: Site) -> Site {
    lot.vat([-3, -4], 7.0, [15, 5], SHEETING.snowy()).boiler([-9, 7], 19, RUSTY)
}

fn timber_store(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), SLUSH)
        .log_pile([-17, 11], 30, 3)
        .walls([-22, -21, 21, 5], 13, PLANKS)
        .centred(Right, 0, BARN_DOOR)
        .centred(Right, 14, BULLSEYE.stamp)
        .glaze(Left, CLERESTORY)
        .ridged(X, 11, ROOFING)
}

fn cold_store(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), SLUSH)
        .crate_at([-17, 19])
        .cask([18, 19])
        .walls([-20, -22, 20, 14], 9, SHEETING)
        .tier(0, DOCKS)
        .centred(Left, 13, PICTURE.stamp)
        .barrel(Y, 14, ROOFING)
        .each([-14, 0], |site, y| site.drum([0, y], [12, 17], [1.8, 1.8], IRON))
}

fn hoppers(lot: Site) -> Site {
    lot.paved(square([0, 0], 23), SLUSH)
        .each([-13, 0, 13], |site, x| site.vat([x, -10], 7.0, [26, 2], SHEETING))
        .aloft(27)
        .upper([-19, -15, 19, -5], 6, PLANKS)
        .windows(CLERESTORY)
        .ridged(X, 5, ROOFING)
        .walls([-21, 4, 0, 20], 11, PLANKS)
        .centred(Left, 0, ROLLER)
        .ridged(Y, 7, ROOFING)
        .spoil([13, 13], 9, IRON)
        .conveyor([12, 13, 6], [12, -5, 29])
}

fn sawmill(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), SLUSH)
        .flue([-28, -29], 58, RUSTY)
        .walls([-33, -22, 10, 8], 17, PLANKS)
        .tier(0, DOCKS)
        .centred(Right, 19, BULLSEYE.stamp)
        .ridged(X, 12, ROOFING)
        .ridge_light(X, 12)
        .yard()
        .turret([23, -22], 27, [11.0, 5.0], RUSTY.with(Grain::Ribs))
        .egg([23, -22, 0], [5.0, 5.0, 4.0], IRON)
        .conveyor([8, -8, 14], [20, -19, 22])
        .log_pile([-30, 17], 26, 4)
        .log_pile([6, 21], 22, 3)
        .spoil([25, 5], 8, paint(0xb09c7c))
}

fn mine(lot: Site) -> Site {
    lot.paved(square([0, 0], 47), SLUSH)
        .siding([-47, 47], 41)
        .flue([-38, -38], 64, RUSTY)
        .spoil([27, -27], 19, IRON.snowy())
        .walls([-44, -28, -8, 0], 26, SHEETING)
        .windows(LOFT)
        .ridged(X, 10, ROOFING)
        .walls([-44, 0, -4, 28], 15, PLANKS)
        .tier(0, DOCKS)
        .ridged(X, 10, ROOFING)
        .conveyor([-8, -18, 14], [24, -27, 18])
        .walls([10, 4, 36, 28], 14, SHEETING)
        .tier(0, DOCKS)
        .flat(CEMENT, TIN)
        .each([[-7, -7], [-7, 7], [7, -7], [7, 7]], |site, [dx, dy]| {
            site.bar([23 + dx, 16 + dy, 0], [23 + dx / 2, 16 + dy / 2, 42], 1.1, RUSTY)
        })
        .each([(14, 7), (28, 6), (41, 6)], |site, (z, reach)| {
            site.block(square([23, 16], reach), [z, z + 2], RUSTY)
        })
        .each([13, 19], |site, y| {
            site.egg([23, y, 49], [6.0, 1.0, 7.0], IRON).egg([23, y + 1, 49], [3.6, 0.8, 4.2], CODE)
        })
        .bar([20, 16, 41], [-4, 16, 4], 1.1, RUSTY)
        .each([-36, -14], |site, x| site.boiler([x, 41], 20, STEEL))
        .shunter([8, 41])
}

fn railhead(lot: Site) -> Site {
    lot.paved(square([0, 0], 59), SLUSH)
        .each([-6, 12, 34, 50], |site, y| site.siding([-59, 59], y))
        .walls([-56, -56, 20, -26], 17, PLANKS)
        .tier(0, DOCKS)
        .centred(Right, 19, BULLSEYE.stamp)
        .ridged(X, 13, ROOFING)
        .walls([-56, -18, 8, 24], 18, SHEETING)
        .each([7, 25], |site, along| site.stamp(Right, [along, 0], &["kkkwwwwkkk"; 13]))
        .centred(Right, 20, DIAL)
        .glaze(Left, LOFT)
        .barrel(X, 17, ROOFING)
        .ridge_light(X, 17)
        .vat([44, -44], 10.0, [32, 8], SHEETING.snowy())
        .log_pile([26, -26], 26, 3)
        .shunter([18, 12])
        .boiler([12, -6], 20, RUSTY)
        .boiler([34, -6], 20, STEEL)
        .each([-52, -26, 0], |site, x| site.log_pile([x, 46], 20, 3))
        .shunter([26, 50])
        .each([-30, -10], |site, x| site.box_stack([x, 31], 1))
}

fn pulp_mill(lot: Site) -> Site {
    lot.paved(square([0, 0], 35), SLUSH)
        .each([(-26, 59), (-13, 50)], |site, (y, height)| site.flue([28, y], height, CEMENT))
        .walls([-33, -32, -9, 4], 26, SHEETING)
        .centred(Left, 27, BULLSEYE.stamp)
        .windows(LOFT)
        .ridged(Y, 12, ROOFING)
        .walls([-9, -28, 20, 12], 13, PLANKS)
        .tier(0, DOCKS)
        .barrel(Y, 10, ROOFING)
        .vat([-23, 19], 9.0, [15, 5], SHEETING.snowy())
        .log_pile([-4, 20], 30, 3)
}
