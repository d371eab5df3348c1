//! With a damaged profile the game starts, loses no file, and can save again.

use std::fs;

use polterex::internal::campaign::Progress;
use polterex::internal::content::{NodeId, WorldId};
use polterex::internal::game::{Launch, Route, ScreenStack, Session};
use polterex::internal::save::{Profile, Settings};

use crate::folder::{BUILT_IN, Folder};
use crate::rounds::Rounds;
use crate::{damage, trial};

const PROGRESS: &[u8] = include_bytes!("../fixtures/profile-1/progress.json");

/// Progress and settings, as they are saved today.
fn sound_files() -> [(&'static str, Vec<u8>); 2] {
    let folder = Folder::empty().with("progress.json", PROGRESS);
    let profile = Profile::at(folder.path().to_owned());
    let mut progress = Progress::default();
    progress.record_secret(WorldId(1), NodeId(1));
    profile.save_progress(&progress).unwrap();
    profile.save_settings(&Settings::default()).unwrap();
    let read = |stem| fs::read(folder.path().join(format!("{stem}.json"))).unwrap();
    ["progress", "settings"].map(|stem| (stem, read(stem)))
}

#[test]
fn damaged_profiles() {
    let files = sound_files();
    Rounds { quick: 60, full: 3000 }.run_damaging(move |dice| {
        let (stem, sound) = dice.pick(&files).unwrap();
        let damaged = damage::to_json(sound, dice);
        let folder = Folder::empty().with(&format!("{stem}.json"), &damaged);
        let profile = Profile::at(folder.path().to_owned());
        let ((progress, notice), (settings, other_notice)) =
            (profile.load_progress(), profile.load_settings());
        let notice = notice.or(other_notice);

        let saved = profile.save_progress(&progress).and(profile.save_settings(&settings));
        let is_newer = notice
            .as_ref()
            .is_some_and(|notice| notice.say(&BUILT_IN.text).contains("newer Polterex"));
        assert_eq!(saved.is_err(), is_newer, "{saved:?}");
        assert_eq!(profile.load_progress().0, progress);
        if notice.is_some() {
            let kept = format!("{stem}{}.json", if is_newer { "" } else { ".damaged-1" });
            assert_eq!(fs::read(folder.path().join(kept)).unwrap(), damaged);
            return false;
        }
        let launch = Launch { profile: Some(folder.path().into()), ..Launch::default() };
        let world = Route::World { world: None, just_beaten: None };
        let first = [Route::Title, world, Route::Upgrades].into_iter().nth(dice.below(3));
        trial::show(ScreenStack::new(Session::new(BUILT_IN.clone(), launch), first.unwrap()), 30);
        true
    });
}
