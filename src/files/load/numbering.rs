//! Whose each record is, and the number that it has once the packs lie together.
//!
//! What a pack adds is its own, so several records may have been written with one id. The topmost
//! keeps that id as its number. Each of the others is given a high one, and the files that meant
//! it are changed to match as they are read.

use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::data_file::DataFile;
use super::json::Item;
use super::references::{NODE_KEYS, NUMBERED, references_in};
use crate::rules::content::DataVersion;

/// The numbers that are given out run from here to twice this.
pub(crate) const FIRST_GIVEN_NUMBER: u32 = 1_000_000_000;

/// Who added a record, or who is reading one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    /// The built-in file, or the one that replaces it.
    Base,
    /// The layer with this index.
    Pack(usize),
}

/// Records among which an id is unique.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Space {
    File(DataFile),
    /// Those of a world of the base.
    Nodes(u32),
}

#[derive(Default)]
pub(super) struct Numbering {
    /// Everyone who has a record with an id, lowest first.
    owners: BTreeMap<(Space, u32), Vec<Owner>>,
    /// The number of each record that is not the topmost with its id.
    given: BTreeMap<(Space, u32, Owner), u32>,
}

/// Whether the docs of a file's version left an id to the built-in data.
pub(super) fn is_left_to_built_in(file: DataFile, root: &Item, id: u32) -> bool {
    let is_first = root.get::<DataVersion>("version").unwrap_or_default().is_first();
    // The first tuning guide has its reader add levels from 50, and world 5.
    id < match file {
        DataFile::Levels if is_first => 50,
        DataFile::Worlds | DataFile::Nodes if is_first => 5,
        _ => 100,
    }
}

impl Numbering {
    /// Call it before any patch of the file is noted.
    pub(super) fn note_base(&mut self, file: DataFile, root: &Item) {
        for record in root.records(file) {
            let Some(id) = record.get("id") else { continue };
            if file != DataFile::Nodes {
                self.owners.insert((Space::File(file), id), vec![Owner::Base]);
            } else if let Some(world) = record.get("world") {
                self.owners.insert((Space::File(DataFile::Worlds), world), vec![Owner::Base]);
                self.owners.insert((Space::Nodes(world), id), vec![Owner::Base]);
            }
        }
    }

    /// Call it for the patches from the lowest up. A world is added by its nodes, and not here.
    pub(super) fn note_patch(&mut self, layer: usize, file: DataFile, root: &Item) {
        for record in root.records(file) {
            let Some(id) = record.get("id") else { continue };
            if record.field("like").is_some() || is_whole(file, record) {
                self.add(Space::File(file), id, layer, is_left_to_built_in(file, root, id));
            }
        }
    }

    /// A pack's nodes make a world of its own if they are whole and name only each other. If not
    /// they join the world below, and `are_its_own` says whether a whole one is new there.
    pub(super) fn note_nodes(&mut self, layer: usize, root: &Item, are_its_own: bool) {
        let worlds = Space::File(DataFile::Worlds);
        let mut by_world: BTreeMap<u32, Vec<&Item>> = BTreeMap::new();
        for node in root.records(DataFile::Nodes) {
            if let Some(world) = node.get("world") {
                by_world.entry(world).or_default().push(node);
            }
        }
        for (world, nodes) in by_world {
            if stand_alone(&nodes) {
                self.add(worlds, world, layer, is_left_to_built_in(DataFile::Nodes, root, world));
            }
            if are_its_own && self.nearest(worlds, world, Owner::Pack(layer)) == Some(Owner::Base) {
                let whole = nodes.iter().filter(|node| is_whole(DataFile::Nodes, node));
                for id in whole.filter_map(|node| node.get("id")) {
                    self.add(Space::Nodes(world), id, layer, true);
                }
            }
        }
    }

    /// Gives out the numbers. Each follows from its owner's name, so that it is the same whatever
    /// other packs there are.
    pub(super) fn finish(&mut self, name_of: impl Fn(Owner) -> String) {
        let mut taken: BTreeSet<(Space, u32)> = self.owners.keys().copied().collect();
        for (&(space, id), owners) in &self.owners {
            for &owner in owners.iter().rev().skip(1) {
                let digest = xxh3_64_with_seed(name_of(owner).as_bytes(), id.into());
                let mut number = FIRST_GIVEN_NUMBER + digest as u32 % FIRST_GIVEN_NUMBER;
                while !taken.insert((space, number)) {
                    number += 1;
                }
                self.given.insert((space, id, owner), number);
            }
        }
    }

