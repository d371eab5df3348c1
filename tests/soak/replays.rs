//! Damaged replays are refused, or else can be verified and watched.

use std::sync::Arc;

use polterex::internal::dice::Dice;
use polterex::internal::game::{Launch, Route, ScreenStack, Session};
use polterex::internal::replay::{Match, Replay, ReplayError};
use polterex::internal::sim::Setup;
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use crate::folder::{BUILT_IN, Folder};
use crate::rounds::Rounds;
use crate::{damage, trial};

/// The first moments of every seventh built-in level, and of two planned cities.
fn recordings() -> Vec<Vec<u8>> {
    let folder = Folder::empty();
    let towns = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/towns-1");
    let record = |id: u32, data: &[&std::ffi::OsStr]| {
        let line = format!("play --id {id} --seed 7 --max-ticks 90 --record run.replay");
        let mut tune = assert_cmd::Command::new(env!("CARGO_BIN_EXE_polterex-tune"));
        tune.args(line.split(' ')).args(data).current_dir(folder.path()).assert().success();
        std::fs::read(folder.path().join("run.replay")).unwrap()
    };
    let planned = [0, 1].map(|id| record(id, &["--data".as_ref(), towns.as_ref()]));
    BUILT_IN.levels.keys().step_by(7).map(|id| record(id.0, &[])).chain(planned).collect()
}

/// Damages the recording and makes the header agree, which gets the damage past the checksum.
fn forge(sound: &[u8], dice: &mut Dice) -> Vec<u8> {
    let (header, body) = sound.split_at(sound.iter().position(|&byte| byte == b'\n').unwrap());
    let (mut header, body) =
        (serde_json::from_slice::<Value>(header).unwrap(), damage::to_json(body, dice));
    header["bytes"] = body.trim_ascii().len().into();
    header["checksum"] = format!("{:016x}", xxh3_64(body.trim_ascii())).into();
    [header.to_string().as_bytes(), b"\n", &body].concat()
}

#[test]
fn a_damaged_replay_is_refused_unless_it_is_still_the_same_game() {
    let recordings = recordings();
    Rounds { quick: 1000, full: 50_000 }.run(move |dice| {
        let sound = dice.pick(&recordings).unwrap();
        if let Ok(replay) = Replay::from_bytes(&damage::to_bytes(sound, dice)) {
            assert_eq!(replay, Replay::from_bytes(sound).unwrap());
        }
    });
}

#[test]
fn forged_replays() {
    let recordings = recordings();
    Rounds { quick: 200, full: 10_000 }.run_damaging(move |dice| {
        let replay = match Replay::from_bytes(&forge(dice.pick(&recordings).unwrap(), dice)) {
            Ok(replay) => Arc::new(replay),
            Err(ReplayError::Unsound(_)) => return false,
            Err(other) => panic!("the forgery did not reach the checks of content: {other}"),
        };
        if let Ok(verdict) = Match::verify(replay.clone()) {
            assert_eq!(verdict, replay.verdict);
        }
        // Playback stops at the first difference, so the forged rules get a game of their own.
        trial::play(Setup::clone(&replay.setup), 300, dice);
        let session = Session::new(BUILT_IN.clone(), Launch::default());
        trial::show(ScreenStack::new(session, Route::Watch(replay, None)), 100);
        true
    });
}
