//! Planned cities: every plan but the grid.
//!
//! `land` lays out the water, the outline and the districts on a coarse grid. Each later pass works
//! on one [`CityBuilder`]: the central square, a wall, avenues, a railway, monuments, streets, and lots.
//! Every road is laid from one that is already there, so they are one network.

mod avenues;
mod builder;
mod coarse_grid;
mod land;
mod lots;
mod monuments;
mod promise;
mod railway;
mod shore;
mod skyline;
mod streets;
#[cfg(test)]
mod tests;
mod wall;

use builder::CityBuilder;
pub use monuments::monument_misfit;
pub(super) use promise::Promise;

use super::stage_pictures::StagePictures;
use crate::rules::content::city::City;
use crate::rules::content::{Blueprint, Dial, Plan};
use crate::rules::dice::Dice;

/// A city that breaks the promise is drawn again. Few need a second try.
const TRIES: u32 = 200;

pub(super) fn build(blueprint: &Blueprint, seed: u64, pictures: &mut StagePictures) -> City {
    let mut dice = Dice::new(seed, "plan");
    let mut tries = 1;
    loop {
        let (city, is_as_promised) = attempt(blueprint, &mut dice, pictures);
        if is_as_promised || tries == TRIES {
            return city;
        }
        pictures.take();
        tries += 1;
    }
}

fn attempt(blueprint: &Blueprint, dice: &mut Dice, pictures: &mut StagePictures) -> (City, bool) {
    let dials = blueprint.dials;
    let promise = Promise::of(blueprint);
    let land = land::coarse(blueprint, dice);
    let mut builder = CityBuilder::new(&land, monuments::square_side(blueprint), dice);
    pictures.add("Land", || builder.picture());
    let noise = skyline::noise(dials.extent(), land.peak, dice);
    let grays = pictures.shade(&noise, dials.get(Dial::Level), skyline::curve);

    let straight = if dials.plan() == Plan::Walled { wall::enclose(&mut builder) } else { 0 };
    pictures.add("Districts", || builder.district_picture());
    let start = avenues::lay(&mut builder, &land, dials, straight, dice);
    if dials.plan() == Plan::Walled {
        wall::open_gates(&mut builder);
    }
    railway::lay(&mut builder, &land, dice);
    if dials.plan().is_watery() {
        shore::sink_marooned(&mut builder);
    }
    let has_monuments = monuments::place(&mut builder, blueprint, dice);
    streets::grow(&mut builder, dials.get(Dial::Density), promise.built, dice);
    pictures.add("Roads", || builder.picture());

    shore::build_piers(&mut builder, dials.plan(), dice);
    let has_lots = lots::build(&mut builder, blueprint, &grays, promise, dice);
    pictures.add("Lots", || builder.picture());
    let city = builder.finish(start);
    let has_water = !dials.plan().is_watery() || !city.river_mouths().is_empty();
    (city, has_monuments && has_lots && has_water)
}
