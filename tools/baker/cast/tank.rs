//! The tank: a hull and a turret that turn separately, and the wreck that they leave.

use glam::{Affine3A, Quat, Vec3, vec2, vec3};
use image::RgbaImage;

use super::easel::cell::{Cell, Frame};
use super::easel::finish::Finish;
use super::easel::palette::{CHARRED, CREAM, DANGER, INK, Paint, STEEL, WHITE};
use super::easel::shape::mottle;
use crate::recipe::Recipe;
use crate::studio::march::{Surface, march};
use crate::studio::shade::{shade, tone};
use crate::studio::solid::{Model, Solid};

const FRAME: Frame = Frame::new([52, 44], [26, 29]);

#[derive(Clone, Copy)]
enum Plating {
    Tread,
    Wheel,
    Deck,
    Fender,
    Dome,
    Hatch,
    Barrel,
    Muzzle,
}

/// The turret's columns.
#[derive(Clone, Copy, PartialEq)]
enum Gun {
    Resting,
    WindingUp,
    Recoiling,
}

pub fn recipes() -> Vec<Recipe> {
    vec![
        FRAME.sheet("tank/hull", [2, 16], paint_hull),
        FRAME.sheet("tank/turret", [3, 16], paint_turret),
        FRAME.sheet("tank/wreck", [1, 8], paint_wreck),
        FRAME.sheet("map/patrol", [2, 8], paint_patrol),
    ]
}

fn hull() -> Model<Plating> {
    let mut model = Model::new();
    let deck = Solid::taper(vec3(-0.37, -0.2, 0.08), vec3(0.39, 0.2, 0.22), vec2(0.56, 0.38));
    model.add(deck, Plating::Deck);
    for side in [-1.0, 1.0] {
        let at = |x, y: f32, z| vec3(x, y * side, z);
        let tread = Solid::rounded_block(at(-0.42, 0.17, 0.0), at(0.42, 0.34, 0.18), 0.06);
        model.add(tread, Plating::Tread);
        model.add(Solid::block(at(-0.26, 0.18, 0.16), at(0.22, 0.35, 0.21)), Plating::Fender);
        for x in [-0.27, -0.09, 0.09, 0.27] {
            model.add(Solid::cone(at(x, 0.3, 0.08), at(x, 0.35, 0.08), [0.05; 2]), Plating::Wheel);
        }
    }
    model
}

fn turret(gun: Gun) -> Model<Plating> {
    let (kick, bulge) = match gun {
        Gun::Resting => (0.0, 0.0),
        Gun::WindingUp => (0.0, 0.02),
        Gun::Recoiling => (0.14, 0.012),
    };
    let bore = |x: f32| vec3(x - kick, 0.0, 0.31);
    let at = |x: f32, y, z| vec3(x - 0.25 * kick, y, z);
    let mut model = Model::new();
    let dome = Solid::rounded_block(at(-0.2, -0.16, 0.21), at(0.16, 0.16, 0.41), 0.08);
    model.add(dome, Plating::Dome);
    model.add(Solid::cone(at(-0.04, 0.0, 0.4), at(-0.04, 0.0, 0.45), [0.075; 2]), Plating::Hatch);
    model.add(Solid::cone(bore(0.1), bore(0.5), [0.045 + bulge; 2]), Plating::Barrel);
    model.add(Solid::cone(bore(0.44), bore(0.55), [0.066 + bulge; 2]), Plating::Muzzle);
    model
}

/// `roll` is how far the treads have run, in links.
fn livery(surface: &Surface<Plating>, roll: f32) -> Paint {
    let light = tone(surface.normal);
    let point = surface.point;
    match surface.material {
        Plating::Tread if point.y.abs() > 0.33 => STEEL[0],
        Plating::Tread => {
            let is_link = ((point.x - point.z) * 8.0 - roll + 16.0).fract() < 0.5;
            STEEL[if is_link { 3 } else { 1 }]
        }
        Plating::Wheel => STEEL[3 - usize::from(roll > 0.0)],
        Plating::Deck if point.x > 0.3 && point.y.abs() > 0.08 => CREAM,
        Plating::Deck => DANGER[light / 2],
        Plating::Fender => DANGER[light.saturating_sub(1)],
        Plating::Dome => DANGER[light.max(1)],
        Plating::Hatch => DANGER[if light == 3 { 4 } else { 1 }],
        Plating::Barrel => STEEL[light.max(1) + 1],
        Plating::Muzzle => DANGER[light.max(2)],
    }
}

fn paint_hull(cell: Cell) -> RgbaImage {
    let relief = march(&hull(), cell.heading(), cell.layout);
    shade(&relief, INK, |surface| livery(surface, cell.phase()))
}

fn paint_turret(cell: Cell) -> RgbaImage {
    let gun = [Gun::Resting, Gun::WindingUp, Gun::Recoiling][cell.column as usize];
    let relief = march(&turret(gun), cell.heading(), cell.layout);
    if gun != Gun::WindingUp {
        return shade(&relief, INK, |surface| livery(surface, 0.0));
    }
    let glowing = shade(&relief, DANGER[2], |surface| match surface.material {
        Plating::Muzzle | Plating::Hatch | Plating::Barrel => WHITE,
        _ => DANGER[3 + tone(surface.normal) / 2],
    });
    glowing.haloed(DANGER[3], &[0.4])
}

/// The whole tank in miniature.
fn paint_patrol(cell: Cell) -> RgbaImage {
    const SCALE: f32 = 0.72;
    let mut model = hull();
    model.attach(turret(Gun::Resting), Affine3A::IDENTITY);
    model.parts.iter_mut().for_each(|part| part.solid = part.solid.scaled(SCALE));
    shade(&march(&model, cell.heading(), cell.layout), INK, |surface| {
        livery(&Surface { point: surface.point / SCALE, ..*surface }, cell.phase())
    })
}

/// Stamped in the middle, with its turret knocked askew, and no danger colour left.
fn paint_wreck(cell: Cell) -> RgbaImage {
    let mut model = hull();
    model.carve(Solid::sphere(vec3(0.12, -0.1, 0.3), 0.22), Plating::Tread);
    let askew = Quat::from_rotation_z(0.9) * Quat::from_rotation_y(-0.4);
    let fall = Affine3A::from_rotation_translation(askew, vec3(-0.05, 0.15, -0.1));
    model.attach(turret(Gun::Recoiling), fall);
    shade(&march(&model, cell.heading(), cell.layout), INK, |surface| {
        let Vec3 { x, y, z } = surface.point * 9.0;
        let light = tone(surface.normal);
        match surface.material {
            Plating::Tread => STEEL[light / 3],
            Plating::Wheel | Plating::Barrel | Plating::Muzzle => STEEL[2 + light / 3],
            _ => CHARRED[light.saturating_sub(usize::from(mottle(vec2(x + z, y), 3) > 0.62))],
        }
    })
}
