//! What the ghost grows into: a giant, and then a titan. They share its acts, rig and face, and
//! have their own `body`, `hide` and `ridge`.

pub mod body;
pub mod hide;
pub mod ridge;

use glam::vec3;
use image::RgbaImage;

use super::build::Build;
use super::plate::Plate;
use super::pose::Pose;
use super::rig::Rig;
use super::{FACINGS, acts, aura, bones, face, facing, in_game, skin};
use crate::cast::easel::cell::{Cell, Frame};
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::GLOW;
use crate::recipe::Recipe;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Giant,
    Titan,
}

const GIANT: Build = Build {
    head: 0.78,
    neck: vec3(8.0, 0.0, 30.0),
    shoulder: vec3(8.0, 11.0, 16.0),
    lift: 3.0,
    stance: 1.15,
    leg_girth: 1.22,
    foot: 1.12,
    arm_length: 1.2,
    arm_girth: 1.35,
    tail_length: 1.0,
    tail_girth: 1.18,
    tail_flesh: 11,
};

const TITAN: Build = Build {
    head: 0.58,
    neck: vec3(11.0, 0.0, 36.0),
    shoulder: vec3(5.0, 14.5, 22.0),
    lift: 4.0,
    stance: 1.35,
    leg_girth: 1.45,
    foot: 1.25,
    arm_length: 1.65,
    arm_girth: 1.85,
    tail_length: 1.08,
    tail_girth: 1.38,
    tail_flesh: 13,
};

/// Loops have fewer frames than the first form's, as each frame is so large.
const ACTS: [(&str, u32, acts::Act); 5] = [
    ("idle", 4, acts::idle),
    ("walk", 8, acts::walk),
    ("smash", 4, acts::smash),
    ("roar", 6, acts::roar),
    ("phase", 2, acts::phase),
];

pub fn recipes() -> Vec<Recipe> {
    let stages = [
        ("giant", Stage::Giant, Frame::new([288, 184], [144, 158])),
        ("titan", Stage::Titan, Frame::new([484, 314], [242, 270])),
    ];
    let sheets = |(folder, stage, frame): (&'static str, Stage, Frame)| {
        ACTS.map(|(name, frames, act)| {
            let painter = move |cell| picture(stage, act(cell), cell);
            frame.sheet(format!("{folder}/{name}"), [frames, FACINGS], painter)
        })
    };
    stages.into_iter().flat_map(sheets).collect()
}

fn picture(stage: Stage, pose: Pose, cell: Cell) -> RgbaImage {
    let (build, zoom, halo): (_, _, &[f32]) = match stage {
        Stage::Giant => (GIANT, 1.9, &[0.38, 0.2, 0.08]),
        Stage::Titan => (TITAN, 3.1, &[0.45, 0.28, 0.15, 0.07]),
    };
    let rig = Rig::built(facing(heavy(pose, build), cell), build);
    let mut plate = Plate::new(in_game(cell, zoom));
    skin::develop(&mut plate, &body::whole(stage, &rig), |spot| {
        face::feature(&rig, spot).unwrap_or_else(|| hide::paint(stage, &rig, spot))
    });
    face::draw(&mut plate, &rig);
    bones::draw_claws(&mut plate, &rig);
    skin::outline(&mut plate);
    ridge::draw(&mut plate, stage, &rig);
    aura::draw_wake(&mut plate, &rig);
    plate.picture.haloed(GLOW, halo)
}

/// A great weight stands wide, bobs less and carries its tail low.
fn heavy(pose: Pose, build: Build) -> Pose {
    let height = Pose::REST.hips.z.midpoint(pose.hips.z) + build.lift;
    Pose {
        hips: pose.hips.with_z(height),
        lean: 0.8 * pose.lean,
        feet: pose.feet.map(|foot| foot * vec3(1.0, build.stance, 0.85)),
        arms: pose.arms.map(|arm| 0.7 * arm - 0.35),
        curl: 0.8 * pose.curl,
        ..pose
    }
}
