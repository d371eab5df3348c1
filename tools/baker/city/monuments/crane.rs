//! A giant dock crane, and its containers.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "crane",
    side: 3,
    height: 150,
    frames: 6,
    design: Design { build, cracks: &[[-26, 92], [-22, 8], [2, 44], [8, 100]] },
    ruin,
};

/// The height of the boom.
const DECK: i32 = 104;

const CARGO: [Coat; 4] = [
    Coat::Pattern(|at, _| corrugated(AZURE, at)),
    Coat::Pattern(|at, _| corrugated(GILT, at)),
    Coat::Pattern(|at, _| corrugated(GREEN, at)),
    Coat::Pattern(|at, _| corrugated(ROSE, at)),
];
const GIRDER: Coat = Coat::Pattern(|at, _| {
    let is_web = at.z.abs() < 2.6 && (zigzag(at.x / 11.0) * 7.0 - 3.5 - at.z).abs() > 1.5;
    if is_web { IRON } else { BULLION }
});
const ENGINE_HOUSE: Coat = Coat::Pattern(|at, _| match at.z - DECK as f32 {
    11.0..16.0 if band(at.x + at.y, 7.0) < 0.6 => WARM,
    ..8.0 => NAVY,
    _ => MARBLE,
});
const CAB: Coat = Coat::Pattern(|at, _| if (-8.0..-3.0).contains(&at.z) { WARM } else { MARBLE });

fn corrugated(coat: Coat, at: Vec3) -> Coat {
    let is_frame = at.z.abs() > 5.4 && at.y.abs() > 5.0 || at.x.abs() > 13.6 && at.y.abs() > 5.0;
    match at.x.abs() {
        _ if is_frame => coat,
        14.9.. => coat.dimmed_if(band(at.y + 0.7, 4.2) < 0.34),
        ..5.0 if at.z.abs() < 1.8 => MARBLE,
        _ => shaded(coat, if band(at.x, 4.24) < 0.34 { 0.9 } else { 0.0 }),
    }
}

/// About its middle, lying along x.
fn container(colour: usize) -> Machine {
    Machine::new().block([-15, -6, -7], [15, 6, 7], CARGO[colour])
}

pub fn flung(cell: Cell) -> Machine {
    container(cell.column as usize).at([0, 0, 7])
}

fn girder(length: i32) -> Machine {
    Machine::new().block([0, -5, -4], [length, 5, 4], GIRDER)
}

fn bogie() -> Machine {
    Machine::new().block([-5, -10, 2], [5, 10, 9], CHEVRONS)
}

/// The outer boom, hinged at the origin, with a container on its hook while it is whole.
fn jib(moment: Moment) -> Machine {
    let load = Machine::new()
        .each([[-4, -11], [4, 11], [-4, 11], [4, -11]], |ropes, [x, y]| {
            ropes.limb([x, 0, 0], [x, y, -36], [HAIR; 2], WIRE)
        })
        .with(Machine::new().block([-6, -14, -38], [6, 14, -36], GILT))
        .with(container(3).yawed(FRAC_PI_2).at([0, 0, -45]).rolled(moment.pick([0.0, 0.2, 0.0])))
        .pitched(moment.pick([0.05, 0.14, 0.0]) * moment.sway() + moment.pick([0.0, 0.14, 0.0]));
    girder(68)
        .block([44, -6, -8], [56, 6, -4], NAVY)
        .with(moment.until(2, load.at([50, 0, -8])))
        .ball([66, 0, 7], 1.8, BLINKER)
        .each([14, 34, 62], |jib, x| jib.ball([x, -6, -5], 1.3, BULB))
}

/// Built with its boom along +x.
fn gantry(moment: Moment) -> Machine {
    let apex = [12, 0, moment.pick([160, 160, 150])];
    let droop = moment.pick([0.0, -0.14, -0.62 + 0.03 * moment.sway()]);
    let stay = |reach: f32| {
        let way = spoke(droop / TAU) * reach;
        [18 + way.x as i32, 0, DECK + 4 + way.y as i32]
    };
    let side = Machine::new()
        .each([-24, 16], |side, x| {
            side.block([x - 3, 17, 8], [x + 3, 23, DECK - 4], AZURE).with(bogie().at([x, 20, 0]))
        })
        .block([-24, 18, 46], [16, 22, 53], AZURE)
        .block([-24, 18, DECK - 11], [16, 22, DECK - 5], AZURE)
        .limb([-22, 20, 54], [14, 20, DECK - 10], [1.8; 2], MARBLE)
        .limb([16, 20, DECK - 4], apex, [2.4, 1.8], MARBLE)
        .limb([-24, 18, DECK - 4], apex, [1.5; 2], MARBLE)
        .ball([16, 24, 50], 1.4, BULB);
    Machine::new()
        .paired(side)
        .each([-24, 16], |frame, x| {
            frame.block([x - 2, -20, DECK - 12], [x + 2, 20, DECK - 3], AZURE)
        })
        .with(girder(90).at([-72, 0, DECK]))
        .block([-62, -10, DECK + 4], [-30, 10, DECK + 20], ENGINE_HOUSE)
        .block([-63, -11, DECK + 20], [-29, 11, DECK + 22], GILT)
        .without(moment.since(1, bite([-56, -8, DECK + 20], 10.0, GUTTED)))
        .without(moment.since(2, bite([-24, -20, 30], 9.0, IRON)))
        .with(Machine::new().loaf([-5, -5, -12], [6, 5, 0], 1.0, CAB).at([26, 0, DECK - 5]))
        .with(jib(moment).pitched(droop).at([18, 0, DECK]))
        .limb(apex, [-68, 0, DECK + 4], [HAIR; 2], WIRE)
        .with(moment.until(2, Machine::new().limb(apex, stay(34.0), [HAIR; 2], WIRE)))
        .with(moment.until(1, Machine::new().limb(apex, stay(64.0), [HAIR; 2], WIRE)))
        .ball(apex, 4.0, BULLION)
        .ball([12, 0, apex[2] + 6], 1.8, BLINKER)
}

fn build(moment: Moment) -> Machine {
    let crane =
        gantry(moment).mirrored().yawed(-FRAC_PI_2).leaning(0, moment.pick([0.0, 0.0, -0.06]));
    let spill = moment.pick([0.0, -0.25, -0.5]);
    crane
        .with(forecourt(3))
        .with(container(2).at([-16, 39, 9]))
        .with(container(1).at([18, 39, 9]))
        .with(container(0).yawed(spill).at([-10, 39, 23]))
        .with(container(3).at([0, 2, 9]))
        .with(container(2).yawed(FRAC_PI_2 - spill / 2.0).at([38, -6, 9]))
        .with(moment.since(2, container(3).pitched(0.4).yawed(1.0).at([30, -34, 10])))
}

fn ruin() -> Machine {
    let stump = bogie().wedge([-3, -3, 8], [3, 3, 15], [6, 2], AZURE).yawed(FRAC_PI_2);
    pavement(3)
        .dotted(&[[-20, 24, 0], [20, 24, 0], [-20, -16, 0], [20, -16, 0]], stump)
        .with(girder(56).pitched(0.08).yawed(-1.2).at([-8, 16, 5]))
        .with(girder(44).rolled(0.5).yawed(0.3).at([-42, -6, 5]))
        .with(container(2).rolled(0.4).yawed(0.2).at([-10, 38, 4]))
        .with(container(3).pitched(0.2).yawed(1.9).at([36, 6, 4]))
        .with(debris(18, 40, &[AZURE, MARBLE, GILT]))
}
