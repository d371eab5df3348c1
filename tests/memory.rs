//! The heap, as counted by an allocator that keeps a tally for each thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use polterex::internal::content::{Direction, LevelId};
use polterex::internal::game::{Button, Launch, Route, ScreenStack, Session};
use polterex::internal::load::{builtin, load};
use polterex::internal::sim::{Assists, Command, Game, Setup};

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
    let quarters = [(); 4].map(|()| {
        let ticks = (0..15 * 60 * 60).map(|_| {
            if shell.screen() != "play" {
                tap(&mut shell, Button::Confirm);
            }
            shell.tick();
            BYTES.get()
        });
        ticks.max().unwrap()
    });
    println!("the most bytes in each quarter of an hour: {quarters:?}");
    assert!(shell.career().progress.mode_best("endless").is_some());
    assert!(quarters[3] < quarters[0].max(quarters[1]) + (1 << 20), "{quarters:?}");
}
