//! The walker: a hooded head on three stilts, with a harpoon under its eye and a winch behind.

use glam::{Vec3, Vec3Swizzles, vec3};

use super::beat::Beat;
use crate::cast::easel::palette::GOLD;
use crate::cast::easel::shape::{bearing, spoke, wave};
use crate::cast::workshop::coat::*;
use crate::cast::workshop::machine::Machine;
use crate::studio::chain::Chain;
use crate::studio::solid::Solid;

/// Each leg's bearing, in turns. Two are ahead, so that none is in the harpoon's way.
const LEGS: [f32; 3] = [1.0 / 6.0, 0.5, 5.0 / 6.0];
const STRIDE: f32 = 24.0;

pub fn walker(beat: Beat) -> Machine {
    // It leans away from the leg that is in the air.
    let lurch = spoke(beat.phase + 0.5) * 2.5;
    let walking = lurch.extend(112.0 + 1.6 * wave(3.0 * beat.phase));
    let braced = vec3(-4.0 + 0.7 * beat.sway(0.0), 0.0, 98.0);
    let hub = beat.key([walking, braced, vec3(10.0, 2.0, 5.0)]);
    let head = head(beat).pitched(beat.key([0.0, -0.14, 0.1])).rolled(beat.key([
        0.05 * beat.sway(0.1),
        0.0,
        0.35,
    ]));
    head.shifted(hub).each(LEGS, |walker, bearing| walker.with(leg(joints(beat, hub, bearing))))
}

/// Hip, knee, hock and foot.
fn joints(beat: Beat, hub: Vec3, bearing: f32) -> [Vec3; 4] {
    let out = spoke(bearing).extend(0.0);
    let hip = hub + out * 7.0;
    // Each leg swings forward for a third of the loop, and pushes back for the rest.
    let step = 3.0 * band(beat.phase - bearing + 1.0 / 6.0, 1.0);
    let (ahead, up) = match step {
        ..1.0 => (-0.5 * wave(0.25 + 0.5 * step), 17.0 * wave(0.5 * step)),
        _ => (1.0 - 0.5 * step, 0.0),
    };
    let standing = |foot: Vec3, bow: f32| {
        let knee =
            hip.lerp(foot, 0.16) + out * (bow + 0.3 * foot.z) + Vec3::Z * (4.0 + 0.6 * foot.z);
        [hip, knee, knee.lerp(foot, 0.55) - out * 6.0 + Vec3::X * 0.6 * foot.z, foot]
    };
    // The wreck lies tipped towards -y, which would bury a leg on that side.
    let fallen = |turn: f32, reach: f32, height: f32| {
        let place = spoke(bearing + turn) * reach;
        place.extend(height - 0.16 * place.y + 0.07 * place.x)
    };
    beat.key([
        standing(out * 28.0 + vec3(STRIDE * ahead, 0.0, up), 19.0),
        standing(out * 41.0, 24.0),
        [hip, fallen(0.0, 36.0, 22.0), fallen(0.06, 54.0, 5.0), fallen(0.16, 52.0, 4.0)],
    ])
}

fn leg([hip, knee, hock, foot]: [Vec3; 4]) -> Machine {
    let ankle = foot + (hock - foot).normalize() * 9.0;
    Machine::new()
        .solid(Solid::limb(hip, knee, [2.6, 2.6]), STEEL)
        .solid(Solid::sphere(knee, 5.2), ORANGE)
        .solid(Solid::limb(knee, hock, [4.0, 2.2]), RED)
        .solid(Solid::sphere(hock, 3.4), ORANGE)
        .solid(Solid::limb(hock, ankle, [1.9, 1.5]), STEEL)
        .solid(Solid::cone(foot, ankle, [5.5, 1.8]), RED)
}

/// Built on the hub that the legs hang from.
fn head(beat: Beat) -> Machine {
    const HOOD: Coat = Coat::Pattern(|at, _| match at.z {
        ..15.5 => ORANGE,
        _ => RED.dimmed_if(band(bearing(at.xy()) + 0.06, 0.125) < 0.1),
    });
    const EYE: Coat = Coat::Pattern(|at, _| match (at.y.abs(), at.yz().length()) {
        _ if at.z > 2.2 + 0.45 * at.y.abs() => IRON,
        (..1.0, ..4.0) => BLACK,
        (_, ..4.0) => LAMP,
        _ => Coat::Lit(GOLD),
    });
    Machine::new()
        .egg([0, 0, 13], [21.0, 19.0, 15.0], HOOD)
        .without(Machine::new().block([-24, -24, -6], [24, 24, 13], IRON))
        .cone([0, 0, -3], [0, 0, 13], [7.0, 15.0], PANELLED)
        .with(Machine::new().ball([0, 0, 0], 6.6, EYE).pitched(0.3).at([16, 0, 19]))
        .limb([-2, 0, 27], [-5, 0, 36], [1.2, 0.6], STEEL)
        .ball([-5, 0, 37], 1.8, MUZZLE)
        .with(winch().at([-20, 0, 17]))
        .with(harpoon(beat).at([8, 0, 5]))
}

fn winch() -> Machine {
    const CABLE: Coat = Coat::Pattern(|at, _| IVORY.dimmed_if(band(at.y, 3.0) < 0.4));
    let cheek = Machine::new().tube([0, 7, 0], [0, 9, 0], 9.0, STEEL).ball([0, 9, 0], 2.8, RED);
    Machine::new().tube([0, -7, 0], [0, 7, 0], 6.6, CABLE).paired(cheek)
}

fn harpoon(beat: Beat) -> Machine {
    let barb = Machine::new().limb([36, 0, 0], [27, 7, 0], [1.9, 0.6], BARREL);
    let barbs = Machine::new().paired(barb);
    Machine::new()
        .tube([0, 0, 0], [16, 0, 0], 4.2, IRON)
        .tube([14, 0, 0], [18, 0, 0], 5.0, MUZZLE)
        .tube([16, 0, 0], [34, 0, 0], 1.5, BARREL)
        .cone([33, 0, 0], [44, 0, 0], [3.0, 0.3], BARREL)
        .with(barbs.clone().rolled(1.57))
        .with(barbs)
        .pitched(beat.key([-0.05, -0.12, 0.0]))
}
