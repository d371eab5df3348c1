use glam::Vec2;

use super::sketch::*;
use crate::rules::content::Goal;
use crate::rules::sim::state::{Defeat, Outcome, Stance};
use crate::rules::units::Seconds;
use serde_json::json;

fn after(goal: Goal, rows: &[&str]) -> Sketch {
    Sketch::with(rows, |setup| setup.mission.goal = goal)
}

#[test]
fn a_full_meter_wins_with_a_bonus_for_the_energy_left() {
    let mut game = after(Goal::destruction(10), &["M111"]);
    game.until(east(), is!(Won));
    assert_eq!((game.row(0, 4), game.state().tally.score), ("___1".into(), 20 + 100 * 20));
    assert_eq!(game.game.medals(), [true, true, false]);
}

#[test]
fn the_clock_loses_a_race_and_wins_a_survival() {
    let mut race = after(goal(json!({"type": 2, "destructGoal": 10, "timeLimit": 2.0})), &["M111"]);
    assert_eq!(race.until(wait(), is!(Lost)), 120);
    assert_eq!(race.state().outcome, Some(Outcome::Lost(Defeat::TimeUp)));
    assert_eq!(race.game.medals(), [false; 3]);
    let mut survival = after(goal(json!({"type": 3, "timeLimit": 2.0})), &["M"]);
    assert_eq!(survival.until(wait(), is!(Won)), 120);
}

#[test]
fn every_landmark_must_fall() {
    let mut game = after(goal(json!({"type": 4})), &["LML"]);
    game.until(east(), is!(GoalAdvanced));
    assert_eq!((game.state().outcome, game.game.objectives().count()), (None, 1));
    game.until(go(Vec2::NEG_X), is!(Won));
}

#[test]
fn a_convoy_is_lost_when_a_truck_leaves_and_won_when_none_does() {
    let convoy = goal(json!({"type": 5, "target": TRUCK, "trucks": 2, "truckGap": 2}));
    let rows = ["~~~~~~~~", "########", "~~~~M~~~"];
    let mut idle = after(convoy.clone(), &rows);
    idle.until(wait(), is!(Lost));
    assert_eq!(idle.state().outcome, Some(Outcome::Lost(Defeat::Escaped)));
    let mut ambush = after(convoy, &rows);
    ambush.run(17, go(Vec2::NEG_Y)).until(wait(), is!(Won));
    assert_eq!(ambush.state().tally.enemies, 2);
}

#[test]
fn a_boss_shrugs_off_feet_but_a_tower_hurts_and_dazes_it() {
    let mut game = Sketch::new(&["M7###"]).enemy_at(DEMOLISHER, 2, 0);
    let health = game.enemies()[0].health;
    game.until(east(), is!(EnemyHarmed { .. }));
    assert_eq!(game.enemies()[0].health, health - 6);
    assert!(matches!(game.enemies()[0].stance, Stance::Dazed { .. }));
    assert_eq!(game.run(60, east()).enemies()[0].health, health - 6);
}

#[test]
fn a_boss_flattens_houses_for_nobody_and_its_wreck_wins() {
    let mut game = Sketch::with(&["~~~~~~~~~~", "#111111.M~"], |setup| {
        setup.mission.goal = goal(json!({"type": 6, "target": DEMOLISHER}));
        setup.assists.invincible = true;
        setup.tuning.monsters[0].roar.hits = 100;
    });
    game.run(1200, wait());
    assert_eq!((game.row(1, 6), game.state().tally.destruction), ("______".into(), 0));
    assert_eq!(game.until(roar(), is!(Won)), 1);
}

#[test]
fn the_clock_and_the_meter_stop_when_the_game_ends() {
    let limit = Seconds(10.0);
    for (goal, done) in [
        (goal(json!({"type": 2, "destructGoal": 9, "timeLimit": limit})), 0),
        (goal(json!({"type": 3, "timeLimit": limit})), 61),
    ] {
        let mut game = Sketch::with(&["M#"], |setup| setup.mission.goal = goal);
        game.run(60, wait()).monster().energy = 0.0;
        game.until(wait(), is!(Lost));
        (0..600).for_each(|_| game.game.linger());
        let standing = game.game.standing();
        assert_eq!((standing.done, standing.time_left.map(|left| left.0)), (done, Some(539)));
    }
}
