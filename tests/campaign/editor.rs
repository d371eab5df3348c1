//! The editor, with no window: what it saves, what it keeps, and what it refuses to overwrite.

mod bots;
mod events;
mod fixes;
mod jobs;
mod maker;
mod making;
mod maps;
mod random;
mod selecting;
mod sharing;
mod tiled;
mod types;
mod worlds;

use std::fs;
use std::sync::Arc;

use maker::{AREA, Maker, city, is_wet, on_map};
use polterex::internal::art::{Compositor, Layers, Rect};
use polterex::internal::content::LevelId;
use polterex::internal::game::Signal;
use polterex::internal::input::{Device, Grip, Keystroke};
use polterex::internal::load::builtin;
use polterex::internal::mapgen::Terrain;
use polterex::internal::modes::hometown_level;
use polterex::internal::replay::Replay;
use polterex::internal::sim::Setup;
use polterex::internal::units::Tile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::campaign::player::KEYS;
use crate::campaign::tour::fixture;
use crate::campaign::towns::imported;
use crate::survey::Survey;

#[test]
fn a_stroke_turns_the_generated_city_into_a_map_and_undo_turns_it_back() {
    let mut maker = Maker::new();
    let (before, files) = (city(maker.0.content(), 0), maker.files());
    maker.dig_a_canal();
    maker.types("s");
    let after = city(&maker.saved(), 0);
    let wet = |tile: &Tile| is_wet(&after, *tile);
    assert_eq!(
        Vec::from_iter(after.terrain().tiles().filter(wet)),
        Vec::from_iter((10..=22).map(|x| Tile::new(x, 16)))
    );
    assert_eq!((after.start(), after.connections()), (before.start(), before.connections()));
    maker.types("zs");
    assert_eq!(maker.files(), files);
    maker.types("ys");
    assert_eq!(city(&maker.saved(), 0), after);
}

#[test]
fn unsaved_work_survives_a_kill_and_touches_no_real_file() {
    let mut maker = Maker::new();
    maker.rename("Łódź \"1\"");
    maker.dig_a_canal();
    let painted = city(maker.0.content(), 0);
    assert_eq!(maker.saved().levels[&LevelId(0)].name.as_deref(), Some("Level 1"));
    maker.reopen();
    assert_eq!((maker.name(), city(maker.0.content(), 0)), ("Łódź \"1\"", painted));
    maker.types("s");
    assert!(!maker.dir().join(".unsaved.zip").exists());
    assert_eq!(maker.saved().levels, maker.0.content().levels);
}

#[test]
fn work_that_was_kept_in_the_first_format_comes_back() {
    let mut maker = Maker::before_opening();
    fs::create_dir(maker.dir()).unwrap();
    for file in fs::read_dir(fixture("packs-1/unsaved")).unwrap().flatten() {
        fs::copy(file.path(), maker.dir().join(file.file_name())).unwrap();
    }
    maker.reopen();
    assert_eq!(maker.name(), "Never saved");
}

#[test]
fn a_file_that_is_changed_from_outside_is_followed_and_never_overwritten() {
    let mut maker = Maker::new();
    let path = maker.dir().join("levels.json");
    let edit = |old: &str, new: &str| {
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap()
    };
    edit("\"Level 1\",", "\"By hand\", // my note\n");
    maker.0.wait(30);
    assert_eq!(maker.name(), "By hand");
    maker.rename("By mouse");
    maker.types("s");
    assert!(fs::read_to_string(&path).unwrap().contains("\"By mouse\", // my note\n"));

    maker.rename("Mine");
    edit("By mouse", "Theirs!!!");
    maker.types("s");
    assert!(fs::read_to_string(&path).unwrap().contains("Theirs"));
    maker.types("1");
    maker.click_row(1);
    assert_eq!(maker.name(), "Theirs!!!");
    assert!(
        fs::read_to_string(maker.dir().join(".levels.json.mine")).unwrap().contains("\"Mine\"")
    );
    maker.types("zzzs");
    assert!(fs::read_to_string(&path).unwrap().contains("Theirs"));
}

