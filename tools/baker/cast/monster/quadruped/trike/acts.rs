//! The Triceratops' animations: a pose for each frame.

use glam::{Vec3, vec3};

use crate::cast::easel::cell::Cell;
use crate::cast::easel::shape::wave;
use crate::cast::monster::pose::Eyes;
use crate::cast::monster::quadruped::acts::{Act, fade, gait, hurt, paired, stance};
use crate::cast::monster::quadruped::pose::{Pose, Smear};

pub const ALL: [Act; 9] = [
    Act::new("idle", 8, Some(4), idle),
    Act::new("walk", 8, Some(8), walk),
    Act::new("charge", 6, Some(6), charge),
    Act::new("smash", 4, Some(4), smash),
    Act::new("roar", 6, Some(6), roar),
    Act::new("phase", 4, Some(2), phase),
    Act::new("hurt", 3, None, hurt),
    Act::new("fade", 8, None, |cell| fade(cell, 11.0)),
    Act::new("victory", 8, None, victory),
];

/// Paws the ground and snorts, spoiling for a run.
fn idle(cell: Cell) -> Pose {
    let breath = |lag: f32| wave(cell.phase() - lag);
    let mut feet = Pose::REST.feet;
    feet[0] = vec3(-5.0 * breath(0.25), 0.0, 6.0 * breath(0.0).max(0.0));
    Pose {
        pitch: 0.03 - 0.03 * breath(0.0),
        nod: 0.03 - 0.05 * breath(0.1),
        jaw: 0.16 + 0.05 * breath(0.2),
        feet,
        swing: 0.35 * breath(0.3),
        snort: 2.0 * cell.phase() - 0.85,
        ..stance(cell, 0.0, breath(0.0))
    }
}

/// A shouldering trot. The feet land in diagonal pairs on frames 0 and 4.
fn walk(cell: Cell) -> Pose {
    let step = |lag: f32| wave(cell.phase() - lag);
    let bounce = |lag: f32| wave(2.0 * cell.phase() - lag);
    Pose {
        pitch: 0.04 * bounce(0.1),
        roll: 0.07 * step(0.0),
        nod: -0.06 * bounce(0.55),
        cock: 0.08 * step(0.1),
        jaw: 0.17 - 0.06 * bounce(0.6),
        feet: gait(cell, [0.0, 0.5, 0.5, 0.0], 7.0, 6.5),
        curl: 1.2,
        swing: 0.5 * step(0.2),
        ..stance(cell, 0.0, 0.3 + 1.4 * bounce(0.4))
    }
}

/// A gallop behind levelled horns. The fore feet land on frame 0.
fn charge(cell: Cell) -> Pose {
    let rock = |lag: f32| wave(cell.phase() - lag);
    Pose {
        pitch: 0.12 + 0.15 * rock(-0.15),
        nod: 0.38 + 0.05 * rock(0.0),
        jaw: 0.2,
        eyes: Eyes::Blazing,
        feet: gait(cell, [0.0, 0.1, 0.5, 0.6], 12.0, 9.0),
        curl: 0.7 + 0.4 * rock(0.1),
        cheat: 0.75,
        flare: 1.4,
        dash: 36.0,
        is_kicking_dust: true,
        ..stance(cell, 2.0, 1.2 + 2.6 * rock(0.6))
    }
}

/// The horns dig in, toss, hang and come down: the blow lands at once.
fn smash(cell: Cell) -> Pose {
    let key = |values: [f32; 4]| values[cell.column as usize];
    let fore = vec3(key([12.0, 12.0, 8.0, 2.0]), 1.0, key([0.0, 14.0, 6.0, 0.0]));
    Pose {
        pitch: key([0.14, -0.4, -0.2, 0.1]),
        nod: key([0.12, -0.7, -0.4, 0.15]),
        cock: key([-0.15, 0.3, 0.15, 0.0]),
        jaw: key([0.25, 0.65, 0.4, 0.15]),
        eyes: Eyes::Blazing,
        feet: paired(fore, Vec3::X * key([-1.0, 3.0, 2.0, 0.0])),
        curl: key([2.2, 0.9, 1.3, 1.8]),
        cheat: 0.8,
        flare: key([1.6, 1.5, 1.2, 1.0]),
        smear: [Smear::Toss(1.0), Smear::Toss(0.75), Smear::None, Smear::None]
            [cell.column as usize],
        ..stance(cell, key([9.0, 8.0, 5.0, 1.0]), key([-2.0, 4.5, 2.0, -1.5]))
    }
}

