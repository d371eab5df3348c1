//! A real town that is dropped on the window.

use polterex::internal::game::Signal;
use polterex::internal::hometown::{Hometown, Part, import};
use polterex::internal::load::builtin;
use tempfile::NamedTempFile;

use crate::campaign::player::{BACK, DOWN, FIRE, Player};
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
    assert_eq!(player.best_in(&format!("town-{id}")), Some(score.into()));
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

#[test]
fn a_kept_town_opens_whatever_monuments_the_data_has_and_importing_it_again_repairs_it() {
    let mut survey = Survey::town(0.0);
    survey.square("building=church|name=St Rex", [190.0, 190.0], 30.0);
    let town = imported(&survey);
    let kept_towns = |player: &mut Player| {
        player.restart(|_| {});
        assert_eq!(player.press(&[DOWN, DOWN, DOWN, DOWN, FIRE]), "towns");
        player.content().hometowns.keys().copied().collect::<Vec<_>>()
    };
    let mut player = Player::new(builtin());
    player.screens.feed(Signal::Imported(Box::new(Ok(town.clone()))));
    let ids = kept_towns(&mut player);
    assert!(!town.city.layout().unwrap().monuments.is_empty() && ids.len() == 1);

    let mut renumbered = builtin();
    renumbered.tuning.monuments.iter_mut().for_each(|monument| monument.id.0 += 100);
    let mut bare = builtin();
    bare.tuning.monuments.clear();
    for content in [renumbered, bare] {
        player.reload(content);
        assert_eq!((kept_towns(&mut player), player.screens.notice()), (ids.clone(), None));
        assert_eq!(player.press(&[FIRE]), "play");
        player.wait(5);
    }

    let is_a_tileset = |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "tsx");
    std::fs::write(player.files().into_keys().find(is_a_tileset).unwrap(), "<til").unwrap();
    let mut player = player.with_content(builtin());
    assert_eq!(kept_towns(&mut player), []);
    player.screens.feed(Signal::Imported(Box::new(Ok(town))));
    let mut player = player.with_content(builtin());
    assert_eq!((kept_towns(&mut player), player.screens.notice()), (ids, None));
    assert!(player.files().values().any(|bytes| bytes == b"<til"));
}
