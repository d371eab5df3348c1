//! The game of each recording.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use polterex::internal::bot::Bot;
use polterex::internal::bot::BotKind::{self, Casual, Expert, Idle, Novice};
use polterex::internal::campaign::{Loadout, perks_for};
use polterex::internal::content::{Difficulty, LevelId};
use polterex::internal::load::load;
use polterex::internal::replay::{Divergence, Match, Playback, Recorder, Replay, ReplayError};
use polterex::internal::sim::state::{Defeat, Outcome};
use polterex::internal::sim::{Assists, Command, Event, Game, Player, Seat, Setup};
use polterex::internal::units::Ticks;

use crate::released::folders::first_release;
use crate::released::pins::{files_in, fixture, pinned_file};

/// How to record a game that is missing, and how the one that is stored must end.
#[derive(Clone)]
struct Recipe {
    name: &'static str,
    /// A folder of the fixtures.
    data: &'static str,
    level: u32,
    outcome: Outcome,
    bot: BotKind,
    difficulty: Difficulty,
    assists: Assists,
    loadout: Loadout,
    /// The ticks in which a second player is there, leaning on the keys.
    guest: &'static [Range<u32>],
    /// Each seat's monster, where bots take all four.
    party: Option<[usize; 4]>,
}

fn recipes() -> Vec<Recipe> {
    let won = |name, level| Recipe {
        name,
        data: "init-1",
        level,
        outcome: Outcome::Won,
        bot: Expert,
        difficulty: Difficulty::Normal,
        assists: Assists::NONE,
        loadout: Loadout::Main,
        guest: &[],
        party: None,
    };
    let lost =
        |name, level, bot, cause| Recipe { outcome: Outcome::Lost(cause), bot, ..won(name, level) };
    let no_drain = Assists { no_drain: true, speed: 70, ..Assists::NONE };
    let planned = |name, level| Recipe { data: "towns-1", ..won(name, level) };
    vec![
        won("replays-1/won-destruction", 27),
        won("replays-1/won-clock", 7),
        won("replays-1/won-survival", 22),
        won("replays-1/won-landmarks", 41),
        won("replays-1/won-convoy", 11),
        won("replays-1/won-boss-1", 9),
        won("replays-1/won-boss-2", 19),
        won("replays-1/won-boss-3", 29),
        won("replays-1/won-boss-4", 39),
        won("replays-1/won-boss-5", 49),
        lost("replays-1/lost-starved", 0, Idle, Defeat::Starved),
        lost("replays-1/lost-shot", 48, Novice, Defeat::Shot),
        Recipe {
            assists: Assists::INVINCIBLE,
            ..lost("replays-1/lost-time", 5, Idle, Defeat::TimeUp)
        },
        Recipe { assists: no_drain, ..lost("replays-1/lost-convoy", 11, Idle, Defeat::Escaped) },
        Recipe { difficulty: Difficulty::Easy, bot: Casual, ..won("replays-1/easy", 13) },
        Recipe { difficulty: Difficulty::Hard, ..won("replays-1/hard", 5) },
        Recipe { assists: no_drain, bot: Novice, ..won("replays-1/assisted", 3) },
        Recipe { loadout: Loadout::All, ..won("replays-1/every-upgrade", 17) },
        Recipe { guest: &[200..700, 900..2400], ..won("replays-1/guest-joins-late", 10) },
        won("replays-2/won-boss-1", 9),
        planned("replays-2/town-on-fire", 0),
        planned("replays-2/coast-monuments", 1),
        planned("replays-2/walled-monuments", 2),
        planned("replays-2/river-convoy", 3),
        planned("replays-2/islands-boss", 4),
        Recipe {
            data: "growth-1",
            party: Some([0, 1, 2, 3]),
            ..won("replays-2/four-monsters-grow", 0)
        },
        Recipe {
            guest: &[300..900, 1200..u32::MAX],
            loadout: Loadout::All,
            ..won("replays-2/guest", 3)
        },
        Recipe { guest: &[0..1500, 1800..u32::MAX], ..won("replays-1/guest-from-the-start", 8) },
    ]
}

