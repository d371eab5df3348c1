//! Two ghosts.

use glam::Vec2;

use super::sketch::{Sketch, TANK, east, go, is, wait};
use crate::rules::sim::state::{Defeat, Outcome, Presence};

const STREET: &str = "M#######################";

/// The second is two tiles east of the first, which has just fallen.
fn with_the_first_fallen() -> Sketch {
    let mut game = Sketch::new(&[STREET]);
    game.run_all(35, &[wait(), east()]).monster().energy = 0.0;
    game.run_all(1, &[wait(); 2]);
    game
}

fn energies(game: &Sketch) -> Vec<f32> {
    game.state().party().map(|monster| monster.energy).collect()
}

#[test]
fn each_ghost_follows_its_own_command() {
    let mut game = Sketch::new(&["1M2"]);
    game.run_all(20, &[go(Vec2::NEG_X), east()]);
    assert_eq!(game.row(0, 3), "___");
    assert_eq!(energies(&game), [100.0; 2]);
}

#[test]
fn a_late_joiner_shares_the_energy_and_a_leaver_gives_it_back() {
    let mut game = Sketch::new(&[STREET]);
    assert_eq!(energies(game.run(5, wait()).run_all(1, &[wait(); 2])), [50.0; 2]);
    assert_eq!(energies(game.run(1, wait())), [100.0]);
    assert_eq!(energies(game.run_all(1, &[wait(); 2])), [50.0; 2]);
}

#[test]
fn neither_walks_nor_phases_past_the_leash() {
    let mut game = Sketch::new(&[STREET]);
    game.run_all(400, &[wait(), east()]).run_all(30, &[wait(), east().phasing(true)]);
    let gap = game.state().monsters[1].at.distance(game.state().monsters[0].at);
    assert!((8.9..=9.0).contains(&gap), "{gap}");
    assert_eq!(game.count(is!(PhaseRefused { .. })), 1);
}

#[test]
fn a_fallen_ghost_is_revived_by_standing_beside_it() {
    let mut game = with_the_first_fallen();
    game.run_all(120, &[east(), wait()]);
    assert_eq!((game.state().outcome, energies(&game)), (None, vec![0.0, 100.0]));
    assert_eq!(game.monster().at.0.x, 0.5, "it cannot move");
    game.run_all(20, &[wait(), go(Vec2::NEG_X)]).run_all(48, &[wait(); 2]);
    assert_eq!((game.monster().presence, energies(&game)), (Presence::Up, vec![50.0; 2]));
}

#[test]
fn a_fallen_ghost_is_towed_and_the_army_ignores_it() {
    let mut game = with_the_first_fallen();
    game.run_all(300, &[wait(), east()]);
    let [fallen, standing] = [0, 1].map(|index| game.state().monsters[index].at);
    assert!((standing.distance(fallen) - 5.4).abs() < 0.01);
    let mut game = game.enemy_at(TANK, 8, 0);
    game.run_all(600, &[wait(); 2]);
    assert!(game.enemies()[0].at.0.x > fallen.0.x, "it drives past");
    assert!(energies(&game)[1] < 100.0);
}

#[test]
fn the_game_is_lost_when_both_are_out_of_energy() {
    let mut game = with_the_first_fallen();
    game.game.state.monsters[1].energy = 0.0;
    assert_eq!(game.run_all(1, &[wait(); 2]).state().outcome, Some(Outcome::Lost(Defeat::Starved)));
}

#[test]
fn a_leaver_hands_everything_to_a_fallen_partner() {
    assert_eq!(energies(with_the_first_fallen().run(1, wait())), [100.0]);
}

#[test]
fn a_ghost_on_a_taut_leash_swings_round_its_partner() {
    let mut game = Sketch::new(&[[STREET].as_slice(), &["############"; 5]].concat());
    game.run_all(200, &[wait(), east()]).run_all(60, &[wait(), go(Vec2::Y)]);
    let [first, second] = [0, 1].map(|index| game.state().monsters[index].at);
    assert!(second.0.y > 3.5 && first.distance(second) <= 9.0, "{second:?}");
}
