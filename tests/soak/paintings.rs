//! Painted maps, scribbled on or damaged, are refused with an error or else can be played.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use polterex::internal::content::{Blueprint, CitySource, Dials, Features};
use polterex::internal::dice::Dice;
use polterex::internal::mapgen::{Terrain, generate};
use polterex::internal::sim::Setup;
use serde_json::json;

use crate::folder::{BUILT_IN, Folder};
use crate::rounds::Rounds;
use crate::{damage, trial};

fn town(dice: &mut Dice) -> RgbImage {
    let dials = Dials::new(dice.between(8, 24) as u32, 3, 5, dice.between(1, 4) as u32).unwrap();
    let features = Features { river: dice.below(3) as u8, ..Features::default() };
    generate(&CitySource::Generated(Blueprint::new(dials, features)), dice.bits().into()).image()
}

/// Dots, strokes and patches in the legend's own colours.
fn scribble(picture: &mut RgbImage, dice: &mut Dice) {
    let size = picture.width();
    for _ in 0..dice.between(1, 4) {
        let color = dice.pick(&Terrain::ALL).unwrap().color();
        let [across, down] = [(); 2].map(|()| {
            let (from, length) = (dice.below(size as usize) as u32, dice.pick(&[1, 1, 3, 24]));
            from..size.min(from + length.unwrap())
        });
        for y in down {
            across.clone().for_each(|x| picture.put_pixel(x, y, color));
        }
    }
}

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
    bytes
}

fn is_playable(png: &[u8], dice: &mut Dice) -> bool {
    let enemies = [(); 3].map(|()| dice.pick(&BUILT_IN.tuning.enemies).unwrap().id);
    let levels = json!({"levels": [{
        "id": 0, "type": 3, "timeLimit": 60, "style": 0, "map": "town.png",
        "enemies": enemies, "spawnRate": 0.5, "garrison": dice.below(4), "pickups": 2, "renew": 3,
    }]});
    let folder = Folder::empty().with("levels.json", levels.to_string()).with("town.png", png);
    let Ok(content) = folder.load() else { return false };
    let level = content.levels.values().next().unwrap();
    trial::play(Setup::for_level(&content, level, 7), 600, dice);
    true
}

#[test]
fn scribbled_or_damaged_maps() {
    Rounds { quick: 200, full: 10_000 }.run_damaging(|dice| {
        let mut picture = town(dice);
        if dice.chance(0.25) {
            return is_playable(&damage::to_bytes(&png(&picture), dice), dice);
        }
        scribble(&mut picture, dice);
        is_playable(&png(&picture), dice)
    });
}
