//! A moon rocket beside its gantry, and the same rocket in flight.

use super::kit::*;
use crate::cast::easel::palette::FLAME;

pub const MONUMENT: Monument = Monument {
    name: "rocket",
    side: 3,
    height: 200,
    frames: 4,
    design: Design { build, cracks: &[[-8, 56], [9, 112], [-6, 146], [8, 128]] },
    ruin,
};

const HULL: Coat = Coat::Pattern(|at, _| {
    let porthole = vec2(round(at, 1.0), 0.9 * repeated(at.z - 134.0, 19.0)).length();
    let is_odd = band(bearing(at.xy()) * 4.0 + ((at.z - 72.0) / 12.0).floor() / 2.0, 1.0) < 0.5;
    match at.z {
        168.0.. => BULLION,
        163.0.. => NAVY,
        124.5.. if porthole < 3.6 => BLUE_NEON,
        124.5.. if porthole < 5.8 => GILT,
        72.0..108.0 if is_odd => NAVY,
        108.0..111.0 | 69.0..72.0 => GILT,
        ..30.0 => NAVY,
        z => shaded(MARBLE, if band(z, 14.0) < 0.08 { 0.5 } else { 0.0 }),
    }
});
const PAD: Coat = Coat::Pattern(|at, _| match at.xy().length() {
    ..17.0 => IRON,
    29.0.. => CHEVRONS,
    _ => STEEL,
});
const TANK: Coat = Coat::Pattern(|at, _| if (at.z - 13.0).abs() < 2.0 { AZURE } else { MARBLE });
const EXHAUST: Coat = Coat::Haze(|at, phase| {
    let across = on_screen(at).x;
    let streak = mottle(vec2(across / 2.0, at.z / 14.0 + 12.0 * phase), 2);
    let cold = across.abs() / 13.0 - at.z / 105.0 + 0.35 * streak - 0.15;
    (cold < 0.98).then(|| FLAME[4 - (cold * 4.0).clamp(0.0, 3.0) as usize])
});

/// 200 long, with the tips of its fins on the origin's level.
fn rocket() -> Machine {
    let fin = Machine::new()
        .with(
            Machine::new()
                .wedge([-11, -1, 0], [11, 1, 52], [4, 2], BULLION)
                .pitched(0.36)
                .at([24, 0, 14]),
        )
        .egg([31, 0, 19], [4.4, 4.4, 19.0], NAVY);
    Machine::new()
        .drum([6, 20], [11.0, 6.0], IRON)
        .drum([18, 60], [12.0, 17.0], HULL)
        .drum([60, 112], [17.0; 2], HULL)
        .drum([112, 140], [17.0, 15.6], HULL)
        .drum([140, 163], [15.6, 12.0], HULL)
        .drum([163, 180], [12.0, 7.0], HULL)
        .drum([180, 193], [7.0, 1.0], HULL)
        .limb([0, 0, 192], [0, 0, 203], [0.7; 2], GOLD_WIRE)
        .with(Machine::new().radial(3, fin).yawed(PI / 4.0))
}

fn holed(moment: Moment) -> Machine {
    rocket()
        .without(moment.since(1, bite([16, -2, 52], 8.0, GUTTED)))
        .without(moment.since(2, bite([0, 17, 84], 8.0, GUTTED)))
}

fn gantry(moment: Moment) -> Machine {
    let bays = moment.pick([11, 11, 7]);
    let arm = |swing: f32, z: i32| {
        let arm =
            Machine::new().block([6, -2, 0], [26, 2, 4], CHEVRONS).ball([24, 3, 5], 1.2, BULB);
        arm.pitched(swing).at([0, 0, z])
    };
    let crown = Machine::new()
        .shaft([0, 8], [8; 2], MARBLE)
        .block([-10, -2, 8], [20, 2, 12], GILT)
        .limb([0, 0, 12], [0, 0, 28], [HAIR; 2], WIRE)
        .ball([0, 0, 29], 1.8, BLINKER);
    let tower = lattice(8.0, 17.0 * bays as f32, bays, AZURE, WIRE)
        .shaft([0, 17 * bays], [3; 2], NAVY)
        .each((1..=bays).step_by(2), |tower, bay| {
            tower.shaft([17 * bay - 1, 17 * bay + 1], [10; 2], GILT).ball(
                [10, 10, 17 * bay + 3],
                1.3,
                BULB,
            )
        });
    let arms = arm(moment.pick([0.0, 0.0, -0.9]), 86)
        .with(moment.until(2, arm(moment.pick([0.0, -0.8, 0.0]), 152).with(arm(0.0, 120))))
        .with(moment.until(2, crown.pitched(moment.pick([0.0, 0.4, 0.0])).at([0, 0, 188])));
    let snapped = lattice(7.0, 51.0, 3, AZURE, WIRE).leaning(0, -0.4).at([0, 0, 119]);
    tower.with(arms.facing_eye()).with(moment.since(2, snapped))
}

fn build(moment: Moment) -> Machine {
    let tank = Machine::new().ball([0, 0, 13], 9.0, TANK).drum([2, 8], [7.0, 5.0], IRON);
    let vent = |drift, size, at| steam(moment.phase, drift, size).at(at);
    let fire = Machine::new().drum([-14, 0], [13.0, 9.0], EXHAUST).at([0, 0, 22]);
    let ship = holed(moment).leaning(0, moment.pick([0.0, 0.0, 0.05 + 0.008 * moment.sway()]));
    ship.at([0, 0, 10])
        .with(forecourt(3))
        .drum([2, 10], [35.0, 34.0], PAD)
        .with(gantry(moment).at([-29, 29, 2]))
        .dotted(&[[36, -26, 0], [22, -38, 0]], tank)
        .with(vent(vec3(9.0, -9.0, -10.0), 5.5, [13, -11, 122]))
        .with(moment.since(1, vent(vec3(26.0, -8.0, 8.0), 8.0, [14, 6, 12])))
        .with(moment.since(2, vent(vec3(-6.0, 26.0, 6.0), 10.0, [6, 16, 12]).with(fire)))
}

pub fn flying(cell: Cell) -> Machine {
    let length = [72, 86, 78, 90][cell.column as usize];
    let flame = Machine::new().limb([0, 0, -10], [0, 0, -length], [13.0, 2.0], EXHAUST).limb(
        [0, 0, 6],
        [0, 0, -8],
        [9.0, 13.0],
        EXHAUST,
    );
    holed(Moment { harm: 2, phase: 0.0 }).with(flame).at([0, 0, 96])
}

fn ruin() -> Machine {
    const SCORCHED: Coat = Coat::Pattern(|at, _| {
        let reach = 15.0 + 22.0 * mottle(vec2(bearing(at.xy()) * 30.0, 0.0), 1);
        if at.xy().length() < reach { IRON } else { PAD }
    });
    pavement(3)
        .drum([2, 7], [35.0, 34.0], SCORCHED)
        .without(Machine::new().drum([3, 9], [12.0, 14.0], BLACK))
        .with(lattice(8.0, 12.0, 1, AZURE, WIRE).at([-29, 29, 2]))
        .with(lattice(5.0, 60.0, 4, AZURE, WIRE).pitched(-FRAC_PI_2).yawed(0.1).at([-16, 34, 8]))
        .ball([34, -30, 3], 9.0, MARBLE)
        .without(bite([36, -28, 11], 7.0, IRON))
        .with(debris(14, 42, &[AZURE, GILT, MARBLE]))
}
