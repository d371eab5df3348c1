//! The game is killed while the editor saves, and while a pack installs.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use polterex::internal::content::LevelId;
use polterex::internal::dice::Dice;
use polterex::internal::load::{DataFile, load};
use polterex::internal::packs::{Address, Shelf, Workshop, found};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::saving::child;
use crate::saving::scratch::Scratch;

const KILLS: u32 = 200;
const COMMENT: &str = "// The maker's own words.\n";

fn open(pack: &Path) -> Workshop {
    Workshop::over(&[pack.to_owned()]).unwrap()
}

/// The numbers that one step writes into two files.
fn numbers(workshop: &Workshop) -> [u32; 2] {
    let content = &workshop.loaded().unwrap().content;
    let world = content.worlds.values().next().unwrap();
    [content.levels[&LevelId(0)].seed.unwrap() as u32, world.name.parse().unwrap()]
}

#[test]
fn a_kill_loses_no_step_of_the_editor_s_and_splits_none() {
    const TEST: &str = "editing::a_kill_loses_no_step_of_the_editor_s_and_splits_none";
    if let Some(profile) = child::folder() {
        let mut workshop = open(&profile.join("mine"));
        for step in 100..u32::MAX {
            let seed = (Address::level(LevelId(0)).key("seed"), Some(step.into()));
            let name = (
                Address::record(DataFile::Worlds, &[0]).key("name"),
                Some(step.to_string().into()),
            );
            workshop.apply(&[seed, name]);
            workshop.draft.keep().unwrap();
            eprintln!("{step}");
            workshop.draft.save().unwrap();
        }
    }
    let (mut dice, mut recovered) = (Dice::new(1, "kills"), 0);
    for kill in 0..KILLS {
        let scratch = Scratch::holding(1);
        let (pack, levels) = (scratch.dir().join("mine"), scratch.dir().join("mine/levels.json"));
        found(&pack).unwrap();
        fs::write(&levels, COMMENT.to_owned() + &fs::read_to_string(&levels).unwrap()).unwrap();
        let kept = child::kill_while_saving(TEST, &scratch, &mut dice);

        let mut workshop = open(&pack);
        recovered += u32::from(workshop.draft.recover().unwrap());
        workshop.draft.save().unwrap();
        assert!([[kept; 2], [kept + 1; 2]].contains(&numbers(&open(&pack))), "kill {kill}");
        assert!(fs::read_to_string(&levels).unwrap().starts_with(COMMENT));
    }
    println!("{recovered} of {KILLS} kills left a save half done");
    assert!(recovered > 0, "no kill came during a save");
}

/// A mod that gives level 0 this seed.
fn install(profile: &Path, id: &str, seed: u32) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = format!(r#"{{"id": "{id}"}}"#);
    let levels = format!(r#"{{"levels": [{{"id": 0, "seed": {seed}}}]}}"#);
    for (name, text) in [("pack.json", manifest), ("levels.json", levels)] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let download = profile.join("download.zip");
    fs::write(&download, zip.finish().unwrap().into_inner()).unwrap();
    let (manifest, bytes) = Shelf::examine(&download).unwrap();
    Shelf::in_profile(profile).install(&manifest, &bytes).unwrap();
}

#[test]
fn a_kill_leaves_the_old_or_the_new_pack_whole_and_the_others_as_they_were() {
    const TEST: &str =
        "editing::a_kill_leaves_the_old_or_the_new_pack_whole_and_the_others_as_they_were";
    if let Some(profile) = child::folder() {
        for seed in 100..u32::MAX {
            install(&profile, "new", seed);
            eprintln!("{seed}");
        }
    }
    let mut dice = Dice::new(1, "kills");
    for kill in 0..KILLS {
        let scratch = Scratch::holding(1);
        let shelf = Shelf::in_profile(scratch.dir());
        install(scratch.dir(), "old", 1);
        let mut packs = shelf.list();
        packs[0].is_on = false;
        shelf.arrange(&packs).unwrap();
        let installed = child::kill_while_saving(TEST, &scratch, &mut dice);

        let packs = shelf.list();
        let switches = Vec::from_iter(packs.iter().map(|it| (it.id(), it.is_on)));
        assert_eq!(switches, [(Some("old"), false), (Some("new"), true)], "kill {kill}");
        let seed = load(shelf.paths()).unwrap().content.levels[&LevelId(0)].seed.unwrap();
        assert!([installed, installed + 1].contains(&(seed as u32)), "kill {kill}");
    }
}
