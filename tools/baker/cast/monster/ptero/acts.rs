//! The animations: a pose for each frame.

use glam::{Vec3, vec3};

use super::flight;
use super::pose::{Flier, Stroke, stance};
use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;
use crate::cast::monster::pose::{Eyes, Pose};

type Act = fn(Cell) -> Flier;

/// Each act's name, the ghost's number of frames, and the grown forms' if they have the act.
pub const ALL: [(&str, u32, Option<u32>, Act); 9] = [
    ("idle", 8, Some(4), idle),
    ("fly", 8, Some(8), flight::fly),
    ("dive", 3, Some(3), flight::dive),
    ("smash", 4, Some(4), smash),
    ("roar", 6, Some(6), roar),
    ("phase", 4, Some(2), flight::phase),
    ("hurt", 3, None, hurt),
    ("fade", 8, None, fade),
    ("victory", 8, None, victory),
];

/// Shifty: it bobs, shrugs, and glances from side to side.
fn idle(cell: Cell) -> Flier {
    let breath = |lag: f32| wave(cell.phase() - lag);
    let body = Pose {
        nod: 0.08 + 0.05 * breath(0.3),
        turn: 0.1 * breath(0.1),
        jaw: 0.17 + 0.08 * breath(0.2),
        swing: 0.4 * breath(0.3),
        ..stance(cell, 0.0, 1.1 * breath(0.0))
    };
    let shrug = |lag| Stroke { fold: 0.94 + 0.06 * breath(lag), lift: 0.3, ..Stroke::SPREAD };
    Flier { body, crane: Vec3::X * breath(0.25), wings: [0.6, 0.7].map(shrug), ..Flier::PERCHED }
}

/// Impact, follow-through, recovery and wind-up: the peck lands at once.
fn smash(cell: Cell) -> Flier {
    let key = |values: [f32; 4]| values[cell.column as usize];
    let body = Pose {
        lean: key([0.8, 0.9, 0.4, -0.3]),
        nod: key([0.95, 1.1, 0.35, -0.55]),
        jaw: key([0.25, 0.02, 0.3, 0.6]),
        eyes: if cell.column == 1 { Eyes::Shut } else { Eyes::Blazing },
        curl: key([2.4, 2.8, 1.9, 1.0]),
        flare: key([1.7, 1.4, 1.1, 1.2]),
        smear: key([1.0, 0.5, 0.0, 0.0]),
        ..stance(cell, key([-1.0, 0.0, 0.0, -1.0]), key([2.0, 0.0, 0.0, 1.5]))
    };
    let wing = Stroke {
        fold: key([0.15, 0.25, 0.6, 0.5]),
        lift: key([0.9, 1.0, 0.6, 0.0]),
        sweep: 0.2,
        ..Stroke::SPREAD
    };
    Flier { body, crane: Vec3::Z * key([1.0, 0.0, 0.0, 2.0]), wings: [wing; 2], ..Flier::PERCHED }
}

/// A huddle, then the wings flung wide and the head shaking.
fn roar(cell: Cell) -> Flier {
    let key = |values: [f32; 6]| values[cell.column as usize];
    let body = Pose {
        lean: key([0.55, -0.15, 0.05, 0.0, 0.05, 0.1]),
        nod: key([0.5, -0.8, -0.55, -0.65, -0.52, -0.2]),
        turn: key([0.0, 0.0, 0.14, -0.1, 0.1, 0.0]),
        jaw: key([0.05, 1.0, 0.9, 1.0, 0.85, 0.45]),
        eyes: if cell.column == 0 { Eyes::Shut } else { Eyes::Blazing },
        feet: [vec3(3.0, -8.0, 0.0), vec3(-2.0, 8.0, 0.0)],
        curl: key([1.0, 2.5, 2.2, 2.5, 2.2, 1.9]),
        flare: key([0.6, 2.2, 2.0, 2.2, 1.9, 1.3]),
        ..stance(cell, key([-2.0, 1.0, 1.0, 1.0, 1.0, 0.0]), key([-3.0, 2.0, 1.0, 2.0, 1.0, 0.0]))
    };
    let wing = Stroke {
        fold: key([1.0, 0.0, 0.0, 0.0, 0.0, 0.45]),
        lift: key([0.0, 0.7, 0.45, 0.56, 0.45, 0.3]),
        bend: key([0.0, -0.2, 0.15, 0.0, 0.1, -0.1]),
        sweep: 0.08,
        droop: 1.35,
    };
    let crane = vec3(0.0, 0.0, key([-4.0, 2.0, 1.0, 2.0, 1.0, 0.0]));
    Flier { body, crane, wings: [wing; 2], ..Flier::PERCHED }
}

