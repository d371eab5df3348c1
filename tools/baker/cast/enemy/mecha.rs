//! The mecha: the army's answer to the ghost, a Tyrannosaurus of steel that stands a head taller.

use glam::{Vec3, vec3};

use super::beat::Beat;
use super::spares::{glare, gun};
use crate::cast::easel::palette::WHITE;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;
use crate::studio::solid::Solid;

pub fn mecha(beat: Beat) -> Machine {
    let stride = beat.key([1.0, 0.0, 0.0]);
    let hips = vec3(-6.0, 0.0, beat.key([31.0, 29.0, 11.0]) + 2.0 * beat.sway(0.0).abs());
    let neck = head(beat)
        .pitched(beat.key([0.16, 0.4, 1.0]))
        .yawed(glance(beat) + 0.08 * beat.sway(0.1))
        .at([9, 0, 34]);
    let upper = torso(beat).with(neck).pitched(beat.key([-0.08, 0.1, -1.1]));
    let tail = beat.until_lost(2, tail(beat));
    let standing = upper.rolled(0.05 * stride * beat.sway(0.0)).with(tail).shifted(hips);
    standing.each([(1.0, 0.0), (-1.0, 0.5)], |mecha, (side, lag)| {
        let step = vec3(-10.0 * beat.sway(lag - 0.25), 0.0, 8.0 * beat.sway(lag).max(0.0));
        let planted = vec3(beat.key([-3.0, -3.0, -16.0]), beat.key([14.0, 17.0, 19.0]) * side, 0.0);
        mecha.with(leg(hips + Vec3::Y * 13.0 * side, planted + stride * step))
    })
}

/// The mecha at the size of a titan, with loudspeakers on its hips.
pub fn colossus(beat: Beat) -> Machine {
    amplified(beat).enlarged(2.7)
}

pub fn amplified(beat: Beat) -> Machine {
    let side = speaker().yawed(0.5).at([-10, 19, beat.key([44, 42, 16])]);
    mecha(beat).paired(beat.until_lost(1, side))
}

pub fn speaker() -> Machine {
    const CONE: Coat =
        Coat::Pattern(
            |at, phase| {
                if band(at.y.hypot(at.z) - 3.0 * phase, 3.0) < 0.5 { BLACK } else { ARC }
            },
        );
    Machine::new().cone([-7, 0, 0], [5, 0, 0], [2.5, 7.5], GILT).egg(
        [5, 0, 0],
        [0.8, 6.2, 6.2],
        CONE,
    )
}

/// Seen end-on it would be only a pillar, so its head and tail turn aside by this many radians.
fn glance(beat: Beat) -> f32 {
    [0.0, -0.35, 0.0, -0.1, -0.35, 0.85, 0.35, 0.1][beat.facing as usize]
}

/// Hinged at the hips.
fn torso(beat: Beat) -> Machine {
    const BELLY: Coat = Coat::Pattern(|at, _| IRON.dimmed_if(band(at.z, 4.0) < 0.3));
    let arm = Machine::new()
        .limb([0, 0, 0], [6, 2, -5], [2.2; 2], IRON)
        .limb([6, 2, -5], [12, 2, -3], [2.4, 2.8], STEEL)
        .each([0, 4], |arm, y| arm.cone([13, y, -3], [19, y, -6], [1.5, 0.3], IVORY));
    let pod =
        Machine::new().loaf([-8, -4, -5], [6, 5, 5], 2.0, RED).with(gun(12, 1.9).at([2, 1, 0]));
    let side = arm
        .pitched(beat.key([0.0, 0.6, 0.8]))
        .at([8, 11, 14])
        .with(beat.until_lost(1, pod.pitched(beat.key([0.2, 0.5, 0.6])).at([-3, 16, 24])));
    Machine::new()
        .egg([2, 0, 4], [14.0, 11.0, 13.0], BELLY)
        .loaf([-10, -12, 8], [14, 12, 27], 6.0, PANELLED)
        .limb([3, 0, 24], [7, 0, 35], [7.5, 7.0], BELLY)
        .tube([10, 0, 16], [15, 0, 16], 6.2, RED)
        .egg([15, 0, 16], [1.6, 4.0, 4.0], LAMP)
        .each([(-4, 29, 1.0), (-9, 20, 1.2), (-10, 9, 1.2)], |torso, (x, z, lean)| {
            torso.with(spine(14).pitched(lean).at([x, 0, z]))
        })
        .paired(side)
}

