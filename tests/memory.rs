//! The heap, as counted by an allocator that keeps a tally for each thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use image::{ImageFormat, Rgba, RgbaImage};
use polterex::internal::art::{Canvas, Layers, Rect};
use polterex::internal::campaign::{Class, Scoring};
use polterex::internal::content::{Direction, LevelId};
use polterex::internal::disk::Storage;
use polterex::internal::game::{Button, Launch, Route, ScreenStack, Session};
use polterex::internal::load::{builtin, load};
use polterex::internal::sim::{Assists, Command, Game, Setup};
use serde_json::json;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES.set(BYTES.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_steady_tick_of_the_largest_city_allocates_nothing() {
    let content = load(Some(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stress")))
        .unwrap()
        .content;
    let mut setup = Setup {
        assists: Assists::INVINCIBLE,
        ..Setup::for_level(&content, &content.levels[&LevelId(0)], 1)
    };
    // No tank grows impatient enough to look for a route of its own.
    setup.tuning.rules.army.patience.0 = 60.0;
    let mut game = Game::new(Arc::new(setup));
    let mut play = |ticks: u32| {
        (0..ticks).for_each(|tick| {
            game.step(&[Command::new(Vec2::from_angle(tick as f32 / 150.0), false)])
        });
        (ALLOCATIONS.get(), game.state().tally.buildings)
    };
    let (before, after) = (play(1200), play(600));
    assert!(after.1 > before.1, "it should be rampaging");
    assert_eq!(after.0, before.0);
    assert!(BYTES.get() < 50 << 20, "{} bytes", BYTES.get());
    assert!(game.state().actors() > 20_000, "{} actors", game.state().actors());
}

#[test]
fn the_heap_stays_flat_over_an_hour_of_endless_play_with_every_mutation() {
    polterex::internal::iso::decode_scenery();
    let content = builtin();
    let mutations = Vec::from_iter(content.tuning.mutations.iter().map(|it| it.id));
    let launch =
        Launch { seed: Some(1), mutations, autoplay: true, invincible: true, ..Launch::default() };
    let mut shell = ScreenStack::new(Session::new(content, launch), Route::Title);
    let tap = |shell: &mut ScreenStack, button: Button| {
        shell.controls.press(0, button);
        shell.controls.release(0);
    };
    tap(&mut shell, Button::Move(Direction::Down));
    // As each city opens, when the ruins of the last have been freed.
    let mut openings = Vec::new();
    let mut peak = 0;
    for _ in 0..60 * 60 * 60 {
        let screen = shell.screen();
        if screen != "play" {
            tap(&mut shell, Button::Confirm);
        }
        shell.tick();
        peak = peak.max(BYTES.get() >> 10);
        if screen != "play" && shell.screen() == "play" {
            openings.push(BYTES.get() >> 10);
        }
    }
    println!("KiB as each city opens: {openings:?}");
    let class = Class { scoring: Scoring::Tricks, ..Class::USUAL };
    assert!(shell.career().progress.mode_best(&class.key("endless")).is_some());
    assert!(peak < openings[0] + 64 * 1024, "one city's ruins took {peak} KiB");
    let (earlier, later) = openings.split_at(openings.len() / 2);
    assert!(later.iter().max().unwrap() < &(earlier.iter().max().unwrap() + 1024), "{openings:?}");
}

#[test]
fn a_reloaded_sheet_frees_the_old_one_and_the_last_goes_with_its_pack() {
    const SIDE: u32 = 1024;
    const SHEET_BYTES: isize = (4 * SIDE * SIDE) as isize;
    let storage = Storage::memory();
    let write = |name: &str, bytes: &[u8]| {
        storage.write_within(&Path::new("mine").join(name), bytes).unwrap();
    };
    // The sheet is the record's own, so that no other test's thread decodes or draws it.
    let grid =
        json!({"portrait": {"frame": [SIDE, SIDE], "anchor": [0, 0], "columns": 1, "rows": 1}});
    write("pack.json", br#"{"id": "mine"}"#);
    write("monsters.json", br#"{"monsters": [{"id": 0, "sprites": "blob"}]}"#);
    write("sprites/blob/sheets.json", grid.to_string().as_bytes());

    let plain = Launch { storage: storage.clone(), seed: Some(1), ..Launch::default() };
    let with_pack = Launch { data: vec!["mine".into()], ..plain.clone() };
    let mut screens = ScreenStack::new(Session::new(builtin(), plain.clone()), Route::Monsters);
    let mut shows_after_reload = |launch: &Launch, color: [u8; 3]| {
        screens.reload(Ok(launch.source().load_what_works().unwrap()));
        // Until the screen has wiped in.
        for _ in 0..60 {
            screens.tick();
        }
        let mut layers = Layers::new(Rect::new(0, 0, 640, 360));
        screens.draw(&mut layers, 1.0);
        let mut canvas = Canvas::new(640, 360);
        canvas.draw(&layers.hud);
        canvas.to_image(1).pixels().any(|pixel| pixel.0 == color)
    };

    assert!(!shows_after_reload(&plain, [1, 0, 99]));
    let mut held = Vec::new();
    for red in 1..=6 {
        let mut png = Cursor::new(Vec::new());
        let picture = RgbaImage::from_pixel(SIDE, SIDE, Rgba([red, 0, 99, 255]));
        picture.write_to(&mut png, ImageFormat::Png).unwrap();
        write("sprites/blob/portrait.png", png.get_ref());
        drop(picture);
        assert!(shows_after_reload(&with_pack, [red, 0, 99]));
        held.push(BYTES.get());
    }
    assert!(!shows_after_reload(&plain, [6, 0, 99]));
    let left = BYTES.get();
    println!("bytes after each reload: {held:?}; without the pack: {left}");
    assert!(held[5] - held[0] < SHEET_BYTES / 4, "{held:?}");
    assert!(held[5] - left > SHEET_BYTES * 3 / 4, "{held:?}, then {left}");
}
