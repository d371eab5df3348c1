use std::collections::BTreeSet;

use super::*;
use crate::files::load::{builtin, check_tuning};
use crate::rules::content::{CitySource, Dial, Goal, GoalFields, Special};
use crate::rules::mapgen::{self, Terrain};

fn run(content: &Content, first_seed: u64, length: u32) -> Vec<Level> {
    let city = |cities: u32| {
        Mode::Endless(Run { cities, ..Run::default() })
            .level(content, first_seed + u64::from(cities))
    };
    (0..length).map(city).collect()
}

fn type_of(level: &Level) -> u32 {
    GoalFields::from(level.mission.goal).r#type
}

fn assert_winnable(content: &Content, level: &Level, seed: u64) {
    let city = mapgen::generate(&level.city, seed);
    assert_eq!(check_tuning(&content.tuning, &level.mission), Ok(()));
    let has_enough = match level.mission.goal {
        Goal::Destruction { amount } | Goal::Clock { amount, .. } => {
            amount <= city.destruction(&content.tuning)
        }
        Goal::Landmarks => city.terrain().cells().contains(&Terrain::Special(Special::Landmark)),
        Goal::Convoy { .. } => city.connections().len() >= 2,
        Goal::Boss { .. } => matches!(level.city, CitySource::Generated(_, has) if has.towers > 0),
        Goal::Survival { .. } => true,
    };
    assert!(has_enough, "seed {seed}: {level:?}");
}

#[test]
fn an_endless_run_mixes_everything_and_never_repeats_itself() {
    let content = builtin();
    for seed in 0..8 {
        let cities = run(&content, seed, 40);
        for pair in cities.windows(2) {
            assert_ne!(type_of(&pair[0]), type_of(&pair[1]));
            assert_ne!(pair[0].style, pair[1].style);
            assert!(pair[1].mission.spawn_rate < pair[0].mission.spawn_rate);
        }
        let kinds: BTreeSet<_> = cities.iter().flat_map(|city| &city.mission.enemies).collect();
        assert_eq!(kinds.len(), content.modes.enemies.len());
        assert_eq!(BTreeSet::from_iter(cities.iter().map(type_of)).len(), 6);
        (seed..).zip(&cities).for_each(|(seed, city)| assert_winnable(&content, city, seed));
    }
}

#[test]
fn with_no_enemies_to_call_on_the_cities_can_still_be_won() {
    let mut content = builtin();
    (content.modes.enemies, content.modes.trucks, content.modes.bosses) = Default::default();
    for (seed, city) in (0..).zip(run(&content, 0, 20)) {
        assert!(type_of(&city) < 5);
        assert_winnable(&content, &city, seed);
    }
}

#[test]
fn days_are_counted_through_leap_years() {
    let dates = [0, 11_016, 19_782, 19_783, 47_541].map(|days| Day::after_epoch(days).to_string());
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2024-02-29", "2024-03-01", "2100-03-01"]);
    assert_eq!(Day::after_epoch(19_782).number(), 20_240_229);
}

#[test]
fn the_days_of_two_months_vary_and_can_all_be_won() {
    let (content, mut types) = (builtin(), BTreeSet::new());
    for day in (20_000..20_060).map(Day::after_epoch) {
        let level = Mode::Daily(day).level(&content, day.number().into());
        assert_winnable(&content, &level, day.number().into());
        types.insert(type_of(&level));
    }
    assert_eq!(Vec::from_iter(types), content.modes.types);
}

#[test]
fn a_custom_city_can_be_won_with_its_dials_at_any_end() {
    let content = builtin();
    for corner in 0..16 * content.styles.len() as i32 {
        let mut order = CustomCity::usual(&content).restyled(&content, corner / 16);
        for (bit, dial) in Dial::ALL.into_iter().enumerate() {
            let step = (corner >> bit & 1) * 2 - 1;
            order = (0..200).fold(order, |order, _| order.turned(&content, dial, step));
        }
        assert!([8, content.modes.custom.largest].contains(&order.dials.get(Dial::Size)));
        assert_winnable(&content, &Mode::Custom(order).level(&content, 7), 7);
    }
}

#[test]
fn a_metropolis_is_huge_crowded_and_winnable() {
    let content = builtin();
    let mut order = CustomCity::usual(&content);
    order.is_metropolis = true;
    let level = Mode::Custom(order).level(&content, 1);
    assert_winnable(&content, &level, 1);
    let game = crate::rules::sim::Game::new(
        crate::rules::sim::Setup::for_level(&content, &level, 1).into(),
    );
    assert_eq!((game.setup().city.size(), game.state().actors()), (512, 149_200));
}
