//! A palace of ice, and the frost that spreads from it.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "palace",
    side: 4,
    height: 150,
    frames: 4,
    design: Design { build, cracks: &[[-26, 8], [8, 62], [30, 12], [-12, 44]] },
    ruin,
};

const BLOCKS: Coat = Coat::Pattern(|at, _| {
    let is_gleam = band(along(at) + 0.7 * at.z, 31.0) < 0.1;
    if is_gleam { MARBLE } else { coursed(ICE, at, 6.93) }
});
const HALL: Coat =
    Coat::Pattern(|at, _| match (repeated(along(at), 12.0), at.z.rem_euclid(32.0)) {
        (across, up) if is_arch(across, up - 9.0, 2.3, 14.0) => WARM,
        (across, up) if is_arch(across, up - 7.5, 3.9, 18.5) => NAVY,
        _ => BLOCKS,
    });
const TURRET: Coat = Coat::Pattern(|at, _| match (round(at, 3.0), at.z.rem_euclid(24.0)) {
    (across, up) if is_arch(across, up - 10.0, 1.6, 9.0) => WARM,
    (across, up) if is_arch(across, up - 9.0, 2.9, 12.0) => NAVY,
    _ => shaded(ICE, if band(bearing(at.xy()) * 10.0, 1.0) < 0.5 { 0.4 } else { 0.0 }),
});
const DOME: Coat = Coat::Pattern(|at, _| {
    if band(bearing(at.xy()) * 6.0 + at.z / 13.0, 1.0) < 0.42 { MARBLE } else { AZURE }
});
const PORTAL: Coat = Coat::Pattern(|at, _| match at.x {
    across if is_arch(across, at.z, 6.0, 25.0) => WARM,
    across if is_arch(across, at.z, 7.6, 28.0) => NAVY,
    across if is_arch(across, at.z, 9.6, 32.0) => BULLION,
    _ => BLOCKS,
});
const SNOW: Coat = Coat::Pattern(|at, _| {
    shaded(ICE.dimmed_if(true), if mottle(at.xy() / 9.0, 3) > 0.55 { 1.0 } else { 0.6 })
});

fn crystal(length: i32, half: i32) -> Machine {
    let shoulder = length * 3 / 5;
    Machine::new().shaft([-3, shoulder], [half; 2], ICE).shaft([shoulder, length], [half, 0], ICE)
}

/// Crystals that fan out from the origin, the tallest of them `height` long.
fn cluster(height: i32, seed: i32) -> Machine {
    Machine::new().each(0..5, |clump, spike| {
        let luck = |key| chance(&[seed, spike, key]);
        let rank = spike as f32 - 2.0;
        let length = height as f32 * (1.0 - 0.2 * rank.abs()) * (0.8 + 0.2 * luck(0));
        let shard = crystal(length as i32, 2 + height / 30).yawed(0.6 * luck(1) - 0.3);
        let forward = 2 * (spike % 2) + (3.0 * luck(3)) as i32;
        let place = [2 * (spike - 2) + forward - 2, forward - 2 - 2 * (spike - 2), 0];
        clump.with(shard.leaning(0, 0.22 * rank + 0.3 * (luck(2) - 0.5)).at(place))
    })
}

pub fn frost(cell: Cell) -> Machine {
    cluster([25, 22, 27, 20][cell.column as usize], cell.column as i32)
}

/// A round tower under a twisted dome, or its jagged stump.
fn tower(height: i32, radius: f32, is_whole: bool) -> Machine {
    if !is_whole {
        let stump = height * 3 / 5;
        return Machine::new()
            .drum([0, stump], [radius; 2], TURRET)
            .with(cluster(16, height).at([0, 0, stump]));
    }
    let bulge = radius as i32;
    let icicle = Machine::new().cone(
        [bulge + 1, 0, height - 2],
        [bulge + 1, 0, height - 10],
        [1.6, 0.2],
        MARBLE,
    );
    Machine::new()
        .drum([0, height], [radius; 2], TURRET)
        .radial(9, icicle)
        .drum([height - 2, height + 1], [radius + 2.0; 2], BULLION)
        .ball([0, 0, height + bulge], radius + 1.5, DOME)
        .drum([height + bulge * 8 / 5, height + 3 * bulge], [0.92 * radius, 0.8], DOME)
        .drum([height + 3 * bulge - 3, height + 3 * bulge + 8], [2.2, 0.3], BULLION)
}

