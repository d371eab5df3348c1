//! What a player passes on: a challenge, a clip, a replay and a whole profile.

use std::fs;
use std::path::{Path, PathBuf};

use polterex::internal::content::LevelId;
use polterex::internal::game::{Button, ScreenStack, Session, Signal};
use polterex::internal::load::builtin;

use crate::campaign::player::{BACK, DOWN, FIRE, LEFT, Player, UP, with_a_short_first_level};

const SHARE: Button = Button::NextWorld;

fn a_winner() -> Player {
    let mut player = Player::new(with_a_short_first_level());
    player.win_first_level();
    player
}

fn opening(link: &str) -> Player {
    let mut player = Player::new(builtin());
    let mut session = Session::new(builtin(), player.screens.career().launch.clone());
    let first = session.follow_or_tell(link);
    player.screens = ScreenStack::new(session, first);
    player
}

fn export(player: &Player, extension: &str) -> Option<PathBuf> {
    let is_it = |path: &PathBuf| {
        path.parent().unwrap().ends_with("exports") && path.extension().unwrap() == extension
    };
    player.files().into_keys().find(is_it)
}

#[test]
fn a_friend_with_other_data_races_the_same_game_and_their_campaign_is_untouched() {
    let mut winner = a_winner();
    assert_eq!(winner.press(&[SHARE, FIRE]), "share");
    let link = winner.screens.take_copy_request().unwrap();
    winner.screens.feed(Signal::Copied(false));
    assert_eq!(fs::read_to_string(export(&winner, "txt").unwrap()).unwrap().trim(), link);
    assert_eq!(winner.press(&[BACK]), "clear");

    let mut friend = opening(&format!("https://example.org/#{link}"));
    while friend.press(&[FIRE]) == "challenge" {}
    assert_eq!([friend.screen(), friend.play_out()], ["play", "clear"]);
    assert!(friend.last_game() == winner.last_game());
    assert_eq!(friend.progress().wins().count(), 0);
    assert_eq!(friend.press(&[FIRE]), "play");
}

#[test]
fn a_link_that_is_wrong_leads_to_the_title_with_its_cause() {
    assert_eq!(opening("id=3&seed=7&monster=1").screen(), "play");
    for (link, cause) in
        [("id=999", "no level 999"), ("id=3&monster=9", "no monster 9"), ("run=AQ", "cut short")]
    {
        let player = opening(link);
        assert_eq!(player.screen(), "title");
        assert!(player.screens.notice().unwrap().contains(cause), "{link}");
    }
}

#[test]
fn a_clip_and_the_replay_are_saved_from_the_results_and_the_replay_can_be_dropped() {
    let mut player = a_winner();
    player.press(&[SHARE, DOWN, FIRE]);
    player.wait(400);
    assert!(fs::read(export(&player, "gif").unwrap()).unwrap().starts_with(b"GIF89a"));
    player.press(&[DOWN, FIRE]);
    player.screens.feed(Signal::of_file(&export(&player, "replay").unwrap()).unwrap());
    assert_eq!(player.screen(), "replay");
}

#[test]
fn an_imported_profile_is_joined_to_the_one_that_is_there_and_no_file_is_lost() {
    let mut away = a_winner();
    away.restart(|_| {});
    fs::create_dir(away.profile().join("towns")).unwrap();
    fs::write(away.profile().join("towns/notes.txt"), "theirs").unwrap();
    assert_eq!(away.press(&[UP, UP, FIRE, LEFT, DOWN, DOWN, FIRE]), "options");
    let zip = export(&away, "zip").unwrap();

    let mut home = Player::new(with_a_short_first_level());
    let own = r#"{"version": 2, "wins": [{"world": 0, "node": 1, "level": 1, "score": 77}]}"#;
    fs::write(home.profile().join("progress.json"), own).unwrap();
    fs::create_dir(home.profile().join("towns")).unwrap();
    fs::write(home.profile().join("towns/notes.txt"), "ours").unwrap();
    home.restart(|_| {});
    home.screens.feed(Signal::DroppedZip(zip.clone()));
    let best =
        |player: &Player, level| player.progress().best_score(LevelId(level)).map(|it| it.points);
    assert_eq!([best(&home, 0), best(&home, 1)], [best(&away, 0), Some(77)]);
    assert!(best(&home, 0).is_some());
    let read = |name: &str| fs::read_to_string(home.profile().join(name)).unwrap();
    assert_eq!([read("towns/notes.txt"), read("imported/1/towns/notes.txt")], ["ours", "theirs"]);

    let before = home.files();
    home.screens.feed(Signal::DroppedZip(zip));
    assert!(home.files() == before, "a second import changes nothing");
}

#[test]
fn a_released_profile_zip_opens_whole_and_a_damaged_one_changes_nothing() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/shared-1/profile.zip");
    let mut player = Player::new(builtin());
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("damaged.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&damaged).unwrap());
    for (name, text) in
        [("polterex-profile.json", r#"{"version": 1}"#), ("progress.json", "{"), ("towns/a", "")]
    {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    player.screens.feed(Signal::DroppedZip(damaged));
    assert!(player.screens.notice().unwrap().contains("its progress.json is damaged"));
    assert!(player.files().is_empty());

    player.screens.feed(Signal::DroppedZip(stored));
    assert!(player.progress().best_score(LevelId(0)).is_some());
    assert!(player.files().keys().any(|path| path.starts_with(player.profile().join("packs"))));
}
