//! The Packs screen: installing, ordering, switching and removing.

use std::fs;
use std::time::SystemTime;

use polterex::internal::game::Button;
use polterex::internal::load::builtin;
use serde_json::json;

use crate::campaign::player::{BACK, DOWN, FIRE, LEFT, Player, RIGHT};
use crate::campaign::yard::{Yard, start};

const TO_PACKS: [Button; 3] = [RIGHT, DOWN, FIRE];

impl Player {
    fn speed(&self) -> f32 {
        self.content().tuning.monsters[0].stats.speed
    }

    fn notice(&self) -> &str {
        self.screens.notice().unwrap_or_default()
    }
}

impl Yard {
    /// A version of one mod, which shows in the monster's speed.
    fn version(&self, version: &str, speed: u32) -> std::path::PathBuf {
        let dir =
            self.folder(&format!("v{speed}"), json!({"rules": {"monster": {"speed": speed}}}));
        fs::write(dir.join("pack.json"), format!(r#"{{"id": "a", "version": {version}}}"#))
            .unwrap();
        dir
    }
}

#[test]
fn dropped_packs_are_installed_and_can_be_ordered_and_switched_for_good() {
    let (mut player, yard) = start();
    assert_eq!([2, 6].map(|speed| player.drop_zip(&yard.speed_mod(speed))), ["packs"; 2]);
    assert_eq!(player.speed(), 6.0);
    player.press(&[RIGHT]);
    assert_eq!(player.speed(), 2.0);
    player.relaunch(&[]);
    assert_eq!((player.speed(), player.press(&TO_PACKS)), (2.0, "packs"));
    player.press(&[FIRE]);
    assert_eq!(player.speed(), 6.0);
    player.press(&[DOWN, LEFT, FIRE, BACK]);
    player.relaunch(&[]);
    assert_eq!(player.content().tuning, builtin().tuning);
}

#[test]
fn a_broken_pack_is_reported_once_and_can_be_switched_off_or_removed() {
    let (mut player, yard) = start();
    player.copy_to_shelf(&yard.speed_mod(5), "a.zip");
    player.copy_to_shelf(&yard.speed_mod(999), "b.zip");
    fs::write(player.shelf().dir().join("c.zip"), "no zip").unwrap();
    player.relaunch(&[]);
    assert_eq!(player.speed(), 5.0);
    assert_eq!(player.press(&TO_PACKS), "packs");
    for file in ["c.zip", "b.zip"] {
        assert!(player.notice().contains(&format!("{file} is left out")));
        player.wait(360);
    }
    player.screens.reload(player.screens.career().launch.source().load_what_works());
    assert_eq!(player.notice(), "");

    assert_eq!(player.press(&[FIRE, DOWN, Button::Phase]), "question");
    assert_eq!(player.press(&[DOWN, FIRE]), "packs");
    player.relaunch(&[]);
    assert_eq!((player.notice(), player.shelf().list().len()), ("", 2));
    assert!(player.shelf().removed().join("b.zip").exists());
}

#[test]
fn a_dropped_pack_with_an_error_is_refused_and_nothing_is_written() {
    let (mut player, yard) = start();
    assert_eq!(player.drop_zip(&yard.speed_mod(999)), "title");
    assert!(player.notice().starts_with("Not installed: error: `speed` is 999"));
    assert_eq!(player.files().len(), 0);
}

#[test]
fn a_damaged_or_newer_list_of_packs_is_kept_and_the_player_is_told() {
    let (mut player, yard) = start();
    player.drop_zip(&yard.speed_mod(6));
    player.press(&[FIRE, FIRE, FIRE]);
    let list = player.profile().join("packs.json");
    fs::write(&list, "{\"version\": 1, \"packs\": [").unwrap();
    player.relaunch(&[]);
    assert!(player.notice().contains("packs.damaged-1.json. The backup is in use"));

    let newer = r#"{"version": 2, "packs": []}"#;
    fs::write(&list, newer).unwrap();
    player.relaunch(&[]);
    assert!(player.notice().contains("packs.json is from a newer Polterex"));
    player.press(&[&TO_PACKS[..], &[FIRE]].concat());
    assert_eq!(fs::read_to_string(&list).unwrap(), newer);
}

#[test]
fn of_two_versions_the_higher_is_used_whatever_the_dates() {
    for (low, high) in [("\"1.9\"", "\"1.10\""), ("1.9", "1.10"), ("\"1.0-rc3\"", "\"v1.0.1\"")] {
        let (mut player, yard) = start();
        player.copy_to_shelf(&yard.version(high, 6), "a.zip");
        player.copy_to_shelf(&yard.version(low, 2), "b.zip");
        let higher = fs::File::options().write(true).open(player.shelf().dir().join("a.zip"));
        higher.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        player.relaunch(&[]);
        assert_eq!((player.speed(), player.shelf().list().len()), (6.0, 1), "{high}");
    }
}

#[test]
fn an_older_version_replaces_a_newer_only_if_the_player_says_so() {
    let (mut player, yard) = start();
    let older = yard.version("1", 2);
    assert_eq!([player.drop_zip(&older), player.drop_zip(&yard.version("2", 6))], ["packs"; 2]);
    assert_eq!((player.drop_zip(&older), player.press(&[FIRE])), ("question", "packs"));
    assert_eq!(player.speed(), 6.0);
    player.drop_zip(&older);
    player.press(&[DOWN, FIRE]);
    player.relaunch(&[]);
    assert_eq!(player.speed(), 2.0);
    assert_eq!(fs::read_dir(player.shelf().removed()).unwrap().count(), 1);
}

#[test]
fn two_that_share_only_an_id_both_install_and_each_has_its_own_progress() {
    let (mut player, yard) = start();
    player.drop_zip(&yard.campaign("Ann's", json!({"id": "mine", "author": "Ann"})));
    player.win("Ann's");
    let bobs = yard.campaign("Bob's", json!({"id": "mine", "author": "Bob"}));
    assert_eq!(player.drop_zip(&bobs), "packs");
    assert!(!player.has_won("Bob's"));
    player.press(&[DOWN, FIRE]);
    assert!(player.has_won("Ann's"));
}

#[test]
fn where_only_the_name_differs_the_player_says_whether_it_is_the_same_pack() {
    for (answer, is_the_same) in [(&[FIRE][..], false), (&[DOWN, FIRE], true)] {
        for is_dropped in [true, false] {
            let (mut player, yard) = start();
            player.drop_zip(&yard.campaign("Old", json!({"id": "mine", "name": "Old"})));
            player.win("Old");
            let new = yard.campaign("New", json!({"id": "mine", "name": "New", "version": 2}));
            if is_dropped {
                player.drop_zip(&new);
            } else {
                player.copy_to_shelf(&new, "new.zip");
                player.relaunch(&[]);
            }
            assert_eq!(player.screen(), "question");
            player.press(answer);
            assert_eq!(player.decline_to_play(), "packs");
            player.relaunch(&[]);
            assert_eq!((player.screen(), player.has_won("New")), ("title", is_the_same));
            assert_eq!(player.shelf().list().len(), if is_the_same { 1 } else { 2 });
            if !is_the_same {
                let mut packs = player.shelf().list();
                packs.iter_mut().for_each(|pack| pack.is_on = pack.title() == "Old");
                player.shelf().arrange(&packs).unwrap();
                player.relaunch(&[]);
                assert!(player.has_won("Old"));
            }
        }
    }
}
