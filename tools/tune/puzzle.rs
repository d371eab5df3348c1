//! `polterex-tune puzzle`: the puzzles of the bonus games, with their answers.

use std::num::NonZero;

use clap::ValueEnum;
use polterex::internal::cli::{self, DataFlag, Failure, Seeds};
use polterex::internal::content::{BonusKind, Content};
use polterex::internal::puzzles::{Hexword, Skyline, Sleepwalker, stage};
use serde_json::{Value, json};

/// Print the puzzles that some seeds give a bonus game, each with its answer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune puzzle skyline --seeds 0..5
  polterex-tune puzzle hexword --data mine --stage 5 --seeds 0..100 --json

`polterex --bonus NAME --seed N` plays the same one.")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// The game
    #[arg(value_enum)]
    name: Game,
    /// From A up to, not including, B
    #[arg(long, value_name = "A..B", default_value = "0..1")]
    seeds: Seeds,
    /// Its stage, from 1 [default: each in turn, as the seed goes up]
    #[arg(long, value_name = "N")]
    stage: Option<NonZero<usize>>,
    /// Print each as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Skyline,
    Hexword,
    Sleepwalker,
}

/// A puzzle for a script, and the lines of it for a reader.
type Printed = (Value, Vec<String>);

pub fn run(args: Args) -> Result<(), Failure> {
    let content = args.data.load()?;
    let (kind, print): (_, fn(&Content, usize, u64) -> Printed) = match args.name {
        Game::Skyline => (BonusKind::Skyline, skyline),
        Game::Hexword => (BonusKind::Hexword, hexword),
        Game::Sleepwalker => (BonusKind::Sleepwalker, sleepwalker),
    };
    for seed in args.seeds.0 {
        let stage = content.puzzles.stage_for(kind, args.stage, seed);
        let (value, lines) = print(&content, stage, seed);
        if args.json {
            cli::print_json(&value)?;
        } else {
            cli::print(format!("seed {seed}, stage {}\n  {}", stage + 1, lines.join("\n  ")))?;
        }
    }
    Ok(())
}

fn skyline(content: &Content, place: usize, seed: u64) -> Printed {
    let Skyline { clues, solution } = Skyline::new(stage(&content.puzzles.skyline, place), seed);
    let rows = clues.rows().into_iter().zip(solution.rows());
    let lines = rows.map(|(clues, solution)| format!("{clues}   {solution}")).collect();
    (json!({"block": clues.block, "clues": clues.rows(), "solution": solution.rows()}), lines)
}

fn hexword(content: &Content, place: usize, seed: u64) -> Printed {
    let puzzle = Hexword::new(&content.words, stage(&content.puzzles.hexword, place).words, seed);
    let mut words = Vec::new();
    let mut lines = Vec::new();
    for (at, word) in &puzzle.blocks {
        let letters = String::from_iter(word.letters);
        lines.push(format!("{letters}  {}", word.clue.escape_debug()));
        words.push(json!({"q": at.q, "r": at.r, "word": letters, "clue": word.clue}));
    }
    let letters =
        puzzle.signs.iter().map(|(at, letter)| json!({"q": at.q, "r": at.r, "letter": letter}));
    (json!({"words": words, "letters": letters.collect::<Vec<_>>()}), lines)
}

fn sleepwalker(content: &Content, place: usize, seed: u64) -> Printed {
    let puzzle = Sleepwalker::new(stage(&content.puzzles.sleepwalker, place), seed);
    let solution = puzzle.solution();
    let Sleepwalker { phases, buttons } = puzzle;
    let lines = vec![
        format!("phases   {phases:?}"),
        format!("buttons  {buttons:?}"),
        format!("solution {solution:?}"),
    ];
    let goal = vec![0; phases.len()];
    let period = Sleepwalker::PERIOD;
    (
        json!({"period": period, "phases": phases, "goal": goal, "buttons": buttons, "solution": solution}),
        lines,
    )
}
