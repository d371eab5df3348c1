//! The choice on a beaten node.

use std::fs;

use polterex::internal::content::{Goal, LevelId};
use polterex::internal::replay::Replay;

use crate::player::{BACK, DOWN, FIRE, Player, UP, with_a_short_first_level};

const BEST: &str = "level-0-best";

/// Has won the first level on seed 1, and is back at the title with new cities on seed 2.
fn veteran() -> Player {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    player.restart(|launch| launch.seed = Some(2));
    player
}

/// From the title: the race is refused, a new city is won, and then that run can be raced.
fn assert_recovers(mut player: Player) {
    assert_eq!(player.press(&[FIRE, FIRE, DOWN, FIRE]), "rematch");
    assert_eq!((player.press(&[UP, FIRE]), player.play_out()), ("play", "clear"));
    assert_eq!(Replay::open(&player.replay(BEST)).unwrap().setup.seed, 2);
    assert_eq!(player.press(&[FIRE, FIRE, DOWN, FIRE]), "play");
}

#[test]
fn a_beaten_node_offers_a_new_city_or_a_race_on_the_old_one() {
    let mut player = veteran();
    assert_eq!([player.press(&[FIRE, FIRE]), player.press(&[BACK])], ["rematch", "world"]);
    for (keys, seed) in [(&[FIRE, DOWN, FIRE][..], 1), (&[FIRE, FIRE], 2)] {
        assert_eq!((player.press(keys), player.play_out()), ("play", "clear"));
        assert_eq!((player.last_game().0.seed, player.press(&[FIRE])), (seed, "world"));
    }
}

#[test]
fn a_missing_best_run_is_made_again() {
    let player = veteran();
    fs::remove_file(player.replay(BEST)).unwrap();
    assert_recovers(player);
}

#[test]
fn a_damaged_best_run_is_replaced() {
    let player = veteran();
    let bytes = fs::read(player.replay(BEST)).unwrap();
    fs::write(player.replay(BEST), &bytes[..bytes.len() / 2]).unwrap();
    assert_recovers(player);
}

#[test]
fn an_outdated_best_run_gives_way_even_to_a_lower_score() {
    let mut player = veteran();
    let mut content = player.content().clone();
    content.levels.get_mut(&LevelId(0)).unwrap().mission.goal = Goal::Destruction { amount: 1 };
    content.tuning.rules.monster.energy_bonus = 0;
    player.screens.reload(Ok(content));
    assert_recovers(player);
}
