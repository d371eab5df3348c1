//! The city of each seed, and the little arithmetic that comes from a library.

use polterex::internal::content::{Blueprint, CitySource, Dials, Features, Plan};
use polterex::internal::load::load;
use polterex::internal::mapgen::{District, Terrain, generate};
use xxhash_rust::xxh3::xxh3_64;

use crate::released::pins::{assert_table, fixture};
use polterex::internal::units::Portable;

/// Size, density, level and connections.
const DIALS: [[u32; 4]; 7] = [
    [8, 1, 1, 1],
    [8, 10, 10, 8],
    [16, 1, 1, 1],
    [20, 1, 2, 2],
    [50, 3, 8, 6],
    [129, 7, 5, 129],
    [1024, 5, 4, 32],
];
const SEEDS: [u64; 4] = [0, 7, u32::MAX as u64, u64::MAX];

#[test]
fn every_city_in_the_catalogue_is_as_it_was() {
    let mut catalogue = Vec::new();
    for dials @ [size, density, level, connections] in DIALS {
        for amounts in [[0; 9], [5, 4, 3, 2, 1, 1, 1, 1, 2]] {
            let plan = CitySource::Generated(Blueprint::new(
                Dials::new(size, density, level, connections).unwrap(),
                Features::from_amounts(amounts),
            ));
            for seed in SEEDS.into_iter().take(if size < 1000 { 4 } else { 1 }) {
                let hash = xxh3_64(generate(&plan, seed).rows(Terrain::letter).concat().as_bytes());
                catalogue.push(format!("{dials:?} {amounts:?} {seed} {hash:016x}"));
            }
        }
    }
    assert_table("cities.txt", &catalogue);
}

#[test]
fn every_planned_or_oblong_city_in_the_catalogue_is_as_it_was() {
    let monuments = load(Some(&fixture("init-2"))).unwrap().content.tuning.monuments;
    let mut catalogue = Vec::new();
    let cases =
        [([24, 1, 1, 1], 24), ([56, 5, 5, 4], 56), ([40, 9, 8, 12], 96), ([300, 3, 6, 8], 200)];
    for (&plan, (values, length)) in
        Plan::ALL.iter().flat_map(|plan| cases.map(|case| (plan, case)))
    {
        let dials = Dials::planned(values, plan, Some(length)).unwrap();
        let mut blueprint =
            Blueprint::new(dials, Features::from_amounts([5, 4, 3, 2, 1, 1, 1, 1, 2]));
        if plan != Plan::Grid {
            blueprint.monuments = [0, 2].map(|index| monuments[index].footprint()).to_vec();
        }
        for seed in SEEDS {
            let city = generate(&CitySource::Generated(blueprint.clone()), seed);
            let districts =
                city.layout().map(|it| it.districts.rows(District::letter)).unwrap_or_default();
            let lots = Vec::from_iter(
                city.wide_lots().iter().map(|it| [it.corner.x, it.corner.y, it.side]),
            );
            let start = [city.start().x, city.start().y];
            let all =
                serde_json::to_vec(&(city.rows(Terrain::letter), districts, lots, start)).unwrap();
            catalogue.push(format!(
                "{} {values:?} {length} {seed} {:016x}",
                plan.name(),
                xxh3_64(&all)
            ));
        }
    }
    assert_table("planned.txt", &catalogue);
}

/// Shells fan out by these, and no library promises their last bits.
#[test]
fn sines_and_cosines_are_as_they_were() {
    let turns = (-3600..=3600)
        .map(|tenths| glam::Vec2::X.turned(tenths as f32 * 0.1 * (std::f32::consts::PI / 180.0)));
    let bits = Vec::from_iter(turns.flat_map(|it| it.to_array()).flat_map(f32::to_le_bytes));
    assert_table("turns.txt", &[format!("tenths of a degree {:016x}", xxh3_64(&bits))]);
}
