//! What is true of every planned city, and what an ordinary one looks like.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rules::content::city::{City, District, Lane, Terrain, flood};
use crate::rules::content::{Blueprint, CitySource, Dial, Dials, Features, Plan, Special};
use crate::rules::mapgen::guarantees::facts_of_blueprint;
use crate::rules::mapgen::{generate, least_destruction, monument_misfit, spare_lots, stages};
use crate::rules::units::{Lot, Tile};
use crate::testing::CONTENT;

fn plans() -> &'static [Plan] {
    &Plan::ALL[1..]
}

fn city(blueprint: &Blueprint, seed: u64) -> City {
    generate(&CitySource::Generated(blueprint.clone()), seed)
}

fn ordinary(plan: Plan) -> Dials {
    Dials::planned([56, 5, 5, 4], plan, None).unwrap()
}

fn cities(dials: Dials, count: u64) -> Vec<City> {
    (0..count).map(|seed| city(&Blueprint::new(dials, Features::default()), seed)).collect()
}

fn of_every_plan() -> impl Iterator<Item = (Plan, City)> {
    plans()
        .iter()
        .flat_map(|&plan| cities(ordinary(plan), 30).into_iter().map(move |it| (plan, it)))
}

fn count(city: &City, is_counted: impl Fn(Terrain) -> bool) -> f64 {
    city.terrain().cells().iter().filter(|&&it| is_counted(it)).count() as f64
}

fn mean_size(city: &City, is_counted: impl Fn(Tile) -> bool) -> f64 {
    let tiles = city.terrain().tiles().filter(|&tile| is_counted(tile));
    let sizes: Vec<_> =
        tiles.filter_map(|tile| city.terrain()[tile].size(&CONTENT.tuning)).collect();
    sizes.iter().map(|size| f64::from(size.get())).sum::<f64>() / sizes.len() as f64
}

