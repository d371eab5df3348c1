//! The ghosts that go on four legs: the Triceratops (`trike`) and the Ankylosaur (`anky`).
//!
//! Each is a `species`, with a `build` for each of three ages. Its acts give a `pose` for each
//! frame, and the `rig` turns that into joints. The `body`, `face`, `hide`, `bones` and `wake` are
//! common to both, and `picture` puts them together with the species' own head and armour.

mod acts;
mod anky;
mod body;
mod bones;
mod build;
mod face;
mod hide;
mod picture;
mod pose;
mod rig;
mod smear;
mod species;
mod trike;
mod wake;

use std::f32::consts::TAU;

use image::RgbaImage;

use self::build::Age;
use self::pose::Pose;
use self::rig::Rig;
use self::species::Species;
use super::camera::Camera;
use crate::cast::easel::cell::Frame;
use crate::recipe::Recipe;

/// Down, down-left, left, up-left and up. The game mirrors them for the other three.
const FACINGS: u32 = 5;

type Layer = fn(&Species, &Rig, Camera) -> RgbaImage;

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for species in [&trike::TRIKE, &anky::ANKY] {
        recipes.push(portrait(species));
        for age in Age::ALL {
            recipes.extend(sheets(species, age, "", picture::ghost));
        }
        recipes.extend(sheets(species, Age::Ghost, "-bones", picture::remains));
    }
    recipes
}

fn sheets(species: &'static Species, age: Age, suffix: &str, layer: Layer) -> Vec<Recipe> {
    let sheet = |act: &'static acts::Act| {
        let frames = if age == Age::Ghost { act.frames } else { act.grown_frames? };
        let name = format!("{}/{}-{}{suffix}", species.folder, age.name(), act.name);
        Some(age.of(species.frames).sheet(name, [frames, FACINGS], move |cell| {
            let pose = facing(species, (act.pose)(cell), cell.row);
            let heading = TAU * ((cell.row + 1) as f32 / 8.0 + pose.spin);
            let camera = Camera::new(cell, heading, species.tilt, age.zoom());
            layer(species, &Rig::new(pose, age.of(species.builds)), camera)
        }))
    };
    species.acts.iter().filter_map(sheet).collect()
}

fn portrait(species: &'static Species) -> Recipe {
    let frame = Frame::new([200, 150], [100, 124]);
    frame.sheet(format!("{}/portrait", species.folder), [8, 1], move |cell| {
        let rig = Rig::new((species.portrait)(cell), Age::Ghost.of(species.builds));
        picture::ghost(species, &rig, Camera::new(cell, -0.02 * TAU, species.tilt + 0.04, 1.85))
    })
}

/// The head turns towards the eye, and the tail swings out from behind the body.
fn facing(species: &Species, pose: Pose, row: u32) -> Pose {
    let [turn, swing, skew] = species.cheats[row as usize];
    // The frill makes up for whatever the head does not turn.
    let skew = skew + turn * (1.0 - pose.cheat);
    Pose {
        turn: pose.turn + turn * pose.cheat,
        swing: pose.swing + swing * pose.cheat,
        skew,
        ..pose
    }
}
