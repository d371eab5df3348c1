//! `polterex-tune solve`: finds the shortest answer to a demolition job, and proves it by playing it.

use std::path::PathBuf;

use polterex::internal::bot::BotKind;
use polterex::internal::cli::{self, DataFlag, Failure, ForceFlag};
use polterex::internal::disk::Kind;
use polterex::internal::load::counted;
use polterex::internal::replay::Match;
use polterex::internal::sim::state::{Bite, Outcome};
use polterex::internal::sim::{Setup, Unsolved};
use polterex::internal::units::Ticks;
use serde_json::json;

use crate::play::MAX_TICKS;

/// Find the fewest bites that do a demolition job, and prove it by playing them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune solve --id 52
  polterex-tune solve --data mine --id 100 --record answer.replay

A job that cannot be done is a successful run: the exit status is 0. For one that is too large
to search, it is 1.")]
pub struct Args {
    #[command(flatten)]
    data: DataFlag,
    /// The level, which is of type 12
    #[arg(long)]
    id: String,
    /// For a generated city, in place of the level's own
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the answer as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut outputs = args.force.outputs();
    let content = args.data.load_sparing(&mut outputs)?;
    let record = args.record.map(|path| outputs.named(&path, Kind::Replay)).transpose()?;
    let level = cli::find_level(&content, &args.id)?;
    let id = level.id;
    let seed = args.seed.or(level.seed).unwrap_or(0);
    let mut played = Match::of_bots(Setup::for_level(&content, level, seed), BotKind::Expert, 1);
    let Some(solver) = played.game().solver() else {
        let number = level.mission.goal.r#type.number();
        return Err(Failure::Run(format!(
            "level {id} is of type {number}, and a job is of type 12"
        )));
    };
    let allowed = solver.allowed();
    let answer = match solver.answer() {
        Ok(answer) => Some(answer.to_vec()),
        Err(Unsolved::Impossible { .. }) => None,
        Err(why) => return Err(Failure::Run(format!("cannot solve level {id}: {why}"))),
    };
    if answer.is_some() {
        played.record(&content, level);
        prove(&mut played)?;
    }
    match (record, played.take_replay()) {
        (Some(file), Some(replay)) => {
            file.write(&replay.to_bytes().map_err(|error| Failure::Run(error.to_string()))?)?;
        }
        (Some(_), None) => cli::note("there is no answer to record"),
        (None, _) => {}
    }
    if args.json {
        let step = |bite: &Bite| json!({"x": bite.at.x, "y": bite.at.y, "heading": heading(bite)});
        let steps = answer.as_ref().map(|bites| bites.iter().map(step).collect::<Vec<_>>());
        return cli::print_json(&json!({
            "id": id, "solvable": answer.is_some(), "par": answer.as_ref().map(Vec::len),
            "bites": allowed, "answer": steps,
        }));
    }
    let allowed = counted(allowed as usize, "bite");
    let Some(answer) = answer else {
        return cli::print(format!("level {id} cannot be done in {allowed}"));
    };
    cli::print(format!("level {id}: par {}, with {allowed} allowed", answer.len()))?;
    (1..).zip(&answer).try_for_each(|(number, bite)| {
        cli::print(format!("{number}. x {}, y {}, to the {}", bite.at.x, bite.at.y, heading(bite)))
    })
}

/// The bot plays the answer by the real rules.
fn prove(played: &mut Match) -> Result<(), Failure> {
    while played.step_until(Ticks(MAX_TICKS)) {}
    if played.game().state().outcome == Some(Outcome::Won) {
        return Ok(());
    }
    Err(Failure::Run(
        "an answer was found, but a bot that played it did not win in ten minutes".into(),
    ))
}

fn heading(bite: &Bite) -> String {
    format!("{:?}", bite.heading).to_lowercase()
}
