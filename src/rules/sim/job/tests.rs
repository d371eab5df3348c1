//! The solver against the real rules.

use std::sync::Arc;

use super::board::{Board, Fall, Set, bit};
use super::{Unsolved, on_its_terms};
use crate::rules::content::city::City;
use crate::rules::content::{Level, Mission, Special};
use crate::rules::dice::Dice;
use crate::rules::sim::populate::populate;
use crate::rules::sim::state::{Outcome, State};
use crate::rules::sim::systems::{demolition, job};
use crate::rules::sim::{Cause, Command, Game, Seat, Setup};
use crate::rules::units::{Seconds, Ticks};
use crate::testing::BUILT_IN;

fn jobs() -> impl Iterator<Item = &'static Level> {
    BUILT_IN.levels.values().filter(|level| level.mission.goal.is_job())
}

/// Those of the last two worlds.
fn later_jobs() -> impl Iterator<Item = &'static Level> {
    jobs().skip(jobs().count() - 6)
}

fn setup_of(level: &Level) -> Setup {
    on_its_terms(&Setup::for_level(&BUILT_IN, level, 1))
}

fn sketched(rows: &[&str], bites: u32) -> Setup {
    let goal = serde_json::from_value(serde_json::json!({"type": 12, "bites": bites})).unwrap();
    let mission = Mission::new(goal, Vec::new(), Seconds(5.0));
    on_its_terms(&Setup { city: City::sketch(rows), mission, ..setup_of(jobs().next().unwrap()) })
}

fn par(rows: &[&str], bites: u32) -> Result<usize, Unsolved> {
    Game::new(sketched(rows, bites).into()).solver().unwrap().answer().map(<[_]>::len)
}

/// Seven rows of seven, with a way in from a road along the top.
fn random_rows(dice: &mut Dice, letters: &[u8]) -> Vec<String> {
    let mut row = || (0..7).map(|_| char::from(*dice.pick(letters).unwrap())).collect();
    std::iter::once("M######".into()).chain((0..6).map(|_| row())).collect()
}

fn standing(state: &State) -> Set {
    state.ground.all_standing().map(bit).sum()
}

/// Makes random bites on the board and by the rules, until there are none to make.
#[track_caller]
fn assert_agrees(setup: &Setup, dice: &mut Dice) {
    let board = Board::of(setup).unwrap();
    let state = &mut populate(setup);
    while let Some(&(bite, fall)) = dice.pick(&board.bites(standing(state))) {
        let foreseen = board.after(standing(state), fall);
        assert!(state.ground.is_walkable(bite.footing()) && !state.ground.is_fenced(bite.at));
        demolition::smash(state, setup, Cause::Bite.by(Seat::FIRST), bite.at, bite.heading);
        while !job::is_at_rest(state) {
            job::FELLERS.into_iter().for_each(|feller| feller(state, setup));
            state.now = state.now + Ticks(1);
        }
        assert_eq!(
            standing(state),
            foreseen,
            "{bite:?} in {:?}",
            setup.city.rows(|it| it.letter())
        );
    }
}

#[test]
fn the_board_foresees_what_the_rules_leave_standing() {
    let dice = &mut Dice::new(1, "test");
    for level in jobs() {
        (0..5).for_each(|_| assert_agrees(&setup_of(level), dice));
    }
    for _ in 0..150 {
        let rows = random_rows(dice, b"::::::~124477FLP");
        assert_agrees(&sketched(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 3), dice);
    }
}

/// A plant that cannot be walked to raises none, which would leave its job without its idea.
#[test]
fn each_power_plant_in_a_built_in_job_has_its_fence() {
    for level in jobs() {
        let ground = populate(&setup_of(level)).ground;
        let plants = ground.find(&[Special::Plant], true).count();
        assert_eq!(ground.fences.len(), plants, "{}", level.id);
    }
}

/// Whether any bites do it, with nothing left out of the search.
fn can_be_done(board: &Board, standing: Set, bites: u32) -> bool {
    let after = |&(_, fall): &(_, Fall)| board.after(standing, fall);
    standing == board.wards
        || bites > 0
            && board.bites(standing).iter().map(after).any(|it| can_be_done(board, it, bites - 1))
}

#[test]
fn the_par_is_what_trying_everything_gives() {
    let dice = &mut Dice::new(2, "test");
    let mut solved = 0;
    for _ in 0..60 {
        let rows = random_rows(dice, b"::::::::::::::::::::::::::::~1477FFL");
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        let board = Board::of(&sketched(&rows, 3)).unwrap();
        let least = (0..=3).find(|&bites| can_be_done(&board, board.all(), bites));
        assert_eq!(par(&rows, 3).ok(), least.map(|it| it as usize), "{rows:?}");
        solved += u32::from(least.is_some());
    }
    assert!((5..55).contains(&solved), "{solved}");
}

#[test]
fn a_job_that_cannot_be_done_says_what_it_needs() {
    let houses = ["M####", "1:1:1"];
    assert_eq!(par(&houses, 3), Ok(3));
    assert_eq!(par(&houses, 2), Err(Unsolved::Impossible { needs: Some(3) }));
    assert_eq!(par(&["M#~1~"], 9), Err(Unsolved::Impossible { needs: None }));
    assert_eq!(par(&["M#FL"], 9), Err(Unsolved::Impossible { needs: None }));
}

#[test]
fn a_city_that_is_too_large_is_refused_and_can_still_be_played() {
    let crowded = [&["M###########"][..], &["111111111111"; 11]].concat();
    assert_eq!(
        par(&crowded, 3),
        Err(Unsolved::TooLarge { count: 132, of: "buildings", most: 128 })
    );
    let long = format!("M1{}", "#".repeat(60));
    let mut game = Game::new(sketched(&[&long], 2).into());
    assert!(matches!(game.solver().unwrap().answer(), Err(Unsolved::TooLarge { count: 62, .. })));
    (0..60).for_each(|_| game.step(&[Command::new(glam::Vec2::X, false)]));
    assert_eq!(game.state().outcome, Some(Outcome::Won));
}

#[test]
fn random_bites_do_none_of_the_later_jobs() {
    for level in later_jobs() {
        let dice = &mut Dice::new(3, "test");
        let board = Board::of(&setup_of(level)).unwrap();
        let mut bite = |standing| match dice.pick(&board.bites(standing)) {
            Some(&(_, fall)) => board.after(standing, fall),
            None => standing,
        };
        for _ in 0..300 {
            let bites = 0..level.mission.goal.bites().unwrap();
            assert_ne!(bites.fold(board.all(), |left, _| bite(left)), board.wards, "{}", level.id);
        }
    }
}

#[test]
fn random_keys_do_none_of_the_later_jobs() {
    for level in later_jobs() {
        let dice = &mut Dice::new(4, "test");
        let mut game = Game::new(Arc::new(setup_of(level)));
        for _ in 0..1200 {
            let command = Command::new(dice.direction(), dice.chance(0.3));
            let command = command.phasing(dice.chance(0.1));
            (0..30).for_each(|_| game.step(&[command]));
        }
        assert!(game.state().job.as_ref().unwrap().taken_back > 10, "{}", level.id);
        assert_eq!(game.state().outcome, None, "{}", level.id);
    }
}
