//! The parts that showpieces share, most of them centred on the upright axis.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::{IVec3, Vec3, vec3};

use super::paints::{BULB, PAVING, SLATE, SPARK, VAPOUR};
use crate::cast::easel::shape::{mottle, spoke, wave};
use crate::cast::workshop::coat::{Coat, GILT, IRON};
use crate::cast::workshop::machine::{Machine, Point};
use crate::studio::chain::Chain;
use crate::studio::color::chance;
use crate::studio::solid::Solid;

/// The radius of a strut that is one pixel thick.
pub const HAIR: f32 = 0.55;

/// The point `turns` round a level circle.
pub fn polar(turns: f32, radius: f32, z: f32) -> Vec3 {
    (spoke(turns) * radius).extend(z)
}

pub trait Parts: Sized {
    fn strut(self, from: Vec3, to: Vec3, radius: f32, coat: Coat) -> Self;
    /// An upright cylinder or cone.
    fn drum(self, heights: [i32; 2], radii: [f32; 2], coat: Coat) -> Self;
    /// An upright square shaft, given half its side at the foot and at the top.
    fn shaft(self, heights: [i32; 2], halves: [i32; 2], coat: Coat) -> Self;
    /// Takes in `count` copies of `part`, turned evenly about the axis.
    fn radial(self, count: i32, part: Self) -> Self;
    /// Takes in a copy of `part` at each of `places`.
    fn dotted(self, places: &[Point], part: Self) -> Self;
    /// Turns a part so that its x runs rightwards across the screen and its y towards the eye.
    fn facing_eye(self) -> Self;
    /// Tips a part to the right of the screen, about the point of the axis at `height`.
    fn leaning(self, height: i32, angle: f32) -> Self;

    fn orb(self, centre: Vec3, radius: f32, coat: Coat) -> Self {
        self.strut(centre, centre, radius, coat)
    }
}

impl Parts for Machine {
    fn strut(self, from: Vec3, to: Vec3, radius: f32, coat: Coat) -> Self {
        self.solid(Solid::limb(from, to, [radius; 2]), coat)
    }

    fn drum(self, [foot, top]: [i32; 2], radii: [f32; 2], coat: Coat) -> Self {
        self.cone([0, 0, foot], [0, 0, top], radii, coat)
    }

    fn shaft(self, [foot, top]: [i32; 2], [wide, narrow]: [i32; 2], coat: Coat) -> Self {
        self.wedge([-wide, -wide, foot], [wide, wide, top], [2 * narrow; 2], coat)
    }

    fn radial(self, count: i32, part: Self) -> Self {
        self.each(0..count, |all, copy| {
            all.with(part.clone().yawed(TAU * copy as f32 / count as f32))
        })
    }

    fn dotted(self, places: &[Point], part: Self) -> Self {
        self.each(places, |all, &place| all.with(part.clone().at(place)))
    }

    fn facing_eye(self) -> Self {
        self.yawed(-FRAC_PI_4)
    }

    fn leaning(self, height: i32, angle: f32) -> Self {
        self.at([0, 0, -height]).yawed(FRAC_PI_4).pitched(-angle).facing_eye().at([0, 0, height])
    }
}

/// A level ring.
pub fn hoop(radius: f32, z: f32, gauge: f32, coat: Coat) -> Machine {
    arc([0, 24], radius, z, gauge, coat)
}

/// Part of a level ring, between two of its 24 corners.
pub fn arc([from, to]: [i32; 2], radius: f32, z: f32, gauge: f32, coat: Coat) -> Machine {
    let corner = |step: i32| polar(step as f32 / 24.0, radius, z);
    Machine::new()
        .each(from..to, |ring, step| ring.strut(corner(step), corner(step + 1), gauge, coat))
}

/// A square tower of four posts, cross-braced in `bays`.
pub fn lattice(half: f32, height: f32, bays: i32, posts: Coat, braces: Coat) -> Machine {
    let at = |side: f32, bay: i32| vec3(half, side * half, height * bay as f32 / bays as f32);
    let face = Machine::new().each(0..bays, |face, bay| {
        face.strut(at(1.0, bay), at(1.0, bay + 1), 1.4, posts)
            .strut(at(-1.0, bay), at(1.0, bay + 1), HAIR, braces)
            .strut(at(-1.0, bay + 1), at(1.0, bay + 1), HAIR, braces)
    });
    Machine::new().radial(4, face)
}

