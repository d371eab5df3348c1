//! The largest city, against plain noise and a blur. Both run on one thread.

use image::{GrayImage, Luma, imageops};
use noise::{Fbm, MultiFractal, NoiseFn, Perlin};
use polterex::internal::content::{Blueprint, CitySource, Dials, Features, Plan};
use polterex::internal::mapgen::generate;

use crate::report::{medians, millis, row};

const SIZE: u32 = 1024;

pub fn run() {
    let dials = Dials::new(SIZE, 5, 5, 32).expect("legal dials");
    for &plan in Plan::ALL {
        let source =
            CitySource::Generated(Blueprint::new(dials.with_plan(plan), Features::default()));
        let [city, plain] = medians(|| [millis(|| generate(&source, 1)), millis(plain)]);
        let aim = if plan == Plan::Grid { 0.5 } else { 1.0 };
        row(&format!("a 1024 city of the plan {}", plan.name()), city, plain, aim);
    }
}

fn plain() -> GrayImage {
    let noise = Fbm::<Perlin>::new(1).set_octaves(3);
    let gray = |x: u32, y: u32| {
        Luma([(noise.get([f64::from(x) / 19.0, f64::from(y) / 19.0]) * 127.0 + 128.0) as u8])
    };
    imageops::blur(&GrayImage::from_fn(SIZE, SIZE, gray), 1.0)
}
