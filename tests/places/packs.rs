//! A link that names a pack's address.

use polterex::internal::art::Rect;
use polterex::internal::game::{ScreenStack, Session};
use polterex::internal::load::builtin;
use tempfile::TempDir;

use crate::campaign::player::{BACK, DOWN, FIRE, Player};
use crate::places::server::{Server, reply};

fn following(server: &Server) -> Player {
    let mut player = Player::new(builtin());
    let mut session = Session::new(builtin(), player.screens.career().launch.clone());
    let first = session
        .follow(&format!("https://example.org/#pack={}", server.address("isle.zip")))
        .unwrap();
    player.screens = ScreenStack::new(session, first);
    player.wait(60);
    assert_eq!((player.screen(), server.requests().len()), ("fetch", 0));
    player
}

fn says(player: &Player, words: &str) -> bool {
    player.screens.captions(Rect::new(0, 0, 640, 360)).iter().any(|it| it.0.contains(words))
}

fn example_zip() -> Vec<u8> {
    let dir = TempDir::new().unwrap();
    let zip = dir.path().join("venice.zip");
    let mut packer = assert_cmd::cargo::cargo_bin_cmd!("polterex-tune");
    packer
        .args(["pack", concat!(env!("CARGO_MANIFEST_DIR"), "/packs/venice"), "-o"])
        .arg(&zip)
        .assert()
        .success();
    std::fs::read(zip).unwrap()
}

#[test]
fn nothing_is_fetched_until_the_player_agrees_and_then_the_pack_is_shown_and_offered() {
    let zip = example_zip();
    let server = Server::but(move |_| Some(reply(200, zip.clone())));
    assert_eq!(
        [following(&server).press(&[DOWN, FIRE]), following(&server).press(&[BACK])],
        ["title"; 2]
    );
    let mut player = following(&server);
    assert!(says(&player, "at 127.0.0.1"));
    player.press(&[FIRE]);
    player.tick_until(|it| says(it, "Adds enemies: "));
    assert!(says(&player, "Has its own levels") && says(&player, "Changes pictures"));
    assert_eq!((player.press(&[FIRE]), player.content().levels.len()), ("world", 4));
    assert_eq!(server.requests(), ["/isle.zip"]);
}

#[test]
fn what_is_no_pack_is_refused_with_its_cause_and_nothing_is_written() {
    for (status, body, cause) in [
        (404, "", "(404)"),
        (200, "<html>", "a web page"),
        (200, "PK no zip", "cannot open the zip"),
    ] {
        let server = Server::but(move |_| Some(reply(status, body)));
        let mut player = following(&server);
        player.press(&[FIRE]);
        player.tick_until(|it| {
            says(it, cause) || it.screens.notice().is_some_and(|it| it.contains(cause))
        });
        assert_eq!((player.screen(), player.files().len()), ("fetch", 0));
    }
}
