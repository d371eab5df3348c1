//! A Ferris wheel. It turns while it is whole; once hurt it jams, rocks and sheds its cabins.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "wheel",
    side: 3,
    height: 150,
    frames: 6,
    design: Design { build, cracks: &[[-30, -8], [17, 8]] },
    ruin,
};

const RADIUS: f32 = 66.0;
const HUB: i32 = 98;
const CABINS: i32 = 12;
/// By the time that it comes off. With every other one gone, its roll still makes a short loop.
const LOST: [i32; 6] = [1, 3, 5, 7, 9, 11];
/// Turned a little towards the eye, the wheel is rounder.
const SKEW: f32 = -0.3;

const AWNING: Coat = Coat::Pattern(|at, _| if band(at.x, 8.0) < 0.5 { ROSE } else { MARBLE });
const BOOTH: Coat = Coat::Pattern(|at, _| {
    if (6.0..12.0).contains(&at.z) && band(at.x + at.y, 6.0) < 0.65 { WARM } else { NAVY }
});
const CAR: Coat = Coat::Pattern(|at, _| match at.z {
    ..-8.5 => AZURE,
    _ if round(at, 5.0).abs() < 1.9 => WARM,
    _ => NAVY,
});

/// A place on the wheel's face, about its hub. More `turns` roll it towards +x.
fn on_face(turns: f32, radius: f32) -> Vec3 {
    let way = spoke(turns) * radius;
    vec3(way.y, 0.0, way.x)
}

/// Hangs from the origin.
fn cabin() -> Machine {
    Machine::new().drum([-13, -4], [4.6, 5.6], CAR).drum([-4, 0], [6.8, 1.0], ROSE)
}

/// About its hub, `turned` by so many cabins. They hang this far `out`, on all but `lost` spokes.
fn rotor(turned: f32, phase: f32, out: f32, lost: &[i32]) -> Machine {
    let wheel = Machine::new().each(0..CABINS, |wheel, arm| {
        let at =
            |share: f32, radius| on_face((arm as f32 + turned + share) / CABINS as f32, radius);
        let wheel = wheel
            .each([0.0, 1.0, 2.0], |wheel, third| {
                let ends = |radius| (at(third / 3.0, radius), at((third + 1.0) / 3.0, radius));
                let rim = ends(RADIUS);
                let inner = ends(30.0);
                let neon = if lost.contains(&arm) { WIRE } else { PINK_BULB };
                wheel.strut(rim.0, rim.1, 1.8, BULLION).strut(inner.0, inner.1, 0.7, neon)
            })
            .strut(at(0.0, 55.0), at(1.0, 55.0), 0.7, GOLD_WIRE)
            .strut(at(0.0, 55.0), at(0.5, RADIUS), HAIR, GOLD_WIRE)
            .strut(at(1.0, 55.0), at(0.5, RADIUS), HAIR, GOLD_WIRE);
        if lost.contains(&arm) {
            return wheel.strut(Vec3::ZERO, at(0.15, 34.0), 0.7, WIRE);
        }
        let pulse = 14.0 + 40.0 * phase;
        wheel
            .strut(Vec3::ZERO, at(0.0, RADIUS), 0.7, WIRE)
            .strut(at(0.0, pulse - 4.0), at(0.0, pulse + 4.0), 1.0, BLUE_BULB)
            .orb(at(0.5, RADIUS) + Vec3::Y * 2.0, 1.5, SPARK)
            .with(cabin().shifted(at(0.0, out) + Vec3::Y * 5.0))
    });
    let star = Machine::new().each(0..6, |star, ray| {
        star.with(
            Machine::new()
                .cone([0, 6, 0], [0, 6, 16], [4.5, 0.3], BULLION)
                .pitched(TAU * ray as f32 / 6.0),
        )
    });
    wheel.with(star).tube([0, -8, 0], [0, 11, 0], 5.5, GILT).ball([0, 11, 0], 3.4, DAZZLE)
}

