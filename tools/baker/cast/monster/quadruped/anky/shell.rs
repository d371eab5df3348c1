//! The shell: a dome of plates, each with its stud, above a skirt of spikes.

use glam::{Vec3, vec3};

use crate::cast::easel::palette::{COLD_FIRE, ECTOPLASM, Paint, faded};
use crate::cast::easel::shape::spoke;
use crate::cast::monster::flesh::Form::{Egg, Limb};
use crate::cast::monster::flesh::{Flesh, Lump};
use crate::cast::monster::quadruped::body::{horns, spike};
use crate::cast::monster::quadruped::build::Age;
use crate::cast::monster::quadruped::hide::tones;
use crate::cast::monster::quadruped::rig::Rig;
use crate::cast::monster::spot::Spot;

/// Rings of plates from the top down: turns above the level, and how many.
const GHOST_RINGS: &[(f32, u32)] = &[(0.25, 1), (0.145, 6), (0.055, 10)];
const GROWN_RINGS: &[(f32, u32)] = &[(0.25, 1), (0.17, 6), (0.105, 10), (0.04, 14)];
const BALL_RINGS: &[(f32, u32)] = &[(0.25, 1), (0.13, 6), (0.0, 10), (-0.13, 6), (-0.25, 1)];

/// The dome's centre and radii, in the torso's space.
fn dome(rig: &Rig) -> (Vec3, Vec3) {
    if rig.pose.is_curled {
        return (Vec3::ZERO, rig.build.barrel + 1.5);
    }
    (Vec3::Z * 4.0, rig.build.barrel + vec3(2.0, 2.0, 3.0))
}

/// The direction of each plate's middle from the dome's centre, as if the dome were round.
fn plates(rig: &Rig) -> impl Iterator<Item = Vec3> {
    let rings = if rig.pose.is_curled {
        BALL_RINGS
    } else {
        rig.build.age.of([GHOST_RINGS, GROWN_RINGS, GROWN_RINGS])
    };
    rings.iter().zip(0..).flat_map(|(&(height, count), ring)| {
        let up = spoke(height);
        let place = move |plate| (plate as f32 + 0.5 * (ring % 2) as f32) / count as f32;
        (0..count).map(move |plate| (spoke(place(plate)) * up.x).extend(up.y))
    })
}

/// Where each plate's stud stands in the torso's space, and the way that it points.
pub fn studs(rig: &Rig) -> Vec<(Vec3, Vec3)> {
    let (centre, radii) = dome(rig);
    // The head needs room.
    let is_clear = |way: &Vec3| way.x < 0.8;
    plates(rig)
        .filter(is_clear)
        .map(|way| (centre + way * radii, (way / radii).normalize()))
        .collect()
}

pub fn lumps(rig: &Rig) -> Vec<Lump> {
    let (centre, radii) = dome(rig);
    let age = rig.build.age;
    let mut lumps = vec![Lump(Flesh::Shell, rig.torso, 0.0, Egg(centre, radii))];
    for (root, way) in studs(rig) {
        let (length, radius) = match age {
            _ if rig.pose.is_curled => (age.of([7.5, 9.0, 10.0]), 3.0),
            Age::Ghost => (2.0 + 3.0 * way.z, 2.2),
            Age::Giant | Age::Titan => (2.0 + 4.5 * way.z, 1.9),
        };
        lumps.push(spike(rig.torso, root - way, way * (length + 1.0), radius));
    }
    if !rig.pose.is_curled {
        lumps.extend(skirt(rig));
    }
    lumps
}

/// A thick hem, with spikes that curve back. Those over the shoulders are the longest.
fn skirt(rig: &Rig) -> Vec<Lump> {
    const LINKS: u32 = 16;
    let (centre, radii) = dome(rig);
    let age = rig.build.age;
    let hem = |turns: f32| centre + spoke(turns).extend(0.0) * radii - Vec3::Z * 1.5;
    let link = |link: u32| {
        let [from, to] = [link, link + 1].map(|end| hem(end as f32 / LINKS as f32));
        Lump(Flesh::Shell, rig.torso, 0.0, Limb(from, to, [1.9; 2]))
    };
    let count = age.of([3, 4, 4]);
    let scythe = |index: u32| {
        let along = index as f32 / (count - 1) as f32;
        let turns = 0.16 + 0.25 * along;
        let length = age.of([9.0, 12.0, 15.0]) * (1.0 - 0.35 * along);
        let out = spoke(turns).extend(0.0) * length;
        let root = hem(turns);
        let rake = vec3(-0.45, 0.0, 0.6) * length;
        (
            [root, root + 0.7 * out + 0.15 * rake, root + out + rake].map(Vec3::into),
            age.of([2.4, 2.5, 2.8]),
        )
    };
    let scythes: Vec<_> = (0..count).map(scythe).collect();
    (0..LINKS).map(link).chain(horns(rig.torso, &scythes)).collect()
}

pub fn paint(rig: &Rig, spot: &Spot) -> Paint {
    let (centre, radii) = dome(rig);
    let age = rig.build.age;
    let own = rig.torso.inverse().transform_point3(spot.point) - centre;
    let tones = tones(age);
    if spot.is_rim {
        return ECTOPLASM[if spot.normal.y < 0.2 { 5 } else { 4 }];
    }
    if !rig.pose.is_curled && own.z < 0.6 {
        let is_hem = (own / radii).length() > 1.015;
        return if is_hem { tones[3 + spot.tone(&[0.0, 0.6])] } else { faded(tones[1], 0.9) };
    }
    let way = (own / radii).normalize();
    let mut nearest = f32::MAX;
    let mut next = f32::MAX;
    for distance in plates(rig).map(|plate| plate.distance(way)) {
        next = next.min(distance.max(nearest));
        nearest = nearest.min(distance);
    }
    let from_seam = (next - nearest) * radii.y;
    let lit = spot.tone(&[0.25, 0.72]);
    match age {
        // The titan is too full of fire to hold it in.
        Age::Titan if from_seam < 0.55 => COLD_FIRE[1],
        Age::Titan if from_seam < 1.6 => tones[0],
        Age::Titan => tones[1 + lit],
        Age::Giant if from_seam < 0.8 => tones[0],
        Age::Giant => tones[lit.max(1) + 2 * usize::from(from_seam < 1.9)],
        // Seams of bone, with clear ectoplasm between.
        Age::Ghost if from_seam < 1.4 => tones[4 + usize::from(lit > 0)],
        Age::Ghost if from_seam < 2.4 => faded(tones[2 + lit / 2], 0.9),
        Age::Ghost => faded(tones[lit.min(1)], 0.85),
    }
}
