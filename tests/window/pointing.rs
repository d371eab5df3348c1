//! The mouse, and keys that are not where they started.

use crate::window::desktop::Desktop;
use crate::window::game::Game;

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn the_mouse_alone_leads_from_the_title_into_a_level_and_pauses() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "--invincible");
    // Play, the card along the bottom of the map, and the right button anywhere.
    for (place, button, screen) in
        [("121 139", 1, "world"), ("240 246", 1, "play"), ("9 9", 3, "pause")]
    {
        game.on_window(&format!("mousemove --window %1 {place} click {button}"));
        assert_eq!(game.wait_for("screen="), screen);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run tools/test"]
fn a_second_player_joins_and_smashes_with_a_rebound_key() {
    let desktop = Desktop::start();
    let bindings = r#"[{"set": "second", "action": "roar", "switch": "KeyM"},
        {"set": "second", "action": "up", "switch": "KeyI"}]"#;
    desktop.write("profile/settings.json", &format!(r#"{{"version": 1, "bindings": {bindings}}}"#));
    let mut game = Game::start(&desktop, "--id 0 --invincible");
    game.press_for("Escape", "pause");
    game.press_for("Down Down Return", "join");
    game.press_for("m Escape", "pause");
    game.press_for("Escape", "play");
    desktop.xdotool("keydown i");
    assert_ne!(game.wait_for("destruction="), "0");
}
