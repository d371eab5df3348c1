//! Contests on one screen, from the title.

use polterex::internal::art::Rect;
use polterex::internal::content::{Content, PartyMode};
use polterex::internal::game::{RoomPlan, Route};
use polterex::internal::replay::{Match, Replay};
use polterex::internal::units::Seconds;

use super::CONTENT;
use crate::campaign::pictures::picture_of;
use crate::campaign::player::{BACK, DOWN, FIRE, Player, RIGHT, UP};

pub fn with_short_contests() -> Content {
    let mut content = CONTENT.clone();
    let rules = &mut content.contests;
    [rules.feast.time, rules.crown.time, rules.hunt.time] = [Seconds(10.0); 3];
    content
}

pub fn says(player: &Player, words: &str) -> bool {
    player.screens.captions(Rect::new(0, 0, 640, 360)).iter().any(|it| it.0.contains(words))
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
    assert_eq!(player.press(&[UP, UP, UP, FIRE]), "versus");
    player.wait(30);
    pose(&player, "versus");
    assert_eq!(player.press(&[DOWN, DOWN, FIRE]), "room");
    player.press(&[DOWN, DOWN, RIGHT, UP, UP]);
    player.wait(30);
    assert!(says(&player, "Bot 4"));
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
    assert_eq!(player.press(&[UP, UP, UP, FIRE, FIRE]), "versus");
    assert!(player.screens.notice().unwrap().contains("could not be opened"));
}
