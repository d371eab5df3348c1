//! What a level's city is sure to have, known without generating it.

use super::city::City;
use super::legend::Terrain;
use super::planned::Promise;
use super::{features, roads, shift, sites, threshold};
use crate::rules::content::{Blueprint, CityFacts, Dial, Plan, Special, Tuning};

pub fn least_destruction(blueprint: &Blueprint, tuning: &Tuning) -> u32 {
    match blueprint.dials.plan() {
        Plan::Grid => least_in_a_grid(blueprint, tuning),
        _ => Promise::of(blueprint).destruction(blueprint, tuning),
    }
}

/// The mix of sizes is fixed by the dials, and roads and features have caps. At worst they take
/// all that they may, and take the most valuable lots.
fn least_in_a_grid(blueprint: &Blueprint, tuning: &Tuning) -> u32 {
    let dials = blueprint.dials;
    let mut lots = tuning.buildings.each_ref().map(|kind| (kind.destruction, 0));
    for (brightness, tiles) in
        shift::histogram(dials.extent().area() as u32, dials.get(Dial::Level))
    {
        lots[threshold::size_of(brightness).index()].1 += tiles;
    }
    lots.sort_unstable();

    let mut standing = spare_lots(blueprint).max(0) as u32;
    let mut least = 0;
    for (destruction, tiles) in lots {
        let kept = tiles.min(standing);
        standing -= kept;
        least += kept * destruction;
    }
    least
}

/// The fewest ordinary buildings that any seed leaves. Below zero, the special ones may not all fit.
pub(crate) fn spare_lots(blueprint: &Blueprint) -> i32 {
    let Blueprint { dials, features, .. } = *blueprint;
    let lots = match dials.plan() {
        Plan::Grid => {
            dials.extent().area()
                - (roads::most_tiles(dials) + features::most_tiles(dials.extent(), features)) as i32
        }
        _ => Promise::of(blueprint).small_lots(),
    };
    lots - sites::count(features) as i32
}

/// Whether water reaches the edge, for boats to come in by.
pub(crate) fn has_waterway(Blueprint { dials, features, .. }: &Blueprint) -> bool {
    match dials.plan() {
        Plan::Grid => features::river_width(dials.extent(), features.river) > 0,
        plan => plan.is_watery(),
    }
}

pub(crate) fn facts_of_blueprint(blueprint: &Blueprint, tuning: Option<&Tuning>) -> CityFacts {
    let Blueprint { dials, features, .. } = *blueprint;
    CityFacts {
        destruction: tuning.map(|tuning| least_destruction(blueprint, tuning)),
        connections: dials.get(Dial::Connections),
        has_landmark: features.landmarks > 0 || !blueprint.monuments.is_empty(),
        has_tower: features.towers > 0 || dials.get(Dial::Level) >= 5,
        has_river: has_waterway(blueprint),
        is_drawn: false,
        sites: sites::count(features),
        spare_lots: spare_lots(blueprint),
    }
}

/// For a city that is the same on every seed.
pub(crate) fn facts_of_city(city: &City, tuning: Option<&Tuning>) -> CityFacts {
    let has = |is_wanted: fn(&Terrain) -> bool| city.terrain().cells().iter().any(is_wanted);
    CityFacts {
        destruction: tuning.map(|tuning| city.destruction(tuning)),
        connections: city.connections().len() as u32,
        has_landmark: has(|tile| *tile == Terrain::Special(Special::Landmark)),
        has_tower: has(|tile| matches!(tile, Terrain::Building(size) if size.get() >= 4)),
        has_river: !city.river_mouths().is_empty(),
        is_drawn: true,
        sites: 0,
        spare_lots: 0,
    }
}
