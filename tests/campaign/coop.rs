//! Two players.

use std::sync::Arc;

use glam::Vec2;
use polterex::internal::game::Signal;
use polterex::internal::input::Device;
use polterex::internal::load::builtin;
use polterex::internal::replay::{Playback, Replay};

use crate::modes::with_short_modes;
use crate::player::{BACK, DOWN, FIRE, KEYS, Player, UP, with_a_short_first_level};
use polterex::internal::sim::Seat;

/// A replay that has been seen to play back as it was recorded.
fn verified(player: &Player, name: &str) -> Arc<Replay> {
    let replay = Arc::new(Replay::open(&player.replay(name)).unwrap());
    assert_eq!(Playback::verify(replay.clone()).as_ref(), Ok(&replay.verdict));
    replay
}

#[test]
fn the_other_half_of_the_keyboard_joins_the_campaign_and_the_replay_holds_both() {
    let mut player = Player::new(with_a_short_first_level());
    assert_eq!(player.press(&[UP, UP, UP, FIRE]), "join");
    assert_eq!([player.tap(KEYS, "Space"), player.tap(KEYS, "Period")], ["join", "title"]);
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
    assert_eq!([player.tap(first, "South"), player.tap(second, "South")], ["join", "pause"]);
    player.press(&[BACK]);
    player.screens.feed(Signal::Tilt(1, Vec2::X * 0.6));
    player.wait(10);
    assert_eq!(player.press(&[BACK, DOWN, DOWN, FIRE, BACK]), "play");
    assert_eq!(player.play_out(), "clear");

    let replay = verified(&player, "endless/level-1-last");
    let mut seconds = Vec::from_iter(replay.commands.iter().map(|(_, commands)| {
        commands.get(1).map(|command| (command.direction().length() * 100.0).round())
    }));
    seconds.dedup();
    assert_eq!(seconds, [None, Some(50.0), None]);
}

#[test]
fn a_stick_that_is_tilted_as_it_changes_seats_does_not_stick() {
    let mut player = Player::new(with_a_short_first_level());
    player.press(&[UP, UP, UP, FIRE]);
    player.screens.feed(Signal::Tilt(1, Vec2::X * 0.4));
    assert_eq!(player.tap(Device::Pad(1), "South"), "title");
    player.screens.feed(Signal::Tilt(1, Vec2::ZERO));
    assert_eq!(player.screens.controls.take().pushes, [Vec2::ZERO; Seat::COUNT]);
}