fn build(moment: Moment) -> Machine {
    let turned = moment.pick([moment.phase, 0.06 * moment.sway(), 0.4 + 0.14 * moment.sway()]);
    let lost: &[i32] = moment.pick([&[], &[1, 3, 9], &LOST]);
    let wheel = rotor(turned, moment.phase, RADIUS, lost)
        .without(moment.since(2, bite([52, 0, 40], 12.0, IRON)))
        .rolled(moment.pick([0.0, 0.04, 0.16]))
        .at(moment.pick([[0, 0, HUB], [0, 0, HUB], [4, 0, HUB - 10]]));
    let hub = moment.pick([[0, 7, HUB], [0, 7, HUB], [4, 7, HUB - 10]]);
    let knee = moment.pick([[15, 13, 50], [18, 13, 49], [30, 15, 50]]);
    let legs = Machine::new()
        .limb([-30, 19, 3], hub, [3.2, 2.2], MARBLE)
        .limb([30, 19, 3], knee, [3.2, 2.7], MARBLE)
        .limb(knee, hub, [2.7, 2.2], MARBLE)
        .with(moment.until(2, Machine::new().limb([-17, 14, 44], [17, 14, 44], [1.5; 2], MARBLE)))
        .dotted(&[[-30, 19, 0], [30, 19, 0]], Machine::new().drum([2, 8], [6.0, 4.5], GILT));
    let booth = Machine::new()
        .block([-15, -5, 2], [15, 5, 14], BOOTH)
        .wedge([-18, -8, 14], [18, 8, 21], [30, 0], AWNING)
        .rolled(moment.pick([0.0, 0.0, -0.2]));
    forecourt(3)
        .with(wheel.paired(legs).yawed(SKEW))
        .with(booth.at([2, 36, 0]))
        .with(moment.since(1, cabin().pitched(1.3).at([34, 14, 9])))
        .with(moment.since(2, cabin().rolled(1.8).at([-32, 40, 7])))
}

/// Row 0 rolls along x and row 1 along y. A loop turns it by two cabins.
pub fn rolling(cell: Cell) -> Machine {
    let wheel = rotor(2.0 * cell.phase(), cell.phase(), RADIUS - 11.0, &LOST).lifted(RADIUS + 2.0);
    // A mirror keeps the cabins on the side that faces the eye.
    if cell.row == 0 { wheel } else { wheel.mirrored().yawed(FRAC_PI_2) }
}

fn ruin() -> Machine {
    let stump = Machine::new().drum([2, 8], [6.0, 4.5], GILT).cone(
        [0, 0, 6],
        [-2, -1, 15],
        [3.0; 2],
        MARBLE,
    );
    let legs = Machine::new()
        .dotted(&[[30, 19, 0], [-30, 19, 0], [30, -19, 0], [-30, -19, 0]], stump)
        .limb([-24, 16, 4], [16, 12, 4], [3.0, 2.2], MARBLE);
    pavement(3)
        .with(legs.yawed(SKEW))
        .with(arc([11, 21], 40.0, 5.0, 1.8, GILT))
        .with(arc([12, 20], 20.0, 5.0, 1.0, ROSE))
        .each([12, 14, 16, 18, 20], |ruin, step| {
            ruin.strut(Vec3::Z * 7.0, polar(step as f32 / 24.0, 40.0, 5.0), 0.7, WIRE)
        })
        .drum([2, 9], [5.5; 2], GILT)
        .with(debris(14, 38, &[MARBLE, GILT, NAVY]))
        .with(
            Machine::new()
                .wedge([-16, -8, 2], [16, 8, 9], [26, 0], AWNING)
                .yawed(0.2)
                .at([0, 34, 0]),
        )
        .each([(1.3, [34, 30, 8]), (-1.7, [-36, 6, 7]), (1.9, [14, -34, 7])], |ruin, (tilt, at)| {
            ruin.with(cabin().pitched(tilt).yawed(tilt).at(at))
        })
}
