//! Painting, resizing and removing a map lose nothing that the maker put in its files.

use std::fs;

use polterex::internal::units::Tile;
use serde_json::json;

use super::{Maker, city, is_wet};

const MAP: &str = "maps/level-0.tmx";
const TILESET: &str = "maps/level-0.tsx";
const PICTURE: &str = "maps/level-0.tiles.png";
const POND: Tile = Tile::new(9, 9);

/// The first of its two levels is a saved map.
fn maker() -> Maker {
    let mut maker = Maker::of_levels(&[json!({}), json!({})]);
    maker.dig_a_canal();
    maker.types("s");
    maker
}

/// Paints and saves, and gives the names of the maps that there then are.
fn paint(maker: &mut Maker, level: u32) -> Vec<String> {
    assert!(!is_wet(&city(&maker.saved(), level), POND));
    maker.dig_a_pond(POND);
    maker.types("s");
    assert!(is_wet(&city(&maker.saved(), level), POND));
    let names = maker.files().into_keys().filter(|it| it.extension().is_some_and(|it| it == "tmx"));
    names.map(|it| it.file_name().unwrap().to_string_lossy().into_owned()).collect()
}

fn remove_the_first_level(maker: &mut Maker) {
    maker.types("1");
    maker.drag((182, 157), (182, 157));
    maker.types("s");
    assert_eq!(maker.saved().levels.len(), 1);
}

#[test]
fn a_repainted_tileset_is_kept_and_stays_in_use() {
    let mut maker = maker();
    maker.write(PICTURE, "repainted");
    maker.edit_by_hand(TILESET, "name=\"Polterex\"", "name=\"Mine\"");
    let tileset = maker.text(TILESET);
    assert_eq!(paint(&mut maker, 0), ["level-0.tmx"]);
    assert_eq!([maker.text(PICTURE), maker.text(TILESET)], ["repainted", &tileset]);
    remove_the_first_level(&mut maker);
    assert_eq!([maker.text(PICTURE), maker.text(TILESET)], ["repainted", &tileset]);
}

#[test]
fn a_map_whose_tileset_lacks_a_tile_that_it_now_needs_is_painted_as_a_copy() {
    let mut maker = maker();
    maker.edit_by_hand(TILESET, "type=\"water\"", "type=\"sea\"");
    let before = [MAP, TILESET].map(|it| maker.text(it));
    assert_eq!(paint(&mut maker, 0), ["level-0-2.tmx", "level-0.tmx"]);
    assert_eq!([MAP, TILESET].map(|it| maker.text(it)), before);
}

#[test]
fn a_tileset_goes_with_its_level_only_if_no_other_map_uses_it() {
    for is_shared in [false, true] {
        let mut maker = maker();
        if is_shared {
            maker.write("maps/sketch.tmx", maker.read(MAP));
        }
        remove_the_first_level(&mut maker);
        let left = [MAP, TILESET, PICTURE].map(|it| maker.dir().join(it).exists());
        assert_eq!(left, [false, is_shared, is_shared]);
    }
}

#[test]
fn a_new_map_takes_no_name_that_a_tileset_has() {
    let mut maker = Maker::of_levels(&[json!({})]);
    fs::create_dir(maker.dir().join("maps")).unwrap();
    maker.write(PICTURE, "mine");
    assert_eq!(paint(&mut maker, 0), ["level-0-2.tmx"]);
    assert_eq!(maker.text(PICTURE), "mine");
}

#[test]
fn the_editors_own_maps_are_painted_in_place_after_any_number_of_saves() {
    let mut maker = Maker::new();
    maker.types("1");
    maker.click_row(7);
    for x in 4..8 {
        maker.types("s");
        maker.dig_a_pond(Tile::new(x, 9));
    }
    maker.types("s");
    assert_eq!(fs::read_dir(maker.dir().join("maps")).unwrap().count(), 3);
}

#[test]
fn a_resize_asks_before_it_cuts_anything_off() {
    let mut maker = maker();
    let columns = |maker: &Maker| city(maker.0.content(), 0).extent().columns;
    maker.types("4");
    maker.keys("ArrowDown ArrowLeft ArrowLeft Enter ArrowLeft Escape");
    assert_eq!(columns(&maker), 32);
    maker.keys("Enter");
    maker.types("30");
    maker.keys("Enter Enter");
    assert_eq!(columns(&maker), 32);
    maker.keys("ArrowRight");
    assert_eq!(columns(&maker), 36);
    maker.keys("ArrowLeft ArrowDown Enter");
    assert_eq!(columns(&maker), 32);
}

#[test]
fn bare_fields_are_cut_off_with_no_question() {
    let mut maker = Maker::new();
    maker.types("1");
    maker.click_row(7);
    maker.types("4");
    maker.keys("ArrowDown ArrowDown ArrowLeft");
    maker.types("s");
    assert!(maker.text("maps/level-1.tmx").contains("width=\"32\" height=\"28\""));
}
