//! A write stops short. A limit on the size of files does that just as a full disk does.

use std::path::PathBuf;

use crate::saving::child;
use crate::saving::scratch::{Scratch, progress};
use polterex::internal::load::builtin;

const OLD: u32 = 20;
const NEW: u32 = 100;

/// Files end at this many blocks of 512 bytes, and a write past that fails without killing.
fn with_room(blocks: u32) -> String {
    format!("trap '' XFSZ; ulimit -f {blocks}; exec")
}

#[test]
fn a_short_write_is_reported_and_leaves_the_old_progress_whole() {
    const TEST: &str = "full_disk::a_short_write_is_reported_and_leaves_the_old_progress_whole";
    if let Some(profile) = child::profile() {
        return profile.save_progress(&progress(NEW)).unwrap_or_else(|error| eprint!("{error}"));
    }
    let mut errors = String::new();
    for blocks in 0..=12 {
        let scratch = Scratch::holding(OLD);
        let error = child::run(TEST, &with_room(blocks), &scratch);
        assert_eq!(scratch.load(), progress(if error.is_empty() { NEW } else { OLD }), "{error}");
        assert_eq!(scratch.strays(), Vec::<PathBuf>::new());
        scratch.damage();
        assert!([OLD - 1, OLD].map(progress).contains(&scratch.recover()), "{error}");
        errors += &error;
    }
    for file in ["progress.backup.json", "progress.json"] {
        assert!(errors.contains(&format!("{file}: File too large")), "{errors}");
    }
}

#[test]
fn a_repair_that_stops_short_uses_the_backup_and_is_made_next_time() {
    const TEST: &str = "full_disk::a_repair_that_stops_short_uses_the_backup_and_is_made_next_time";
    if let Some(profile) = child::profile() {
        let (found, notice) = profile.load_progress();
        eprint!("{}", notice.unwrap().say(&builtin().text));
        return assert_eq!(found, progress(OLD - 1));
    }
    let scratch = Scratch::holding(OLD);
    scratch.damage();
    let notice = child::run(TEST, &with_room(1), &scratch);
    assert!(notice.contains("backup is in use") && notice.contains("cannot write"), "{notice}");
    assert_eq!(scratch.recover(), progress(OLD - 1));
    assert_eq!(scratch.strays(), [scratch.dir().join("progress.damaged-1.json")]);
}