impl Recipe {
    /// On the first seed that ends as it should.
    fn record(&self) -> Replay {
        let content = load(Some(&fixture(self.data))).unwrap().content;
        let level = &content.levels[&LevelId(self.level)];
        let attempt = |seed| {
            let mut players = Player::all_with(perks_for(&content, level.id, self.loadout));
            players
                .iter_mut()
                .zip(self.party.unwrap_or_default())
                .for_each(|(player, monster)| player.monster = monster);
            let mut game = Game::new(Arc::new(Setup {
                players,
                difficulty: self.difficulty,
                assists: self.assists,
                ..Setup::for_level(&content, level, seed)
            }));
            let mut recorder = Recorder::new(&content, level, &game);
            let mut bots = Vec::from_iter(
                Seat::first(self.party.map_or(1, |it| it.len()))
                    .map(|seat| Bot::seated(seat, self.bot, seed)),
            );
            while game.state().outcome.is_none() {
                let now = game.state().now.0;
                let guest =
                    self.guest.iter().any(|ticks| ticks.contains(&now)).then(|| leaning(now));
                let commands =
                    Vec::from_iter(bots.iter_mut().map(|bot| bot.command(&game)).chain(guest));
                game.step(&commands);
                recorder.note(&commands, &game);
            }
            (game.state().outcome == Some(self.outcome)).then(|| recorder.finish(&game))
        };
        (7..100).find_map(attempt).expect("some seed ends as the recipe says")
    }

    fn stored(&self) -> Arc<Replay> {
        let name = format!("{}.replay", self.name);
        let path = pinned_file(&name, || self.record().to_bytes().unwrap());
        Arc::new(Replay::open(&path).unwrap())
    }
}

fn leaning(now: u32) -> Command {
    let turn = now / 70;
    let direction = glam::Vec2::new((turn % 3) as f32 - 1.0, (turn * 7 % 5) as f32 - 2.0);
    Command::new(direction, turn % 9 == 4).phasing(turn % 4 == 1)
}

fn stored(name: &str) -> Arc<Replay> {
    Arc::new(Replay::open(&fixture(&format!("replays-1/{name}.replay"))).unwrap())
}

/// The game after a replay's commands on this setup, and all that happened in it.
fn play(replay: &Arc<Replay>, setup: Arc<Setup>) -> (Game, Vec<Event>) {
    let (mut game, mut playback) = (Game::new(setup), Playback::new(replay.clone()));
    let mut events = Vec::new();
    while let Some(commands) = playback.next_commands() {
        game.step(commands);
        events.extend(game.events());
    }
    (game, events)
}

#[test]
fn each_recipe_has_a_recording_with_its_outcome() {
    for recipe in recipes() {
        let replay = recipe.stored();
        let (game, _) = play(&replay, replay.setup.clone());
        assert_eq!(game.state().outcome, Some(recipe.outcome), "{}", recipe.name);
    }
}

#[test]
fn every_stored_replay_plays_as_it_was_recorded() {
    for name in
        ["replays-1", "replays-2", "replays-2-goals", "played-1/replays"].map(files_in).concat()
    {
        let replay = Arc::new(Replay::open(&fixture(&name)).unwrap());
        assert_eq!(Match::verify(replay.clone()), Ok(replay.verdict.clone()), "{name}");
    }
}

/// What was seen in playing some replays.
#[derive(Default)]
struct Coverage {
    /// The types of the goals that were met.
    goals: BTreeSet<u32>,
    /// The bosses that were wrecked, each with whether it has a weakness.
    bosses: BTreeSet<(u32, bool)>,
    events: usize,
    fires: usize,
    most_flooded: u32,
}

