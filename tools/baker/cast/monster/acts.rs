//! The animations: a pose for each frame.

use glam::{Vec3, vec3};

use super::pose::{Eyes, Pose};
use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;

pub type Act = fn(Cell) -> Pose;

/// Each act's name and number of frames.
pub const ALL: [(&str, u32, Act); 8] = [
    ("idle", 8, idle),
    ("walk", 8, walk),
    ("smash", 4, smash),
    ("roar", 6, roar),
    ("hurt", 3, hurt),
    ("fade", 8, fade),
    ("victory", 8, victory),
    ("phase", 4, phase),
];

/// Standing, with the hips shifted by this much.
fn stance(cell: Cell, ahead: f32, up: f32) -> Pose {
    Pose { hips: Pose::REST.hips + vec3(ahead, 0.0, up), flicker: cell.phase(), ..Pose::REST }
}

/// Floats on its breath, the head and arms trailing the chest.
pub fn idle(cell: Cell) -> Pose {
    let breath = |lag: f32| wave(cell.phase() - lag);
    Pose {
        jaw: 0.32 + 0.09 * breath(0.2),
        arms: [0.15 + 0.35 * breath(0.25), 0.15 + 0.35 * breath(0.4)],
        swing: 0.3 * breath(0.3),
        ..stance(cell, 0.0, 1.3 * breath(0.0))
    }
}

/// A swaggering stomp. The feet land on frames 0 and 4.
pub fn walk(cell: Cell) -> Pose {
    let step = |lag: f32| wave(cell.phase() - lag);
    let bounce = |lag: f32| wave(2.0 * cell.phase() - lag);
    let foot = |side: f32, lag: f32| {
        vec3(1.0 + 10.0 * step(lag - 0.25), 8.5 * side, 8.0 * (-step(lag)).max(0.0))
    };
    Pose {
        lean: 0.3,
        roll: 0.08 * step(0.0),
        nod: -0.04 - 0.08 * bounce(0.55),
        turn: 0.07 * step(0.1),
        jaw: 0.33 - 0.1 * bounce(0.6),
        feet: [foot(-1.0, 0.0), foot(1.0, 0.5)],
        arms: [0.4 + 0.6 * step(0.25), 0.4 - 0.6 * step(0.25)],
        curl: 1.2,
        swing: 0.6 * step(0.2),
        ..stance(cell, 0.0, 0.8 + 2.0 * bounce(0.4))
    }
}

/// Impact, follow-through, recovery and wind-up: the blow lands at once.
pub fn smash(cell: Cell) -> Pose {
    let key = |values: [f32; 4]| values[cell.column as usize];
    let stamp = vec3(key([16.0, 16.0, 9.0, 8.0]), -10.0, key([0.0, 0.0, 2.0, 12.0]));
    Pose {
        lean: key([0.65, 0.85, 0.35, -0.35]),
        nod: key([-0.42, 0.15, 0.0, -0.6]),
        jaw: key([1.1, 0.2, 0.35, 0.85]),
        eyes: if cell.column == 1 { Eyes::Shut } else { Eyes::Blazing },
        feet: [stamp, vec3(key([-9.0, -9.0, -5.0, -4.0]), 9.5, 0.0)],
        arms: [key([-0.3, 0.2, 0.2, 0.6]); 2],
        curl: key([1.5, 2.4, 1.9, 0.9]),
        flare: key([1.6, 1.4, 1.1, 1.2]),
        smear: key([1.0, 0.5, 0.0, 0.0]),
        ..stance(cell, key([6.0, 7.0, 2.0, -2.0]), key([-1.0, -4.0, -1.0, 3.0]))
    }
}

/// A crouch, then the head thrown back and shaking.
pub fn roar(cell: Cell) -> Pose {
    let key = |values: [f32; 6]| values[cell.column as usize];
    Pose {
        lean: key([0.6, 0.1, 0.25, 0.2, 0.25, 0.15]),
        nod: key([0.25, -0.85, -0.66, -0.74, -0.64, -0.3]),
        turn: key([0.0, 0.0, 0.14, -0.14, 0.1, 0.0]),
        jaw: key([0.2, 1.25, 1.15, 1.25, 1.1, 0.6]),
        eyes: if cell.column == 0 { Eyes::Shut } else { Eyes::Blazing },
        feet: [vec3(5.0, -12.0, 0.0), vec3(-5.0, 12.0, 0.0)],
        arms: [key([-0.6, -0.3, -0.6, -0.3, -0.6, 0.0]); 2],
        curl: key([1.0, 2.5, 2.2, 2.5, 2.2, 1.9]),
        flare: key([0.6, 2.2, 2.0, 2.2, 1.9, 1.3]),
        ..stance(cell, key([-2.0, 2.0, 2.0, 2.0, 2.0, 1.0]), key([-5.0, 2.0, 0.0, 1.0, 0.0, 0.0]))
    }
}

