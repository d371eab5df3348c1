//! The ghost of a pterosaur, in all three forms.
//!
//! It hangs on the Rex's rig, and so shares its eyes, ribs, hide and tail. `acts` gives a `pose`,
//! which `figure` fits to a `form`. The `body` and `head` are ray marched; each `wing` and the
//! `crest` are too thin for that, and are dotted in on a `layer` of their own.

mod acts;
mod body;
mod crest;
mod curve;
mod figure;
mod fin;
mod flight;
mod form;
mod head;
mod layer;
mod membrane;
mod pose;
mod skeleton;
mod wing;

use std::f32::consts::{FRAC_PI_4, PI};

use image::RgbaImage;

use self::figure::Figure;
use self::form::Form;
use self::pose::Flier;
use super::camera::Camera;
use super::grown::hide;
use super::plate::Plate;
use super::rig::Rig;
use super::{PORTRAIT, TILT, aura, bones, skin};
use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{ABYSS, CLEAR, GLOW};
use crate::recipe::Recipe;

/// From down round by the left to up. The game mirrors these for the other three.
const FACINGS: u32 = 5;

type Painter = fn(&Figure, Camera) -> RgbaImage;

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = vec![PORTRAIT.sheet("ptero/portrait", [8, 1], portrait)];
    for (name, frames, grown_frames, act) in acts::ALL {
        let mut add = |form: &'static Form, suffix: &str, frames: u32, painter: Painter| {
            let name = format!("ptero/{}-{name}{suffix}", form.name);
            recipes.push(form.frame.sheet(name, [frames, FACINGS], move |cell| {
                let (pose, heading) = facing(act(cell), cell);
                painter(&Figure::new(pose, form), Camera::new(cell, heading, TILT, form.zoom))
            }));
        };
        add(&form::GHOST, "", frames, picture);
        add(&form::GHOST, "-bones", frames, skeleton::picture);
        if let Some(frames) = grown_frames {
            add(&form::GIANT, "", frames, picture);
            add(&form::TITAN, "", frames, picture);
        }
    }
    recipes
}

/// The pose and heading for a row. End-on the beak and crest would vanish, so the head turns
/// aside; side-on the wings would, so they and the body turn towards the eye.
fn facing(mut pose: Flier, cell: Cell) -> (Flier, f32) {
    let (cheat, skew, turn, swing) = match cell.row {
        0 => (0.0, 0.0, 0.38, -1.0),
        1 => (-0.05, -0.36, 0.1, 0.3),
        2 => (-0.25, -0.72, 0.12, 0.0),
        3 => (0.05, 0.32, -0.45, -0.3),
        _ => (0.0, 0.0, -0.85, 0.9),
    };
    // A dash goes straight where the beak points.
    let share = if pose.body.dash > 0.0 { 0.4 } else { 1.0 };
    pose.skew = share * skew;
    pose.body.turn += share * turn;
    pose.body.swing += share * swing;
    (pose, (cell.row + 1) as f32 * FRAC_PI_4 + share * cheat)
}

fn portrait(cell: Cell) -> RgbaImage {
    picture(&Figure::new(acts::swagger(cell), &form::GHOST), Camera::new(cell, 0.1 * PI, 0.3, 1.9))
}

fn picture(figure: &Figure, camera: Camera) -> RgbaImage {
    let Figure { rig, form, .. } = figure;
    let mut plate = Plate::new(camera);
    for wing in &figure.wings {
        layer::lay(&mut plate, ABYSS, |layer| membrane::draw(layer, figure, wing));
    }
    layer::lay(&mut plate, ABYSS, |layer| draw_body(layer, figure));
    layer::lay(&mut plate, ABYSS, |layer| head::draw(layer, figure));
    body::draw_claws(&mut plate, figure);
    crest::draw(&mut plate, figure);
    draw_wake(&mut plate, rig);
    // A close-up of the first form has the pixels for a wider glow.
    let halo = if camera.zoom > form.zoom { form::TITAN.halo } else { form.halo };
    aura::dissolved(&plate, rig.pose).haloed(GLOW, halo)
}

/// In a dash it goes behind everything, or its trails would hide the wings.
fn draw_wake(plate: &mut Plate, rig: &Rig) {
    if rig.pose.dash > 0.0 {
        let mut wake = Plate::new(plate.camera);
        aura::draw_wake(&mut wake, rig);
        for (paint, trail) in plate.picture.pixels_mut().zip(wake.picture.pixels()) {
            if *paint == CLEAR {
                *paint = *trail;
            }
        }
    } else {
        aura::draw_wake(plate, rig);
    }
}

fn draw_body(plate: &mut Plate, figure: &Figure) {
    let rig = &figure.rig;
    let lumps = body::whole(figure);
    if let Some(stage) = figure.form.stage {
        skin::develop(plate, &lumps, |spot| hide::paint(stage, rig, spot));
    } else {
        let mut skeleton = Plate::new(plate.camera);
        bones::draw_body(&mut skeleton, rig);
        skin::cover(plate, rig, &lumps, Some(&skeleton));
    }
}

#[test]
fn no_pterosaur_is_cut_off_by_its_frame() {
    for recipe in recipes() {
        let [width, height] = recipe.layout.frame;
        let is_margin = |x: u32, y: u32| (x + 1) % width < 2 || (y + 1) % height < 2;
        let sheet = recipe.bake();
        let is_cut = sheet.enumerate_pixels().any(|(x, y, paint)| paint[3] > 0 && is_margin(x, y));
        assert!(!is_cut, "{}", recipe.name);
    }
}