impl Coverage {
    fn watch(&mut self, replay: Arc<Replay>) {
        let mut game = Game::new(replay.setup.clone());
        let mut playback = Playback::new(replay);
        while let Some(commands) = playback.next_commands() {
            let before = game.setup().clone();
            game.step(commands);
            // In these games an event sets a goal only once the last is met.
            if game.setup().goal() != before.goal() || game.state().outcome == Some(Outcome::Won) {
                self.goals.insert(before.goal().r#type.number());
            }
            for event in game.events() {
                self.note(event, &before);
            }
            let flooded = game.state().tide.as_ref().map_or(0, |tide| tide.covered);
            self.most_flooded = self.most_flooded.max(flooded);
        }
    }

    fn note(&mut self, event: &Event, setup: &Setup) {
        match *event {
            Event::Triggered { .. } => self.events += 1,
            Event::Ignited { .. } => self.fires += 1,
            Event::EnemyWrecked { kind, .. } if setup.is_boss(&setup.tuning.enemies[kind]) => {
                let boss = &setup.tuning.enemies[kind];
                self.bosses.insert((boss.id.0, boss.weakness.is_some()));
            }
            _ => {}
        }
    }
}

/// The release's own `polterex-tune play --record` wrote these, so no recipe can make them again.
#[test]
fn the_released_replays_meet_every_goal_and_beat_every_boss_with_events_a_tide_and_fire() {
    let mut seen = Coverage::default();
    for name in files_in("replays-2-goals") {
        seen.watch(Arc::new(Replay::open(&fixture(&name)).unwrap()));
    }
    assert_eq!(seen.goals, (1..=11).collect());
    assert_eq!(seen.bosses, (30..=39).map(|id| (id, id >= 35)).collect());
    assert!(seen.events > 0 && seen.fires > 0 && seen.most_flooded > 0);
}

#[test]
fn a_released_replay_that_is_saved_again_reads_back_whole() {
    for name in files_in("replays-1") {
        let replay = Replay::open(&fixture(&name)).unwrap();
        assert!(Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap() == replay, "{name}");
    }
}

#[test]
fn with_the_released_folder_each_win_is_won_again_by_the_same_keys() {
    let content = load(Some(first_release().path())).unwrap().content;
    for name in files_in("replays-1").iter().filter(|name| name.contains("/won-")) {
        let replay = Arc::new(Replay::open(&fixture(name)).unwrap());
        let today = Setup::for_level(&content, &content.levels[&replay.level], replay.setup.seed);
        let (game, _) =
            play(&replay, Arc::new(Setup { players: replay.setup.players.clone(), ..today }));
        assert_eq!(game.fingerprint().to_string(), replay.verdict.hash, "{name}");
    }
}

#[test]
fn the_games_of_two_hold_a_revival_a_late_arrival_and_a_departure() {
    let comings_and_goings = |name| {
        let replay = stored(name);
        let (_, events) = play(&replay, replay.setup.clone());
        let letter = |event: &Event| match event {
            Event::MonsterRose { .. } => Some('+'),
            Event::MonsterFell { .. } => Some('-'),
            _ => None,
        };
        String::from_iter(events.iter().filter_map(letter))
    };
    assert!(comings_and_goings("level-1").starts_with("-+"));
    assert!(comings_and_goings("guest-joins-late").starts_with("+-+"));
}

#[test]
fn playback_names_the_first_tick_that_differs() {
    let mut replay = Replay::clone(&stored("lost-starved"));
    replay.commands = vec![
        (Ticks(100), vec![Command::default()]),
        (Ticks(200), vec![Command::new(glam::Vec2::X, false)]),
    ];
    assert_eq!(Match::verify(Arc::new(replay)), Err(Divergence(Ticks(101))));
}

/// Two sticks that never keep still, for an hour and a half: more values than a data file may hold.
#[test]
fn a_long_game_that_is_written_can_be_read_and_a_longer_one_is_not_written() {
    let lasting = |ticks: u32| {
        let mut replay = Replay::clone(&stored("lost-starved"));
        let wobble = |tick: u32| Command::new(glam::Vec2::splat((tick % 99) as f32 / 99.0), false);
        replay.commands = Vec::from_iter((0..ticks).map(|tick| (Ticks(1), vec![wobble(tick); 2])));
        replay
    };
    let long = lasting(324_000);
    assert!(Replay::from_bytes(&long.to_bytes().unwrap()).unwrap() == long);
    assert!(matches!(lasting(1_000_000).to_bytes(), Err(ReplayError::TooLong)));
}
