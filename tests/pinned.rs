//! What must never drift: the city of each seed, and the game of each recording.
//!
//! `tools/repin` writes both afresh, by running these tests with `POLTEREX_REPIN` set.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use polterex::internal::bot::Bot;
use polterex::internal::bot::BotKind::{self, Casual, Expert, Idle, Novice};
use polterex::internal::campaign::{Outfit, perks_for};
use polterex::internal::content::Difficulty::{self, Easy, Hard, Normal};
use polterex::internal::content::{Dials, Features, LevelId, Plan};
use polterex::internal::mapgen::{Terrain, generate};
use polterex::internal::replay::{Divergence, Playback, Recorder, Replay, Verdict};
use polterex::internal::sim::{Command, Event, Game, Setup};
use polterex::internal::units::Ticks;
use xxhash_rust::xxh3::xxh3_64;

/// A level, its players' bots, the difficulty, and the most ticks.
type Recording = (u32, &'static [BotKind], Difficulty, u32);

/// Between them they have every level type, enemy, weapon, special building and difficulty. The
/// second ghost of the last stands still, falls, and is revived.
const RECORDED: [Recording; 9] = [
    (0, &[Expert], Normal, 36_000),
    (3, &[Idle], Normal, 36_000),
    (19, &[Casual], Normal, 3000),
    (24, &[Novice], Easy, 2400),
    (29, &[Expert], Normal, 2400),
    (32, &[Expert], Hard, 2400),
    (42, &[Casual], Normal, 2400),
    (44, &[Expert], Normal, 2400),
    (1, &[Expert, Idle], Normal, 3600),
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn is_repinning() -> bool {
    env::var_os("POLTEREX_REPIN").is_some()
}

fn record((id, bots, difficulty, ticks): Recording) -> Replay {
    let content = polterex::internal::load::builtin();
    let (level, perks) =
        (&content.levels[&LevelId(id)], perks_for(&content, LevelId(id), Outfit::Main));
    let mut game =
        Game::new(Arc::new(Setup { perks, difficulty, ..Setup::for_level(&content, level, 7) }));
    let mut bots = Vec::from_iter(bots.iter().map(|&bot| Bot::new(bot, 7)));
    let mut recorder = Recorder::new(level, content.style_of(level), &game);
    while game.state().outcome.is_none() && game.state().now.0 < ticks {
        let commands = Vec::from_iter(bots.iter_mut().map(|bot| bot.command(&game)));
        game.step(&commands);
        recorder.note(&commands, &game);
    }
    recorder.finish(&game)
}

#[test]
fn every_city_in_the_catalogue_is_as_it_was() {
    let dials = [
        [8, 1, 1, 1],
        [8, 10, 10, 8],
        [16, 1, 1, 1],
        [20, 1, 2, 2],
        [50, 3, 8, 6],
        [129, 7, 5, 129],
        [1024, 5, 4, 32],
    ];
    let mut catalogue =
        String::from("# size density level connections; features; seed; hash of the rows\n");
    for dials @ [size, density, level, connections] in dials {
        for amounts in [[0; 9], [5, 4, 3, 2, 1, 1, 1, 1, 2]] {
            let plan = Plan::Generated(
                Dials::new(size, density, level, connections).unwrap(),
                Features::from_amounts(amounts),
            );
            for seed in
                [0, 7, u32::MAX.into(), u64::MAX].into_iter().take(if size < 1000 { 4 } else { 1 })
            {
                let hash = xxh3_64(generate(&plan, seed).rows(Terrain::letter).concat().as_bytes());
                catalogue += &format!("{dials:?} {amounts:?} {seed} {hash:016x}\n");
            }
        }
    }
    if is_repinning() {
        fs::write(fixture("cities.txt"), &catalogue).unwrap();
    }
    let pinned = fs::read_to_string(fixture("cities.txt")).unwrap();
    assert_eq!(Vec::from_iter(catalogue.lines()), Vec::from_iter(pinned.lines()));
}

#[test]
fn every_committed_replay_plays_as_it_was_recorded() {
    for recording @ (id, ..) in RECORDED {
        let path = fixture(&format!("replays-1/level-{id}.replay"));
        if is_repinning() {
            fs::create_dir_all(fixture("replays-1")).unwrap();
            fs::write(&path, record(recording).to_bytes().unwrap()).unwrap();
        }
        let replay = Arc::new(Replay::open(&path).unwrap());
        assert_eq!(
            Playback::verify(replay.clone()).as_ref(),
            Ok::<&Verdict, _>(&replay.verdict),
            "{}",
            path.display()
        );
    }
}

#[test]
fn a_replay_reads_back_whole() {
    let replay = record((44, &[Expert, Idle], Hard, 300));
    assert_eq!(Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap(), replay);
}

#[test]
fn playback_names_the_first_tick_that_differs() {
    let mut replay = record((0, &[Idle], Normal, 300));
    replay.commands = vec![
        (Ticks(100), vec![Command::default()]),
        (Ticks(200), vec![Command::new(glam::Vec2::X, false)]),
    ];
    assert_eq!(Playback::verify(Arc::new(replay)), Err(Divergence(Ticks(101))));
}

#[test]
fn the_committed_game_of_two_holds_a_revival() {
    let replay = Arc::new(record(RECORDED[8]));
    let (mut game, mut playback) = (Game::new(replay.setup.clone()), Playback::new(replay));
    while !game.events().iter().any(|event| matches!(event, Event::MonsterRose { .. })) {
        game.step(playback.next_commands().expect("it should come before the end"));
    }
}