fn hurt(cell: Cell) -> Pose {
    let shock = [1.0, 0.75, 0.3][cell.column as usize];
    Pose {
        lean: -0.5 * shock,
        roll: 0.15 * shock,
        nod: -0.45 * shock,
        jaw: 0.3 + 0.5 * shock,
        eyes: Eyes::Shocked,
        feet: [vec3(7.0, -10.0, 9.0) * vec3(shock, 1.0, shock), Pose::REST.feet[1]],
        arms: [0.3 * shock, -0.5 * shock],
        curl: 1.7 + shock,
        flare: 1.0 - 0.6 * shock,
        ..stance(cell, -4.0 * shock, 0.0)
    }
}

/// Reels, falls on its chin and evaporates, leaving a fossil.
fn fade(cell: Cell) -> Pose {
    let key = |values: [f32; 8]| values[cell.column as usize];
    let fallen = key([0.0, 0.0, 0.15, 0.55, 1.0, 0.92, 1.0, 1.0]);
    let sprawl = |foot: Vec3| foot + vec3(-9.0, 0.5 * foot.y, 0.0) * fallen;
    Pose {
        lean: key([-0.4, -0.25, 0.3, 0.9, 1.5, 1.42, 1.5, 1.5]),
        nod: key([-0.7, -0.8, -0.5, -0.3, 0.0, -0.15, -0.05, -0.05]),
        jaw: key([0.9, 1.1, 0.8, 0.7, 0.1, 0.35, 0.2, 0.2]),
        eyes: if fallen < 0.5 { Eyes::Shocked } else { Eyes::Crossed },
        feet: Pose::REST.feet.map(sprawl),
        arms: [0.3 + 1.2 * fallen; 2],
        curl: 2.0 - 2.6 * fallen,
        swing: 1.2 * fallen,
        flare: 1.0 - cell.progress(),
        gone: key([0.0, 0.0, 0.0, 0.0, 0.0, 0.42, 0.66, 1.0]),
        ..stance(cell, -8.0 * fallen, -13.0 * fallen)
    }
}

/// Hops from foot to foot, laughing and pumping its little arms.
fn victory(cell: Cell) -> Pose {
    let sway = wave(cell.phase());
    let hop = 8.0 * sway.abs();
    let foot = |side: f32| {
        let kick = (side * sway).max(0.0);
        vec3(9.0 * kick, side * (10.0 + 2.0 * kick), 0.8 * hop + 8.0 * kick)
    };
    Pose {
        lean: -0.12,
        roll: 0.16 * sway,
        nod: -0.2 - 0.25 * sway.abs(),
        jaw: 0.5 + 0.4 * sway.abs(),
        eyes: Eyes::Happy,
        feet: [foot(-1.0), foot(1.0)],
        arms: [0.6 + 0.7 * sway, 0.6 - 0.7 * sway],
        curl: 2.2,
        swing: -0.45 * sway,
        flare: 1.4,
        ..stance(cell, 0.0, hop - 2.0)
    }
}

/// Flat out, with its legs and tail streaming behind.
pub fn phase(cell: Cell) -> Pose {
    let flutter = wave(cell.phase());
    Pose {
        lean: 1.25,
        nod: -0.05,
        jaw: 0.25,
        eyes: Eyes::Blazing,
        feet: [vec3(-20.0, -7.0, 13.0 + flutter), vec3(-18.0, 7.0, 12.0 - flutter)],
        arms: [-1.5; 2],
        curl: 0.1,
        flare: 0.9,
        dash: 46.0,
        ..stance(cell, -3.0, 1.0)
    }
}

/// The ending's pose: on its belly with its chin down and its tail curled round, breathing slowly.
pub fn sleep(cell: Cell) -> Pose {
    let breath = wave(cell.phase());
    Pose {
        lean: 1.4 - 0.02 * breath,
        nod: -0.02,
        turn: -0.3,
        jaw: 0.07 + 0.04 * breath,
        eyes: Eyes::Asleep,
        feet: [vec3(-2.0, -14.0, 0.0), vec3(-2.0, 14.0, 0.0)],
        arms: [1.3; 2],
        curl: 0.15,
        swing: 1.6,
        flare: 0.7 + 0.08 * breath,
        ..stance(cell, -11.0, -10.0 + 0.6 * breath)
    }
}

/// The title screen's pose: jaws open over the city.
pub fn loom(cell: Cell) -> Pose {
    let breathing = idle(cell);
    Pose {
        lean: 0.2,
        nod: -0.2,
        jaw: breathing.jaw + 0.36,
        arms: breathing.arms.map(|arm| arm - 0.3),
        feet: [vec3(-6.0, -10.0, 0.0), vec3(7.0, 10.0, 0.0)],
        curl: 1.9,
        swing: 0.6 + 0.2 * breathing.swing,
        flare: 1.25,
        ..breathing
    }
}
