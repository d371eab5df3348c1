//! A great church: a long nave under copper, flying buttresses, a rose window and one spire.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "minster",
    side: 3,
    height: 146,
    frames: 4,
    design: Design { build, cracks: &[[-22, 12], [32, 66], [-44, 34], [42, 26]] },
    ruin,
};

const EAVES: i32 = 62;
const RIDGE: i32 = 98;
const NAVE_FOOT: [i32; 3] = [-14, 0, 0];
const TOWER_FOOT: [i32; 3] = [22, -28, 0];
/// Where the tower ends and the spire begins.
const PARAPET: i32 = 108;

const STONE: Coat = Coat::Pattern(|at, _| coursed(SAND, at, 4.62));
/// The colours of the rose's petals chase each other round.
const FRONT: Coat = Coat::Pattern(|at, phase| {
    let rose = vec2(at.x, at.z - 52.0);
    let petal = 8.0 * bearing(rose);
    let is_bar = repeated(petal, 1.0).abs() * rose.length() < 0.9;
    let glass = [PINK_NEON, BLUE_NEON, WARM, BLUE_NEON][(petal + 4.0 * phase) as usize % 4];
    match rose.length() {
        _ if at.y < 37.5 => STONE,
        ..3.2 => WARM,
        ..4.8 | 12.6..14.2 => PLUM,
        ..12.6 if is_bar => PLUM,
        ..12.6 => glass,
        ..16.0 => MARBLE,
        _ if is_arch(at.x, at.z - 74.0, 2.0, 11.0) => PLUM,
        _ => STONE,
    }
});
const PORCH: Coat = Coat::Pattern(|at, _| match at.x {
    across if is_arch(across, at.z, 5.4, 22.0) => {
        if across.abs() < 0.7 {
            UMBER
        } else {
            WARM
        }
    }
    across if is_arch(across, at.z, 7.2, 25.0) => UMBER,
    _ => LIMESTONE,
});
const WINDOWS: Coat = Coat::Pattern(|at, _| match (repeated(at.y, 16.0), at.z.rem_euclid(34.0)) {
    _ if at.y > 32.5 => STONE,
    (across, up) if is_arch(across, up - 8.0, 2.8, 15.0) => WARM,
    (across, up) if is_arch(across, up - 6.5, 4.4, 19.0) => PLUM,
    _ => STONE,
});
const TOWER: Coat = Coat::Pattern(|at, _| {
    let across = along(at);
    let twin = along(at).abs() - 4.4;
    match at.z {
        up if is_arch(twin, up - 78.0, 2.0, 21.0) => WARM,
        up if is_arch(twin, up - 76.5, 3.5, 25.0) => PLUM,
        up if is_arch(across, up - 44.0, 2.0, 15.0) => BLUE_NEON,
        up if is_arch(across, up - 42.5, 3.5, 19.0) => PLUM,
        34.0..36.5 | 69.0..71.5 => MARBLE,
        _ => STONE,
    }
});
const ROOF: Coat = Coat::Pattern(|at, _| VERDIGRIS.dimmed_if(band(at.y, 5.66) < 0.25));
const SPIRE: Coat = Coat::Pattern(|at, _| match band(at.z, 26.0) {
    0.9.. => BULLION,
    _ => VERDIGRIS,
});

fn pinnacle(height: i32) -> Machine {
    Machine::new()
        .shaft([0, height], [3; 2], STONE)
        .shaft([height, height + 2], [4; 2], MARBLE)
        .shaft([height + 2, height + 16], [3, 0], BULLION)
}

/// Eight-sided, and standing on the origin.
fn spire() -> Machine {
    let square = Machine::new().shaft([0, 88], [9, 0], SPIRE);
    square.clone().with(square.yawed(PI / 4.0))
}

