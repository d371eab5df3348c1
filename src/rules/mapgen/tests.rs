//! The generator's guarantees, for any seed and any legal setting.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::content::city::Terrain;
use crate::rules::content::{Dials, Features, Size, Special};
use crate::rules::units::Tile;
use crate::testing::CONTENT;

fn plain(size: u32, density: u32, level: u32, connections: u32, seed: u64) -> City {
    city(Dials::new(size, density, level, connections).unwrap(), Features::default(), seed)
}

fn city(dials: Dials, features: Features, seed: u64) -> City {
    generate(&CitySource::Generated(Blueprint::new(dials, features)), seed)
}

fn share(cities: &[City], is_counted: impl Fn(Terrain) -> bool) -> f64 {
    let tiles = || cities.iter().flat_map(|city| city.terrain().cells());
    tiles().filter(|&&tile| is_counted(tile)).count() as f64 / tiles().count() as f64
}

/// The share of each size among the buildings, over 20 seeds.
fn mix(level: u32) -> [f64; 7] {
    let cities: Vec<City> = (0..20).map(|seed| plain(50, 3, level, 6, seed)).collect();
    Size::ALL.map(|size| {
        share(&cities, |tile| tile == Terrain::Building(size)) / share(&cities, Terrain::is_built)
    })
}

fn any_dials() -> impl Strategy<Value = Dials> {
    let size = prop_oneof![8..=20_u32, 8..=90_u32];
    let with_size = |size| (Just(size), 1..=10_u32, 1..=10_u32, prop_oneof![1..=size, Just(size)]);
    (size.prop_flat_map(with_size), prop::option::of(8..=90_u32))
        .prop_map(|(values, length)| Dials::planned(values.into(), Plan::Grid, length).unwrap())
}

fn any_features() -> impl Strategy<Value = Features> {
    let amounts = [0..=20, 0..=20, 0..=16, 0..=3, 0..=2, 0..=2, 0..=2, 0..=2, 0..=3_u8];
    prop_oneof![Just(Features::default()), amounts.prop_map(Features::from_amounts)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Reading the image refuses roads that are not one network, and buildings out of reach.
    #[test]
    fn the_roads_are_one_network_with_exactly_the_connections(dials in any_dials(), features in any_features(), seed: u64) {
        let city = city(dials, features, seed);
        prop_assert_eq!(city.connections().len() as u32, dials.get(Dial::Connections));
        prop_assert!(city.terrain()[city.start()].is_road());
    }

    #[test]
    fn no_city_holds_less_than_the_least(dials in any_dials(), features in any_features(), seed: u64) {
        let city = city(dials, features, seed);
        let blueprint = Blueprint::new(dials, features);
        prop_assert!(city.destruction(&CONTENT.tuning) >= least_destruction(&blueprint, &CONTENT.tuning));
        let landmarks = city.terrain().cells().iter().filter(|&&tile| tile == Terrain::Special(Special::Landmark));
        prop_assert!(spare_lots(&blueprint) < 0 || landmarks.count() == usize::from(features.landmarks));
        prop_assert_eq!(city.river_mouths().is_empty(), !has_waterway(&blueprint));
    }

    #[test]
    fn features_change_no_road_and_no_other_building(dials in any_dials(), features in any_features(), seed: u64) {
        let [bare, dressed] = [Features::default(), features].map(|features| city(dials, features, seed));
        for (&before, &after) in bare.terrain().cells().iter().zip(dressed.terrain().cells()) {
            prop_assert_eq!(before.is_road(), after.is_road());
            prop_assert!(before == after || !matches!(after, Terrain::Building(size) if size.get() < 7));
        }
    }
}

#[test]
fn every_small_size_has_room_for_its_most_connections() {
    for (size, seed) in (8..=40).flat_map(|size| (0..16).map(move |seed| (size, seed))) {
        assert_eq!(plain(size, 10, 5, size, seed).connections().len() as u32, size);
    }
}

#[test]
fn four_connections_are_spread_round_the_edge() {
    for seed in 0..50 {
        let exits = plain(50, 3, 5, 4, seed).connections().to_vec();
        for (index, exit) in exits.iter().enumerate() {
            assert!(exits[..index].iter().all(|other| exit.steps_to(*other) > 25));
        }
    }
}

#[test]
fn each_step_of_level_raises_the_mean_size() {
    let means = (1..=10).map(|level| {
        mix(level).iter().zip(1..).map(|(share, size)| share * f64::from(size)).sum::<f64>()
    });
    assert!(means.is_sorted_by(|a, b| a + 0.2 < *b));
}

#[test]
fn level_1_is_houses_5_has_every_size_and_10_is_towers() {
    assert!(mix(1)[0] > 0.75);
    assert!(mix(5).iter().all(|&share| share > 0.05));
    assert!(mix(10)[5] + mix(10)[6] > 0.75);
}

#[test]
fn each_step_of_density_raises_the_share_of_road() {
    let roads = |density| {
        let cities: Vec<City> = (0..20).map(|seed| plain(50, density, 5, 6, seed)).collect();
        share(&cities, Terrain::is_road)
    };
    assert!((1..=10).map(roads).is_sorted_by(|a, b| a + 0.005 < *b));
}

#[test]
fn streets_meet_mostly_in_t_junctions() {
    let city = plain(50, 3, 5, 6, 7);
    let is_road = |tile: &Tile| city.terrain().get(*tile).is_some_and(|tile| tile.is_road());
    let arms_of = |tile: &Tile| tile.neighbors().into_iter().filter(is_road).count();
    let meeting =
        |arms| city.terrain().tiles().filter(|it| is_road(it) && arms_of(it) == arms).count();
    assert!(meeting(3) > 3 * meeting(4) && meeting(3) > 20);
}

#[test]
fn neighbouring_buildings_are_close_in_size() {
    let (_, zoned) =
        &stages(&Blueprint::new(Dials::new(60, 3, 5, 6).unwrap(), Features::default()), 3)[3];
    let size =
        |x, y| Terrain::from_color(zoned[(x, y)]).unwrap().size(&CONTENT.tuning).unwrap().get();
    let steps: Vec<u8> = (0..59)
        .flat_map(|x| (0..60).map(move |y| (x, y)))
        .map(|(x, y)| size(x, y).abs_diff(size(x + 1, y)))
        .collect();
    assert!(steps.iter().filter(|&&step| step > 1).count() * 20 < steps.len());
}
