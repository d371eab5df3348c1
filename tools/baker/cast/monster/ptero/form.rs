//! All that changes as the pterosaur grows.

use glam::vec3;

use super::fin::{self, Fin};
use crate::cast::easel::cell::Frame;
use crate::cast::easel::palette::{ECTOPLASM, Paint, ramp};
use crate::cast::monster::build::Build;
use crate::cast::monster::grown::Stage;

pub struct Form {
    pub name: &'static str,
    /// The Rex's stage whose chest and hide it has, once grown.
    pub stage: Option<Stage>,
    pub frame: Frame,
    pub zoom: f32,
    pub halo: &'static [f32],
    pub build: Build,
    /// The torso's size, as a share of the Rex's.
    pub torso: f32,
    /// From the hinge to the tip, in the head's space.
    pub beak: f32,
    /// On each side of each jaw.
    pub teeth: u32,
    pub crest: &'static [Fin],
    /// How many stand along the back, and the height of the tallest.
    pub spines: (u32, f32),
    /// The stiffening rays in each wing.
    pub rays: usize,
    /// How torn the wings are, from 0 to 1.
    pub tatter: f32,
    /// From the wing's root to its glowing edge.
    pub membrane: [Paint; 6],
}

pub const GHOST: Form = Form {
    name: "ghost",
    stage: None,
    frame: Frame::new([160, 112], [80, 84]),
    zoom: 1.0,
    halo: &[0.34, 0.12],
    build: Build {
        head: 0.84,
        neck: vec3(5.0, 0.0, 23.0),
        shoulder: vec3(0.0, 5.5, 11.0),
        lift: 0.0,
        stance: 1.0,
        leg_girth: 1.0,
        // The Rex's flat toes shrink into the ankle, as talons take their place.
        foot: 0.0,
        arm_length: 1.04,
        arm_girth: 1.0,
        tail_length: 0.55,
        tail_girth: 0.55,
        tail_flesh: 6,
    },
    torso: 0.74,
    beak: 38.0,
    teeth: 0,
    crest: &fin::GHOST,
    spines: (0, 0.0),
    rays: 2,
    tatter: 0.0,
    membrane: [ECTOPLASM[0], ECTOPLASM[1], ECTOPLASM[2], ECTOPLASM[3], ECTOPLASM[4], ECTOPLASM[5]],
};

pub const GIANT: Form = Form {
    name: "giant",
    stage: Some(Stage::Giant),
    frame: Frame::new([290, 208], [145, 161]),
    zoom: 1.9,
    halo: &[0.38, 0.2, 0.08],
    build: Build {
        head: 0.66,
        neck: vec3(7.0, 0.0, 27.0),
        shoulder: vec3(0.0, 6.5, 13.0),
        lift: 1.0,
        stance: 1.15,
        leg_girth: 1.2,
        arm_length: 1.16,
        arm_girth: 1.05,
        tail_length: 0.68,
        tail_girth: 0.55,
        tail_flesh: 10,
        ..GHOST.build
    },
    torso: 0.64,
    beak: 47.0,
    teeth: 4,
    crest: &fin::GIANT,
    spines: (6, 8.0),
    rays: 3,
    tatter: 0.5,
    membrane: ramp([0x27479c, 0x1d5c9c, 0x1c8cb0, 0x25bcc0, 0x7dffd4, 0xc6ffea]),
};

pub const TITAN: Form = Form {
    name: "titan",
    stage: Some(Stage::Titan),
    frame: Frame::new([472, 356], [236, 277]),
    zoom: 3.1,
    halo: &[0.45, 0.28, 0.15, 0.07],
    build: Build {
        head: 0.54,
        neck: vec3(9.0, 0.0, 31.0),
        shoulder: vec3(0.0, 8.0, 15.0),
        lift: 2.0,
        stance: 1.35,
        leg_girth: 1.3,
        arm_length: 1.28,
        arm_girth: 1.15,
        tail_length: 0.8,
        tail_girth: 0.6,
        tail_flesh: 13,
        ..GHOST.build
    },
    torso: 0.64,
    beak: 55.0,
    teeth: 6,
    crest: &fin::TITAN,
    spines: (8, 11.0),
    rays: 4,
    tatter: 1.0,
    membrane: ramp([0x123c64, 0x15508c, 0x1478a0, 0x1fb0a8, 0x45e2c0, 0xc6ffea]),
};
