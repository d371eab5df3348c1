//! Stage 1: Perlin noise, sampled on coarse lattices and interpolated between.

use crate::rules::units::Extent;
use image::{ImageBuffer, Luma};
use noise::{NoiseFn, Perlin};

use crate::rules::dice::Dice;

/// Sixteen bits a pixel, so that few tiles tie when they are ranked.
pub(crate) type Heights = ImageBuffer<Luma<u16>, Vec<u16>>;

struct Octave {
    /// Tiles from one of the noise's own cells to the next.
    wavelength: f64,
    /// Its part of the 16 bits; together they stay within half the range.
    amplitude: f64,
    /// It repeats after this many samples, which saves most of them in a huge city. Under a
    /// coarser octave that does not repeat, the eye cannot tell.
    period: usize,
}

const DISTRICTS: Octave = Octave { wavelength: 19.0, amplitude: 17_000.0, period: usize::MAX };
const BLOCKS: Octave = Octave { wavelength: 9.0, amplitude: 9_000.0, period: 97 };
const LOTS: Octave = Octave { wavelength: 3.3, amplitude: 6_000.0, period: 127 };

pub(crate) fn noise(extent: Extent, seed: u64) -> Heights {
    let mut dice = Dice::new(seed, "noise");
    let mut heights = vec![1 << 15; extent.area() as usize];
    add_octave::<4>(&mut heights, extent, &DISTRICTS, &mut dice);
    add_octave::<4>(&mut heights, extent, &BLOCKS, &mut dice);
    add_octave::<2>(&mut heights, extent, &LOTS, &mut dice);
    Heights::from_vec(extent.columns as u32, extent.rows as u32, heights)
        .expect("one height a tile")
}

/// `STEP` is the tiles between samples; as a constant, it spares a division for every tile.
/// Each row of the lattice is widened once, and the rows between two are mixed from those.
fn add_octave<const STEP: usize>(
    heights: &mut [u16],
    extent: Extent,
    octave: &Octave,
    dice: &mut Dice,
) {
    let size = extent.columns as usize;
    let side = size / STEP + 2;
    let lattice = sample(octave, STEP, [side, extent.rows as usize / STEP + 2], dice);
    let mix = |near: i32, far: i32, past: usize| near * (STEP - past) as i32 + far * past as i32;
    let widen = |row: &[i32]| {
        let mut line = vec![0; side * STEP];
        for (cell, ends) in line.chunks_mut(STEP).zip(row.windows(2)) {
            (0..STEP).for_each(|past| cell[past] = mix(ends[0], ends[1], past));
        }
        line
    };
    let mut above = widen(&lattice[..side]);
    for (band, below) in
        heights.chunks_mut(STEP * size).zip(lattice[side..].chunks(side).map(widen))
    {
        for (past, row) in band.chunks_mut(size).enumerate() {
            for (height, (&up, &down)) in row.iter_mut().zip(above.iter().zip(&below)) {
                *height =
                    height.wrapping_add_signed((mix(up, down, past) / (STEP * STEP) as i32) as i16);
            }
        }
        above = below;
    }
}

fn sample(octave: &Octave, step: usize, [side, rows]: [usize; 2], dice: &mut Dice) -> Vec<i32> {
    let perlin = Perlin::new(dice.bits());
    // Perlin noise is 0 at whole coordinates, so start somewhere between them.
    let origin = [(); 2].map(|()| f64::from(dice.range(0.0, 256.0)));
    let spacing = step as f64 / octave.wavelength;
    let place = |axis: usize, index: usize| origin[axis] + index as f64 * spacing;
    let mut lattice = Vec::with_capacity(side * rows);
    let fresh = side.min(octave.period);
    let fresh_rows = rows.min(octave.period);
    for row in 0..fresh_rows {
        let at = |column: usize| perlin.get([place(0, column), place(1, row)]);
        lattice.extend((0..fresh).map(|column| (at(column) * octave.amplitude) as i32));
        (fresh..side).for_each(|_| lattice.push(lattice[lattice.len() - fresh]));
    }
    for copied in 0..rows - fresh_rows {
        lattice.extend_from_within(copied * side..(copied + 1) * side);
    }
    lattice
}
