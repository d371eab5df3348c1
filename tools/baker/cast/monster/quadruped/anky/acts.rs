//! The Ankylosaur's animations: a pose for each frame.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;
use crate::cast::monster::pose::Eyes;
use crate::cast::monster::quadruped::acts::{Act, fade, gait, hurt, paired, stance};
use crate::cast::monster::quadruped::pose::{Pose, Smear};

pub const ALL: [Act; 8] = [
    Act::new("idle", 8, Some(4), idle),
    Act::new("walk", 8, Some(8), walk),
    Act::new("smash", 5, Some(5), smash),
    Act::new("roar", 6, Some(6), roar),
    Act::new("phase", 4, Some(3), phase),
    Act::new("hurt", 3, None, hurt),
    Act::new("fade", 8, None, |cell| fade(cell, 6.0)),
    Act::new("victory", 8, None, victory),
];

/// Sighs, taps a foot, and waggles its club like a batter kept waiting.
fn idle(cell: Cell) -> Pose {
    let breath = |lag: f32| wave(cell.phase() - lag);
    let mut feet = Pose::REST.feet;
    feet[0].z = 2.5 * wave(2.0 * cell.phase() + 0.25).max(0.0);
    Pose {
        nod: -0.08 - 0.04 * breath(0.15),
        feet,
        curl: 2.05 + 0.14 * breath(0.2),
        swing: 0.2 * breath(0.45),
        ..stance(cell, 0.0, 0.9 * breath(0.0))
    }
}

/// A rolling trudge, with the club swaying against it. The feet land on frames 0 and 4.
fn walk(cell: Cell) -> Pose {
    let step = |lag: f32| wave(cell.phase() - lag);
    let bounce = |lag: f32| wave(2.0 * cell.phase() - lag);
    Pose {
        roll: 0.09 * step(0.0),
        spin: 0.008 * step(0.25),
        nod: -0.06 - 0.04 * bounce(0.55),
        cock: -0.06 * step(0.1),
        feet: gait(cell, [0.0, 0.5, 0.5, 0.0], 5.5, 4.5),
        curl: 1.85 + 0.12 * bounce(0.7),
        swing: 0.35 * step(0.2),
        ..stance(cell, 0.0, 0.3 + 0.9 * bounce(0.4))
    }
}

/// The club is dead ahead on frame 0, follows through, and is shouldered again.
fn smash(cell: Cell) -> Pose {
    let key = |values: [f32; 5]| values[cell.column as usize];
    Pose {
        spin: key([-0.46, -0.55, -0.42, -0.2, -0.05]),
        pitch: key([0.1, 0.08, 0.04, 0.0, 0.0]),
        roll: key([0.1, 0.14, 0.0, -0.08, -0.03]),
        nod: -0.12,
        turn: key([0.5, 0.6, 0.5, 0.35, 0.1]),
        jaw: key([0.5, 0.35, 0.1, 0.0, 0.0]),
        eyes: if cell.column < 2 { Eyes::Blazing } else { Eyes::Glaring },
        feet: paired(vec3(1.0, 2.0, 0.0), vec3(-2.0, 2.0, key([3.0, 2.0, 0.0, 2.0, 0.0]))),
        curl: key([0.45, 0.6, 1.2, 1.7, 2.0]),
        swing: key([-0.6, -0.8, -0.9, -0.6, -0.2]),
        cheat: key([0.0, 0.0, 0.0, 0.3, 0.8]),
        flare: key([1.4, 1.5, 1.3, 1.1, 1.0]),
        smear: match cell.column {
            0 => Smear::Sweep(1.0),
            1 => Smear::Sweep(0.7),
            _ => Smear::None,
        },
        ..stance(cell, 0.0, key([0.5, 0.0, -1.0, 0.5, -0.5]))
    }
}

/// One whole turn, with the club flung out.
fn roar(cell: Cell) -> Pose {
    let key = |values: [f32; 6]| values[cell.column as usize];
    let hop = key([0.0, 2.5, 4.0, 4.0, 2.0, -1.0]);
    Pose {
        spin: -((cell.column + 1) as f32) / 6.0,
        roll: key([0.08, 0.1, 0.1, 0.1, 0.08, 0.0]),
        nod: -0.3,
        turn: key([-0.3, -0.3, -0.3, -0.3, -0.3, 0.0]),
        jaw: key([0.5, 0.8, 0.8, 0.8, 0.8, 0.6]),
        eyes: Eyes::Blazing,
        feet: paired(vec3(2.0, 3.0, hop.max(0.0)), vec3(-2.0, 3.0, hop.max(0.0))),
        curl: key([0.7, 0.45, 0.4, 0.4, 0.45, 0.9]),
        swing: key([0.5, 0.3, 0.2, 0.2, 0.1, -0.3]),
        cheat: key([0.0, 0.0, 0.0, 0.0, 0.0, 0.6]),
        flare: 1.5,
        smear: Smear::Sweep(key([0.5, 1.0, 1.25, 1.25, 1.25, 0.7])),
        ..stance(cell, 0.0, hop)
    }
}

/// A spiked ball, which turns once in the loop.
fn phase(cell: Cell) -> Pose {
    let pitch = TAU * cell.phase() - 0.3;
    Pose {
        pitch,
        nod: pitch + 0.15,
        eyes: Eyes::Blazing,
        cheat: 0.0,
        is_curled: true,
        dash: 50.0,
        ..stance(cell, 0.0, 0.0)
    }
}

/// Pleased for once: it sits up, shuffles from foot to foot and twirls its club.
fn victory(cell: Cell) -> Pose {
    let sway = wave(cell.phase());
    let mut feet = paired(vec3(5.0, 3.0, 13.0), Vec3::ZERO);
    feet[0].z -= 7.0 * sway;
    feet[1].z += 7.0 * sway;
    Pose {
        pitch: -0.42,
        roll: 0.16 * sway,
        nod: -0.2 - 0.1 * sway.abs(),
        cock: 0.2 * sway,
        jaw: 0.3 + 0.25 * sway.abs(),
        eyes: Eyes::Happy,
        feet,
        curl: 2.3 + 0.35 * wave(cell.phase() + 0.25),
        swing: 0.8 * sway,
        flare: 1.4,
        ..stance(cell, 0.0, 3.5 + 2.5 * sway.abs())
    }
}

/// Idle, with the tapping foot on the side that shows.
pub fn portrait(cell: Cell) -> Pose {
    let waiting = idle(cell);
    let [far, near, hind @ ..] = waiting.feet;
    // Forward, to make room in the frame for the club.
    let step = Vec3::X * 8.0;
    Pose {
        turn: 0.45,
        shift: waiting.shift + step,
        feet: [near, far, hind[0], hind[1]].map(|foot| foot + step),
        curl: waiting.curl - 0.25,
        swing: waiting.swing - 0.35,
        ..waiting
    }
}
