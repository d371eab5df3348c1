//! What the tests of every layer share. Only through here may one of them reach past its layer.

use std::sync::LazyLock;

use crate::rules::content::Content;

/// The built-in data.
pub static CONTENT: LazyLock<Content> = LazyLock::new(crate::files::load::builtin);
