//! The profile's folder cannot be written.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use log::{LevelFilter, Log, Metadata, Record};
use polterex::internal::campaign::start;
use polterex::internal::content::Goal;
use polterex::internal::game::{Entry, Launch, Route, ScreenStack, Session};
use polterex::internal::load::builtin;
use polterex::internal::save::Profile;

use crate::saving::child;
use crate::saving::scratch::{Scratch, progress};

/// Root may write anywhere, until it gives up that right.
const AS_A_MORTAL: &str = "exec setpriv --inh-caps=-dac_override --bounding-set=-dac_override";

/// The game logs each notice that it shows as a warning.
struct Warnings;

impl Log for Warnings {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        eprintln!("{}", record.args());
    }

    fn flush(&self) {}
}

fn win_the_first_level(profile: &Profile) {
    let mut content = builtin();
    let world = content.worlds.values().next().unwrap();
    let (place, level) = ((world.id, start(world)), world.nodes[&start(world)].level.unwrap());
    content.levels.get_mut(&level).unwrap().mission.goal = Goal::destruction(40);
    let profile = Some(profile.dir().to_owned());
    let launch = Launch { profile, seed: Some(1), autoplay: true, ..Launch::default() };
    let session = Session::new(content, launch);
    assert_eq!(session.library.career.progress, progress(5));

    let first = Route::Play(session.career().request(level, Entry::Node(place.0, place.1)));
    let mut screens = ScreenStack::new(session, first);
    for _ in 0..1800 {
        screens.tick();
    }
    assert_eq!(screens.screen(), "clear");
    assert!(screens.career().progress.best_score(level).is_some());
}

#[test]
fn the_game_plays_on_with_a_warning() {
    const TEST: &str = "read_only::the_game_plays_on_with_a_warning";
    if let Some(profile) = child::profile() {
        log::set_logger(&Warnings).unwrap();
        log::set_max_level(LevelFilter::Warn);
        return win_the_first_level(&profile);
    }
    let scratch = Scratch::holding(5);
    let set_mode = |mode| fs::set_permissions(scratch.dir(), Permissions::from_mode(mode)).unwrap();
    let is_root = scratch.dir().metadata().unwrap().uid() == 0;
    set_mode(0o555);
    let warnings = child::run(TEST, if is_root { AS_A_MORTAL } else { "exec" }, &scratch);
    set_mode(0o755);
    let is_about_progress = |line: &str| {
        ["Not saved", "/progress.", "Permission denied"].iter().all(|phrase| line.contains(phrase))
    };
    assert!(warnings.lines().any(is_about_progress), "{warnings}");
    assert_eq!(scratch.load(), progress(5));
}
