//! The club: a studded boulder of bone, and the one part of the ghost that is wholly solid.

use glam::{Affine3A, Vec3, vec2, vec3};

use crate::cast::easel::palette::{COLD_FIRE, ECTOPLASM, Paint};
use crate::cast::easel::shape::{bearing, spoke, zigzag};
use crate::cast::monster::flesh::Form::{Egg, Loaf};
use crate::cast::monster::flesh::{Flesh, Lump, rigid};
use crate::cast::monster::grown::hide::HORN;
use crate::cast::monster::quadruped::body::spike;
use crate::cast::monster::quadruped::build::{Age, TAIL_JOINTS};
use crate::cast::monster::quadruped::rig::Rig;
use crate::cast::monster::rig::FLANKS;
use crate::cast::monster::spot::Spot;

pub const MIDDLE: Vec3 = vec3(4.0, 0.0, 0.0);
const RADII: Vec3 = vec3(10.0, 11.0, 9.5);
/// Rings of spikes round the handle's line: turns towards the tip, and how many.
const GHOST_RINGS: &[(f32, u32)] = &[(-0.02, 6), (0.13, 3)];
const GIANT_RINGS: &[(f32, u32)] = &[(-0.03, 6), (0.11, 4), (0.25, 1)];
const TITAN_RINGS: &[(f32, u32)] = &[(-0.07, 6), (0.03, 6), (0.13, 4), (0.25, 1)];

fn size(rig: &Rig) -> f32 {
    rig.build.age.of([1.0, 1.04, 1.14]) * if rig.pose.is_curled { 0.75 } else { 1.0 }
}

pub fn space(rig: &Rig) -> Affine3A {
    rig.tail_space(TAIL_JOINTS - 1) * Affine3A::from_scale(Vec3::splat(size(rig)))
}

pub fn lumps(rig: &Rig) -> Vec<Lump> {
    let space = space(rig);
    let age = rig.build.age;
    let collar = Loaf(vec3(-8.0, -4.6, -4.6), vec3(-3.0, 4.6, 4.6), 2.5);
    let solids = [Egg(MIDDLE, RADII), collar];
    let mut lumps =
        Vec::from(solids.map(|form| rigid(Lump(Flesh::Club, space, 0.0, form), size(rig))));
    for (&(height, count), ring) in age.of([GHOST_RINGS, GIANT_RINGS, TITAN_RINGS]).iter().zip(0..)
    {
        for place in 0..count {
            let up = spoke(height);
            let round = spoke((place as f32 + 0.5 * ring as f32) / count as f32);
            let way = vec3(up.y, up.x * round.x, up.x * round.y);
            let run = way * age.of([5.0, 6.5, 8.0]);
            lumps.push(spike(space, MIDDLE + way * (RADII - 1.0), run, age.of([3.0, 2.6, 2.6])));
        }
    }
    if age != Age::Ghost && !rig.pose.is_curled {
        lumps.extend(barbs(rig));
    }
    lumps
}

/// Down both sides of the tail.
fn barbs(rig: &Rig) -> impl Iterator<Item = Lump> {
    [3, 5, 7].into_iter().flat_map(move |joint| {
        FLANKS.map(|flank| {
            let way = vec3(0.3, flank, 0.6).normalize();
            let root = way * 0.7 * rig.tail_radius(joint as f32);
            spike(rig.tail_space(joint), root, way * rig.build.age.of([0.0, 5.5, 7.0]), 1.8)
        })
    })
}

/// It darkens with age, and cracks to show the fire inside.
pub fn paint(rig: &Rig, spot: &Spot) -> Paint {
    let own = space(rig).inverse().transform_point3(spot.point) - MIDDLE;
    let round = bearing(vec2(own.y, own.z));
    let from_crack = (own.x - 2.0 * zigzag(6.0 * round) - 1.6).abs();
    let lit = spot.tone(&[0.1, 0.6, 0.92]) + usize::from(spot.is_rim);
    let tones = [ECTOPLASM[0], ECTOPLASM[1], HORN[0], HORN[1], HORN[2]];
    match rig.build.age {
        Age::Ghost => tones[(lit + 1).min(3)],
        Age::Giant if from_crack < 0.4 => ECTOPLASM[0],
        Age::Titan if from_crack < 0.45 => COLD_FIRE[1],
        Age::Giant | Age::Titan => tones[lit],
    }
}