fn hurt(cell: Cell) -> Flier {
    let shock = [1.0, 0.75, 0.3][cell.column as usize];
    let body = Pose {
        lean: -0.45 * shock,
        roll: 0.2 * shock,
        nod: -0.45 * shock,
        jaw: 0.2 + 0.55 * shock,
        eyes: Eyes::Shocked,
        feet: [vec3(7.0 * shock, -7.0, 7.0 * shock), vec3(2.0 * shock, 6.0, 0.0)],
        curl: 1.7 + shock,
        flare: 1.0 - 0.6 * shock,
        ..stance(cell, -3.0 * shock, 0.0)
    };
    let flail = |lift| Stroke { fold: 0.6 - 0.45 * shock, lift, bend: -0.6, ..Stroke::SPREAD };
    Flier { body, wings: [0.4, 1.1].map(flail), dangle: -0.4 * shock, ..Flier::PERCHED }
}

/// Reels, falls spread-eagled and evaporates, leaving a fossil.
fn fade(cell: Cell) -> Flier {
    let key = |values: [f32; 8]| values[cell.column as usize];
    let fallen = key([0.0, 0.0, 0.15, 0.55, 1.0, 0.92, 1.0, 1.0]);
    let sprawl = |foot: Vec3| foot + vec3(-19.0, 0.5 * foot.y, 0.0) * fallen;
    let body = Pose {
        lean: key([-0.4, -0.25, 0.3, 0.9, 1.42, 1.35, 1.42, 1.42]),
        nod: key([-0.7, -0.9, -0.5, -0.3, 0.05, -0.1, 0.0, 0.0]),
        jaw: key([0.7, 0.9, 0.6, 0.5, 0.08, 0.25, 0.14, 0.14]),
        eyes: if fallen < 0.5 { Eyes::Shocked } else { Eyes::Crossed },
        feet: Flier::PERCHED.body.feet.map(sprawl),
        curl: 2.0 - 1.6 * fallen,
        swing: 1.2 * fallen,
        flare: 1.0 - cell.progress(),
        gone: key([0.0, 0.0, 0.0, 0.0, 0.0, 0.42, 0.66, 1.0]),
        ..stance(cell, -10.0 * fallen, -9.0 * fallen)
    };
    let wing = Stroke {
        fold: 0.1,
        lift: key([0.5, 0.8, 1.0, 0.9, 0.45, 0.6, 0.4, 0.35]),
        bend: key([-0.5, -0.3, 0.1, 0.4, -0.5, -0.55, -0.5, -0.45]),
        sweep: 0.1,
        droop: 1.1 - 0.3 * fallen,
    };
    Flier {
        body,
        crane: Vec3::X * -4.0 * fallen,
        wings: [wing; 2],
        dangle: 2.4 * fallen,
        ..Flier::PERCHED
    }
}

/// Hops from foot to foot, cackling, with one wing up and then the other.
fn victory(cell: Cell) -> Flier {
    let sway = wave(cell.phase());
    let hop = 7.0 * sway.abs();
    let foot = |side: f32| {
        let kick = (side * sway).max(0.0);
        vec3(7.0 * kick, side * (6.0 + 3.0 * kick), 0.8 * hop + 6.0 * kick)
    };
    let body = Pose {
        lean: -0.1,
        roll: 0.18 * sway,
        nod: -0.2 - 0.3 * sway.abs(),
        jaw: 0.3 + 0.4 * sway.abs(),
        eyes: Eyes::Happy,
        feet: [foot(-1.0), foot(1.0)],
        curl: 2.2,
        swing: -0.6 * sway,
        flare: 1.4,
        ..stance(cell, 0.0, hop - 1.5)
    };
    let wing = |side: f32| Stroke {
        fold: 0.15,
        lift: 0.4 + 0.5 * side * sway,
        bend: -0.35 * side * wave(cell.phase() + 0.25),
        sweep: 0.08,
        droop: 1.35,
    };
    Flier { body, wings: [wing(-1.0), wing(1.0)], ..Flier::PERCHED }
}

/// The portrait's pose: showing off its wings, and laughing.
pub fn swagger(cell: Cell) -> Flier {
    let breath = |lag: f32| wave(cell.phase() - lag);
    let body = Pose {
        nod: -0.1 + 0.04 * breath(0.3),
        turn: -0.42,
        jaw: 0.56 + 0.1 * breath(0.2),
        swing: -0.5 + 0.3 * breath(0.3),
        flare: 1.25,
        ..stance(cell, 0.0, 1.1 * breath(0.0))
    };
    let lift = 0.66 + 0.14 * breath(0.1);
    let bend = 0.16 * breath(0.35);
    let wing = Stroke { fold: 0.0, lift, bend, sweep: 0.1, droop: 1.35 };
    Flier { body, wings: [wing; 2], ..Flier::PERCHED }
}
