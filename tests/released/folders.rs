//! The folder that `polterex-tune init` wrote, whole and a file at a time, through the public API.

use std::fs;

use polterex::{Command, Data};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::released::pins::{assert_table, fixture};

const FILES: [&str; 9] =
    ["levels", "nodes", "worlds", "styles", "rules", "buildings", "enemies", "upgrades", "modes"];

/// A folder that holds only one of the released files.
fn alone(release: &str, file: &str) -> TempDir {
    let (folder, name) = (TempDir::new().unwrap(), format!("{file}.json"));
    fs::copy(fixture(release).join(&name), folder.path().join(&name)).unwrap();
    folder
}

/// A minute of someone leaning on the keys. It owes nothing to the bots, which may improve.
fn game_line(data: &Data, level: u32, seed: u64) -> String {
    let mut game = data.game(level, seed).unwrap();
    for tick in 0..3600_u64 {
        let [x, y, buttons, ..] =
            xxh3_64(&[seed, tick / 40].map(u64::to_le_bytes).concat()).to_le_bytes();
        let command = Command::new([x, y].map(|axis| f32::from(axis as i8) / 64.0), buttons < 20);
        game.step(if buttons > 235 { command.with_phase() } else { command });
    }
    let city = data.city(level, seed).unwrap();
    format!(
        "level {level} seed {seed}: city {:016x} {:?}, {:?} at {} with {} and {} at {:?}, {:016x}",
        xxh3_64(city.rows().concat().as_bytes()),
        city.start(),
        game.outcome(),
        game.ticks(),
        game.score(),
        game.energy(),
        game.position(),
        game.hash(),
    )
}

fn games(data: &Data) -> Vec<String> {
    data.level_ids().flat_map(|level| [3, 4].map(|seed| game_line(data, level, seed))).collect()
}

/// The first release's folder, with stored copies of the files that it did not have.
pub fn first_release() -> TempDir {
    let folder = TempDir::new().unwrap();
    let later = ["monsters", "monuments", "mutations"].map(|file| ("init-2", file));
    for (release, file) in FILES.map(|file| ("init-1", file)).into_iter().chain(later) {
        let name = format!("{file}.json");
        fs::copy(fixture(release).join(&name), folder.path().join(&name)).unwrap();
    }
    folder
}

#[test]
fn the_whole_folder_gives_the_released_games() {
    assert_table("games.txt", &games(&Data::load(first_release().path()).unwrap()));
}

#[test]
fn each_released_folder_loads_whole_and_a_file_at_a_time() {
    for release in ["init-1", "init-2"] {
        Data::load(fixture(release)).unwrap();
        for file in FILES {
            let loaded = Data::load(alone(release, file).path());
            assert!(loaded.is_ok(), "{release}/{file}: {:?}", loaded.err());
        }
    }
}

#[test]
fn with_any_other_file_alone_every_built_in_level_loads_and_plays() {
    let built_in = Vec::from_iter(Data::builtin().level_ids());
    for file in &FILES[1..] {
        let data = Data::load(alone("init-1", file).path())
            .unwrap_or_else(|error| panic!("{file}: {error}"));
        assert_eq!(Vec::from_iter(data.level_ids()), built_in, "{file}");
        for &level in &built_in {
            let mut game = data.game(level, 1).unwrap();
            (0..240).for_each(|_| game.step(Command::default()));
            assert_eq!(game.ticks(), 240, "level {level} with {file}");
        }
    }
}
