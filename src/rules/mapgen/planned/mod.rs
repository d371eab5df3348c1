//! Planned cities: every plan but the grid.
//!
//! `land` surveys the water, the outline and the districts on a coarse grid. Each later pass works
//! on one [`Draft`]: the central square, a wall, avenues, a railway, monuments, streets, and lots.
//! Every road is laid from one that is already there, so they are one network.

mod avenues;
mod draft;
mod land;
mod lots;
mod monuments;
mod promise;
mod railway;
mod shore;
mod skyline;
mod streets;
mod survey;
#[cfg(test)]
mod tests;
mod wall;

use draft::Draft;
pub use monuments::monument_misfit;
pub(super) use promise::Promise;

use super::album::Album;
use crate::rules::content::city::City;
use crate::rules::content::{Blueprint, Dial, Plan};
use crate::rules::dice::Dice;

/// A draft that breaks the promise is drawn again. Few need a second try.
const TRIES: u32 = 200;

pub(super) fn build(blueprint: &Blueprint, seed: u64, album: &mut Album) -> City {
    let mut dice = Dice::new(seed, "plan");
    let mut tries = 1;
    loop {
        let (city, is_as_promised) = attempt(blueprint, &mut dice, album);
        if is_as_promised || tries == TRIES {
            return city;
        }
        album.take();
        tries += 1;
    }
}

fn attempt(blueprint: &Blueprint, dice: &mut Dice, album: &mut Album) -> (City, bool) {
    let (dials, promise) = (blueprint.dials, Promise::of(blueprint));
    let land = land::survey(blueprint, dice);
    let mut draft = Draft::new(&land, monuments::square_side(blueprint), dice);
    album.add("Land", || draft.picture());
    let noise = skyline::noise(dials.extent(), land.peak, dice);
    let grays = album.shade(&noise, dials.get(Dial::Level), skyline::curve);

    let straight = if dials.plan() == Plan::Walled { wall::enclose(&mut draft) } else { 0 };
    album.add("Districts", || draft.district_picture());
    let start = avenues::lay(&mut draft, &land, dials, straight, dice);
    if dials.plan() == Plan::Walled {
        wall::open_gates(&mut draft);
    }
    railway::lay(&mut draft, &land, dice);
    if dials.plan().is_watery() {
        shore::sink_marooned(&mut draft);
    }
    let has_monuments = monuments::place(&mut draft, blueprint, dice);
    streets::grow(&mut draft, dials.get(Dial::Density), promise.built, dice);
    album.add("Roads", || draft.picture());

    shore::build_piers(&mut draft, dials.plan(), dice);
    let has_lots = lots::build(&mut draft, blueprint, &grays, promise, dice);
    album.add("Lots", || draft.picture());
    let city = draft.finish(start);
    let has_water = !dials.plan().is_watery() || !city.river_mouths().is_empty();
    (city, has_monuments && has_lots && has_water)
}
