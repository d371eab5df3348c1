//! Each monument falls in its own way. Here each is drawn 2 wide, and takes one hit.

use serde_json::json;

use super::sketch::{HELICOPTER, Sketch, TANK, east, goal, is, plan, wait};
use crate::rules::content::{EffectKind, MonumentId};
use crate::rules::sim::Setup;
use crate::rules::sim::state::{Outcome, Stance};
use crate::rules::units::{Lot, Tile};

/// Its corner is the tile east of the monster.
fn beside(id: u32, rows: &[&str], change: fn(&mut Setup)) -> Sketch {
    Sketch::with(rows, |setup| {
        let lot = Lot { corner: Tile::new(1, setup.city.start().y), side: 2 };
        plan(setup, |layout| layout.monuments.push((lot, MonumentId(id))));
        setup.tuning.monuments.iter_mut().for_each(|it| it.hits = 1);
        setup.tuning.enemies.iter_mut().for_each(|it| it.speed = 0.001);
        change(setup);
    })
}

fn played_out(mut game: Sketch) -> Sketch {
    game.until(east(), is!(Collapsed { .. }));
    while !game.state().active_effects.is_empty() {
        game.run(1, wait());
    }
    game.run(60, wait());
    game
}

#[test]
fn monuments_are_targets_of_a_landmarks_level_and_pay_their_own_rewards() {
    let mut game =
        beside(1, &["M**", "#**"], |setup| setup.mission.goal = goal(json!({"type": 4})));
    game.until(east(), is!(Won));
    assert_eq!((game.state().outcome, game.state().tally.destruction), (Some(Outcome::Won), 120));
}

#[test]
fn the_wheel_rolls_away_from_the_blow_through_all_in_its_path() {
    let game = played_out(beside(0, &["M**33333333", "#**33333333", "###33333333"], |_| {}));
    assert_eq!([0, 1, 2].map(|y| game.row(y, 11)), ["___________", "___________", "___33333333"]);
}

#[test]
fn the_water_runs_down_the_streets_and_not_through_the_houses() {
    let rows = ["M**#########", "#**111111111", "11111111111#"];
    let game = played_out(beside(1, &rows, |_| {}).enemy_at(TANK, 11, 0).enemy_at(TANK, 11, 2));
    assert_eq!(game.enemies().iter().map(|it| it.at.tile().y).collect::<Vec<_>>(), [2]);
    assert_eq!(game.row(1, 12), "___111111111");
}

#[test]
fn the_lighthouse_burns_all_round_as_far_as_its_beam_reaches() {
    let rows = ["3333333333333", "#############", "M**##########", "#**##########"];
    assert_eq!(played_out(beside(2, &rows, |_| {})).row(0, 13), "___________33");
}

#[test]
fn the_crane_flings_containers_and_some_hold_pickups() {
    let mut rows = vec!["####################"; 20];
    rows[9..11].copy_from_slice(&["M**#################", "#**#################"]);
    let game = played_out(beside(3, &rows, |_| {}));
    assert_eq!(game.count(is!(EffectEnded { does: EffectKind::Fling, .. })), 9);
    assert!(!game.state().pickups.is_empty());
}

#[test]
fn the_rocket_comes_down_on_the_richest_place_in_range() {
    let mut rows = vec!["M**######33", "#**######33"];
    rows.extend(["###########"; 6].into_iter().chain(["#1#########"]));
    let game = played_out(beside(4, &rows, |_| {}));
    assert_eq!([game.row(0, 11), game.row(8, 2)], ["___________", "_1"]);
}

#[test]
fn the_pyramids_whirlwind_hunts_the_army_down() {
    let mut rows = vec!["M**#####", "#**#####"];
    rows.extend(["########"; 6]);
    assert!(played_out(beside(5, &rows, |_| {}).enemy_at(HELICOPTER, 1, 7)).enemies().is_empty());
}

#[test]
fn each_stroke_of_the_bell_reaches_farther() {
    let game = played_out(beside(6, &["M**777777777777", "#**############"], |_| {}));
    assert_eq!(game.row(0, 15), "___444445556667");
}

#[test]
fn what_the_palace_freezes_has_one_hit_left_and_the_army_stands_still() {
    let mut game = beside(7, &["M**777777777777", "#**############"], |_| {}).enemy_at(TANK, 9, 1);
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!(game.run(180, wait()).row(0, 15), "___111111111177");
    assert!(matches!(game.enemies()[0].stance, Stance::Dazed { .. }));
}

#[test]
fn the_stadium_lets_out_its_crowd() {
    let mut rows = vec!["########"; 8];
    rows[3..5].copy_from_slice(&["M**#####", "#**#####"]);
    let game = played_out(beside(8, &rows, |_| {}));
    assert!(game.state().people.len() as u32 + game.state().tally.people > 150);
}

#[test]
fn the_masts_lightning_takes_aircraft_first_and_then_the_tallest() {
    let rows = ["M**#####", "#**#####", "########", "########", "#1#3####"];
    let game = played_out(
        beside(9, &rows, |setup| setup.tuning.monuments[9].effects[0].count = 2)
            .enemy_at(HELICOPTER, 6, 4),
    );
    assert_eq!((game.enemies().len(), game.row(4, 4)), (0, "_1__".into()));
}
