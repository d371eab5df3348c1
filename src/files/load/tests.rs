//! Each released file alone, over built-in data that has grown as a later release's will.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::assemble::assemble;
use super::layer::Layer;
use super::report::Problems;
use super::stack::{DataStack, built_in};
use super::{DataFile, parse};
use crate::files::bundle::Bundle;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Content, EnemyId, LevelId};
use crate::rules::sim::{Fingerprint, Game, Setup};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/init-1");
/// Of the new level, and of its style, its boss and its boat.
const NEW: u32 = 900;
const BOSS: u32 = 18;
const BOAT: u32 = 19;

fn grown(name: &Path) -> Option<Vec<u8>> {
    let Some(file) = DataFile::named(name.to_str()?) else { return built_in(name) };
    let mut root: Value = parse("built-in", &built_in(name)?).unwrap();
    root["version"] = json!(99);
    let mut add = |key: &str, like: usize, changes: Value| {
        let mut record = root[key][like].clone();
        record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        root[key].as_array_mut().unwrap().push(record);
    };
    match file {
        DataFile::Enemies => {
            let summons =
                json!([{"weapon": "summon", "range": 9, "windUp": 1, "reload": 1, "calls": BOAT}]);
            let boss = json!({"id": BOSS, "since": 99, "name": "new boss", "attacks": summons});
            add("enemies", 0, boss);
            add("enemies", 5, json!({"id": BOAT, "since": 99, "name": "new boat"}));
        }
        DataFile::Styles => add("styles", 1, json!({"id": NEW, "since": 99, "name": "new style"})),
        DataFile::Levels => {
            root["levels"].as_array_mut()?.push(json!({
                "id": NEW, "type": 6, "style": NEW, "size": 24, "density": 2, "level": 5,
                "connections": 2, "enemies": [BOAT], "spawnRate": 2, "target": BOSS,
            }));
        }
        DataFile::Modes => root["bosses"].as_array_mut()?.push(json!(BOSS)),
        _ => {}
    }
    serde_json::to_vec(&root).ok()
}

fn released(file: DataFile) -> Option<String> {
    fs::read_to_string(Path::new(RELEASED).join(file.name())).ok()
}

fn over_grown(file: DataFile, text: &str) -> Content {
    over(grown, file, text)
}

fn over(built_in: fn(&Path) -> Option<Vec<u8>>, file: DataFile, text: &str) -> Content {
    let mut problems = Problems::default();
    let bundle = Bundle::empty("mine").with_draft(&file.name(), Some(text.as_bytes().into()));
    let layers = [Layer::open(bundle, &mut problems).unwrap()];
    let data = DataStack::new(built_in, &layers, Default::default());
    let content = assemble(&data, &mut problems).into_content();
    problems.judge(content).unwrap().0
}

/// The names of the new level's style, its boss, what that summons, its army and the last mode boss.
fn cast(content: &Content) -> [&str; 5] {
    let level = &content.levels[&LevelId(NEW)];
    let tuning = &content.tuning;
    let boss = tuning.enemy(level.mission.goal.terms().target.unwrap());
    let others = [
        boss.attacks[0].calls.unwrap(),
        level.mission.enemies[0],
        *content.modes.bosses.last().unwrap(),
    ];
    let [called, army, last] = others.map(|id| tuning.enemy(id).name.as_str());
    [&content.style_of(level).name, &boss.name, called, army, last]
}

const CAST: [&str; 5] = ["new style", "new boss", "new boat", "new boat", "new boss"];

#[test]
fn built_in_levels_find_what_they_name_beside_any_released_file() {
    for &file in DataFile::ALL.iter().filter(|&&file| file != DataFile::Levels) {
        let Some(text) = released(file) else { continue };
        let content = over_grown(file, &text);
        assert_eq!(cast(&content)[..4], CAST[..4], "{file:?}");
    }
}

#[test]
fn a_tuners_own_record_keeps_an_id_that_the_built_in_data_has_since_taken() {
    let own = format!(
        r#""enemies": [{{"id": {BOSS}, "name": "mine", "look": "truck", "moves": "flees", "speed": 1, "body": 1, "energy": 0, "score": 0, "attacks": []}},"#
    );
    let text = released(DataFile::Enemies).unwrap().replacen("\"enemies\": [", &own, 1);
    let content = over_grown(DataFile::Enemies, &text);
    assert_eq!((cast(&content), &*content.tuning.enemy(EnemyId(BOSS)).name), (CAST, "mine"));

    let own = format!(
        r##""styles": [{{"id": {NEW}, "name": "dry", "art": "desert", "weather": "sand", "lamplight": "#ffffff", "haze": "#000000"}},"##
    );
    let text = released(DataFile::Styles).unwrap().replacen("\"styles\": [", &own, 1);
    let content = over_grown(DataFile::Styles, &text);
    assert_eq!(cast(&content), CAST);
}

#[test]
fn a_file_of_the_new_version_is_taken_as_it_is() {
    let edited = String::from_utf8(grown(Path::new("enemies.json")).unwrap()).unwrap();
    let content = over_grown(DataFile::Enemies, &edited.replace("new boat", "my boat"));
    assert_eq!(cast(&content)[2..4], ["my boat"; 2]);
}

/// The new boss has a lower id than the old ones, and barracks send it.
#[test]
fn the_released_levels_give_the_same_games_among_new_enemies() {
    let hash = |content: &Content, id: u32| -> Fingerprint {
        let mut game =
            Game::new(Setup::for_level(content, &content.levels[&LevelId(id)], 1).into());
        let mut bot = Bot::new(BotKind::Expert, 1);
        (0..1500).for_each(|_| game.step(&[bot.command(&game)]));
        game.fingerprint()
    };
    let levels = released(DataFile::Levels).unwrap();
    let before = over(built_in, DataFile::Levels, &levels);
    let after = over_grown(DataFile::Levels, &levels);
    for id in [9, 11, 19, 22, 29, 39, 49] {
        assert_eq!(hash(&after, id), hash(&before, id), "level {id}");
    }
}
