//! What only a damaged game or a lying peer would bring about. The rest is tested over simulated links, from outside.

use std::sync::Arc;

use glam::Vec2;

use super::following::Following;
use super::message::{FromGuest, FromHost, LogPart, decode, encode, version};
use super::track::Track;
use super::{Guest, Host, Letter, Name, Occupant, Parting, Peer, Refusal, Sitter, Tape};
use crate::rules::bot::BotKind;
use crate::rules::content::LevelId;
use crate::rules::matchplay::{Recorder, Replay};
use crate::rules::sim::{Command, Game, Seat, Setup};
use crate::testing::CONTENT;

fn blank(seed: u64) -> Arc<Replay> {
    let level = &CONTENT.levels[&LevelId(0)];
    let game = Game::new(Setup::for_level(&CONTENT, level, seed).into());
    Recorder::new(&CONTENT, level, &game).finish(&game).into()
}

/// Plays one more tick at the host, in which all stand still, and gives that part of the log.
fn next_part(host: &mut Tape) -> LogPart {
    let from = host.now();
    host.step(&[Command::default(); 4]);
    let tracks = [(); 4].map(|()| Track::from_iter([Command::default()]));
    LogPart {
        round: 0,
        from,
        tracks,
        length: from + 1,
        is_final: false,
        heard: 0,
        check: host.last_check(),
    }
}

#[test]
fn a_drift_is_noticed_within_a_quarter_of_a_second_and_mended() {
    let mut host = Tape::new(&blank(1));
    let mut guest = Following::new(Seat::SECOND, blank(1));
    for tick in 0..100 {
        guest.take_in(&next_part(&mut host)).unwrap();
        if tick == 45 {
            guest.tape.step(&[Command::new(Vec2::X, true); 4]);
        }
        guest.tick(Command::default(), || true);
        assert_eq!(guest.drifts, u32::from(tick >= 59), "at tick {tick}");
    }
    assert_eq!(guest.tape.replay(), host.replay());
}

fn sent(host: &mut Host) -> Vec<Vec<u8>> {
    let letters = host.take_letters().into_iter();
    letters
        .filter_map(|it| if let Letter::To(_, bytes) = it { Some(bytes) } else { None })
        .collect()
}

#[test]
fn a_guest_whose_game_always_differs_gives_up_and_says_so() {
    let mut host = Host::default();
    let mut guest = Guest::new(Sitter::new(Occupant::Guest, Name::default(), 0));
    host.start(&blank(1), [0].into(), BotKind::Idle);
    for _ in 0..120 {
        guest.take_letters().iter().for_each(|it| host.hear(Peer(0), it));
        host.tick(&[Command::default(); 4]);
        sent(&mut host).iter().for_each(|it| guest.hear(it));
        if guest.parcel().is_some() {
            guest.begin(blank(2));
        }
        guest.tick(Command::default(), true, || true);
    }
    assert_eq!(guest.parting(), Some(&Parting::Drifted));
}

#[test]
fn another_version_is_refused_by_name_in_bytes_that_never_change() {
    let mut host = Host::default();
    host.hear(Peer(0), b"\x00\x039.9");
    let ours = version();
    assert_eq!(
        sent(&mut host),
        [[&[0, 0, ours.as_str().len() as u8], ours.as_str().as_bytes()].concat()]
    );
    assert_eq!(host.lobby.taken().count(), 0);
}

#[test]
fn a_guest_that_claims_the_impossible_is_dropped() {
    let long: Track = [Command::default(); 200].into_iter().collect();
    for lie in [
        FromGuest::Commands { round: 0, has: 5, from: 0, track: Track::default() },
        FromGuest::Commands { round: 0, has: 0, from: u32::MAX, track: long.clone() },
        FromGuest::Commands { round: 0, has: 0, from: 0, track: long },
        FromGuest::Wants { round: 0, chunks: vec![1] },
        FromGuest::Wants { round: 0, chunks: vec![0; 9] },
    ] {
        let mut host = Host::default();
        host.hear(Peer(0), &encode(&FromGuest::Hello(version())));
        host.start(&blank(1), [0].into(), BotKind::Idle);
        host.hear(Peer(0), &encode(&lie));
        assert!(
            matches!(decode(&sent(&mut host)[0], 99), Some(FromHost::Refused(Refusal::Rude))),
            "{lie:?}"
        );
    }
}
