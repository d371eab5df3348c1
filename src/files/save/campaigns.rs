//! Which folder under `campaigns/` holds the progress and the replays of each pack.
//!
//! `campaigns.json` lists them, since a pack's id alone may be another's too, and its name may change.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::versioned::{Format, VersionedFile};
use crate::files::load::{PackName, Source};
use crate::files::storage::{Storage, slug};

#[derive(Clone, Copy)]
pub(super) struct Campaigns<'a> {
    pub storage: &'a Storage,
    /// The profile's folder.
    pub root: &'a Path,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Index {
    packs: Vec<Entry>,
    /// The folders that have nothing left to give to another.
    #[serde(default)]
    pub joined: Vec<Joined>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Entry {
    #[serde(flatten)]
    pack: PackName,
    /// Where it was last seen.
    path: String,
    folder: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Joined {
    pub folder: String,
    /// The ids of the packs that it was read with.
    pub packs: Vec<String>,
}

impl Format for Index {
    const NAME: &str = "campaigns";
    const VERSION: u64 = 1;
}

impl<'a> Campaigns<'a> {
    pub(super) fn dir(self) -> PathBuf {
        self.root.join("campaigns")
    }

    pub(super) fn file(self) -> VersionedFile<'a, Index> {
        Index::file(self.storage, self.root)
    }

    /// A pack that has not been seen before is given one. A plain folder is known by its path.
    pub(super) fn folder_of(self, source: &Source) -> PathBuf {
        match source {
            Source::BuiltIn => self.root.to_owned(),
            Source::Folder(path) => {
                self.dir().join(folder_name(None, &[&mark_of(self.storage, path)]))
            }
            Source::Pack(pack, path) => self.update(|index| {
                let place = self.find_or_add(index, pack, path);
                self.dir().join(&index.packs[place].folder)
            }),
        }
    }

    /// What was won in one pack is from now on another's.
    pub(super) fn hand_on(self, old: &PackName, path: &Path, new: &PackName) {
        self.update(|index| {
            let place = self.find_or_add(index, old, path);
            index.packs[place].pack = new.clone();
        });
    }

    /// Two packs that differ only in name are two, and what has been won so far is the old one's,
    /// unless it was won under the other's name.
    pub(super) fn keep_apart(self, old: &PackName, path: &Path, new: &PackName) {
        self.update(|index| {
            let place = self.find_or_add(index, old, path);
            if index.packs[place].pack != *new {
                index.packs[place].pack = old.clone();
            }
            for pack in [old, new] {
                if !index.has(pack) {
                    self.add(index, pack);
                }
            }
        });
    }

    /// Takes in another profile's list. Gives the folder here for each of its folders.
    pub(super) fn take_in(self, other: &Index) -> Vec<(String, String)> {
        self.update(|index| {
            let mut folders = Vec::new();
            for entry in &other.packs {
                let known = index.packs.iter().position(|it| it.pack == entry.pack);
                let place = known.unwrap_or_else(|| self.add(index, &entry.pack));
                folders.push((entry.folder.clone(), index.packs[place].folder.clone()));
            }
            let news: Vec<_> =
                other.joined.iter().filter(|it| !index.joined.contains(it)).collect();
            index.joined.extend(news.into_iter().cloned());
            folders
        })
    }

    pub(super) fn are_apart(self, one: &PackName, other: &PackName) -> bool {
        self.update(|index| index.has(one) && index.has(other))
    }

    /// A pack may have been renamed, or signed where it lies.
    fn find_or_add(self, index: &mut Index, pack: &PackName, path: &Path) -> usize {
        let path = String::from_utf8_lossy(&mark_of(self.storage, path)).into_owned();
        let may_be_it = |(_, entry): &(usize, &Entry)| {
            let was_unsigned = entry.pack.id == pack.id && entry.pack.author.is_none();
            entry.pack.is_akin_to(pack) || was_unsigned && entry.path == path
        };
        let candidates = index.packs.iter().enumerate().rev().filter(may_be_it);
        let likeliest =
            candidates.max_by_key(|(_, entry)| (entry.pack == *pack, entry.path == path));
        let found = likeliest.map(|(place, _)| place);
        let place = found.unwrap_or_else(|| self.add(index, pack));
        index.packs[place].pack.author.clone_from(&pack.author);
        index.packs[place].path = path;
        place
    }

    /// The first pack with an id gets the folder that earlier releases kept under that id.
    fn add(self, index: &mut Index, pack: &PackName) -> usize {
        let first = folder_name(Some(&pack.id), &[pack.id.as_bytes()]);
        let mut names =
            [first.clone()].into_iter().chain((2..).map(|count| format!("{first}-{count}")));
        let folder =
            names.find(|name| index.packs.iter().all(|it| it.folder != *name)).unwrap_or_default();
        if !self.storage.exists(&self.dir().join(&folder)) {
            index.joined.push(Joined { folder: folder.clone(), packs: vec![pack.id.clone()] });
        }
        index.packs.push(Entry { pack: pack.clone(), path: String::new(), folder });
        index.packs.len() - 1
    }

    /// If the list cannot be saved then neither can progress, and the player is told of that.
    pub(super) fn update<T>(self, change: impl Fn(&mut Index) -> T) -> T {
        let file = self.file();
        let (before, _) = file.load();
        let mut after = before.clone();
        let mut result = change(&mut after);
        if after != before {
            _ = file.save(|saved| {
                let mut index = saved.unwrap_or_default();
                result = change(&mut index);
                index
            });
        }
        result
    }
}

impl Index {
    fn has(&self, pack: &PackName) -> bool {
        self.packs.iter().any(|entry| entry.pack == *pack)
    }
}

/// For a pile of packs and plain folders, each marked by its id or its path.
pub(super) fn folder_name(top_id: Option<&str>, marks: &[&[u8]]) -> String {
    let name = top_id.map_or(String::new(), |id| slug(id) + "-");
    format!("{name}{:08x}", xxh3_64(&marks.join(&0)) as u32)
}

pub(super) fn mark_of(storage: &Storage, path: &Path) -> Vec<u8> {
    let whole = storage.canonical(path).unwrap_or_else(|_| path.to_owned());
    whole.into_os_string().into_encoded_bytes()
}