#[test]
fn one_key_plays_from_the_cursor_and_returns_and_only_a_win_from_the_start_is_a_proof() {
    let mut maker = Maker::new();
    let proof = maker.dir().join("proofs/level-0.replay");
    for (key, proves) in [("p", false), ("g", true)] {
        maker.mouse((416, 180), false, Grip::None);
        maker.types(key);
        assert_eq!((maker.0.screen(), maker.0.play_out()), ("play", "clear"));
        let start = maker.0.last_game().0.city.start();
        assert_eq!(start.steps_to(Tile::new(16, 16)) <= 2, !proves, "{start:?}");
        assert_eq!(maker.keys("F1"), "editor");
        maker.0.wait(1);
        maker.types("s");
        assert_eq!(proof.exists(), proves);
    }
    assert_eq!(maker.keys("Escape Escape"), "title");
    assert_eq!(
        (maker.0.content().levels.len(), maker.0.progress().wins().count()),
        (builtin().levels.len(), 0)
    );
    assert_eq!(maker.files().len(), maker.0.files().len());
}

#[test]
fn a_win_is_kept_though_the_game_is_closed_before_the_editor_comes_back() {
    let mut maker = Maker::of_levels(&[json!({})]);
    maker.types("g");
    assert_eq!(maker.0.play_out(), "clear");
    maker.reopen();
    maker.types("s");
    assert!(Replay::from_bytes(&maker.read("proofs/level-0.replay")).unwrap().is_won());
}

#[test]
fn the_bots_proofs_stay_in_the_folder_and_overwrite_nothing_of_the_makers() {
    let mut maker = Maker::of_levels(&[json!({})]);
    fs::create_dir(maker.dir().join("proofs")).unwrap();
    maker.write("proofs/level-0.replay", "an earlier win");
    maker.types("1");
    maker.keys("Enter");
    // The export goes on in the background, and needs no editor to end.
    maker.kill();
    let proof = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        Replay::from_bytes(&maker.read("proofs/level-0.replay")).ok()
    });
    assert!(proof.is_some_and(|it| it.is_won() && it.setup.assists.bot));
    assert_eq!(maker.text("proofs/level-0-earlier.replay"), "an earlier win");
}

#[test]
fn a_key_is_its_shortcut_on_a_page_and_its_text_in_a_field() {
    let key = |text, shortcut| Keystroke { text, shortcut: Some(shortcut), ..Keystroke::default() };
    let mut maker = Maker::new();
    maker.types("7");
    assert!(!maker.is_typing());
    maker.click_row(1);
    assert!(maker.is_typing());
    maker.types("Gone");
    maker.strike(Keystroke { has_control: true, ..key(None, 'a') });
    maker.strike(key(Some('я'), 'z'));
    maker.strike(Keystroke { has_control: true, ..key(None, 'v') });
    maker.0.screens.feed(Signal::Composing("´".into()));
    maker.strike(Keystroke::composed('é'));
    maker.keys("Enter");
    assert_eq!(maker.name(), "яé");

    maker.strike(key(Some('Я'), 'z'));
    assert_eq!(maker.name(), "Level 1");
    maker.strike(Keystroke { has_shift: true, ..key(Some('z'), 'z') });
    assert_eq!(maker.name(), "яé");
}

