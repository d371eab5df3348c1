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
mod fort;
mod hall;
mod landmark;
mod lighthouse;
mod mast;
mod minster;
mod paints;
mod palace;
mod parts;
mod pyramid;
mod rocket;
mod stadium;
mod station;
mod watertower;
mod wheel;
mod whirlwind;

/// What every design is written with.
mod kit {
    pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

    pub use glam::{Vec3, Vec3Swizzles, vec2, vec3};

    pub use super::design::{Design, Moment, Monument};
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

use image::RgbaImage;

use super::portrait::{standing, standing_on};
use crate::cast::easel::cell::{Cell, Frame};
use crate::cast::workshop::machine::Machine;
use crate::cast::workshop::photo::solid_parts;
use crate::recipe::{Layout, Recipe};
use crate::studio::depths::depths;
use design::{Moment, Monument};

/// Three stages of damage, then the ruin.
const STATES: u32 = 4;
const RUIN: u32 = STATES - 1;
/// Pixels kept clear above a design, for its glow.
const HEADROOM: u32 = 4;

const MONUMENTS: [Monument; 14] = [
    wheel::MONUMENT,
    watertower::MONUMENT,
    lighthouse::MONUMENT,
    crane::MONUMENT,
    rocket::MONUMENT,
    pyramid::MONUMENT,
    belfry::MONUMENT,
    palace::MONUMENT,
    stadium::MONUMENT,
    mast::MONUMENT,
    station::MONUMENT,
    minster::MONUMENT,
    hall::MONUMENT,
    fort::MONUMENT,
];

pub fn recipes() -> Vec<Recipe> {
    let monuments = MONUMENTS.map(|Monument { name, side, height, frames, design, ruin }| {
        let layout = standing_on(side, height + HEADROOM, STATES, frames);
        Recipe::new(format!("monument/{name}"), layout, move |state, frame| {
            if state == RUIN {
                return floodlight::ruin(&ruin(), layout);
            }
            let moment = Moment { harm: state as usize, phase: frame as f32 / frames as f32 };
            floodlight::standing(&design, moment, layout)
        })
        .with_volume([RUIN, 1], move |harm, _| volume(design.build, harm, layout))
    });
    monuments.into_iter().chain(pieces()).chain([landmarks()]).collect()
}

fn landmarks() -> Recipe {
    let layout = standing(landmark::HEIGHT, RUIN, landmark::ALL.len() as u32);
    Recipe::new("special/landmark", layout, move |harm, style| {
        let moment = Moment { harm: harm as usize, phase: 0.0 };
        floodlight::standing(&landmark::ALL[style as usize], moment, layout)
    })
    .with_volume([RUIN, layout.rows], move |harm, style| {
        volume(landmark::ALL[style as usize].build, harm, layout)
    })
}

/// At the start of its loop.
fn volume(build: fn(Moment) -> Machine, harm: u32, layout: Layout) -> RgbaImage {
    depths(&solid_parts(&build(Moment { harm: harm as usize, phase: 0.0 })), layout)
}

fn pieces() -> [Recipe; 9] {
    [
        piece("wheel-rolling", Frame::new([112, 144], [56, 130]), [6, 2], 0, wheel::rolling),
        piece("rocket-flying", Frame::new([80, 270], [40, 96]), [4, 1], 170, rocket::flying),
        piece("container", Frame::centred(40, 36), [4, 1], 6, crane::flung),
        piece("bell", Frame::new([56, 56], [28, 42]), [4, 1], 0, belfry::fallen),
        piece("dome", Frame::new([64, 64], [32, 48]), [4, 1], 0, hall::spinning),
        piece("lamp", Frame::new([56, 52], [28, 36]), [4, 1], 0, lighthouse::fallen),
        piece("frost", Frame::new([32, 34], [16, 26]), [4, 1], 0, palace::frost),
        Frame::new([96, 128], [48, 116]).sheet("monument/whirlwind", [8, 1], whirlwind::whirlwind),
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

#[test]
fn nothing_solid_is_cut_off_by_its_frame() {
    use crate::cast::easel::palette::{INK, Paint};

    // The flood is meant to fill its tile.
    let framed = recipes().into_iter().filter(|recipe| recipe.name != "monument/flood");
    let cut = framed.filter(|recipe| {
        let [width, height] = recipe.layout.frame;
        let is_margin = |x: u32, y: u32| (x + 1) % width < 2 || (y + 1) % height < 2;
        let is_solid = |paint: &Paint| paint[3] == u8::MAX && *paint != INK;
        recipe.bake().enumerate_pixels().any(|(x, y, paint)| is_solid(paint) && is_margin(x, y))
    });
    let names: Vec<_> = cut.map(|recipe| recipe.name).collect();
    assert!(names.is_empty(), "{names:?}");
}
