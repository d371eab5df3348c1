//! `polterex-tune pack`: checks a pack, proves its levels and zips it.

use std::path::PathBuf;

use polterex::internal::cli::{self, DataFlag, Failure, note, print, print_json};
use polterex::internal::disk;
use polterex::internal::load::{counted, open_all};
use polterex::internal::packs::{Export, Prover, export};
use serde_json::json;

/// Check a pack and zip it, with a winning replay of each of its levels
#[derive(clap::Args)]
#[command(after_help = "Examples:
  polterex-tune pack mine -o mine.zip                 to share
  polterex-tune pack extra --data mine -o extra.zip   one that needs another below it

The expert bot plays each level that has no replay in proofs/ that still wins it.")]
pub struct Args {
    /// The folder, which has a pack.json
    dir: PathBuf,
    /// The zip to write [default: beside the folder]
    #[arg(short, long, value_name = "FILE.zip")]
    output: Option<PathBuf>,
    #[command(flatten)]
    below: DataFlag,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Args { dir, output, below, json }: Args) -> Result<(), Failure> {
    let loaded = cli::load_data(&[below.paths, vec![dir.clone()]].concat())?;
    let no_pack = || {
        Failure::Run(format!(
            "{} has no pack.json, so it is not a pack; `polterex-tune init --pack` writes one",
            dir.display()
        ))
    };
    let pack =
        loaded.packs.last().filter(|pack| pack.path.starts_with(&dir)).ok_or_else(no_pack)?;
    let path = output.unwrap_or_else(|| disk::zip_beside(&pack.path));
    if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) {
        return Err(Failure::Usage(format!(
            "cannot write {}: the name of a pack ends in .zip",
            path.display()
        )));
    }
    let spinner = cli::spinner("proving the levels");
    let made = export(&open_all([&pack.path])?.remove(0), &loaded.content, &pack.levels);
    spinner.finish_and_clear();
    let Export { zip, provers } =
        made.map_err(|cause| Failure::Run(format!("cannot zip {}: {cause}", dir.display())))?;
    disk::write(&path, &zip)?;
    for (id, _) in provers.iter().filter(|(_, prover)| prover.is_none()) {
        note(format!(
            "warning: level {id} is unproven, as the bot could not win it; win it yourself in the editor"
        ));
    }
    if json {
        let word = |prover: Prover| if prover == Prover::Maker { "maker" } else { "bot" };
        let levels =
            provers.iter().map(|(id, prover)| json!({"id": id, "provenBy": prover.map(word)}));
        return print_json(
            &json!({"file": path.to_string_lossy(), "id": pack.manifest.id, "levels": Vec::from_iter(levels)}),
        );
    }
    let proven = provers.values().flatten().count();
    print(format!(
        "wrote {}: {proven} of {} proven",
        path.display(),
        counted(provers.len(), "level")
    ))
}
