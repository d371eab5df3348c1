//! The largest city, against plain noise and a blur. Both run on one thread.

use image::{GrayImage, Luma, imageops};
use noise::{Fbm, MultiFractal, NoiseFn, Perlin};
use polterex::internal::content::{CitySource, Dials, Features};
use polterex::internal::mapgen::generate;

use crate::report::{medians, millis, row};

const SIZE: u32 = 1024;

pub fn run() {
    let plan = CitySource::Generated(
        Dials::new(SIZE, 5, 5, 32).expect("legal dials"),
        Features::default(),
    );
    let [city, plain] = medians(|| [millis(|| generate(&plan, 1)), millis(plain)]);
    row("a 1024 city: five stages and the tilemap", city, plain, 0.5);
}

fn plain() -> GrayImage {
    let noise = Fbm::<Perlin>::new(1).set_octaves(3);
    let gray = |x: u32, y: u32| {
        Luma([(noise.get([f64::from(x) / 19.0, f64::from(y) / 19.0]) * 127.0 + 128.0) as u8])
    };
    imageops::blur(&GrayImage::from_fn(SIZE, SIZE, gray), 1.0)
}
