//! `polterex-tune replay`: plays a recording and verifies it.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use polterex::internal::cli::{self, Failure};
use polterex::internal::replay::{Match, Replay};

/// Play a recording and verify it
#[derive(clap::Args)]
#[command(after_help = "Example:
  polterex-tune replay run.replay

The exit status is 1 if the file is damaged, or at the first tick that differs from the recording.")]
pub struct Args {
    /// The replay. It carries its own level and tuning, so it needs no data
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let refuse = |why: &dyn Display| Failure::Run(format!("{}: {why}", args.file.display()));
    let replay = Arc::new(Replay::open(&args.file).map_err(|error| refuse(&error))?);
    let verdict = Match::verify(replay.clone()).map_err(|divergence| refuse(&divergence))?;
    if args.json {
        return cli::print_json(&verdict);
    }
    cli::print(format!("verified: level {}, seed {}, {verdict}", replay.level, replay.setup.seed))
}
