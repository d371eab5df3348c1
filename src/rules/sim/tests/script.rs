use serde_json::{Value, json};

use super::sketch::{Sketch, east, is, plan, roar, wait};
use crate::rules::content::city::District;
use crate::rules::content::{EnemyId, Goal};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{Defeat, Outcome};
use crate::rules::units::Tile;

const STREET: [&str; 3] = ["M1L1############", "################", "1111111111111111"];

fn scripted(events: Value, change: impl FnOnce(&mut Setup)) -> Sketch {
    Sketch::with(&STREET, |setup| {
        setup.mission.events = serde_json::from_value(events).unwrap();
        change(setup);
    })
}

fn when(conditions: &[Value]) -> Value {
    conditions.iter().map(|it| json!({"when": it, "do": [{"say": "Boo."}]})).collect()
}

fn happened(game: &Sketch) -> Vec<(usize, u32)> {
    game.state().script.happened.iter().map(|&(event, time)| (event, time.0)).collect()
}

fn order(game: &Sketch) -> Vec<usize> {
    happened(game).into_iter().map(|(event, _)| event).collect()
}

#[test]
fn an_event_happens_once_and_its_seconds_can_count_from_another() {
    let mut game = scripted(
        when(&[json!({"seconds": 1}), json!({"after": 0, "seconds": 0.5}), json!({"seconds": 0})]),
        |_| {},
    );
    game.run(300, wait());
    assert_eq!(happened(&game), [(2, 1), (0, 60), (1, 90)]);
}

#[test]
fn what_falls_and_what_is_done_are_counted() {
    let conditions = [
        json!({"fell": "building", "count": 3}),
        json!({"fell": "landmark"}),
        json!({"fell": "building"}),
        json!({"fell": "depot"}),
        json!({"did": "roar"}),
        json!({"did": "roar", "seconds": 999}),
    ];
    let mut game = scripted(when(&conditions), |_| {});
    game.run(400, east()).run(1, roar());
    assert_eq!(order(&game), [2, 1, 0, 4]);
}

#[test]
fn a_fall_counts_only_in_the_place_and_by_the_cause_that_are_asked_for() {
    let conditions = [
        json!({"fell": "building", "in": "old town"}),
        json!({"fell": "building", "in": "park"}),
        json!({"fell": "building", "by": "bite", "count": 2}),
        json!({"fell": "building", "by": "roar"}),
        json!({"fell": "landmark", "in": "old town"}),
        json!({"fell": "building"}),
    ];
    let mut game = scripted(when(&conditions), |setup| {
        plan(setup, |layout| layout.districts[Tile::new(1, 0)] = District::Old);
    });
    game.run(400, east());
    assert_eq!(order(&game), [0, 5, 2]);
}

#[test]
fn an_event_neither_happens_nor_repeats_while_its_unless_is_so() {
    let events = json!([
        {"when": {"seconds": 1}, "every": 1, "unless": {"fell": "building"}, "do": [{"energy": -10}]},
        {"when": {"seconds": 5}, "unless": {"fell": "building"}, "do": [{"outcome": "lost"}]}]);
    let mut game = scripted(events, |setup| {
        setup.tuning.buildings.iter_mut().for_each(|kind| kind.energy = 0.0);
    });
    let full = game.monster().energy;
    game.run(125, wait()).run(400, east());
    assert_eq!(game.monster().energy, full - 20.0);
    assert_eq!(game.state().outcome, None);
}

#[test]
fn entering_a_district_and_running_low_are_noticed() {
    let mut game = scripted(
        when(&[json!({"energy": 50}), json!({"enters": "Old Town"}), json!({"enters": "park"})]),
        |setup| {
            plan(setup, |layout| layout.districts[Tile::new(8, 0)] = District::Old);
            setup.tuning.monsters[0].stats.drain = 6.0;
        },
    );
    game.run(400, east());
    assert_eq!(order(&game), [1]);
    game.run(400, wait());
    assert_eq!(order(&game), [1, 0]);
}

