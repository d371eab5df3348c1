//! The city generator: a pure function of four dials, the features and a seed.
//!
//! Each *stage* takes an image and gives an image. The last has one pixel a tile, in the colours
//! of `legend`, and the [`City`] is read from it alone, so a painted picture serves as well.
//! Past the noise everything is whole-number arithmetic, which keeps a seed's city the same
//! everywhere.

mod blur;
mod city;
mod features;
mod holdings;
mod legend;
mod perlin;
mod roads;
mod shift;
mod sites;
#[cfg(test)]
mod tests;
mod threshold;

pub use city::City;
pub(crate) use city::{Flaw, flood};
pub(crate) use features::river_width;
pub use holdings::least_destruction;
pub(crate) use holdings::{facts_of_city, facts_of_dials, spare_lots};
use image::{GrayImage, RgbImage};
pub use legend::Terrain;
pub use perlin::Heights;

use crate::rules::content::{CityFacts, CitySource, Dial, Dials, Features, Tuning};

/// The picture after each stage.
pub struct Stages {
    pub noise: Heights,
    pub blurred: Heights,
    pub shifted: GrayImage,
    pub zoned: RgbImage,
    pub carved: RgbImage,
}

pub fn stages(dials: Dials, features: Features, seed: u64) -> Stages {
    let noise = perlin::noise(dials.get(Dial::Size), seed);
    let blurred = blur::blur(&noise);
    let shifted = shift::shift(&blurred, dials.get(Dial::Level));
    let zoned = threshold::threshold(&shifted);
    let carved = sites::place(
        features::paint(roads::carve(&zoned, dials, seed), features, seed),
        features,
        seed,
    );
    Stages { noise, blurred, shifted, zoned, carved }
}

/// The city of a level. The game and every tool get theirs here.
pub fn generate(source: &CitySource, seed: u64) -> City {
    let city = match source {
        CitySource::Generated(dials, features) => {
            City::from_image(&stages(*dials, *features, seed).carved)
        }
        CitySource::Painted(picture) => City::from_image(picture),
    };
    city.expect("the generator keeps its guarantees, and loading checks painted pictures")
}

/// What a level's city is sure to have, whatever the seed.
pub(crate) fn facts(source: &CitySource, tuning: &Tuning) -> CityFacts {
    match *source {
        CitySource::Generated(dials, features) => facts_of_dials(dials, features, Some(tuning)),
        CitySource::Painted(_) => facts_of_city(&generate(source, 0), Some(tuning)),
    }
}