/// The paved lot of this side, as a ruin leaves it: with no gold, for it is no longer a goal.
pub fn pavement(side: i32) -> Machine {
    const BROKEN: Coat = Coat::Pattern(|at, _| match mottle(at.truncate() / 7.0, 6) {
        0.7.. => IRON,
        0.55.. => SLATE.dimmed_if(true),
        _ => PAVING,
    });
    Machine::new().shaft([0, 2], [17 * side - 4; 2], BROKEN)
}

/// A paved lot with a kerb of gold, and floodlights on the three corners in view.
pub fn forecourt(side: i32) -> Machine {
    let half = 17 * side - 3;
    let out = 17 * side - 9;
    let lamp = Machine::new().drum([2, 5], [2.4, 3.0], IRON).ball([0, 0, 6], 2.0, BULB);
    Machine::new()
        .shaft([0, 1], [half; 2], GILT)
        .shaft([0, 2], [half - 2; 2], PAVING)
        .dotted(&[[-out, out, 0], [out, out, 0], [out, -out, 0]], lamp)
}

/// A ragged clump of blocks, to be cut out of something.
pub fn bite(centre: Point, radius: f32, coat: Coat) -> Machine {
    Machine::new().each(0..7, |clump, block| {
        let luck = |key| 2.0 * chance(&[centre[0], centre[2], block, key]) - 1.0;
        let half = Vec3::splat(radius * (0.5 + 0.12 * luck(0)));
        let place = IVec3::from(centre).as_vec3() + vec3(luck(1), luck(2), luck(3)) * 0.55 * radius;
        let cube = Machine::new().solid(Solid::block(-half, half), coat);
        clump.with(cube.pitched(luck(4)).yawed(luck(5)).shifted(place))
    })
}

/// Tumbled blocks, strewn up to `reach` along each axis.
pub fn debris(count: i32, reach: i32, coats: &[Coat]) -> Machine {
    Machine::new().each(0..count, |heap, piece| {
        let luck = |key| 2.0 * chance(&[count, reach, piece, key]) - 1.0;
        let half = vec3(3.2, 2.4, 1.8) * (1.0 + 0.45 * luck(0));
        let place = vec3(luck(1) * reach as f32, luck(2) * reach as f32, 2.8);
        let block =
            Machine::new().solid(Solid::block(-half, half), coats[piece as usize % coats.len()]);
        heap.with(block.pitched(0.5 * luck(3)).yawed(3.0 * luck(4)).shifted(place))
    })
}

/// Puffs that swell and shrink as they `drift` from the origin.
pub fn steam(phase: f32, drift: Vec3, size: f32) -> Machine {
    Machine::new().each(0..3, |plume, puff| {
        let age = (puff as f32 + phase) / 3.0;
        let ball = Machine::new().ball([0; 3], size * (1.0 - 1.7 * (age - 0.55).abs()), VAPOUR);
        plume.with(ball.shifted(drift * age))
    })
}

/// Cloth that ripples along x from the origin, given half its depth at the pole and at the tip.
pub fn cloth(phase: f32, length: i32, [hoist, fly]: [f32; 2], coat: Coat) -> Machine {
    Machine::new().each(0..length, |cloth, strip| {
        let share = strip as f32 / length as f32;
        let ripple = 1.1 * share - phase;
        let middle = vec3(strip as f32 + 0.5, 0.0, 2.4 * share.sqrt() * wave(ripple));
        let half = vec3(0.6, 0.4, hoist + (fly - hoist) * share);
        let is_fold = wave(ripple + 0.25) < -0.5;
        cloth.solid(Solid::block(middle - half, middle + half), coat.dimmed_if(is_fold))
    })
}

/// A four-pointed glint.
pub fn twinkle(size: f32) -> Machine {
    let star = Machine::new()
        .each([Vec3::X, Vec3::Z], |star, way| star.strut(-way * size, way * size, HAIR, SPARK));
    star.facing_eye()
}
