//! Which of a pack's files go into its zip.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use crate::files::bundle::{Bundle, is_for_people, spelling};

pub(super) struct Contents {
    /// Every file that is not hidden, by the key of its name.
    all: BTreeMap<String, String>,
    shipped: BTreeSet<String>,
}

impl Contents {
    /// `used` names what loading the pack needed, and what Tiled needs to open its maps.
    pub(super) fn of(pack: &Bundle, used: &BTreeSet<String>) -> Self {
        let all: BTreeMap<_, _> =
            pack.all_names().into_iter().map(|name| (spelling::key(&name), name)).collect();
        let as_spelled = |name: &String| all.get(&spelling::key(name)).unwrap_or(name).clone();
        let mut shipped: BTreeSet<String> = used.iter().map(as_spelled).collect();
        // The readme of a folder that is left out is about something else.
        let folders: BTreeSet<&Path> =
            shipped.iter().flat_map(|name| Path::new(name).ancestors().skip(1)).collect();
        let is_in_use =
            |name: &str| Path::new(name).parent().is_some_and(|it| folders.contains(it));
        let papers: Vec<String> =
            all.values().filter(|name| is_for_people(name) && is_in_use(name)).cloned().collect();
        shipped.extend(papers);
        // Only what the game does not need can be missing or too large, or it would not have loaded.
        shipped.retain(|name| pack.has_within_limit(name));
        Self { all, shipped }
    }

    pub(super) fn read(&self, pack: &Bundle) -> io::Result<Vec<(String, Vec<u8>)>> {
        let read = |name: &String| match pack.read(name) {
            Ok(bytes) => Ok((name.clone(), bytes)),
            Err(cause) => Err(io::Error::other(format!("cannot read {name}: {cause}"))),
        };
        self.shipped.iter().map(read).collect()
    }

    /// All but the files that were zipped. The schemas come last, since nobody misses them.
    pub(super) fn left_out<'a>(mut self, zipped: impl Iterator<Item = &'a str>) -> Vec<String> {
        for name in zipped {
            self.all.remove(&spelling::key(name));
        }
        let mut names: Vec<String> = self.all.into_values().collect();
        names.sort_by_key(|name| name.ends_with(".schema.json"));
        names
    }
}
