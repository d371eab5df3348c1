//! Whose progress, scores and replays are whose, as the packs change.

use std::fs;
use std::path::Path;

use polterex::internal::content::{Difficulty, LevelId, UpgradeId};
use polterex::internal::replay::Replay;
use polterex::internal::save::{Profile, Settings};
use serde_json::json;

use crate::campaign::player::{FIRE, Player};
use crate::campaign::yard::{short_level, start};

impl Player {
    fn has_a_best(&self, name: &str) -> bool {
        let (level, ..) = self.stand_of(name).unwrap();
        self.progress()
            .level_best(level, self.screens.career().level_class(&self.screens.session().ui, level))
            .is_some()
    }

    fn choose(&self, difficulty: Difficulty) {
        let profile = Profile::at(self.profile().to_owned());
        profile.save_settings(&Settings { difficulty, ..Settings::default() }).unwrap();
    }
}

#[test]
fn progress_goes_by_the_pack_and_what_was_saved_under_its_path_is_carried_over() {
    let (mut player, yard) = start();
    let plain = yard.folder("Mine", json!({"levels": {"levels": [short_level(0, "Mine")]}}));
    player.relaunch(&[&plain]);
    player.win("Mine");
    player.relaunch(&[&yard.campaign("Mine", json!({"id": "venice"}))]);
    assert!(player.has_won("Mine") && player.can_see_a_run_of("Mine"));

    // Its maker signs it, renames it and moves it.
    player.relaunch(&[&yard.campaign("Mine", json!({"id": "venice", "author": "Ann"}))]);
    let moved = yard.campaign("Moved", json!({"id": "venice", "author": "Ann", "name": "New"}));
    player.relaunch(&[&moved]);
    assert!(player.has_won("Moved"));

    player.relaunch(&[&yard.campaign("Other", json!({"id": "../rome"}))]);
    assert!(!player.has_won("Other"));
    player.relaunch(&[]);
    assert_eq!(player.progress().wins().count(), 0);
}

#[test]
fn a_mod_shares_the_campaigns_wins_and_shows_its_runs_but_keeps_its_scores_apart() {
    let (mut player, yard) = start();
    let campaign = yard.campaign("Mine", json!({"id": "mine"}));
    let longer = json!({
        "pack": {"id": "longer", "requires": ["mine"]},
        "levels": {"levels": [{"id": 0, "timeLimit": 2}]},
    });
    player.relaunch(&[&campaign, &yard.folder("longer", longer)]);
    player.win("Mine");
    assert!(player.has_a_best("Mine"));
    for data in [&[&*campaign][..], &[&campaign, &yard.speed_mod(2)]] {
        player.relaunch(data);
        assert!(player.has_won("Mine") && !player.has_a_best("Mine"));
        assert!(player.can_see_a_run_of("Mine"));
    }
}

#[test]
fn two_add_ons_with_the_same_ids_keep_their_wins_in_any_order_and_over_any_campaign() {
    let (mut player, yard) = start();
    let won = yard.add_on("Won", json!({"id": "won"}));
    let other = yard.add_on("Other", json!({"id": "other"}));
    let campaign = yard.campaign("Mine", json!({"id": "mine"}));
    player.relaunch(&[&won, &other]);
    player.win("Won");
    let piles: [&[&Path]; 3] = [&[&other, &won], &[&won, &other], &[&campaign, &won, &other]];
    for pile in piles {
        player.relaunch(pile);
        assert_eq!([player.has_won("Won"), player.has_won("Other")], [true, false]);
        assert!(player.has_a_best("Won") && player.can_see_a_run_of("Won"));
        assert!(!player.can_see_a_run_of("Other"));
    }
    assert!(!player.has_won("Mine"));
}

#[test]
fn a_win_follows_its_level_to_another_node() {
    let (mut player, yard) = start();
    let pack = yard.add_on("Pier", json!({"id": "pier"}));
    player.relaunch(&[&pack]);
    player.win("Pier");
    let node =
        json!({"world": 7, "id": 3, "level": 50, "neighbors": [-1, -1, -1, -1], "x": 0, "y": 0});
    player.relaunch(&[&yard.folder("Pier", json!({"nodes": {"nodes": [node]}}))]);
    assert!(player.has_won("Pier"));
}

#[test]
fn a_mod_that_pays_nothing_undoes_no_purchase() {
    let (mut player, yard) = start();
    let campaign = yard.campaign("Mine", json!({"id": "mine"}));
    player.relaunch(&[&campaign]);
    player.win("Mine");
    player.relaunch(&[&campaign]);
    player.press(&[FIRE]);
    let upgrade = player.content().upgrades[&UpgradeId(0)].clone();
    player.trade(&upgrade);

    let mean = json!({"pack": {"id": "mean"}, "rules": {"fossils": {"level": 0, "medals": 0}}});
    for data in [&[&*campaign, &yard.folder("mean", mean)][..], &[&campaign]] {
        player.relaunch(data);
        player.press(&[FIRE]);
        assert_eq!(player.progress().perks(player.content()), upgrade.perks);
    }
}

