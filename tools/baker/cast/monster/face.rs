//! Eyes, nostrils, mouth and teeth, which the ghost and its skull share.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::flesh::Flesh;
use super::plate::Plate;
use super::pose::Eyes;
use super::rig::{FLANKS, Rig};
use super::spot::Spot;
use crate::cast::easel::finish::{Finish, SIDES};
use crate::cast::easel::palette::{ABYSS, GOLD, INK, Paint, WHITE, rgb};

pub const MAW: Paint = rgb(0x2a1250);
pub const TONGUE: Paint = rgb(0xb55ce0);
pub const TONGUE_SHADE: Paint = rgb(0x7a36b0);
/// In the head's space, on the +y side.
const EYE: Vec3 = vec3(8.0, 7.8, 11.6);
const PUPIL: Vec3 = vec3(7.5, 8.2, 10.7);
const SOCKET_RADIUS: f32 = 5.6;
const NOSTRIL: Vec3 = vec3(23.4, 4.2, 9.0);

/// The x, z and radius of each.
const FRECKLES: [(f32, f32, f32); 5] =
    [(-2.0, 13.0, 1.5), (-5.0, 9.5, 1.2), (-1.2, 8.5, 0.9), (-4.0, 5.5, 0.9), (0.0, 16.2, 0.8)];

/// The x, y and length of each tooth on one side.
const UPPER_TEETH: [[f32; 3]; 4] =
    [[10.0, 8.0, 2.4], [15.3, 7.6, 3.0], [21.0, 7.0, 4.4], [24.6, 2.6, 2.6]];
const LOWER_TEETH: [[f32; 3]; 3] = [[12.5, 6.2, 2.2], [17.8, 6.2, 2.6], [22.4, 3.6, 3.0]];

/// `point` in a joint's own space, folded onto the +y side.
pub fn folded(joint: Affine3A, point: Vec3) -> Vec3 {
    let own = joint.inverse().transform_point3(point);
    own.with_y(own.y.abs())
}

/// The colour of the feature at `spot`, if it is not plain skin.
pub fn feature(rig: &Rig, spot: &Spot) -> Option<Paint> {
    match spot.flesh {
        Flesh::Throat => Some(MAW),
        Flesh::Tongue if rig.pose.jaw < 0.45 => Some(MAW),
        Flesh::Tongue => Some(if spot.tone(&[0.6]) > 0 { TONGUE } else { TONGUE_SHADE }),
        Flesh::Jaw => {
            let own = folded(rig.jaw, spot.point);
            (own.z > -1.0 && own.y < 5.8 && (4.0..22.0).contains(&own.x)).then_some(MAW)
        }
        Flesh::Head => {
            let own = folded(rig.head, spot.point);
            let is_palate = own.z < 1.2 && own.x > 5.0 && own.y < 6.8;
            let is_hole = is_socket(own, rig.pose.eyes) || own.distance(NOSTRIL) < 1.3;
            is_palate.then_some(MAW).or(is_hole.then_some(INK))
        }
        _ => None,
    }
}

/// Freckles, wrinkles over the snout and bags under the eyes, for close-ups.
pub fn is_marked(rig: &Rig, spot: &Spot) -> bool {
    let own = folded(rig.head, spot.point);
    let is_freckle = FRECKLES.iter().any(|&(x, z, size)| own.xz().distance(vec2(x, z)) < size);
    let is_wrinkle = own.z > 7.0 && (14.0..18.5).contains(&own.x) && (own.x / 2.2).fract() < 0.22;
    let is_bag = own.distance(EYE - Vec3::Z * 0.9) < SOCKET_RADIUS + 0.3
        && own.z < EYE.z + 1.0
        && rig.pose.eyes != Eyes::Asleep;
    spot.flesh == Flesh::Head && (is_freckle || is_wrinkle || is_bag)
}

