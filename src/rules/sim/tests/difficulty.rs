//! The three difficulties, and the assists.

use super::sketch::{Sketch, TANK, goal, is, wait};
use crate::rules::content::{Difficulty, EnemyId};
use crate::rules::sim::Setup;
use crate::testing::CONTENT;
use serde_json::json;

fn at_each<T>(change: impl Fn(&mut Setup), measure: impl Fn(Sketch) -> T) -> [T; 3] {
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        measure(Sketch::with(&["#M#########"], |setup| {
            setup.difficulty = difficulty;
            change(setup);
        }))
    })
}

fn energy_lost(game: &mut Sketch) -> f32 {
    ((100.0 - game.monster().energy) * 10.0).round() / 10.0
}

#[test]
fn the_difficulty_scales_the_drain() {
    let lost = at_each(
        |setup| setup.tuning.monsters[0].stats.drain = 10.0,
        |mut game| energy_lost(game.run(60, wait())),
    );
    assert_eq!(lost, [7.0, 10.0, 11.5]);
}

#[test]
fn the_difficulty_scales_the_damage_and_no_drain_does_not_stop_it() {
    let lost = at_each(
        |setup| {
            setup.tuning.monsters[0].stats.drain = 10.0;
            setup.assists.no_drain = true;
            setup.tuning.enemies[0].attacks[0].damage = 10.0;
        },
        |game| {
            let mut game = game.enemy_at(TANK, 4, 0);
            game.until(wait(), is!(MonsterHurt { .. }));
            energy_lost(&mut game)
        },
    );
    assert_eq!(lost, [6.0, 10.0, 13.0]);
}

#[test]
fn the_difficulty_scales_the_time_between_spawns() {
    let gaps = at_each(
        |setup| (setup.mission.enemies, setup.assists.invincible) = (vec![EnemyId(TANK)], true),
        |mut game| [(); 2].map(|()| game.until(wait(), is!(EnemyArrived { .. })))[1],
    );
    assert_eq!(gaps, [420, 300, 240]);
}

#[test]
fn the_difficulty_scales_the_clock_and_the_briefing_says_so() {
    let ends = at_each(
        |setup| {
            setup.mission.goal = goal(json!({"type": 2, "destructGoal": 99, "timeLimit": 20.0}))
        },
        |mut game| (game.until(wait(), is!(Lost)) / 60, game.game.setup().briefing(&CONTENT.text)),
    );
    let within =
        |seconds| (seconds, format!("Fill the Destruct-O-Meter within {seconds} seconds."));
    assert_eq!(ends, [28, 20, 17].map(within));
}
