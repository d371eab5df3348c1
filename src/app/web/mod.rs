//! The game in a page: what the scripts in `web/` call. It runs in a worker, so it may wait for art
//! or do a long job while the page stays alive.

mod generator;
mod input;
mod outbox;
mod page;
mod store;
mod town;

pub use generator::Generator;
pub use page::Page;
pub use store::Store;
pub use town::{Town, TownReader};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rules::matchplay::{Match, Replay};

/// Plays a replay's file through, and gives its verdict or why it has none.
#[wasm_bindgen]
pub fn verify(file: &[u8]) -> Result<String, String> {
    let replay = Replay::from_bytes(file).map_err(|error| error.to_string())?;
    Match::verify(replay.into()).map(|it| it.to_string()).map_err(|error| error.to_string())
}
