//! The ghost of an Ankylosaur: a bored fortress with a bat over its shoulder.

mod acts;
mod club;
mod crest;
mod head;
mod shell;

use glam::vec3;

use super::build::{Age, Build, TAIL_JOINTS};
use super::rig::Rig;
use super::species::Species;
use crate::cast::easel::cell::Frame;
use crate::cast::easel::palette::Paint;
use crate::cast::monster::flesh::{Flesh, Lump};
use crate::cast::monster::spot::Spot;

pub const ANKY: Species = Species {
    folder: "anky",
    builds: [GHOST, GIANT, TITAN],
    frames: [
        Frame::new([156, 124], [78, 97]),
        Frame::new([304, 200], [152, 155]),
        Frame::new([516, 338], [258, 254]),
    ],
    tilt: 0.13,
    cheats: [
        [-0.1, -0.9, 0.0],
        [-0.25, 0.35, 0.0],
        [-0.5, 0.0, 0.0],
        [-0.95, -0.55, 0.0],
        [0.8, 1.4, 0.0],
    ],
    acts: &acts::ALL,
    portrait: acts::portrait,

    face: head::FACE,
    hard_parts,
    paint_armour,
    draw_crest: crest::draw,
};

const GHOST: Build = Build {
    age: Age::Ghost,
    middle: vec3(0.0, 0.0, 15.0),
    barrel: vec3(20.5, 18.0, 11.5),
    hump: 7.0,
    head: 1.0,
    neck: vec3(25.0, 0.0, -2.5),
    shoulder: vec3(11.5, 12.5, -4.0),
    hip: vec3(-11.5, 12.5, -4.0),
    splay: 3.0,
    leg_girth: 1.0,
    tail_link: 3.2,
    tail_radii: [6.5, 2.6],
    tail_flesh: TAIL_JOINTS - 1,
};

const GIANT: Build = Build {
    age: Age::Giant,
    middle: vec3(0.0, 0.0, 16.5),
    barrel: vec3(22.0, 19.0, 12.0),
    hump: 8.0,
    head: 0.92,
    neck: vec3(27.5, 0.0, -2.5),
    shoulder: vec3(12.0, 12.5, -4.0),
    hip: vec3(-12.0, 12.5, -4.0),
    splay: 3.5,
    leg_girth: 1.12,
    tail_radii: [7.5, 2.9],
    ..GHOST
};

const TITAN: Build = Build {
    age: Age::Titan,
    middle: vec3(0.0, 0.0, 17.5),
    barrel: vec3(23.0, 20.0, 12.5),
    hump: 9.0,
    head: 0.84,
    neck: vec3(29.5, 0.0, -2.5),
    shoulder: vec3(13.0, 13.5, -4.0),
    hip: vec3(-13.0, 13.5, -4.0),
    splay: 4.0,
    leg_girth: 1.26,
    tail_radii: [8.0, 3.2],
    ..GHOST
};

fn hard_parts(rig: &Rig) -> Vec<Lump> {
    [shell::lumps(rig), head::lumps(rig), club::lumps(rig)].into_iter().flatten().collect()
}

fn paint_armour(rig: &Rig, spot: &Spot) -> Option<Paint> {
    match spot.flesh {
        _ if spot.is_creased => None,
        Flesh::Shell => Some(shell::paint(rig, spot)),
        Flesh::Club => Some(club::paint(rig, spot)),
        Flesh::Head => head::paint_helmet(rig, spot),
        _ => None,
    }
}
