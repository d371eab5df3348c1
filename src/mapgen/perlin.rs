//! Stage 1: Perlin noise, sampled on coarse lattices and interpolated between.

use noise::{NoiseFn, Perlin};

use super::Heights;
use crate::dice::Dice;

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

fn add_octave(heights: &mut [u16], size: usize, octave: &Octave, dice: &mut Dice) {
    let (step, side) = (octave.step, size / octave.step + 2);
    let lattice = sample(octave, side, dice);
    let mix = |near: i32, far: i32, at: usize| {
        let past = (at % step) as i32;
        near * (step as i32 - past) + far * past
    };
    for (y, row) in heights.chunks_mut(size).enumerate() {
        let (above, below) = lattice[y / step * side..].split_at(side);
        let line: Vec<i32> = above.iter().zip(below).map(|(&up, &down)| mix(up, down, y)).collect();
        for (x, height) in row.iter_mut().enumerate() {
            let value = mix(line[x / step], line[x / step + 1], x) / (step * step) as i32;
            *height = height.saturating_add_signed(value as i16);
        }
    }
}

fn sample(octave: &Octave, side: usize, dice: &mut Dice) -> Vec<i32> {
    let perlin = Perlin::new(dice.bits());
    // Perlin noise is 0 at whole coordinates, so start somewhere between them.
    let origin = [(); 2].map(|()| f64::from(dice.range(0.0, 256.0)));
    let spacing = octave.step as f64 / octave.wavelength;
    let at = |index: usize| {
        let (column, row) = ((index % side) as f64, (index / side) as f64);
        perlin.get([origin[0] + column * spacing, origin[1] + row * spacing])
    };
    (0..side * side).map(|index| (at(index) * octave.amplitude) as i32).collect()
}
