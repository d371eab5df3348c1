//! Someone in the editor, with a mouse and a keyboard.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use polterex::internal::art::{Pixel, Rect};
use polterex::internal::content::{Content, LevelId};
use polterex::internal::game::{Route, Signal};
use polterex::internal::input::{Grip, InputMode, Keystroke, Pointer};
use polterex::internal::load::{builtin, load};
use polterex::internal::mapgen::{City, Terrain, generate};
use polterex::internal::units::Tile;
use serde_json::{Value, json};

use crate::campaign::pictures::picture_of;
use crate::campaign::player::{KEYS, Player};

pub const AREA: Rect = Rect::new(0, 0, 640, 360);

/// Someone in the editor, and the folder of their pack.
pub struct Maker(pub Player, PathBuf);

impl Maker {
    pub fn new() -> Self {
        let mut maker = Self::before_opening();
        maker.reopen();
        maker
    }

    pub fn before_opening() -> Self {
        let player = Player::new(builtin());
        let dir = player.profile().join("mine");
        Self(player, dir)
    }

    /// On a pack of small towns, each with these fields as well. Each has a line of its own.
    pub fn of_levels(levels: &[Value]) -> Self {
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
    pub fn second(&self) -> Self {
        let mut maker = Self(Player::new(builtin()), self.dir());
        maker.reopen();
        maker
    }

    /// Another copy of the game, playing the first level with the F1 panel open.
    pub fn panel(&self) -> Self {
        let mut tuner = Self(Player::new(builtin()), self.dir());
        tuner.0.relaunch(&[&self.1]);
        assert_eq!(tuner.keys("Enter Enter F1"), "workbench");
        tuner
    }

    pub fn kill(&mut self) {
        self.0.restart(|_| {});
    }

    /// As after a kill: nothing is given the chance to save.
    pub fn reopen(&mut self) {
        self.kill();
        self.0.restart_at(Route::Editor(self.dir(), None), |_| {});
        assert_eq!(self.0.screen(), "editor");
    }

    pub fn dir(&self) -> PathBuf {
        self.1.clone()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.1.join(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.1.join(name), bytes).unwrap();
    }

    #[track_caller]
    pub fn edit_by_hand(&self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert!(text.contains(old), "no {old} in {text}");
        self.write(name, text.replacen(old, new, 1));
    }

    pub fn keys(&mut self, keys: &str) -> &'static str {
        self.0.tap(KEYS, keys)
    }

    pub fn types(&mut self, text: &str) {
        for letter in text.chars() {
            let shortcut = Some(letter.to_ascii_lowercase());
            self.strike(Keystroke { shortcut, ..Keystroke::composed(letter) });
        }
    }

    pub fn strike(&mut self, keystroke: Keystroke) {
        self.0.screens.feed(Signal::Typed(keystroke));
        self.0.wait(1);
    }

    pub fn is_typing(&self) -> bool {
        self.0.screens.input_mode() == InputMode::Typing
    }

    pub fn mouse(&mut self, (x, y): (i32, i32), clicks: bool, grip: Grip) {
        self.0.screens.feed(Signal::Mouse(Pointer {
            area: AREA,
            at: Pixel::new(x, y),
            clicks,
            grip,
        }));
        self.0.wait(1);
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.mouse(from, true, Grip::Left);
        self.mouse(to, false, Grip::Left);
        self.mouse(to, false, Grip::None);
    }

    pub fn click_row(&mut self, row: i32) {
        self.drag((30, 25 + 12 * row), (30, 25 + 12 * row));
    }

    /// The rows, cards and buttons that are showing.
    pub fn captions(&self) -> Vec<String> {
        self.0.screens.captions(AREA).into_iter().map(|it| it.0).collect()
    }

    /// The place of the last thing that says just this, or else that starts so.
    pub fn find(&self, caption: &str) -> Option<(i32, i32)> {
        let captions = self.0.screens.captions(AREA);
        let exact = captions.iter().rfind(|it| it.0 == caption);
        let (_, rect) = exact.or(captions.iter().rfind(|it| it.0.starts_with(caption)))?;
        Some((rect.left + (rect.width() / 2).min(25), rect.centre().y))
    }

    /// Each in turn, with " > " between.
    #[track_caller]
    pub fn click(&mut self, captions: &str) -> &'static str {
        for caption in captions.split(" > ") {
            let Some(at) = self.find(caption) else {
                panic!("no {caption:?} among {:#?}", self.captions())
            };
            self.drag(at, at);
        }
        self.0.screen()
    }

    /// For what goes on in the background.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..12_000 {
            if is_done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.0.wait(1);
        }
        panic!("it never came: {:#?}", self.captions());
    }

    #[track_caller]
    pub fn wait_for(&mut self, caption: &str) {
        self.wait_until(|it| it.find(caption).is_some());
    }

    /// `tools/screens` keeps the picture.
    pub fn pose(&mut self, name: &str) {
        if let Some(folder) = std::env::var_os("POLTEREX_SCREENS") {
            self.0.wait(30);
            picture_of(&self.0)
                .save(PathBuf::from(folder).join(format!("editor-{name}.png")))
                .unwrap();
        }
    }

    /// Saves, and gives what loading says of that.
    pub fn findings(&mut self) -> String {
        self.types("s");
        load([self.dir()]).map_or_else(|report| report.to_string(), |it| it.warnings.to_string())
    }

    pub fn rename(&mut self, name: &str) {
        self.types("7");
        self.click_row(1);
        self.types(name);
        self.keys("Enter");
    }

    pub fn dig_a_canal(&mut self) {
        self.types("3");
        self.click_row(7);
        self.drag((380, 162), (452, 198));
    }

    /// On a map of 32 by 32.
    pub fn dig_a_pond(&mut self, Tile { x, y }: Tile) {
        self.types("3");
        self.click_row(7);
        self.drag(on_map(x, y), on_map(x, y));
    }

    pub fn name(&self) -> &str {
        self.0.content().levels[&LevelId(0)].name.as_deref().unwrap()
    }

    pub fn saved(&self) -> Content {
        load([self.dir()]).unwrap().content
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.0.files().into_iter().filter(|(path, _)| path.starts_with(self.dir())).collect()
    }
}

pub fn city(content: &Content, level: u32) -> City {
    generate(&content.levels[&LevelId(level)].city, 1)
}

pub fn is_wet(city: &City, tile: Tile) -> bool {
    matches!(city.terrain()[tile], Terrain::Water | Terrain::Bridge)
}

/// Where a tile of a map of 32 by 32 is.
pub fn on_map(x: i32, y: i32) -> (i32, i32) {
    (416 + 6 * (x - y), 180 + 3 * (x + y - 32))
}
