//! The solid bosses, in `boss/`: five of the looks at two to four times their size. Each is drawn
//! whole and with one and two parts gone, and each part has a sheet in which it tumbles.

use std::f32::consts::TAU;

use super::beat::{Beat, Design};
use super::wreck::{Hole, holed, wreck};
use super::{dozer, drill, hovercraft, mecha, zeppelin};
use crate::cast::easel::cell::{Cell, Frame};
use crate::cast::workshop::machine::Machine;
use crate::cast::workshop::photo::{Mood, photo};
use crate::recipe::{Layout, Recipe};
use crate::studio::march::{PIXELS_PER_TILE, RISE};

/// Facings 1 to 5 of 8. The game mirrors them for the rest.
const ROWS: u32 = 5;
const TUMBLES: u32 = 8;
/// A part is drawn this far off the ground, below which nothing is seen.
const CLEARANCE: f32 = 40.0;

#[derive(Clone, Copy)]
struct Boss {
    look: &'static str,
    design: Design,
    scale: f32,
    frames: u32,
    /// What it loses, in order, each about its own middle.
    parts: [Design; 2],
    /// The holes that each loss leaves.
    holes: [&'static [Hole]; 2],
}

const BOSSES: [Boss; 5] = [
    Boss {
        look: "dozer",
        design: dozer::demolisher,
        scale: 2.0,
        frames: 3,
        parts: [|beat| dozer::crane(beat).at([-28, 0, -8]), |_| dozer::blade().at([-24, 0, 0])],
        holes: [
            &[([-22, -6, 53], 9.0), ([2, -14, 35], 6.0)],
            &[([25, -9, 16], 7.0), ([-8, -25, 17], 8.0), ([-6, 10, 50], 8.0)],
        ],
    },
    Boss {
        look: "hovercraft",
        design: hovercraft::hovercraft,
        scale: 2.2,
        frames: 3,
        parts: [|_| hovercraft::fan(), |_| hovercraft::cap().lifted(-3.0)],
        holes: [
            &[([-29, -17, 18], 9.0), ([-29, 17, 18], 9.0), ([30, -10, 17], 6.0)],
            &[([-8, -3, 50], 10.0), ([2, -22, 15], 9.0), ([28, 11, 17], 7.0)],
        ],
    },
    Boss {
        look: "drill",
        design: drill::drill,
        scale: 2.7,
        frames: 3,
        parts: [|_| drill::helmet().lifted(-3.0), |_| drill::paw().at([-10, -7, 6])],
        holes: [
            &[([-7, -2, 48], 7.0), ([-20, -12, 34], 7.0)],
            &[([-4, -18, 19], 8.0), ([-4, 18, 19], 8.0), ([-19, 2, 41], 9.0)],
        ],
    },
    Boss {
        look: "zeppelin",
        design: zeppelin::zeppelin,
        scale: 2.5,
        frames: 3,
        parts: [|_| zeppelin::back_fin().at([4, 0, -8]), |it| zeppelin::gondola(it).lifted(-4.0)],
        holes: [
            &[([-8, -3, 54], 10.0), ([8, 2, 55], 7.0)],
            &[([-17, -18, 35], 10.0), ([-17, 18, 35], 10.0), ([5, -17, 43], 7.0)],
        ],
    },
    Boss {
        look: "colossus",
        design: mecha::amplified,
        scale: 3.7,
        frames: 4,
        parts: [|_| mecha::speaker(), |beat| mecha::tail(beat).at([27, 0, 4])],
        holes: [
            &[([-8, -13, 55], 6.5), ([-8, 13, 55], 6.5)],
            &[([-18, 0, 34], 8.0), ([9, -8, 50], 6.0), ([3, -8, 83], 7.0)],
        ],
    },
];

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for boss in BOSSES {
        for lost in 0..=2 {
            recipes.push(boss.pose(lost, Mood::Calm));
            recipes.push(boss.pose(lost, Mood::Warning));
        }
        recipes.push(boss.pose(2, Mood::Wrecked));
        recipes.extend([1, 2].map(|order| boss.part(order)));
    }
    recipes
}

impl Boss {
    fn pose(self, lost: u32, mood: Mood) -> Recipe {
        let look = self.look;
        let (name, frames) = match mood {
            Mood::Calm => (format!("boss/{look}-{lost}"), self.frames),
            Mood::Warning => (format!("boss/{look}-{lost}-warn"), 1),
            Mood::Wrecked => (format!("boss/{look}-wreck"), 1),
        };
        let half = (70.0 * self.scale) as u32;
        let above = (112.0 * self.scale) as u32;
        let below = (36.0 * self.scale) as u32;
        let frame = Frame::new([2 * half, above + below], [half as i32, above as i32]);
        frame.sheet(name, [frames, ROWS], move |cell| {
            let cell =
                Cell { layout: Layout { rows: 8, ..cell.layout }, row: cell.row + 1, ..cell };
            let machine = self.harmed(Beat { lost, ..Beat::of(cell, mood) });
            photo(&machine.enlarged(self.scale), cell, mood)
        })
    }

    fn harmed(self, beat: Beat) -> Machine {
        let holes = self.holes[..beat.lost as usize].concat();
        let harm = if beat.mood == Mood::Wrecked { wreck } else { holed };
        harm((self.design)(beat), &holes)
    }

    /// Its anchor is its middle.
    fn part(self, order: usize) -> Recipe {
        let half = (44.0 * self.scale) as u32;
        let name = format!("boss/{}-part-{order}", self.look);
        Frame::centred(2 * half, 2 * half).sheet(name, [TUMBLES, 1], move |cell| {
            let part = self.parts[order - 1](Beat::of(Cell { column: 0, ..cell }, Mood::Calm));
            let turned = part.pitched(TAU * cell.phase()).lifted(CLEARANCE).enlarged(self.scale);
            let [x, y] = cell.layout.anchor;
            let rise = CLEARANCE * self.scale * RISE / PIXELS_PER_TILE;
            let layout = Layout { anchor: [x, y + rise as i32], ..cell.layout };
            photo(&turned, Cell { layout, ..cell }, Mood::Calm)
        })
    }
}
