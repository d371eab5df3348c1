//! `polterex-mapgen`: previews cities as PNGs or as JSON, from the game's own generator.

mod args;
mod isometric;
mod legend;
mod output;
mod pictures;
mod poster;
mod subject;
mod text;

use std::process::ExitCode;

use args::Args;
use clap::Parser;
use output::Output;
use polterex::internal::cli::{self, Failure};

fn main() -> ExitCode {
    cli::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    if let Some(shell) = args.completions {
        return cli::print_completions::<Args>(shell);
    }
    let output = Output::of(args)?;
    let content = args.data.load()?;
    let series = subject::Series::new(args, &content)?;
    let record = args
        .as_level
        .then(|| {
            text::level_record(
                &series,
                args.seed.is_some(),
                output.and_then(Output::map_name),
                &content,
            )
        })
        .transpose()?;
    if let Some(output) = output {
        output.write(args, &series, &content)?;
    }
    match record {
        Some(record) => cli::print_json(&record),
        None if args.json => series
            .subjects()
            .try_for_each(|subject| cli::print_json(&text::city_record(&subject, &content))),
        None => Ok(()),
    }
}
