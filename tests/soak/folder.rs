//! A folder for one round, and the sound files that rounds start from.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use polterex::internal::content::Content;
use polterex::internal::load::{Report, builtin, load, starter_files};
use tempfile::TempDir;

pub static BUILT_IN: LazyLock<Content> = LazyLock::new(builtin);

/// A built-in data file or a schema, by its name.
pub fn starter(name: &str) -> &'static [u8] {
    static FILES: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
        let files = starter_files().into_iter();
        files.map(|file| (file.path.display().to_string(), file.bytes)).collect()
    });
    &FILES[name]
}

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.path().join(name), bytes).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A refusal must have an error to show.
    pub fn load(&self) -> Result<Content, Report> {
        let content = load(Some(self.path())).map(|loaded| loaded.content);
        content.inspect_err(|report| assert!(report.to_string().starts_with("error: "), "{report}"))
    }
}
