//! What a player does.

use crate::window::desktop::Desktop;
use crate::window::game::Game;

/// Level 0's goal becomes a few houses.
fn with_a_short_first_level() -> Desktop {
    let desktop = Desktop::start();
    desktop.write("data/levels.json", &desktop.levels_with(":500", ":20"));
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn keys_lead_from_the_title_into_a_level_smash_a_building_and_pause() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "--invincible");
    assert!(game.log.contains("screen=title"), "{}", game.log);
    assert_eq!(game.enter_level(), "0");
    desktop.xdotool("keydown Up");
    assert_ne!(game.wait_for("destruction="), "0");
    desktop.xdotool("keyup Up");
    game.press_for("Escape", "pause");
    game.press_for("Escape", "play");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_cleared_level_opens_the_next_node_and_it_is_still_open_after_a_restart() {
    let desktop = with_a_short_first_level();
    let go_right = || {
        let mut game = Game::start(&desktop, "--autoplay");
        game.press_for("Return", "world");
        game.press("Right");
        (game.enter_level(), game)
    };
    let (level, mut game) = go_right();
    assert_eq!(level, "0", "the path is locked at first");
    assert_eq!(game.wait_for("screen="), "clear");
    drop(game);
    assert_eq!(go_right().0, "1");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn losing_the_focus_pauses() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "--id 0 --invincible");
    // The only window with no depth is the root.
    desktop.xdotool("search --maxdepth 0 --name ^ windowfocus %1");
    assert_eq!(game.wait_for("screen="), "pause");
    game.focus();
    game.press_for("Return", "play");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_ghost_that_stands_still_fades_and_enter_retries_the_same_city() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "--id 4 --fps 10");
    assert_eq!(game.wait_for("screen="), "gameover");
    game.press_for("Return", "play");
    assert_eq!(game.log.matches("level=4 seed=7").count(), 2, "{}", game.log);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_game_outlives_any_size_of_window() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "--id 0 --invincible");
    for size in ["1 1", "1000 3", "3 700", "997 601"] {
        game.on_window(&format!("windowsize %1 {size}"));
        game.press_for("Escape", "pause");
        game.press_for("F11 Escape", "play");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_last_choice_on_the_title_screen_quits() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "");
    // Not a tap: the release would come after the window has gone.
    desktop.xdotool("key Up keydown Return");
    assert_eq!(game.status(), Some(0), "{}", game.log);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_game_just_played_can_be_watched_to_its_end() {
    let desktop = with_a_short_first_level();
    Game::start(&desktop, "--id 0 --autoplay").wait_until_logged("screen=clear");
    let shelf = desktop.path("profile/campaigns").read_dir().unwrap().next().unwrap().unwrap();
    std::fs::rename(
        shelf.path().join("replays/by-id/level-0-last.replay"),
        desktop.path("run.replay"),
    )
    .unwrap();
    let mut game = Game::start(&desktop, "--replay run.replay");
    game.wait_until_logged("replay=ended");
    game.press_for("Escape", "title");
}
