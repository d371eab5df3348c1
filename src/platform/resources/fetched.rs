//! Resources that the page fetches. To read one that has not come yet is to wait for it, so nothing
//! else in the game need know.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./art.js")]
extern "C" {
    #[wasm_bindgen(js_name = artPaths)]
    pub(super) fn paths() -> Vec<String>;

    /// Whether reading it would take no time.
    #[wasm_bindgen(js_name = hasArt)]
    pub(crate) fn is_at_hand(path: &str) -> bool;

    /// Whether all are.
    #[wasm_bindgen(js_name = hasAllArt)]
    pub(crate) fn is_complete() -> bool;

    #[wasm_bindgen(js_name = readArt)]
    fn fetch(path: &str) -> Option<Vec<u8>>;
}

/// Each is copied in once, and then lasts as a program's own would.
static READ: Mutex<BTreeMap<String, &'static [u8]>> = Mutex::new(BTreeMap::new());

pub(crate) fn read(path: &str) -> Option<&'static [u8]> {
    let mut read = READ.lock();
    if !read.contains_key(path) {
        read.insert(path.to_owned(), fetch(path)?.leak());
    }
    read.get(path).copied()
}
