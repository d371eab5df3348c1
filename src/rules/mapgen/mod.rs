//! The city generator: a pure function of a blueprint and a seed.
//!
//! Every city starts with four *stages*: noise, a blur, a level shift and a threshold. A grid city
//! then has roads carved into that image, and is read from it alone, in the map's colours,
//! so a painted picture serves as well. Any other plan goes through `planned`.
//! Past the noise everything is whole-number arithmetic, which keeps a seed's city the same
//! everywhere.

mod blur;
mod census;
mod features;
mod guarantees;
mod perlin;
mod planned;
mod roads;
mod shift;
mod sites;
mod stage_pictures;
#[cfg(test)]
mod tests;
mod threshold;

pub use guarantees::least_destruction;
pub(crate) use guarantees::{facts_of_blueprint, facts_of_city, has_waterway, spare_lots};
use image::RgbImage;
pub use planned::monument_misfit;
use stage_pictures::StagePictures;

use crate::rules::content::city::City;
use crate::rules::content::{Blueprint, CityFacts, CitySource, Dial, Plan, Tuning};

/// The city of a level. The game and every tool get theirs here.
pub fn generate(source: &CitySource, seed: u64) -> City {
    match source {
        CitySource::Generated(blueprint) => build(blueprint, seed, &mut StagePictures::default()),
        CitySource::Drawn(city) => City::clone(city),
    }
}

/// The name of each stage, and the picture after it. The last is the city's.
pub fn stages(blueprint: &Blueprint, seed: u64) -> Vec<(&'static str, RgbImage)> {
    let mut pictures = StagePictures::recording();
    build(blueprint, seed, &mut pictures);
    pictures.take()
}

fn build(blueprint: &Blueprint, seed: u64, pictures: &mut StagePictures) -> City {
    let Blueprint { dials, features, .. } = *blueprint;
    if dials.plan() != Plan::Grid {
        return planned::build(blueprint, seed, pictures);
    }
    let noise = perlin::noise(dials.extent(), seed);
    let zoned = threshold::threshold(&pictures.shade(&noise, dials.get(Dial::Level), |even| even));
    let carved = roads::carve(&zoned, dials, seed);
    let finished = sites::place(features::paint(carved, features, seed), features, seed);
    pictures.add("Roads", || finished.clone());
    City::from_image(&finished).expect("the generator keeps its guarantees")
}

/// What a level's city is sure to have, whatever the seed.
pub(crate) fn facts(source: &CitySource, tuning: &Tuning) -> CityFacts {
    match source {
        CitySource::Generated(blueprint) => facts_of_blueprint(blueprint, Some(tuning)),
        CitySource::Drawn(city) => facts_of_city(city, Some(tuning)),
    }
}
