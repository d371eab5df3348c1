//! `polterex-tune pack`: checks a pack, proves its levels and zips it.

use std::path::{Path, PathBuf};

use polterex::internal::cli::{self, DataFlag, Failure, ForceFlag, note, print, print_json};
use polterex::internal::disk;
use polterex::internal::load::counted;
use polterex::internal::packs::{Export, Prover};
use serde_json::json;

/// Check a pack and zip it, with a winning replay of each of its levels
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune pack mine -o mine.zip                 to share
  polterex-tune pack extra --data mine -o extra.zip   one that needs another below it

The expert bot plays each level that has no replay in proofs/ that still wins it.
Only what the pack uses is zipped, with its readme and licence. The rest is listed.")]
pub struct Args {
    /// The folder, which has a pack.json
    dir: PathBuf,
    /// The zip to write [default: beside the folder]
    #[arg(short, long, value_name = "FILE.zip")]
    output: Option<PathBuf>,
    #[command(flatten)]
    below: DataFlag,
    #[command(flatten)]
    force: ForceFlag,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Args { dir, output, below, force, json }: Args) -> Result<(), Failure> {
    let loaded = cli::load_data(&[below.paths.clone(), vec![dir.clone()]].concat())?;
    let no_pack = || {
        Failure::Run(format!(
            "{} has no pack.json, so it is not a pack; `polterex-tune init --pack` writes one",
            dir.display()
        ))
    };
    let pack =
        loaded.packs.last().filter(|pack| pack.path.starts_with(&dir)).ok_or_else(no_pack)?;
    output.as_deref().map_or(Ok(()), check_extension)?;
    let spinner = cli::spinner("proving the levels");
    let made = cli::export_pack(&below.paths, &pack.path, output.as_deref(), force.outputs());
    spinner.finish_and_clear();
    let Export { file, provers, left_out } = made?;
    if output.is_none() {
        cli::note_other_name(&disk::zip_beside(&pack.path), &file);
    }
    for (id, _) in provers.iter().filter(|(_, prover)| prover.is_none()) {
        note(format!(
            "warning: level {id} is unproven, as the bot could not win it; win it yourself in the editor"
        ));
    }
    if json {
        let word = |prover: Prover| if prover == Prover::Maker { "maker" } else { "bot" };
        let levels =
            provers.iter().map(|(id, prover)| json!({"id": id, "provenBy": prover.map(word)}));
        return print_json(&json!({
            "file": file.to_string_lossy(), "id": pack.manifest.id,
            "levels": levels.collect::<Vec<_>>(), "leftOut": left_out,
        }));
    }
    for name in &left_out {
        print(format!("left out {}", name.replace('\n', " ")))?;
    }
    let proven = provers.values().flatten().count();
    let levels = counted(provers.len(), "level");
    print(format!("wrote {}: {proven} of {levels} proven", file.display()))
}

/// A name with none, such as /dev/stdout, will do for what is there already.
fn check_extension(path: &Path) -> Result<(), Failure> {
    match path.extension() {
        Some(end) if end.eq_ignore_ascii_case("zip") => Ok(()),
        None if path.exists() => Ok(()),
        _ => Err(Failure::Usage(format!(
            "cannot write {}: the name of a pack ends in .zip",
            path.display()
        ))),
    }
}
