//! A railway terminus: a glass shed, a stone front with a clock tower, and an engine in steam.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "station",
    side: 4,
    height: 92,
    frames: 4,
    design: Design { build, cracks: &[[-68, 46], [-22, -10], [-46, 10], [-58, 62]] },
    ruin,
};

/// The height that the shed's arch springs from, and its radius.
const SPRING: i32 = 30;
const SPAN: f32 = 42.0;
/// Where the middle of the shed's open end stands.
const MOUTH: [i32; 3] = [14, -16, 0];
const TOWER_FOOT: [i32; 3] = [-46, 44, 0];
/// From the middle of the shed to each of its two lines.
const LINES: [i32; 2] = [6, -22];

/// The shed's coats are drawn about the axis of its arch, which runs along x.
const GLAZING: Coat = Coat::Pattern(|at, _| {
    let panes = 24.0 * bearing(at.yz());
    let is_lit = chance(&[(at.x / 7.5).floor() as i32, panes as i32]) < 0.14;
    match at.z {
        ..0.0 => ASHLAR,
        _ if band(panes, 1.0) < 0.14 || band(at.x + 0.7, 7.5) < 0.18 => NAVY,
        _ if is_lit => ICE,
        _ => AZURE,
    }
});
const FANLIGHT: Coat = Coat::Pattern(|at, _| {
    let fan = at.yz() - vec2(0.0, 6.0);
    let is_bar = repeated(bearing(fan), 1.0 / 14.0).abs() * TAU * fan.length() < 0.9;
    match fan.length() {
        ..6.0 => BULLION,
        ..8.0 | 21.0..22.8 => NAVY,
        _ if is_bar => NAVY,
        _ => WARM,
    }
});
const FRONT: Coat = Coat::Pattern(|at, _| {
    let across = if at.x.abs() > 30.9 { at.y } else { at.x };
    match repeated(across, 11.3) {
        across if is_round_arch(across, at.z - 6.0, 2.6, 16.0) => WARM,
        across if is_round_arch(across, at.z - 5.0, 4.0, 19.0) => NAVY,
        _ if at.z < 5.0 => REDSTONE,
        _ => ASHLAR,
    }
});
const PORCH: Coat = Coat::Pattern(|at, _| match at.x {
    across if is_round_arch(across, at.z, 7.0, 27.0) => {
        if across.abs() < 0.7 || (16.0..18.0).contains(&at.z) { NAVY } else { WARM }
    }
    across if is_round_arch(across, at.z, 8.6, 29.0) => NAVY,
    _ => ASHLAR,
});
const TOWER: Coat = Coat::Pattern(|at, _| match (along(at), at.z.rem_euclid(30.0)) {
    (across, up) if is_round_arch(across, up - 9.0, 2.2, 13.0) => WARM,
    (across, up) if is_round_arch(across, up - 8.0, 3.8, 16.0) => NAVY,
    (across, up) if up < 3.0 || across.abs() > 8.6 => ASHLAR,
    _ => REDSTONE,
});
const CLOCK: Coat = Coat::Pattern(|at, _| {
    let dial = vec2(along(at), at.z);
    let is_hand = dial.x.abs() < 1.0 && (-1.0..8.0).contains(&dial.y)
        || dial.y.abs() < 1.0 && (-6.0..0.0).contains(&dial.x);
    match dial.length() {
        _ if is_hand => BLACK,
        ..9.6 => DAZZLE,
        ..11.2 => NAVY,
        ..12.6 => BULLION,
        _ => LIMESTONE,
    }
});
const BOILER: Coat = Coat::Pattern(|at, _| if band(at.x, 9.0) < 0.18 { BULLION } else { GREEN });
const SLEEPERS: Coat = Coat::Pattern(|at, _| if band(at.x, 5.66) < 0.5 { UMBER } else { IRON });