fn snowfield() -> Machine {
    Machine::new().shaft([0, 3], [63; 2], SNOW)
}

fn build(moment: Moment) -> Machine {
    let gate = Machine::new()
        .block([-13, -6, 3], [13, 6, 34], PORTAL)
        .wedge([-15, -7, 34], [15, 7, 50], [0, 14], AZURE)
        .ball([0, 7, 40], 2.6, BULLION)
        .wedge([-11, 2, 3], [11, 18, 7], [18, 8], MARBLE);
    let merlons =
        Machine::new().each(-3..=3, |wall, step| wall.with(crystal(9, 2).at([39, 10 * step, 32])));
    let glints = [[24, 24, 66], [-14, 43, 34], [43, -22, 34], [8, 14, 124]];
    let keep = tower(122, 13.0, true)
        .without(moment.since(2, bite([10, -4, 140], 13.0, NAVY)))
        .without(moment.since(2, bite([-2, 13, 96], 10.0, NAVY)))
        .leaning(70, moment.pick([0.0, 0.04, 0.2]));
    Machine::new()
        .shaft([3, 32], [41; 2], HALL)
        .shaft([30, 33], [42; 2], MARBLE)
        .radial(4, merlons)
        .shaft([32, 64], [23; 2], HALL)
        .shaft([62, 65], [24; 2], BULLION)
        .shaft([65, 80], [22, 10], AZURE)
        .without(moment.since(1, bite([42, -8, 30], 13.0, NAVY)))
        .without(moment.since(2, bite([20, 22, 60], 15.0, NAVY)))
        .without(moment.since(2, bite([-24, 42, 26], 13.0, NAVY)))
        .with(keep)
        .with(tower(88, 8.0, moment.harm < 1).at([19, -21, 0]))
        .with(tower(80, 8.0, true).leaning(40, moment.pick([0.0, 0.0, -0.2])).at([-21, 19, 0]))
        .with(tower(52, 10.0, moment.harm < 2).at([41, -41, 0]))
        .with(tower(52, 10.0, moment.harm < 1).at([-41, 41, 0]))
        .with(tower(34, 8.0, moment.harm < 2).at([42, 42, 0]))
        .with(gate.at([0, 43, 0]))
        .shaft([0, 1], [65; 2], GILT)
        .with(snowfield())
        .each([[-54, 56, 3], [56, -54, 3], [55, 8, 3], [28, 56, 3]], |palace, at| {
            palace.with(cluster(24, at[0]).at(at))
        })
        .with(moment.since(2, debris(30, 58, &[ICE, AZURE])))
        .with(twinkle(4.0).at(glints[(moment.phase * 4.0) as usize]))
}

fn ruin() -> Machine {
    let stumps = [[41, -41, 0], [-41, 41, 0], [42, 42, 0], [-41, -41, 0], [0, 0, 0]];
    Machine::new()
        .shaft([3, 10], [41; 2], BLOCKS)
        .without(Machine::new().shaft([4, 20], [36; 2], NAVY))
        .each([[40, 4], [-6, 40], [-40, 8], [14, -40]], |walls, [x, y]| {
            walls.without(bite([x, y, 12], 12.0, ICE))
        })
        .with(snowfield())
        .dotted(
            &stumps,
            Machine::new().drum([3, 7], [10.0; 2], TURRET).with(cluster(11, 1).at([0, 0, 6])),
        )
        .with(
            Machine::new()
                .ball([0; 3], 10.0, DOME)
                .drum([6, 20], [8.0, 0.8], DOME)
                .drum([18, 28], [2.2, 0.3], GILT)
                .leaning(0, 1.4)
                .at([4, 26, 5]),
        )
        .with(debris(44, 56, &[ICE, AZURE, MARBLE]).lifted(1.0))
}
