//! Colours the flesh as ectoplasm: bright at the rim, and clear enough within to show the bones.

use glam::{Vec3, vec3};

use super::camera::on_screen;
use super::face;
use super::flesh::{self, Flesh, Lump};
use super::plate::Plate;
use super::rig::Rig;
use crate::cast::easel::finish::{Finish, SIDES};
use crate::cast::easel::palette::{ABYSS, ECTOPLASM, Paint, faded};
use crate::studio::march::{Relief, Surface};

/// Right, down and towards the eye.
const TO_LIGHT: Vec3 = vec3(-0.3, -0.82, 0.49);

/// What one pixel sees of the flesh.
pub struct Spot {
    pub flesh: Flesh,
    /// In the model.
    pub point: Vec3,
    /// On the screen.
    pub normal: Vec3,
    pub pixel: [u32; 2],
    /// It lies along the edge of something nearer.
    pub is_creased: bool,
    /// It is on the silhouette.
    pub is_rim: bool,
}

impl Spot {
    /// -1 in shadow, 0 in half light, 1 in full light.
    pub fn light(&self) -> i32 {
        let light = self.normal.dot(TO_LIGHT);
        i32::from(light > 0.8) - i32::from(light < 0.18)
    }
}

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
        (Flesh::Torso | Flesh::Tail(_), Flesh::Leg | Flesh::Arm | Flesh::Jaw) => 1.3,
        _ => 4.5,
    }
}

pub fn cover(plate: &mut Plate, rig: &Rig, lumps: &[Lump], skeleton: Option<&Plate>) {
    let camera = plate.camera;
    develop(plate, lumps, |spot| {
        let [x, y] = spot.pixel;
        let over_bone = skeleton.is_some_and(|bones| {
            let buried = camera.project(spot.point).z - bones.nearness(spot.pixel);
            let is_bright = |paint: Paint| paint[1] > 200;
            bones.picture.painted(x as i32, y as i32).is_some_and(is_bright)
                && buried < 7.5 * camera.zoom
        });
        face::feature(rig, spot).unwrap_or_else(|| ectoplasm(spot, over_bone))
    });
}

fn ectoplasm(spot: &Spot, over_bone: bool) -> Paint {
    let is_head = matches!(spot.flesh, Flesh::Head | Flesh::Jaw);
    if spot.is_creased {
        return if is_head { ABYSS } else { ECTOPLASM[0] };
    }
    let is_window = spot.normal.z > 0.62;
    let (tone, opacity) = match spot.flesh {
        _ if spot.is_rim => (if spot.normal.y < 0.1 { 6 } else { 4 }, 1.0),
        Flesh::Head | Flesh::Jaw | Flesh::Arm => (4 + spot.light(), 0.96),
        _ if over_bone && is_window => (5, 0.9),
        Flesh::Leg if is_window => (2, 0.8),
        _ if spot.normal.z > 0.8 => (1, 0.72),
        _ if is_window => (2, 0.76),
        _ => (3 + (spot.light() + 1) / 2 + i32::from(spot.normal.z < 0.3), 0.86),
    };
    let thinning = if let Flesh::Tail(along) = spot.flesh { 0.3 * along } else { 0.0 };
    faded(ECTOPLASM[tone as usize], opacity - thinning)
}
