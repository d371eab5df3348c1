//! Whole games, less their windows, meet through the real relay. They tick in real time.

use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::{Duration, Instant};

use glam::Vec2;
use polterex::internal::audio::SoundEffect;
use polterex::internal::campaign::{Class, Scoring};
use polterex::internal::content::{Content, LevelId, PartyMode};
use polterex::internal::game::{Button, RoomPlan, Route, ScreenStack, Session, Signal};
use polterex::internal::load::Loaded;
use polterex::internal::online::{GuestLink, Invitation, Relay};
use polterex::internal::replay::Match;

use super::CONTENT;
use super::relay::{Detour, Mosquitto};
use super::versus::{kept_replays, pose, says, seats, with_short_contests};
use crate::campaign::player::{
    BACK, DOWN, FIRE, KEYS, Player, RIGHT, UP, with_a_short_first_level,
};
use crate::files::folder::Folder;

fn tick(players: &mut [&mut Player], ticks: u32) {
    for _ in 0..ticks {
        let start = Instant::now();
        players.iter_mut().for_each(|player| player.wait(1));
        sleep(Duration::from_micros(16_667).saturating_sub(start.elapsed()));
    }
}

#[track_caller]
fn until(players: &mut [&mut Player], is_done: impl Fn(&[&mut Player]) -> bool) {
    for _ in 0..400 {
        if is_done(players) {
            return;
        }
        tick(players, 10);
    }
    (0..).zip(players).for_each(|(index, player)| pose(player, &format!("stuck-{index}")));
    panic!("it never came");
}

fn open_room(host: &mut Player, relay: &Relay, mode: PartyMode) -> Invitation {
    let plan = RoomPlan { is_online: true, mode, city: None, players: None };
    host.screens = {
        let mut launch = host.screens.career().launch.clone();
        launch.relay = Some(relay.clone());
        let (loaded, _) = launch.source().load_what_works().unwrap();
        let loaded = Loaded { content: host.content().clone(), ..loaded };
        ScreenStack::new(Session::of(loaded, launch), Route::OpenRoom(plan))
    };
    host.wait(1);
    copy_invitation(host)
}

/// From the top of the lobby, and back.
fn copy_invitation(host: &mut Player) -> Invitation {
    host.press(&[DOWN, FIRE, UP]);
    host.screens.take_copy_request().unwrap().parse().unwrap()
}

fn guest_of(invitation: &Invitation, content: Content, relay: &Relay) -> Player {
    let mut guest = Player::new(content);
    guest.restart_at(Route::JoinRoom(invitation.clone()), |launch| {
        launch.relay = Some(relay.clone())
    });
    guest
}

#[test]
#[ignore = "needs Mosquitto: run tools/test"]
fn a_guest_on_a_slow_link_that_is_cut_comes_back_and_every_side_keeps_the_same_replay() {
    let server = Mosquitto::start();
    let (detour, slow) = Detour::to(&server.relay);
    let mut content = with_short_contests();
    content.contests.feast.time.0 = 20.0;
    content.contests.feast.growth = [40, 300];
    let mut host = Player::new(content);
    let invitation = open_room(&mut host, &server.relay, PartyMode::Feast);
    let [mut near, mut far] =
        [&server.relay, &slow].map(|relay| guest_of(&invitation, CONTENT.clone(), relay));
    let all = &mut [&mut host, &mut near, &mut far];
    until(all, |it| it.iter().all(|player| seats(player, "P3")));
    all[2].tap(KEYS, "Digit1");
    until(all, |it| it[0].heard.contains(&SoundEffect::Pickup));
    pose(all[0], "lobby-host");
    pose(all[1], "lobby-guest");

    all[0].press(&[FIRE]);
    tick(all, 240);
    let before = detour.bytes.load(Relaxed);
    for _ in 0..30 {
        tick(all, 10);
        pose(all[2], "guest");
    }
    let rate = (detour.bytes.load(Relaxed) - before) / 5;
    assert!((1000..10_000).contains(&rate), "{rate} bytes a second");
    all[1].tap(KEYS, "Digit5");
    tick(all, 40);
    pose(all[2], "ping");
    detour.is_cut.store(true, Relaxed);
    until(all, |it| says(it[2], "Trying 127.0.0.1 again"));
    pose(all[2], "cut");
    detour.is_cut.store(false, Relaxed);
    until(all, |it| it.iter().all(|player| says(player, "wins!")));
    pose(all[2], "guest-end");
    let replays = all.each_ref().map(|player| kept_replays(player).remove(0));
    assert!(replays[1] == replays[0] && replays[2] == replays[0]);
    assert_eq!(Match::verify(replays[2].clone().into()).unwrap().ticks.0, 23 * 60);
}

