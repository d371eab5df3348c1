//! The disk and the memory are held to the same promises.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::{MOST_BYTES, Storage, file_name};

fn on_both(test: impl Fn(&Storage, &Path)) {
    let dir = tempfile::tempdir().unwrap();
    test(&Storage::disk(), dir.path());
    let memory = Storage::memory();
    memory.create_folder("home".as_ref()).unwrap();
    test(&memory, "home".as_ref());
}

fn names(storage: &Storage, dir: &Path) -> Vec<String> {
    let mut names: Vec<_> = storage.list(dir).map(|path| file_name(&path)).collect();
    names.sort();
    names
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    on_both(|storage, dir| {
        let file = dir.join("a.json");
        storage.write(&file, b"old").unwrap();
        let written = storage.write_by(&file, |out| {
            out.write_all(b"half")?;
            Err(io::Error::other("full"))
        });
        assert!(written.unwrap_err().to_string().ends_with("a.json: full"));
        assert_eq!(storage.read(&file).unwrap(), b"old");
        assert_eq!(names(storage, dir), ["a.json"]);
    });
}

#[test]
fn a_file_needs_a_folder_and_neither_takes_the_place_of_the_other() {
    on_both(|storage, dir| {
        let file = dir.join("maps/a.tmx");
        assert_eq!(storage.read(&file).unwrap_err().kind(), ErrorKind::NotFound);
        assert!(storage.write(&file, b"map").is_err());
        storage.write_within(&file, b"map").unwrap();
        assert!(storage.write(&dir.join("maps"), b"").is_err());
        assert!(storage.remove(&dir.join("maps")).is_err());
        assert!(storage.write_within(&file.join("b"), b"").is_err());
        assert_eq!(storage.read(&file).unwrap(), b"map");
        let roundabout = dir.join("maps/../maps/./a.tmx");
        assert_eq!(storage.canonical(&roundabout).unwrap(), storage.canonical(&file).unwrap());
    });
}

#[test]
fn a_folder_moves_with_all_that_is_in_it() {
    on_both(|storage, dir| {
        storage.write_within(&dir.join("mine/maps/a.tmx"), b"map").unwrap();
        storage.write(&dir.join("mine.zip"), b"zip").unwrap();
        storage.rename(&dir.join("mine"), &dir.join("removed/mine")).unwrap();
        assert_eq!(names(storage, dir), ["mine.zip", "removed"]);
        assert_eq!(storage.read(&dir.join("removed/mine/maps/a.tmx")).unwrap(), b"map");
    });
}

#[test]
fn a_lock_has_one_holder_at_a_time() {
    on_both(|storage, dir| {
        let held = storage.lock_folder(dir).unwrap();
        let refusal = storage.try_lock(&dir.join(".lock")).err().unwrap();
        assert_eq!(refusal.kind(), ErrorKind::WouldBlock);
        std::thread::scope(|threads| {
            let waiting = threads.spawn(|| storage.lock_folder(dir).is_some());
            drop(held);
            assert!(waiting.join().unwrap());
        });
    });
}

#[test]
fn a_read_stops_just_past_the_limit() {
    on_both(|storage, dir| {
        storage.write(&dir.join("large"), &vec![0; MOST_BYTES + 9]).unwrap();
        assert_eq!(storage.read(&dir.join("large")).unwrap().len(), MOST_BYTES + 1);
    });
}
