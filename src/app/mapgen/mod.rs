//! `polterex-mapgen`: previews cities as PNGs or as JSON, from the game's own generator.

mod args;
mod isometric;
mod legend;
mod output;
#[cfg(any(test, target_family = "wasm"))]
pub(super) mod page;
mod pictures;
mod poster;
mod subject;
mod text;

use std::process::ExitCode;

use args::Args;
use clap::Parser;
use output::{Output, Request};
use serde_json::Value;
use subject::Series;

use crate::app::cli::{self, Failure};
use crate::files::output::Outputs;
use crate::rules::content::Content;

pub fn main() -> ExitCode {
    cli::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    if let Some(shell) = args.completions {
        return cli::print_completions::<Args>(shell);
    }
    let request = Request::of(args)?;
    let mut outputs = args.force.outputs();
    outputs.spare(&args.town.osm);
    let content = args.data.load_sparing(&mut outputs)?;
    let record = make(args, request, &content, &outputs, |series| {
        series.subjects().try_for_each(|it| cli::print_json(&text::city_record(&it, &content)))
    })?;
    record.map_or(Ok(()), |record| cli::print_json(&record))
}

/// Writes the file that is asked for, and gives the record for `--as-level`. `list` is for `--json`.
fn make(
    args: &Args,
    request: Option<Request<'_>>,
    content: &Content,
    outputs: &Outputs,
    list: impl Fn(&Series) -> Result<(), Failure>,
) -> Result<Option<Value>, Failure> {
    let output = request.map(|request| request.claim(outputs)).transpose()?;
    let series = Series::new(args, content)?;
    let record = args
        .as_level
        .then(|| {
            text::level_record(
                &series,
                args.seed.is_some(),
                output.as_ref().and_then(Output::map_name),
                content,
            )
        })
        .transpose()?;
    if let Some(output) = output {
        output.write(args, &series, content, outputs)?;
    }
    if args.json && record.is_none() {
        list(&series)?;
    }
    Ok(record)
}
