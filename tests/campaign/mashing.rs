//! Random buttons, lost focus and data that comes and goes, on every screen and at any size.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use polterex::internal::art::Canvas;
use polterex::internal::campaign::start;
use polterex::internal::content::{BonusKind, Content, LevelId};
use polterex::internal::load::load;
use polterex::internal::replay::Replay;
use polterex::internal::screens::{Button, Route, Visit};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tempfile::TempDir;

use crate::bonus::stop;
use crate::modes::with_short_modes;
use crate::player::{BACK, DOWN, FIRE, LEFT, Player, RIGHT, UP};
use crate::rewards::rich_player;

const SIZES: [[i32; 2]; 6] = [[1, 1], [2, 700], [900, 3], [97, 61], [480, 270], [640, 360]];
const BUTTONS: [Button; 13] = [
    UP,
    DOWN,
    LEFT,
    RIGHT,
    FIRE,
    BACK,
    Button::Roar,
    Button::Phase,
    Button::NextWorld,
    Button::Workbench,
    Button::Digit(0),
    Button::Digit(9),
    Button::Erase,
];
const SCREENS: [&str; 16] = [
    "title",
    "demo",
    "custom",
    "options",
    "world",
    "upgrades",
    "rematch",
    "play",
    "pause",
    "workbench",
    "clear",
    "gameover",
    "replay",
    "bonus",
    "prize",
    "ending",
];

/// One level on one new world in one style, with no enemies and no upgrades.
fn bare_folder(full: &Content) -> TempDir {
    let (folder, style) = (TempDir::new().unwrap(), full.styles.values().next_back().unwrap());
    let level = json!({"id": 777, "type": 1, "style": style.id, "size": 12, "density": 1,
        "level": 1, "connections": 1, "enemies": [], "spawnRate": 5, "destructGoal": 20});
    let node =
        json!({"world": 9, "id": 99, "level": 777, "neighbors": [-1, -1, -1, -1], "x": 0, "y": 0});
    let files = [
        ("levels", json!([level])),
        ("nodes", json!([node])),
        ("styles", json!([style])),
        ("enemies", json!([])),
        ("upgrades", json!([])),
    ];
    for (name, records) in files {
        let path = folder.path().join(format!("{name}.json"));
        fs::write(path, json!({name: records}).to_string()).unwrap();
    }
    folder
}

struct Masher {
    player: Player,
    /// The data at the start, and with nearly everything removed.
    full: Content,
    bare: Content,
    folder: TempDir,
    dice: Xoshiro256PlusPlus,
}

impl Masher {
    fn new() -> Self {
        let player = rich_player();
        let full = with_short_modes(player.content().clone());
        let folder = bare_folder(&full);
        let bare = load(Some(folder.path())).unwrap_or_else(|report| panic!("{report}")).content;
        Self { player, full, bare, folder, dice: Xoshiro256PlusPlus::seed_from_u64(5) }
    }

    fn open(&mut self, screen: &str) {
        let (player, full) = (&mut self.player, &self.full);
        player.shell.reload(Ok(full.clone()));
        let level = Route::Play(Visit::by_id(LevelId(0), 1));
        let world = full.worlds.values().next().unwrap();
        let (home, beaten) = (Route::map_of(world.id), Some((world.id, start(world))));
        let (first, keys, waits): (Route, &[Button], bool) = match screen {
            "demo" => (Route::Title, &[], true),
            "custom" => (Route::Custom(None), &[], false),
            "options" => (Route::Title, &[UP, UP, FIRE], false),
            "world" => (home, &[], false),
            "upgrades" => (home, &[Button::Phase], false),
            "rematch" => {
                (Route::Rematch(player.shell.session().visit(LevelId(0), beaten)), &[], false)
            }
            "play" => (Route::Title, &[DOWN, FIRE], false),
            "pause" => (level, &[BACK], false),
            "workbench" => (level, &[Button::Workbench], false),
            "clear" | "gameover" => (level, &[], true),
            "replay" => {
                let run = Replay::open(&player.replay("level-0-last")).unwrap();
                (Route::Watch(Arc::new(run)), &[], false)
            }
            "bonus" => (stop(full, BonusKind::Puzzle), &[], false),
            "prize" => (stop(full, BonusKind::Fall), &[], true),
            "ending" => (Route::Ending, &[], false),
            _ => (Route::Title, &[], false),
        };
        player.restart_at(first, |launch| {
            launch.autoplay = screen != "gameover";
            launch.data = Some(self.folder.path().into());
        });
        player.press(keys);
        assert_eq!(if waits { player.play_out() } else { player.screen() }, screen);
    }

    fn draw(&self, [width, height]: [i32; 2]) {
        let (mut canvas, mut sprites) = (Canvas::new(width, height), Vec::new());
        self.player.shell.draw(canvas.area(), 0.5, &mut sprites);
        canvas.draw(&sprites);
    }

    fn mash(&mut self) {
        let (shell, key) = (&mut self.player.shell, self.dice.random_range(0..BUTTONS.len()));
        match self.dice.random_range(0..40) {
            0 => shell.lose_focus(),
            1 => shell.reload(Ok(self.bare.clone())),
            2 => shell.reload(Ok(self.full.clone())),
            chance => {
                shell.controls.press(key as u32, BUTTONS[key]);
                if chance > 10 {
                    shell.controls.release(key as u32);
                }
            }
        }
        self.player.wait(self.dice.random_range(1..30));
        let size = *SIZES.choose(&mut self.dice).unwrap();
        self.draw(size);
    }
}

#[test]
fn every_screen_is_drawn_at_any_size_and_outlives_its_data() {
    let mut masher = Masher::new();
    for screen in SCREENS {
        masher.open(screen);
        for content in [masher.bare.clone(), masher.full.clone()] {
            masher.player.wait(240);
            SIZES.into_iter().for_each(|size| masher.draw(size));
            masher.player.shell.reload(Ok(content));
            masher.draw(SIZES[0]);
        }
        assert!(SCREENS.contains(&masher.player.screen()));
    }
}

#[test]
fn random_buttons_on_every_screen_never_panic() {
    let (mut masher, mut seen) = (Masher::new(), BTreeSet::new());
    for screen in SCREENS.repeat(3) {
        masher.open(screen);
        for _ in 0..80 {
            seen.insert(masher.player.screen());
            masher.mash();
        }
    }
    assert_eq!(seen, BTreeSet::from(SCREENS));
}
