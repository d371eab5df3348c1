//! The ending's picture round the sleeping ghost: a heap of rubble under it, and snores over it.

use glam::{vec2, vec3};
use image::{RgbaImage, imageops};

use crate::cast::easel::cell::Cell;
use crate::cast::easel::emblem::emblem_at;
use crate::cast::easel::palette::ramp;
use crate::cast::easel::shape::spoke;
use crate::cast::workshop::coat::{Coat, IRON, LAMP, band};
use crate::cast::workshop::machine::Machine;
use crate::cast::workshop::photo::{Mood, photo};
use crate::studio::chain::Chain;
use crate::studio::color::chance;

/// Pixels from the anchor up to where the ghost lies.
pub const HEIGHT: i64 = 16;

const PLASTER: Coat = Coat::Matt(ramp([0x2a2350, 0x453c6c, 0x686090, 0x8e88ac, 0xb8b0cc]));
const BRICK: Coat = Coat::Matt(ramp([0x34203c, 0x543450, 0x7c4c5c, 0x9a6660, 0xc09080]));
const SLATE: Coat = Coat::Matt(ramp([0x202450, 0x2c3c78, 0x40589c, 0x5278c4, 0x88a8e0]));
const WINDOWS: Coat = Coat::Pattern(|at, _| {
    let is_pane = band(at.x + at.y, 6.0) < 0.45 && band(at.z, 7.0) < 0.5 && at.z.abs() < 5.0;
    if is_pane { LAMP } else { PLASTER }
});

pub fn tucked_in(ghost: &RgbaImage, cell: Cell) -> RgbaImage {
    let mut picture = photo(&heap(), cell, Mood::Calm);
    imageops::overlay(&mut picture, ghost, 0, -HEIGHT);
    for (place, name) in (0..).zip(["small-snore", "snore", "snore"]) {
        let age = place as f32 + cell.phase();
        let snore = emblem_at(cell, name, (vec2(-62.0, -62.0) + vec2(-5.0, -13.0) * age).round());
        imageops::overlay(&mut picture, &snore, 0, 0);
    }
    picture
}

/// Wide across the screen and shallow into it.
fn heap() -> Machine {
    let mound = Machine::new().egg([0, 0, 0], [84.0, 36.0, 22.0], IRON);
    let heap = mound.each(0..110, |heap, piece| {
        let luck = |key| chance(&[piece, key]);
        let out = 0.45 + 0.6 * luck(0);
        let place = spoke(0.62 * luck(1) - 0.06) * vec2(84.0, 36.0) * out;
        let (size, coat) = match piece % 11 {
            0 => (7, WINDOWS),
            kind => (2 + piece % 4, [PLASTER, BRICK, PLASTER, SLATE][kind as usize % 4]),
        };
        let block =
            Machine::new().block([-size - 1, -size, 1 - size], [size + 1, size, size], coat);
        let height = 21.0 * (1.0 - out * out).max(0.0).sqrt();
        heap.with(
            block
                .pitched(luck(2) - 0.5)
                .yawed(3.0 * luck(3))
                .shifted(vec3(place.x, place.y, height)),
        )
    });
    heap.yawed(-std::f32::consts::FRAC_PI_4)
}
