use std::collections::BTreeSet;

use super::*;
use crate::rules::bot::BotKind;
use crate::rules::campaign::Progress;
use crate::rules::content::{Dial, GoalType, Plan, Weakness};
use crate::rules::mapgen;
use crate::rules::matchplay::Match;
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Assists, Setup};
use crate::rules::units::Ticks;
use crate::testing::{BUILT_IN, assert_loadable};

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

/// The expert's, within ten minutes.
fn invincible_outcome(content: &Content, level: &Level, seed: u64) -> Option<Outcome> {
    let setup = Setup { assists: Assists::INVINCIBLE, ..Setup::for_level(content, level, seed) };
    let mut play = Match::of_bots(setup, BotKind::Expert, 1);
    play.play_until(Ticks(36_000));
    play.game().state().outcome
}

#[test]
fn each_endless_boss_has_a_weakness_and_can_be_beaten_on_every_road() {
    let modes = &BUILT_IN.modes;
    for (round, &boss) in (1..).zip(&modes.bosses) {
        assert!(BUILT_IN.tuning.enemy(boss).weakness.is_some());
        for seed in 0..3 {
            let cities = round * modes.endless.boss_every - 1;
            let run = Run { cities, road: seed as usize % Run::ROADS, ..Run::default() };
            let level = Mode::Endless(run).level(&BUILT_IN, seed);
            assert_eq!(level.mission.goal.terms().target, Some(boss));
            assert_winnable(&BUILT_IN, &level, seed);
            let outcome = invincible_outcome(&BUILT_IN, &level, seed);
            assert_eq!(outcome, Some(Outcome::Won), "{boss:?} on seed {seed}");
        }
    }
}

#[test]
fn every_mutation_at_once_does_not_keep_a_boss_that_must_crash_from_being_beaten() {
    let crashes = |&id: &_| BUILT_IN.tuning.enemy(id).weakness == Some(Weakness::Crash);
    let round = BUILT_IN.modes.bosses.iter().position(crashes).unwrap() as u32 + 1;
    let run = Run { cities: round * BUILT_IN.modes.endless.boss_every - 1, ..Run::default() };
    let level = Mode::Endless(run).level(&BUILT_IN, 9);
    let mut setup =
        Setup { assists: Assists::INVINCIBLE, ..Setup::for_level(&BUILT_IN, &level, 9) };
    setup.players[0].mutations = BUILT_IN.tuning.mutations.iter().map(|it| it.id).collect();
    let mut play = Match::of_bots(setup, BotKind::Expert, 1);
    play.play_until(Ticks(36_000));
    assert_eq!(play.game().state().outcome, Some(Outcome::Won));
}

#[test]
fn no_two_enemies_share_a_name() {
    let names: BTreeSet<_> = BUILT_IN.tuning.enemies.iter().map(|kind| &kind.name).collect();
    assert_eq!(names.len(), BUILT_IN.tuning.enemies.len());
}

#[test]
fn an_endless_run_mixes_everything_and_never_repeats_itself() {
    let content = BUILT_IN.clone();
    for seed in 0..8 {
        let cities = run(&content, seed, 40);
        for pair in cities.windows(2) {
            assert_ne!(type_of(&pair[0]), type_of(&pair[1]));
            assert_ne!(pair[0].style, pair[1].style);
            assert!(pair[1].mission.spawn_rate < pair[0].mission.spawn_rate);
        }
        let kinds: BTreeSet<_> = cities.iter().flat_map(|city| &city.mission.enemies).collect();
        assert_eq!(kinds.len(), content.modes.enemies.len());
        let types: BTreeSet<_> = cities.iter().map(type_of).collect();
        assert_eq!(types.len(), content.modes.types().len() + 1);
        let mut ordinary = cities.iter().filter(|city| type_of(city) != GoalType::BOSS);
        assert!(ordinary.all(|city| !city.mission.growth.is_empty()));
        (seed..).zip(&cities).for_each(|(seed, city)| assert_winnable(&content, city, seed));
    }
}

