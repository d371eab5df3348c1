//! A real town that is dropped on the window.

use polterex::internal::game::Signal;
use polterex::internal::hometown::{Hometown, Part, import};
use polterex::internal::load::builtin;
use tempfile::NamedTempFile;

use crate::player::{BACK, DOWN, FIRE, Player};
use crate::survey::Survey;

pub fn imported(survey: &Survey) -> Hometown {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, survey.xml()).unwrap();
    import(file.path(), Part::default(), &builtin().tuning, &|_| {}).unwrap()
}

#[test]
fn it_is_played_at_once_and_kept_with_its_best_score() {
    let (mut player, town) = (Player::new(builtin()), imported(&Survey::town(0.0)));
    player.screens.feed(Signal::Imported(Box::new(Ok(town.clone()))));
    assert_eq!((player.screen(), player.screens.notice()), ("play", None));
    assert_eq!(player.play_out(), "clear");
    let (setup, score) = player.last_game();
    assert_eq!(setup.mission.growth.len(), 2);

    player.restart(|_| {});
    assert_eq!(player.press(&[DOWN, DOWN, DOWN, DOWN, FIRE]), "towns");
    let (id, kept) = player.content().hometowns.first_key_value().unwrap();
    assert!(**kept == town.city);
    assert_eq!(player.progress().mode_best(&format!("town-{id}")), Some(score.into()));
    assert_eq!(player.press(&[FIRE]), "play");
    player.reload(builtin());
    assert_eq!(player.press(&[BACK]), "pause");
}

#[test]
fn a_filled_town_a_wrong_file_and_a_damaged_kept_one_each_get_a_notice() {
    let mut player = Player::new(builtin());
    player.screens.feed(Signal::Imported(Box::new(Err("cat.png: it is a picture".into()))));
    assert_eq!(
        (player.screen(), player.screens.notice()),
        ("title", Some("Not loaded: cat.png: it is a picture"))
    );

    player.restart(|_| {});
    player.screens.feed(Signal::Imported(Box::new(Ok(imported(&Survey::streets(0.0))))));
    assert!(player.screens.notice().unwrap().contains("filled in"));

    let map = player
        .files()
        .into_keys()
        .find(|path| path.extension().is_some_and(|it| it == "tmx"))
        .unwrap();
    std::fs::write(&map, "<map>").unwrap();
    player.restart(|_| {});
    assert_eq!(player.press(&[DOWN, DOWN, DOWN, DOWN, FIRE]), "towns");
    assert!(player.screens.notice().unwrap().contains("cut short") && map.exists());
}
