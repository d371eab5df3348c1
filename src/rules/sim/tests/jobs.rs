use glam::Vec2;
use serde_json::json;

use super::sketch::{Sketch, east, go, goal, is, roar, wait};
use crate::rules::content::{Difficulty, EnemyId, Form, Grade, MutationId, Perks};
use crate::rules::sim::{Command, Player, Seat};

fn job(rows: &[&str], bites: u32) -> Sketch {
    Sketch::with(rows, |setup| setup.mission.goal = goal(json!({"type": 12, "bites": bites})))
}

fn take_back() -> Command {
    wait().phasing(true)
}

fn bites(game: &Sketch) -> u32 {
    game.state().job.as_ref().unwrap().bites()
}

#[test]
fn a_brush_is_no_bite_but_a_long_push_or_the_button_is() {
    let mut game = job(&["M7::1"], 3);
    assert_eq!(bites(game.run(20, east()).run(1, wait()).run(20, east())), 0);
    assert_eq!(game.run(15, east()).row(0, 5), "____1");
    assert_eq!(job(&["M7::1"], 3).run(1, east()).run(1, roar()).row(0, 5), "____1");
}

#[test]
fn every_blow_fells_and_the_win_waits_for_the_last_to_land() {
    let mut game = job(&["M47:7::"], 1);
    game.until(east(), is!(Won));
    assert_eq!((game.count(is!(TowerLanded { .. })), bites(&game)), (3, 1));
}

#[test]
fn nothing_is_bitten_while_anything_falls_or_once_the_bites_are_spent() {
    let mut game = job(&["M7", "1:", "1:"], 2);
    game.run(1, east()).run(1, roar()).run(1, go(Vec2::Y)).run(1, roar());
    assert_eq!(bites(&game), 1);
    game.run(600, go(Vec2::Y));
    assert_eq!((bites(&game), game.row(2, 1), game.state().outcome), (2, "1".into(), None));
}

#[test]
fn a_ward_cannot_be_bitten_and_its_fall_bars_the_win_until_it_is_taken_back() {
    assert_eq!(bites(job(&["ML1"], 3).run(90, east()).run(1, roar())), 0);
    let mut game = job(&["M7L", "::"], 3);
    assert_eq!(game.run(200, east()).state().outcome, None);
    assert_eq!(game.run(1, take_back()).row(0, 3), "_11");
    game.run(17, go(Vec2::Y)).run(19, east()).until(go(Vec2::NEG_Y), is!(Won));
    assert_eq!(game.game.medals(), [true, true, false]);
}

#[test]
fn a_bite_that_is_taken_back_in_mid_fall_leaves_no_trace() {
    let mut game = job(&["M7:F::1"], 3);
    let before = (game.row(0, 7), game.state().tally);
    game.until(east(), is!(Collapsed { .. }));
    game.until(east(), is!(TowerLanded { .. }));
    game.run(200, take_back());
    assert_eq!((game.row(0, 7), game.state().tally), before);
    assert_eq!((game.monster().at.tile().x, bites(&game), game.count(is!(TakenBack))), (0, 0, 1));
}

#[test]
fn each_bite_over_par_costs_a_grade_and_the_second_medal() {
    let mut at_par = job(&["M71"], 3);
    at_par.until(east(), is!(Won));
    assert_eq!((at_par.game.grade(), at_par.game.medals()), (Some(Grade::S), [true; 3]));
    let mut over = job(&[":71M", "::::"], 3);
    over.until(go(Vec2::NEG_X), is!(Won));
    assert_eq!((over.game.grade(), over.game.medals()), (Some(Grade::A), [true, false, true]));
}

#[test]
fn it_is_the_same_game_whatever_is_chosen_and_whatever_the_record_holds() {
    let rows = ["M#####", "7:B::1", "::::::", "1:::::"];
    let mut plain = job(&rows, 3);
    let mut laden = Sketch::with(&rows, |setup| {
        let perks = Perks { topple_reach: 2, tail_hits: 3, ..Perks::default() };
        let mutations = vec![MutationId(0), MutationId(1)];
        setup.players =
            Seat::ALL.map(|_| Player { monster: 2, perks, mutations: mutations.clone() });
        setup.difficulty = Difficulty::Hard;
        setup.mission.goal = goal(json!({"type": 12, "bites": 3}));
        setup.mission.enemies = vec![EnemyId(0)];
        setup.mission.growth = vec![0];
        setup.mission.cars = Some(3);
        setup.tuning.monsters.iter_mut().for_each(|kind| kind.stats.drain = 50.0);
    });
    plain.run(900, go(Vec2::Y));
    laden.run_all(900, &[wait(), go(Vec2::Y), east()]);
    assert_eq!(laden.game.fingerprint(), plain.game.fingerprint());
    let state = laden.state();
    assert_eq!((state.party().count(), state.form(), state.actors()), (1, Form::Ghost, 0));
}
