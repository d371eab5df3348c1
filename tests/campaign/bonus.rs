//! The screen round the two bonus games.

use polterex::internal::content::{BonusKind, Content, Site};
use polterex::internal::game::{Route, Signal};

use crate::campaign::player::{
    BACK, DOWN, FIRE, LEFT, Player, RIGHT, UP, with_a_short_first_level,
};

/// The first stop of a kind.
pub fn stop(content: &Content, kind: BonusKind) -> Route {
    let mut nodes =
        content.worlds.values().flat_map(|it| it.nodes.values().map(|node| (it.id, node)));
    let (world, node) = nodes.find(|(_, node)| node.site == Some(Site::Bonus(kind))).unwrap();
    Route::Bonus { world, node: node.id, kind }
}

#[test]
fn a_fall_pauses_with_the_focus_and_pays_for_its_first_win_only() {
    let mut content = with_a_short_first_level();
    let fall = &mut content.tuning.rules.bonus.fall;
    fall.time.0 = 10.0;
    fall.lives = 9;
    fall.mercy.0 = 5.0;
    let (reward, mut player) = (content.tuning.rules.fossils.bonus, Player::new(content));
    player.restart_at(stop(player.content(), BonusKind::Fall), |_| {});
    player.screens.feed(Signal::Blur);
    player.wait(3600);
    assert_eq!((player.screen(), player.fossils()), ("pause", 0));

    assert_eq!((player.press(&[FIRE]), player.play_out()), ("bonus", "prize"));
    player.wait(60);
    assert_eq!((player.press(&[DOWN, FIRE]), player.play_out()), ("bonus", "prize"));
    assert_eq!(player.press(&[FIRE]), "world");
    player.restart(|_| {});
    assert_eq!(player.fossils(), reward);
}

#[test]
fn a_puzzle_left_alone_pays_nothing_and_can_be_tried_again() {
    let mut content = with_a_short_first_level();
    content.tuning.rules.bonus.puzzle.slides = 1;
    let (reward, mut player) = (content.tuning.rules.fossils.bonus, Player::new(content));
    player.restart_at(stop(player.content(), BonusKind::Puzzle), |_| {});
    assert_eq!((player.play_out(), player.fossils()), ("prize", 0));
    // One of the four keys solves it.
    for key in [UP, DOWN, LEFT, RIGHT] {
        if player.fossils() == 0 {
            assert_eq!(player.press(&[FIRE]), "bonus");
            player.wait(300);
            if player.press(&[key]) == "bonus" {
                player.play_out();
            }
        }
    }
    assert_eq!((player.fossils(), player.press(&[FIRE])), (reward, "world"));
}

#[test]
fn after_a_restart_the_puzzle_is_of_the_newest_replay_or_else_of_a_bots_run() {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    let (wrecked, puzzle) = (player.last_game(), stop(player.content(), BonusKind::Puzzle));
    player.restart_at(puzzle.clone(), |launch| launch.seed = Some(2));
    assert!(player.last_game() == wrecked);

    std::fs::write(player.replay("level-0-last"), "damaged").unwrap();
    player.restart_at(puzzle, |_| {});
    let (setup, score) = player.last_game();
    assert!(setup.seed == 2 && score > 0);
    assert_eq!(player.press(&[BACK, UP, FIRE]), "world");
}
