//! Makes a pack into a zip to share: what it uses, its readme and licence, and its proofs.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::bundle::{Bundle, Bytes, is_for_people, spelling, zip};
use super::load::{self, Manifest, Musician, Pack, Report};
use super::output::{Destination, Kind, Outputs};
use super::proof::{self, Proof, Prover};
use super::storage::SaveError;
use crate::rules::content::LevelId;

/// The names of files, by their [`spelling::key`]s.
type Names = BTreeMap<String, String>;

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

    let mut all = names_in(pack);
    let proofs = proof::prove(pack, &loaded.content, &top.levels);
    let mut files = shipped(pack, &all, &top.files)?;
    let mut provers = BTreeMap::new();
    for (level, proof) in proofs {
        provers.insert(level, proof.as_ref().map(|proof| proof.prover));
        files.extend(proof.map(|Proof { replay, .. }| (proof::file_of(level), replay)));
    }
    let zip: Bytes = zip::pack(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))?;

    load_over(&Bundle::of_zip(destination.path(), zip.clone())?)
        .map_err(ExportError::Unloadable)?;
    destination.write(&zip)?;
    for (name, _) in &files {
        all.remove(&spelling::key(name));
    }
    let mut left_out: Vec<String> = all.into_values().collect();
    // The schemas come last, since nobody misses them.
    left_out.sort_by_key(|name| name.ends_with(".schema.json"));
    Ok(Export { file: destination.path().to_owned(), provers, left_out })
}

/// What a pack uses, with no proofs.
pub(super) fn zip_of(bundle: &Bundle, pack: &Pack) -> io::Result<Bytes> {
    let files = shipped(bundle, &names_in(bundle), &pack.files)?;
    zip::pack(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))
}

fn names_in(pack: &Bundle) -> Names {
    pack.all_names().into_iter().map(|it| (spelling::key(&it), it)).collect()
}

/// The files that go into the zip. `used` names what loading the pack needed, and what Tiled needs
/// to open its maps.
fn shipped(
    pack: &Bundle,
    all: &Names,
    used: &BTreeSet<String>,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut names: BTreeSet<&String> =
        used.iter().map(|name| all.get(&spelling::key(name)).unwrap_or(name)).collect();
    // The readme of a folder that is left out is about something else.
    let folders: BTreeSet<&Path> =
        names.iter().flat_map(|&name| Path::new(name).ancestors().skip(1)).collect();
    let is_in_use = |name: &str| Path::new(name).parent().is_some_and(|it| folders.contains(it));
    names.extend(all.values().filter(|name| is_for_people(name) && is_in_use(name)));
    // Only what the game does not need can be missing or too large, or it would not have loaded.
    names.retain(|name| pack.has_within_limit(name));
    let read = |name: &String| match pack.read(name) {
        Ok(bytes) => Ok((name.clone(), bytes)),
        Err(cause) => Err(io::Error::other(format!("cannot read {name}: {cause}"))),
    };
    names.into_iter().map(read).collect()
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
