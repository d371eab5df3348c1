//! What a level's city is sure to have, known without generating it.

use super::city::City;
use super::legend::Terrain;
use super::{features, roads, shift, sites, threshold};
use crate::rules::content::{CityFacts, Dial, Dials, Features, Special, Tuning};

/// The mix of sizes is fixed by the dials, and roads and features have caps. At worst they take
/// all that they may, and take the most valuable lots.
pub fn least_destruction(dials: Dials, features: Features, tuning: &Tuning) -> u32 {
    let size = dials.get(Dial::Size);
    let mut lots = tuning.buildings.each_ref().map(|kind| (kind.destruction, 0));
    for (brightness, tiles) in shift::histogram(size * size, dials.get(Dial::Level)) {
        lots[threshold::size_of(brightness).index()].1 += tiles;
    }
    lots.sort_unstable();

    let mut standing = spare_lots(dials, features).max(0) as u32;
    let mut least = 0;
    for (destruction, tiles) in lots {
        let kept = tiles.min(standing);
        standing -= kept;
        least += kept * destruction;
    }
    least
}

/// The fewest ordinary buildings that any seed leaves. Below zero, the special ones may not all fit.
pub(crate) fn spare_lots(dials: Dials, features: Features) -> i32 {
    let size = dials.get(Dial::Size);
    (size * size) as i32
        - (roads::most_tiles(dials) + features::most_tiles(size, features) + sites::count(features))
            as i32
}

pub(crate) fn facts_of_dials(
    dials: Dials,
    features: Features,
    tuning: Option<&Tuning>,
) -> CityFacts {
    CityFacts {
        destruction: tuning.map(|tuning| least_destruction(dials, features, tuning)),
        connections: dials.get(Dial::Connections),
        has_landmark: features.landmarks > 0,
        has_tower: features.towers > 0 || dials.get(Dial::Level) >= 5,
        has_river: features::river_width(dials.get(Dial::Size), features.river) > 0,
        is_drawn: false,
        sites: sites::count(features),
        spare_lots: spare_lots(dials, features),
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
