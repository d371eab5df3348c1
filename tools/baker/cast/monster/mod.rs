//! The ghost of a Tyrannosaurus rex.
//!
//! `acts` gives a `pose` for each frame, and `rig` turns that into joints. The `flesh` is ray
//! marched through a `camera` and coloured by `skin`. All that is too fine for that (`bones`,
//! the `face`'s teeth, the `aura`) is drawn in strokes on a `plate`, which knows depth.
//! `grown` gives the same rig a heavier `build`, for the giant and the titan.

mod acts;
mod aura;
mod bed;
mod bones;
mod build;
mod camera;
mod face;
mod flesh;
mod grown;
mod plate;
mod pose;
mod ptero;
mod quadruped;
mod rig;
mod skin;
mod spot;

use std::f32::consts::PI;

use image::RgbaImage;

use self::camera::Camera;
use self::plate::Plate;
use self::pose::Pose;
use self::rig::Rig;
use super::easel::cell::{Cell, Frame};
use super::easel::finish::Finish;
use super::easel::palette::{ABYSS, GLOW};
use crate::recipe::Recipe;

const FACINGS: u32 = 8;
const FRAME: Frame = Frame::new([160, 140], [80, 100]);
/// For the screen where players choose a monster.
const PORTRAIT: Frame = Frame::new([200, 150], [100, 134]);
/// Radians that the ghost leans away from the eye, which shows its face instead of its scalp.
const TILT: f32 = 0.2;

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = vec![
        Frame::new([88, 68], [44, 50]).sheet("monster/marker", [8, FACINGS], marker),
        Frame::new([290, 226], [100, 208]).sheet("title/monster", [8, 1], hero),
        Frame::new([240, 160], [120, 132]).sheet("title/asleep", [6, 1], sleeper),
        Frame::new([64, 64], [16, 105]).sheet("ui/window-icon", [1, 1], portrait),
        PORTRAIT.sheet("monster/portrait", [8, 1], champion),
    ];
    for (name, frames, act) in acts::ALL {
        for (suffix, layer) in [("", ghost as fn(&Rig, Camera) -> RgbaImage), ("-bones", remains)] {
            let painter = move |cell| layer(&Rig::new(facing(act(cell), cell)), in_game(cell, 1.0));
            recipes.push(FRAME.sheet(
                format!("monster/{name}{suffix}"),
                [frames, FACINGS],
                painter,
            ));
        }
    }
    recipes.extend(quadruped::recipes());
    recipes.extend(grown::recipes());
    recipes.extend(ptero::recipes());
    recipes
}

fn in_game(cell: Cell, zoom: f32) -> Camera {
    Camera::new(cell, cell.heading(), TILT, zoom)
}

/// Seen end-on a dinosaur is only a pillar, so the head and tail swing out to the sides. From
/// behind, the head turns far enough to show an eye.
fn facing(pose: Pose, cell: Cell) -> Pose {
    let (turn, swing) = match cell.row {
        0 => (0.08, -0.4),
        1 => (-0.2, -1.0),
        2 => (-0.08, 0.4),
        3 => (-0.15, 0.0),
        4 => (-0.35, -0.45),
        5 => (0.8, 1.2),
        6 => (0.35, 0.45),
        _ => (0.15, 0.0),
    };
    // Head-on, the snout would hide the eyes.
    let nod = pose.nod + if cell.row == 1 { 0.16 } else { 0.0 };
    // A dash streams straight behind.
    let swing = if pose.dash > 0.0 { 0.0 } else { swing };
    Pose { nod, turn: pose.turn + turn, swing: pose.swing + swing, ..pose }
}

fn marker(cell: Cell) -> RgbaImage {
    ghost(&Rig::new(facing(acts::walk(cell), cell)), in_game(cell, 0.52))
}

fn hero(cell: Cell) -> RgbaImage {
    ghost(&Rig::new(acts::loom(cell)), Camera::new(cell, 0.56 * PI, 0.34, 2.55))
}

fn champion(cell: Cell) -> RgbaImage {
    let pose = acts::loom(cell);
    let pose = Pose { swing: -pose.swing, feet: Pose::REST.feet, ..pose };
    ghost(&Rig::new(pose), Camera::new(cell, -0.06 * PI, 0.3, 1.68))
}

fn sleeper(cell: Cell) -> RgbaImage {
    let camera = Camera::new(cell, 0.67 * PI, 0.22, 1.9);
    bed::tucked_in(&ghost(&Rig::new(acts::sleep(cell)), camera), cell)
}

fn portrait(cell: Cell) -> RgbaImage {
    let rig = Rig::new(Pose { jaw: 0.5, nod: -0.15, ..Pose::REST });
    let mut plate = Plate::new(Camera::new(cell, -0.06 * PI, 0.3, 1.62));
    skin::cover(&mut plate, &rig, &flesh::head(&rig), None);
    face::draw(&mut plate, &rig);
    plate.picture.boxed(ABYSS)
}

fn ghost(rig: &Rig, camera: Camera) -> RgbaImage {
    let mut skeleton = Plate::new(camera);
    bones::draw_body(&mut skeleton, rig);
    let mut plate = Plate::new(camera);
    skin::cover(&mut plate, rig, &flesh::whole(rig), Some(&skeleton));
    face::draw(&mut plate, rig);
    bones::draw_claws(&mut plate, rig);
    skin::outline(&mut plate);
    aura::draw(&mut plate, rig);
    let halo: &[f32] =
        if camera.is_close() { &[0.4, 0.3, 0.2, 0.14, 0.08, 0.04] } else { &[0.34, 0.12] };
    aura::dissolved(&plate, rig.pose).haloed(GLOW, halo)
}

fn remains(rig: &Rig, camera: Camera) -> RgbaImage {
    let mut plate = Plate::new(camera);
    bones::draw_skull(&mut plate, rig);
    face::draw(&mut plate, rig);
    bones::draw_body(&mut plate, rig);
    bones::draw_claws(&mut plate, rig);
    plate.picture.outlined(ABYSS)
}
