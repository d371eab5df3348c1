//! What a screen can ask the player to choose in the system's file dialog.

use super::data::DataSource;
use crate::rules::content::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An extract of OpenStreetMap.
    Town,
    Pack,
    Replay,
    Profile,
}

impl FileKind {
    pub fn heading(self, text: &Text) -> &str {
        text.get(match self {
            Self::Town => "chooser.town.heading",
            Self::Pack => "chooser.pack.heading",
            Self::Replay => "files.replay",
            Self::Profile => "files.import",
        })
    }

    /// What the dialog calls such files.
    pub fn name(self, text: &Text) -> &str {
        text.get(match self {
            Self::Town => "chooser.town.files",
            Self::Pack | Self::Profile => "chooser.pack.files",
            Self::Replay => "chooser.replay.files",
        })
    }

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Town => &["osm", "pbf", "xml", "json"],
            Self::Pack | Self::Profile => &["zip"],
            Self::Replay => &["replay"],
        }
    }

    /// How to get a dialog, and how to open such a file with none.
    pub(super) fn advice(self, text: &Text, source: DataSource) -> String {
        match self {
            Self::Town => say!(text, "chooser.town.none"),
            Self::Replay | Self::Profile => say!(text, "chooser.none"),
            Self::Pack => {
                let folder = source.shelf.map(|shelf| shelf.dir());
                say!(text, "chooser.pack.none", folder = folder.unwrap_or_default().display())
            }
        }
    }
}
