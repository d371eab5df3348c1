//! The example pack, with damage to its zip or to a file in it, is refused with an error or else
//! can be played.

use std::fs;
use std::io::{Cursor, Write};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use polterex::internal::dice::Dice;
use polterex::internal::load::load;
use polterex::internal::sim::Setup;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::folder::Folder;
use crate::rounds::Rounds;
use crate::{damage, trial};

const ROUNDS: Rounds = Rounds { quick: 150, full: 5000 };

type Files = Vec<(String, Vec<u8>)>;

static EXAMPLE: LazyLock<Files> = LazyLock::new(|| {
    static PACK: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs/venice");
    let files = |dir: &'static Dir| {
        dir.files().map(|it| (it.path().display().to_string(), it.contents().to_vec()))
    };
    let mut dirs = vec![&PACK];
    std::iter::from_fn(|| dirs.pop().inspect(|dir| dirs.extend(dir.dirs())))
        .flat_map(files)
        .collect()
});

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn survives(zip: &[u8], dice: &mut Dice) -> bool {
    let folder = Folder::empty().with("pack.zip", zip);
    let loaded = load([folder.path().join("pack.zip")]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "nothing is unpacked");
    let is_told = |report: &_| assert!(format!("{report}").starts_with("error: "), "{report}");
    let Ok(loaded) = loaded.inspect_err(is_told) else { return false };
    let level = dice.choose(loaded.content.levels.values()).unwrap();
    trial::play(Setup::for_level(&loaded.content, level, 7), 240, dice);
    true
}

#[test]
fn damaged_zips() {
    let whole = zipped(&EXAMPLE);
    ROUNDS.run_damaging(move |dice| {
        if dice.chance(0.2) {
            return survives(&damage::to_bytes(&whole, dice), dice);
        }
        // In the header of an entry or of the whole, where the sizes, places and names are.
        let headers = Vec::from_iter((0..whole.len()).filter(|&at| whole[at..].starts_with(b"PK")));
        let mut zip = whole.clone();
        for _ in 0..dice.between(1, 3) {
            let at = dice.pick(&headers).unwrap() + dice.below(56);
            let byte = [0, 0xff, 0x7f, b'/', b'.', dice.bits() as u8][dice.below(6)];
            zip.iter_mut().skip(at).take(1 + dice.below(4)).for_each(|it| *it = byte);
        }
        survives(&zip, dice)
    });
}

#[test]
fn damaged_files_in_a_pack() {
    ROUNDS.run_damaging(|dice| {
        let mut files = EXAMPLE.clone();
        let is_json = dice.chance(0.8);
        let chosen =
            dice.choose((0..files.len()).filter(|&it| files[it].0.ends_with(".json") == is_json));
        let bytes = &mut files[chosen.unwrap()].1;
        *bytes = if is_json { damage::to_json(bytes, dice) } else { damage::to_bytes(bytes, dice) };
        survives(&zipped(&files), dice)
    });
}
