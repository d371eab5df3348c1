//! The choice on a beaten node.

use std::fs;

use polterex::internal::content::{Content, Goal, LevelId};
use polterex::internal::replay::Replay;

use crate::campaign::player::{BACK, DOWN, FIRE, Player, RIGHT, UP, with_a_short_first_level};
use polterex::internal::game::{PlayRequest, Route};

const BEST: &str = "level-0-best";

/// Has won the first level on seed 1, and is back at the title with new cities on seed 2.
fn veteran() -> Player {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    player.restart(|launch| launch.seed = Some(2));
    player
}

/// From the title: the race is refused, a new city is won, and then that run can be raced.
fn assert_recovers(player: &mut Player) {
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
    let mut player = veteran();
    fs::remove_file(player.replay(BEST)).unwrap();
    assert_recovers(&mut player);
}

#[test]
fn each_damaged_best_run_is_kept_aside_and_the_player_is_told() {
    let mut player = veteran();
    for (cut, aside) in [(900, "level-0-damaged"), (700, "level-0-damaged-2")] {
        let bytes = fs::read(player.replay(BEST)).unwrap();
        fs::write(player.replay(BEST), &bytes[..cut]).unwrap();
        player.restart(|_| {});
        assert_recovers(&mut player);
        assert_eq!(fs::read(player.replay(aside)).unwrap(), bytes[..cut]);
        assert!(player.screens.notice().unwrap().contains(aside));
    }
    assert_eq!(fs::read(player.replay("level-0-damaged")).unwrap().len(), 900);
}

#[test]
fn an_outdated_best_run_gives_way_even_to_a_lower_score() {
    let mut player = veteran();
    let mut content = player.content().clone();
    content.levels.get_mut(&LevelId(0)).unwrap().mission.goal = Goal::destruction(1);
    content.tuning.monsters[0].stats.energy_bonus = 0;
    player.reload(content);
    assert_recovers(&mut player);
}

fn edit(player: &mut Player, change: fn(&mut Content)) {
    let mut content = player.content().clone();
    change(&mut content);
    player.reload(content);
    player.restart(|_| {});
}

#[test]
fn only_an_edit_to_what_its_game_used_outdates_a_best_run() {
    let can_race = |change| {
        let mut player = veteran();
        edit(&mut player, change);
        player.press(&[FIRE, FIRE, DOWN, FIRE]) == "play"
    };
    let unused: [fn(&mut Content); 5] = [
        |it| it.tuning.rules.bonus.puzzle.time.0 += 5.0,
        |it| it.tuning.enemies.last_mut().unwrap().name = "Fluffy".into(),
        |it| drop(it.tuning.enemies.remove(1)),
        |it| it.tuning.rules.difficulties.hard.drain = 9.0,
        |it| it.levels.get_mut(&LevelId(0)).unwrap().name = None,
    ];
    let used: [fn(&mut Content); 4] = [
        |it| it.tuning.monsters[0].stats.speed += 0.5,
        |it| it.tuning.buildings[0].score += 1,
        |it| it.levels.get_mut(&LevelId(0)).unwrap().mission.goal = Goal::destruction(60),
        |it| it.levels.get_mut(&LevelId(0)).unwrap().city = it.levels[&LevelId(2)].city.clone(),
    ];
    assert_eq!((unused.map(can_race), used.map(can_race)), ([true; 5], [false; 4]));
}

#[test]
fn every_retired_run_is_kept_and_can_be_watched_from_its_node() {
    let mut player = veteran();
    for aside in ["level-0-retired", "level-0-retired-2"] {
        let best = fs::read(player.replay(BEST)).unwrap();
        edit(&mut player, |it| it.tuning.monsters[0].stats.energy_bonus -= 5);
        assert_recovers(&mut player);
        assert_eq!(fs::read(player.replay(aside)).unwrap(), best);
        assert!(player.screens.notice().unwrap().contains(aside));
    }
    player.restart(|_| {});
    assert_eq!(player.press(&[FIRE, FIRE, DOWN, DOWN, RIGHT, FIRE]), "replay");
    player.wait(1200);
    assert!(player.screens.notice().is_none(), "it does not diverge");
    assert_eq!(player.press(&[BACK]), "world");
}

#[test]
fn a_level_played_by_its_id_retires_its_best_run_too() {
    let mut player = Player::new(with_a_short_first_level());
    for _ in 0..2 {
        edit(&mut player, |it| it.tuning.monsters[0].stats.energy_bonus += 500);
        player.restart_at(Route::Play(PlayRequest::by_id(LevelId(0), 1)), |_| {});
        assert_eq!(player.play_out(), "clear");
    }
    assert!(player.replay("by-id/level-0-retired").exists());
}
