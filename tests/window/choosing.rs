//! Towns and packs, opened through the file dialog.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use polterex::internal::mapgen::generate;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::survey::Survey;
use crate::window::desktop::Desktop;
use crate::window::game::Game;

const TO_TOWNS: &str = "Down Down Down Down Return";
const TO_PACKS: &str = "Right Down Return";

/// With no session bus there is no desktop portal, so the dialog is zenity's, on the test's display.
fn polterex(desktop: &Desktop) -> Command {
    let mut command = desktop.polterex_with_no_data("--profile profile");
    let no_bus = format!("unix:path={}", desktop.path("no-bus").display());
    command.env("DBUS_SESSION_BUS_ADDRESS", no_bus).env("NO_AT_BRIDGE", "1");
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        command.env(variable, desktop.path("home"));
    }
    command
}

/// Types a file's name into the dialog, once that has opened.
fn choose(desktop: &Desktop, game: &mut Game, name: &str) {
    game.wait_for("chooser=open");
    desktop.xdotool("search --sync --onlyvisible --class zenity windowfocus --sync %1");
    game.wait_for("focus=false");
    // The game's loop goes on behind it.
    game.wait_for("ticks/s=");
    desktop.xdotool(&format!("key ctrl+l type {}", desktop.path(name).display()));
    // The dialog takes a name only once it has looked it up.
    game.wait_for("ticks/s=");
    game.press("Return");
}

#[test]
#[ignore = "needs Xvfb, xdotool and zenity: run tools/test"]
fn a_chosen_town_is_played() {
    let desktop = Desktop::start();
    desktop.write("map.osm", &Survey::town(0.0).xml());
    let mut game = Game::spawn(&desktop, &mut polterex(&desktop));
    game.press_for(TO_TOWNS, "towns");
    game.press("Down Return");
    choose(&desktop, &mut game, "map.osm");
    assert_eq!(game.wait_for("screen="), "play");
}

#[test]
#[ignore = "needs Xvfb, xdotool and zenity: run tools/test"]
fn a_town_that_is_chosen_in_the_editor_becomes_a_level() {
    let desktop = Desktop::start();
    desktop.write("map.osm", &Survey::town(0.0).xml());
    let mut game = Game::spawn(&desktop, polterex(&desktop).args(["--edit", "mine"]));
    game.press("1");
    // Two rows after "+ Empty map".
    game.on_window("mousemove --window %1 30 133 click 1");
    choose(&desktop, &mut game, "map.osm");
    assert_eq!(game.wait_for("imported="), "ok");
    game.focus();
    game.press("ctrl+s");
    game.wait_for("saved");
    let content = polterex::internal::load::load([desktop.path("mine")]).unwrap().content;
    let mut cities = content.levels.values().map(|level| generate(&level.city, 0));
    assert!(cities.any(|city| city.names().streets.iter().any(|street| street.name == "Row 0")));
}

#[test]
#[ignore = "needs Xvfb, xdotool and zenity: run tools/test"]
fn a_chosen_zip_is_installed() {
    let desktop = Desktop::start();
    let mut zip = ZipWriter::new(File::create(desktop.path("plain.zip")).unwrap());
    zip.start_file("pack.json", SimpleFileOptions::default()).unwrap();
    zip.write_all(br#"{"id": "plain"}"#).unwrap();
    zip.finish().unwrap();
    let mut game = Game::spawn(&desktop, &mut polterex(&desktop));
    game.press_for(TO_PACKS, "packs");
    game.press("Down Return");
    choose(&desktop, &mut game, "plain.zip");
    assert_eq!(game.wait_for("installed="), "plain");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn with_no_dialog_the_player_is_told_what_to_do_instead() {
    let desktop = Desktop::start();
    let mut game = Game::spawn(&desktop, polterex(&desktop).env("PATH", desktop.path("none")));
    game.press_for(TO_TOWNS, "towns");
    game.press("Down Return");
    assert!(game.wait_for("install zenity").contains("polterex --osm"));
    drop(game);

    let mut game = Game::spawn(&desktop, polterex(&desktop).env("PATH", desktop.path("none")));
    game.press_for(TO_PACKS, "packs");
    game.press("Down Return");
    assert!(game.wait_for("install zenity").ends_with("profile/packs"));
}
