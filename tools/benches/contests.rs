//! Whether the contests are fair: who wins among equal bots, and how often from behind. Nothing is timed.

use std::cmp::Reverse;

use polterex::internal::bot::BotKind;
use polterex::internal::content::{Content, Contest, ContestKind};
use polterex::internal::load::builtin;
use polterex::internal::replay::Match;
use polterex::internal::sim::{Seat, Setup};
use rayon::prelude::*;

/// None of these was played while the numbers were set.
const SEEDS: std::ops::Range<u64> = 10_000..10_200;

struct Ending {
    winner: Option<usize>,
    /// Whether the winner was behind when half of the game had been played.
    is_a_comeback: bool,
}

pub fn run() {
    let content = builtin();
    let games = [
        (ContestKind::Feast, 4),
        (ContestKind::Crown, 4),
        (ContestKind::Hunt, 2),
        (ContestKind::Hunt, 3),
        (ContestKind::Hunt, 4),
    ];
    for ((kind, players), bot) in
        games.into_iter().flat_map(|it| [(it, BotKind::Casual), (it, BotKind::Expert)])
    {
        let contest = Contest {
            kind,
            rivals: [2, 3, 4].map(|it| it <= players),
            titan: 0,
            rules: content.contests,
        };
        let endings: Vec<Ending> =
            SEEDS.into_par_iter().map(|seed| play(&content, &contest, bot, seed)).collect();
        let percent = |counts: &dyn Fn(&Ending) -> bool| {
            100 * endings.iter().filter(|it| counts(it)).count() / endings.len()
        };
        let wins: Vec<usize> =
            (0..players).map(|seat| percent(&|it| it.winner == Some(seat))).collect();
        println!(
            "{kind:?}, {players} {} bots: wins by seat {wins:?}%, from behind {}%",
            bot.name(),
            percent(&|it| it.is_a_comeback)
        );
    }
}

fn play(content: &Content, contest: &Contest, bot: BotKind, seed: u64) -> Ending {
    let level = contest.clone().level(content, None, seed);
    let players = 1 + contest.rivals.iter().filter(|&&it| it).count();
    let mut played =
        Match::of_bots(Setup::for_level(content, &level, seed).levelled(), bot, players);
    let mut history = Vec::new();
    while !played.is_over() {
        played.step();
        history.extend(played.game().contest().map(|(_, standing)| standing.clone()));
    }
    let winner = history[history.len() - 1].winner.map(Seat::index);
    let half = &history[history.len() / 2];
    let is_a_comeback = match contest.kind {
        ContestKind::Hunt => {
            let eaten = half.scores[0] as f32 / contest.rules.hunt.quota as f32;
            let lost = 1.0 - half.health as f32 / history[0].health as f32;
            (eaten > lost) != (winner == Some(0))
        }
        _ => {
            winner.is_some()
                && winner != (0..players).min_by_key(|&seat| Reverse(half.scores[seat]))
        }
    };
    Ending { winner, is_a_comeback }
}
