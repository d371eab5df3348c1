//! Civilian machines larger than a car: the `train`, the fire `engine` and moored `boat`s.

mod boat;
mod engine;
mod livery;
mod train;

use super::easel::cell::{Cell, Frame};
use super::workshop::machine::Machine;
use super::workshop::photo::{Mood, photo};
use crate::recipe::{Layout, Recipe};

const FACINGS: u32 = 16;
const FRAME: Frame = Frame::new([64, 56], [32, 38]);

pub fn recipes() -> Vec<Recipe> {
    let sheet = |name: &str, columns, build: fn(u32) -> Machine| {
        let painter = move |cell: Cell| photo(&build(cell.column), cell, Mood::Calm);
        FRAME.sheet(format!("vehicle/{name}"), [columns, FACINGS], painter)
    };
    vec![
        sheet("locomotive", 2, train::locomotive),
        sheet("carriage", 4, train::carriage),
        sheet("engine", 3, engine::engine),
        FRAME.sheet("vehicle/boat", [boat::KINDS.len() as u32, 2], |cell| {
            // The two rows are the first two of four facings.
            let layout = Layout { rows: 4, ..cell.layout };
            photo(&boat::KINDS[cell.column as usize](), Cell { layout, ..cell }, Mood::Calm)
        }),
    ]
}
