//! `polterex-mapgen`: previews cities as PNGs or as JSON, from the game's own generator.

mod args;
mod legend;
mod pictures;
mod poster;
mod subject;
mod text;

use std::path::Path;
use std::process::ExitCode;

use args::Args;
use clap::Parser;
use polterex::internal::cli::{self, Failure};

fn main() -> ExitCode {
    cli::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    if let Some(shell) = args.completions {
        return cli::print_completions::<Args>(shell);
    }
    let content = args.data.load()?;
    let series = subject::Series::new(args, &content)?;
    if args.as_level {
        cli::print_json(&text::level_record(&series, args.seed.is_some(), &content)?)?;
    } else if args.json {
        series
            .subjects()
            .try_for_each(|subject| cli::print_json(&text::city_record(&subject, &content)))?;
    }
    let by_default = (!args.json && !args.as_level).then_some(Path::new("city.png"));
    let Some(path) = args.output.as_deref().or(by_default) else { return Ok(()) };
    cli::save_picture(&pictures::draw(args, &series, &content)?, &text::notes(&series), path)?;
    cli::note(format!("wrote {}", path.display()));
    Ok(())
}
