use glam::Vec2;

use super::sketch::*;
use crate::rules::content::Look;
use crate::rules::units::{Seconds, Tile};

#[test]
fn a_tower_topples_away_from_the_blow_and_starts_a_chain() {
    let mut game = Sketch::new(&["3333333", "M735333", "3333333"]);
    game.until(east(), is!(Collapsed { .. }));
    game.run(120, wait());
    assert_eq!([game.row(0, 7), game.row(1, 7)], ["3333333", "______3"]);
    assert_eq!(game.count(is!(TowerLanded { .. })), 2);
}

#[test]
fn a_house_sinks_where_it_stands() {
    let mut game = Sketch::new(&["M33"]);
    game.until(east(), is!(Collapsed { topples: None, .. }));
    assert_eq!(game.run(120, wait()).row(0, 3), "__3");
}

#[test]
fn a_fuel_depot_wrecks_all_round_it_but_the_ghost() {
    let mut game = Sketch::new(&["MF3333", "~~#~~~"]).enemy_at(TANK, 2, 1);
    game.until(east(), is!(Collapsed { .. }));
    game.until(wait(), is!(Exploded { .. }));
    assert_eq!(game.row(0, 6), "____33");
    assert_eq!(game.enemies().len(), 0);
    assert_eq!(game.state().tally.hurts, 0);
}

#[test]
fn barracks_send_vehicles_and_a_radar_calls_jets_until_they_fall() {
    for (rows, sent) in [(["B##M"], &[Look::Tank, Look::Jeep][..]), (["R##M"], &[Look::Jet])] {
        let mut game = Sketch::invincible(&rows);
        game.until(wait(), is!(EnemyArrived { .. }));
        assert!(sent.contains(&game.game.setup().kind_of(&game.enemies()[0]).look));
        game.until(go(Vec2::NEG_X), is!(Collapsed { .. }));
        assert_eq!(game.run(1800, wait()).count(is!(EnemyArrived { .. })), 1);
    }
}

#[test]
fn a_ghost_fence_stops_even_a_phase_until_its_plant_falls() {
    let mut game = Sketch::new(&["PM######L"]);
    game.run(200, east()).run(20, east().phasing(true));
    assert_eq!(game.monster().at.tile(), Tile::new(5, 0));
    assert!(game.count(is!(FenceTouched { .. })) > 0);
    game.until(go(Vec2::NEG_X), is!(BlackedOut { .. }));
    assert_eq!(game.run(400, east()).row(0, 9), "_________");
}

#[test]
fn no_fence_cuts_the_monster_off_from_a_plant() {
    assert!(Sketch::new(&["M####L####P"]).state().ground.fences.is_empty());
}

#[test]
fn a_blackout_stops_the_barracks_in_its_district() {
    let mut game = Sketch::invincible(&["B#MP"]);
    game.until(east(), is!(BlackedOut { .. }));
    assert_eq!(game.run(1800, wait()).count(is!(EnemyArrived { .. })), 0);
}

#[test]
fn rubble_grows_back_where_a_level_renews_but_never_onto_the_monster() {
    let mut game = Sketch::with(&["###M2"], |setup| setup.mission.renew = Some(Seconds(1.0)));
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!(game.run(300, wait()).row(0, 5), "_____");
    game.until(go(Vec2::NEG_X), is!(Regrew { .. }));
    assert_eq!(game.row(0, 5), "____2");
}
