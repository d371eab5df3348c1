//! The built-in art and the example pack, by their paths from the root of the project. A program
//! holds them all, and a page fetches each as it is needed.

#[cfg(not(target_family = "wasm"))]
mod embedded;
#[cfg(target_family = "wasm")]
mod fetched;

#[cfg(not(target_family = "wasm"))]
use embedded::paths;
#[cfg(not(target_family = "wasm"))]
pub(crate) use embedded::{is_at_hand, is_complete, read};
#[cfg(target_family = "wasm")]
use fetched::paths;
#[cfg(target_family = "wasm")]
pub(crate) use fetched::{is_at_hand, is_complete, read};

/// Every file under a folder, by its path from there. The folder's name ends with a slash.
pub(crate) fn list(folder: &str) -> Vec<String> {
    let within = |path: String| path.strip_prefix(folder).map(str::to_owned);
    paths().into_iter().filter_map(within).collect()
}
