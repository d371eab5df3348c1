//! What must never drift: the city of each seed, and the game of each recording.
//!
//! `tools/repin` writes both afresh, by running these tests with `POLTEREX_REPIN` set.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use polterex::internal::bot::{Bot, BotKind};
use polterex::internal::campaign::{Outfit, perks_for};
use polterex::internal::content::{Dials, Features, LevelId, Plan};
use polterex::internal::mapgen::{Terrain, generate};
use polterex::internal::replay::{Divergence, Playback, Recorder, Replay, Verdict};
use polterex::internal::sim::{Command, Game, Setup};
use polterex::internal::units::Ticks;
use xxhash_rust::xxh3::xxh3_64;

/// Between them they have every level type, enemy, weapon and special building.
const RECORDED: [(u32, BotKind, u32); 8] = [
    (0, BotKind::Expert, 36_000),
    (3, BotKind::Idle, 36_000),
    (19, BotKind::Casual, 3000),
    (24, BotKind::Novice, 2400),
    (29, BotKind::Expert, 2400),
    (32, BotKind::Expert, 2400),
    (42, BotKind::Casual, 2400),
    (44, BotKind::Expert, 2400),
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn is_repinning() -> bool {
    env::var_os("POLTEREX_REPIN").is_some()
}

fn record(id: u32, bot: BotKind, ticks: u32) -> Replay {
    let content = polterex::internal::load::builtin();
    let (level, perks) =
        (&content.levels[&LevelId(id)], perks_for(&content, LevelId(id), Outfit::Main));
    let mut game = Game::new(Arc::new(Setup { perks, ..Setup::for_level(&content, level, 7) }));
    let (mut bot, mut recorder) =
        (Bot::new(bot, 7), Recorder::new(level, content.style_of(level), &game));
    while game.state().outcome.is_none() && game.state().now.0 < ticks {
        let command = bot.command(&game);
        game.step(&[command]);
        recorder.note(&[command], &game);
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
    for (id, bot, ticks) in RECORDED {
        let path = fixture(&format!("replays-1/level-{id}-{}.replay", bot.name()));
        if is_repinning() {
            fs::create_dir_all(fixture("replays-1")).unwrap();
            fs::write(&path, record(id, bot, ticks).to_bytes().unwrap()).unwrap();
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
    let replay = record(44, BotKind::Expert, 300);
    assert_eq!(Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap(), replay);
}

#[test]
fn playback_names_the_first_tick_that_differs() {
    let mut replay = record(0, BotKind::Idle, 300);
    replay.commands = vec![
        (Ticks(100), vec![Command::default()]),
        (Ticks(200), vec![Command::new(glam::Vec2::X, false)]),
    ];
    assert_eq!(Playback::verify(Arc::new(replay)), Err(Divergence(Ticks(101))));
}
