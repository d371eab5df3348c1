//! The player's packs: the profile's `packs` folder, and `packs.json`, which orders and switches them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaigns::Campaigns;
use super::versioned::{Format, VersionedFile};
use crate::files::bundle::{Bundle, MANIFEST};
use crate::files::load::{self, Manifest, PackName};
use crate::files::storage::{SaveError, Storage, file_name, slug};
use crate::rules::content::Phrase;

#[derive(Clone, Debug)]
pub struct Shelf {
    storage: Storage,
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

/// What a pack is to one that is on the shelf, where only the player can say what should happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    OlderVersion,
    /// They differ in their names alone, or in that just one is signed.
    Lookalike,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
struct Order {
    /// Lowest first. A pack that is not listed lies on top, and is on.
    packs: Vec<Switch>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Switch {
    /// Empty if its manifest cannot be read.
    id: String,
    /// Its name in the folder. Left out, the switch is for every pack with the id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    on: bool,
}

impl Format for Order {
    const NAME: &str = "packs";
    const VERSION: u64 = 1;
}

impl Order {
    /// The switch of a pack's file, or else of an earlier version of it.
    fn place_of(&self, pack: &Installed) -> Option<usize> {
        let is_akin = |switch: &Switch| {
            let is_signed_alike =
                switch.file.is_none() || switch.author.as_deref() == pack.author();
            Some(switch.id.as_str()) == pack.id() && is_signed_alike
        };
        self.place_of_file(pack).or_else(|| self.packs.iter().position(is_akin))
    }

    fn place_of_file(&self, pack: &Installed) -> Option<usize> {
        self.packs.iter().position(|switch| switch.file.as_ref() == Some(&pack.file_name()))
    }
}

impl Installed {
    pub fn id(&self) -> Option<&str> {
        self.manifest.as_ref().ok().map(|manifest| manifest.id.as_str())
    }

    pub(crate) fn pack_name(&self) -> Option<PackName> {
        self.manifest.as_ref().ok().map(Manifest::pack_name)
    }

    /// Its name, or else its file's.
    pub fn title(&self) -> String {
        self.pack_name().map_or_else(|| self.file_name(), |pack| pack.name)
    }

    pub(crate) fn is_campaign(&self) -> bool {
        self.manifest.as_ref().is_ok_and(Manifest::is_campaign)
    }

    pub(crate) fn at(storage: &Storage, path: PathBuf) -> Self {
        let bundle = load::open_all(storage, [&path]).map_err(|it| it.to_string());
        let manifest = bundle.and_then(|bundles| Self::manifest_in(&bundles[0]));
        Self { is_on: true, manifest, path }
    }

    /// Or why it is no pack.
    pub(crate) fn manifest_in(bundle: &Bundle) -> Result<Manifest, String> {
        if bundle.read(MANIFEST).is_err() {
            return Err(format!(
                "{} has no {MANIFEST}, so it is not a pack",
                bundle.path().display()
            ));
        }
        load::manifest_of(bundle).map_err(|report| report.to_string())
    }

    fn author(&self) -> Option<&str> {
        self.manifest.as_ref().ok()?.author.as_deref()
    }

    fn file_name(&self) -> String {
        file_name(&self.path)
    }

    fn version(&self) -> Vec<u128> {
        self.manifest.as_ref().map(Manifest::version_numbers).unwrap_or_default()
    }

    /// Whether the two are versions of one pack, or one file.
    fn is_same_pack(&self, other: &Self) -> bool {
        self.path == other.path || self.manifest.is_ok() && self.pack_name() == other.pack_name()
    }
}

impl Shelf {
    /// That of the profile at `root`.
    pub fn new(storage: &Storage, root: &Path) -> Self {
        Self { storage: storage.clone(), root: root.to_owned() }
    }

    pub fn dir(&self) -> PathBuf {
        self.root.join("packs")
    }

    /// Where the packs go that are taken off it. None is ever deleted.
    pub fn removed(&self) -> PathBuf {
        self.root.join("removed-packs")
    }

