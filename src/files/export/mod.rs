//! Makes a pack into a zip to share: what it uses, its readme and licence, and its proofs.

mod contents;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use contents::Contents;

use super::bundle::{Bundle, Bytes, zip};
use super::load::{self, Manifest, Musician, Report};
use super::output::{Destination, Kind, Outputs};
use super::proof::{self, Proof, Prover};
use super::storage::SaveError;
use crate::rules::content::LevelId;

/// A pack that has been zipped.
pub struct Export {
    pub file: PathBuf,
    /// For each level that it brings.
    pub provers: BTreeMap<LevelId, Option<Prover>>,
    /// The files of the pack's folder that are not in the zip, apart from hidden ones.
    pub left_out: Vec<String>,
}

/// Why no zip was written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error("{0}")]
    Data(Report),
    #[error("it has no pack.json, so it is not a pack")]
    NoPack,
    #[error(transparent)]
    Zip(#[from] io::Error),
    #[error("its zip would not load, so none was written\n{0}")]
    Unloadable(Report),
    #[error(transparent)]
    Unwritten(#[from] SaveError),
}

/// `pack` is laid over those `below`. With no name, the zip goes beside the pack's folder.
pub(crate) fn export(
    below: &[Bundle],
    pack: &Bundle,
    name: Option<&Path>,
    mut outputs: Outputs,
    musician: Musician,
) -> Result<Export, ExportError> {
    let load_over =
        |top: &Bundle| load::load(below.iter().chain([top]).cloned().collect(), musician);
    let loaded = load_over(pack).map_err(ExportError::Data)?;
    let top = loaded.packs.last().filter(|top| top.path == pack.path());
    let top = top.ok_or(ExportError::NoPack)?;
    outputs.spare(below.iter().chain([pack]).flat_map(Bundle::files_read));
    let destination = destination(&outputs, name, pack, &top.manifest)?;

    let contents = Contents::of(pack, &top.files);
    let proofs = proof::prove(pack, &loaded.content, &top.levels);
    let mut files = contents.read(pack)?;
    let mut provers = BTreeMap::new();
    for (level, proof) in proofs {
        provers.insert(level, proof.as_ref().map(|proof| proof.prover));
        files.extend(proof.map(|Proof { replay, .. }| (proof::file_of(level), replay)));
    }
    let zip: Bytes = zip::pack(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))?;

    load_over(&Bundle::of_zip(destination.path(), zip.clone())?)
        .map_err(ExportError::Unloadable)?;
    destination.write(&zip)?;
    let left_out = contents.left_out(files.iter().map(|(name, _)| &name[..]));
    Ok(Export { file: destination.path().to_owned(), provers, left_out })
}

fn destination(
    outputs: &Outputs,
    name: Option<&Path>,
    pack: &Bundle,
    manifest: &Manifest,
) -> Result<Destination, SaveError> {
    let is_same = |zip: &Bundle| {
        let other = load::manifest_of(zip);
        other.is_ok_and(|other| other.id == manifest.id && other.author == manifest.author)
    };
    let kind = Kind::Pack { is_same: &is_same };
    match name {
        Some(name) => outputs.named(name, kind),
        None => Ok(outputs.unnamed(&pack.storage().zip_beside(pack.path()), kind)),
    }
}
