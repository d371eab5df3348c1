//! The ghost of a Tyrannosaurus rex.
//!
//! `acts` gives a `pose` for each frame, and `rig` turns that into joints. The `flesh` is ray
//! marched through a `camera` and coloured by `skin`. All that is too fine for that (`bones`,
//! the `face`'s teeth, the `aura`) is drawn in strokes on a `plate`, which knows depth.

mod acts;
mod aura;
mod bones;
mod camera;
mod face;
mod flesh;
mod plate;
mod pose;
mod rig;
mod skin;

use std::f32::consts::PI;

use image::RgbaImage;

use self::camera::Camera;
use self::plate::Plate;
use self::pose::Pose;
use self::rig::Rig;
use super::easel::cell::{Cell, Frame};
use super::easel::finish::Finish;
use super::easel::palette::{ABYSS, INK, MINT};
use crate::recipe::Recipe;

const FACINGS: u32 = 8;
const FRAME: Frame = Frame::new([136, 120], [68, 94]);
/// Radians that the ghost leans away from the eye, which shows its face instead of its scalp.
const TILT: f32 = 0.2;

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = vec![
        Frame::new([64, 56], [32, 44]).sheet("monster/marker", [8, FACINGS], marker),
        Frame::new([280, 216], [124, 204]).sheet("title/monster", [8, 1], hero),
        Frame::new([64, 64], [22, 104]).sheet("ui/window-icon", [1, 1], portrait),
    ];
    for (name, frames, act) in acts::ALL {
        for (suffix, layer) in [("", ghost as fn(&Rig, Camera) -> RgbaImage), ("-bones", remains)] {
            let painter = move |cell| layer(&facing(act(cell), cell), in_game(cell, 1.0));
            recipes.push(FRAME.sheet(
                format!("monster/{name}{suffix}"),
                [frames, FACINGS],
                painter,
            ));
        }
    }
    recipes
}

fn in_game(cell: Cell, zoom: f32) -> Camera {
    Camera::new(cell, cell.heading(), TILT, zoom)
}

/// Seen end-on a dinosaur is only a pillar, so the head and tail swing out to the sides. From
/// behind, the head turns far enough to show an eye.
fn facing(pose: Pose, cell: Cell) -> Rig {
    let (turn, swing) = match cell.row {
        1 => (-0.22, -0.9),
        4 => (-0.3, 0.0),
        5 => (0.6, 0.7),
        6 => (0.3, 0.0),
        _ => (0.0, 0.0),
    };
    Rig::new(Pose { turn: pose.turn + turn, swing: pose.swing + swing, ..pose })
}

fn marker(cell: Cell) -> RgbaImage {
    ghost(&facing(acts::walk(cell), cell), in_game(cell, 0.52))
}

fn hero(cell: Cell) -> RgbaImage {
    ghost(&Rig::new(acts::loom(cell)), Camera::new(cell, 0.6 * PI, 0.42, 2.55))
}

fn portrait(cell: Cell) -> RgbaImage {
    let rig = Rig::new(Pose { jaw: 0.5, nod: -0.15, ..Pose::REST });
    let mut plate = Plate::new(Camera::new(cell, -0.06 * PI, 0.36, 1.5));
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
    plate.picture = plate.picture.outlined(ABYSS);
    aura::draw(&mut plate, rig);
    aura::dissolved(&plate, rig.pose).haloed(MINT, &[0.26, 0.1])
}

fn remains(rig: &Rig, camera: Camera) -> RgbaImage {
    let mut plate = Plate::new(camera);
    bones::draw_skull(&mut plate, rig);
    face::draw(&mut plate, rig);
    bones::draw_body(&mut plate, rig);
    bones::draw_claws(&mut plate, rig);
    plate.picture.outlined(INK)
}
