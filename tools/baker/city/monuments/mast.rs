//! A neon television tower, which sparks when it is hurt.

use super::kit::*;

pub const MONUMENT: Monument = Monument {
    name: "mast",
    side: 3,
    height: 235,
    frames: 4,
    design: Design { build, cracks: &[[-12, 148], [2, 72], [10, 134], [-4, 40]] },
    ruin,
};

/// The height of the middle of the great pod.
const POD: i32 = 166;

const SHAFT: Coat = Coat::Pattern(|at, phase| match round(at, 4.0).abs() {
    ..1.1 if band(at.z - 28.0 * phase, 28.0) < 0.6 => BLUE_NEON,
    ..2.4 => PLUM,
    _ => MARBLE,
});
const SHELL: Coat = Coat::Pattern(|at, phase| {
    let turns = bearing(at.xy());
    match at.z {
        5.0..11.0 if band(turns * 22.0, 1.0) < 0.7 => WARM,
        3.0..13.0 => NAVY,
        ..0.0 if band(turns * 8.0 - phase, 1.0) < 0.3 => PINK_NEON,
        ..0.0 => PLUM,
        _ => shaded(
            MARBLE,
            if band(turns * 12.0 + (at.z / 5.0).floor() / 2.0, 1.0) < 0.5 { 0.5 } else { 0.0 },
        ),
    }
});
const AERIAL: Coat = Coat::Pattern(|at, _| if band(at.z, 14.0) < 0.5 { BULLION } else { MARBLE });
const FOYER: Coat = Coat::Pattern(|at, _| {
    if (5.0..12.0).contains(&at.z) && round(at, 18.0).abs() < 2.8 { BLUE_NEON } else { PLUM }
});

/// A crooked spark from `from`, different in every frame.
fn bolt(from: Vec3, way: Vec3, phase: f32) -> Machine {
    let kink = |step: i32| {
        let luck = |key| chance(&[(phase * 4.0) as i32, from.z as i32, step, key]) - 0.5;
        from + way * step as f32 / 5.0
            + vec3(luck(0), -luck(0), 1.6 * luck(1)) * 8.0 * step.min(1) as f32
    };
    Machine::new().each(0..5, |bolt, step| {
        bolt.strut(kink(step), kink(step + 1), HAIR, if step < 3 { SPARK } else { BLUE_BULB })
    })
}

fn leg() -> Machine {
    Machine::new()
        .limb([40, 0, 4], [22, 0, 32], [4.4, 3.8], MARBLE)
        .limb([22, 0, 32], [11, 0, 62], [3.8, 3.2], MARBLE)
        .limb([11, 0, 62], [5, 0, 96], [3.2, 2.4], MARBLE)
        .cone([40, 0, 2], [40, 0, 8], [7.5, 5.5], GILT)
}

fn build(moment: Moment) -> Machine {
    let beat = (moment.phase * 4.0) as i32;
    let aerial = Machine::new()
        .drum([216, 266], [2.6, 0.9], AERIAL)
        .each([228, 238, 247], |aerial, z| {
            aerial.limb(
                [(z - 262) / 7, (262 - z) / 7, z],
                [(262 - z) / 7, (z - 262) / 7, z],
                [HAIR; 2],
                GOLD_WIRE,
            )
        })
        .ball([0, 0, 268], if beat < 2 { 2.6 } else { 1.4 }, PINK_BULB);
    let top = Machine::new()
        .drum([100, 214], [7.4, 4.0], SHAFT)
        .with(Machine::new().egg([0; 3], [27.0, 27.0, 25.0], SHELL).at([0, 0, POD]))
        .drum([POD - 2, POD + 1], [30.0, 33.0], BULLION)
        .without(moment.since(1, bite([22, -12, POD + 10], 12.0, GUTTED)))
        .without(moment.since(2, bite([6, 26, POD - 2], 15.0, GUTTED)))
        .with(arc(
            [moment.pick([0, 1, 9]), moment.pick([24, 18, 16])],
            40.0,
            POD as f32,
            1.0,
            PINK_BULB,
        ))
        .drum([202, 208], [4.0, 11.0], PLUM)
        .drum([208, 212], [10.5; 2], BLUE_NEON)
        .drum([212, 218], [11.5, 3.0], BULLION)
        .with(aerial.leaning(218, moment.pick([0.0, 0.3, -1.9])))
        .each(0..3 - moment.harm as i32, |top, ring| {
            let neon = if ring == beat { SPARK } else { PINK_BULB };
            top.with(hoop(11.0 + 2.5 * ring as f32, 106.0 + 11.0 * ring as f32, 0.8, neon))
        })
        .with(
            moment.since(1, bolt(vec3(24.0, -12.0, 176.0), vec3(12.0, -12.0, 18.0), moment.phase)),
        );
    Machine::new()
        .drum([2, 102], [10.0, 7.4], SHAFT)
        .with(Machine::new().radial(3, leg()).yawed(PI * 1.25))
        .drum([56, 60], [16.0, 20.0], PLUM)
        .drum([60, 63], [19.0; 2], PINK_NEON)
        .drum([63, 67], [20.5, 12.0], BULLION)
        .with(top.leaning(100, moment.pick([0.0, 0.0, 0.16])))
        .without(moment.since(2, bite([0, 9, 98], 8.0, GUTTED)))
        .without(moment.since(2, bite([22, -6, 32], 8.0, GUTTED)))
        .with(moment.since(2, bolt(vec3(0.0, 10.0, 98.0), vec3(-18.0, 18.0, -8.0), moment.phase)))
        .with(forecourt(3))
        .drum([2, 15], [23.0; 2], FOYER)
        .drum([15, 17], [25.0; 2], GILT)
        .drum([17, 22], [23.0, 11.0], PLUM)
}

fn ruin() -> Machine {
    let foot = Machine::new().cone([40, 0, 2], [40, 0, 8], [7.5, 5.5], GILT).cone(
        [40, 0, 6],
        [35, 0, 13],
        [4.2; 2],
        MARBLE,
    );
    Machine::new()
        .drum([2, 8], [23.0; 2], PLUM)
        .drum([2, 15], [10.0; 2], MARBLE)
        .without(Machine::new().drum([6, 20], [6.5; 2], IRON))
        .without(bite([12, 8, 14], 10.0, SLATE))
        .with(pavement(3))
        .with(Machine::new().radial(3, foot).yawed(PI * 1.25))
        .with(arc([0, 9], 32.0, 4.0, 1.6, ROSE))
        .with(
            Machine::new()
                .drum([0, 60], [3.0, 1.0], AERIAL)
                .pitched(-1.55)
                .yawed(-1.3)
                .at([24, 42, 6]),
        )
        .with(debris(26, 40, &[MARBLE, PLUM, GILT]))
}
