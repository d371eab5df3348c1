//! Stage 1: Perlin noise, sampled on coarse lattices and interpolated between.

use image::{ImageBuffer, Luma};
use noise::{NoiseFn, Perlin};

use crate::dice::Dice;

/// Sixteen bits a pixel, so that few tiles tie when they are ranked.
pub type Heights = ImageBuffer<Luma<u16>, Vec<u16>>;

struct Octave {
    /// Tiles from one of the noise's own cells to the next.
    wavelength: f64,
    /// Tiles between samples.
    step: usize,
    /// Its part of the 16 bits; together they stay within half the range.
    amplitude: f64,
}

const OCTAVES: [Octave; 3] = [
    Octave { wavelength: 19.0, step: 4, amplitude: 17_000.0 },
    Octave { wavelength: 9.0, step: 4, amplitude: 9_000.0 },
    Octave { wavelength: 3.3, step: 2, amplitude: 6_000.0 },
];

pub fn noise(size: u32, seed: u64) -> Heights {
    let mut dice = Dice::new(seed, "noise");
    let mut heights = vec![1 << 15; (size * size) as usize];
    for octave in &OCTAVES {
        add_octave(&mut heights, size as usize, octave, &mut dice);
    }
    Heights::from_vec(size, size, heights).expect("one height a tile")
}

/// Each row of the lattice is widened once, and the rows between two are mixed from those.
fn add_octave(heights: &mut [u16], size: usize, octave: &Octave, dice: &mut Dice) {
    let (step, side) = (octave.step, size / octave.step + 2);
    let lattice = sample(octave, side, dice);
    let mix = |near: i32, far: i32, past: usize| near * (step - past) as i32 + far * past as i32;
    let widen = |row: &[i32]| {
        let mut line = vec![0; side * step];
        for (cell, ends) in line.chunks_mut(step).zip(row.windows(2)) {
            (0..step).for_each(|past| cell[past] = mix(ends[0], ends[1], past));
        }
        line
    };
    let mut above = widen(&lattice[..side]);
    for (band, below) in
        heights.chunks_mut(step * size).zip(lattice[side..].chunks(side).map(widen))
    {
        for (past, row) in band.chunks_mut(size).enumerate() {
            for (height, (&up, &down)) in row.iter_mut().zip(above.iter().zip(&below)) {
                // Exact, as the step is a power of two, and much quicker than dividing integers.
                let value = mix(up, down, past) as f32 / (step * step) as f32;
                *height = height.wrapping_add_signed(value as i16);
            }
        }
        above = below;
    }
}

fn sample(octave: &Octave, side: usize, dice: &mut Dice) -> Vec<i32> {
    let perlin = Perlin::new(dice.bits());
    // Perlin noise is 0 at whole coordinates, so start somewhere between them.
    let origin = [(); 2].map(|()| f64::from(dice.range(0.0, 256.0)));
    let spacing = octave.step as f64 / octave.wavelength;
    let place = |axis: usize, index: usize| origin[axis] + index as f64 * spacing;
    let mut lattice = Vec::with_capacity(side * side);
    for row in 0..side {
        let at = |column: usize| perlin.get([place(0, column), place(1, row)]);
        lattice.extend((0..side).map(|column| (at(column) * octave.amplitude) as i32));
    }
    lattice
}
