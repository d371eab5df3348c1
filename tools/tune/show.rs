//! `polterex-tune show`: one data file as it is after layering.

use polterex::internal::cli::{DataFlag, Failure, note_warnings, print_json_tall};
use polterex::internal::load::{DataFile, inspect};

/// Print a data file as it is after every pack has been laid over it, as strict JSON
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune show rules --data fast --data gentle    what two mods come to
  polterex-tune show text > polish/text.json            every line and phrase, to translate")]
pub struct Args {
    /// The file, such as levels or rules
    #[arg(value_parser = data_file)]
    name: DataFile,
    #[command(flatten)]
    data: DataFlag,
}

fn data_file(name: &str) -> Result<DataFile, String> {
    let stems: Vec<_> = DataFile::ALL.iter().map(|file| file.stem()).collect();
    DataFile::called(name).ok_or_else(|| format!("the data files are {}", stems.join(", ")))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let seen = inspect(&args.data.paths)?;
    note_warnings(&seen.outcome?);
    print_json_tall(&seen.values.get(&args.name))
}
