//! A profile that the release wrote in play: progress, settings, and its last, best and retired runs.

use std::fs;

use polterex::internal::content::{LevelId, UpgradeId};
use polterex::internal::game::{Launch, Route, ScreenStack, Session, Signal};
use polterex::internal::input::{Device, Switch};
use polterex::internal::load::load;
use polterex::internal::replay::Replay;

use crate::released::pins::{files_in, fixture};

#[test]
fn the_stored_profile_opens_whole_and_its_best_run_can_be_raced() {
    let profile = tempfile::tempdir().unwrap();
    fs::create_dir(profile.path().join("replays")).unwrap();
    for name in files_in("played-1") {
        fs::copy(fixture(&name), profile.path().join(&name["played-1/".len()..])).unwrap();
    }
    let content = load(Some(&fixture("init-1"))).unwrap().content;
    let launch = Launch { profile: Some(profile.path().into()), ..Launch::default() };
    let mut screens = ScreenStack::new(Session::new(content, launch), Route::Title);

    let best = Replay::open(&fixture("played-1/replays/level-0-best.replay")).unwrap();
    let progress = &screens.career().progress;
    let settings = screens.settings();
    assert_eq!(progress.best_score(LevelId(0)), Some(best.verdict.score.into()));
    assert!(progress.owns(UpgradeId(0)));
    assert_eq!(settings.music, 6);

    for key in ["Enter", "Enter", "ArrowDown", "Enter"] {
        screens.feed(Signal::Down(Switch::new(Device::Keyboard, key), None));
        screens.feed(Signal::Up(Switch::new(Device::Keyboard, key)));
        screens.tick();
    }
    assert_eq!(screens.screen(), "play");
}

#[test]
fn a_stored_shelf_keeps_its_packs_their_order_and_their_switches() {
    let paths = polterex::internal::packs::Shelf::in_profile(&fixture("packs-1/profile")).paths();
    let loaded = load(&paths).unwrap();
    assert_eq!(
        Vec::from_iter(loaded.packs.iter().map(|pack| pack.manifest.id.as_str())),
        ["unsaved", "fast"]
    );
    assert_eq!(
        (loaded.content.levels.len(), loaded.content.tuning.monsters[0].stats.speed),
        (1, 5.0)
    );
    assert_eq!(loaded.warnings.to_string(), "");
}
