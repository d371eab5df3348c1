//! The options: that each is saved, and does what it says.

use polterex::internal::art::{Compositor, Layers, Rect};
use polterex::internal::audio::SoundEffect;
use polterex::internal::campaign::Score;
use polterex::internal::content::{Difficulty, LevelId};
use polterex::internal::game::{PlayRequest, Route, Signal};
use polterex::internal::input::{Device, Switch};
use polterex::internal::load::builtin;
use polterex::internal::replay::Replay;
use polterex::internal::save::{Action, Bindings, Crt, Profile, Set, Settings, Steering};
use polterex::internal::sim::Assists;
use tempfile::TempDir;

use crate::campaign::player::{
    BACK, DOWN, FIRE, KEYS, LEFT, Player, RIGHT, UP, with_a_short_first_level,
};

const FIRST: LevelId = LevelId(0);

/// Starts the game again with these settings on disk.
fn restart_with(player: &mut Player, first: Route, settings: Settings) {
    let dir = player.screens.career().launch.profile.clone().unwrap();
    Profile::at(dir).save_settings(&settings).unwrap();
    player.restart_at(first, |_| {});
}

/// On the Roar of the first player, in the table of bindings.
fn rebinding() -> Player {
    let mut player = Player::new(builtin());
    player.restart(|launch| launch.autoplay = false);
    assert_eq!(
        player.press(&[UP, UP, FIRE, LEFT, LEFT, UP, UP, FIRE, DOWN, DOWN, DOWN, DOWN]),
        "bindings"
    );
    player
}

#[test]
fn every_option_turns_with_a_gamepad_alone_and_is_saved() {
    let (mut player, pad) = (Player::new(builtin()), Device::Pad(3));
    assert_eq!(player.tap(pad, "DPadUp DPadUp South"), "options");
    for rows in [4, 7, 2, 2] {
        for _ in 0..rows {
            player.tap(pad, "DPadDown DPadLeft");
        }
        player.tap(pad, "RightTrigger");
    }
    assert_eq!(player.tap(pad, "East"), "title");
    player.restart(|_| {});
    let turned = Settings {
        difficulty: Difficulty::Easy,
        assists: Assists { speed: 90, no_drain: true, ..Assists::INVINCIBLE },
        fullscreen: true,
        window_scale: 1,
        crt: Crt::Amber,
        shake: 75,
        reduced_flashes: true,
        larger_text: true,
        colour_blind: true,
        music: 6,
        effects: 7,
        steering: Steering::Grid,
        dead_zone: 15,
        ..Settings::default()
    };
    assert_eq!(player.screens.settings(), &turned);
}

#[test]
fn a_rebound_key_works_after_a_restart_and_the_old_one_does_not() {
    let mut player = rebinding();
    player.tap(KEYS, "Enter KeyQ");
    player.restart_at(Route::Play(PlayRequest::by_id(FIRST, 1)), |_| {});
    let roars = ["Space", "KeyQ"].map(|key| {
        player.tap(KEYS, key);
        player.heard.contains(&SoundEffect::Roar)
    });
    assert_eq!(roars, [false, true]);
}

#[test]
fn rebinding_can_be_cancelled_waited_out_and_reset() {
    let mut player = rebinding();
    player.tap(KEYS, "Enter Escape Enter Enter Enter");
    player.tap(Device::Pad(0), "North");
    player.wait(6 * 60);
    assert_eq!(player.tap(KEYS, "KeyQ"), "bindings");
    assert_eq!(player.screens.settings().bindings, Bindings::default());
    player.tap(KEYS, "Enter ArrowDown");
    assert_ne!(player.screens.settings().bindings, Bindings::default());
    player.tap(KEYS, "ArrowDown ArrowDown ArrowDown Enter");
    assert_eq!(player.screens.settings().bindings, Bindings::default());
}

#[test]
fn unplugging_a_gamepad_pauses() {
    let mut player = Player::new(builtin());
    assert_eq!(player.tap(Device::Pad(0), "South South"), "play");
    player.screens.feed(Signal::Unplugged);
    assert_eq!((player.screen(), player.tap(Device::Pad(1), "South")), ("pause", "play"));
}

#[test]
fn an_assisted_score_is_marked_is_not_raced_and_gives_way_to_any_other() {
    let mut player = Player::new(with_a_short_first_level());
    let assists = Assists { speed: 50, ..Assists::NONE };
    restart_with(&mut player, Route::Title, Settings { assists, ..Settings::default() });
    assert_eq!((player.press(&[FIRE, FIRE]), player.screens.speed()), ("play", 50));
    assert_eq!((player.play_out(), player.screens.speed()), ("clear", 100));
    let points = player.last_game().1;
    assert_eq!(Replay::open(&player.replay("level-0-last")).unwrap().setup.assists, assists);
    assert!(!player.replay("level-0-best").exists());

    restart_with(&mut player, Route::Title, Settings::default());
    assert_eq!(player.progress().best_score(FIRST), Some(Score { points, is_assisted: true }));
    let mut stingy = player.content().clone();
    stingy.tuning.monsters[0].stats.energy_bonus = 0;
    player.reload(stingy);
    assert_eq!((player.press(&[FIRE, FIRE, FIRE]), player.play_out()), ("play", "clear"));
    let lower = player.last_game().1;
    player.restart(|_| {});
    assert_eq!((player.progress().best_score(FIRST), lower < points), (Some(lower.into()), true));
}

