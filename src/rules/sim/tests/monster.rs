use glam::Vec2;

use super::sketch::*;
use crate::rules::content::Boost;
use crate::rules::sim::state::{Defeat, Outcome};
use crate::rules::units::{Portable, Seconds, Ticks, Tile};

#[test]
fn walking_into_a_building_hits_it_at_once_and_then_every_swing() {
    let mut game = Sketch::new(&["M3#"]);
    assert_eq!(game.until(east(), is!(Hit { .. })), 3);
    assert_eq!(game.until(east(), is!(Hit { .. })), 12);
    assert_eq!(game.until(east(), is!(Collapsed { .. })), 12);
    assert_eq!(game.run(90, east()).monster().at.tile(), Tile::new(2, 0), "rubble can be crossed");
}

#[test]
fn a_collapse_feeds_the_monster_and_fills_the_meter() {
    let mut game = Sketch::new(&["M3"]);
    game.monster().energy = 50.0;
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!(game.monster().energy, 56.0);
    assert_eq!(game.state().tally.destruction, 12);
    assert_eq!(game.state().tally.score, 30);
}

#[test]
fn it_hits_only_the_building_most_in_its_way() {
    let mut game = Sketch::new(&["M3", "#3"]);
    game.monster().at.0.y = 1.1;
    game.run(20, east());
    assert_eq!([game.row(0, 2), game.row(1, 2)], ["_3", "_1"]);
}

#[test]
fn it_slides_off_a_glancing_corner_without_hitting_it() {
    let mut game = Sketch::new(&["M##", "#3#"]);
    game.monster().at.0.y = 0.8;
    assert_eq!(game.run(50, east()).monster().at.tile(), Tile::new(2, 0));
    assert_eq!(game.count(is!(Hit { .. })), 0);
}

#[test]
fn it_slides_along_water_but_stands_its_ground_to_smash() {
    let slanting = go(Vec2::ONE.unit_or_zero());
    let mut game = Sketch::new(&["M###", "~~~~"]);
    assert_eq!(game.run(80, slanting).monster().at.tile(), Tile::new(3, 0));
    let mut game = Sketch::new(&["M###", "7777"]);
    assert_eq!(game.run(60, slanting).row(1, 4), "2777");
}

#[test]
fn energy_drains_and_at_none_the_game_is_lost() {
    let mut game = Sketch::with(&["M"], |setup| setup.tuning.monsters[0].stats.drain = 5.0);
    assert!((1199..=1201).contains(&game.until(wait(), is!(Lost))));
    assert_eq!(game.state().outcome, Some(Outcome::Lost(Defeat::Starved)));
    let end = game.game.fingerprint();
    assert_eq!(game.run(10, east()).game.fingerprint(), end);
}

#[test]
fn an_invincible_monster_keeps_its_energy() {
    let change = |setup: &mut crate::rules::sim::Setup| {
        setup.tuning.monsters[0].stats.drain = 5.0;
        setup.assists.invincible = true;
    };
    let mut game = Sketch::with(&["M###"], change).enemy_at(TANK, 3, 0);
    game.until(wait(), is!(MonsterHurt { .. }));
    assert_eq!(game.monster().energy, 100.0);
}

#[test]
fn quick_destruction_multiplies_the_score_until_a_pause() {
    let mut game = Sketch::new(&["M1111111"]);
    game.run(240, east());
    assert_eq!((game.state().tally.best_combo, game.state().tally.score), (7, 5 * 10 + 2 * 20));
    assert_eq!(game.count(is!(ComboEnded { count: 7 })), 1);
}

#[test]
fn a_roar_wipes_out_what_is_near_and_takes_a_charge() {
    let mut game = Sketch::new(&["M########"]).enemy_at(TANK, 3, 0);
    game.until(wait(), is!(EnemyFired { .. }));
    let mut game = game.enemy_at(TANK, 8, 0);
    game.run(40, roar());
    assert_eq!(game.enemies().len(), 1);
    assert_eq!(game.state().shells.len(), 0);
    assert_eq!(game.monster().charges, 0);
    assert_eq!(game.count(is!(RoarRefused { .. })), 0, "holding the button asks only once");
    assert_eq!(game.run(1, wait()).run(1, roar()).count(is!(RoarRefused { .. })), 1);
}