#[test]
fn a_best_run_is_replaced_only_by_one_of_its_own_class() {
    let (mut player, yard) = start();
    let campaign = yard.campaign("Mine", json!({"id": "mine"}));
    for difficulty in [Difficulty::Hard, Difficulty::Normal, Difficulty::Easy] {
        player.choose(difficulty);
        player.relaunch(&[&campaign]);
        player.win("Mine");
    }
    let bests = player.files().into_keys().filter(|path| path.ends_with("level-0-best.replay"));
    let kept: Vec<_> = bests.map(|path| Replay::open(&path).unwrap().setup.difficulty).collect();
    assert_eq!(kept, [Difficulty::Normal, Difficulty::Easy, Difficulty::Hard]);
}

/// The release played `quick` alone, on easy, and bought an upgrade; then `pier` over it, which
/// puts its own level on the first node; and then the campaign `isle`.
fn with_the_released_profile() -> Player {
    with_the_profile("played-2")
}

fn with_the_profile(name: &str) -> Player {
    let (player, _) = start();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let mut folders = vec![fixture.clone()];
    while let Some(folder) = folders.pop() {
        let copy = player.profile().join(folder.strip_prefix(&fixture).unwrap());
        fs::create_dir_all(&copy).unwrap();
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                fs::copy(&path, copy.join(path.file_name().unwrap())).unwrap();
            }
        }
    }
    player
}

#[test]
fn what_the_release_stranded_is_joined_to_the_rest() {
    let mut player = with_the_released_profile();
    let first = player.content().levels[&LevelId(0)].title(&player.content().text);
    for (on, level) in [("", &*first), ("quick", &first), ("pier", "Pier"), ("mine", "Isle")] {
        let mut packs = player.shelf().list();
        packs.iter_mut().for_each(|pack| pack.is_on = pack.id() == Some(on));
        player.shelf().arrange(&packs).unwrap();
        player.relaunch(&[]);
        assert_eq!(player.screens.notice(), None);
        assert!(player.has_won(level) && player.can_see_a_run_of(level), "{on}");
        assert_eq!(player.progress().owns(UpgradeId(0)), on != "mine", "{on}");
    }
}

#[test]
fn it_is_joined_once_so_a_refund_stands_and_though_its_packs_are_gone() {
    let mut player = with_the_released_profile();
    fs::remove_dir_all(player.shelf().dir()).unwrap();
    player.relaunch(&[]);
    assert_eq!(player.progress().wins().map(|win| win.2).collect::<Vec<_>>(), [LevelId(0)]);
    assert!(player.progress().owns(UpgradeId(0)));
    player.press(&[FIRE]);
    player.trade(&player.content().upgrades[&UpgradeId(0)].clone());
    player.relaunch(&[]);
    assert!(!player.progress().owns(UpgradeId(0)));
}

#[test]
fn the_releases_best_run_on_easy_outlives_a_win_on_normal() {
    let mut player = with_the_released_profile();
    let mut packs = player.shelf().list();
    packs.iter_mut().for_each(|pack| pack.is_on = pack.id() == Some("quick"));
    player.shelf().arrange(&packs).unwrap();
    player.relaunch(&[]);
    player.win(&player.content().levels[&LevelId(0)].title(&player.content().text));
    let replays = player.profile().join("replays");
    let bests = player.files().into_keys().filter(|path| path.starts_with(&replays));
    let bests = bests.filter(|path| path.ends_with("level-0-best.replay"));
    let kept: Vec<_> = bests.map(|path| Replay::open(&path).unwrap().setup.difficulty).collect();
    assert_eq!(kept, [Difficulty::Normal, Difficulty::Easy]);
}

#[test]
fn the_releases_workshop_pack_opens_with_its_painted_map() {
    let mut player = with_the_released_profile();
    let works = fs::read_dir(player.profile().join("workshop")).unwrap();
    let pack = works.map(|entry| entry.unwrap().path()).next().unwrap();
    player.relaunch(&[&pack]);
    let city = &player.content().levels[&LevelId(0)].city;
    assert!(matches!(city, polterex::internal::content::CitySource::Drawn(_)));
    assert_eq!(player.press(&[FIRE, FIRE]), "play");
}

#[test]
fn a_stored_list_of_campaigns_still_tells_two_packs_with_one_id_apart() {
    let mut player = with_the_profile("campaigns-1");
    for (author, is_won) in [("Bob", false), ("Ann", true)] {
        let (_, yard) = start();
        player.relaunch(&[&yard.campaign("Mine", json!({"id": "mine", "author": author}))]);
        assert_eq!((player.has_won("Mine"), player.screens.notice()), (is_won, None));
    }
}
