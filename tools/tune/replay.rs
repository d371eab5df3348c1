//! `polterex-tune replay`: plays a recording and verifies it.

use std::error::Error;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use polterex::internal::cli::{self, Failure};
use polterex::internal::replay::{Link, Match, Replay};

/// Play a recording and verify it
#[derive(clap::Args)]
#[command(after_help = "Example:
  polterex-tune replay run.replay

The exit status is 1 if the file is damaged, or at the first tick that differs from the recording.")]
pub struct Args {
    /// The replay, or a challenge link. It carries its own level and tuning, so it needs no data
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let refuse = |why: &dyn Display| Failure::Run(format!("{}: {why}", args.file.display()));
    let replay = match args.file.to_str().filter(|it| Link::is_a_run(it) && !args.file.exists()) {
        Some(link) => of_link(link).map_err(|cause| Failure::Run(cause.to_string()))?,
        None => Arc::new(Replay::open(&args.file).map_err(|error| refuse(&error))?),
    };
    let verdict = Match::verify(replay.clone()).map_err(|divergence| refuse(&divergence))?;
    if args.json {
        return cli::print_json(&verdict);
    }
    cli::print(format!("verified: level {}, seed {}, {verdict}", replay.level, replay.setup.seed))
}

fn of_link(text: &str) -> Result<Arc<Replay>, Box<dyn Error>> {
    let Link::Run(challenge) = text.parse()? else { return Err("the link holds no run".into()) };
    Ok(challenge.rerun()?.finish()?.replay)
}
