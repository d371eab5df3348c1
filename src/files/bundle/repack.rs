//! Tells a zip that the game made from one that another program has been at.

use std::io::{self, Cursor};
use std::path::Path;

use ::zip::ZipArchive;

use super::Bytes;
use super::zip::{Zip, bytes_of, pack};
use crate::files::storage::Storage;

/// The same files always pack to the same bytes, and no other program packs them so.
pub(crate) fn is_as_packed(storage: &Storage, path: &Path) -> io::Result<bool> {
    let bytes = Bytes::from(bytes_of(storage, path)?);
    let zip = Zip::new(bytes.clone())?;
    let mut files = Vec::new();
    for name in ZipArchive::new(Cursor::new(&bytes))?.file_names() {
        let name = name?.into_owned();
        let contents = zip.read(&name)?;
        files.push((name, contents));
    }
    let repacked = pack(files.iter().map(|(name, contents)| (&name[..], &contents[..])))?;
    Ok(repacked == bytes)
}
