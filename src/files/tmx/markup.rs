//! The pieces of XML that maps and tilesets share.

use std::path::Path;

use quick_xml::escape::escape;

use crate::files::storage;

pub(super) const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

/// For an attribute. XML has no way to write most control characters.
pub(super) fn text(raw: &str) -> String {
    escape(raw.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " "))
        .into_owned()
}

pub(super) fn file_name(path: &Path) -> String {
    text(&storage::file_name(path))
}

pub(super) fn property(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}" value="{}"/>"#, text(value))
}
