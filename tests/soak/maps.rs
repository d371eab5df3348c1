//! Real towns and Tiled maps, jumbled or damaged, are refused with an error or else can be played.

use std::fs;
use std::sync::Arc;

use polterex::internal::dice::Dice;
use polterex::internal::hometown::{Hometown, Part, import};
use polterex::internal::modes::hometown_level;
use polterex::internal::sim::Setup;
use polterex::internal::tmx;
use serde_json::json;
use tempfile::TempDir;

use crate::folder::{BUILT_IN, Folder};
use crate::rounds::Rounds;
use crate::survey::Survey;
use crate::{damage, trial};

const TAGS: &str = "highway=primary highway=residential|name=A highway=residential|bridge=yes highway=service \
    building=yes building=church|name=B building=stadium|name=C building=yes|height=300 amenity=fuel \
    natural=water natural=coastline waterway=river|width=150 railway=rail barrier=city_wall man_made=pier \
    leisure=park|name=D";

/// Every kind of thing, thrown down anyhow.
fn jumble(dice: &mut Dice) -> Survey {
    let (mut survey, tags) = (Survey::default(), Vec::from_iter(TAGS.split(' ')));
    let reach = *dice.pick(&[20.0, 200.0, 200.0, 500.0, 1e6]).unwrap();
    for _ in 0..dice.between(3, 40) {
        let mut points = Vec::from_iter(
            (0..dice.between(2, 5)).map(|_| dice.offset(reach).as_dvec2().to_array()),
        );
        points.extend(dice.chance(0.4).then_some(points[0]));
        survey.way(dice.pick(&tags).unwrap(), &points);
    }
    survey.area("natural=water", &[1, 2 + dice.below(2) as i64]);
    survey
}

fn town_in(bytes: &[u8], dir: &TempDir) -> Option<Hometown> {
    let path = dir.path().join("map.osm");
    fs::write(&path, bytes).unwrap();
    import(&path, Part::default(), &BUILT_IN.tuning, &|_| {}).ok()
}

#[test]
fn jumbled_or_damaged_towns() {
    Rounds { quick: 150, full: 10_000 }.run_damaging(|dice| {
        let survey = jumble(dice);
        let whole = [survey.xml().into(), survey.json(true).into(), survey.pbf()];
        let whole = dice.pick(&whole).unwrap();
        let bytes = if dice.chance(0.5) { damage::to_bytes(whole, dice) } else { whole.clone() };
        let Some(town) = town_in(&bytes, &TempDir::new().unwrap()) else { return false };
        trial::play(
            Setup::for_level(&BUILT_IN, &hometown_level(&Arc::new(town.city), &BUILT_IN), 7),
            300,
            dice,
        );
        true
    });
}

#[test]
fn damaged_tiled_maps() {
    let (mut survey, dir, tuning) =
        (Survey::streets(0.0), TempDir::new().unwrap(), &BUILT_IN.tuning);
    survey.square("building=church|name=B", [190.0, 190.0], 30.0);
    let city = town_in(survey.xml().as_bytes(), &dir).unwrap().city;
    tmx::save(&dir.path().join("town.tmx"), &city, tuning, &tmx::swatches(tuning)).unwrap();
    let [map, tileset] =
        ["town.tmx", "town.tsx"].map(|name| fs::read(dir.path().join(name)).unwrap());
    let levels = json!({"levels": [{"id": 0, "type": 3, "timeLimit": 60, "style": 0, "map": "town.tmx", "enemies": [0, 2], "spawnRate": 0.5}]});
    Rounds { quick: 150, full: 10_000 }.run_damaging(move |dice| {
        let mut damaged = map.clone();
        if dice.chance(0.5) {
            damaged = damage::to_bytes(&map, dice);
        } else {
            let digits = Vec::from_iter((0..map.len()).filter(|&at| map[at].is_ascii_digit()));
            (0..3)
                .for_each(|_| damaged[*dice.pick(&digits).unwrap()] = b'0' + dice.below(10) as u8);
        }
        let folder = Folder::empty()
            .with("levels.json", levels.to_string())
            .with("town.tmx", damaged)
            .with("town.tsx", &tileset);
        let Ok(content) = folder.load() else { return false };
        trial::play(
            Setup::for_level(&content, content.levels.values().next().unwrap(), 7),
            300,
            dice,
        );
        true
    });
}
