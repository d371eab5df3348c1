//! Choosing and unlocking monsters, and the mutations that a run gathers.

use polterex::internal::content::{MonsterId, WorldId};
use polterex::internal::game::{Launch, Route, ScreenStack, Session};
use polterex::internal::load::builtin;

use crate::campaign::player::*;

#[test]
fn a_monster_is_locked_until_its_world_is_finished_even_if_that_was_long_ago() {
    let choose_the_second = |has_won: bool| {
        let mut session = Session::new(builtin(), Launch { seed: Some(1), ..Launch::default() });
        let boss = session.career().content.worlds[&WorldId(0)]
            .nodes
            .values()
            .find(|node| node.boss)
            .unwrap()
            .clone();
        if has_won {
            session.library.career.progress.record_win(WorldId(0), boss.id, boss.level.unwrap(), 1);
        }
        let mut player = Player::new(builtin());
        player.screens = ScreenStack::new(session, Route::Monsters);
        (player.press(&[RIGHT, FIRE]), player.screens.settings().monsters[0])
    };
    assert_eq!(
        [false, true].map(choose_the_second),
        [("monsters", MonsterId(0)), ("title", MonsterId(1))]
    );
}

#[test]
fn a_locked_monster_plays_a_custom_city_and_not_the_campaign() {
    let mut player =
        Player::new(crate::campaign::modes::with_short_modes(with_a_short_first_level()));
    assert_eq!(
        (player.press(&[DOWN, DOWN, DOWN, FIRE, UP, UP, LEFT, FIRE]), player.play_out()),
        ("play", "clear")
    );
    assert_eq!(player.last_game().0.players[0].monster, 3);
    player.restart(|_| {});
    player.win_first_level();
    assert_eq!(player.last_game().0.players[0].monster, 0);
}

#[test]
fn an_endless_run_carries_its_mutations_down_the_chosen_road_and_a_new_run_has_none() {
    let mut player = Player::new(builtin());
    player.restart(|launch| launch.invincible = true);
    assert_eq!((player.press(&[DOWN, FIRE]), player.play_out()), ("play", "clear"));
    let held = Vec::from_iter(
        player.screens.career().wreck.as_ref().unwrap().0.state().held_mutations[0]
            .held
            .iter()
            .map(|it| it.0),
    );
    assert!(held.len() >= 2);
    assert_eq!(player.press(&[FIRE]), "crossroads");
    assert_eq!((player.press(&[RIGHT, FIRE]), player.play_out()), ("play", "clear"));
    assert_eq!(player.last_game().0.players[0].mutations, held);
    assert_eq!((player.press(&[BACK, FIRE]), player.play_out()), ("play", "clear"));
    assert_eq!(player.last_game().0.players[0].mutations, []);
    let saved =
        player.files().into_iter().find(|(path, _)| path.ends_with("progress.json")).unwrap().1;
    let found = serde_json::from_slice::<serde_json::Value>(&saved).unwrap()["mutations"].clone();
    assert!(held.iter().all(|id| found.as_array().unwrap().contains(&id.0.into())));
}
