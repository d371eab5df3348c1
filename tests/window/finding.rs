//! Towns by name, in the real window.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::places::server::{NAME, Server};
use crate::window::desktop::Desktop;
use crate::window::game::Game;

#[test]
#[ignore = "needs Xvfb, xdotool, xclip, tilemaker and osmium: run tools/test"]
fn a_name_that_is_pasted_in_the_editor_becomes_a_level() {
    let desktop = Desktop::start();
    let server = Server::start();
    let mut polterex =
        desktop.polterex_with_no_data(&format!("--profile profile --edit mine {}", server.flags()));
    let display = polterex.get_envs().filter_map(|(name, value)| Some((name, value?)));
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).envs(display);
    let mut xclip = xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    xclip.stdin.take().unwrap().write_all("Łódź\n".as_bytes()).unwrap();

    let mut game = Game::spawn(&desktop, &mut polterex);
    game.press("1");
    // The row after "+ Empty map".
    game.on_window("mousemove --window %1 30 121 click 1");
    assert_eq!(game.wait_for("screen="), "search");
    game.press("ctrl+v");
    game.wait_for("pasted");
    game.press("Return");
    game.wait_for("places=");
    assert!(server.requests()[0].contains("q=%C5%81%C3%B3d%C5%BA&"));
    game.press_for("Return", "square");
    game.press_for("Return", "editor");
    game.press("ctrl+s");
    game.wait_for("saved");
    let content = polterex::internal::load::load([desktop.path("mine")]).unwrap().content;
    assert!(content.levels.values().any(|level| level.name.as_deref() == Some(NAME)));
    xclip.kill().unwrap();
    xclip.wait().unwrap();
}

#[test]
#[ignore = "needs Xvfb, xdotool, tilemaker and osmium: run tools/test"]
fn a_place_on_the_command_line_is_played() {
    let desktop = Desktop::start();
    let server = Server::start();
    let flags = format!("--profile profile --place Ely --monster 1 {}", server.flags());
    Game::spawn(&desktop, &mut desktop.polterex_with_no_data(&flags))
        .wait_until_logged("mode=town");
    assert_eq!(std::fs::read_dir(desktop.path("profile/towns")).unwrap().count(), 3);
}
