//! Tumbling asteroids: cratered lumps of stone, split by seams that glow in the colour of danger.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};
use image::Rgba;

use crate::recipe::{Layout, Recipe};
use crate::studio::color::{Color, chance, hex, pixel};
use crate::studio::march::{Surface, TO_EYE, march};
use crate::studio::shade::{shade, tone};
use crate::studio::solid::{Model, Solid};

/// Each size's radius in pixels, and its number of craters.
const SIZES: [(f32, i32); 3] = [(10.0, 4), (16.5, 9), (26.0, 15)];
const PIXELS_PER_TILE: f32 = 33.94;
/// Towards the eye, which lifts a model out of the ground without moving it on the screen.
const CENTRE: Vec3 = Vec3::new(4.0 * TO_EYE.x, 4.0 * TO_EYE.y, 4.0 * TO_EYE.z);

const STONE: [Color; 4] = [hex(0x3a_2a_4a), hex(0x60_48_62), hex(0x92_72_7c), hex(0xc4_a4_9c)];
/// From the edge of a seam to its middle.
const EMBER: [Color; 3] = [hex(0xc4_1f_2e), hex(0xff_5a_28), hex(0xff_c0_60)];

#[derive(Clone, Copy, PartialEq)]
enum Stuff {
    Crust,
    Crater,
}

pub fn recipes() -> Vec<Recipe> {
    (1..).zip(SIZES).map(|(size, (radius, craters))| sheet(size, radius, craters)).collect()
}

/// Columns are one whole tumble, and rows are shapes.
fn sheet(size: i32, radius: f32, craters: i32) -> Recipe {
    let half = (1.3 * radius) as i32 + 2;
    let layout = Layout { frame: [2 * half as u32; 2], anchor: [half; 2], columns: 32, rows: 3 };
    Recipe::new(format!("bonus/asteroid-{size}"), layout, move |column, row| {
        let seed = 10 * size + row as i32;
        let axis = (direction(seed, -1) + TO_EYE * [1.0, -1.0, 0.0][row as usize]).normalize();
        let turn = Quat::from_axis_angle(axis, TAU * column as f32 / layout.columns as f32);
        let mut model = Model::new();
        let motion = Affine3A::from_rotation_translation(turn, CENTRE);
        model.attach(lump(seed, radius / PIXELS_PER_TILE, craters), motion);
        shade(&march(&model, 0.0, layout), pixel(EMBER[0], 1.0), |surface| {
            let outward = turn.inverse() * (surface.point - CENTRE).normalize();
            color(surface, seam(seed, outward) * radius)
        })
    })
}

fn direction(seed: i32, index: i32) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| chance(&[seed, index, axis]) - 0.5)).normalize()
}

fn lump(seed: i32, radius: f32, craters: i32) -> Model<Stuff> {
    let mut model = Model::new();
    model.add(Solid::sphere(Vec3::ZERO, 0.84 * radius), Stuff::Crust);
    for knob in 0..9 {
        let half = Vec3::splat(0.4 * radius);
        let tilt = Quat::from_rotation_arc(Vec3::Z, direction(seed, 20 + knob));
        let motion =
            Affine3A::from_rotation_translation(tilt, direction(seed, knob) * 0.5 * radius);
        let block = Solid::rounded_block(-half, half, 0.15 * radius).moved(motion);
        model.blend(block, 0.08 * radius, Stuff::Crust);
    }
    for crater in 0..craters {
        let width = radius * (0.2 + 0.16 * chance(&[seed, crater]));
        let centre = direction(seed, 40 + crater) * (0.8 * radius + 0.6 * width);
        model.carve(Solid::sphere(centre, width), Stuff::Crater);
    }
    model
}

/// How far a direction is from the nearest border between plates of crust, in about radians.
fn seam(seed: i32, outward: Vec3) -> f32 {
    let kinked = outward + 0.07 * outward.map(|part| libm::sinf(11.0 * part)).with_x(0.0);
    let mut gaps = [60, 61, 62, 63, 64].map(|plate| direction(seed, plate).distance(kinked));
    gaps.sort_by(f32::total_cmp);
    gaps[1] - gaps[0]
}

/// `seam` is the distance to one, in pixels.
fn color(surface: &Surface<Stuff>, seam: f32) -> Rgba<u8> {
    let light = tone(surface.normal).saturating_sub((surface.material == Stuff::Crater).into());
    let color = match seam {
        ..0.35 => EMBER[2],
        ..0.9 => EMBER[1],
        ..1.5 => EMBER[0].lerp(STONE[light], 0.4),
        // The air heats its underside.
        _ if surface.normal.z < -0.42 => EMBER[1],
        _ => STONE[light],
    };
    pixel(color, 1.0)
}
