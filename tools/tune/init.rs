//! `polterex-tune init`: writes the built-in data and its schemas into a folder, for editing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use polterex::internal::cli::{Failure, note, print, print_json};
use polterex::internal::load::{DataFile, starter_files};
use serde_json::json;

/// Write the built-in data and its schemas into a folder, overwriting nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune init mine            then edit mine/levels.json
  polterex-tune check --data mine    after each edit
  polterex --data mine --id 0        to play it")]
pub struct Args {
    /// The folder, which is made if it is missing
    dir: PathBuf,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let failure =
        |path: &Path, cause| Failure::Run(format!("cannot write {}: {cause}", path.display()));
    let present = data_files_in(&args.dir).map_err(|cause| failure(&args.dir, cause))?;
    let mut outcomes = Vec::new();
    for file in starter_files() {
        let path = args.dir.join(&file.path);
        let outcome = match DataFile::named(&file.path.to_string_lossy()) {
            Some(data_file) if present.contains(&data_file) => "kept",
            Some(DataFile::Nodes) if present.contains(&DataFile::Levels) => {
                note("the built-in nodes.json would not fit your levels, so they stay in a row");
                "skipped"
            }
            _ => match create(&path, &file.bytes) {
                Ok(()) => "wrote",
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => "kept",
                Err(cause) => return Err(failure(&path, cause)),
            },
        };
        outcomes.push((outcome, path));
    }
    // Only now, so that a closed pipe cannot leave the folder half made.
    outcomes.iter().try_for_each(|(outcome, path)| match args.json {
        true => print_json(&json!({"file": path.to_string_lossy(), "outcome": outcome})),
        false => print(format!("{outcome:<7} {}", path.display())),
    })
}

/// Makes the folder if it is missing. A file counts in any letter case, as it does when loading.
fn data_files_in(dir: &Path) -> io::Result<Vec<DataFile>> {
    fs::create_dir_all(dir)?;
    let names = fs::read_dir(dir)?.flatten().map(|entry| entry.file_name());
    Ok(names.filter_map(|name| DataFile::named(name.to_str()?)).collect())
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes).inspect_err(|_| {
        // Half a file would be kept by the next run.
        fs::remove_file(path).ok();
    })
}