fn nave(moment: Moment) -> Machine {
    let buttress = Machine::new()
        .with(pinnacle(26).at([40, 0, 2]))
        .wedge([36, -2, 2], [47, 2, 22], [6, 4], STONE)
        .limb([39, 0, 27], [18, 0, 52], [1.6; 2], MARBLE);
    let rafters = Machine::new().each(-1..4, |roof, bay| {
        roof.limb([16, 8 * bay, EAVES], [0, 8 * bay, RIDGE - 4], [0.9; 2], UMBER)
    });
    Machine::new()
        .block([-18, -42, 2], [18, 35, EAVES], WINDOWS)
        .wedge([-20, -43, EAVES], [20, 35, RIDGE], [0, 78], ROOF)
        .limb([0, -42, RIDGE], [0, 35, RIDGE], [1.2; 2], BULLION)
        .block([-28, -16, 2], [30, 33, 28], WINDOWS)
        .wedge([-29, -16, 28], [31, 34, 37], [36, 50], ROOF)
        .without(moment.since(1, bite([12, 18, 78], 13.0, GUTTED)))
        .without(moment.since(2, bite([4, 2, 88], 22.0, GUTTED)))
        .without(moment.since(2, bite([28, 14, 28], 12.0, GUTTED)))
        .with(moment.since(1, rafters))
        .block([-19, 34, 2], [19, 38, EAVES], FRONT)
        .wedge([-21, 34, EAVES], [21, 38, RIDGE + 3], [0, 4], FRONT)
        .each([-21, 21], |front, x| {
            front.limb([x, 38, EAVES], [0, 38, RIDGE + 3], [1.3; 2], MARBLE)
        })
        .ball([0, 37, RIDGE + 5], 2.6, BULLION)
        .without(moment.since(2, bite([6, 36, 92], 14.0, SAND)))
        .block([-10, 36, 2], [10, 43, 24], PORCH)
        .wedge([-12, 36, 24], [12, 44, 35], [0, 8], VERDIGRIS)
        .with(pinnacle(62).leaning(0, moment.pick([0.0, 0.0, -0.1])).at([-20, 37, 2]))
        .with(moment.until(1, pinnacle(62).at([20, 37, 2])))
        .with(moment.since(1, Machine::new().shaft([2, 40], [3; 2], STONE).at([20, 37, 0])))
        .with(moment.until(2, buttress.clone().at([0, 8, 0])))
        .dotted(&[[0, -8, 0], [0, 24, 0]], buttress)
        .at(NAVE_FOOT)
}

fn tower(moment: Moment) -> Machine {
    let vane = Machine::new()
        .limb([-6, 0, 0], [4, 0, 0], [0.8; 2], BULLION)
        .cone([3, 0, 0], [8, 0, 0], [2.4, 0.2], BULLION)
        .block([-8, -1, -2], [-4, 0, 3], BULLION);
    let tip = Machine::new()
        .ball([0, 0, 84], 2.6, BULLION)
        .drum([84, 97], [0.9; 2], BULLION)
        .with(vane.yawed(0.9 * moment.sway()).facing_eye().at([0, 0, 92]));
    let steeple = spire()
        .without(moment.since(2, Machine::new().shaft([44, 100], [12; 2], IRON)))
        .without(moment.since(2, bite([5, 0, 42], 10.0, GUTTED)))
        .with(moment.until(2, tip))
        .leaning(0, moment.pick([0.0, 0.11, 0.2]));
    steeple
        .at([0, 0, PARAPET - 1])
        .shaft([2, PARAPET - 3], [12; 2], TOWER)
        .shaft([PARAPET - 3, PARAPET], [14; 2], MARBLE)
        .radial(4, Machine::new().shaft([2, 68], [4, 2], STONE).at([11, 11, 0]))
        .radial(moment.pick([4, 2, 1]), pinnacle(5).at([-11, 11, PARAPET]))
        .without(moment.since(1, bite([13, -6, 102], 9.0, GUTTED)))
        .without(moment.since(2, bite([12, 10, 62], 13.0, GUTTED)))
        .leaning(0, moment.pick([0.0, 0.0, 0.04]))
        .at(TOWER_FOOT)
}

fn build(moment: Moment) -> Machine {
    nave(moment)
        .with(tower(moment))
        .with(forecourt(3))
        .with(moment.since(2, debris(20, 41, &[SAND, VERDIGRIS])))
}

fn ruin() -> Machine {
    let stump = Machine::new().shaft([2, 9], [3; 2], STONE);
    Machine::new()
        .block([-32, -42, 2], [4, 38, 13], STONE)
        .with(Machine::new().shaft([2, 16], [12; 2], STONE).at(TOWER_FOOT))
        .without(Machine::new().block([-28, -38, 3], [0, 34, 20], PAVING))
        .without(Machine::new().shaft([3, 20], [8; 2], PAVING).at(TOWER_FOOT))
        .each([[-14, 38], [4, 20], [2, -4], [-32, 6], [-24, -40], [32, -18]], |walls, [x, y]| {
            walls.without(bite([x, y, 13], 11.0, SAND))
        })
        .with(pavement(3))
        .dotted(&[[26, -8, 0], [26, 8, 0], [26, 24, 0]], stump)
        .with(spire().pitched(-1.6).yawed(2.2).at([24, -26, 6]))
        .with(debris(34, 40, &[SAND, VERDIGRIS, SAND, ROSE, AZURE]))
}
