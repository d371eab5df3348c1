//! The rocket lorry's missile in flight.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::vec3;
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::palette::{DANGER, FLAME};
use crate::cast::workshop::coat::{Coat, IVORY, RED};
use crate::cast::workshop::machine::Machine;
use crate::cast::workshop::photo::{Mood, photo};
use crate::recipe::Layout;

/// Nothing is drawn below the ground, so it is built this many screen pixels above it.
const LIFT: i32 = 7;
const EXHAUST: Coat = Coat::Haze(|at, _| {
    Some([FLAME[3], FLAME[2], DANGER[3], DANGER[2]][((-at.x - 8.0) / 2.0).min(3.0) as usize])
});

pub fn missile(cell: Cell) -> RgbaImage {
    let fin =
        Machine::new().wedge([-8, -1, 0], [-1, 1, 5], [2, 1], RED).pitched(0.25).at([0, 0, 1]);
    let fins =
        Machine::new().with(fin.clone().rolled(FRAC_PI_4)).with(fin.rolled(FRAC_PI_4 + FRAC_PI_2));
    let (tip, girth) = if cell.column == 0 { (-13, 2.0) } else { (-16, 2.5) };
    let missile = Machine::new()
        .tube([-7, 0, 0], [4, 0, 0], 2.4, IVORY)
        .cone([3, 0, 0], [11, 0, 0], [2.9, 0.4], RED)
        .paired(fins)
        .limb([-9, 0, 0], [tip, 0, 0], [girth, 0.5], EXHAUST);
    let [x, y] = cell.layout.anchor;
    let lowered = Cell { layout: Layout { anchor: [x, y + LIFT], ..cell.layout }, ..cell };
    photo(&missile.shifted(vec3(0.0, 0.0, 1.155 * LIFT as f32)), lowered, Mood::Calm)
}