/// Faces +x, with its buffers at the origin.
fn engine() -> Machine {
    let wheel = Machine::new().tube([0, 7, 6], [0, 9, 6], 5.8, BULLION).tube(
        [0, 8, 6],
        [0, 10, 6],
        4.0,
        IRON,
    );
    let side = Machine::new()
        .dotted(&[[-9, 0, 0], [-21, 0, 0], [-33, 0, 0]], wheel)
        .limb([-33, 11, 6], [-9, 11, 6], [0.8; 2], MARBLE)
        .block([-42, 8, 19], [-36, 10, 25], WARM);
    Machine::new()
        .block([-46, -8, 6], [-2, 8, 10], IRON)
        .wedge([-4, -8, 1], [4, 8, 9], [2, 14], REDSTONE)
        .tube([-34, 0, 17], [-10, 0, 17], 7.6, BOILER)
        .tube([-10, 0, 17], [-3, 0, 17], 7.8, SLATE)
        .tube([-4, 0, 17], [-2, 0, 17], 6.0, BULLION)
        .ball([-2, 0, 17], 3.2, DAZZLE)
        .cone([-8, 0, 23], [-8, 0, 33], [2.4, 4.2], SLATE)
        .tube([-8, 0, 33], [-8, 0, 35], 4.8, BULLION)
        .tube([-8, 0, 34], [-8, 0, 36], 2.8, BLACK)
        .ball([-22, 0, 25], 3.8, BULLION)
        .block([-45, -9, 10], [-33, 9, 28], GREEN)
        .loaf([-46, -10, 27], [-31, 10, 30], 1.4, MARBLE)
        .paired(side)
}

fn tracks() -> Machine {
    let line = Machine::new()
        .block([-66, -10, 1], [48, 10, 3], SLEEPERS)
        .paired(Machine::new().limb([-66, 6, 3], [47, 6, 3], [0.8; 2], MARBLE));
    Machine::new().dotted(&LINES.map(|y| [0, y, 0]), line).at(MOUTH)
}

/// An upright arch across the shed, between two of the 12 steps of its half circle.
fn rib(steps: [i32; 2], gauge: f32, coat: Coat) -> Machine {
    arc(steps, SPAN, 0.0, gauge, coat).rolled(FRAC_PI_2).yawed(FRAC_PI_2)
}

fn shed(moment: Moment) -> Machine {
    let vault = |radius: f32, [back, front]: [i32; 2], coat| {
        let half = radius as i32;
        Machine::new().tube([back, 0, 0], [front, 0, 0], radius, coat).block(
            [back, -half, -SPRING],
            [front, half, 0],
            coat,
        )
    };
    let pier = Machine::new()
        .shaft([-SPRING, 2], [4; 2], REDSTONE)
        .shaft([2, 4], [5; 2], BULLION)
        .shaft([4, 13], [4, 0], NAVY);
    // The ribs come after the bites, so that they stand bare where the glass has gone.
    vault(SPAN, [-76, 0], GLAZING)
        .without(vault(SPAN - 3.0, [-73, 4], PLUM))
        .tube([-3, 0, 0], [-1, 0, 0], SPAN - 1.0, FANLIGHT)
        .without(Machine::new().block([-6, -39, -50], [4, 39, 6], NAVY))
        .limb([-1, -40, 6], [-1, 40, 6], [1.5; 2], BULLION)
        .block([-76, -4, 40], [-4, 4, 45], WARM)
        .wedge([-77, -6, 45], [-3, 6, 49], [70, 0], NAVY)
        .without(moment.since(1, bite([-24, 22, 36], 16.0, IRON)))
        .without(moment.since(1, bite([0, -24, 22], 10.0, IRON)))
        .without(moment.since(2, bite([-52, 4, 42], 24.0, IRON)))
        .without(moment.since(2, bite([-6, -8, 36], 22.0, IRON)))
        .dotted(&[[-75, 0, 0], [-60, 0, 0], [-30, 0, 0], [-15, 0, 0]], rib([0, 12], 1.2, MARBLE))
        .with(rib([0, moment.pick([12, 12, 4])], 1.2, MARBLE).at([-45, 0, 0]))
        .with(rib([0, moment.pick([12, 12, 5])], 2.4, BULLION))
        .with(moment.since(2, rib([9, 12], 2.4, BULLION)))
        .with(moment.until(2, Machine::new().ball([0, 0, 47], 3.4, BULLION)))
        .dotted(&[[0, 41, 0], [0, -41, 0]], pier)
        .lifted(SPRING as f32)
        .at(MOUTH)
}

