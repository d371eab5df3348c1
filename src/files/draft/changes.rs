//! Files as they were, and as they are now.

use std::collections::BTreeMap;

use crate::files::bundle::Bytes;

/// `None` is no file.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Versions {
    pub before: Option<Bytes>,
    pub after: Option<Bytes>,
}

/// Files by their names in lower case.
pub(super) type Changes = BTreeMap<String, Versions>;

/// Extends the change to a file, and drops it once it has come back to where it began.
pub(super) fn note(changes: &mut Changes, name: &str, before: Option<Bytes>, after: Option<Bytes>) {
    let before = changes.remove(name).map_or(before, |earlier| earlier.before);
    if before != after {
        changes.insert(name.to_owned(), Versions { before, after });
    }
}
