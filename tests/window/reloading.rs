//! What a tuner does: saves files under the running game, and saves from its panel.

use std::fs;

use crate::window::desktop::Desktop;
use crate::window::game::Game;

const FLAGS: &str = "--id 0 --invincible";

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_save_in_place_or_by_renaming_restarts_the_level_on_the_same_seed() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, FLAGS);
    desktop.write("data/levels.json", &desktop.levels_with(":16,", ":24,"));
    game.wait_for("reload=ok");
    assert_eq!(game.wait_for("level="), "0 seed=7");

    desktop.write("data/levels.json~", &desktop.levels_with(":24,", ":100,"));
    fs::rename(desktop.path("data/levels.json~"), desktop.path("data/levels.json")).unwrap();
    game.wait_for("reload=ok");
    assert_eq!(game.wait_for("level="), "0 seed=7");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_broken_save_is_reported_and_play_goes_on_until_it_is_mended() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, FLAGS);
    let sound = desktop.read("data/levels.json");
    desktop.write("data/levels.json", &desktop.levels_with(":16,", ":1,"));
    game.wait_for("levels.json:2:");
    assert_eq!(game.wait_for("reload="), "failed");
    game.press_for("Escape", "pause");
    desktop.write("data/levels.json", &sound);
    game.wait_for("reload=ok");
    assert_eq!(game.wait_for("screen="), "play");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_panel_saves_a_turned_dial_and_nothing_else() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, FLAGS);
    let expected = desktop.levels_with(":16,", ":17,");
    game.press_for("F1", "workbench");
    // The second row is the size, and the last saves.
    game.press("Down Right Up Up Return");
    assert_eq!(game.wait_for("reload="), "ok");
    assert_eq!(desktop.read("data/levels.json"), expected);
}
