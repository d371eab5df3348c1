//! The art, in bundles: what the first smash needs, and then one for each folder.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use walkdir::WalkDir;

const FOLDERS: [&str; 3] = ["resources/sprites", "resources/volumes", "packs"];
/// Each of its lines is the start of some paths.
const FIRST: &str = "web/first-art.txt";
/// In the order that the campaign needs them. The rest follow by name.
const SOON: [&str; 12] = [
    "suburb",
    "suburb-land",
    "suburb-big",
    "tank",
    "fx",
    "special",
    "monster",
    "giant",
    "monument",
    "enemy",
    "titan",
    "boss",
];

/// Its files lie end to end.
#[derive(Default)]
pub struct Bundle {
    pub name: String,
    /// The path and the length of each.
    pub files: Vec<(String, usize)>,
    pub bytes: Vec<u8>,
}

pub fn bundles() -> Result<Vec<Bundle>> {
    let first = fs::read_to_string(FIRST)?;
    let starts: Vec<_> =
        first.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    let mut bundles = BTreeMap::<_, Bundle>::new();
    for folder in FOLDERS {
        for entry in WalkDir::new(folder).min_depth(2).sort_by_file_name() {
            let entry = entry?;
            if !entry.file_type().is_file() {
                continue;
            }
            let path = entry.path().to_string_lossy().replace('\\', "/");
            let is_first =
                path.ends_with("/sheets.json") || starts.iter().any(|it| path.starts_with(it));
            let own = path[folder.len() + 1..].split('/').next().unwrap_or_default();
            let name = if is_first { "first" } else { own }.to_owned();
            let turn = SOON.iter().position(|&it| it == name).unwrap_or(SOON.len());
            let bundle = bundles.entry((!is_first, turn, name.clone())).or_default();
            let bytes = fs::read(entry.path())?;
            bundle.name = name;
            bundle.files.push((path, bytes.len()));
            bundle.bytes.extend(bytes);
        }
    }
    Ok(bundles.into_values().collect())
}
