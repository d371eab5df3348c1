//! Several players.

use std::sync::Arc;

use glam::Vec2;
use polterex::internal::campaign::{Class, Scoring};
use polterex::internal::content::LevelId;
use polterex::internal::game::Signal;
use polterex::internal::input::Device;
use polterex::internal::load::builtin;
use polterex::internal::replay::{Match, Replay};
use polterex::internal::save::{Action, Set};
use polterex::internal::sim::Seat;

use crate::campaign::modes::with_short_modes;
use crate::campaign::player::{
    BACK, DOWN, FIRE, KEYS, Player, UP, with_a_plain_first_level, with_a_short_first_level,
};

/// A replay that has been seen to play back as it was recorded.
fn verified(player: &Player, name: &str) -> Arc<Replay> {
    let replay = Arc::new(Replay::open(&player.replay(name)).unwrap());
    assert_eq!(Match::verify(replay.clone()).as_ref(), Ok(&replay.verdict));
    replay
}

#[test]
fn the_other_half_of_the_keyboard_joins_the_campaign_and_the_replay_holds_both() {
    let mut player = Player::new(with_a_short_first_level());
    assert_eq!(player.press(&[UP, UP, UP, FIRE]), "join");
    assert_eq!([player.tap(KEYS, "Period"), player.tap(KEYS, "Space")], ["join", "title"]);
    assert_eq!(player.press(&[DOWN, DOWN, DOWN, FIRE, FIRE]), "play");
    player.hold(KEYS, "ArrowDown");
    assert_eq!(player.play_out(), "clear");
    let replay = verified(&player, "level-0-last");
    assert!(replay.commands.iter().all(|(_, both)| both[1].direction().min_element() > 0.7));
    assert_eq!(player.progress().wins().count(), 1);
}

#[test]
fn a_gamepad_joins_an_endless_run_midway_and_leaves_it_again() {
    let mut player = Player::new(with_short_modes(builtin()));
    let (first, second) = (Device::Pad(0), Device::Pad(1));
    assert_eq!(player.tap(first, "DPadDown South DPadUp Start DPadDown DPadDown South"), "join");
    assert_eq!([player.tap(second, "South"), player.tap(first, "South")], ["join", "pause"]);
    player.press(&[BACK]);
    player.screens.feed(Signal::Tilt(1, Vec2::X * 0.6));
    player.wait(10);
    player.press(&[BACK, DOWN, DOWN, FIRE]);
    let phase =
        player.screens.settings().bindings.switch(Set::Pad, Action::Phase).unwrap().to_owned();
    player.tap(second, &phase);
    assert_eq!(player.press(&[BACK, BACK]), "play");
    assert_eq!(player.play_out(), "clear");

    let replay = verified(&player, "endless/level-1-last");
    let mut seconds = Vec::from_iter(replay.commands.iter().map(|(_, commands)| {
        commands.get(1).map(|command| (command.direction().length() * 100.0).round())
    }));
    seconds.dedup();
    assert_eq!(seconds, [None, Some(50.0), None]);
}

#[test]
fn any_player_can_leave_a_level_and_the_others_keep_their_seats() {
    let leavers = [(KEYS, "KeyX"), (Device::Pad(0), "West"), (Device::Pad(1), "West")];
    for (seat, (device, phase)) in leavers.into_iter().enumerate() {
        let mut player = Player::new(with_a_short_first_level());
        player.restart(|launch| launch.invincible = true);
        assert_eq!(player.press(&[FIRE, FIRE, BACK, DOWN, DOWN, FIRE]), "join");
        player.tap(Device::Pad(0), "South");
        player.tap(Device::Pad(1), "South");
        assert_eq!(player.press(&[BACK, BACK]), "play");
        player.wait(5);
        player.press(&[BACK, DOWN, DOWN, FIRE]);
        player.tap(device, phase);
        assert_eq!(player.press(&[BACK, BACK]), "play");
        player.wait(3);
        let is_seated = |it: Seat| player.screens.session().ui.devices.is_taken(it);
        assert!(Seat::first(3).all(|it| is_seated(it) == (it.index() != seat)));
        if seat > 0 {
            assert_eq!(player.play_out(), "clear");
            let (_, last) = verified(&player, "level-0-last").commands.last().unwrap().clone();
            let present = last.iter().map(|command| !command.is_absent());
            assert!(present.eq([true, seat != 1, seat != 2].into_iter().take(4 - seat)));
        }
    }
}

#[test]
fn a_level_that_only_the_second_player_plays_has_the_best_score_of_one_player() {
    let mut player = Player::new(with_a_short_first_level());
    assert_eq!(player.press(&[UP, UP, UP, FIRE]), "join");
    player.tap(Device::Pad(0), "South");
    player.tap(KEYS, "KeyX");
    assert!(player.screens.session().ui.devices.seats().map(Seat::index).eq([1]));
    assert_eq!(player.press(&[BACK, DOWN, DOWN, DOWN, FIRE, FIRE]), "play");
    player.hold(Device::Pad(0), "DPadDown");
    assert_eq!(player.play_out(), "clear");
    let monster = player.last_game().0.monster(Seat::ALL[1]).species.id;
    let scoring = Scoring::of(player.last_game().0.rules());
    let class = |players| Class { players, monster, scoring, ..Class::USUAL };
    let best = |players| player.progress().level_best(LevelId(0), class(players));
    assert!(best(1).is_some() && best(2).is_none());
}

#[test]
fn a_stick_that_is_tilted_as_it_changes_seats_does_not_stick() {
    let mut player = Player::new(with_a_short_first_level());
    player.press(&[UP, UP, UP, FIRE]);
    player.screens.feed(Signal::Tilt(1, Vec2::X * 0.4));
    assert_eq!(player.tap(Device::Pad(1), "South"), "join");
    player.screens.feed(Signal::Tilt(1, Vec2::ZERO));
    assert_eq!(player.screens.controls.take().pushes, [Vec2::ZERO; Seat::COUNT]);
}

#[test]
fn four_join_each_with_a_monster_and_each_picks_for_themselves() {
    let mut content = with_a_plain_first_level();
    content.levels.get_mut(&LevelId(0)).unwrap().mission.growth = vec![10];
    let mut player = Player::new(content);
    player.restart(|launch| launch.invincible = true);
    player.press(&[UP, UP, UP, FIRE]);
    player.tap(KEYS, "Period ArrowRight");
    for pad in 0..3 {
        player.tap(Device::Pad(pad), "South");
    }
    assert_eq!(player.tap(KEYS, "Enter"), "title");
    assert_eq!(
        (player.press(&[DOWN, DOWN, DOWN, FIRE, FIRE]), player.play_out()),
        ("play", "pick")
    );
    player.wait(30);
    assert_eq!(
        [player.tap(KEYS, "Period Period"), player.tap(Device::Pad(0), "DPadRight South")],
        ["pick"; 2]
    );
    assert_eq!(
        (player.tap(Device::Pad(1), "DPadLeft South"), player.play_out()),
        ("play", "clear")
    );
    let replay = verified(&player, "level-0-last");
    assert_eq!(replay.setup.players.each_ref().map(|it| it.monster), [0, 2, 2, 3]);
    let picks = replay.commands.iter().find(|(_, all)| all[3].pick().is_some()).unwrap();
    assert_eq!(
        Vec::from_iter(picks.1[1..].iter().map(|it| it.pick())),
        [Some(0), Some(1), Some(2)]
    );
}
