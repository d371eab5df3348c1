//! When two spellings name one file.

use unicode_normalization::UnicodeNormalization;

/// With each accent joined to its letter, as people type it. macOS writes the two apart.
pub(super) fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// The same for every spelling of a name: in any letter case, with its accents joined or apart.
pub(crate) fn key(name: &str) -> String {
    composed(&name.to_lowercase())
}
