//! The city of each seed, and the little arithmetic that comes from a library.

use polterex::internal::content::{CitySource, Dials, Features};
use polterex::internal::mapgen::{Terrain, generate};
use xxhash_rust::xxh3::xxh3_64;

use crate::pins::assert_table;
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
            let plan = CitySource::Generated(
                Dials::new(size, density, level, connections).unwrap(),
                Features::from_amounts(amounts),
            );
            for seed in SEEDS.into_iter().take(if size < 1000 { 4 } else { 1 }) {
                let hash = xxh3_64(generate(&plan, seed).rows(Terrain::letter).concat().as_bytes());
                catalogue.push(format!("{dials:?} {amounts:?} {seed} {hash:016x}"));
            }
        }
    }
    assert_table("cities.txt", &catalogue);
}

/// Shells fan out by these, and no library promises their last bits.
#[test]
fn sines_and_cosines_are_as_they_were() {
    let turns = (-3600..=3600)
        .map(|tenths| glam::Vec2::X.turned(tenths as f32 * 0.1 * (std::f32::consts::PI / 180.0)));
    let bits = Vec::from_iter(turns.flat_map(|it| it.to_array()).flat_map(f32::to_le_bytes));
    assert_table("turns.txt", &[format!("tenths of a degree {:016x}", xxh3_64(&bits))]);
}
