//! The editor, with no window: what it saves, what it keeps, and what it refuses to overwrite.

mod events;
mod jobs;
mod maps;
mod random;
mod sharing;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use polterex::internal::art::{Compositor, Layers, Pixel, Rect};
use polterex::internal::content::{Content, LevelId};
use polterex::internal::game::{Route, Signal};
use polterex::internal::input::{Device, Grip, InputMode, Keystroke, Pointer};
use polterex::internal::load::{builtin, load};
use polterex::internal::mapgen::{City, Terrain, generate};
use polterex::internal::replay::Replay;
use polterex::internal::units::Tile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::campaign::player::{KEYS, Player};
use crate::campaign::tour::fixture;
use crate::campaign::towns::imported;
use crate::survey::Survey;

const AREA: Rect = Rect::new(0, 0, 640, 360);

/// Someone in the editor, and the folder of their pack.
struct Maker(Player, PathBuf);

impl Maker {
    fn new() -> Self {
        let mut maker = Self::before_opening();
        maker.reopen();
        maker
    }

    fn before_opening() -> Self {
        let player = Player::new(builtin());
        let dir = player.profile().join("mine");
        Self(player, dir)
    }

    /// On a pack of small towns, each with these fields as well. Each has a line of its own.
    fn of_levels(levels: &[Value]) -> Self {
        let mut maker = Self::before_opening();
        let records = levels.iter().enumerate().map(|(id, fields)| {
            let mut level = json!({
                "id": id, "name": format!("Level {id}"), "type": 1, "style": 0, "plan": "town",
                "size": 32, "density": 4, "level": 3, "connections": 2, "seed": 1, "enemies": [],
                "destructGoal": 50,
            });
            level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
            level.to_string()
        });
        let records: Vec<_> = records.collect();
        fs::create_dir(maker.dir()).unwrap();
        maker.write("levels.json", format!("{{\"levels\": [\n{}\n]}}", records.join(",\n")));
        maker.reopen();
        maker
    }

    /// Another copy of the game, with the editor open on the same pack.
    fn second(&self) -> Self {
        let mut maker = Self(Player::new(builtin()), self.dir());
        maker.reopen();
        maker
    }

    /// Another copy of the game, playing the first level with the F1 panel open.
    fn panel(&self) -> Self {
        let mut tuner = Self(Player::new(builtin()), self.dir());
        tuner.0.relaunch(&[&self.1]);
        assert_eq!(tuner.keys("Enter Enter F1"), "workbench");
        tuner
    }

    fn kill(&mut self) {
        self.0.restart(|_| {});
    }

    /// As after a kill: nothing is given the chance to save.
    fn reopen(&mut self) {
        self.kill();
        self.0.restart_at(Route::Editor(self.dir(), None), |_| {});
        assert_eq!(self.0.screen(), "editor");
    }

    fn dir(&self) -> PathBuf {
        self.1.clone()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.1.join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.1.join(name), bytes).unwrap();
    }

    #[track_caller]
    fn edit_by_hand(&self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert!(text.contains(old), "no {old} in {text}");
        self.write(name, text.replacen(old, new, 1));
    }

    fn keys(&mut self, keys: &str) -> &'static str {
        self.0.tap(KEYS, keys)
    }

    fn types(&mut self, text: &str) {
        for letter in text.chars() {
            let shortcut = Some(letter.to_ascii_lowercase());
            self.strike(Keystroke { shortcut, ..Keystroke::composed(letter) });
        }
    }

    fn strike(&mut self, keystroke: Keystroke) {
        self.0.screens.feed(Signal::Typed(keystroke));
        self.0.wait(1);
    }

    fn is_typing(&self) -> bool {
        self.0.screens.input_mode() == InputMode::Typing
    }

    fn mouse(&mut self, (x, y): (i32, i32), clicks: bool, grip: Grip) {
        self.0.screens.feed(Signal::Mouse(Pointer {
            area: AREA,
            at: Pixel::new(x, y),
            clicks,
            grip,
        }));
        self.0.wait(1);
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.mouse(from, true, Grip::Left);
        self.mouse(to, false, Grip::Left);
        self.mouse(to, false, Grip::None);
    }

    fn click_row(&mut self, row: i32) {
        self.drag((30, 25 + 12 * row), (30, 25 + 12 * row));
    }

    fn rename(&mut self, name: &str) {
        self.types("7");
        self.click_row(1);
        self.types(name);
        self.keys("Enter");
    }

    fn dig_a_canal(&mut self) {
        self.types("3");
        self.click_row(7);
        self.drag((380, 162), (452, 198));
    }

    /// On a map of 32 by 32.
    fn dig_a_pond(&mut self, Tile { x, y }: Tile) {
        self.types("3");
        self.click_row(7);
        let at = (416 + 6 * (x - y), 180 + 3 * (x + y - 32));
        self.drag(at, at);
    }

    fn name(&self) -> &str {
        self.0.content().levels[&LevelId(0)].name.as_deref().unwrap()
    }

    fn saved(&self) -> Content {
        load([self.dir()]).unwrap().content
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.0.files().into_iter().filter(|(path, _)| path.starts_with(self.dir())).collect()
    }
}

fn city(content: &Content, level: u32) -> City {
    generate(&content.levels[&LevelId(level)].city, 1)
}

fn is_wet(city: &City, tile: Tile) -> bool {
    matches!(city.terrain()[tile], Terrain::Water | Terrain::Bridge)
}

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
fn a_map_that_tiled_has_saved_is_painted_as_a_copy() {
    let mut maker = Maker::new();
    maker.dig_a_canal();
    maker.types("s");
    let path = maker.dir().join("maps/level-0.tmx");
    let retouched = fs::read_to_string(&path)
        .unwrap()
        .replace(" orientation=", " tiledversion=\"1.8.2\" orientation=");
    fs::write(&path, &retouched).unwrap();
    maker.reopen();
    maker.dig_a_canal();
    maker.drag((380, 198), (390, 193));
    maker.types("s");
    assert_eq!(fs::read_to_string(&path).unwrap(), retouched);
    assert!(
        fs::read_to_string(maker.dir().join("levels.json")).unwrap().contains("maps/level-0-2.tmx")
    );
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
fn a_level_with_an_error_is_not_played() {
    let mut maker = Maker::new();
    maker.types("1");
    maker.click_row(7);
    assert_eq!(maker.keys("F1"), "editor");
    maker.types("z");
    assert_eq!(maker.keys("F1"), "play");
}

#[test]
fn a_real_town_that_is_dropped_on_the_editor_becomes_a_level() {
    let (mut maker, town) = (Maker::new(), imported(&Survey::town(0.0)));
    maker.0.screens.feed(Signal::Imported(Box::new(Ok(town.clone()))));
    maker.types("s");
    assert_eq!((maker.0.screen(), city(&maker.saved(), 1)), ("editor", town.city));
}

#[test]
fn a_pad_alone_paints_and_names_a_level() {
    let (mut maker, pad) = (Maker::new(), Device::Pad(0));
    let before = city(maker.0.content(), 0);
    maker.0.tap(pad, "DPadUp DPadUp DPadUp DPadUp DPadUp DPadUp DPadUp South North South DPadRight DPadRight South");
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
                    ["2", "3", "3", "3", "4", "5", "6", "7", "8", "t", "f", "z", "y", "-", "n"]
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
