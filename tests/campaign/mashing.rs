//! Random keys, gamepads, clicks, lost focus and data that comes and goes, on every screen and at any size.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use glam::Vec2;
use polterex::internal::art::{Compositor, Layers, Pixel, Rect};
use polterex::internal::campaign::start;
use polterex::internal::content::PartyMode;
use polterex::internal::content::{BonusKind, Content, LevelId};
use polterex::internal::game::{Button, Entry, PlayRequest, RoomPlan, Route, Signal};
use polterex::internal::input::{Device, Grip, Pointer, Switch};
use polterex::internal::load::load;
use polterex::internal::modes::Run;
use polterex::internal::replay::{Challenge, RecordedRun, Replay};
use polterex::internal::save::{Profile, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tempfile::TempDir;

use crate::campaign::bonus::stop;
use crate::campaign::modes::with_short_modes;
use crate::campaign::player::{BACK, DOWN, FIRE, Player, UP, loaded};
use crate::campaign::rewards::rich_player;
use crate::campaign::towns::imported;
use crate::survey::Survey;

const SIZES: [[i32; 2]; 6] = [[1, 1], [2, 700], [900, 3], [97, 61], [480, 270], [640, 360]];
const KEYS: &str = "ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Enter Escape Space \
    KeyX Period Slash Tab F1 Digit0 Numpad9 Backspace KeyP ShiftLeft";
const BUTTONS: &str = "DPadUp DPadDown DPadLeft DPadRight South East West Start RightTrigger Mode";
const SCREENS: [&str; 39] = [
    "versus",
    "room",
    "room hunt",
    "bonuses",
    "bonus skyline",
    "bonus hexword",
    "bonus sleepwalker",
    "installed",
    "question",
    "handicaps",
    "packs",
    "works",
    "editor",
    "towns",
    "monsters",
    "book",
    "crossroads",
    "pick",
    "title",
    "demo",
    "custom",
    "daily",
    "options",
    "bindings",
    "join",
    "world",
    "upgrades",
    "rematch",
    "play",
    "pause",
    "workbench",
    "clear",
    "gameover",
    "replay",
    "share",
    "challenge",
    "bonus",
    "prize",
    "ending",
];

/// One level on one new world in one style, with no enemies and no upgrades.
fn bare_folder(full: &Content) -> TempDir {
    let folder = TempDir::new().unwrap();
    let style = full.styles.values().next_back().unwrap();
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

fn last_run(player: &Player) -> RecordedRun {
    let replay = Arc::new(Replay::open(&player.replay("level-0-last")).unwrap());
    RecordedRun { replay, blueprint: None }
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
        let player = &mut self.player;
        let full = &self.full;
        let mut content = full.clone();
        if screen == "pick" {
            let mission = &mut content.levels.get_mut(&LevelId(0)).unwrap().mission;
            mission.growth = vec![0];
            mission.goal = mission.goal.with_amount(1000);
        }
        // An editor that has been left open would keep its own data.
        player.restart(|_| {});
        player.reload(content);
        let level = Route::Play(PlayRequest::by_id(LevelId(0), 1));
        let world = full.worlds.values().next().unwrap();
        let home = Route::map_of(world.id);
        let beaten = Entry::Node(world.id, start(world));
        let (first, keys, waits): (Route, &[Button], bool) = match screen {
            "demo" => (Route::Title, &[], true),
            "custom" => (Route::Custom(None), &[], false),
            "daily" => (Route::Title, &[DOWN, DOWN, FIRE], false),
            "options" => (Route::Title, &[UP, UP, FIRE], false),
            "bindings" => (Route::Bindings, &[], false),
            "join" => (Route::Title, &[UP, UP, UP, FIRE], false),
            "world" => (home, &[], false),
            "upgrades" => (home, &[Button::Phase], false),
            "rematch" => {
                (Route::Rematch(player.screens.career().request(LevelId(0), beaten)), &[], false)
            }
            "play" => (Route::Title, &[DOWN, FIRE], false),
            "pause" => (level, &[BACK], false),
            "workbench" => (level, &[Button::TunerPanel], false),
            "clear" | "gameover" => (level, &[], true),
            "replay" => (Route::Watch(last_run(player).replay, None), &[], false),
            "share" => (Route::Share(last_run(player).into()), &[], false),
            "challenge" => (Route::Challenge(Challenge::of(&last_run(player)).into()), &[], false),
            "bonus" => (stop(full, BonusKind::Puzzle), &[], false),
            "bonuses" => (Route::BonusList, &[], false),
            "bonus skyline" => (stop(full, BonusKind::Skyline), &[], false),
            "bonus hexword" => (stop(full, BonusKind::Hexword), &[], false),
            "bonus sleepwalker" => (stop(full, BonusKind::Sleepwalker), &[], false),
            "prize" => (stop(full, BonusKind::Fall), &[], true),
            "monsters" => (Route::Monsters, &[], false),
            "towns" => {
                player.screens.feed(Signal::Imported(Box::new(Ok(imported(&Survey::town(0.0))))));
                (Route::Towns(None), &[], false)
            }
            "packs" => (Route::Packs, &[], false),
            "question" => {
                let pack = player.shelf().dir().join("spare");
                std::fs::create_dir_all(&pack).unwrap();
                std::fs::write(pack.join("pack.json"), r#"{"id": "spare"}"#).unwrap();
                (Route::Packs, &[Button::Phase], false)
            }
            "installed" => {
                _ = std::fs::remove_dir_all(player.shelf().dir());
                (Route::Packs, &[FIRE], false)
            }
            "works" => (Route::PackPicker, &[], false),
            "editor" => {
                let pack = player.profile().join("workshop/mine");
                (Route::Editor(pack, None), &[], false)
            }
            "versus" => (Route::Versus(None), &[], false),
            "room" | "room hunt" => {
                let players = (screen != "room").then_some(4);
                (
                    Route::OpenRoom(RoomPlan {
                        is_online: false,
                        mode: PartyMode::Hunt,
                        city: None,
                        players,
                    }),
                    &[],
                    false,
                )
            }
            "book" => (Route::Book, &[], false),
            "handicaps" => (Route::Handicaps, &[], false),
            "crossroads" => (Route::Crossroads(Run { cities: 4, ..Run::default() }, 1), &[], false),
            "pick" => (level, &[], true),
            "ending" => (Route::Ending, &[], false),
            _ => (Route::Title, &[], false),
        };
        // An assist that was turned on at random would keep some screens from ever coming.
        let dir = player.screens.career().launch.profile.clone().unwrap();
        Profile::at(dir).save_settings(&Settings::default()).unwrap();
        player.restart_at(first, |launch| {
            launch.autoplay =
                !["gameover", "pick"].contains(&screen) && !screen.starts_with("bonus");
            launch.data = vec![self.folder.path().into()];
        });
        player.press(keys);
        assert_eq!(
            if waits { player.play_out() } else { player.screen() },
            screen.split(' ').next().unwrap()
        );
    }

    fn draw(&self, [width, height]: [i32; 2]) {
        let mut layers = Layers::new(Rect::new(0, 0, width, height));
        let mut compositor = Compositor::default();
        self.player.screens.draw(&mut layers, 0.5);
        let _canvas = compositor.compose(&layers, 1);
    }

    fn switch(&mut self) -> Switch {
        let pad = Device::Pad(self.dice.random_range(0..2));
        let (device, names) =
            if self.dice.random_bool(0.7) { (Device::Keyboard, KEYS) } else { (pad, BUTTONS) };
        Switch::new(device, *Vec::from_iter(names.split(' ')).choose(&mut self.dice).unwrap())
    }

    /// One random deed, and a wait after it. Returns the ticks that passed.
    fn mash(&mut self) -> u32 {
        let switch = self.switch();
        let size = *SIZES.choose(&mut self.dice).unwrap();
        let screens = &mut self.player.screens;
        let dice = &mut self.dice;
        match dice.random_range(0..60) {
            0 => screens.feed(Signal::Blur),
            1 => screens.feed(Signal::Unplugged),
            2 => screens.reload(Ok((loaded(self.bare.clone()), Default::default()))),
            3 => screens.reload(Ok((loaded(self.full.clone()), Default::default()))),
            4..8 => {
                let tilt = Vec2::new(dice.random_range(-1.2..1.2), dice.random_range(-1.2..1.2));
                screens.feed(Signal::Tilt(dice.random_range(0..2), tilt));
            }
            8..20 => {
                let [x, y] = size.map(|side| dice.random_range(-5..side + 5));
                let area = Rect::new(0, 0, size[0], size[1]);
                let clicks = dice.random_bool(0.7);
                screens.feed(Signal::Mouse(Pointer {
                    area,
                    at: Pixel::new(x, y),
                    clicks,
                    grip: Grip::None,
                }));
            }
            chance => {
                screens.feed(Signal::Down(switch.clone(), None));
                if chance > 26 {
                    screens.feed(Signal::Up(switch));
                }
            }
        }
        let ticks = dice.random_range(1..30);
        self.player.wait(ticks);
        self.draw(size);
        ticks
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
            masher.player.reload(content);
            masher.draw(SIZES[0]);
        }
        assert!(SCREENS.contains(&masher.player.screen()));
    }
}

#[test]
fn random_input_on_every_screen_never_panics() {
    let wanted = if std::env::var_os("POLTEREX_SOAK").is_some() { 1_000_000 } else { 40_000 };
    let mut masher = Masher::new();
    let mut seen = BTreeSet::new();
    let mut ticks = 0;
    while ticks < wanted {
        for screen in SCREENS {
            masher.open(screen);
            for _ in 0..80 {
                seen.insert(masher.player.screen());
                ticks += masher.mash();
            }
        }
    }
    assert!(
        SCREENS.iter().filter_map(|it| it.split(' ').next()).all(|it| seen.contains(it)),
        "{seen:?}"
    );
}
