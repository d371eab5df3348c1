//! A domed hall with a portico, and its dome on the loose.
//!
//! It stands for town halls, museums, theatres and temples alike, so it bears no emblem.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "hall",
    side: 3,
    height: 92,
    frames: 4,
    design: Design { build, cracks: &[[30, 14], [-6, 84], [8, 6], [-30, 30]] },
    ruin,
};

const FLOOR: i32 = 10;
const CORNICE: i32 = 44;
/// The height of the dome's rim.
const RIM: i32 = 74;
/// The hall stands back on its lot, to leave room for the steps.
const MIDDLE: [i32; 3] = [0, -12, 0];
const GORES: f32 = 8.0;
/// Across the portico.
const COLUMNS: [i32; 6] = [-25, -15, -5, 5, 15, 25];

const WALLS: Coat = Coat::Pattern(|at, _| {
    let across = repeated(if at.x.abs() > 38.9 { at.y } else { at.x }, 13.0);
    match at.z {
        ..10.0 => ASHLAR,
        up if is_round_arch(across, up - 16.0, 2.4, 18.0) => WARM,
        up if is_round_arch(across, up - 14.5, 3.9, 21.0) => NAVY,
        _ if across.abs() > 5.2 => MARBLE,
        _ => LIMESTONE,
    }
});
/// Dark, so that the columns stand out against it.
const LOGGIA: Coat =
    Coat::Pattern(|at, _| if is_round_arch(at.x, at.z, 9.0, 32.0) { WARM } else { PLUM });
const STAIRS: Coat = Coat::Pattern(|at, _| MARBLE.dimmed_if(band(at.z - 0.3, 2.0) < 0.7));
const DRUM: Coat = Coat::Pattern(|at, _| match round(at, 12.0) {
    across if is_round_arch(across, at.z - 57.0, 2.2, 12.0) => WARM,
    _ => PLUM,
});
const DOME: Coat = Coat::Pattern(|at, _| match round(at, GORES).abs() {
    ..1.3 => BULLION,
    _ => AZURE,
});
const LANTERN: Coat = Coat::Pattern(|at, _| if round(at, 4.0).abs() < 1.6 { WARM } else { MARBLE });
const LEADS: Coat =
    Coat::Pattern(|at, _| shaded(NAVY, if band(at.x, 5.66) < 0.25 { 0.8 } else { 0.0 }));

/// Stands on the origin. It cuts away what is under it, so it must come first in its machine.
fn dome() -> Machine {
    Machine::new()
        .egg([0, 0, 2], [22.0, 22.0, 27.0], DOME)
        .without(Machine::new().shaft([-30, 1], [24; 2], NAVY))
        .drum([0, 3], [24.0; 2], BULLION)
        .drum([27, 29], [6.5; 2], BULLION)
        .drum([29, 36], [4.4; 2], LANTERN)
        .drum([36, 42], [6.0, 0.6], BULLION)
}

fn column(height: i32) -> Machine {
    Machine::new().drum([0, height], [2.7, 2.3], MARBLE).shaft([0, 2], [3; 2], MARBLE).shaft(
        [height - 2, height],
        [3; 2],
        BULLION,
    )
}

fn steps() -> Machine {
    Machine::new().each(0..4, |flight, step| {
        flight.block([-29, 16, 2], [29, 47 - 4 * step, 4 + 2 * step], STAIRS)
    })
}

fn portico(moment: Moment) -> Machine {
    let eaves = CORNICE - 1;
    let pediment = Machine::new()
        .block([-29, 14, eaves - 3], [29, 35, eaves + 1], MARBLE)
        .wedge([-30, 6, eaves + 1], [30, 34, eaves + 16], [0, 28], LEADS)
        .wedge([-29, 33, eaves + 1], [29, 35, eaves + 16], [0, 2], MARBLE)
        .each([-30, 30], |roof, x| {
            roof.limb([x, 35, eaves + 1], [0, 35, eaves + 17], [1.3; 2], BULLION)
        })
        .tube([0, 34, eaves + 7], [0, 36, eaves + 7], 3.0, BULLION)
        .without(moment.since(1, bite([27, 33, eaves + 2], 9.0, SLATE)))
        .without(moment.since(2, bite([10, 30, eaves + 10], 15.0, SLATE)));
    let fallen: &[i32] = moment.pick([&[], &[25], &[25, 5]]);
    pediment.block([-27, 14, FLOOR], [27, 19, eaves - 2], LOGGIA).each(COLUMNS, |portico, x| {
        let shaft = if fallen.contains(&x) {
            Machine::new().drum([0, 9], [2.7; 2], MARBLE)
        } else {
            column(eaves - 3 - FLOOR)
        };
        portico.with(shaft.at([x, 32, FLOOR]))
    })
}

