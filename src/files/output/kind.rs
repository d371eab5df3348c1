//! The kinds of file that the programs write, and how each is known by its contents.

use std::io::{self, Read};
use std::path::Path;

use quick_xml::Reader;
use quick_xml::events::Event;

use super::seal::Seal;
use crate::files::bundle::{Bundle, is_as_packed};
use crate::files::storage::Storage;

/// Bytes at the start of a file, which are enough to tell its kind.
const HEAD: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Picture,
    /// A picture of a city, which alone has a default name.
    Preview,
    TiledMap,
    Palette,
    Replay,
    Clip,
    Pack {
        is_same: &'a dyn Fn(&Bundle) -> bool,
    },
}

/// Why a file is not to be replaced.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("this run reads it")]
    Read,
    #[error("it is there already, and is not {0}")]
    OtherKind(&'static str),
    #[error("it does not hold this pack, with the same `id` and `author`")]
    OtherPack,
    #[error("it is there already, and cannot be read ({0})")]
    Unreadable(#[from] io::Error),
}

impl Kind<'_> {
    /// Whether the file is of this kind.
    pub(super) fn check(self, storage: &Storage, path: &Path) -> Result<(), Refusal> {
        let mut head = Vec::new();
        storage.open(path)?.take(HEAD).read_to_end(&mut head)?;
        let (is_one, noun) = match self {
            Self::Picture | Self::Preview => (head.starts_with(b"\x89PNG\r\n\x1a\n"), "a PNG"),
            Self::TiledMap => (is_tiled_map(&head), "a Tiled map"),
            Self::Palette => (head.starts_with(b"GIMP Palette"), "a palette"),
            Self::Replay => (is_replay(&head), "a replay"),
            Self::Clip => (head.starts_with(b"GIF8"), "a GIF"),
            Self::Pack { .. } => (head.starts_with(b"PK"), "a zip"),
        };
        match self {
            _ if !is_one => Err(Refusal::OtherKind(noun)),
            Self::Pack { is_same } if !is_same(&Bundle::open(storage, path)?) => {
                Err(Refusal::OtherPack)
            }
            _ => Ok(()),
        }
    }

    /// Whether the file was written as one of this kind, and has not been changed since.
    pub(super) fn is_untouched(self, storage: &Storage, path: &Path) -> bool {
        match self {
            Self::Pack { .. } => {
                self.check(storage, path).is_ok() && is_as_packed(storage, path).unwrap_or(false)
            }
            _ => self.seal().is_some_and(|seal| seal.is_intact(storage, path).unwrap_or(false)),
        }
    }

    pub(super) fn seal(self) -> Option<Seal> {
        match self {
            Self::Preview => Some(Seal::Png),
            Self::TiledMap => Some(Seal::Xml),
            Self::Picture | Self::Palette | Self::Replay | Self::Clip | Self::Pack { .. } => None,
        }
    }
}

fn is_tiled_map(head: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    let mut reader = Reader::from_str(&text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => return root.name().0 == "map",
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

fn is_replay(head: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    let first_line = text.lines().next().unwrap_or_default();
    let header = serde_json::from_str::<serde_json::Value>(first_line);
    header.is_ok_and(|header| header["format"] == "polterex-replay")
}
