//! A machine that lacks something: the game does without it, or says what to install.

use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::window::desktop::Desktop;
use crate::window::game::Game;

/// If the window opened after all, the game would draw this one frame and end.
const BRIEFLY: &str = "--frames 1";

#[track_caller]
fn fails_saying(game: &mut Command, phrases: [&str; 2]) {
    let ended = game.assert().code(1).stdout("");
    let said = String::from_utf8_lossy(&ended.get_output().stderr);
    assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
    assert!(!said.contains("panicked") && !said.contains(".rs:"), "{said}");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn with_no_display_it_says_how_to_get_one() {
    let desktop = Desktop::start();
    fails_saying(desktop.polterex(BRIEFLY).env_remove("DISPLAY"), ["no display", "install xvfb"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn with_no_vulkan_driver_it_names_the_packages() {
    let desktop = Desktop::start();
    let none = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, desktop.path("none")));
    fails_saying(desktop.polterex(BRIEFLY).envs(none), ["Vulkan", "mesa-vulkan-drivers"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn with_no_window_library_it_names_the_packages() {
    for library in ["libxkbcommon-x11.so", "libXcursor.so"] {
        // Empty files come first on the search path, and cannot be loaded.
        let desktop = Desktop::start();
        for version in ["", ".0", ".1"] {
            desktop.write(&format!("lib/{library}{version}"), "");
        }
        let mut game = desktop.polterex(BRIEFLY);
        game.env("LD_LIBRARY_PATH", desktop.path("lib"));
        fails_saying(&mut game, ["libxkbcommon-x11-0", "libxcursor1"]);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn with_no_sound_device_it_says_so_once_and_plays() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "");
    game.press_for("Return", "world");
    // It has looked again.
    game.wait_until_logged("sound: ");
    assert_eq!(game.log.matches("no sound device").count(), 1, "{}", game.log);
    assert!(!game.log.contains("ALSA lib"), "{}", game.log);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_sound_device_that_comes_after_the_launch_is_used() {
    let desktop = Desktop::start();
    desktop.write("alsa.conf", "");
    let mut polterex = desktop.polterex("");
    let mut game =
        Game::spawn(&desktop, polterex.env("ALSA_CONFIG_PATH", desktop.path("alsa.conf")));
    game.wait_until_logged("no sound device");
    assert!(!game.log.contains("sound=default"), "{}", game.log);
    desktop.write("alsa.conf", "pcm.default { type null }");
    game.wait_for("sound=default");
}