    /// Where the editor keeps the packs that are started from the title.
    pub(crate) fn workshop(&self) -> PathBuf {
        self.root.join("workshop")
    }

    /// Those packs, by name.
    pub(crate) fn works(&self) -> Vec<Installed> {
        let mut works = packs_in(&self.storage, &self.workshop());
        works.retain(|it| self.storage.has_folder(&it.path));
        works
    }

    /// Puts the packs that only another profile lists on top, switched as they are there.
    pub(super) fn take_order_of(&self, other: &Self) -> Result<(), SaveError> {
        let (Order { packs: mut theirs }, _) = other.order_file().load();
        if theirs.is_empty() {
            return Ok(());
        }
        self.order_file().save(|saved| {
            let mut ours = saved.unwrap_or_default().packs;
            theirs.retain(|it| !ours.iter().any(|own| own.id == it.id && own.author == it.author));
            ours.extend(theirs);
            Order { packs: ours }
        })
    }

    /// What the player should be told of `packs.json`. A damaged one is repaired by whatever reads
    /// it first, so ask before anything else.
    pub fn notice(&self) -> Option<Phrase> {
        self.order_file().load().1
    }

    /// Lowest first, with each above those that it requires. Of a pack's versions only the highest counts, and of two that are equal the
    /// one that was installed last.
    pub fn list(&self) -> Vec<Installed> {
        let (order, _) = self.order_file().load();
        let mut files = packs_in(&self.storage, &self.dir());
        files.sort_by_key(|pack| (pack.version(), order.place_of_file(pack).is_some()));
        let mut packs: Vec<Installed> = Vec::new();
        for mut pack in files {
            pack.is_on = order.place_of(&pack).is_none_or(|place| order.packs[place].on);
            packs.retain(|older| !older.is_same_pack(&pack));
            packs.push(pack);
        }
        packs.sort_by_key(|pack| (order.place_of(pack).unwrap_or(usize::MAX), pack.path.clone()));
        load::in_order(packs, |pack| pack.manifest.as_ref().ok())
    }

    /// The packs that are on.
    pub fn paths(&self) -> Vec<PathBuf> {
        let packs = self.list().into_iter().filter(|pack| pack.is_on && pack.manifest.is_ok());
        packs.map(|pack| pack.path).collect()
    }

    pub fn arrange(&self, packs: &[Installed]) -> Result<(), SaveError> {
        let switch = |pack: &Installed| Switch {
            id: pack.id().unwrap_or_default().to_owned(),
            file: Some(pack.file_name()),
            author: pack.author().map(str::to_owned),
            on: pack.is_on,
        };
        self.order_file().save(|_| Order { packs: packs.iter().map(switch).collect() })
    }

    /// The pack that the player must be asked about before this one is installed, if any.
    pub(crate) fn rival_of(&self, manifest: &Manifest) -> Option<(Installed, Likeness)> {
        let mut packs = self.list().into_iter();
        let new = manifest.pack_name();
        match packs.clone().find(|pack| pack.pack_name().as_ref() == Some(&new)) {
            Some(same) if same.version() > manifest.version_numbers() => {
                Some((same, Likeness::OlderVersion))
            }
            Some(_) => None,
            None => Some((packs.find(|pack| self.looks_like(pack, &new))?, Likeness::Lookalike)),
        }
    }

    /// Two lookalikes that were put in the folder by hand, the lower version first.
    pub(crate) fn lookalikes(&self) -> Option<[Installed; 2]> {
        let mut packs = self.list();
        packs.sort_by_key(Installed::version);
        while let Some(new) = packs.pop() {
            let Some(name) = new.pack_name() else { continue };
            if let Some(old) = packs.iter().find(|old| self.looks_like(old, &name)) {
                return Some([old.clone(), new]);
            }
        }
        None
    }