/// Its faces are centred on the origin.
fn clock() -> Machine {
    Machine::new().shaft([-14, 14], [14; 2], CLOCK).shaft([-16, -14], [15; 2], BULLION)
}

fn tower(moment: Moment) -> Machine {
    let cap = Machine::new()
        .shaft([14, 17], [16; 2], BULLION)
        .shaft([17, 36], [14, 5], NAVY)
        .shaft([36, 38], [6; 2], BULLION)
        .ball([0, 0, 42], 3.2, BULLION)
        .drum([43, 54], [1.5, 0.4], BULLION);
    let top = clock()
        .with(moment.until(2, cap.leaning(14, moment.pick([0.0, -0.14, 0.0]))))
        .without(moment.since(1, bite([14, -10, 16], 9.0, GUTTED)))
        .without(moment.since(2, bite([0, 0, 17], 16.0, GUTTED)))
        .at([0, 0, 104]);
    top.shaft([2, 88], [12; 2], TOWER)
        .without(moment.since(2, bite([12, 10, 66], 11.0, GUTTED)))
        .at(TOWER_FOOT)
}

fn front() -> Machine {
    Machine::new()
        .block([-31, -11, 2], [31, 11, 28], FRONT)
        .block([-32, -12, 28], [32, 12, 30], LIMESTONE)
        .wedge([-31, -11, 30], [31, 11, 39], [52, 4], NAVY)
        .limb([-26, 0, 39], [26, 0, 39], [1.2; 2], BULLION)
        .block([-12, 0, 2], [12, 15, 34], PORCH)
        .wedge([-14, -6, 34], [14, 14, 46], [0, 20], NAVY)
        .wedge([-13, 13, 34], [13, 15, 45], [0, 2], LIMESTONE)
        .each([-14, 14], |front, x| front.limb([x, 15, 34], [0, 15, 46], [1.3; 2], BULLION))
        .at([-6, 43, 0])
}

fn build(moment: Moment) -> Machine {
    let buffers = [60, MOUTH[1] + LINES[0], 3];
    let plume = steam(moment.phase, vec3(0.0, -4.0, 16.0), 5.0)
        .with(steam(moment.phase, vec3(0.0, -16.0, 40.0), 9.5).at([0, -2, 10]))
        .at([-8, 0, 37]);
    let train = engine().with(plume).rolled(moment.pick([0.0, 0.0, 0.25]));
    shed(moment)
        .with(tower(moment))
        .with(front())
        .without(moment.since(1, bite([20, 51, 30], 11.0, GUTTED)))
        .without(moment.since(2, bite([-18, 53, 36], 14.0, GUTTED)))
        .with(forecourt(4))
        .with(tracks())
        .with(train.yawed(moment.pick([0.0, 0.0, 0.2])).at(buffers))
        .with(moment.since(2, debris(34, 56, &[AZURE, REDSTONE, LIMESTONE])))
}

fn ruin() -> Machine {
    let walls = Machine::new()
        .block([-37, 32, 2], [25, 54, 11], ASHLAR)
        .block([-56, -58, 2], [20, -54, 11], ASHLAR)
        .block([-56, -58, 2], [-52, 30, 9], ASHLAR)
        .with(Machine::new().shaft([2, 15], [12; 2], TOWER).at(TOWER_FOOT))
        .without(Machine::new().block([-54, 36, 3], [21, 50, 20], PAVING))
        .each(
            [[-8, 50], [26, 44], [-36, 52], [-20, -56], [10, -56], [-54, -10]],
            |walls, [x, y]| walls.without(bite([x, y, 12], 11.0, REDSTONE)),
        );
    let fallen = rib([1, 10], 1.4, MARBLE).pitched(1.42);
    walls
        .with(pavement(4))
        .with(tracks())
        .dotted(&[[4, -14, 2], [28, -10, 2]], fallen)
        .with(clock().rolled(0.9).yawed(-0.6).at([-14, 10, -3]))
        .with(engine().rolled(1.2).yawed(-0.2).at([56, 16, 2]))
        .with(debris(46, 55, &[AZURE, REDSTONE, LIMESTONE, NAVY]))
}
