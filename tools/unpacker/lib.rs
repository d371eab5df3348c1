//! Unpacks the game's code in the browser. LZMA makes it a third smaller than gzip would, and no
//! browser can undo that by itself.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, String> {
    let mut code = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)
        .and_then(|mut reader| reader.read_to_end(&mut code))
        .map_err(|cause| format!("Its code is damaged: {cause}"))?;
    Ok(code)
}
