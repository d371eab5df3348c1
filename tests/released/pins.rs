//! Fixtures that can be added to, and never changed.

use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

/// Every file in these folders is listed in `checksums.txt`.
const RELEASED: [&str; 21] = [
    "contests-1",
    "bonus-1",
    "stamps-1",
    "classic",
    "growth-1",
    "init-1",
    "init-2",
    "pasted",
    "played-1",
    "played-2",
    "campaigns-1",
    "profile-1",
    "profile-2",
    "replays-1",
    "replays-2",
    "replays-2-goals",
    "tiled-1",
    "tiled-2",
    "towns-1",
    "packs-1",
    "shared-1",
];

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn may_add() -> bool {
    std::env::var_os("POLTEREX_REPIN").is_some()
}

/// The path of a fixture, which `tools/repin` makes if it is not there.
pub fn pinned_file(name: &str, make: impl FnOnce() -> Vec<u8>) -> PathBuf {
    let path = fixture(name);
    if may_add() && !path.exists() {
        let bytes = make();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        File::create_new(&path).unwrap().write_all(&bytes).unwrap();
    }
    assert!(path.exists(), "{name} is not pinned; tools/repin adds it");
    path
}

/// Compares a table whose lines are a case, a space and a hash with the one that is stored.
pub fn assert_table(name: &str, lines: &[String]) {
    if let Err(difference) = check_table(&fixture(name), lines, may_add()) {
        panic!("{name}: {difference}");
    }
}

fn check_table(path: &Path, lines: &[String], may_add: bool) -> Result<(), String> {
    let text = fs::read_to_string(path).unwrap_or_default();
    let stored: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
    if let Some(lost) = stored.iter().find(|stored| !lines.iter().any(|line| line == *stored)) {
        return Err(format!("this was released, and no longer holds: {lost}"));
    }
    for new in lines.iter().filter(|line| !stored.contains(&line.as_str())) {
        if !may_add {
            return Err(format!("this is not pinned; tools/repin adds it: {new}"));
        }
        let mut file = OpenOptions::new().create(true).append(true).open(path).unwrap();
        writeln!(file, "{new}").unwrap();
    }
    Ok(())
}

/// Relative to the fixtures, and sorted.
pub fn files_in(folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(fixture(folder)).unwrap() {
        let name = format!("{folder}/{}", entry.unwrap().file_name().display());
        files.extend(if fixture(&name).is_dir() { files_in(&name) } else { vec![name] });
    }
    files.sort();
    files
}

#[test]
fn no_released_fixture_has_changed_or_gone() {
    let line = |name| format!("{name} {:016x}", xxh3_64(&fs::read(fixture(name)).unwrap()));
    let files = RELEASED.map(files_in).concat();
    assert_table("checksums.txt", &Vec::from_iter(files.iter().map(|name| line(name.as_str()))));
}

#[test]
fn repinning_adds_lines_but_never_changes_or_drops_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.txt");
    fs::write(&path, "# cases\na 1\n").unwrap();
    let check = |lines: &[&str], may_add| {
        check_table(&path, &Vec::from_iter(lines.iter().map(ToString::to_string)), may_add).is_ok()
    };
    assert!(!check(&["a 2", "b 1"], true) && !check(&["b 1"], true));
    assert!(!check(&["a 1", "b 1"], false));
    assert_eq!(fs::read_to_string(&path).unwrap(), "# cases\na 1\n");
    assert!(check(&["a 1", "b 1"], true));
    assert_eq!(fs::read_to_string(&path).unwrap(), "# cases\na 1\nb 1\n");
}
