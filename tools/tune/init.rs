//! `polterex-tune init`: writes the built-in data and its schemas into a folder, for editing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use polterex::internal::cli::{Failure, note, print, print_json};
use polterex::internal::disk::Storage;
use polterex::internal::load::{
    DataFile, load, pack_starter_files, sprite_files, starter_files_beside,
};
use serde_json::json;

/// Write the built-in data and its schemas into a folder, overwriting nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune init mine            then edit mine/levels.json
  polterex-tune init fast --pack     then write fast/rules.json, with only what changes
  polterex-tune check --data mine    after each edit
  polterex --data mine --id 0        to play it")]
pub struct Args {
    /// The folder, which is made if it is missing
    dir: PathBuf,
    /// Write an empty pack, which holds only what you then change
    #[arg(long)]
    pack: bool,
    /// With the built-in sprites, to repaint; those left as they are change nothing
    #[arg(long, requires = "pack")]
    sprites: bool,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let failure =
        |path: &Path, cause| Failure::Run(format!("cannot write {}: {cause}", path.display()));
    let present = data_files_in(&args.dir).map_err(|cause| failure(&args.dir, cause))?;
    let mut outcomes = Vec::new();
    let whole = std::path::absolute(&args.dir).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    // The files of a plain folder go on replacing the built-in ones.
    let is_whole =
        args.pack && !present.is_empty() && !load([&args.dir]).is_err_and(|it| it.is_partial());
    let replaced: Vec<_> =
        present.iter().copied().filter(|&file| is_whole && file != DataFile::Text).collect();
    let files = if args.pack {
        pack_starter_files(&name, &replaced)
    } else {
        starter_files_beside(&Storage::disk(), &args.dir)
    };
    for file in files.into_iter().chain(args.sprites.then(sprite_files).into_iter().flatten()) {
        let path = args.dir.join(&file.path);
        let outcome = match DataFile::named(&file.path.to_string_lossy()) {
            Some(data_file) if present.contains(&data_file) => "kept",
            Some(DataFile::Nodes) if present.contains(&DataFile::Levels) => {
                note("the built-in nodes.json would not fit your levels, so they stay in a row");
                "skipped"
            }
            // The built-in maps are of use only beside the built-in levels.
            None if file.path.starts_with("maps") && present.contains(&DataFile::Levels) => {
                continue;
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
