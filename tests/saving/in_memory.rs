//! The whole game on a storage that is not the disk.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use polterex::internal::art::{Pixel, Rect};
use polterex::internal::content::LevelId;
use polterex::internal::disk::Storage;
use polterex::internal::game::{Launch, Route, ScreenStack, Session, Signal};
use polterex::internal::input::{Device, Grip, Keystroke, Pointer, Switch};
use polterex::internal::packs::{Address, Workshop};
use polterex::internal::replay::{Match, Replay};
use serde_json::json;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Its paths are those of an empty folder on the disk, so that a write to the wrong storage shows.
struct Machine {
    storage: Storage,
    home: TempDir,
}

impl Machine {
    fn new() -> Self {
        Self { storage: Storage::memory(), home: TempDir::new().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// As the program starts, with nothing remembered but the storage.
    fn start(&self, first: Route) -> ScreenStack {
        let launch = Launch {
            storage: self.storage.clone(),
            profile: Some(self.path("profile")),
            seed: Some(1),
            autoplay: true,
            ..Launch::default()
        };
        let (loaded, _) = launch.source().load_what_works().unwrap();
        ScreenStack::new(Session::of(loaded, launch), first)
    }

    fn assert_the_disk_is_untouched(&self) {
        assert_eq!(self.home.path().read_dir().unwrap().count(), 0);
    }
}

/// A campaign of one level, which is won in moments.
fn zipped_campaign() -> Vec<u8> {
    let level = json!({
        "id": 0, "name": "Hamlet", "type": 1, "style": 0, "plan": "town", "size": 32, "density": 4,
        "level": 3, "connections": 2, "seed": 1, "enemies": [], "destructGoal": 30,
    });
    let node =
        json!({"world": 0, "id": 0, "level": 0, "neighbors": [-1, -1, -1, -1], "x": 0, "y": 0});
    let files = [
        ("pack.json", json!({"id": "hamlet", "replaces": ["levels", "nodes", "worlds"]})),
        ("levels.json", json!({"levels": [level]})),
        ("nodes.json", json!({"nodes": [node]})),
        ("worlds.json", json!({"worlds": [{"id": 0, "name": "Shire", "style": 0}]})),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.to_string().as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn feed(screens: &mut ScreenStack, signal: Signal) {
    screens.feed(signal);
    screens.tick();
}

fn press_enter(screens: &mut ScreenStack) {
    feed(screens, Signal::Down(Switch::new(Device::Keyboard, "Enter"), None));
    screens.feed(Signal::Up(Switch::new(Device::Keyboard, "Enter")));
}

fn type_text(screens: &mut ScreenStack, text: &str) {
    for letter in text.chars() {
        let shortcut = Some(letter.to_ascii_lowercase());
        feed(screens, Signal::Typed(Keystroke { shortcut, ..Keystroke::composed(letter) }));
    }
}

/// The name is the second row of the editor's seventh tool.
fn rename_level(screens: &mut ScreenStack, name: &str) {
    type_text(screens, "7");
    for (clicks, grip) in [(true, Grip::Left), (false, Grip::Left), (false, Grip::None)] {
        let pointer =
            Pointer { area: Rect::new(0, 0, 640, 360), at: Pixel::new(30, 37), clicks, grip };
        feed(screens, Signal::Mouse(pointer));
    }
    type_text(screens, name);
    press_enter(screens);
}

fn level_name(screens: &ScreenStack) -> &str {
    screens.career().content.levels[&LevelId(0)].name.as_deref().unwrap()
}

fn only_entry(storage: &Storage, dir: &Path) -> PathBuf {
    let entries: Vec<_> = storage.list(dir).collect();
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries[0].clone()
}

#[test]
fn a_pack_is_installed_and_won_and_another_is_edited_and_saved_with_nothing_on_disk() {
    let machine = Machine::new();
    let storage = &machine.storage;
    storage.write_within(&machine.path("download.zip"), &zipped_campaign()).unwrap();
    let mut screens = machine.start(Route::Title);
    feed(&mut screens, Signal::DroppedZip(machine.path("download.zip")));
    assert_eq!(screens.screen(), "installed");
    assert!(only_entry(storage, &machine.path("profile/packs")).ends_with("hamlet.zip"));

    screens = machine.start(Route::Title);
    assert_eq!(level_name(&screens), "Hamlet");
    press_enter(&mut screens);
    press_enter(&mut screens);
    assert_eq!(screens.screen(), "play");
    for _ in 0..10 * 60 * 60 {
        if screens.screen() == "play" {
            screens.tick();
        }
    }
    assert_eq!(screens.screen(), "clear");
    let progress = &screens.career().progress;
    assert_ne!(*progress, Default::default());
    assert_eq!(machine.start(Route::Title).career().progress, *progress);
    let campaign = only_entry(storage, &machine.path("profile/campaigns"));
    let run = Replay::read(storage, &campaign.join("replays/level-0-last.replay")).unwrap();
    assert!(Match::verify(run.into()).is_ok());

    let open_editor = || machine.start(Route::Editor(machine.path("mine"), None));
    let saved = || String::from_utf8(storage.read(&machine.path("mine/levels.json")).unwrap());
    screens = open_editor();
    rename_level(&mut screens, "Nowhere");
    assert!(!saved().unwrap().contains("Nowhere"));
    drop(screens);
    screens = open_editor();
    assert_eq!(level_name(&screens), "Nowhere", "unsaved work outlives the editor");
    type_text(&mut screens, "s");
    assert!(saved().unwrap().contains("Nowhere"));
    assert!(!storage.exists(&machine.path("mine/.unsaved.zip")));
    machine.assert_the_disk_is_untouched();
}

#[test]
fn two_editors_of_one_pack_in_memory_keep_their_work_apart_and_merge_it() {
    let machine = Machine::new();
    machine.start(Route::Editor(machine.path("mine"), None));
    let open = || Workshop::open(&machine.storage, &[machine.path("mine")]).unwrap();
    let level = Address::level(LevelId(0));
    let mut first = open();
    first.apply(&[(level.clone().key("seed"), Some(77.into()))]);
    first.draft.keep().unwrap();

    let mut second = open();
    assert!(!second.draft.recover().unwrap(), "the first still holds its work");
    second.apply(&[(level.key("name"), Some("Both".into()))]);
    second.draft.save().unwrap();
    first.draft.save().unwrap();

    let merged = open();
    let level = &merged.loaded().unwrap().content.levels[&LevelId(0)];
    assert_eq!((level.seed, level.name.as_deref()), (Some(77), Some("Both")));
    machine.assert_the_disk_is_untouched();
}
