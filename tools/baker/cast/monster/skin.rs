//! Colours the flesh as ectoplasm: bright at the rim, and clear enough within to show the bones.

use super::camera::on_screen;
use super::face;
use super::flesh::{self, Flesh, Lump};
use super::plate::Plate;
use super::rig::Rig;
use super::spot::Spot;
use crate::cast::easel::finish::{Finish, SIDES};
use crate::cast::easel::palette::{ABYSS, CLEAR, ECTOPLASM, Paint, faded};
use crate::cast::easel::shape::chequer;
use crate::studio::march::{Relief, Surface};

/// Puts `lumps` on the plate in the colours that `paint` gives.
pub fn develop(plate: &mut Plate, lumps: &[Lump], paint: impl Fn(&Spot) -> Paint) {
    let camera = plate.camera;
    let relief = flesh::relief(lumps, camera);
    let [width, height] = relief.size.map(|side| side as i32);
    for surface in (0..width * height).filter_map(|at| relief.at(at % width, at / width)) {
        let is_step = |other: &Surface<Flesh>| {
            let gap = (other.nearness - surface.nearness) / camera.scale() * camera.zoom;
            gap > step_between(surface.material, other.material) * camera.zoom.max(1.0).sqrt()
        };
        let spot = Spot {
            flesh: surface.material,
            point: camera.unstage(surface.point),
            normal: on_screen(surface.normal),
            pixel: surface.pixel,
            grain: if camera.is_close() {
                chequer(camera.cell.point(surface.pixel[0], surface.pixel[1]))
            } else {
                0.0
            },
            is_creased: beside(&relief, surface).flatten().any(is_step),
            is_rim: beside(&relief, surface).any(|other| other.is_none()),
        };
        plate.plot(spot.pixel, camera.project(spot.point).z, paint(&spot));
    }
}

fn beside<'a>(
    relief: &'a Relief<Flesh>,
    surface: &Surface<Flesh>,
) -> impl Iterator<Item = Option<&'a Surface<Flesh>>> + use<'a> {
    let [x, y] = surface.pixel.map(|place| place as i32);
    SIDES.into_iter().map(move |(dx, dy)| relief.at(x + dx, y + dy))
}

/// The jump in depth, in pixels, that earns a line. Limbs and the jaw get one sooner.
fn step_between(far: Flesh, near: Flesh) -> f32 {
    match (far, near) {
        (Flesh::Torso | Flesh::Leg, Flesh::Arm) => 0.3,
        (Flesh::Torso | Flesh::Tail(_), Flesh::Leg | Flesh::Jaw) => 1.0,
        (Flesh::Arm, Flesh::Jaw) | (Flesh::Jaw, Flesh::Arm) => 1.3,
        (Flesh::Head, Flesh::Head) => 7.5,
        (Flesh::Spike(_), Flesh::Spike(_)) => 4.5,
        (_, Flesh::Spike(_) | Flesh::Club) | (Flesh::Frill | Flesh::Shell, Flesh::Head) => 1.4,
        (Flesh::Torso | Flesh::Leg | Flesh::Tail(_), Flesh::Frill | Flesh::Shell) => 1.0,
        _ => 4.5,
    }
}

pub fn cover(plate: &mut Plate, rig: &Rig, lumps: &[Lump], skeleton: Option<&Plate>) {
    let camera = plate.camera;
    develop(plate, lumps, |spot| {
        let [x, y] = spot.pixel;
        let over_bone = skeleton.is_some_and(|bones| {
            let buried = camera.project(spot.point).z - bones.nearness(spot.pixel);
            let is_bright = |paint: Paint| paint[1] > 190;
            bones.picture.painted(x as i32, y as i32).is_some_and(is_bright)
                && buried < 7.5 * camera.zoom
        });
        face::feature(rig, spot).unwrap_or_else(|| {
            ectoplasm(spot, over_bone, camera.is_close() && face::is_marked(rig, spot))
        })
    });
}

pub fn ectoplasm(spot: &Spot, over_bone: bool, is_marked: bool) -> Paint {
    if spot.is_creased {
        return if matches!(spot.flesh, Flesh::Leg | Flesh::Tail(_)) {
            ECTOPLASM[0]
        } else {
            ABYSS
        };
    }
    // From 0 to 1 towards the tail's tip and the soles, where the ghost is least there.
    let vapour = match spot.flesh {
        Flesh::Tail(along) => along,
        Flesh::Leg => (0.55 - spot.point.z / 26.0).max(0.0),
        _ => 0.0,
    };
    if spot.is_rim {
        let tone = if spot.normal.y < 0.2 && vapour < 0.45 { 6 } else { 4 };
        return faded(ECTOPLASM[tone], (1.7 - vapour).min(1.0));
    }
    let is_window = spot.normal.z + 0.015 * spot.grain > 0.7;
    let (tone, opacity) = match spot.flesh {
        Flesh::Head | Flesh::Jaw | Flesh::Arm => (spot.tone(&[0.0, 0.5, 0.96]) + 3, 0.98),
        Flesh::Leg if over_bone && is_window => (4, 0.96),
        Flesh::Leg => (spot.tone(&[0.2 + vapour, 0.72 + vapour, 0.92]) + 2, 0.88),
        _ if over_bone && spot.normal.z > 0.55 => (5, 1.0),
        Flesh::Tail(0.6..) => (spot.tone(&[0.3]) + 3, 0.95),
        Flesh::Torso if spot.normal.z + 0.015 * spot.grain > 0.8 => (1, 0.78),
        _ if is_window => (2, 0.82),
        _ => (spot.tone(&[0.2]) + 3, 0.9),
    };
    faded(ECTOPLASM[tone - usize::from(is_marked)], opacity - 0.08 * vapour)
}

/// A dark line round all but the vaporous end of the tail.
pub fn outline(plate: &mut Plate) {
    let mut firm = plate.picture.clone();
    firm.pixels_mut().filter(|paint| paint[3] < 230).for_each(|paint| *paint = CLEAR);
    for (paint, line) in plate.picture.pixels_mut().zip(firm.outlined(ABYSS).pixels()) {
        if *paint == CLEAR {
            *paint = *line;
        }
    }
}
