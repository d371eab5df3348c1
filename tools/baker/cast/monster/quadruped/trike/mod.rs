//! The ghost of a Triceratops: a bull behind a shield.

mod acts;
mod crest;
mod frill;
mod head;

use glam::vec3;

use super::build::{Age, Build};
use super::rig::Rig;
use super::species::Species;
use crate::cast::easel::cell::Frame;
use crate::cast::easel::palette::Paint;
use crate::cast::monster::flesh::{Flesh, Lump};
use crate::cast::monster::spot::Spot;

pub const TRIKE: Species = Species {
    folder: "trike",
    builds: [GHOST, GIANT, TITAN],
    frames: [
        Frame::new([152, 124], [76, 100]),
        Frame::new([290, 224], [145, 181]),
        Frame::new([484, 376], [242, 309]),
    ],
    tilt: 0.17,
    cheats: [
        [-0.1, -1.3, 0.0],
        [-0.08, 0.4, -0.1],
        [-0.32, 0.0, -0.3],
        [-0.85, -0.4, -0.45],
        [0.4, 1.2, -0.25],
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
    middle: vec3(-5.0, 0.0, 20.0),
    barrel: vec3(18.0, 13.0, 12.5),
    hump: 10.0,
    head: 1.08,
    neck: vec3(21.0, 0.0, 2.5),
    shoulder: vec3(10.0, 9.0, -5.0),
    hip: vec3(-11.0, 8.5, -4.5),
    splay: 1.5,
    leg_girth: 1.06,
    tail_link: 3.6,
    tail_radii: [7.5, 1.3],
    tail_flesh: 6,
};

const GIANT: Build = Build {
    age: Age::Giant,
    middle: vec3(-4.0, 0.0, 23.5),
    barrel: vec3(20.0, 13.5, 13.0),
    hump: 12.5,
    head: 0.94,
    neck: vec3(24.0, 0.0, 2.0),
    shoulder: vec3(11.5, 10.5, -4.5),
    hip: vec3(-13.0, 9.0, -4.5),
    splay: 2.0,
    leg_girth: 1.16,
    tail_link: 3.5,
    tail_radii: [8.5, 1.3],
    tail_flesh: 7,
};

const TITAN: Build = Build {
    age: Age::Titan,
    middle: vec3(-4.0, 0.0, 24.5),
    barrel: vec3(21.0, 14.0, 13.0),
    hump: 14.5,
    head: 0.86,
    neck: vec3(27.0, 0.0, 2.5),
    shoulder: vec3(12.5, 12.5, -3.5),
    hip: vec3(-14.0, 9.5, -5.0),
    splay: 2.5,
    leg_girth: 1.3,
    tail_link: 3.4,
    tail_radii: [9.0, 1.4],
    tail_flesh: 8,
};

fn hard_parts(rig: &Rig) -> Vec<Lump> {
    [head::lumps(rig), frill::lumps(rig), crest::spurs(rig)].into_iter().flatten().collect()
}

fn paint_armour(rig: &Rig, spot: &Spot) -> Option<Paint> {
    match spot.flesh {
        _ if spot.is_creased => None,
        Flesh::Frill => Some(frill::paint(rig, spot)),
        Flesh::Bill => Some(head::paint_beak(spot)),
        _ => None,
    }
}