#[test]
fn enemies_are_set_down_at_a_place_past_the_limit_and_clear_of_the_monster() {
    let events = json!([{"when": {"seconds": 0}, "do": [{"spawn": 0, "count": 5, "at": "monster"}]},
        {"when": {"wrecked": 0, "count": 2}, "do": [{"outcome": "won"}]}]);
    let mut game = scripted(events, |setup| {
        setup.mission.max_enemies = Some(1);
        setup.tuning.monsters[0].roar.radius = 12.0;
    });
    game.run(1, wait());
    assert_eq!(game.enemies().len(), 5);
    assert!(game.enemies().iter().all(|it| it.at.distance(game.state().middle()) >= 4.0));
    game.run(60, roar());
    assert_eq!(game.state().outcome, Some(Outcome::Won));
}

#[test]
fn a_full_meter_can_open_a_second_act_whose_goal_counts_from_then() {
    let second = json!({"type": 2, "destructGoal": 9000, "timeLimit": 2});
    let events = json!([{"when": {"meter": 100}, "do": [{"goal": second, "enemies": [1], "spawnRate": 50}]}]);
    let mut game = scripted(events, |setup| setup.mission.goal = Goal::destruction(5));
    let first = game.game.setup().clone();
    game.until(east(), is!(Triggered { .. }));
    assert_eq!(game.state().outcome, None);
    assert_eq!(game.game.standing().done, 0);
    assert_eq!(game.game.standing().total, 9000);
    assert_eq!(first.mission.enemies, []);
    assert_eq!(game.game.setup().mission.enemies, [EnemyId(1)]);
    assert_eq!(game.run(119, wait()).state().outcome, None);
    assert_eq!(game.run(1, wait()).state().outcome, Some(Outcome::Lost(Defeat::TimeUp)));
}

#[test]
fn an_event_that_loses_comes_before_a_win_on_the_same_tick() {
    let events = json!([{"when": {"fell": "building"}, "do": [{"outcome": "lost"}]}]);
    let mut game = scripted(events, |setup| setup.mission.goal = Goal::destruction(1));
    assert_eq!(game.run(100, east()).state().outcome, Some(Outcome::Lost(Defeat::Failed)));
}

#[test]
fn fire_people_effects_energy_and_darkness() {
    let quake = json!({"does": "quake", "delay": 1, "time": 0.5, "reach": 3, "hits": 9});
    let act = json!({"fire": 2, "people": 7, "effect": quake, "energy": -30, "dark": true});
    let mut game = scripted(json!([{"when": {"seconds": 0}, "do": [act]}]), |_| {});
    let state = game.run(1, wait()).state();
    assert_eq!(state.fires.blazes.len(), 2);
    assert_eq!(state.people.len(), 7);
    assert_eq!(state.active_effects.len(), 1);
    assert_eq!(state.monsters[0].energy, 70.0);
    assert!(game.game.is_dark(Tile::new(15, 2)) && game.game.setup().mission.fire);
}

#[test]
fn a_challenge_takes_the_third_medals_place() {
    let earned = |challenge: Value| {
        let mut game = scripted(json!([]), |setup| {
            setup.mission.goal = Goal::destruction(6);
            setup.mission.challenge = serde_json::from_value(challenge).unwrap();
        });
        game.run(400, east()).game.medals()
    };
    let with = |key: &str, condition: Value| json!({"name": "A", "text": "B", key: condition});
    assert_eq!(earned(with("when", json!({"fell": "landmark"}))), [true; 3]);
    assert_eq!(earned(with("unless", json!({"seconds": 30}))), [true; 3]);
    assert_eq!(earned(with("when", json!({"did": "phase"}))), [true, true, false]);
    assert_eq!(earned(with("unless", json!({"fell": "building"}))), [true, true, false]);
}
