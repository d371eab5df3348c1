//! Resources that are inside the program.

use include_dir::{Dir, include_dir};

static FOLDERS: [(&str, Dir<'_>); 3] = [
    ("resources/sprites/", include_dir!("$CARGO_MANIFEST_DIR/resources/sprites")),
    ("resources/volumes/", include_dir!("$CARGO_MANIFEST_DIR/resources/volumes")),
    ("packs/", include_dir!("$CARGO_MANIFEST_DIR/packs")),
];

pub(crate) fn read(path: &str) -> Option<&'static [u8]> {
    let file = FOLDERS.iter().find_map(|(name, dir)| dir.get_file(path.strip_prefix(name)?));
    Some(file?.contents())
}

/// Whether reading it would take no time.
pub(crate) fn is_at_hand(_path: &str) -> bool {
    true
}

/// Whether all are.
pub(crate) fn is_complete() -> bool {
    true
}

pub(super) fn paths() -> Vec<String> {
    let mut paths = Vec::new();
    for (name, root) in &FOLDERS {
        let mut folders = vec![root];
        while let Some(folder) = folders.pop() {
            paths.extend(folder.files().map(|file| format!("{name}{}", file.path().display())));
            folders.extend(folder.dirs());
        }
    }
    paths.sort();
    paths
}
