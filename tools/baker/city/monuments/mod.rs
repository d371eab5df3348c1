//! The monuments: a city's showpieces, the pieces that they let loose, and the lesser `landmark`s.
//!
//! They turn, swing and lean, so they are built as the workshop's machines, in its units: 17 from
//! the centre of a tile to its edge, and 15 of height to 13 pixels. Each is a `design`, made of
//! `parts` in `paints`, and drawn by `floodlight`.

mod belfry;
mod crane;
mod design;
mod flood;
mod floodlight;
mod landmark;
mod lighthouse;
mod mast;
mod paints;
mod palace;
mod parts;
mod pyramid;
mod rocket;
mod stadium;
mod watertower;
mod wheel;
mod whirlwind;

/// What every design is written with.
mod kit {
    pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

    pub use glam::{Vec3, Vec3Swizzles, vec2, vec3};

    pub use super::design::{Design, Moment};
    pub use super::paints::*;
    pub use super::parts::*;
    pub use crate::cast::easel::cell::Cell;
    pub use crate::cast::easel::palette::{faded, rgb};
    pub use crate::cast::easel::shape::{bearing, mottle, spoke, wave, zigzag};
    pub use crate::cast::workshop::coat::{BLACK, Coat, GILT, GLASS, IRON, STEEL, band};
    pub use crate::cast::workshop::machine::Machine;
    pub use crate::studio::chain::Chain;
    pub use crate::studio::color::chance;
}

use super::portrait::{standing, standing_on};
use crate::cast::easel::cell::{Cell, Frame};
use crate::cast::workshop::machine::Machine;
use crate::recipe::{Layout, Recipe};
use design::{Design, Moment};

/// Three stages of damage, then the ruin.
const STATES: u32 = 4;
const RUIN: u32 = STATES - 1;
/// Pixels kept clear above a design, for its glow.
const HEADROOM: u32 = 4;

/// Each sheet's name, the side of its lot, its height in pixels and the frames of its idle loop.
const MONUMENTS: [(&str, u32, u32, u32, Design, fn() -> Machine); 10] = [
    ("wheel", 3, 150, 6, wheel::DESIGN, wheel::ruin),
    ("watertower", 2, 125, 4, watertower::DESIGN, watertower::ruin),
    ("lighthouse", 2, 175, 6, lighthouse::DESIGN, lighthouse::ruin),
    ("crane", 3, 150, 6, crane::DESIGN, crane::ruin),
    ("rocket", 3, 200, 4, rocket::DESIGN, rocket::ruin),
    ("pyramid", 5, 125, 4, pyramid::DESIGN, pyramid::ruin),
    ("belfry", 3, 190, 6, belfry::DESIGN, belfry::ruin),
    ("palace", 4, 150, 4, palace::DESIGN, palace::ruin),
    ("stadium", 5, 110, 6, stadium::DESIGN, stadium::ruin),
    ("mast", 3, 235, 4, mast::DESIGN, mast::ruin),
];

pub fn recipes() -> Vec<Recipe> {
    let monuments = MONUMENTS.map(|(name, side, height, frames, design, ruin)| {
        let layout = standing_on(side, height + HEADROOM, STATES, frames);
        Recipe::new(format!("monument/{name}"), layout, move |state, frame| {
            if state == RUIN {
                return floodlight::ruin(&ruin(), layout);
            }
            let moment = Moment { harm: state as usize, phase: frame as f32 / frames as f32 };
            floodlight::standing(&design, moment, layout)
        })
    });
    monuments.into_iter().chain(pieces()).chain([landmarks()]).collect()
}

fn landmarks() -> Recipe {
    let layout = standing(landmark::HEIGHT, RUIN, landmark::ALL.len() as u32);
    Recipe::new("special/landmark", layout, move |harm, style| {
        let moment = Moment { harm: harm as usize, phase: 0.0 };
        floodlight::standing(&landmark::ALL[style as usize], moment, layout)
    })
}

fn pieces() -> [Recipe; 8] {
    [
        piece("wheel-rolling", Frame::new([128, 160], [64, 146]), [6, 2], 0, wheel::rolling),
        piece("rocket-flying", Frame::new([80, 260], [40, 90]), [4, 1], 170, rocket::flying),
        piece("container", Frame::centred(40, 36), [4, 1], 6, crane::flung),
        piece("bell", Frame::new([56, 56], [28, 42]), [4, 1], 0, belfry::fallen),
        piece("lamp", Frame::new([56, 52], [28, 36]), [4, 1], 0, lighthouse::fallen),
        piece("frost", Frame::new([32, 34], [16, 26]), [4, 1], 0, palace::frost),
        Frame::new([80, 124], [40, 114]).sheet("monument/whirlwind", [8, 1], whirlwind::whirlwind),
        Frame::centred(48, 24).sheet("monument/flood", [6, 2], flood::flood),
    ]
}

/// Nothing is drawn below the ground, so a piece that is anchored at its middle is built with that
/// middle `aloft` by some pixels.
fn piece(
    name: &str,
    frame: Frame,
    grid: [u32; 2],
    aloft: i32,
    build: fn(Cell) -> Machine,
) -> Recipe {
    frame.sheet(format!("monument/{name}"), grid, move |cell| {
        let [x, y] = cell.layout.anchor;
        let layout = Layout { anchor: [x, y + aloft], ..cell.layout };
        floodlight::loose(&build(cell), cell.phase(), layout)
    })
}
