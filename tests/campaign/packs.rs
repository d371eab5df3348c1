//! The Packs screen, and whose progress and scores are whose.

use std::fs;
use std::path::{Path, PathBuf};

use polterex::internal::content::LevelId;
use polterex::internal::game::{Button, Signal};
use polterex::internal::load::{builtin, open_all};
use polterex::internal::packs::export;
use serde_json::json;
use tempfile::TempDir;

use crate::player::{BACK, DOWN, FIRE, LEFT, Player, RIGHT};

const TO_PACKS: [Button; 3] = [RIGHT, DOWN, FIRE];

struct Yard(TempDir);

impl Yard {
    fn folder(&self, name: &str, files: &[(&str, String)]) -> PathBuf {
        let dir = self.0.path().join(name);
        fs::create_dir_all(&dir).unwrap();
        files.iter().for_each(|(file, text)| fs::write(dir.join(file), text).unwrap());
        dir
    }

    fn campaign(&self, name: &str, id: &str) -> PathBuf {
        self.folder(
            name,
            &[levels(), ("pack.json", json!({"id": id, "replaces": ["levels"]}).to_string())],
        )
    }

    fn speed_mod(&self, speed: u32) -> PathBuf {
        let id = format!("speed-{speed}");
        let rules = json!({"monster": {"speed": speed}}).to_string();
        self.folder(&id, &[("pack.json", json!({"id": id}).to_string()), ("rules.json", rules)])
    }
}

fn levels() -> (&'static str, String) {
    let level = json!({
        "id": 0, "name": "Mine", "type": 1, "style": 0, "size": 16, "density": 1, "level": 1,
        "connections": 1, "enemies": [], "destructGoal": 30,
    });
    ("levels.json", json!({"levels": [level]}).to_string())
}

fn zipped(dir: &Path) -> PathBuf {
    let made = export(&open_all([dir]).unwrap()[0], &builtin(), &Default::default()).unwrap();
    fs::write(dir.with_extension("zip"), made.zip).unwrap();
    dir.with_extension("zip")
}

fn start() -> (Player, Yard) {
    (Player::new(builtin()), Yard(TempDir::new().unwrap()))
}

impl Player {
    fn speed(&self) -> f32 {
        self.content().tuning.monsters[0].stats.speed
    }

    fn wins_with(&mut self, data: &[&Path]) -> usize {
        self.relaunch(data);
        self.progress().wins().count()
    }

    fn drop_zip(&mut self, dir: &Path) -> &'static str {
        self.screens.feed(Signal::DroppedZip(zipped(dir)));
        self.screen()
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
fn a_zip_in_the_packs_folder_is_in_use_and_a_broken_one_is_left_out_with_a_notice() {
    let (mut player, yard) = start();
    let shelf = player.profile().join("packs");
    fs::create_dir(&shelf).unwrap();
    fs::copy(zipped(&yard.speed_mod(5)), shelf.join("a.zip")).unwrap();
    fs::copy(zipped(&yard.speed_mod(999)), shelf.join("b.zip")).unwrap();
    fs::write(shelf.join("c.zip"), "no zip").unwrap();
    player.relaunch(&[]);
    assert_eq!(player.speed(), 5.0);
    assert!(player.screens.notice().unwrap().contains("b.zip is left out"));
}

#[test]
fn a_dropped_pack_with_an_error_is_refused_and_nothing_is_written() {
    let (mut player, yard) = start();
    assert_eq!(player.drop_zip(&yard.speed_mod(999)), "title");
    assert!(player.screens.notice().unwrap().starts_with("Not installed: error: `speed` is 999"));
    assert_eq!(player.files().len(), 0);
}

#[test]
fn progress_goes_by_the_id_and_what_was_saved_under_the_path_is_carried_over() {
    let (mut player, yard) = start();
    let plain = yard.folder("mine", &[levels()]);
    player.relaunch(&[&plain]);
    player.win_first_level();
    assert_eq!(player.wins_with(&[&yard.campaign("mine", "venice")]), 1);
    assert_eq!(
        player.files().keys().filter(|path| path.ends_with("level-0-best.replay")).count(),
        2
    );
    assert_eq!(player.wins_with(&[&yard.campaign("renamed", "venice")]), 1);
    assert_eq!(
        [player.wins_with(&[&yard.campaign("other", "../rome")]), player.wins_with(&[])],
        [0, 0]
    );
    player.drop_zip(&plain);
    assert_eq!(player.progress().wins().count(), 1);
}

#[test]
fn a_mod_shares_the_campaigns_wins_but_keeps_its_scores_and_replays_apart() {
    let (mut player, yard) = start();
    let campaign = yard.campaign("mine", "mine");
    player.relaunch(&[&campaign, &yard.speed_mod(6)]);
    player.win_first_level();
    let has_a_best = |player: &Player| {
        player.progress().level_best(LevelId(0), player.screens.session().usual_class()).is_some()
    };
    assert!(has_a_best(&player));
    for others in [vec![campaign.clone()], vec![campaign.clone(), yard.speed_mod(2)]] {
        let paths = Vec::from_iter(others.iter().map(PathBuf::as_path));
        assert_eq!((player.wins_with(&paths), has_a_best(&player)), (1, false));
    }
    let bests = Vec::from_iter(
        player.files().into_keys().filter(|path| path.ends_with("level-0-best.replay")),
    );
    assert!(matches!(&bests[..], [only] if only.to_string_lossy().contains("mods-")), "{bests:?}");
}

#[test]
fn a_pack_that_changes_levels_starts_from_the_wins_below_it_and_leaves_them_alone() {
    let (mut player, yard) = start();
    let campaign = yard.campaign("mine", "mine");
    let patch = ("levels.json", r#"{"levels":[{"id":0,"destructGoal":20}]}"#.to_owned());
    let easier = yard.folder("easier", &[("pack.json", r#"{"id":"easier"}"#.into()), patch]);
    player.relaunch(&[&campaign]);
    player.win_first_level();
    let before = player.progress().clone();
    assert_eq!(
        (player.wins_with(&[&campaign, &easier]), player.progress().best_score(LevelId(0))),
        (1, Some(0.into()))
    );
    player.relaunch(&[&campaign]);
    assert_eq!(player.progress().best_score(LevelId(0)), before.best_score(LevelId(0)));
}
