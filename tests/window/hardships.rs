//! What a desktop does to a window. `playing` has the resizing.

use std::thread::sleep;
use std::time::Duration;

use crate::window::desktop::Desktop;
use crate::window::game::Game;

/// Houses as far as a held key can go, and nothing else that could knock one down.
fn with_endless_houses(desktop: Desktop) -> Desktop {
    let levels = r#"{"levels": [{"id": 0, "type": 3, "timeLimit": 3600, "style": 0, "size": 200,
        "density": 1, "level": 1, "connections": 1, "parks": 0, "plazas": 0, "river": 0,
        "enemies": [], "spawnRate": 1, "people": 0, "cars": 0}]}"#;
    desktop.write("data/levels.json", levels);
    std::fs::remove_file(desktop.path("data/nodes.json")).unwrap();
    desktop
}

const FLAGS: &str = "--id 0 --invincible --fps 20";

/// Holds a key down until it has smashed something.
fn start_smashing(desktop: &Desktop, game: &mut Game) {
    desktop.xdotool("keydown Up");
    game.wait_for("destruction=");
}

/// The game logs its rate every five seconds. The first such lap lets the dust settle.
#[track_caller]
fn assert_stands_still(game: &mut Game) {
    game.wait_for("ticks/s=");
    let settled = game.log.len();
    game.wait_for("ticks/s=");
    assert!(!game.log[settled..].contains("destruction="), "a key is stuck:\n{}", game.log);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_key_let_go_in_another_window_is_not_stuck() {
    let desktop = with_endless_houses(Desktop::start());
    let mut game = Game::start(&desktop, FLAGS);
    start_smashing(&desktop, &mut game);
    // The only window with no depth is the root. The pointer is not over the game's.
    desktop.xdotool("mousemove 1000 700 search --maxdepth 0 --name ^ windowfocus %1");
    assert_eq!(game.wait_for("screen="), "pause");
    desktop.xdotool("keyup Up");
    game.focus();
    game.press_for("Escape", "play");
    assert_stands_still(&mut game);
    start_smashing(&desktop, &mut game);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn minimising_pauses_and_lets_go_of_the_keys() {
    let desktop = with_endless_houses(Desktop::start());
    let mut game = Game::start(&desktop, FLAGS);
    start_smashing(&desktop, &mut game);
    let window = game.on_window("");
    desktop.xdotool(&format!("windowunmap --sync {window}"));
    assert_eq!(game.wait_for("screen="), "pause");
    desktop.xdotool("keyup Up");
    // Its loop goes on while it is hidden.
    game.wait_for("ticks/s=");
    desktop.xdotool(&format!("windowmap --sync {window}"));
    game.focus();
    game.press_for("Escape", "play");
    assert_stands_still(&mut game);
    start_smashing(&desktop, &mut game);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_stall_of_ten_seconds_is_not_made_up_and_loses_no_release() {
    let desktop = with_endless_houses(Desktop::start());
    let mut game = Game::start(&desktop, FLAGS);
    start_smashing(&desktop, &mut game);
    game.signal("STOP");
    desktop.xdotool("keyup Up");
    sleep(Duration::from_secs(10));
    game.signal("CONT");
    game.press_for("Escape", "pause");
    game.press_for("Escape", "play");
    assert_stands_still(&mut game);

    // A lap with the stall in it has five seconds of play at most. Load only lowers the rates.
    let laps = game.log.lines().filter_map(|line| line.split_once("ticks/s="));
    let rates: Vec<f32> = laps.map(|(_, rate)| rate.parse().unwrap()).collect();
    assert!(rates.iter().any(|&rate| rate < 25.0), "{rates:?}");
    assert!(rates.iter().all(|&rate| rate < 61.0), "{rates:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_window_follows_the_desktops_scale_and_plays_on_when_resized() {
    for (scale, size) in [("1.5", "1920x1080"), ("2", "2560x1440")] {
        let desktop = with_endless_houses(Desktop::with_a_screen_of("2560x1440"));
        let mut command = desktop.polterex_at_its_own_size(FLAGS);
        let mut game = Game::spawn(&desktop, command.env("WINIT_X11_SCALE_FACTOR", scale));
        let geometry = game.on_window("getwindowgeometry %1");
        assert!(geometry.ends_with(size), "at {scale}: {geometry}");
        start_smashing(&desktop, &mut game);
        for size in ["1 1", "1001 633"] {
            game.on_window(&format!("windowsize --sync %1 {size}"));
            game.press_for("Escape", "pause");
            game.press_for("Escape", "play");
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_window_is_no_larger_than_the_screen_and_no_smaller_than_the_hud() {
    let desktop = Desktop::with_a_screen_of("1280x720");
    desktop.write("profile/settings.json", r#"{"version": 1, "windowScale": 6}"#);
    for (flags, size) in [("", "1280x720"), ("--window 320x240", "480x270")] {
        let game = Game::spawn(&desktop, &mut desktop.polterex_at_its_own_size(flags));
        let geometry = game.on_window("getwindowgeometry %1");
        assert!(geometry.ends_with(size), "{geometry}");
    }
}