/// Rears with its fore feet flailing, stamps on frame 3, and bellows.
fn roar(cell: Cell) -> Pose {
    let key = |values: [f32; 6]| values[cell.column as usize];
    let reared = key([0.5, 1.0, 0.9, 0.0, 0.0, 0.0]);
    let mut feet = paired(vec3(3.0 + 4.0 * reared, 3.5, 25.0 * reared), Vec3::X * 2.0 * reared);
    feet[0].z += key([0.0, 7.0, -5.0, 0.0, 0.0, 0.0]);
    feet[1].z += key([0.0, -5.0, 7.0, 0.0, 0.0, 0.0]);
    Pose {
        pitch: key([-0.4, -0.85, -0.75, 0.2, 0.05, 0.0]),
        nod: key([-0.2, -0.6, -0.5, -0.15, -0.35, -0.15]),
        cock: key([0.0, 0.14, -0.14, 0.0, 0.1, 0.0]),
        jaw: key([0.4, 1.0, 0.95, 0.8, 1.0, 0.45]),
        eyes: Eyes::Blazing,
        feet,
        curl: key([1.5, 1.9, 1.8, 2.3, 2.0, 1.7]),
        flare: key([1.2, 1.7, 1.7, 2.1, 1.9, 1.3]),
        smear: if cell.column < 3 {
            Smear::None
        } else {
            Smear::Stamp((cell.column - 3) as f32 / 2.0)
        },
        ..stance(cell, -4.0 * reared, key([4.0, 8.0, 7.5, -3.0, -0.5, 0.0]))
    }
}

/// Flat out through the air, like a thrown spear.
fn phase(cell: Cell) -> Pose {
    let flutter = wave(cell.phase() + 0.25);
    Pose {
        pitch: 0.08,
        nod: 0.28,
        jaw: 0.15,
        eyes: Eyes::Blazing,
        feet: paired(vec3(-13.0, 3.0, 10.0 + flutter), vec3(-17.0, 0.0, 15.0 - flutter)),
        curl: 0.3,
        cheat: 0.75,
        flare: 0.9,
        dash: 48.0,
        ..stance(cell, 3.0, 2.0)
    }
}

/// Bucks like a bronco, laughing.
fn victory(cell: Cell) -> Pose {
    let buck = wave(cell.phase());
    let fore = (-buck).max(0.0);
    let hind = buck.max(0.0);
    Pose {
        pitch: 0.42 * hind - 0.6 * fore,
        nod: -0.15 + 0.2 * wave(cell.phase() - 0.1),
        cock: 0.2 * wave(cell.phase() + 0.25),
        jaw: 0.45 + 0.35 * fore,
        eyes: Eyes::Happy,
        feet: paired(vec3(7.0, 3.0, 22.0) * fore, vec3(-14.0, 3.0, 24.0) * hind),
        curl: 1.8,
        swing: 0.5 * wave(cell.phase() - 0.2),
        flare: 1.4,
        ..stance(cell, 0.0, 7.0 * fore + 5.0 * hind - 1.0)
    }
}

/// Idle, with the pawing foot on the side that shows.
pub fn portrait(cell: Cell) -> Pose {
    let pawing = idle(cell);
    let [far, near, hind @ ..] = pawing.feet;
    Pose {
        turn: 0.05,
        skew: 0.35,
        nod: pawing.nod - 0.05,
        jaw: pawing.jaw + 0.12,
        feet: [near, far, hind[0], hind[1]],
        curl: 1.9,
        flare: 1.25,
        ..pawing
    }
}
