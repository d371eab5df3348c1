//! What a level's city is sure to have, known without generating it.

use super::planned::Promise;
use super::{census, features, roads, sites};
use crate::rules::content::city::{City, Terrain, within_a_phase};
use crate::rules::content::{Blueprint, CityFacts, Dial, Form, Overseas, Plan, Special, Tuning};
use crate::rules::units::{Lot, Tile};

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
    let tiles = census::zoned_sizes(dials.extent().area() as u32, dials.get(Dial::Level));
    let mut lots: Vec<_> =
        tuning.buildings.iter().map(|kind| kind.destruction).zip(tiles).collect();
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

/// Other cities mostly have one too, but there a seed may leave no room for it.
fn has_railway(Blueprint { dials, .. }: &Blueprint) -> bool {
    dials.plan() == Plan::Town
        && dials.extent().shorter() >= 40
        && dials.get(Dial::Connections) <= 6
}

pub(crate) fn facts_of_blueprint(blueprint: &Blueprint, tuning: Option<&Tuning>) -> CityFacts {
    let Blueprint { dials, features, .. } = *blueprint;
    CityFacts {
        destruction: tuning.map(|tuning| least_destruction(blueprint, tuning)),
        connections: dials.get(Dial::Connections),
        has_landmark: features.landmarks > 0 || !blueprint.monuments.is_empty(),
        has_tower: features.towers > 0 || dials.get(Dial::Level) >= 5,
        census: census::of_blueprint(blueprint, spare_lots(blueprint).max(0) as u32),
        has_districts: dials.plan() != Plan::Grid,
        has_river: has_waterway(blueprint),
        has_railway: has_railway(blueprint),
        is_drawn: false,
        sites: sites::count(features),
        spare_lots: spare_lots(blueprint),
        shortest_run: None,
        overseas: None,
    }
}

/// For a city that is the same on every seed.
pub(crate) fn facts_of_city(city: &City, tuning: Option<&Tuning>) -> CityFacts {
    let terrain = city.terrain();
    let reach = match tuning {
        Some(tuning) if city.has_islands() => {
            Some(within_a_phase(terrain, city.wide_lots(), city.start(), tuning))
        }
        _ => None,
    };
    let (near, far): (Vec<Lot>, Vec<Lot>) =
        city.lots().partition(|lot| reach.as_ref().is_none_or(|it| it[lot.corner]));
    let worth = |lots: &[Lot], tuning| {
        lots.iter().map(|&lot| city.worth(lot, tuning)).fold(0, u32::saturating_add)
    };
    let is_landmark = |lot: &Lot| {
        let mut monuments = city.layout().into_iter().flat_map(|layout| &layout.monuments);
        terrain[lot.corner] == Terrain::Special(Special::Landmark)
            || monuments.any(|(own, _)| own == lot)
    };
    let run_from = |gate: &Tile| city.connections().iter().map(|it| it.steps_to(*gate)).max();
    CityFacts {
        destruction: tuning.map(|tuning| worth(&near, tuning)),
        connections: city.connections().len() as u32,
        has_landmark: near.iter().any(is_landmark),
        has_tower: near.iter().any(|lot| terrain[lot.corner].is_tower()),
        has_river: !city.river_mouths().is_empty(),
        has_railway: city.layout().is_some_and(|layout| layout.railway.is_some()),
        census: census::of_city(city),
        has_districts: city.layout().is_some(),
        is_drawn: true,
        sites: 0,
        spare_lots: 0,
        shortest_run: city.connections().iter().filter_map(run_from).min(),
        overseas: far.first().zip(tuning).map(|(lot, tuning)| Overseas {
            at: lot.corner,
            destruction: worth(&far, tuning),
            has_landmark: far.iter().any(is_landmark),
            growths: (1..).zip(Form::GROWN).find_map(|(growths, form)| {
                tuning.rules.forms.bulk(form)?.towering.then_some(growths)
            }),
        }),
    }
}
