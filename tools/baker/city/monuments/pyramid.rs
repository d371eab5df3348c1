//! A pyramid with a watchful eye, a golden cap and a sphinx. Sand pours from its wounds.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "pyramid",
    side: 5,
    height: 125,
    frames: 6,
    design: Design { build, cracks: &[[-14, 2], [26, 46], [-22, 40], [52, 4], [-6, 84], [26, 6]] },
    ruin,
};

const BASE: i32 = 68;
/// The height at which the stone gives way to gold.
const CAP: i32 = 112;

const GLYPHS: &[&str] = &[" #  ##  # # ", "# # ### ### ", " #   #   #  ", "### # # ### "];

const FACE: Coat = Coat::Pattern(|at, phase| {
    let eye = vec2(along(at), at.z - 82.0);
    let lid = 7.5 * (1.0 - eye.x * eye.x / 290.0) - eye.y.abs();
    let brow = eye.y - 14.0 + eye.x * eye.x / 50.0;
    let glyph = letter(GLYPHS, vec2(repeated(along(at), 24.0), at.z - 52.0) / 2.0);
    match at.z {
        _ if lid > 1.6 => match (eye - vec2(3.0 * wave(phase), 0.0)).length() {
            ..2.6 => BLACK,
            ..5.6 => BLUE_NEON,
            _ => DAZZLE,
        },
        _ if lid > -1.8 || brow.abs() < 1.5 && eye.x.abs() < 17.0 => NAVY,
        _ if (-17.0..0.0).contains(&eye.y) && eye.x.abs() < 1.6 + 0.06 * eye.y => NAVY,
        46.0..58.0 => glyph.map_or(NAVY, |_| BULLION),
        43.5..60.5 => BULLION,
        107.0.. => NAVY,
        _ => STONES,
    }
});
const STONES: Coat = Coat::Pattern(|at, _| coursed(SAND, at, 5.77));
const CAPSTONE: Coat = Coat::Pattern(|at, phase| {
    if band(at.z + along(at) - 48.0 * phase, 48.0) < 0.16 { DAZZLE } else { BULLION }
});
const GATE: Coat = Coat::Pattern(|at, _| match (at.x.abs(), at.z) {
    (..5.0, ..19.0) => WARM,
    (..8.0, ..23.0) => NAVY,
    _ => STONES,
});
const HEADDRESS: Coat = Coat::Pattern(|at, _| if band(at.z, 4.6) < 0.5 { BULLION } else { NAVY });
const TOMB: Coat = Coat::Pattern(|at, _| coursed(UMBER, at, 5.77));
const TRICKLE: Coat = Coat::Haze(|at, phase| {
    Some(rgb(if band(at.z + 8.0 * phase + at.x - at.y, 8.0) < 0.5 { 0xfff0c8 } else { 0xe0b060 }))
});

/// Lies along x, looking ahead.
fn sphinx() -> Machine {
    let side = Machine::new()
        .limb([4, 4, 4], [17, 4, 4], [2.2; 2], GILT)
        .ball([-9, 4, 6], 4.6, GILT)
        .ball([10, 2, 19], 1.0, BLACK);
    Machine::new()
        .loaf([-13, -5, 2], [7, 5, 12], 4.0, GILT)
        .wedge([1, -8, 11], [7, 8, 25], [5, 8], HEADDRESS)
        .egg([7, 0, 18], [3.8, 3.8, 4.8], BULLION)
        .paired(side)
}

fn terrace() -> Machine {
    Machine::new().shaft([0, 3], [80; 2], UMBER)
}

fn build(moment: Moment) -> Machine {
    let cap = Machine::new().shaft([CAP, 143], [15, 0], CAPSTONE);
    let obelisk = Machine::new().shaft([3, 8], [5; 2], NAVY).shaft([8, 40], [4, 3], MARBLE).shaft(
        [40, 48],
        [3, 0],
        BULLION,
    );
    let brazier = Machine::new().drum([3, 10], [1.5, 3.6], GILT).cone(
        [0, 0, 10],
        [0, 0, 18 + (2.0 * moment.sway()) as i32],
        [3.0, 0.3],
        BULB,
    );
    let gate = Machine::new().wedge([-14, -10, 3], [14, 10, 28], [22, 18], GATE).block(
        [-13, -10, 28],
        [13, 11, 31],
        BULLION,
    );
    let trickle = |from, to @ [x, y, _]: [i32; 3]| {
        Machine::new().limb(from, to, [1.2, 2.6], TRICKLE).cone(
            [x, y, 3],
            [x, y, 12],
            [9.0, 1.0],
            SAND,
        )
    };
    Machine::new()
        .shaft([3, CAP], [BASE, 14], FACE)
        .without(moment.since(1, bite([42, 42, 58], 17.0, TOMB)))
        .without(moment.since(1, bite([52, -34, 36], 13.0, TOMB)))
        .without(moment.since(2, bite([-26, 44, 56], 19.0, TOMB)))
        .without(moment.since(2, bite([20, -10, 102], 19.0, TOMB)))
        .without(moment.since(2, bite([36, 36, 56], 17.0, GUTTED)))
        .with(terrace())
        .with(
            cap.leaning(CAP, moment.pick([0.0, -0.08, 0.42])).lifted(moment.pick([0.0, 0.0, -3.0])),
        )
        .shaft([0, 1], [82; 2], GILT)
        .with(gate.at([0, 66, 0]))
        .with(sphinx().yawed(FRAC_PI_2).at([74, 20, 1]))
        .dotted(&[[-20, 76, 0], [20, 76, 0], [75, 75, 0], [75, -30, 0]], brazier)
        .with(obelisk.clone().leaning(0, moment.pick([0.0, 0.0, 0.4])).at([-73, 73, 0]))
        .with(moment.until(2, obelisk.leaning(0, moment.pick([0.0, -0.25, 0.0])).at([73, -73, 0])))
        .with(moment.since(1, trickle([57, -34, 28], [70, -40, 6])))
        .with(moment.since(
            2,
            trickle([-28, 52, 40], [-36, 70, 6]).with(debris(16, 7, &[SAND]).at([56, 70, 2])),
        ))
}

fn ruin() -> Machine {
    Machine::new()
        .shaft([3, 14], [BASE, 62], STONES)
        .without(Machine::new().shaft([5, 20], [44, 56], TOMB))
        .each([[60, 50], [-20, 62], [62, -20], [-58, -10], [20, -58], [30, 62]], |ruin, [x, y]| {
            ruin.without(bite([x, y, 17], 15.0, TOMB))
        })
        .with(terrace())
        .with(debris(60, 62, &[SAND, SAND, TOMB, NAVY]).lifted(3.0))
        .with(Machine::new().shaft([0, 17], [14, 0], GILT).leaning(0, 0.3).at([8, -4, 2]))
        .with(sphinx().rolled(-1.1).yawed(0.5).at([-22, 14, 6]))
}