    /// Changes the ids in one of a reader's files to the numbers of the records that it means.
    pub(super) fn apply(&self, reader: Owner, file: DataFile, root: &mut Item) {
        if self.given.is_empty() {
            return;
        }
        for record in root.list_mut(file.stem()).into_iter().flatten() {
            if file == DataFile::Nodes {
                self.apply_to_node(reader, record);
            } else {
                // A record cannot be like itself, so it is like the one below.
                let is_own_id = record.get::<u32>("like") == record.get("id");
                let reader = if is_own_id { below(reader) } else { reader };
                record.renumber(&["like"], &self.changes(file, reader));
            }
        }
        for named in NUMBERED {
            let changes = self.changes(named, reader);
            references_in(file, named).for_each(|keys| root.renumber(keys, &changes));
        }
    }

    /// Each id that means a record of another number to a reader, with that number.
    pub(super) fn changes(&self, file: DataFile, reader: Owner) -> BTreeMap<u32, u32> {
        self.changes_in(Space::File(file), reader)
    }

    /// The id that a record was written with.
    pub(super) fn written(&self, file: DataFile, number: u32) -> u32 {
        let mut given = self.given.iter();
        let found = given.find(|&(key, &given)| key.0 == Space::File(file) && given == number);
        found.map_or(number, |(&(_, id, _), _)| id)
    }

    /// The id and the number of each of an owner's records, if any pack has a patch of the file.
    pub(super) fn owned(&self, file: DataFile, owner: Owner) -> impl Iterator<Item = (u32, u32)> {
        let space = Space::File(file);
        let ids = self.owners.range((space, 0)..=(space, u32::MAX));
        ids.filter(move |(_, owners)| owners.contains(&owner)).map(move |(&(_, id), _)| {
            (id, self.given.get(&(space, id, owner)).copied().unwrap_or(id))
        })
    }

    /// The numbers of a file's records, by owner and then by id. None if all keep their ids.
    pub(super) fn order(&self, file: DataFile) -> Vec<u32> {
        if self.given.keys().all(|&(space, ..)| space != Space::File(file)) {
            return Vec::new();
        }
        let owners: BTreeSet<Owner> = self.owners.values().flatten().copied().collect();
        owners.into_iter().flat_map(|it| self.owned(file, it)).map(|(_, number)| number).collect()
    }

    fn add(&mut self, space: Space, id: u32, layer: usize, is_left_to_base: bool) {
        let owners = self.owners.entry((space, id)).or_default();
        let changes_the_base = is_left_to_base && owners.last() == Some(&Owner::Base);
        if !changes_the_base && owners.last() != Some(&Owner::Pack(layer)) {
            owners.push(Owner::Pack(layer));
        }
    }

    fn nearest(&self, space: Space, id: u32, reader: Owner) -> Option<Owner> {
        self.owners.get(&(space, id))?.iter().copied().rfind(|&owner| owner <= reader)
    }

    fn changes_in(&self, space: Space, reader: Owner) -> BTreeMap<u32, u32> {
        let is_meant = |&(of, id, owner): &(Space, u32, Owner)| {
            of == space && self.nearest(space, id, reader) == Some(owner)
        };
        let meant = self.given.iter().filter(|(record, _)| is_meant(record));
        meant.map(|(&(_, id, _), &number)| (id, number)).collect()
    }

    fn apply_to_node(&self, reader: Owner, node: &mut Item) {
        let Some(world) = node.get("world") else { return };
        if self.nearest(Space::File(DataFile::Worlds), world, reader) == Some(Owner::Base) {
            let changes = self.changes_in(Space::Nodes(world), reader);
            NODE_KEYS.iter().for_each(|key| node.renumber(&[key], &changes));
        }
    }
}

fn below(reader: Owner) -> Owner {
    match reader {
        Owner::Pack(layer @ 1..) => Owner::Pack(layer - 1),
        _ => Owner::Base,
    }
}

/// Whether a record has all its required keys.
fn is_whole(file: DataFile, record: &Item) -> bool {
    file.keys_lacking(record).is_empty()
}

fn stand_alone(nodes: &[&Item]) -> bool {
    let ids: BTreeSet<i64> = nodes.iter().filter_map(|node| node.get("id")).collect();
    nodes.iter().all(|node| {
        let neighbors: Vec<i64> = node.get("neighbors").unwrap_or_default();
        is_whole(DataFile::Nodes, node) && neighbors.iter().all(|id| *id < 0 || ids.contains(id))
    })
}
