//! The enemies that answer a grown monster, and the answer to each.

use glam::Vec2;

use super::growth::grown;
use super::sketch::*;
use crate::rules::content::{EnemyId, Form};
use crate::rules::sim::Event;
use crate::rules::units::Point;

const BULWARK: u32 = 7;
const LORRY: u32 = 8;
const BOMBER: u32 = 9;
const WARSHIP: u32 = 10;
const WALKER: u32 = 11;

/// The monster stands in the middle of an empty square of side 25.
fn square(form: Form) -> Sketch {
    let mut rows = vec!["#".repeat(25); 25];
    rows[0].replace_range(..2, "M1");
    rows[24] = "~".repeat(25);
    let mut game = grown(form, &rows.iter().map(String::as_str).collect::<Vec<_>>());
    game.monster().at = Point::new(12.5, 12.5);
    game
}

fn hurts(game: &Sketch) -> u32 {
    game.state().tally.hurts
}

#[test]
fn each_form_brings_its_own_enemies_but_only_to_a_level_with_an_army() {
    let arrivals = |enemies: &[u32]| {
        let mut game = Sketch::with(&[&format!("M1{}", "#".repeat(20))], |setup| {
            setup.mission.growth = vec![1, 2];
            setup.mission.enemies = enemies.iter().copied().map(EnemyId).collect();
        });
        let kinds = game.run(120, east()).events.iter().filter_map(|event| match *event {
            Event::EnemyArrived { kind, .. } => Some(CONTENT.tuning.enemies[kind].id.0),
            _ => None,
        });
        Vec::from_iter(kinds)
    };
    assert_eq!([arrivals(&[TANK]), arrivals(&[])], [vec![BULWARK, LORRY, BOMBER, WALKER], vec![]]);
}

#[test]
fn a_rail_hits_only_a_monster_that_stays_on_its_line() {
    let outcome = |command| {
        let mut game = square(Form::Giant).enemy_at(BULWARK, 18, 12);
        game.until(wait(), is!(EnemyWoundUp { .. }));
        game.until(command, is!(RailFired { .. }));
        hurts(&game)
    };
    assert_eq!([wait(), go(Vec2::Y)].map(outcome), [1, 0]);
}

#[test]
fn a_bulwark_hurts_from_the_front_and_is_eaten_from_behind() {
    let outcome = |x: f32| {
        let mut game = square(Form::Giant).enemy_at(BULWARK, 18, 12);
        game.monster().at = Point::new(x, 12.5);
        (game.run(35, wait()).enemies().len(), hurts(&game) > 0)
    };
    assert_eq!([17.6, 19.4].map(outcome), [(1, true), (0, false)]);
}

#[test]
fn missiles_follow_the_monster_and_can_be_led_into_the_army() {
    let fired = || {
        let mut game = square(Form::Giant).enemy_at(LORRY, 19, 12);
        game.until(wait(), is!(EnemyFired { .. }));
        game
    };
    assert_eq!(hurts(fired().run(30, go(Vec2::Y)).run(130, wait())), 1);
    let mut game = fired();
    let missile = game.run(55, wait()).state().shells[0].at.tile();
    let mut game = game.enemy_at(HELICOPTER, missile.x, missile.y);
    assert_eq!(game.run(3, wait()).count(is!(EnemyWrecked { .. })), 1);
}

#[test]
fn a_carpet_has_a_gap_within_reach_and_a_ring_is_safe_in_the_middle() {
    let mut game = square(Form::Titan).enemy_at(BOMBER, 24, 12);
    game.until(wait(), is!(EnemyFired { .. }));
    let is_safe = |y: f32| {
        let at = Point::new(12.5, 12.5 + y);
        game.state().marks.iter().all(|mark| mark.at.distance(at) > mark.radius)
    };
    assert_eq!([-4.0, -2.0, 0.0, 2.0, 4.0].into_iter().filter(|&y| is_safe(y)).count(), 1);
    assert!(!is_safe(0.0));

    let outcome = |steps: u32| {
        let mut game = square(Form::Titan).enemy_at(WARSHIP, 12, 24);
        game.until(wait(), is!(EnemyFired { .. }));
        hurts(game.run(steps, east()).run(100, wait()))
    };
    assert_eq!([0, 40].map(outcome), [0, 1]);
}

#[test]
fn a_walker_cannot_be_bitten_but_can_be_pulled_over() {
    let outcome = |command| {
        let mut game = square(Form::Titan).enemy_at(WALKER, 14, 12);
        game.until(wait(), is!(EnemyFired { .. }));
        game.run(240, command).enemies().first().map(|walker| walker.health)
    };
    assert_eq!([wait(), go(-Vec2::X)].map(outcome), [Some(20), None]);
}
