//! The level types from 7 on.

use serde_json::{Value, json};

use super::sketch::{Sketch, east, goal, is, plan, wait};
use crate::rules::content::city::Railway;
use crate::rules::content::{EnemyId, GoalType};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{Defeat, Outcome};
use crate::rules::units::{Heading, Seconds, Tile};

const TANKER: u32 = 22;
const RIVAL: u32 = 23;

fn level(rows: &[&str], terms: Value, change: impl FnOnce(&mut Setup)) -> Sketch {
    Sketch::with(rows, |setup| {
        setup.mission.goal = goal(terms);
        setup.tuning.rules.army.first_spawn = Seconds(0.0);
        change(setup);
    })
}

fn forfeit(number: u32) -> Option<Outcome> {
    Some(Outcome::Lost(Defeat::Forfeit(GoalType::try_from(number).unwrap())))
}

#[test]
fn a_runaway_arrives_if_its_way_is_cleared_and_crashes_if_not() {
    for (command, outcome) in [(east(), Some(Outcome::Won)), (wait(), forfeit(7))] {
        let rows = ["############", "#M##1#1#1###", "############"];
        let mut game = level(&rows, json!({"type": 7, "target": TANKER}), |setup| {
            plan(setup, |layout| layout.centre = Tile::new(6, 1));
            let tanker = setup.tuning.place_of(EnemyId(TANKER));
            setup.tuning.enemies[tanker].health = 3;
        });
        assert_eq!(game.run(1800, command).state().outcome, outcome);
    }
}

#[test]
fn felling_what_must_be_spared_loses_even_as_it_fills_the_meter() {
    for (row, outcome) in [("M1111L##", Some(Outcome::Won)), ("ML1111##", forfeit(8))] {
        let mut game = level(&[row], json!({"type": 8, "destructGoal": 2}), |_| {});
        assert_eq!(game.run(900, east()).state().outcome, outcome);
    }
}

#[test]
fn every_train_must_be_derailed() {
    for (y, outcome) in [(0, Some(Outcome::Won)), (4, forfeit(9))] {
        let rows = ["####M####", "#########", "#########", "#########", "#########"];
        let mut game = level(&rows, json!({"type": 9, "trains": 2}), |setup| {
            let line = Railway { first: Tile::new(0, y), heading: Heading::East };
            plan(setup, |layout| layout.railway = Some(line));
        });
        assert_eq!(game.run(3600, wait()).state().outcome, outcome);
    }
}

#[test]
fn what_a_rival_eats_fills_its_own_meter_and_can_lose_the_level() {
    let rows = ["M###########", "#####111111#"];
    let mut game = level(&rows, json!({"type": 10, "target": RIVAL, "destructGoal": 3}), |_| {});
    game.until(wait(), is!(Lost));
    assert_eq!((game.state().outcome, game.state().tally.destruction), (forfeit(10), 0));
}

#[test]
fn each_alarm_has_a_clock_of_its_own() {
    let terms = json!({"type": 11, "alarms": 3, "timeLimit": 2});
    let mut game = level(&["M##1##1##1##"], terms.clone(), |_| {});
    assert!(game.until(east(), is!(Won)) > 120);
    let mut idle = level(&["M##1##1##1##"], terms, |_| {});
    assert_eq!(idle.run(130, wait()).state().outcome, Some(Outcome::Lost(Defeat::TimeUp)));
}
