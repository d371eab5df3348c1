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
use output::{Output, Request};
use polterex::internal::cli::{self, Failure};

fn main() -> ExitCode {
    cli::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    if let Some(shell) = args.completions {
        return cli::print_completions::<Args>(shell);
    }
    let request = Request::of(args)?;
    let mut outputs = args.force.outputs();
    outputs.spare(&args.osm);
    let content = args.data.load_sparing(&mut outputs)?;
    let output = request.map(|request| request.claim(&outputs)).transpose()?;
    let series = subject::Series::new(args, &content)?;
    let record = args
        .as_level
        .then(|| {
            text::level_record(
                &series,
                args.seed.is_some(),
                output.as_ref().and_then(Output::map_name),
                &content,
            )
        })
        .transpose()?;
    if let Some(output) = output {
        output.write(args, &series, &content, &outputs)?;
    }
    match record {
        Some(record) => cli::print_json(&record),
        None if args.json => series
            .subjects()
            .try_for_each(|subject| cli::print_json(&text::city_record(&subject, &content))),
        None => Ok(()),
    }
}
