//! A level whose city is a PNG.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba};
use polterex::internal::bot::{Bot, BotKind};
use polterex::internal::content::{CitySource, LevelId, Size};
use polterex::internal::load::builtin;
use polterex::internal::mapgen::{City, START_COLOR, Terrain, generate};
use polterex::internal::sim::state::Outcome;
use polterex::internal::sim::{Game, Setup};
use polterex::internal::units::Tile;

use crate::files::folder::Folder;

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

fn city_of(picture: &RgbImage) -> CitySource {
    CitySource::Drawn(City::from_image(picture).unwrap().into())
}

/// In [`Terrain::letter`]s, with `S` for the start.
fn sketch(rows: &[&str]) -> Vec<u8> {
    png(RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        let letter = rows[y as usize].as_bytes()[x as usize].into();
        Terrain::from_letter(letter).map_or(START_COLOR, Terrain::color)
    }))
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
        assert_eq!(painted(&bytes).first_level().city, city_of(&town()));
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
    painted(&png(RgbImage::new(8, 7))).fails(1, &["8 by 7"]);
    painted(&png(RgbImage::new(16_385, 1))).fails(1, &["16385 by 1"]);
    painted(b"GIF89a").fails(1, &["a GIF picture"]);
    painted(b"\xff\xd8\xff\xe0").fails(1, &["it is a JPEG", "save the original as a PNG"]);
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

#[test]
fn colours_that_an_editor_has_shifted_give_the_same_city() {
    for shift in [-6, -2, 2, 6] {
        let mut picture = town();
        picture.iter_mut().for_each(|channel| *channel = channel.saturating_add_signed(shift));
        assert_eq!(painted(&png(picture)).first_level().city, city_of(&town()));
    }
}

#[test]
fn stray_pixels_and_stray_roads_are_all_reported_at_once() {
    let (mut picture, road) = (town(), Terrain::Road.color());
    for (x, y, color) in [
        (1, 1, Rgb([1, 2, 3])),
        (4, 3, Rgb([1, 2, 3])),
        (6, 1, Rgb([250, 0, 0])),
        (1, 6, road),
        (5, 6, road),
    ] {
        picture.put_pixel(x, y, color);
    }
    let phrases = [
        "x 1, y 1 and x 4, y 3 is #010203",
        "x 6, y 1 is #fa0000",
        "x 1, y 6 and x 5, y 6 is cut off",
    ];
    painted(&png(picture)).fails(2, &phrases);
}

#[test]
fn two_networks_are_called_that_and_only_a_corner_is_called_a_corner() {
    let (houses, road) = ("11111111", "########");
    let apart = painted(&sketch(&[houses, road, houses, houses, houses, road, houses, houses]));
    apart.fails(1, &["2 separate networks, at x 0, y 1 and x 0, y 5"]);
    assert!(!apart.load().unwrap_err().to_string().contains("corner"));
    let touching =
        sketch(&[houses, "#####111", "11111###", houses, houses, houses, houses, houses]);
    painted(&touching).fails(1, &["x 5, y 2 is cut off", "not at corners"]);
}

#[test]
fn an_enlarged_preview_is_warned_of() {
    let enlarged = image::imageops::resize(&town(), 32, 32, image::imageops::Nearest);
    painted(&png(enlarged)).warns(&["looks enlarged 4 times"]);
}

#[test]
fn a_name_is_found_in_any_letter_case() {
    let folder = painted(&png(town())).editing("levels.json", "maps/town.png", "Maps/Town.PNG");
    assert_eq!(folder.first_level().city, city_of(&town()));
}

#[test]
fn a_convoy_on_one_wide_road_is_warned_of() {
    let convoy = r#""type": 5, "target": 20, "trucks": 2, "truckGap": 5"#;
    let rows = [
        "11111111", "11111111", "11111111", "######11", "######11", "11111111", "11111111",
        "11111111",
    ];
    painted(&sketch(&rows))
        .editing("levels.json", r#""type": 1"#, convoy)
        .warns(&["leave 1 tile from where it came in"]);
    assert!(
        painted(&png(town()))
            .editing("levels.json", r#""type": 1"#, convoy)
            .load()
            .unwrap()
            .warnings
            .is_empty()
    );
}

/// Oblong. The mainland holds 40, an island three tiles off 40, and one farther off 40 and a landmark.
fn archipelago(fields: &str) -> Folder {
    let mut rows = ["#.1~~~.1~~~~~~.1"; 8];
    rows[2] = "#S1~~~#1~~~~~~L1";
    painted(&sketch(&rows)).editing("levels.json", r#""type": 1"#, fields)
}

#[test]
fn islands_count_as_far_as_a_phase_or_a_wading_form_reaches() {
    let aiming = |goal: &str, fields: &str| {
        archipelago(fields).editing("levels.json", "10}", &format!("{goal}}}"))
    };
    let level = aiming("60", r#""type": 1"#).first_level();
    assert_eq!(generate(&level.city, 0).start(), Tile::new(1, 2));
    aiming("81", r#""type": 1"#)
        .fails(1, &["more than the 80", "cut off by water that no phase crosses, as at x 15, y 0"]);
    aiming("81", r#""type": 1, "growth": [20]"#).fails(1, &["more than the 80"]);
    assert!(aiming("95", r#""type": 1, "growth": [20, 70]"#).load().is_ok());
    aiming("95", r#""type": 1, "growth": [20, 90]"#)
        .fails(1, &["the titan comes at 90, more than the 80"]);
    archipelago(r#""type": 4"#).fails(1, &["a landmark is cut off by water"]);
}

#[test]
fn every_monsters_bot_crosses_to_the_islands() {
    for (fields, goal) in [(r#""type": 1"#, "75}"), (r#""type": 4, "growth": [45, 70]"#, "500}")] {
        let content = archipelago(fields)
            .editing("levels.json", "10}", goal)
            .editing("levels.json", "[0]", "[]")
            .content();
        for monster in 0..content.tuning.monsters.len() {
            let mut setup = Setup::for_level(&content, &content.levels[&LevelId(0)], 1);
            setup.players[0].monster = monster;
            let (mut game, mut bot) = (Game::new(setup.into()), Bot::new(BotKind::Expert, 1));
            while game.state().outcome.is_none() {
                game.step(&[bot.command(&game)]);
            }
            assert_eq!(game.state().outcome, Some(Outcome::Won), "monster {monster}, {fields}");
        }
    }
}