fn build(moment: Moment) -> Machine {
    let flag = Machine::new().drum([40, 62], [0.8; 2], MARBLE).ball([0, 0, 63], 1.6, BULLION).with(
        cloth(moment.phase, moment.pick([18, 12, 0]), [5.0; 2], ROSE).at([1, 0, 55]).facing_eye(),
    );
    let crown = dome()
        .with(moment.until(2, flag))
        .leaning(0, moment.pick([0.0, 0.04, 0.1]))
        .at([0, 0, RIM]);
    let urn = Machine::new().shaft([0, 5], [3; 2], MARBLE).ball([0, 0, 8], 3.0, BULLION);
    let body = crown
        .drum([CORNICE, RIM - 2], [19.0; 2], DRUM)
        .radial(12, Machine::new().tube([21, 0, 54], [21, 0, RIM - 3], 1.8, MARBLE))
        .drum([RIM - 4, RIM - 1], [23.5; 2], MARBLE)
        .drum([CORNICE, 55], [24.0; 2], MARBLE)
        .block([-39, -30, 2], [39, 30, CORNICE - 3], WALLS)
        .block([-40, -31, CORNICE - 4], [40, 31, CORNICE - 2], BULLION)
        .block([-41, -32, CORNICE - 2], [41, 32, CORNICE], MARBLE)
        .wedge([-37, -28, CORNICE], [37, 28, CORNICE + 6], [52, 40], LEADS)
        .dotted(&[[37, 28, CORNICE], [-37, 28, CORNICE]], urn.clone())
        .with(moment.until(1, urn.at([37, -28, CORNICE])))
        .without(moment.since(1, bite([40, -14, 42], 12.0, GUTTED)))
        .without(moment.since(2, bite([38, 16, 36], 16.0, GUTTED)))
        .without(moment.since(2, bite([20, 4, 64], 10.0, GUTTED)));
    body.at(MIDDLE)
        .with(portico(moment))
        .with(steps())
        .with(forecourt(3))
        .with(moment.since(2, debris(22, 42, &[MARBLE, AZURE]).lifted(1.0)))
}

/// The gores move on by one in a loop, while the axis wobbles once round.
pub fn spinning(cell: Cell) -> Machine {
    let turn = TAU * cell.phase();
    let top = dome().yawed(turn / GORES - turn).pitched(0.17).yawed(turn).lifted(4.5);
    let whirl = arc([0, 6], 28.0, 7.0, HAIR, SPARK).with(arc([2, 7], 24.0, 22.0, HAIR, SPARK));
    top.radial(2, whirl.yawed(turn / 2.0))
}

fn ruin() -> Machine {
    let stumps = Machine::new().each(COLUMNS, |row, x| {
        let height = 10 + (8.0 * chance(&[x])) as i32;
        row.tube([x, 32, 6], [x, 32, height], 2.7, MARBLE)
    });
    Machine::new()
        .block([-39, -42, 2], [39, 18, 12], ASHLAR)
        .without(Machine::new().block([-35, -38, 3], [35, 14, 20], PAVING))
        .each([[38, 0], [36, -34], [4, -40], [-38, -16], [-12, 16], [22, 16]], |walls, [x, y]| {
            walls.without(bite([x, y, 12], 11.0, LIMESTONE))
        })
        .with(pavement(3))
        .each(0..2, |flight, step| {
            flight.block([-29, 20, 2], [29, 47 - 4 * step, 4 + 2 * step], STAIRS)
        })
        .with(stumps)
        .with(column(30).pitched(1.5).yawed(0.5).at([20, -4, 6]))
        .with(column(24).pitched(1.5).yawed(2.0).at([-4, -30, 6]))
        .with(debris(38, 40, &[MARBLE, LIMESTONE, NAVY, AZURE]))
}
