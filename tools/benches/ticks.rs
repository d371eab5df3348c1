//! A whole tick of the largest stress levels, against only the pathfinding of a plain design.

use std::sync::Arc;

use pathfinding::directed::astar::astar;
use polterex::internal::bot::{Bot, BotKind};
use polterex::internal::content::{Content, LevelId};
use polterex::internal::dice::Dice;
use polterex::internal::load::{builtin, load};
use polterex::internal::sim::{Assists, Game, Setup};

use crate::report::{medians, millis, percentile, row, stress_levels};

const TICKS: usize = 1200;

pub fn run() {
    let content = levels();
    let [mean, slowest, actors, tenth, vast, vast_slowest, vast_actors, plain] = medians(|| {
        let [mean, slowest, actors] = play(&content, 0);
        let [tenth, ..] = play(&content, 1);
        let [vast, vast_slowest, vast_actors] = play(&content, 3);
        [mean, slowest, actors, tenth, vast, vast_slowest, vast_actors, plain_tick()]
    });
    row("tick of stress level 0, mean", mean, plain, 0.18);
    row("tick of stress level 0, 99th percentile", slowest, plain, 1.0);
    row("tick of stress level 0 against level 1", mean, tenth, 12.0);
    println!("  with {actors:.0} actors on average");
    row("tick of stress level 3, mean", vast, plain, 0.4);
    row("tick of stress level 3, 99th percentile", vast_slowest, plain, 1.0);
    println!("  with {vast_actors:.0} actors on average");
    report_copies();
}

/// What a rollback costs, in the built-in level where it costs most.
fn report_copies() {
    const TIMES: usize = 50;
    let content = builtin();
    let mut copy = 0.0_f64;
    let mut checksum = 0.0_f64;
    for level in content.levels.values() {
        let mut game = Game::new(Arc::new(Setup::for_level(&content, level, 1)));
        let mut bot = Bot::new(BotKind::Expert, 1);
        for _ in 0..TICKS / 2 {
            game.step(&[bot.command(&game)]);
        }
        let mut copies = [(); TIMES].map(|()| millis(|| game.clone()));
        let mut checksums = [(); TIMES].map(|()| millis(|| game.checksum()));
        copy = copy.max(percentile(&mut copies, 50));
        checksum = checksum.max(percentile(&mut checksums, 50));
    }
    println!("a built-in game is copied in {copy:.3} ms at most, and hashed in {checksum:.2} ms");
}

/// The same city with no crowds, and one army ten times the other.
pub fn run_armies() {
    let content = levels();
    let [great, small] = medians(|| [6, 5].map(|id| play(&content, id)[0]));
    row("tick of 200,000 enemies against 20,000", great, small, 12.0);
}

pub fn levels() -> Content {
    load(Some(&stress_levels())).expect("the stress levels load").content
}

/// The mean and the 99th percentile of a tick's milliseconds, and the mean number of actors.
fn play(content: &Content, id: u32) -> [f64; 3] {
    let setup = Setup {
        assists: Assists::INVINCIBLE,
        ..Setup::for_level(content, &content.levels[&LevelId(id)], 1)
    };
    let (mut game, mut bot, mut actors) =
        (Game::new(Arc::new(setup)), Bot::new(BotKind::Expert, 1), 0);
    let mut times: [f64; TICKS] = std::array::from_fn(|_| {
        actors += game.state().actors();
        millis(|| game.step(&[bot.command(&game)]))
    });
    [
        times.iter().sum::<f64>() / TICKS as f64,
        percentile(&mut times, 99),
        actors as f64 / TICKS as f64,
    ]
}

/// 2,000 tanks that each search every 20 ticks: 100 searches a tick, to the middle of a regular
/// grid of 512 tiles with a street on every fifth.
pub fn plain_tick() -> f64 {
    const SIZE: i32 = 512;
    const MIDDLE: (i32, i32) = (255, 255);
    const TIMED_TICKS: usize = 60;
    let is_street = |&(x, y): &(i32, i32)| {
        (0..SIZE).contains(&x) && (0..SIZE).contains(&y) && (x % 5 == 0 || y % 5 == 0)
    };
    let mut dice = Dice::new(1, "tanks");
    let places = std::iter::repeat_with(|| (dice.between(0, SIZE - 1), dice.between(0, SIZE - 1)));
    let tanks: Vec<(i32, i32)> = places.filter(is_street).take(100 * TIMED_TICKS).collect();
    let onward = |&(x, y): &(i32, i32)| {
        [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
            .into_iter()
            .filter(is_street)
            .map(|next| (next, 1))
    };
    let manhattan = |&(x, y): &(i32, i32)| x.abs_diff(MIDDLE.0) + y.abs_diff(MIDDLE.1);
    let search = |tank: &(i32, i32)| {
        astar(tank, onward, manhattan, |&at| at == MIDDLE).map(|(_, steps)| steps)
    };
    millis(|| tanks.iter().filter_map(search).sum::<u32>()) / TIMED_TICKS as f64
}
