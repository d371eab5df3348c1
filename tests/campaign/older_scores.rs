//! What was scored before there were tricks, once there are.

use std::fs;

use polterex::internal::audio::SoundEffect;
use polterex::internal::campaign::Class;
use polterex::internal::content::{Content, LevelId};
use polterex::internal::replay::Replay;

use crate::campaign::modes::with_short_modes;
use crate::campaign::player::{DOWN, FIRE, Player, with_a_short_first_level};

fn short_games() -> Content {
    with_short_modes(with_a_short_first_level())
}

/// With no tricks, and scores that no game with them will reach.
fn veteran() -> Player {
    let mut content = short_games();
    content.tuning.rules.combo.tricks = None;
    content.tuning.tricks.clear();
    content.tuning.monsters[0].stats.energy_bonus = 10_000;
    Player::new(content)
}

#[test]
fn a_levels_first_new_score_is_a_best_and_the_older_one_and_its_run_are_kept() {
    let mut player = veteran();
    player.win_first_level();
    let older = player.last_game().1;
    let run = fs::read(player.replay("level-0-best")).unwrap();

    let mut player = player.with_content(short_games());
    assert_eq!(player.press(&[FIRE, FIRE, FIRE]), "play");
    assert_eq!(player.play_out(), "clear");
    player.wait(600);
    let newer = player.last_game().1;
    assert!(newer < older && player.heard.contains(&SoundEffect::NewBest));

    player.restart(|_| {});
    let class = player.screens.career().level_class(&player.screens.session().ui, LevelId(0));
    let bests = [class, Class::USUAL].map(|class| player.progress().level_best(LevelId(0), class));
    assert_eq!(bests, [Some(newer.into()), Some(older.into())]);
    assert_eq!(Replay::open(&player.replay("level-0-best")).unwrap().verdict.score, newer);
    assert_eq!(fs::read(player.replay("level-0-retired")).unwrap(), run);
}

#[test]
fn so_is_a_modes() {
    let win = |player: &mut Player| {
        assert_eq!((player.press(&[DOWN, FIRE]), player.play_out()), ("play", "clear"));
        player.last_game().1
    };
    let mut player = veteran();
    let older = win(&mut player);
    let mut player = player.with_content(short_games());
    let newer = win(&mut player);
    assert!(newer < older);
    assert_eq!(player.best_in("endless"), Some(newer.into()));
    assert_eq!(player.progress().mode_best("endless"), Some(older.into()));
    let score_of = |name| Replay::open(&player.replay(name)).unwrap().verdict.score;
    assert_eq!(["endless/level-1-best", "endless/level-1-retired"].map(score_of), [newer, older]);
}
