//! The player's packs: the profile's `packs` folder, and `packs.json`, which orders and switches them.

use std::fs;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::versioned::{Format, VersionedFile};
use crate::files::bundle::{MANIFEST, zip};
use crate::files::disk::{self, SaveError};
use crate::files::load::{self, Manifest};

#[derive(Clone, Debug)]
pub struct Shelf {
    root: PathBuf,
}

/// A zip or a folder on the shelf.
#[derive(Clone, Debug)]
pub struct Installed {
    pub path: PathBuf,
    /// Or why it is no pack.
    pub manifest: Result<Manifest, String>,
    pub is_on: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
struct Order {
    /// Lowest first. A pack that is not listed lies on top, and is on.
    packs: Vec<Switch>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Switch {
    id: String,
    on: bool,
}

impl Format for Order {
    const NAME: &str = "packs";
    const VERSION: u64 = 1;
}

impl Installed {
    pub fn id(&self) -> Option<&str> {
        self.manifest.as_ref().ok().map(|manifest| manifest.id.as_str())
    }

    fn at(path: PathBuf) -> Self {
        let manifest = load::open_all([&path]).map_err(|it| it.to_string()).and_then(|bundles| {
            let lacking = || format!("{} has no {MANIFEST}, so it is not a pack", path.display());
            let bundle =
                bundles.first().filter(|it| it.read(MANIFEST).is_ok()).ok_or_else(lacking)?;
            load::manifest_of(bundle).map_err(|report| report.to_string())
        });
        Self { is_on: manifest.is_ok(), path, manifest }
    }
}

impl Shelf {
    pub fn in_profile(root: &Path) -> Self {
        Self { root: root.to_owned() }
    }

    pub fn dir(&self) -> PathBuf {
        self.root.join("packs")
    }

    /// Where the editor keeps the packs that are started from the title.
    pub(crate) fn workshop(&self) -> PathBuf {
        self.root.join("workshop")
    }

    /// Those packs, by name.
    pub(crate) fn works(&self) -> Vec<Installed> {
        let mut works = packs_in(&self.workshop());
        works.retain(|it| it.path.is_dir());
        works.sort_by(|a, b| a.path.cmp(&b.path));
        works
    }

    /// Lowest first. Of several with one id, only the newest counts.
    pub fn list(&self) -> Vec<Installed> {
        let order = VersionedFile::<Order>::in_folder(&self.root).load().0.packs;
        let place =
            |pack: &Installed| order.iter().position(|it| Some(it.id.as_str()) == pack.id());
        let mut packs: Vec<Installed> = Vec::new();
        for mut pack in packs_in(&self.dir()) {
            pack.is_on &= place(&pack).is_none_or(|place| order[place].on);
            packs.retain(|older| older.id().is_none() || older.id() != pack.id());
            packs.push(pack);
        }
        packs.sort_by_key(|pack| place(pack).unwrap_or(usize::MAX));
        packs
    }

    /// Those that are on.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.list().into_iter().filter(|pack| pack.is_on).map(|pack| pack.path).collect()
    }

    pub fn arrange(&self, packs: &[Installed]) -> Result<(), SaveError> {
        let switch = |pack: &Installed| Some(Switch { id: pack.id()?.to_owned(), on: pack.is_on });
        let packs = packs.iter().filter_map(switch).collect();
        VersionedFile::in_folder(&self.root).save(|_| Order { packs })
    }

    /// The manifest and the bytes of a zip that is to be installed.
    pub fn examine(path: &Path) -> Result<(Manifest, Vec<u8>), String> {
        let manifest = Installed::at(path.to_owned()).manifest?;
        Ok((manifest, zip::bytes_of(path).map_err(|cause| format!("{}: {cause}", path.display()))?))
    }

    /// Puts a zip in place of any earlier one with its id, on top and switched on. Any other
    /// campaign is switched off, since it would be hidden.
    pub fn install(&self, manifest: &Manifest, zip: &[u8]) -> Result<(), SaveError> {
        let (dir, mut packs) = (self.dir(), self.list());
        let is_it = |pack: &Installed| pack.id() == Some(&manifest.id);
        let earlier =
            packs.iter().find(|it| is_it(it) && it.path.is_file()).map(|it| it.path.clone());
        let path =
            earlier.unwrap_or_else(|| disk::unused_path(&dir, &disk::slug(&manifest.id), ".zip"));
        fs::create_dir_all(&dir).map_err(SaveError::writing(&dir))?;
        disk::sweep(&path);
        disk::write(&path, zip)?;
        packs.retain(|pack| !is_it(pack));
        for pack in packs.iter_mut().filter(|_| manifest.is_campaign()) {
            pack.is_on &= !pack.manifest.as_ref().is_ok_and(Manifest::is_campaign);
        }
        packs.push(Installed { path, manifest: Ok(manifest.clone()), is_on: true });
        self.arrange(&packs)
    }
}

/// Oldest first.
fn packs_in(dir: &Path) -> Vec<Installed> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let shown =
        entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '_']));
    let mut paths = Vec::from_iter(shown.map(|entry| entry.path()));
    paths.retain(|it| {
        it.is_dir() || it.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
    });
    paths.sort_by_cached_key(|path| {
        (path.metadata().and_then(|it| it.modified()).ok(), path.clone())
    });
    paths.into_iter().map(Installed::at).collect()
}