fn spine(height: i32) -> Machine {
    Machine::new().wedge([-5, -2, 0], [5, 2, height], [0, 1], MUZZLE)
}

/// Hinged at the corner of the jaws.
fn head(beat: Beat) -> Machine {
    const SKULL: Coat = Coat::Pattern(|at, _| match at {
        Vec3 { x: ..-6.5, z: 4.0..13.0, .. } if band(at.z, 3.0) < 0.45 => EMBER,
        Vec3 { x: ..-6.5, z: 3.0..14.0, .. } => IRON,
        Vec3 { x: -5.0..0.0, .. } => RED,
        _ => STEEL,
    });
    let fangs = |xs: [i32; 3], y: i32, z: i32, tip: i32| {
        let side =
            Machine::new().each(xs, |row, x| row.cone([x, y, z], [x, y, tip], [2.1, 0.4], IVORY));
        Machine::new().paired(side.cone([xs[2] + 3, 3, z], [xs[2] + 3, 3, tip], [2.1, 0.4], IVORY))
    };
    let jaw = Machine::new()
        .loaf([-3, -8, -7], [26, 8, -1], 2.0, RED)
        .block([2, -5, -3], [22, 5, 0], beat.key([BLACK, EMBER, BLACK]))
        .with(fangs([10, 16, 21], 6, -1, 4));
    let side = glare(6)
        .yawed(0.8)
        .at([8, 7, 13])
        .tube([-1, 8, 1], [-1, 12, 1], 4.0, IRON)
        .ball([-1, 12, 1], 1.8, ORANGE)
        .ball([26, 4, 9], 1.7, BLACK);
    Machine::new()
        .loaf([-8, -11, 0], [11, 11, 18], 4.5, SKULL)
        .loaf([6, -9, 2], [29, 9, 11], 2.5, PANELLED)
        .loaf([10, -2, 8], [28, 2, 12], 1.0, RED)
        .with(spine(13).pitched(0.7).at([1, 0, 15]))
        .with(fangs([12, 18, 24], 7, 3, -3))
        .ball(
            [9, 0, -2],
            beat.key([4.0, 6.0 + beat.sway(0.0), 1.0]),
            beat.key([EMBER, Coat::Lit(WHITE), BLACK]),
        )
        .with(jaw.pitched(beat.key([-0.48, -0.9, -0.1]) + 0.06 * beat.sway(0.0)))
        .paired(side)
}

/// Each link carries all those beyond it, so that a small bend at each makes a curve.
pub fn tail(beat: Beat) -> Machine {
    let tip = Machine::new().cone([0, 0, 0], [-11, 0, 0], [3.4, 0.3], MUZZLE);
    let links = (0..4).fold(tip, |beyond, link| {
        let radius = 3.6 + 1.6 * link as f32;
        let bent = beyond
            .pitched(beat.key([-0.26, -0.4, -0.1]))
            .yawed(0.4 * glance(beat) + 0.12 * beat.sway(0.2));
        bent.at([-8, 0, 0])
            .cone([0, 0, 0], [-7, 0, 0], [radius + 0.8, radius], STEEL)
            .ball([-7, 0, 0], radius - 0.8, IRON)
            .with(spine(6 + link).pitched(0.4).at([-3, 0, 0]).lifted(radius - 1.0))
    });
    links.pitched(0.5).at([-7, 0, 1])
}

fn leg(hip: Vec3, sole: Vec3) -> Machine {
    let ankle = sole + vec3(-3.0, 0.0, 6.0);
    let knee = hip.midpoint(ankle) + Vec3::X * (32.0 - hip.distance(ankle)).clamp(4.0, 10.0);
    let outwards = Vec3::Y * hip.y.signum();
    let foot = Machine::new()
        .loaf([-8, -6, 0], [8, 6, 7], 2.5, STEEL)
        .tube([-3, 0, 6], [-3, 0, 9], 5.2, RED)
        .each([-4, 0, 4], |foot, y| foot.cone([7, y, 3], [14, y * 3 / 2, 1], [2.5, 0.4], IVORY));
    foot.shifted(sole)
        .solid(Solid::limb(hip, knee, [8.5, 5.5]), RED)
        .solid(Solid::cone(hip, hip + 9.0 * outwards, [4.6; 2]), IRON)
        .solid(Solid::sphere(hip + 8.0 * outwards, 2.4), EMBER)
        .solid(Solid::limb(knee, ankle, [4.8, 4.0]), IRON)
        .solid(Solid::sphere(knee + Vec3::X * 3.0, 4.2), ORANGE)
}