#[test]
fn the_difficulty_counts_everywhere_but_in_the_daily_city() {
    let mut player = Player::new(builtin());
    player.restart(|launch| launch.autoplay = false);
    player.press(&[UP, UP, FIRE, DOWN, RIGHT, BACK]);
    let played = [&[FIRE, FIRE][..], &[DOWN, DOWN, FIRE, FIRE]].map(|keys| {
        player.restart(|_| {});
        assert_eq!((player.press(keys), player.play_out()), ("play", "gameover"));
        player.last_game().0.difficulty
    });
    assert_eq!(played, [Difficulty::Hard, Difficulty::Normal]);
}

#[test]
fn comfort_changes_the_picture_and_never_the_game() {
    let usual = Settings::default;
    let variants = [
        usual(),
        Settings { shake: 0, ..usual() },
        Settings { reduced_flashes: true, ..usual() },
        Settings { colour_blind: true, ..usual() },
    ];
    let runs = variants.map(|settings| {
        let (mut player, mut film) = (Player::new(with_a_short_first_level()), Vec::new());
        restart_with(&mut player, Route::Play(PlayRequest::by_id(FIRST, 1)), settings);
        while player.screen() == "play" {
            let (mut layers, mut compositor) =
                (Layers::new(Rect::new(0, 0, 480, 270)), Compositor::default());
            player.screens.draw(&mut layers, 1.0);
            let canvas = compositor.compose(&layers, 1);
            film.push(canvas.pixels().to_vec());
            player.wait(5);
        }
        (film, Replay::open(&player.replay("by-id/level-0-last")).unwrap().verdict)
    });
    for (film, verdict) in &runs[1..] {
        assert!(*film != runs[0].0 && *verdict == runs[0].1);
    }
}

#[test]
fn larger_text_leaves_the_city_as_it_is() {
    let mut player = Player::new(with_a_short_first_level());
    restart_with(&mut player, Route::Play(PlayRequest::by_id(FIRST, 1)), Settings::default());
    let [usual, enlarged] = [(640, 360), (480, 270)].map(|(width, height)| {
        let mut layers = Layers::new(Rect::new(0, 0, width, height));
        layers.world.widening = 640.0 / width as f32;
        player.screens.draw(&mut layers, 1.0);
        Vec::from_iter(layers.world.sprites.iter().map(|sprite| sprite.at))
    });
    assert!(usual.len() > 100 && usual == enlarged);
}

#[test]
fn a_tuners_campaign_keeps_its_progress_apart_and_shares_the_settings() {
    let (mut player, mine) = (Player::new(with_a_short_first_level()), TempDir::new().unwrap());
    let wins_with = |player: &mut Player, data: Option<&TempDir>| {
        player.restart(|launch| {
            launch.data = Vec::from_iter(data.map(|folder| folder.path().into()))
        });
        player.progress().wins().count()
    };
    let levels = serde_json::json!({"levels": [crate::campaign::yard::short_level(0, "Mine")]});
    std::fs::write(mine.path().join("levels.json"), levels.to_string()).unwrap();
    wins_with(&mut player, Some(&mine));
    player.screens.feed(Signal::Fullscreen(true));
    player.win_first_level();
    let other = TempDir::new().unwrap();
    assert_eq!(
        [Some(&mine), Some(&other), None].map(|data| wins_with(&mut player, data)),
        [1, 0, 0]
    );
    assert!(player.screens.settings().fullscreen);
    player.restart(|launch| launch.touring = true);
    assert!(player.screens.settings().fullscreen, "a tour has them too");
}

#[test]
fn the_upgrades_open_even_when_the_phase_is_bound_to_a_button_of_the_menus() {
    let (mut player, pad) = (rebinding(), Device::Pad(0));
    player.tap(pad, "DPadDown DPadLeft South RightTrigger");
    assert_eq!(
        player.screens.settings().bindings.job("RightTrigger"),
        Some((Set::Pad, Action::Phase))
    );
    player.restart(|_| {});
    assert_eq!(player.tap(pad, "South North"), "upgrades");
}

#[test]
fn what_is_printed_on_a_key_is_remembered() {
    let mut player = Player::new(builtin());
    player.screens.feed(Signal::Down(Switch::new(KEYS, "KeyW"), Some("z".to_owned())));
    player.restart(|_| {});
    assert_eq!(player.screens.settings().key_labels.name(&player.content().text, "KeyW"), "Z");
}