#[test]
fn with_no_enemies_to_call_on_the_cities_can_still_be_won() {
    let mut content = BUILT_IN.clone();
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
    let content = BUILT_IN.clone();
    let mut types = BTreeSet::new();
    for day in jiff::civil::date(2024, 10, 4).series(jiff::Span::new().days(1)).take(60).map(Day) {
        let level = Mode::Daily(day).level(&content, day.number().into());
        assert_winnable(&content, &level, day.number().into());
        types.insert(type_of(&level));
    }
    assert_eq!(Vec::from_iter(types), content.modes.types());
}

#[test]
fn a_custom_city_can_be_won_with_its_dials_at_any_end() {
    let mut content = BUILT_IN.clone();
    content.modes.custom.plan = None;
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
fn the_usual_custom_city_has_a_plan_and_growth_unless_the_data_names_no_plan() {
    let mut content = BUILT_IN.clone();
    for is_planned in [true, false] {
        let order = CustomCity::usual(&content);
        let level = Mode::Custom(order).level(&content, 3);
        assert_eq!(order.dials.plan() != Plan::Grid, is_planned);
        assert_eq!(!level.mission.growth.is_empty(), is_planned);
        assert_winnable(&content, &level, 3);
        content.modes.custom.plan = None;
    }
}

#[test]
fn a_streak_counts_wins_of_any_class_and_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for key in ["daily-2024-02-26", "daily-2024-02-28", "daily-2024-02-29/monster-1/normal/2p"] {
        progress.record_mode(key, 1);
    }
    let streak = |(month, day)| Day(jiff::civil::date(2024, month, day)).streak(&progress);
    assert_eq!([(2, 25), (2, 28), (2, 29), (3, 1), (3, 2)].map(streak), [0, 1, 2, 2, 0]);
}

#[test]
fn a_metropolis_is_huge_crowded_and_winnable() {
    let content = BUILT_IN.clone();
    let mut order = CustomCity::usual(&content);
    order.is_metropolis = true;
    let level = Mode::Custom(order).level(&content, 1);
    assert_winnable(&content, &level, 1);
    let setup = Setup { assists: Assists::INVINCIBLE, ..Setup::for_level(&content, &level, 1) };
    let mut play = Match::of_bots(setup, BotKind::Casual, 1);
    assert_eq!(play.game().setup().city.extent().columns as u32, content.modes.metropolis.size);
    assert!(play.game().state().actors() as u32 >= content.modes.metropolis.people);
    play.play_until(Ticks(u32::MAX));
    assert_eq!(play.game().state().outcome, Some(Outcome::Won));
}

#[test]
fn the_three_roads_differ_in_plan_hazard_and_reward_and_a_bounty_counts_twice() {
    for seed in 0..20 {
        let runs = [0, 1, 2].map(|road| Run { cities: 1, road, ..Run::default() });
        let [a, b, c] = runs.map(|run| run.twist(&BUILT_IN, seed).unwrap());
        for (one, other) in [(a, b), (b, c), (a, c)] {
            assert!(
                one.plan != other.plan && one.hazard != other.hazard && one.reward != other.reward
            );
        }
        let expected = if a.reward == Some(super::twist::Reward::Bounty) { 200 } else { 100 };
        assert_eq!(runs[0].after(&BUILT_IN, seed, 100.into()).score, expected.into());
    }
}

#[test]
fn without_towns_the_cities_are_grids_and_the_daily_is_the_first_monsters() {
    let mut content = BUILT_IN.clone();
    let day = Day(jiff::civil::date(2024, 1, 2));
    assert_eq!(day.monster(&content), 2 % content.tuning.monsters.len());
    content.modes.towns = None;
    content.modes.bosses.clear();
    assert_eq!((day.monster(&content), day.mutation(&content)), (0, None));
    for city in run(&content, 0, 10) {
        assert!(city.mission.growth.is_empty() && city.mission.pressure.is_none());
    }
}