/// The brow slices the socket, lowest towards the snout, and that makes the scowl.
pub fn is_socket(own: Vec3, eyes: Eyes) -> bool {
    let from_eye = own - EYE;
    if eyes == Eyes::Asleep {
        let from_lash = (from_eye - Vec3::Z * 2.0).length() - 4.2;
        return from_lash.abs() < 0.55 && from_eye.z < 0.6;
    }
    let scowl =
        if matches!(eyes, Eyes::Shocked | Eyes::Happy | Eyes::Crossed) { 0.0 } else { 0.55 };
    let brow = 3.8 - 2.0 * scowl - scowl * (from_eye.x - from_eye.y);
    from_eye.length() < SOCKET_RADIUS && from_eye.z < brow && own.x < 13.0 && own.y > 2.6
}

pub fn draw(plate: &mut Plate, rig: &Rig) {
    for flank in FLANKS {
        draw_pupil(plate, rig, flank);
        draw_teeth(plate, rig.head, &UPPER_TEETH, vec3(1.0, flank, -1.0), rig.build.head);
        if rig.pose.jaw > 0.45 {
            draw_teeth(plate, rig.jaw, &LOWER_TEETH, vec3(1.0, flank, 1.0), rig.build.head);
        }
    }
}

/// `mirror` gives the side, and whether the teeth point up or down.
pub fn draw_teeth(plate: &mut Plate, joint: Affine3A, teeth: &[[f32; 3]], mirror: Vec3, size: f32) {
    for &[x, y, length] in teeth {
        let ends = [-0.6, length - 0.6].map(|z| joint.transform_point3(vec3(x, y, z) * mirror));
        plate.rod(ends, [1.45 * size, 0.2], WHITE, Some(ABYSS));
    }
}

pub fn draw_pupil(plate: &mut Plate, rig: &Rig, flank: f32) {
    let place = rig.head.transform_point3(PUPIL.with_y(PUPIL.y * flank));
    draw_pupil_at(plate, place, rig.build.head, rig.pose.eyes);
}

/// Drawn flat on the screen, inside a ring of socket, so that it is crisp from every side.
pub fn draw_pupil_at(plate: &mut Plate, place: Vec3, size: f32, eyes: Eyes) {
    let camera = plate.camera;
    let eye = camera.project(place);
    let centre = eye.truncate().floor() + 0.5;
    let zoom = camera.zoom * size;
    let sockets = plate.picture.clone();
    for (x, y, _) in sockets.enumerate_pixels().filter(|(.., paint)| **paint == INK) {
        let is_dark = |&(dx, dy): &(i32, i32)| {
            sockets.painted(x as i32 + dx, y as i32 + dy).is_none_or(|paint| paint == INK)
        };
        let is_this_eye = (plate.nearness([x, y]) - eye.z).abs() < 4.0 * zoom;
        if is_this_eye && SIDES.iter().all(is_dark) {
            let offset = (camera.cell.point(x, y) - centre) / zoom;
            plate.picture[(x, y)] = pupil(eyes, offset, camera.is_close()).unwrap_or(INK);
        }
    }
}

fn pupil(eyes: Eyes, offset: Vec2, is_close: bool) -> Option<Paint> {
    let ember = |radii: Vec2, core: f32| {
        let out = (offset / radii).length();
        (out < 1.0).then_some(if out < core { WHITE } else { GOLD })
    };
    let x = offset.x.abs();
    let y = offset.y;
    match eyes {
        Eyes::Glaring if x < 0.3 && y.abs() < 1.6 && is_close => Some(INK),
        Eyes::Glaring if is_close => ember(vec2(2.3, 2.7), 0.55),
        Eyes::Glaring => ember(vec2(2.1, 2.5), 0.45),
        Eyes::Blazing => ember(vec2(2.6, 2.9), 0.6),
        Eyes::Shut => (x < 2.6 && y.abs() < 0.5).then_some(GOLD),
        Eyes::Shocked => ember(Vec2::splat(1.2), 1.0),
        Eyes::Happy => (x < 2.6 && (y + 0.5 - x).abs() < 0.9).then_some(GOLD),
        Eyes::Asleep => None,
        Eyes::Crossed => (x < 2.6 && (x - y.abs()).abs() < 0.5).then_some(WHITE),
    }
}
