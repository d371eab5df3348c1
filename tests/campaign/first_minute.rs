//! What a new player meets.

use polterex::internal::load::builtin;
use serde_json::Value;

use crate::campaign::player::{BACK, DOWN, FIRE, Player, UP};

fn tips_shown(player: &Player) -> Value {
    let progress = player.files().into_iter().find(|(path, _)| path.ends_with("progress.json"));
    serde_json::from_slice::<Value>(&progress.unwrap().1).unwrap()["tips"].take()
}

fn by_hand() -> Player {
    let mut player = Player::new(builtin());
    player.restart(|launch| launch.autoplay = false);
    player
}

#[test]
fn the_first_level_waits_for_the_first_move_and_says_what_food_is() {
    let mut player = by_hand();
    assert_eq!(player.press(&[FIRE, FIRE]), "play");
    player.wait(30 * 60);
    assert_eq!(player.screen(), "play");
    assert!(tips_shown(&player).as_array().unwrap().contains(&"food".into()));
}

#[test]
fn all_that_the_opening_says_fits_on_one_line() {
    const ROW: usize = 48;
    let content = builtin();
    let mission = &content.levels.values().next().unwrap().mission;
    assert!(mission.acts().all(|act| act.by.is_none()), "a speaker's name takes a line");
    let lines = mission.acts().filter_map(|act| act.say.as_ref()).chain(&mission.story);
    for line in lines {
        assert!(line.chars().count() <= ROW, "{line}");
    }
}

#[test]
fn tips_can_be_turned_off() {
    let mut player = by_hand();
    assert_eq!(player.press(&[UP, UP, FIRE]), "options");
    player.press(&[UP, UP, FIRE, BACK, DOWN, DOWN]);
    assert_eq!(player.press(&[FIRE, FIRE]), "play");
    player.wait(30 * 60);
    assert_eq!(tips_shown(&player), Value::Null);
}