    /// Puts a zip in place of any other version of it, or else on top, and switches it on.
    pub fn install(&self, manifest: &Manifest, zip: &[u8]) -> Result<(), SaveError> {
        let dir = self.dir();
        let mut packs = self.list();
        let is_it = |pack: &Installed| pack.pack_name() == Some(manifest.pack_name());
        let place = packs.iter().position(is_it);
        let is_newer =
            |pack: &Installed| is_it(pack) && pack.version() > manifest.version_numbers();
        let earlier = place.map(|place| packs.remove(place));
        let path = match earlier {
            Some(earlier) if self.storage.has_file(&earlier.path) && !is_newer(&earlier) => {
                earlier.path
            }
            _ => self.storage.unused_path(&dir, &slug(&manifest.id), ".zip"),
        };
        self.storage.write_within(&path, zip)?;
        for newer in packs_in(&self.storage, &dir).iter().filter(|pack| is_newer(pack)) {
            self.put_away(&newer.path)?;
        }
        let place = place.unwrap_or(packs.len());
        packs.insert(place, Installed { path, manifest: Ok(manifest.clone()), is_on: false });
        switch(&mut packs, place);
        self.arrange(&packs)
    }

    /// Takes off a lookalike, and gives what was won in it to the pack that stands in its place.
    pub(crate) fn retire(&self, old: &Installed, heir: &PackName) -> Result<(), SaveError> {
        if let Some(name) = old.pack_name() {
            self.campaigns().hand_on(&name, &old.path, heir);
        }
        self.remove(old)
    }

    /// From now on a lookalike is another pack, with progress of its own.
    pub(crate) fn keep_apart(&self, old: &Installed, new: &PackName) {
        if let Some(name) = old.pack_name() {
            self.campaigns().keep_apart(&name, &old.path, new);
        }
    }

    /// Moves every version of a pack to [`Shelf::removed`]. Its progress stays where it is.
    pub fn remove(&self, pack: &Installed) -> Result<(), SaveError> {
        let files = packs_in(&self.storage, &self.dir());
        for version in files.iter().filter(|it| it.is_same_pack(pack)) {
            self.put_away(&version.path)?;
        }
        self.arrange(&self.list())
    }

    fn looks_like(&self, installed: &Installed, new: &PackName) -> bool {
        let Some(old) = installed.pack_name() else { return false };
        let is_signed_now = old.id == new.id
            && old.name == new.name
            && old.author.is_none() != new.author.is_none();
        (old.is_akin_to(new) || is_signed_now) && !self.campaigns().are_apart(&old, new)
    }

    fn put_away(&self, path: &Path) -> Result<(), SaveError> {
        let dir = self.removed();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let end = path.extension().map_or(String::new(), |end| format!(".{}", end.display()));
        let place = self.storage.unused_path(&dir, &stem, &end);
        self.storage.rename(path, &place).map_err(SaveError::writing(&dir))
    }

    fn campaigns(&self) -> Campaigns<'_> {
        Campaigns { storage: &self.storage, root: &self.root }
    }

    fn order_file(&self) -> VersionedFile<'_, Order> {
        Order::file(&self.storage, &self.root)
    }
}

/// Turns one pack on or off. A campaign that comes on turns off any other, which would hide it or
/// be hidden.
pub(crate) fn switch(packs: &mut [Installed], place: usize) {
    let is_on = !packs[place].is_on;
    if is_on && packs[place].is_campaign() {
        for pack in packs.iter_mut().filter(|pack| pack.is_campaign()) {
            pack.is_on = false;
        }
    }
    packs[place].is_on = is_on;
}

/// By name.
fn packs_in(storage: &Storage, dir: &Path) -> Vec<Installed> {
    let is_zip = |end: &OsStr| end.eq_ignore_ascii_case("zip");
    let mut paths: Vec<PathBuf> = storage
        .list(dir)
        .filter(|path| !file_name(path).starts_with(['.', '_']))
        .filter(|path| storage.has_folder(path) || path.extension().is_some_and(is_zip))
        .collect();
    paths.sort();
    paths.into_iter().map(|path| Installed::at(storage, path)).collect()
}
