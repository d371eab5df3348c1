//! Contests on one screen, from the title.

use polterex::internal::art::Rect;
use polterex::internal::content::{Content, PartyMode};
use polterex::internal::game::{Button, Launch, RoomPlan, Route, Session, Signal};
use polterex::internal::replay::{Match, Replay};
use polterex::internal::units::Seconds;
use xxhash_rust::xxh3::xxh3_64;

use super::CONTENT;
use crate::campaign::pictures::picture_of;
use crate::campaign::player::{BACK, DOWN, FIRE, Player, RIGHT, UP};

const TO_VERSUS: [Button; 6] = [DOWN, DOWN, DOWN, DOWN, DOWN, FIRE];

pub fn with_short_contests() -> Content {
    let mut content = CONTENT.clone();
    let rules = &mut content.contests;
    [rules.feast.time, rules.crown.time, rules.hunt.time] = [Seconds(10.0); 3];
    content
}

pub fn says(player: &Player, words: &str) -> bool {
    player.screens.captions(Rect::new(0, 0, 640, 360)).iter().any(|it| it.0.contains(words))
}

/// Whether its lobby has someone of that name.
pub fn seats(player: &Player, name: &str) -> bool {
    player.screens.captions(Rect::new(0, 0, 640, 360)).iter().any(|it| it.0 == name)
}

/// `tools/screens` keeps the picture.
pub fn pose(player: &Player, name: &str) {
    let picture = picture_of(player);
    if let Some(folder) = std::env::var_os("POLTEREX_SCREENS") {
        picture.save(std::path::Path::new(&folder).join(format!("room-{name}.png"))).unwrap();
    }
}

pub fn kept_replays(player: &Player) -> Vec<Replay> {
    let files = player
        .files()
        .into_iter()
        .filter(|(path, _)| path.to_string_lossy().ends_with("-last.replay"));
    files.map(|(_, bytes)| Replay::from_bytes(&bytes).unwrap()).collect()
}

#[test]
fn the_title_leads_to_a_contest_with_bots_which_pauses_ends_and_is_kept() {
    let mut player = Player::new(with_short_contests());
    assert_eq!(player.press(&TO_VERSUS), "versus");
    player.wait(30);
    pose(&player, "versus");
    assert_eq!(player.press(&[DOWN, DOWN, FIRE]), "room");
    player.press(&[DOWN, DOWN, RIGHT, UP, UP]);
    player.wait(30);
    assert!(seats(&player, "Bot 4"));
    pose(&player, "local");
    player.press(&[FIRE]);
    player.wait(300);
    player.press(&[BACK]);
    player.wait(2000);
    pose(&player, "paused");
    assert!(kept_replays(&player).is_empty());
    player.press(&[BACK]);
    player.wait(700);
    assert!(says(&player, "wins!"));
    pose(&player, "standings");
    let [replay] = &kept_replays(&player)[..] else { panic!() };
    assert!(player.replay("crown/level-0-last").with_extension("replay").exists());
    assert_eq!(Match::verify(replay.clone().into()).unwrap().ticks.0, 13 * 60);
    assert_eq!(player.progress().wins().count(), 0);
}

#[test]
fn each_contest_is_drawn_from_its_countdown_to_its_end() {
    for mode in [PartyMode::Feast, PartyMode::Crown, PartyMode::Hunt] {
        let mut player = Player::new(CONTENT.clone());
        player.restart_at(
            Route::OpenRoom(RoomPlan { is_online: false, mode, city: None, players: Some(4) }),
            |_| {},
        );
        for step in 0..200 {
            player.wait(60);
            if step % 12 == 1 {
                pose(&player, &format!("{}-{:02}", mode.name(), step / 12));
            }
            if !kept_replays(&player).is_empty() {
                break;
            }
        }
        player.wait(200);
        pose(&player, &format!("{}-end", mode.name()));
        assert!(says(&player, " win"));
    }
}

#[test]
fn nothing_connects_where_no_relay_has_been_named() {
    let mut player = Player::new(CONTENT.clone());
    player.press(&TO_VERSUS);
    assert_eq!(player.press(&[FIRE]), "versus");
    assert!(player.screens.notice().unwrap().contains("could not be opened"));
}

#[test]
fn closing_the_window_in_a_round_keeps_its_replay() {
    let mut player = Player::new(CONTENT.clone());
    let plan = RoomPlan { is_online: false, mode: PartyMode::Hunt, city: None, players: Some(2) };
    player.restart_at(Route::OpenRoom(plan), |_| {});
    player.wait(301);
    player.screens.close();
    assert_eq!(kept_replays(&player)[0].verdict.ticks.0, 300);
}

#[test]
fn a_link_to_a_strange_relay_asks_first_and_a_mistyped_code_is_named() {
    let mut bytes = [&[7; 16][..], b"ws://relay.invalid/"].concat();
    bytes.extend((xxh3_64(&bytes) as u16).to_le_bytes());
    let link = format!("https://example.org/#join={}", data_encoding::BASE32_NOPAD.encode(&bytes));
    let mut player = Player::new(CONTENT.clone());
    let mut session = Session::new(CONTENT.clone(), Launch::default());
    player.restart_at(session.follow(&link).unwrap(), |_| {});
    assert!(player.screen() == "versus" && says(&player, "Join through relay.invalid"));

    player.restart_at(Route::Versus(None), |_| {});
    player.press(&[DOWN, FIRE]);
    player.screens.feed(Signal::Pasted(link[..link.len() - 3].into()));
    player.wait(1);
    player.press(&[FIRE]);
    assert!(says(&player, "cut short"));
}
