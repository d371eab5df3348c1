//! Colours all but the armour: ectoplasm in the first form, and scales and burning ribs after.

use glam::{Vec3, Vec3Swizzles, vec2};

use super::build::Age;
use super::face::Face;
use super::rig::Rig;
use crate::cast::easel::palette::{ABYSS, ECTOPLASM, MINT, Paint, WHITE, faded};
use crate::cast::monster::face::folded;
use crate::cast::monster::flesh::Flesh;
use crate::cast::monster::grown::hide::{GIANT, HORN, TITAN, is_scale_edge};
use crate::cast::monster::skin;
use crate::cast::monster::spot::Spot;

/// Six tones from dark to light, which deepen with age.
pub fn tones(age: Age) -> [Paint; 6] {
    age.of([std::array::from_fn(|tone| ECTOPLASM[tone]), GIANT, TITAN])
}

pub fn paint(rig: &Rig, face: &Face, spot: &Spot, over_bone: bool) -> Paint {
    let age = rig.build.age;
    let is_marked = spot.flesh == Flesh::Head && face.is_round_eye(rig, spot);
    match spot.flesh {
        Flesh::Spike(_) if spot.is_creased => ABYSS,
        Flesh::Spike(along) => HORN[spot.tone(&[-0.12 - 0.4 * along, 0.42 - 0.6 * along])],
        Flesh::Torso if age == Age::Ghost && !spot.is_creased && !spot.is_rim => {
            ribcage(rig, spot).unwrap_or(faded(ECTOPLASM[2 + spot.tone(&[0.0, 0.6])], 0.9))
        }
        _ if age == Age::Ghost => skin::ectoplasm(spot, over_bone, is_marked),
        _ if spot.is_creased => ABYSS,
        _ if spot.is_rim && spot.normal.y < 0.2 => ECTOPLASM[5],
        _ if spot.is_rim => MINT,
        Flesh::Head | Flesh::Jaw => {
            tones(age)[3 + spot.tone(&[0.15, 0.7]) - usize::from(is_marked)]
        }
        _ => ribcage(rig, spot).unwrap_or_else(|| scales(rig, spot)),
    }
}

fn scales(rig: &Rig, spot: &Spot) -> Paint {
    // The first form's bright edge, which keeps a dark body ghostly.
    let lit = 1 + spot.tone(&[0.05, 0.5, 0.86]) + usize::from(spot.normal.z < 0.36);
    let tone = match spot.flesh {
        Flesh::Leg => lit - usize::from(is_leg_scale(rig, spot.point)),
        Flesh::Tail(along) => {
            let pallor = (6.0 * along - 2.4).max(0.0) as usize;
            (lit + pallor).min(5) - usize::from(is_tail_ring(rig, spot.point))
        }
        _ => {
            let own = folded(rig.torso, spot.point);
            lit - usize::from(is_scale_edge(vec2(own.x, 13.0 * libm::atan2f(own.z, own.y))))
        }
    };
    faded(tones(rig.build.age)[tone], 0.95)
}

/// The colour of `spot`, if it is in the window onto the ribs.
fn ribcage(rig: &Rig, spot: &Spot) -> Option<Paint> {
    let age = rig.build.age;
    let from = folded(rig.torso, spot.point) / rig.build.barrel;
    let inset = 1.0 - ((from.xz() - vec2(-0.05, 0.15)) / vec2(0.66, 0.68)).length();
    if spot.flesh != Flesh::Torso || inset < 0.0 {
        return None;
    }
    let rung = (from.x - 0.25 * from.z * from.z) * age.of([3.1, 3.6, 4.2]);
    let off_bone = (rung.rem_euclid(1.0) - 0.5).abs() + 0.3 * (-from.z - 0.1).max(0.0);
    let tones = tones(age);
    Some(match (age, off_bone) {
        (Age::Ghost, ..0.21) | (Age::Giant, ..0.2) => ECTOPLASM[5],
        (Age::Ghost, _) => faded(tones[1 + usize::from(inset < 0.12)], 0.8),
        (Age::Giant, _) => faded(tones[usize::from(off_bone < 0.3)], 0.92),
        (Age::Titan, ..0.17) => WHITE,
        (Age::Titan, ..0.26) => MINT,
        (Age::Titan, _) => faded(tones[0], 0.92),
    })
}

fn is_leg_scale(rig: &Rig, point: Vec3) -> bool {
    let offsets = rig.legs.iter().map(|&[root, knee, _]| point - root.midpoint(knee));
    offsets.min_by(|a, b| a.length().total_cmp(&b.length())).is_some_and(|own| {
        own.z > -3.5 && is_scale_edge(vec2(7.0 * libm::atan2f(own.y, own.x), own.z))
    })
}

fn is_tail_ring(rig: &Rig, point: Vec3) -> bool {
    rig.tail.windows(2).enumerate().skip(1).any(|(joint, link)| {
        let from = point - link[0];
        from.dot((link[1] - link[0]).normalize()).abs() < 0.35
            && from.length() < 1.3 * rig.tail_radius(joint as f32)
    })
}
