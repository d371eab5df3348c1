//! The acts in the air. The talons stay by the anchor, where the game hangs the load.

use glam::{Vec3, vec3};

use super::pose::{Flier, Stroke, stance};
use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;
use crate::cast::monster::pose::{Eyes, Pose};

/// One beat, from the top. The tips trail the arms, and the body rides up on the downstroke.
pub fn fly(cell: Cell) -> Flier {
    let beat = |lag: f32| wave(cell.phase() + 0.25 - lag);
    let body = Pose {
        lean: 0.7 + 0.06 * beat(0.1),
        nod: 0.05 + 0.05 * beat(0.3),
        jaw: 0.2 - 0.08 * beat(0.2),
        feet: [-1.0, 1.0].map(|y| vec3(beat(0.3), 5.5 * y, 3.5 - 0.7 * beat(0.2))),
        curl: 0.9,
        ..stance(cell, -2.0, 2.0 - 2.0 * beat(0.1))
    };
    let wing = Stroke {
        fold: 0.0,
        lift: 0.3 + 0.6 * beat(0.0),
        bend: -0.12 + 0.4 * beat(0.22),
        sweep: 0.06 + 0.14 * beat(0.85),
        droop: 1.25 + 0.1 * beat(0.75),
    };
    let crane = vec3(-2.5, 0.0, 1.0 + beat(0.1));
    Flier { body, crane, wings: [wing; 2], dangle: 0.55, grip: 0.8, ..Flier::PERCHED }
}

/// The wings go up and back, and the talons come forward and open.
pub fn dive(cell: Cell) -> Flier {
    let key = |values: [f32; 3]| values[cell.column as usize];
    let body = Pose {
        lean: key([0.55, 0.1, -0.2]),
        nod: key([0.3, 0.4, 0.3]),
        jaw: key([0.2, 0.45, 0.65]),
        eyes: Eyes::Blazing,
        feet: [-1.0, 1.0]
            .map(|y| vec3(key([1.0, 5.0, 7.0]), key([5.0, 6.0, 7.5]) * y, key([6.0, 3.0, 1.0]))),
        curl: key([1.8, 2.6, 3.0]),
        flare: key([1.2, 1.7, 2.1]),
        ..stance(cell, key([-2.0, -4.0, -5.0]), key([5.0, 3.0, 1.0]))
    };
    let wing = Stroke {
        fold: 0.0,
        lift: key([0.75, 1.0, 1.1]),
        bend: key([-0.2, 0.1, 0.2]),
        sweep: key([0.2, 0.35, 0.4]),
        droop: 1.1,
    };
    let crane = Vec3::X * key([0.0, 3.0, 5.0]);
    Flier {
        body,
        crane,
        wings: [wing; 2],
        dangle: key([0.4, -0.1, -0.45]),
        grip: key([0.8, 0.4, 0.25]),
        ..Flier::PERCHED
    }
}

/// A dart, with the wings swept and the legs streaming behind.
pub fn phase(cell: Cell) -> Flier {
    let flutter = wave(cell.phase() + 0.125);
    let body = Pose {
        lean: 1.3,
        nod: 0.03,
        jaw: 0.06,
        eyes: Eyes::Blazing,
        feet: [vec3(-21.0, -4.0, 9.0 + flutter), vec3(-21.0, 4.0, 9.0 - flutter)],
        curl: 0.1,
        flare: 1.3,
        dash: 40.0,
        ..stance(cell, -7.0, 1.0)
    };
    let wing = Stroke { fold: 0.0, lift: 0.6, bend: 0.1 * flutter - 0.15, sweep: 0.7, droop: 0.75 };
    Flier {
        body,
        crane: Vec3::X * -5.0,
        wings: [wing; 2],
        dangle: 2.4,
        grip: 0.6,
        ..Flier::PERCHED
    }
}
