use std::collections::BTreeSet;

use super::*;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Dial, Form, GoalType};
use crate::rules::mapgen;
use crate::rules::sim::state::Outcome;
use crate::testing::{CONTENT, assert_loadable};

fn run(content: &Content, first_seed: u64, length: u32) -> Vec<Level> {
    let city = |cities: u32| {
        Mode::Endless(Run { cities, ..Run::default() })
            .level(content, first_seed + u64::from(cities))
    };
    (0..length).map(city).collect()
}

fn type_of(level: &Level) -> GoalType {
    level.mission.goal.r#type
}

fn assert_winnable(content: &Content, level: &Level, seed: u64) {
    let city = mapgen::generate(&level.city, seed);
    assert_loadable(content, level, seed);
    assert!(level.mission.goal.amount() <= Some(city.destruction(&content.tuning)), "{level:?}");
}

#[test]
fn an_endless_run_mixes_everything_and_never_repeats_itself() {
    let content = CONTENT.clone();
    for seed in 0..8 {
        let cities = run(&content, seed, 40);
        for pair in cities.windows(2) {
            assert_ne!(type_of(&pair[0]), type_of(&pair[1]));
            assert_ne!(pair[0].style, pair[1].style);
            assert!(pair[1].mission.spawn_rate < pair[0].mission.spawn_rate);
        }
        let kinds: BTreeSet<_> = cities.iter().flat_map(|city| &city.mission.enemies).collect();
        assert_eq!(kinds.len(), content.modes.enemies.len());
        assert_eq!(
            BTreeSet::from_iter(cities.iter().map(type_of)).len(),
            content.modes.types().len() + 1
        );
        assert!(cities.iter().all(|city| !city.mission.growth.is_empty()));
        (seed..).zip(&cities).for_each(|(seed, city)| assert_winnable(&content, city, seed));
    }
}

#[test]
fn with_no_enemies_to_call_on_the_cities_can_still_be_won() {
    let mut content = CONTENT.clone();
    (content.modes.enemies, content.modes.trucks, content.modes.bosses) = Default::default();
    for (seed, city) in (0..).zip(run(&content, 0, 20)) {
        assert!(type_of(&city).number() < 5);
        assert_winnable(&content, &city, seed);
    }
}

#[test]
fn a_day_is_written_and_numbered_by_its_digits() {
    let day = Day(jiff::civil::date(2024, 2, 9));
    assert_eq!((day.to_string().as_str(), day.number()), ("2024-02-09", 20_240_209));
}

#[test]
fn the_days_of_two_months_vary_and_can_all_be_won() {
    let (content, mut types) = (CONTENT.clone(), BTreeSet::new());
    for day in jiff::civil::date(2024, 10, 4).series(jiff::Span::new().days(1)).take(60).map(Day) {
        let level = Mode::Daily(day).level(&content, day.number().into());
        assert_winnable(&content, &level, day.number().into());
        types.insert(type_of(&level));
    }
    assert_eq!(Vec::from_iter(types), content.modes.types());
}

#[test]
fn a_custom_city_can_be_won_with_its_dials_at_any_end() {
    let content = CONTENT.clone();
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
    let content = CONTENT.clone();
    let mut order = CustomCity::usual(&content);
    order.is_metropolis = true;
    let level = Mode::Custom(order).level(&content, 1);
    assert_winnable(&content, &level, 1);
    let game = crate::rules::sim::Game::new(
        crate::rules::sim::Setup::for_level(&content, &level, 1).into(),
    );
    assert_eq!((game.setup().city.extent().columns, game.state().actors() > 32_000), (160, true));
    let (mut game, mut bot) = (game, Bot::new(BotKind::Casual, 1));
    while game.state().outcome.is_none() {
        game.step(&[bot.command(&game)]);
    }
    assert_eq!((game.state().outcome, game.state().form), (Some(Outcome::Won), Form::Titan));
}

#[test]
fn the_three_roads_differ_in_plan_hazard_and_reward_and_a_bounty_counts_twice() {
    for seed in 0..20 {
        let runs = [0, 1, 2].map(|road| Run { cities: 1, road, ..Run::default() });
        let [a, b, c] = runs.map(|run| run.twist(&CONTENT, seed).unwrap());
        for (one, other) in [(a, b), (b, c), (a, c)] {
            assert!(
                one.plan != other.plan && one.hazard != other.hazard && one.reward != other.reward
            );
        }
        let expected = if a.reward == Some(super::twist::Reward::Bounty) { 200 } else { 100 };
        assert_eq!(runs[0].after(&CONTENT, seed, 100.into()).score, expected.into());
    }
}

#[test]
fn without_towns_the_cities_are_grids_and_the_daily_is_the_first_monsters() {
    let (mut content, day) = (CONTENT.clone(), Day(jiff::civil::date(2024, 1, 2)));
    assert_eq!(day.monster(&content), 2);
    content.modes.towns = None;
    assert_eq!((day.monster(&content), day.mutation(&content)), (0, None));
    assert!(
        run(&content, 0, 10)
            .iter()
            .all(|city| city.mission.growth.is_empty() && city.mission.pressure.is_none())
    );
}
