//! Colours the grown forms: scales, a plated belly, and ribs that burn through the chest.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::{Stage, body};
use crate::cast::easel::palette::{ABYSS, ECTOPLASM, MINT, Paint, WHITE, faded, ramp};
use crate::cast::monster::face;
use crate::cast::monster::flesh::Flesh;
use crate::cast::monster::rig::Rig;
use crate::cast::monster::spot::Spot;

pub const GIANT: [Paint; 6] = ramp([0x1d5c9c, 0x1c8cb0, 0x25bcc0, 0x45e2c8, 0x7dffd4, 0xc6ffea]);
pub const TITAN: [Paint; 6] = ramp([0x123c64, 0x125c7c, 0x148490, 0x1fb0a8, 0x45e2c0, 0x7dffd4]);
pub const HORN: [Paint; 3] = ramp([0x6fb4c8, 0xc6ffea, 0xffffff]);

pub fn paint(stage: Stage, rig: &Rig, spot: &Spot) -> Paint {
    if spot.is_creased {
        return ABYSS;
    }
    if spot.flesh == Flesh::Horn {
        return HORN[spot.tone(&[0.0, 0.55])];
    }
    if spot.is_rim {
        return if spot.normal.y < 0.2 { ECTOPLASM[5] } else { MINT };
    }
    let ramp = if stage == Stage::Giant { GIANT } else { TITAN };
    // The first form's bright edge, which keeps a dark body ghostly.
    let sheen = usize::from(spot.normal.z < 0.36);
    let lit = 1 + spot.tone(&[0.05, 0.5, 0.86]) + sheen;
    let own = face::folded(rig.torso, spot.point);
    let tone = match spot.flesh {
        Flesh::Torso => {
            if let Some(paint) = ribcage(stage, own, &ramp) {
                return paint;
            }
            if own.x > 5.0 && own.y < 6.0 {
                if (own.z / 3.0).rem_euclid(1.0) < 0.22 { lit - 1 } else { lit + 1 }
            } else {
                lit - usize::from(is_scale_edge(own.xz()))
            }
        }
        Flesh::Leg => {
            let [hip, knee, _] = rig.legs[usize::from(spot.point.y > 0.0)];
            let own = spot.point - hip.midpoint(knee);
            let round = vec2(8.0 * libm::atan2f(own.y, own.x), own.z);
            lit - usize::from(own.z > -5.0 && is_scale_edge(round))
        }
        Flesh::Tail(along) => {
            // It pales on its way to vapour.
            let pallor = (6.0 * along - 2.4).max(0.0) as usize;
            (lit + pallor).min(5) - usize::from(is_ring(rig, spot))
        }
        Flesh::Arm => lit + usize::from(stage == Stage::Giant),
        _ => 3 + spot.tone(&[0.2, 0.7]) - usize::from(face::is_marked(rig, spot)),
    };
    faded(ramp[tone.min(5)], 0.95)
}

/// The colour at `own`, in the torso's space, if that is in the window onto the ribs.
fn ribcage(stage: Stage, own: Vec3, ramp: &[Paint; 6]) -> Option<Paint> {
    let (centre, radii) = body::chest(stage);
    let from = (own - centre) / radii;
    // The ribs sag from the spine, and rise again to the breastbone.
    let height = from.z + 0.12 + 0.3 * from.x - 0.4 * (0.55 - from.y).max(0.0);
    let count = if stage == Stage::Giant { 3.0 } else { 4.0 };
    let rung = (height / 1.25 + 0.5) * count;
    let back = -0.62 + 0.9 * height * height;
    if !(0.0..count).contains(&rung) || from.x < back {
        return None;
    }
    // Each tapers to a point at the back.
    let taper = 0.5 * (0.35 - (from.x - back)).max(0.0);
    let mut off_bone = (rung.fract() - 0.5).abs() + taper;
    if from.x > 0.0 {
        off_bone = off_bone.min(0.16 * own.y);
    }
    Some(match (stage, off_bone) {
        (Stage::Giant, ..0.2) => ECTOPLASM[5],
        (Stage::Giant, _) => faded(ramp[usize::from(off_bone < 0.3)], 0.92),
        (Stage::Titan, ..0.17) => WHITE,
        (Stage::Titan, ..0.25) => MINT,
        (Stage::Titan, ..0.34) => ramp[2],
        (Stage::Titan, _) => faded(ramp[0], 0.92),
    })
}

/// The lower edges of scales laid like roof tiles.
pub fn is_scale_edge(place: Vec2) -> bool {
    let place = place / vec2(4.6, 3.6);
    let across = (place.x + 0.5 * place.y.floor()).rem_euclid(1.0) - 0.5;
    let above = place.y.rem_euclid(1.0) - 2.6 * across * across;
    across.abs() < 0.36 && (0.0..0.2).contains(&above)
}

/// A groove round the tail at each joint.
fn is_ring(rig: &Rig, spot: &Spot) -> bool {
    rig.tail.windows(2).enumerate().skip(1).any(|(joint, link)| {
        let from = spot.point - link[0];
        from.dot((link[1] - link[0]).normalize()).abs() < 0.35
            && from.length() < 1.3 * rig.tail_radius(joint as f32)
    })
}
