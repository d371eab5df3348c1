//! A level whose city is a PNG.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba};
use polterex::internal::content::{CitySource, Size};
use polterex::internal::load::builtin;
use polterex::internal::mapgen::Terrain;

use crate::folder::Folder;

const HOUSE: Terrain = Terrain::Building(Size::ALL[0]);

/// Fifty-six houses, and a road from edge to edge along row 3.
fn town() -> RgbImage {
    RgbImage::from_fn(8, 8, |_, y| if y == 3 { Terrain::Road } else { HOUSE }.color())
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.into().write_to(Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
    bytes
}

fn indexed_town() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 8, 8);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette([HOUSE.color().0, Terrain::Road.color().0].concat());
    encoder.write_header().unwrap().write_image_data(&[0, 0, 0, 0xff, 0, 0, 0, 0]).unwrap();
    bytes
}

fn painted(bytes: &[u8]) -> Folder {
    let levels = r#"{"levels": [{"id": 0, "type": 1, "style": 0, "map": "maps/town.png",
        "enemies": [0], "spawnRate": 5, "destructGoal": 10}]}"#;
    Folder::empty().with("levels.json", levels).with("maps/town.png", bytes)
}

#[test]
fn rgb_rgba_deep_and_indexed_files_give_the_same_city() {
    let picture = DynamicImage::from(town());
    for bytes in [png(town()), png(picture.to_rgba8()), png(picture.to_rgb16()), indexed_town()] {
        assert_eq!(painted(&bytes).first_level().city, CitySource::Painted(town().into()));
    }
}

#[test]
fn a_wrong_pixel_is_reported_with_its_place() {
    for (color, phrase) in [(Rgb([1, 2, 3]), "is #010203"), (Terrain::Road.color(), "is cut off")] {
        let mut picture = town();
        picture.put_pixel(5, 6, color);
        painted(&png(picture)).fails(1, &[&format!("x 5, y 6 {phrase}"), "levels.json:1:53"]);
    }
    let mut picture = DynamicImage::from(town()).into_rgba8();
    picture.put_pixel(2, 1, Rgba([0; 4]));
    painted(&png(picture)).fails(1, &["x 2, y 1 is transparent"]);
}

#[test]
fn a_file_that_is_no_map() {
    painted(&png(RgbImage::new(8, 7))).fails(1, &["8 by 7 pixels"]);
    painted(&png(RgbImage::new(16_385, 1))).fails(1, &["16385 by 1 pixels"]);
    painted(b"GIF89a").fails(1, &["not a whole PNG"]);
    painted(&png(town())[..60]).fails(1, &["not a whole PNG"]);
    let named = |name| painted(&png(town())).editing("levels.json", "maps/town.png", name);
    named("gone.png").fails(1, &["cannot use the map gone.png"]);
    named("../town.png").fails(1, &["outside the data folder"]);
    assert!(named(r"maps\\town.png").load().is_ok());
}

#[test]
fn its_goal_is_held_against_what_is_painted() {
    let held = 56 * builtin().tuning.buildings[0].destruction;
    let aiming =
        |goal: u32| painted(&png(town())).editing("levels.json", "10}", &format!("{goal}}}"));
    aiming(held).warns(&["over 80%"]);
    aiming(held + 1).fails(1, &[&format!("more than the {held} that the map holds")]);
}

#[test]
fn dials_beside_a_map_are_unused() {
    let folder =
        painted(&png(town())).editing("levels.json", "\"map\"", r#""size": 20, "river": 2, "map""#);
    folder.warns(&["`size`, `river` unused"]);
}
