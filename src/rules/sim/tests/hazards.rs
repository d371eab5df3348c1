//! What a level can turn on the monster, and how it can start it off.

use serde_json::{Value, json};

use super::sketch::{Sketch, east, is, wait};
use crate::rules::content::Form;
use crate::rules::sim::Setup;

fn scripted(events: Value, change: impl FnOnce(&mut Setup)) -> Sketch {
    Sketch::with(&["M#1171##########"], |setup| {
        setup.mission.events = serde_json::from_value(events).unwrap();
        change(setup);
    })
}

#[test]
fn a_tide_swallows_houses_for_nobody_spares_towers_and_drains_until_it_ebbs() {
    let tide = |covers: u32| json!([{"tide": {"of": "water", "from": "start", "covers": covers, "time": 1, "drain": 10}}]);
    let events =
        json!([{"when": {"seconds": 0}, "do": tide(100)}, {"when": {"seconds": 2}, "do": tide(0)}]);
    let mut game = scripted(events, |_| {});
    game.run(200, wait());
    assert_eq!((game.row(0, 6), game.state().tally.destruction), ("____7_".into(), 0));
    let energy = game.monster().energy;
    assert!((69.0..74.0).contains(&energy), "{energy}");
    assert_eq!(game.run(60, wait()).monster().energy, energy);
}

#[test]
fn an_event_repeats_as_often_as_it_says_and_is_announced_once() {
    let events = json!([{"when": {"seconds": 1}, "every": 1, "times": 3, "do": [{"energy": -10}]}]);
    let mut game = scripted(events, |_| {});
    game.run(600, wait());
    assert_eq!((game.monster().energy, game.count(is!(Triggered { .. }))), (70.0, 1));
}

#[test]
fn a_barrage_hurts_by_the_armys_damage_and_wrecks_what_is_under_it() {
    let barrage =
        json!({"count": 1, "spread": 0, "radius": 2.5, "time": 1, "damage": 10, "hits": 1});
    let mut game =
        scripted(json!([{"when": {"seconds": 0}, "do": [{"barrage": barrage}]}]), |setup| {
            setup.tuning.rules.army.damage = Some(2.0);
        });
    game.until(wait(), is!(MonsterHurt { damage: 20.0, .. }));
    assert_eq!(game.run(2, wait()).row(0, 5), "___17");
}

#[test]
fn a_city_can_be_rebuilt() {
    let mut game = scripted(json!([{"when": {"seconds": 8}, "do": [{"rebuild": true}]}]), |_| {});
    assert_eq!(game.run(470, east()).row(0, 6), "______");
    assert_eq!(game.run(90, wait()).row(0, 6), "__1171");
}

#[test]
fn the_drain_can_wait_for_the_first_move() {
    let mut game = scripted(json!([]), |setup| {
        setup.tuning.monsters[0].stats.drain = 6.0;
        setup.tuning.monsters[0].stats.drain_waits = true;
    });
    assert_eq!(game.run(600, wait()).monster().energy, 100.0);
    assert_eq!(game.run(1, east()).run(59, wait()).monster().energy.round(), 94.0);
}

#[test]
fn a_rung_of_nothing_is_reached_at_once() {
    let mut game = scripted(json!([]), |setup| setup.mission.growth = vec![0]);
    assert_eq!(game.run(1, wait()).state().form(), Form::Giant);
}
