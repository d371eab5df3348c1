//! The game is killed while it saves.

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use polterex::internal::dice::Dice;
use polterex::internal::load::builtin;
use polterex::internal::replay::{Recorder, ReplayStore};
use polterex::internal::sim::{Game, Setup};

use crate::saving::child;
use crate::saving::scratch::{Scratch, progress};

const KILLS: u32 = 200;
const FIRST: u32 = 20;

fn make_a_day_old(path: &Path) {
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
    File::open(path).unwrap().set_modified(yesterday).unwrap();
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_or_the_new_progress_whole() {
    const TEST: &str = "kills::a_kill_at_any_moment_leaves_the_old_or_the_new_progress_whole";
    if let Some(profile) = child::profile() {
        for steps in FIRST + 1..u32::MAX {
            profile.save_progress(&progress(steps)).unwrap();
            eprintln!("{steps}");
        }
    }
    let mut dice = Dice::new(1, "kills");
    for kill in 0..KILLS {
        let scratch = Scratch::holding(FIRST);
        let old = child::kill_while_saving(TEST, &scratch, &mut dice);
        assert!([old, old + 1].map(progress).contains(&scratch.load()), "kill {kill}");
        scratch.damage();
        assert!([old - 1, old].map(progress).contains(&scratch.recover()), "backup {kill}");
    }
}

#[test]
fn what_a_kill_leaves_behind_goes_once_nobody_can_be_writing_it() {
    const TEST: &str = "kills::what_a_kill_leaves_behind_goes_once_nobody_can_be_writing_it";
    if let Some(profile) = child::profile() {
        return profile.save_progress(&progress(200)).unwrap();
    }
    let scratch = Scratch::holding(FIRST);
    // The system kills a process that writes past its limit: here the backup, then the file.
    for blocks in [1, 8] {
        let launch = format!("ulimit -c 0; ulimit -f {blocks}; exec");
        assert!(child::command(TEST, &launch, &scratch).status().unwrap().signal().is_some());
    }
    let notes = scratch.dir().join(".progress.json.notes");
    fs::write(&notes, "the player's own").unwrap();
    scratch.profile().save_progress(&progress(FIRST + 1)).unwrap();
    assert_eq!(scratch.strays().len(), 3);

    scratch.strays().iter().for_each(|stray| make_a_day_old(stray));
    scratch.profile().save_progress(&progress(FIRST + 2)).unwrap();
    assert_eq!(scratch.strays(), [notes]);
}

#[test]
fn so_does_what_it_leaves_among_the_replays() {
    let (scratch, content) = (Scratch::holding(FIRST), builtin());
    let level = content.levels.values().next().unwrap();
    let game = Game::new(Setup::for_level(&content, level, 7).into());
    let replay = Recorder::new(&content, level, &game).finish(&game);
    let store = ReplayStore::in_folder(scratch.dir());
    store.keep(&replay, |_| true).unwrap();
    for which in ["last", "best"] {
        let name = format!("replays/.level-{}-{which}.replay.x7Kq2M", level.id);
        let stray = scratch.dir().join(name);
        fs::write(&stray, "{").unwrap();
        make_a_day_old(&stray);
        store.keep(&replay, |_| true).unwrap();
        assert!(!stray.exists(), "{which}");
    }
}
