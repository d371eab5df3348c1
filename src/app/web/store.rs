//! The profile's files, in memory. The page fills it from the browser's store, and copies back what changes.

use std::io::Read;
use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::storage::Storage;

pub(super) const PROFILE: &str = "profile";

#[wasm_bindgen]
pub struct Store(pub(super) Storage);

impl Default for Store {
    fn default() -> Self {
        Self(Storage::memory())
    }
}

#[wasm_bindgen]
impl Store {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// With no bytes it removes the file. It counts as no change, and any others that were waiting
    /// are forgotten, so take them first.
    pub fn put(&self, path: &str, bytes: Option<Vec<u8>>) {
        let outcome = match bytes {
            Some(bytes) => self.0.write_within(path.as_ref(), &bytes),
            None => self.0.remove(path.as_ref()),
        };
        outcome.unwrap_or_else(|error| log::warn!("{error}"));
        self.0.take_changes();
    }

    pub fn get(&self, path: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.open(path.as_ref()).ok()?.read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// The profile's files that have changed or gone. What was made to be downloaded is not kept.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<String> {
        let mut paths = self.0.take_changes();
        paths.retain(|it| {
            it.starts_with(PROFILE) && !it.starts_with(Path::new(PROFILE).join("exports"))
        });
        paths.iter().map(|path| path.display().to_string()).collect()
    }
}
