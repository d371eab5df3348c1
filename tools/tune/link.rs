//! `polterex-tune link`: a replay as a challenge.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use polterex::internal::cli::{self, DataFlag, Failure};
use polterex::internal::replay::{Challenge, Link, Match, RecordedRun, Replay};
use polterex::internal::save::Profile;

/// Print a replay's challenge link
#[derive(clap::Args)]
#[command(after_help = "Example:
  polterex-tune link run.replay --site https://example.org/polterex/

The link carries all that the built-in data lacks. With --data it can name a pack's generated city
by its dials, which is shorter.")]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// The address of the game's page [default: the setting `site`, or else none]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Where the settings are [default: the platform's usual place]
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
    #[command(flatten)]
    data: DataFlag,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let refuse = |why: &dyn Display| Failure::Run(format!("{}: {why}", args.file.display()));
    let replay = Arc::new(Replay::open(&args.file).map_err(|error| refuse(&error))?);
    Match::verify(replay.clone()).map_err(|divergence| refuse(&divergence))?;
    let content = args.data.load()?;
    let blueprint = content.levels.get(&replay.level).and_then(|it| it.city.blueprint()).cloned();
    let setting =
        || Profile::at(args.profile.clone().or_else(cli::usual_profile)?).load_settings().0.site;
    let site = args.site.clone().or_else(setting);
    let challenge = Challenge::of(&RecordedRun { replay, blueprint });
    cli::print(Link::to_run(&challenge, site.as_deref()).map_err(|error| refuse(&error))?)
}
