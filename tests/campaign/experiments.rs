//! The tuner's panel: what is not saved counts for nothing, and what would not load is not played.

use polterex::internal::replay::{Match, Replay};
use std::fs;

use polterex::internal::art::{Compositor, Layers, Rect, Subject};
use polterex::internal::content::{Blueprint, CitySource, Dial, Goal, LevelId};
use polterex::internal::game::{Button, PlayRequest, Route};
use polterex::internal::load::{load, objections_to};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::campaign::player::{BACK, DOWN, FIRE, KEYS, LEFT, Player, RIGHT, UP};

const F1: Button = Button::TunerPanel;
/// From the top of the panel, turns a goal of 50 down to 1.
const GOAL_TO_ONE: [Button; 11] =
    [DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, LEFT, LEFT, LEFT, LEFT, LEFT];

/// At the title, with a folder whose one level has these fields in place of the usual ones.
fn tuner(fields: Value) -> (Player, TempDir) {
    let mut level = json!({
        "id": 0, "type": 1, "style": 0, "size": 16, "density": 1, "level": 1, "connections": 2,
        "enemies": [0], "spawnRate": 10, "destructGoal": 50,
    });
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("levels.json"), json!({"levels": [level]}).to_string()).unwrap();
    let mut player = Player::new(load(Some(folder.path())).unwrap().content);
    player.restart(|launch| launch.data = vec![folder.path().into()]);
    (player, folder)
}

fn last_goal(player: &Player) -> Goal {
    player.last_game().0.mission.goal.clone()
}

#[test]
fn an_unsaved_experiment_touches_no_record_and_ends_on_leaving_the_level() {
    let (mut player, _folder) = tuner(json!({}));
    assert_eq!(player.press(&[FIRE, FIRE]), "play");
    let untouched = player.files();
    player.press(&[&[F1], &GOAL_TO_ONE[..], &[BACK]].concat());
    for _again in 0..2 {
        assert_eq!((player.play_out(), last_goal(&player)), ("clear", Goal::destruction(1)));
        assert_eq!((player.files() == untouched, player.progress().wins().count()), (true, 0));
        assert_eq!(player.press(&[FIRE]), "play");
    }
    assert_eq!(player.press(&[BACK, UP, FIRE]), "world");
    assert_eq!((player.press(&[FIRE]), player.play_out()), ("play", "clear"));
    assert_eq!((last_goal(&player), player.progress().wins().count()), (Goal::destruction(50), 1));
}

#[test]
fn dials_that_are_saved_or_turned_back_count() {
    let saved = [&GOAL_TO_ONE[..], &[DOWN; 5], &[FIRE]].concat();
    for (keys, amount) in [(saved, 1), (vec![DOWN, RIGHT, LEFT], 50)] {
        let (mut player, _folder) = tuner(json!({}));
        player.press(&[&[FIRE, FIRE, F1], &keys[..], &[BACK]].concat());
        assert_eq!((player.play_out(), last_goal(&player)), ("clear", Goal::destruction(amount)));
        assert_eq!(player.progress().wins().count(), 1);
    }
}

#[test]
fn the_panel_plays_nothing_that_loading_would_refuse() {
    let convoy = json!({"type": 5, "target": 20, "trucks": 1, "truckGap": 5});
    let crowded = json!({"type": 4, "landmarks": 1, "towers": 60});
    let cases = [
        (convoy, Dial::Connections, 2),
        (crowded, Dial::Size, 11),
        (json!({"style": 1, "enemies": [5]}), Dial::Size, 16),
        (json!({"type": 6, "target": 30, "level": 7}), Dial::Level, 5),
        (json!({"destructGoal": 400}), Dial::Size, 12),
    ];
    for (fields, dial, least) in cases {
        let (mut player, _folder) = tuner(fields.clone());
        player.press(
            &[&[FIRE, FIRE, F1], &[DOWN].repeat([1, 3, 4, 5][dial as usize])[..], &[LEFT; 12]]
                .concat(),
        );
        let session = player.screens.session();
        let played = session
            .career()
            .experiment(PlayRequest::by_id(LevelId(0), 1))
            .unwrap_or(&session.career().content.levels[&LevelId(0)]);
        assert!(
            objections_to(played, &session.career().content.tuning).iter().all(|it| it.is_warning)
        );
        let CitySource::Generated(Blueprint { dials, .. }) = played.city else { panic!() };
        assert_eq!(dials.get(dial), least, "{fields}");
    }
}

#[test]
fn zooming_out_shows_more_city_under_the_same_hud() {
    let (mut player, _folder) = tuner(json!({"size": 60}));
    player.restart_at(Route::Play(PlayRequest::by_id(LevelId(0), 1)), |launch| {
        launch.autoplay = false
    });
    let mut look = |keys: &[Button]| {
        player.press(keys);
        player.wait(20);
        let mut layers = Layers::new(Rect::new(0, 0, 640, 360));
        player.screens.draw(&mut layers, 1.0);
        let labels = Compositor::default().compose(&layers, 2).labels();
        // A row through the energy bar.
        let detail = labels.width() / 640;
        let is_text = |x: &u32| labels[(x * detail, 348 * detail)][0] == Subject::Text as u8;
        (layers.world.sprites.len(), labels.width(), Vec::from_iter((0..640).filter(is_text)))
    };
    let (near, far) = (look(&[]), look(&[F1, UP, UP, RIGHT, RIGHT, BACK]));
    assert!(near.2.len() > 100);
    assert!(far.0 > 2 * near.0, "{} and {}", near.0, far.0);
    assert_eq!((near.1, far.1, near.2), (640, 1280, far.2));
}

#[test]
fn a_plan_and_a_length_are_saved_and_taken_out_again() {
    let (mut player, folder) = tuner(json!({}));
    let saved = || {
        serde_json::from_slice::<Value>(&fs::read(folder.path().join("levels.json")).unwrap())
            .unwrap()["levels"][0]
            .take()
    };
    player.press(&[FIRE, FIRE, F1, RIGHT, RIGHT, DOWN, DOWN, RIGHT, UP, UP, UP, FIRE]);
    assert_eq!(
        json!([saved()["plan"], saved()["size"], saved()["length"]]),
        json!(["coast", 24, 25])
    );
    player.press(&[DOWN, LEFT, LEFT, DOWN, DOWN, LEFT, UP, UP, UP, FIRE]);
    assert_eq!((saved().get("plan"), saved().get("length")), (None, None));
}

#[test]
fn a_growth_opens_the_pick_and_the_replay_holds_the_redraw_and_the_choice() {
    let (mut player, _folder) = tuner(json!({"growth": [1], "destructGoal": 700}));
    player.restart_at(Route::Play(PlayRequest::by_id(LevelId(0), 1)), |launch| {
        launch.autoplay = false
    });
    player.hold(KEYS, "ArrowRight");
    assert_eq!(player.play_out(), "pick");
    player.wait(30);
    assert_eq!((player.press(&[DOWN, FIRE]), player.play_out()), ("play", "pick"));
    player.wait(30);
    assert_eq!(player.press(&[DOWN, RIGHT, FIRE]), "play");
    player.play_out();
    let (_, bytes) =
        player.files().into_iter().find(|(path, _)| path.ends_with("level-0-last.replay")).unwrap();
    let replay = Replay::from_bytes(&bytes).unwrap();
    let picks = replay.commands.iter().filter_map(|(_, commands)| commands[0].pick());
    assert_eq!(Vec::from_iter(picks), [1]);
    assert_eq!(replay.commands.iter().filter(|(_, commands)| commands[0].redraws()).count(), 1);
    assert!(Match::verify(replay.into()).is_ok());
}
