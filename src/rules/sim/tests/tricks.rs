//! Tricks are spotted, lit, repeated and put out.

use glam::Vec2;
use serde_json::{Value, json};

use super::sketch::*;
use crate::rules::content::TrickRules;
use crate::rules::sim::{Event, Setup};
use crate::rules::units::Seconds;

const RULES: TrickRules = TrickRules { lit: Seconds(10.0), boost: 2.0, fade: 0.5 };

/// Each is worth 1000 points, and a combo lasts for 30 seconds.
fn add_tricks(setup: &mut Setup, tricks: Value) {
    let record = |(id, trick): (usize, &Value)| {
        let mut record = json!({"id": id, "name": "Trick", "text": "Do it", "score": 1000});
        json_patch::merge(&mut record, trick);
        serde_json::from_value(record).unwrap()
    };
    setup.tuning.tricks = tricks.as_array().unwrap().iter().enumerate().map(record).collect();
    setup.tuning.rules.combo.tricks = Some(RULES);
    setup.tuning.rules.combo.window = Seconds(30.0);
    setup.tuning.rules.combo.step = 1000;
}

fn with_tricks(rows: &[&str], tricks: Value) -> Sketch {
    Sketch::with(rows, |setup| add_tricks(setup, tricks))
}

fn times(game: &Sketch) -> Vec<u32> {
    game.game.tricks().map(|(_, state)| state.times).collect()
}

#[test]
fn a_trick_counts_only_what_fell_in_its_way() {
    let tricks = json!([
        {"fell": "tower", "by": "topple"},
        {"fell": "tower", "by": "bite"},
        {"fell": "building", "by": "car"},
        {"fell": "depot"},
    ]);
    let mut game = with_tricks(&["M74#"], tricks);
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!(times(game.run(90, wait())), [1, 1, 0, 0]);
}

#[test]
fn each_different_trick_doubles_the_combo_until_it_goes_out() {
    let mut game = with_tricks(&["M1#7##"], json!([{"fell": "building"}, {"fell": "tower"}]));
    game.until(east(), is!(Trick { trick: 0, .. }));
    assert_eq!(game.game.multiplier(), 2);
    let between = game.until(east(), is!(Trick { trick: 1, .. }));
    assert_eq!(game.game.multiplier(), 4);
    assert_eq!(game.run(600 - between, wait()).game.multiplier(), 2);
    assert_eq!(game.run(between, wait()).game.multiplier(), 1);
}

#[test]
fn a_repeat_pays_half_each_time_and_a_trick_that_has_gone_out_pays_in_full() {
    let mut game = with_tricks(&["M1###1###1###1"], json!([{"fell": "building"}]));
    let points = [0, 0, 600, 0].map(|rest| {
        game.until(east(), is!(Trick { .. }));
        let Some(&Event::Scored { points, .. }) = game.game.events().last() else { panic!() };
        game.run(rest, wait());
        points
    });
    assert_eq!(points, [2000, 1000, 500, 2000]);
}

#[test]
fn its_deeds_must_come_within_its_time() {
    let tricks = json!([{"fell": "building", "count": 3, "within": 2}]);
    let [near, far] = ["M111", "M1####1####1"]
        .map(|row| times(with_tricks(&[row], tricks.clone()).run(600, east()))[0]);
    assert_eq!([near, far], [1, 0]);
}

#[test]
fn a_hurt_puts_the_tricks_out_and_so_does_the_end_of_the_combo() {
    let tricks = json!([{"fell": "building"}]);
    let mut shot = with_tricks(&["M1####"], tricks.clone()).enemy_at(TANK, 4, 0);
    shot.until(east(), is!(Trick { .. }));
    shot.until(wait(), is!(MonsterHurt { .. }));
    assert!(shot.state().now < RULES.lit.ticks() && shot.state().tally.combo > 0);
    assert_eq!(shot.game.multiplier(), 1);

    let mut idle = Sketch::with(&["M1#"], |setup| {
        add_tricks(setup, tricks);
        setup.tuning.rules.combo.window = Seconds(1.0);
    });
    idle.until(east(), is!(Trick { .. }));
    idle.until(wait(), is!(ComboEnded { .. }));
    assert_eq!(idle.game.multiplier(), 1);
}

#[test]
fn enemies_under_one_tower_count_together() {
    let tricks =
        json!([{"fell": "enemy", "by": "topple", "count": 2}, {"fell": "enemy", "aircraft": true}]);
    let game = Sketch::with(&["M7##"], |setup| {
        add_tricks(setup, tricks);
        setup.tuning.enemies.iter_mut().for_each(|kind| kind.speed = 0.1);
    });
    let mut game = game.enemy_at(TANK, 2, 0).enemy_at(TANK, 3, 0);
    game.until(east(), is!(Collapsed { .. }));
    game.until(go(Vec2::NEG_X), is!(TowerLanded { .. }));
    assert_eq!(game.count(is!(EnemyWrecked { .. })), 2);
    assert_eq!(times(&game), [1, 0]);
}

#[test]
fn a_phase_through_a_shell_is_a_dodge_and_one_beside_it_is_not() {
    let [through, beside] = [Vec2::X, Vec2::Y].map(|way| {
        let rows = ["M######", "#######", "#######", "#######", "#######"];
        let mut game = with_tricks(&rows, json!([{"did": "dodge"}])).enemy_at(TANK, 3, 0);
        game.until(wait(), is!(EnemyFired { .. }));
        times(game.run(1, go(way).phasing(true)).run(20, wait()))[0]
    });
    assert_eq!([through, beside], [1, 0]);
}

#[test]
fn rules_with_no_tricks_score_as_they_did() {
    let [with, without] = [Some(RULES), None].map(|rules| {
        let mut game = Sketch::with(&["M1"], |setup| {
            add_tricks(setup, json!([{"fell": "building"}]));
            setup.tuning.rules.combo.tricks = rules;
        });
        game.run(60, east()).state().tally.score
    });
    assert_eq!([with, without], [2010, 10]);
}

#[test]
fn each_step_of_a_steep_combo_takes_longer_and_no_data_makes_it_overflow() {
    let mut combo = CONTENT.tuning.rules.combo.clone();
    assert_eq!([5, 6, 12, 5000].map(|wrecks| combo.multiplier(wrecks, 0)), [1, 2, 3, 8]);
    combo.steeper = Some(10);
    combo.max_multiplier = 99;
    assert_eq!([5, 6, 21, 22, 5000].map(|wrecks| combo.multiplier(wrecks, 0)), [1, 2, 2, 3, 32]);
    combo.tricks = Some(TrickRules { boost: 3.0, ..RULES });
    assert_eq!(combo.multiplier(u32::MAX, 200), 999_999);
}

#[test]
fn all_the_energy_that_is_lost_is_put_down_to_its_source() {
    let rows = ["M###", "####", "####", "####"];
    let game = Sketch::with(&rows, |setup| setup.tuning.monsters[0].stats.drain = 3.0);
    let mut game = game.enemy_at(TANK, 3, 0);
    game.until(wait(), is!(MonsterHurt { .. }));
    game.run(1, go(Vec2::Y).phasing(true));
    let losses: Vec<_> = game.state().losses.named(&game.game.setup().tuning).collect();
    let drained = f64::from(3.0 * game.state().now.seconds());
    let expected = [("drain", drained), ("Tank", 11.0), ("phase", 6.0)];
    assert_eq!(losses.len(), expected.len());
    for ((name, energy), (wanted, amount)) in losses.into_iter().zip(expected) {
        assert!(name == wanted && (energy - amount).abs() < 0.01, "{name}: {energy}");
    }
}
