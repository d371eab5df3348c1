//! Your town's screens.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use polterex::internal::game::{Button, Route, Signal};
use polterex::internal::input::Keystroke;
use polterex::internal::load::builtin;

use crate::campaign::player::{BACK, DOWN, FIRE, KEYS, Player, RIGHT};
use crate::places::server::{Asked, MIDDLE, NAME, Server, reply, with_header};

fn searching(server: &Server) -> Player {
    let mut player = Player::new(builtin());
    player.restart_at(Route::Towns(None), |launch| {
        launch.geocoder = server.address("api").parse().ok();
        launch.tiles = server.address("planet").parse().ok();
    });
    assert_eq!(player.press(&[FIRE]), "search");
    player
}

impl Player {
    fn write(&mut self, text: &str) {
        text.chars().for_each(|it| _ = self.press(&[Button::Typed(Keystroke::composed(it))]));
    }

    fn paste(&mut self, text: &str) {
        self.screens.feed(Signal::Pasted(text.into()));
        self.wait(1);
    }

    #[track_caller]
    pub fn tick_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            self.wait(1);
            sleep(Duration::from_millis(1));
        }
        panic!("it is still on {}", self.screen());
    }

    fn is_typing(&self) -> bool {
        self.screens.input_mode() == polterex::internal::input::InputMode::Typing
    }

    fn has_answers(&self) -> bool {
        let spots = self.screens.spots(polterex::internal::art::Rect::new(0, 0, 640, 360));
        spots.iter().any(|spot| spot.choice.is_some())
    }
}

#[test]
#[ignore = "needs tilemaker and osmium: run tools/test"]
fn a_name_leads_to_a_town_that_is_kept_and_needs_no_network_again() {
    let server = Server::start();
    let mut player = searching(&server);
    player.write("Ely");
    player.wait(120);
    assert_eq!(server.requests(), [""; 0]);
    for _ in 0..2 {
        player.press(&[FIRE]);
        player.tick_until(Player::has_answers);
        player.press(&[BACK]);
    }
    player.press(&[FIRE]);
    player.tick_until(Player::has_answers);
    assert_eq!(server.requests().len(), 1);

    assert_eq!(player.press(&[FIRE]), "square");
    player.tick_until(|_| server.requests().len() == 6);
    player.press(&[RIGHT, DOWN, Button::NextWorld, Button::NextWorld, Button::Upgrades]);
    assert_eq!(player.screens.take_copy_request().unwrap(), "town=47.98938,11.0091&metres=400");
    player.press(&[FIRE]);
    player.tick_until(|it| it.screen() == "play");
    assert_eq!([server.requests().len(), BTreeSet::from_iter(server.requests()).len()], [6, 6]);
    let town = player.content().hometowns.values().next().unwrap().clone();
    assert_eq!((town.names().town.as_deref(), town.extent().columns), (Some(NAME), 33));
    let towns = player.profile().join("towns");
    assert_eq!(player.files().keys().filter(|path| path.parent() == Some(&towns)).count(), 3);

    drop(server);
    let mut player = player.with_content(builtin());
    assert_eq!(player.press(&[DOWN, DOWN, DOWN, DOWN, FIRE, FIRE]), "play");
    assert!(player.content().hometowns.values().eq([&town]));
}

#[test]
#[ignore = "needs tilemaker and osmium: run tools/test"]
fn a_link_sends_nothing_until_it_is_allowed_and_a_failure_keeps_nothing_and_can_be_tried_again() {
    let is_down = Arc::new(AtomicBool::new(true));
    let outage = is_down.clone();
    let server = Server::but(move |it| {
        (it == Asked::Tile([8693, 5696]) && outage.load(Ordering::Relaxed)).then(|| reply(503, ""))
    });
    let mut player = searching(&server);
    let launch = player.screens.career().launch.clone();
    let mut session = polterex::internal::game::Session::new(builtin(), launch);
    let first = session.follow(&format!("#town={},{}", MIDDLE[0], MIDDLE[1])).unwrap();
    player.restart_at(first, |_| {});
    assert_eq!(player.press(&[RIGHT, Button::NextWorld]), "square");
    player.wait(120);
    assert_eq!(server.requests(), [""; 0]);

    player.press(&[FIRE]);
    player.tick_until(|_| server.requests().len() == 5);
    assert!(player.screen() == "square" && !player.profile().join("towns").exists());
    is_down.store(false, Ordering::Relaxed);
    for _ in 0..2000 {
        if player.screen() == "square" {
            player.press(&[FIRE]);
            sleep(Duration::from_millis(5));
        }
    }
    assert_eq!(player.screen(), "play");
    assert!(server.requests().len() <= 6, "only the tile that failed is asked for again");
}

#[test]
fn a_server_that_has_asked_for_time_is_left_alone_and_a_point_is_never_sent() {
    let server = Server::but(|_| {
        Some(with_header(reply(429, ""), "Retry-After", "Fri, 31 Dec 2999 23:59:59 GMT"))
    });
    let mut player = searching(&server);
    player.paste("Ely,\r\nEngland\n");
    for _ in 0..3 {
        player.press(&[FIRE]);
        player.tick_until(Player::is_typing);
    }
    player.press(&[Button::Typed(Keystroke {
        shortcut: Some('a'),
        has_control: true,
        ..Keystroke::default()
    })]);
    player.paste("https://www.openstreetmap.org/#map=9/89/0");
    assert_eq!(player.press(&[FIRE, FIRE]), "square");
    player.wait(60);
    assert_eq!(server.requests(), ["/api?q=Ely%2C+England&limit=5&lang=en"]);
}

#[test]
fn blank_tiles_are_asked_for_again_only_when_the_player_tries_again() {
    let index = r#"{"tiles": ["today/{z}/{x}/{y}.pbf"]}"#;
    let server = Server::but(move |it| {
        Some(if it == Asked::Index { reply(200, index) } else { reply(404, "") })
    });
    let mut player = searching(&server);
    player.paste("0.011, 0.011");
    player.press(&[FIRE]);
    for _ in 0..3 {
        player.tick_until(|_| server.requests().len() >= 2);
        sleep(Duration::from_millis(50));
        player.wait(60);
        player.press(&[RIGHT]);
    }
    assert_eq!(server.requests(), ["/planet", "/today/14/8192/8191.pbf"]);
    for _ in 0..4000 {
        if server.requests().len() < 4 {
            player.press(&[FIRE]);
            sleep(Duration::from_millis(5));
        }
    }
    assert_eq!(server.requests()[2..4], server.requests()[..2]);
}

#[test]
fn the_addresses_can_be_typed_and_cleared() {
    let mut player = Player::new(builtin());
    player.restart_at(Route::FindPlace, |_| {});
    assert_eq!(player.tap(KEYS, "Tab ArrowDown Enter"), "servers");
    player.paste("nonsense");
    player.press(&[FIRE]);
    assert!(player.is_typing() && player.screens.settings().tiles.is_none());
    player.press(&[BACK, FIRE]);
    player.paste("http://127.0.0.1:1/planet");
    player.press(&[FIRE]);
    player.restart_at(Route::Servers, |_| {});
    assert_eq!(player.screens.settings().tiles.as_deref(), Some("http://127.0.0.1:1/planet"));
    player.press(&[DOWN, FIRE, Button::Erase, FIRE]);
    player.restart(|_| {});
    assert_eq!(player.screens.settings().tiles, None);
}