#[test]
fn the_roar_refills_by_squashing_people_and_not_by_time() {
    let mut game = Sketch::with(&["M#"], |setup| {
        setup.mission.people = Some(3);
        setup.tuning.monsters[0].roar.people_per_charge = 3;
        setup.tuning.rules.people.panic_speed = 0.0;
        setup.tuning.monsters[0].stats.body = 0.95;
    });
    assert_eq!(game.run(600, wait()).monster().charges, 1);
    game.run(30, east());
    assert_eq!((game.state().tally.people, game.monster().charges), (3, 2));
}

#[test]
fn a_phase_passes_through_buildings_and_water_for_energy() {
    let mut game = Sketch::new(&["M7~##"]);
    game.run(20, wait().phasing(true));
    assert_eq!((game.monster().at.tile(), game.monster().energy), (Tile::new(3, 0), 94.0));
    assert_eq!(game.row(0, 2), "_7");
}

#[test]
fn a_phase_bursts_out_of_a_house_but_is_refused_by_towers_or_hunger() {
    assert_eq!(Sketch::new(&["M77177"]).run(20, wait().phasing(true)).row(0, 6), "_77_77");
    let mut walled = Sketch::new(&["M777777"]);
    assert_eq!(walled.run(20, wait().phasing(true)).count(is!(PhaseRefused { .. })), 1);
    let mut hungry = Sketch::new(&["M####"]);
    hungry.monster().energy = 6.0;
    assert_eq!(hungry.run(20, wait().phasing(true)).monster().energy, 6.0);
}

#[test]
fn a_phase_passes_through_a_shell() {
    let mut game = Sketch::new(&["M###"]).enemy_at(TANK, 3, 0);
    game.until(wait(), is!(EnemyFired { .. }));
    assert_eq!(game.run(60, wait().phasing(true)).count(is!(MonsterHurt { .. })), 0);
}

#[test]
fn a_pickup_appears_in_the_street_and_its_boost_runs_out() {
    let mut game = Sketch::with(&["M###"], |setup| setup.mission.pickups = Some(Seconds(100.0)));
    game.run(3001, wait());
    assert_eq!(game.state().pickups[0].tile, Tile::new(3, 0));
    game.until(east(), is!(PickupTaken { .. }));
    assert_eq!(game.until(wait(), is!(BoostEnded { .. })), 480);
}

#[test]
fn each_boost_does_its_own_thing() {
    let boosted = |rows: &[&str], boost: Boost| {
        let mut game = Sketch::with(rows, |setup| setup.tuning.monsters[0].stats.drain = 6.0);
        game.monster().boosts[boost as usize] = Ticks(9999);
        game
    };
    assert_eq!(boosted(&["M7"], Boost::Frenzy).until(east(), is!(Collapsed { .. })), 3 + 6 * 6);
    assert_eq!(boosted(&["M######"], Boost::Swift).run(60, east()).monster().at.tile().x, 5);
    assert_eq!(boosted(&["M"], Boost::Feast).run(60, wait()).monster().energy, 100.0);
    let mut warded = boosted(&["M###"], Boost::Ward).enemy_at(TANK, 3, 0);
    warded.until(wait(), is!(ShellBurst { .. }));
    assert_eq!(warded.state().tally.hurts, 0);
}

#[test]
fn a_step_that_ends_exactly_at_a_wall_does_not_round_into_it() {
    let mut game = Sketch::new(&["###########M~"]);
    let rules = game.game.setup().tuning.monsters[0].stats.clone();
    let half = rules.body / 2.0;
    for push in 1..=127 {
        let command = go(Vec2::X * push as f32 / 127.0);
        let flush = 12.0 - half - command.direction().x * rules.speed * Ticks::STEP;
        for start in [flush.next_down(), flush, flush.next_up()] {
            game.monster().at.0.x = start;
            assert!(game.run(1, command).monster().at.0.x + half < 12.0, "from {start}");
        }
    }
}