/// Any that loading would take.
fn any_blueprint() -> impl Strategy<Value = Blueprint> {
    let side = || prop_oneof![16..=32_u32, 24..=80_u32];
    let amounts = [0..=20, 0..=20, 0..=16, 0..=6, 0..=6, 0..=3, 0..=3, 0..=3, 0..=6_u8];
    let dials = (side(), 1..=10_u32, 1..=10_u32, prop_oneof![4 => 1..=8_u32, 1 => 1..=99_u32]);
    let shape = (prop::sample::select(plans()), prop::option::of(side()));
    (dials, shape, amounts, prop::collection::vec(0..10_usize, 0..6)).prop_map(
        |((size, density, level, connections), (plan, length), amounts, monuments)| {
            let dials = Dials::planned([size, density, level, 1], Plan::Grid, length)
                .unwrap()
                .with_plan(plan);
            let dials =
                dials.with(Dial::Connections, connections.min(dials.get(Dial::Size))).unwrap();
            let mut blueprint = Blueprint::new(dials, Features::from_amounts(amounts));
            for index in monuments {
                blueprint.monuments.push(CONTENT.tuning.monuments[index].footprint());
                if monument_misfit(&blueprint).is_some() {
                    blueprint.monuments.pop();
                }
            }
            if spare_lots(&blueprint) < 0 {
                blueprint.features = Features::default();
            }
            blueprint
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Reading it back refuses roads that are not one network, buildings out of reach, lots that
    /// overlap, and a start that is off the road.
    #[test]
    fn it_passes_every_check_that_a_drawn_city_must(blueprint in any_blueprint(), seed: u64) {
        let city = city(&blueprint, seed);
        let read = City::try_from(city.drawing());
        prop_assert_eq!(read.as_ref().err(), None);
        prop_assert!(read.unwrap() == city);

        let exits = BTreeSet::from_iter(city.connections());
        prop_assert_eq!(exits.len() as u32, blueprint.dials.get(Dial::Connections));
        for tile in city.extent().edge().filter(|&tile| city.terrain()[tile].is_road()) {
            let near = exits.iter().filter(|exit| exit.steps_to(tile) <= 1);
            prop_assert_eq!(near.count(), 1, "at {:?}", tile);
        }
    }

    #[test]
    fn it_holds_all_that_check_counts_on(blueprint in any_blueprint(), seed: u64) {
        let city = city(&blueprint, seed);
        prop_assert!(city.destruction(&CONTENT.tuning) >= least_destruction(&blueprint, &CONTENT.tuning));
        prop_assert_eq!(city.layout().unwrap().monuments.len(), blueprint.monuments.len());
        prop_assert_eq!(count(&city, |it| it == Terrain::Special(Special::Landmark)), f64::from(blueprint.features.landmarks));
        prop_assert_eq!(city.river_mouths().is_empty(), !blueprint.dials.plan().is_watery());
        let is_tower = |it| matches!(it, Terrain::Building(size) if size.get() >= 4);
        prop_assert!(!facts_of_blueprint(&blueprint, None).has_railway || city.layout().unwrap().railway.is_some());
        prop_assert!(blueprint.dials.get(Dial::Level) < 5 || count(&city, is_tower) > 0.0);
    }
}

#[test]
fn an_ordinary_city_has_room_to_see_big_buildings_and_a_skyline() {
    for (plan, city) in of_every_plan() {
        let built = count(&city, Terrain::is_built);
        let is_open = |tile| {
            city.terrain().get(tile).is_some_and(|&it| !it.is_built() && it != Terrain::Water)
        };
        let aired = city.lots().filter(|lot| lot.neighbors().any(is_open)).count();
        let wide: i32 = city.wide_lots().iter().map(|lot| lot.side.pow(2)).sum();
        let size_in = |district| mean_size(&city, |tile| city.district(tile) == Some(district));

        let land = count(&city, |it| it != Terrain::Water);
        assert!((0.3..=0.5).contains(&(built / land)), "{plan:?}");
        assert!(aired * 10 >= city.lots().count() * 9, "{plan:?}");
        assert!((0.25..=0.65).contains(&(f64::from(wide) / built)), "{plan:?}");
        let districts = city.layout().unwrap().districts.cells();
        assert!(District::ALL.iter().all(|it| districts.contains(it)), "{plan:?}");
        assert!(size_in(District::Downtown) >= size_in(District::Suburb) + 2.0, "{plan:?}");
    }
}

#[test]
fn two_seeds_differ_in_outline_centre_and_avenues() {
    for &plan in plans() {
        let cities = cities(ordinary(plan), 30);
        let tiles = |city: &City, is_in: fn(&City, Tile) -> bool| {
            BTreeSet::from_iter(city.terrain().tiles().filter(|&tile| is_in(city, tile)))
        };
        let overlap = |pair: &[City], is_in| {
            let [a, b] = [&pair[0], &pair[1]].map(|city| tiles(city, is_in));
            a.intersection(&b).count() as f64 / a.union(&b).count() as f64
        };
        for pair in cities.windows(2) {
            let country = overlap(pair, |city, tile| city.district(tile) == Some(District::None));
            assert!(country < 0.8, "{plan:?}");
            assert!(overlap(pair, |city, tile| city.lane(tile) != Lane::None) < 0.5, "{plan:?}");
        }
        let centres = BTreeSet::from_iter(cities.iter().map(|city| city.layout().unwrap().centre));
        assert!(centres.len() >= 18, "{plan:?} has {} centres", centres.len());
    }
}

#[test]
fn each_step_of_level_raises_the_mean_size_and_of_density_the_share_of_road() {
    for &plan in plans() {
        let rises = |dial, measure: fn(&City) -> f64| {
            let cities =
                (1..=10).map(|value| cities(ordinary(plan).with(dial, value).unwrap(), 30));
            cities.map(|all| all.iter().map(measure).sum::<f64>()).is_sorted_by(|a, b| a < b)
        };
        assert!(rises(Dial::Level, |city| mean_size(city, |_| true)), "{plan:?}");
        assert!(rises(Dial::Density, |city| count(city, Terrain::is_road)), "{plan:?}");
    }
}

#[test]
fn the_ghost_starts_on_the_outskirts_on_the_lane_that_leads_in() {
    for (_, city) in of_every_plan() {
        let start = city.start();
        let centre = city.layout().unwrap().centre;
        let Lane::OneWay(heading) = city.lane(start) else { panic!("{start:?} is on no lane") };
        assert!(start.step(heading).steps_to(centre) < start.steps_to(centre));
        assert_ne!(city.district(start), Some(District::Downtown));
        assert!(start.steps_to(centre) >= 12, "{start:?} is near {centre:?}");
    }
}

#[test]
fn a_walled_town_can_be_entered_only_by_its_gates() {
    for city in cities(ordinary(Plan::Walled), 30) {
        let is_gate = |tile: Tile| {
            city.terrain()[tile].is_road()
                && tile.neighbors().iter().any(|&it| city.terrain().get(it) == Some(&Terrain::Wall))
        };
        let passes = |tile: Tile| city.terrain()[tile] != Terrain::Wall && !is_gate(tile);
        let centre = city.layout().unwrap().centre;
        assert!(!flood(city.extent(), centre, passes)[city.start()]);
        let is_no_wall = |tile: Tile| city.terrain()[tile] != Terrain::Wall;
        assert!(flood(city.extent(), centre, is_no_wall)[city.start()]);
    }
}

#[test]
fn the_first_monument_has_the_central_square_and_a_lighthouse_the_shore() {
    let monuments = [2, 6].map(|index| CONTENT.tuning.monuments[index].footprint()).to_vec();
    let blueprint =
        Blueprint { dials: ordinary(Plan::Coast), features: Features::default(), monuments };
    for city in (0..20).map(|seed| city(&blueprint, seed)) {
        let layout = city.layout().unwrap();
        let [lighthouse, bell]: [Lot; 2] = [0, 1].map(|index| layout.monuments[index].0);
        assert!(bell.contains(layout.centre));
        assert!(lighthouse.grown(1).neighbors().any(|tile| city.terrain()[tile] == Terrain::Water));
    }
}

#[test]
fn the_stages_end_in_the_city() {
    let blueprint = Blueprint::new(ordinary(Plan::River), Features::default());
    let stages = stages(&blueprint, 5);
    let names = ["Land", "Noise", "Blur", "Level shift", "Threshold", "Districts", "Roads", "Lots"];
    assert_eq!(stages.iter().map(|stage| stage.0).collect::<Vec<_>>(), names);
    assert!(stages[7].1 == city(&blueprint, 5).image());
}

#[test]
fn the_longest_and_thinnest_maps_work() {
    for &plan in plans() {
        for (size, length, connections) in [(24, 1024, 4), (1024, 24, 1024), (300, 200, 9)] {
            let dials = Dials::planned([size, 5, 5, connections], plan, Some(length)).unwrap();
            let blueprint = Blueprint::new(dials, Features::default());
            let city = city(&blueprint, 1);
            assert_eq!(City::from_image(&city.image()).err(), None, "{dials:?}");
            assert_eq!(city.connections().len() as u32, connections);
            let least = least_destruction(&blueprint, &CONTENT.tuning);
            assert!(city.destruction(&CONTENT.tuning) >= least, "{dials:?}");
        }
    }
}