#[test]
fn a_field_selects_copies_cuts_and_pastes() {
    let control =
        |key| Keystroke { shortcut: Some(key), has_control: true, ..Keystroke::default() };
    let mut maker = Maker::new();
    maker.click("Story > name");
    maker.types("Big Apple");
    maker.0.hold(KEYS, "ShiftLeft");
    maker.keys("ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
    maker.0.screens.feed(Signal::Blur);
    maker.pose("field");
    maker.strike(control('x'));
    let cut = maker.0.screens.take_copy_request().unwrap();
    assert_eq!(cut, "Apple");
    maker.keys("Backspace Home");
    maker.0.screens.feed(Signal::Pasted(cut));
    maker.0.wait(1);

    let field = maker.0.screens.spots(AREA).last().unwrap().rect;
    maker.drag((field.right - 5, field.centre().y), (field.left + 1, field.centre().y));
    maker.strike(control('c'));
    assert_eq!(maker.0.screens.take_copy_request().unwrap(), "AppleBig");
    maker.keys("Enter");
    assert_eq!(maker.name(), "AppleBig");
}

#[test]
fn a_real_town_that_is_dropped_on_the_editor_becomes_the_level_that_it_would_be_played_as() {
    let (mut maker, town) = (Maker::new(), imported(&Survey::town(0.0)));
    maker.0.screens.feed(Signal::Imported(Box::new(Ok(town.clone()))));
    maker.types("s");
    let saved = maker.saved();
    let level = &saved.levels[&LevelId(1)];
    let usual = hometown_level(&Arc::new(town.city.clone()), &saved);
    assert_eq!((maker.0.screen(), city(&saved, 1)), ("editor", town.city));
    assert_eq!((&level.mission, level.style), (&usual.mission, usual.style));
    assert_eq!(
        Setup::for_level(&saved, level, 1).tuning,
        Setup::for_level(&saved, &usual, 1).tuning
    );
}

#[test]
fn a_pad_alone_paints_and_names_a_level() {
    let (mut maker, pad) = (Maker::new(), Device::Pad(0));
    let before = city(maker.0.content(), 0);
    maker.0.tap(pad, "DPadUp DPadUp DPadUp DPadUp DPadUp DPadUp DPadUp DPadUp South North South DPadRight DPadRight South");
    let painted = city(maker.0.content(), 0);
    assert!(
        (16..=18).all(|x| matches!(
            painted.terrain()[Tile::new(x, 16)],
            Terrain::Water | Terrain::Bridge
        ))
    );
    maker.0.tap(pad, "RightTrigger RightTrigger RightTrigger RightTrigger DPadDown South DPadDown South DPadUp South DPadLeft South");
    assert_eq!(maker.name(), "Aa");
    maker.0.tap(pad, "LeftTrigger2 LeftTrigger2");
    assert_eq!((maker.name(), city(maker.0.content(), 0)), ("Level 1", before));
}

#[test]
fn the_panel_leads_into_the_editor_with_its_changes() {
    let mut maker = Maker::new();
    let dir = maker.dir();
    maker.0.relaunch(&[&dir]);
    assert_eq!(maker.keys("Enter Enter F1 ArrowDown ArrowRight Tab"), "editor");
    maker.types("s");
    assert_eq!(city(&maker.saved(), 0).extent().columns, 33);
}

#[test]
fn random_editing_never_panics_and_undo_takes_all_of_it_back() {
    let rounds = if std::env::var_os("POLTEREX_SOAK").is_some() { 60 } else { 3 };
    for seed in 0..rounds {
        let (mut maker, mut dice) = (Maker::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let (files, content) = (maker.files(), maker.0.content().levels.clone());
        let mut steps = 0;
        for _ in 0..250 {
            let place = |dice: &mut Xoshiro256PlusPlus, left, right| {
                (dice.random_range(left..right), dice.random_range(17..290))
            };
            match dice.random_range(0..10) {
                0 => maker.types(
                    [
                        "2", "3", "3", "3", "4", "5", "6", "7", "8", "t", "f", "z", "y", "-", "n",
                        "m", "c", "v", "r", "i", "x",
                    ]
                    .choose(&mut dice)
                    .unwrap(),
                ),
                1..4 => maker.drag(place(&mut dice, 193, 640), place(&mut dice, 100, 700)),
                4..8 => {
                    let at = (
                        *[30, 82, 169, 182].choose(&mut dice).unwrap(),
                        25 + 12 * dice.random_range(0..12),
                    );
                    maker.drag(at, at);
                }
                _ => drop(
                    maker.keys(
                        ["ArrowDown", "ArrowRight", "ArrowLeft", "Enter", "Tab", "Delete"]
                            .choose(&mut dice)
                            .unwrap(),
                    ),
                ),
            }
            steps += 1;
            if steps % 25 == 0 {
                let mut layers = Layers::new(Rect::new(0, 0, 480, 270));
                maker.0.screens.draw(&mut layers, 1.0);
                Compositor::default().compose(&layers, 1);
            }
        }
        assert_ne!(maker.files(), files, "seed {seed} changed nothing");
        maker.0.screens.feed(Signal::Blur);
        maker.keys("Escape");
        while maker.dir().join(".unsaved.zip").exists() {
            maker.types("z");
            steps -= 1;
            assert!(steps > 0, "seed {seed} was not undone");
        }
        assert_eq!(
            (maker.files() == files, &maker.0.content().levels),
            (true, &content),
            "seed {seed}"
        );
    }
}