#[test]
#[ignore = "needs Mosquitto: run tools/test"]
fn a_win_together_counts_on_each_map_that_has_that_level_and_a_hosts_art_is_only_lent() {
    let server = Mosquitto::start();
    let mut picture =
        image::load_from_memory(include_bytes!("../../resources/sprites/fx/stars.png")).unwrap();
    let mut stars = std::io::Cursor::new(Vec::new());
    picture.invert();
    picture.write_to(&mut stars, image::ImageFormat::Png).unwrap();
    let pack = Folder::empty()
        .with("pack.json", r#"{"id": "stars"}"#)
        .with("sprites/fx/stars.png", stars.get_ref());
    let mut host = Player::new(with_a_short_first_level());
    host.restart(|launch| launch.data = vec![pack.path().into()]);
    let invitation = open_room(&mut host, &server.relay, PartyMode::Together);
    let monster = CONTENT.tuning.monsters[1].species.id;
    let [mut same, mut other] = [with_a_short_first_level(), CONTENT.clone()].map(|content| {
        let mut guest = Player::new(content);
        guest.restart_at(Route::JoinRoom(invitation.clone()), |launch| {
            launch.relay = Some(server.relay.clone());
            launch.autoplay = false;
            launch.monster = Some(monster);
        });
        guest
    });
    let sheets = |player: &Player| player.screens.session().library.media.sheets.len();
    let all = &mut [&mut host, &mut same, &mut other];
    until(all, |it| it.iter().all(|player| seats(player, "P3")));
    all[0].press(&[DOWN, DOWN, DOWN, RIGHT, RIGHT, UP, UP, UP, FIRE]);
    until(all, |it| it.iter().all(|player| !kept_replays(player).is_empty()));
    assert_eq!(
        all.each_ref().map(|it| (it.progress().wins().count(), sheets(it))),
        [(1, 1), (1, 1), (0, 1)]
    );
    let scoring = Scoring::of(&CONTENT.tuning.rules);
    let class = Class { players: 3, monster, scoring, ..Class::USUAL };
    assert!(all[1].progress().level_best(LevelId(0), class).is_some(), "under its own monster");
    tick(all, 160);
    pose(all[1], "together-end");

    all[0].press(&[UP, FIRE]);
    until(all, |it| says(it[1], "The host has left"));
    assert_eq!(all[1].press(&[BACK]), "room", "a key that was playing does not dismiss the news");
    all[1].wait(30);
    assert_eq!(all[1].press(&[BACK]), "versus");
    assert_eq!(sheets(all[1]), 0);
    assert!(all[1].files().keys().all(|path| !path.to_string_lossy().contains("stars")));
}

#[test]
#[ignore = "needs Mosquitto: run tools/test"]
fn a_guest_who_is_removed_cannot_knock_again_and_a_huge_message_drops_only_its_sender() {
    let server = Mosquitto::start();
    let mut host = Player::new(CONTENT.clone());
    let first = open_room(&mut host, &server.relay, PartyMode::Together);
    let mut guest = guest_of(&first, CONTENT.clone(), &server.relay);
    until(&mut [&mut host, &mut guest], |it| seats(it[0], "P2"));
    host.press(&[DOWN, DOWN, DOWN, DOWN, DOWN, FIRE, UP, UP, UP, UP, UP]);
    until(&mut [&mut host, &mut guest], |it| says(it[1], "has removed you"));
    pose(&guest, "removed");
    let second = copy_invitation(&mut host);
    let [mut stale, mut fresh] =
        [&first, &second].map(|it| guest_of(it, CONTENT.clone(), &server.relay));
    let mut rude = GuestLink::open(second).unwrap();
    let mut answers = Vec::new();
    while answers.is_empty() {
        tick(&mut [&mut host, &mut stale, &mut fresh], 1);
        rude.post(&[1; 60_000]);
        answers = rude.tick();
    }
    assert_eq!(answers, [[0, 3]], "it is refused as rude");
    tick(&mut [&mut host, &mut stale, &mut fresh], 90);
    assert!(says(&stale, "Knocking") && seats(&fresh, "P2") && !seats(&host, "P3"));
}

#[test]
#[ignore = "needs Mosquitto: run tools/test"]
fn a_pick_and_the_menu_pause_nobody() {
    let server = Mosquitto::start();
    let mut content = with_a_short_first_level();
    let mission = &mut content.levels.values_mut().next().unwrap().mission;
    mission.goal = mission.goal.with_amount(100_000);
    mission.growth = vec![100_000];
    mission.picks = Some(1);
    let mut host = Player::new(content);
    host.restart(|launch| launch.autoplay = false);
    let invitation = open_room(&mut host, &server.relay, PartyMode::Together);
    let mut guest = Player::new(CONTENT.clone());
    guest.restart_at(Route::JoinRoom(invitation), |launch| {
        launch.relay = Some(server.relay.clone());
        launch.autoplay = false;
    });
    let all = &mut [&mut host, &mut guest];
    until(all, |it| seats(it[0], "P2"));
    all[0].press(&[DOWN, DOWN, DOWN, RIGHT, RIGHT, UP, UP, UP, FIRE]);
    tick(all, 220);
    pose(all[1], "offer");
    all[0].screens.feed(Signal::Blur);
    all[0].press(&[BACK]);
    all[1].press(&[Button::NextWorld, BACK]);
    assert!(!says(all[1], "later") && !says(all[1], "Resume"));
    assert_eq!(all[1].press(&[BACK, DOWN, FIRE]), "pick", "the menu has the whole cards");
    tick(all, 30);
    pose(all[1], "pick");
    assert_eq!(all[1].press(&[BACK]), "room");
    all[1].hold(KEYS, "KeyS");
    // Past three cards to the redraw, and then to the second of the new ones.
    for key in ["Tab", "Tab", "Tab", "Tab", "Space", "Tab"] {
        all[1].tap(KEYS, key);
        tick(all, 20);
    }
    pose(all[0], "menu");
    pose(all[1], "strip");
    all[1].tap(KEYS, "Space");
    tick(all, 60);
    all[0].press(&[UP, FIRE]);
    until(all, |it| says(it[1], "Stopped"));
    let replay = kept_replays(all[1]).remove(0);
    assert!(replay.verdict.ticks.0 > 340);
    let own = || replay.commands.iter().map(|(_, all)| all[1]);
    let choices = || own().filter(|it| it.redraws() || it.pick().is_some());
    assert_eq!(choices().map(|it| it.pick()).collect::<Vec<_>>(), [None, Some(1)]);
    assert!(choices().all(|it| it.direction() != Vec2::ZERO), "it walks all the while");
    assert!(!own().any(|it| it.roars()));
}
