//! Two editors, the F1 panel and a text editor, all at work in one folder.

use std::fs;

use polterex::internal::content::{CitySource, Dial, LevelId};
use polterex::internal::game::PlayRequest;
use polterex::internal::input::Grip;
use polterex::internal::load::load;
use polterex::internal::units::Tile;
use serde_json::json;

use super::{Maker, city, is_wet};

/// From the top of the panel: one size up, and back to the top.
const ENLARGE: &str = "ArrowDown ArrowRight ArrowUp";
/// From the top of the panel.
const SAVE: &str = "ArrowUp Enter";

fn saved_name(maker: &Maker, level: u32) -> String {
    maker.saved().levels[&LevelId(level)].name.clone().unwrap()
}

fn columns(maker: &Maker) -> i32 {
    city(maker.0.content(), 0).extent().columns
}

#[test]
fn unsaved_work_outlives_a_save_from_the_panel_and_is_joined_to_it() {
    let mut maker = Maker::new();
    maker.rename("Unsaved");
    maker.kill();
    let mut tuner = maker.panel();
    tuner.keys(ENLARGE);
    tuner.keys(SAVE);
    assert_eq!(saved_name(&maker, 0), "Level 1");
    maker.reopen();
    assert_eq!((maker.name(), columns(&maker)), ("Unsaved", 33));
    maker.types("z");
    assert_eq!((maker.name(), columns(&maker)), ("Level 1", 33));
    maker.types("ys");
    assert_eq!(saved_name(&maker, 0), "Unsaved");
}

#[test]
fn the_panels_dials_join_the_unsaved_work_on_the_way_into_the_editor() {
    let mut maker = Maker::new();
    maker.rename("Unsaved");
    maker.kill();
    let mut tuner = maker.panel();
    tuner.keys(ENLARGE);
    assert_eq!(tuner.keys("Tab"), "editor");
    assert_eq!((tuner.name(), columns(&tuner)), ("Unsaved", 33));
}

#[test]
fn the_panels_dials_outlive_a_save_from_an_editor() {
    let mut maker = Maker::new();
    let mut tuner = maker.panel();
    tuner.keys(ENLARGE);
    maker.rename("Saved");
    maker.types("s");
    tuner.0.screens.reload(load([maker.dir()]).map(|it| (it, Default::default())));
    let tried = tuner.0.screens.career().experiment(PlayRequest::by_id(LevelId(0), 1)).unwrap();
    let CitySource::Generated(blueprint) = &tried.city else { panic!() };
    assert_eq!((tried.name.as_deref(), blueprint.dials.get(Dial::Size)), (Some("Saved"), 33));
}

#[test]
fn the_unsaved_work_of_two_editors_comes_back_together() {
    let mut first = Maker::of_levels(&[json!({}), json!({})]);
    first.rename("First");
    let mut second = first.second();
    assert_eq!(second.name(), "Level 0");
    second.keys("ArrowRight");
    second.rename("Second");
    second.kill();
    first.reopen();
    first.types("s");
    assert_eq!([saved_name(&first, 0), saved_name(&first, 1)], ["First", "Second"]);
    let files = first.files().into_keys();
    assert_eq!(files.filter(|it| it.to_string_lossy().contains(".unsaved")).count(), 0);
}

#[test]
fn unsaved_works_that_disagree_are_switched_between_and_either_can_be_saved() {
    let mut first = Maker::new();
    let mut second = first.second();
    first.rename("First");
    second.rename("Second");
    second.kill();
    first.reopen();
    first.types("1");
    for name in ["Second", "First"] {
        first.click_row(1);
        assert_eq!(first.name(), name);
    }
    first.types("s");
    first.reopen();
    first.types("s");
    assert_eq!((first.name(), saved_name(&first, 0).as_str()), ("Second", "First"));
    first.types("1");
    first.click_row(2);
    first.types("s");
    assert_eq!(saved_name(&first, 0), "Second");
    assert!(first.text(".levels.json.theirs").contains("First"));
}

#[test]
fn a_stroke_is_laid_on_what_another_editor_saves_while_it_is_being_drawn() {
    let mut first = Maker::new();
    first.dig_a_canal();
    first.types("s");
    let mut second = first.second();
    first.mouse((416, 138), true, Grip::Left);
    second.dig_a_pond(Tile::new(12, 9));
    second.types("s");
    first.mouse((416, 138), false, Grip::None);
    first.types("s");
    let saved = city(&first.saved(), 0);
    assert_eq!([9, 12].map(|x| is_wet(&saved, Tile::new(x, 9))), [true; 2]);
}

#[test]
fn damaged_unsaved_work_is_set_aside_and_holds_up_no_other() {
    let mut maker = Maker::new();
    maker.write(".unsaved.zip", "half a zip");
    maker.rename("Whole");
    maker.reopen();
    assert_eq!(maker.name(), "Whole");
    assert_eq!(maker.text(".unsaved-damaged.zip"), "half a zip");
}

#[test]
fn leaving_asks_first_if_the_work_cannot_be_kept() {
    let mut maker = Maker::new();
    maker.rename("Kept");
    let slot = maker.dir().join(".unsaved.zip");
    fs::remove_file(&slot).unwrap();
    fs::create_dir(&slot).unwrap();
    assert_eq!(maker.keys("Escape Escape Enter"), "editor");
    assert_eq!(maker.keys("Escape ArrowDown Enter"), "title");
}
