//! `--force`, and the files other than pictures that the programs write.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::output::note;
use crate::files::export::{Export, ExportError, export};
use crate::files::load::open_all;
use crate::files::output::Outputs;
use crate::files::storage::Storage;
use crate::view::audio::MUSICIAN;

#[derive(clap::Args)]
pub struct ForceFlag {
    /// Replace a file even if it has been changed, is of another kind, or is read by this run
    #[arg(long)]
    force: bool,
}

impl ForceFlag {
    pub fn outputs(&self) -> Outputs {
        Outputs::new(&Storage::disk(), self.force)
    }
}

/// Says so if a file has had to take another name than its usual one.
pub fn note_other_name(usual: &Path, taken: &Path) {
    if usual == taken {
        return;
    }
    let why = if Storage::disk().exists(usual) {
        "is kept, as it may be your own work (--force replaces it)"
    } else {
        "cannot be used"
    };
    note(format!("note: {} {why}, so the new file is {}", usual.display(), taken.display()));
}

/// Zips the pack at this path, which is laid over those `below`.
pub fn export_pack(
    below: &[PathBuf],
    pack: &Path,
    name: Option<&Path>,
    outputs: Outputs,
) -> Result<Export, Failure> {
    let bundle = open_all(&outputs.storage, [pack])?.remove(0);
    let below = open_all(&outputs.storage, below)?;
    export(&below, &bundle, name, outputs, MUSICIAN).map_err(|error| match error {
        ExportError::Data(report) => report.into(),
        ExportError::Unwritten(error) => error.into(),
        other => Failure::Run(format!("cannot zip {}: {other}", pack.display())),
    })
}
