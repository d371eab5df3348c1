//! Reading a town. It borrows nothing of the game, which therefore survives a damaged file on
//! which a library panics.

use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;

use super::outbox::show_progress;
use crate::files::osm;
use crate::files::storage::Storage;
use crate::rules::content::Tuning;
use crate::rules::hometown::{Hometown, Part};

#[wasm_bindgen]
pub struct TownReader {
    pub(super) tuning: Tuning,
    /// What the progress bar says.
    pub(super) words: String,
}

/// Or why the file has none.
#[wasm_bindgen]
pub struct Town(pub(super) Result<Hometown, String>);

#[wasm_bindgen]
impl TownReader {
    pub fn read(self, name: &str, bytes: Vec<u8>) -> Town {
        let storage = Storage::memory();
        let path = Path::new(name);
        let written = storage.write(path, &bytes).map_err(|error| error.to_string());
        drop(bytes);
        let progress = |share| show_progress(&self.words, share);
        Town(written.and_then(|()| {
            let town = osm::import(&storage, path, Part::default(), &self.tuning, &progress);
            town.map_err(|cause| format!("{name}: {cause}"))
        }))
    }
}
