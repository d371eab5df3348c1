use std::collections::BTreeSet;

use glam::Vec2;

use super::sketch::*;
use crate::rules::content::{EnemyId, LevelId};
use crate::rules::sim::{Game, Setup};
use crate::rules::units::{Seconds, Tile};
use pathfinding::directed::dijkstra::dijkstra_all;

#[test]
fn tanks_enter_by_a_connection_on_time_up_to_the_most() {
    let mut game = Sketch::with(
        &["~~~~~~~~~", "#########", "~~~~~~~~#", "~~~~~~~~M", "~~~~~~~~~", "~", "~", "~", "~", "~"],
        |setup| {
            setup.mission.enemies = vec![EnemyId(TANK)];
            setup.mission.max_enemies = Some(2);
            setup.assists.invincible = true;
        },
    );
    assert_eq!(game.until(wait(), is!(EnemyArrived { .. })), 180);
    assert_eq!(game.enemies()[0].at.tile(), Tile::new(0, 1));
    assert_eq!(game.until(wait(), is!(EnemyArrived { .. })), 300);
    assert_eq!(game.run(1200, wait()).enemies().len(), 2);
}

#[test]
fn a_tank_drives_round_buildings_and_stops_at_range_with_a_line_of_sight() {
    let mut game = Sketch::new(&["M####", "7777#", "#####"]).enemy_at(TANK, 0, 2);
    game.until(wait(), is!(EnemyWoundUp { .. }));
    assert_eq!(game.enemies()[0].at, Tile::new(3, 0).centre());
}

#[test]
fn a_tank_takes_the_short_cut_that_a_collapse_opens() {
    let mut game = Sketch::new(&["M##########", "1777777777#", "###########"]).enemy_at(TANK, 2, 2);
    game.until(go(Vec2::Y), is!(Collapsed { .. }));
    game.until(wait(), is!(EnemyWoundUp { .. }));
    assert_eq!(game.enemies()[0].at.tile(), Tile::new(0, 2));
}

#[test]
fn tanks_queue_on_tiles_of_their_own_and_flank_when_they_can() {
    let game = Sketch::invincible(&["M########", "#777#7777", "#####7777"]);
    let mut game = game.enemy_at(TANK, 6, 0).enemy_at(TANK, 7, 0).enemy_at(TANK, 8, 0);
    game.run(900, wait());
    let tiles: BTreeSet<Tile> = game.enemies().iter().map(|enemy| enemy.at.tile()).collect();
    assert_eq!(tiles.len(), 3);
    assert!(tiles.contains(&Tile::new(0, 2)), "one should go round the block: {tiles:?}");
}

#[test]
fn the_monster_crushes_a_tank_for_energy() {
    let mut game = Sketch::new(&["M#"]).enemy_at(TANK, 1, 0);
    game.monster().energy = 50.0;
    game.until(east(), is!(EnemyWrecked { .. }));
    assert_eq!(game.monster().energy, 60.0);
}

#[test]
fn the_shared_field_agrees_with_dijkstra() {
    for seed in 0..10 {
        let mut game =
            Game::new(Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(4)], seed).into());
        (0..200).for_each(|tick| {
            game.step(&[if tick < 190 { go(Vec2::new(1.0, 0.5)) } else { wait() }])
        });
        let state = game.state();
        let start = game.state().monsters[0].at.tile();
        let onward = |tile: &Tile| tile.steps(|next| state.ground.is_open(next));
        let truth = dijkstra_all(&start, onward);
        for tile in state.ground.terrain().tiles().filter(|&tile| tile != start) {
            assert_eq!(state.distances.steps(tile), truth.get(&tile).map(|&(_, steps)| steps));
        }
    }
}

#[test]
fn a_helicopter_cannot_be_stepped_on_but_a_roar_downs_it() {
    let mut game = Sketch::new(&["M"]).enemy_at(HELICOPTER, 0, 0);
    assert_eq!(game.run(10, wait()).enemies().len(), 1);
    assert_eq!(game.run(1, roar()).enemies().len(), 0);
}

#[test]
fn a_helicopter_shoots_over_the_roofs_and_at_last_goes_home() {
    let mut game = Sketch::invincible(&["777", "7M7", "777"]).enemy_at(HELICOPTER, 7, 7);
    game.run(Seconds(30.0).ticks().0, wait());
    assert!(game.state().tally.hurts > 0);
    assert_eq!((game.enemies().len(), game.state().tally.enemies), (0, 0));
}

#[test]
fn a_gunboat_keeps_to_the_water_and_a_phase_across_sinks_it() {
    let mut game = Sketch::invincible(&["M77777", "~~~~~~", "######"]).enemy_at(GUNBOAT, 5, 1);
    game.until(wait(), is!(EnemyWoundUp { .. }));
    assert_eq!(game.enemies()[0].at.tile().y, 1);
    let mut game = Sketch::new(&["M", "~", "#"]).enemy_at(GUNBOAT, 0, 1);
    assert_eq!(game.run(20, go(Vec2::Y).phasing(true)).enemies().len(), 0);
}

#[test]
fn jeeps_come_as_a_pack() {
    let mut game = Sketch::with(&["~~~~~~~~~~~~~~~", "##############M"], |setup| {
        setup.mission.enemies = vec![EnemyId(JEEP)]
    });
    assert_eq!(game.run(260, wait()).count(is!(EnemyArrived { .. })), 3);
}

#[test]
fn a_boss_does_not_leave_the_city_to_get_round_a_tower() {
    let mut game = Sketch::with(&["M7777777#", "#7777777#"], |setup| {
        let boss = setup.tuning.place_of(EnemyId(DEMOLISHER));
        setup.tuning.enemies[boss].attacks.clear();
    })
    .enemy_at(DEMOLISHER, 8, 0);
    for _ in 0..300 {
        let at = game.run(1, wait()).enemies()[0].at;
        assert!(game.state().ground.terrain().contains(at.tile()), "{at:?}");
    }
}
