//! A lighthouse on its rock, and the lantern that outlives it.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "lighthouse",
    side: 2,
    height: 175,
    frames: 6,
    design: Design { build, cracks: &[[-5, 58], [6, 106], [8, 32], [-4, 86]] },
    ruin,
};

const TOWER: Coat = Coat::Pattern(|at, _| {
    let across = round(at, 1.0);
    let up = (at.z - 44.0).rem_euclid(34.0);
    match band(at.z / 46.0 + bearing(at.xy()), 1.0) {
        _ if is_arch(across, up - 1.5, 1.7, 7.0) => WARM,
        _ if is_arch(across, up, 3.0, 10.5) => IRON,
        ..0.45 => NAVY,
        _ => MARBLE,
    }
});
const FOOTING: Coat = Coat::Pattern(|at, _| match round(at, 1.0) {
    across if is_arch(across, at.z - 10.0, 3.4, 13.0) => WARM,
    across if is_arch(across, at.z - 10.0, 5.2, 16.0) => GILT,
    _ => ASHLAR,
});
const COTTAGE: Coat = Coat::Pattern(|at, _| {
    if repeated(along(at), 8.0).abs() < 1.8 && (5.0..10.0).contains(&at.z) { WARM } else { MARBLE }
});
/// The lens turns behind the glass, by half a turn in a loop.
const PANES: Coat = Coat::Pattern(|at, phase| match zigzag(2.0 * bearing(at.xy()) - phase) {
    _ if round(at, 8.0).abs() > 3.8 => NAVY,
    ..0.6 => DAZZLE,
    _ => WARM,
});
/// A fan of light, painted on an upright sheet.
const BEAM: Coat = Coat::Haze(|at, _| {
    let spread = at.z.abs() / (2.5 + 0.17 * at.x);
    let strength = (1.0 - (at.x - 11.0) / 36.0) * if spread < 0.45 { 1.3 } else { 0.7 };
    (spread < 1.0).then_some(faded(rgb(0xfff09a), (6.0 * strength).round() / 6.0))
});

/// Stands on the origin.
fn lantern() -> Machine {
    Machine::new()
        .drum([0, 4], [12.5; 2], NAVY)
        .drum([4, 23], [11.5; 2], PANES)
        .drum([25, 35], [12.5, 1.5], BULLION)
        .drum([23, 25], [13.0; 2], NAVY)
        .ball([0, 0, 36], 2.6, BULLION)
}

fn rock() -> Machine {
    forecourt(2).drum([2, 10], [27.0, 23.0], SLATE).each(0..11, |rock, boulder| {
        let height = 8 + (9.0 * chance(&[boulder])) as i32;
        let stone = Machine::new().shaft([0, height], [6, 3], STEEL).yawed(boulder as f32);
        rock.with(stone.shifted(polar(0.19 + boulder as f32 / 11.5, 25.0, 0.0)))
    })
}

fn build(moment: Moment) -> Machine {
    let railing = Machine::new()
        .radial(14, Machine::new().limb([20, 0, 156], [20, 0, 162], [HAIR; 2], GOLD_WIRE))
        .with(arc([4, moment.pick([28, 20, 12])], 20.0, 162.0, 0.7, GOLD_WIRE));
    let beam = Machine::new().block([11, 0, -11], [46, 1, 11], BEAM).at([0, 0, 172]);
    let top = Machine::new()
        .drum([108, 146], [14.2, 11.5], TOWER)
        .drum([143, 153], [11.5, 18.0], MARBLE)
        .drum([153, 156], [20.5; 2], GILT)
        .with(lantern().at([0, 0, 158]))
        .drum([156, 159], [12.0; 2], NAVY)
        .without(moment.since(1, bite([16, -10, 152], 10.0, GUTTED)))
        .limb([0, 0, 194], [0, 0, 201], [HAIR; 2], GOLD_WIRE)
        .with(moment.until(2, railing))
        .with(Machine::new().radial(2, beam).yawed(PI * moment.phase));
    let cottage = Machine::new()
        .shaft([0, 13], [9; 2], COTTAGE)
        .wedge([-11, -11, 13], [11, 11, 23], [22, 0], NAVY)
        .block([2, -2, 18], [6, 2, 27], MARBLE)
        .without(moment.since(2, bite([0, 6, 20], 8.0, GUTTED)));
    rock()
        .drum([10, 30], [22.0, 21.0], FOOTING)
        .drum([30, 33], [23.0; 2], GILT)
        .drum([33, 112], [19.5, 13.9], TOWER)
        .with(top.leaning(108, moment.pick([0.0, 0.0, -0.15])))
        .without(moment.since(1, bite([18, -2, 72], 9.0, GUTTED)))
        .without(moment.since(2, bite([12, -6, 112], 14.0, GUTTED)))
        .without(moment.since(2, bite([-4, 20, 48], 10.0, GUTTED)))
        .with(cottage.at([-19, 20, 5]))
}

pub fn fallen(cell: Cell) -> Machine {
    let lamp = lantern().at([0, 0, -16]).leaning(0, 1.15 + 0.04 * wave(cell.phase()));
    debris(5, 12, &[NAVY, GILT]).lifted(-2.0).with(lamp.at([0, 0, 13]))
}

fn ruin() -> Machine {
    let stump = Machine::new()
        .drum([44, 58], [21.0, 20.0], TOWER)
        .without(Machine::new().drum([48, 70], [15.0; 2], ASHLAR))
        .without(bite([16, -10, 60], 9.0, MARBLE))
        .without(bite([-14, -12, 60], 9.0, MARBLE))
        .without(bite([-8, 16, 61], 8.0, SLATE));
    stump
        .at([-3, -3, -42])
        .with(pavement(2))
        .with(
            Machine::new()
                .drum([60, 82], [7.0, 6.0], TOWER)
                .at([0, 0, -70])
                .pitched(1.5)
                .at([14, 22, 7]),
        )
        .with(debris(28, 26, &[MARBLE, NAVY, STEEL]))
}
