//! Parts that several machines share. Each is built about the origin, facing +x.

use glam::{Vec3, Vec3Swizzles, vec3};

use super::beat::Beat;
use crate::cast::easel::palette::{DANGER, GOLD, LILAC, Paint, WHITE, faded, rgb};
use crate::cast::easel::shape::bearing;
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;

const LINKS: Coat = Coat::Pattern(|at, phase| {
    if band(at.x - at.z - 5.0 * phase, 5.0) < 0.45 { STEEL.dimmed_if(true) } else { IRON }
});
const SMOKE: Coat = Coat::Haze(|at, _| Some(faded(if at.z > 0.8 { FOAM } else { LILAC }, 0.7)));
const BLAZE: Coat = Coat::Haze(|at, _| {
    Some([WHITE, DANGER[4], DANGER[3], DANGER[2]][(at.x / 2.6).min(3.0) as usize])
});
/// Two blades turning about z, each trailing a blur. Long ones draw a ring with their tips.
pub const ROTOR: Coat = Coat::Haze(|at, phase| {
    let out = at.xy().length();
    let behind = band(phase - 2.0 * bearing(at.xy()) + 0.2, 1.0);
    Some(match behind {
        _ if behind * out < 0.7 => DANGER[4],
        ..0.2 => faded(DANGER[3], 0.5),
        _ if out > 16.0 => faded(DANGER[4], 0.7),
        _ => faded(DANGER[2], 0.14),
    })
});
pub const FOAM: Paint = rgb(0xd8e4f8);

/// A caterpillar track along x, whose road wheels show on the +y side.
pub fn track(reach: i32, width: i32, height: i32) -> Machine {
    let radius = height as f32 / 2.0;
    let axle = height / 2;
    let span = reach - axle;
    let gaps = 2 * (reach - axle) / (height - 3);
    Machine::new()
        .loaf([-reach, -width, 0], [reach, 0, height], radius.min(width as f32 / 2.0) - 1.0, LINKS)
        .loaf([2 - reach, -4, 2], [reach - 2, 0, height - 2], 1.0, BLACK)
        .each(0..=gaps, |track, wheel| {
            let x = 2 * span * wheel / gaps - span;
            track.tube([x, -2, axle], [x, 1, axle], 0.62 * radius, STEEL).ball(
                [x, 1, axle],
                0.24 * radius,
                RED,
            )
        })
}

/// A wheel standing on the ground, with its hub on the +y side.
pub fn wheel(radius: i32) -> Machine {
    let size = radius as f32;
    Machine::new().tube([0, -3, radius], [0, 0, radius], size + 0.3, IRON).egg(
        [0, 0, radius],
        [0.5 * size, 0.6, 0.5 * size],
        IVORY,
    )
}

pub fn gun(length: i32, bore: f32) -> Machine {
    Machine::new()
        .tube([0, 0, 0], [length, 0, 0], bore, BARREL)
        .tube([0, 0, 0], [length / 3, 0, 0], bore + 0.7, IRON)
        .tube([length - 3, 0, 0], [length, 0, 0], bore + 0.9, MUZZLE)
        .egg([length, 0, 0], [0.5, 0.8 * bore, 0.8 * bore], BLACK)
}

/// The +y eye of a pair, with a lid and a brow that dip towards the nose. It looks a little
/// upwards, or from above there would be nothing to see but the lid.
pub fn glare(radius: i32) -> Machine {
    const EYEBALL: Coat = Coat::Pattern(|at, _| {
        let Vec3 { x, y, z } = at.normalize();
        match z - 0.55 * y {
            0.62.. => RED,
            0.36.. => BLACK,
            _ if x < 0.15 || x > 0.86 && y.abs() < 0.2 => BLACK,
            _ if x > 0.62 => LAMP,
            _ => Coat::Lit(GOLD),
        }
    });
    Machine::new()
        .ball([0, 0, 0], radius as f32, EYEBALL)
        .limb([radius - 2, 1 - radius, 1], [1, radius - 1, radius], [1.1, 1.5], IRON)
        .pitched(0.35)
}

/// A jet of flame along +x that flickers about this `length`.
pub fn flame(beat: Beat, length: f32, radius: f32) -> Machine {
    let tip = (length * (1.0 + 0.22 * beat.sway(0.25))) as i32;
    Machine::new().limb([1, 0, 0], [tip, 0, 0], [radius, 0.4], BLAZE)
}

/// An upright exhaust pipe. It puffs smoke, and in a warning it spits fire.
pub fn exhaust(beat: Beat, height: i32) -> Machine {
    let smoke = Machine::new().each([0.0, 1.0], |smoke, puff| {
        let age = (puff + beat.phase) / 2.0;
        let ball = Machine::new().ball([0, 0, 0], 3.4 - 4.5 * (age - 0.4).abs(), SMOKE);
        smoke.with(ball.shifted(vec3(-7.0 * age * age, 0.0, 2.0 + 12.0 * age)))
    });
    let fire = flame(beat, 11.0, 2.6).pitched(1.7);
    Machine::new()
        .tube([0, 0, 0], [0, 0, height], 2.0, STEEL)
        .cone([0, 0, height - 4], [0, 0, height], [2.2, 3.0], IRON)
        .with(beat.key([smoke, fire, Machine::new()]).at([0, 0, height]))
}
