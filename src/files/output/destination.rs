//! A file that may be written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::seal::Seal;
use crate::files::storage::{SaveError, Storage};

pub struct Destination {
    pub(super) storage: Storage,
    pub(super) path: PathBuf,
    pub(super) seal: Option<Seal>,
}

impl Destination {
    /// With nothing checked: the caller answers for whatever is there.
    pub(crate) fn plain(storage: &Storage, path: &Path) -> Self {
        Self { storage: storage.clone(), path: path.to_owned(), seal: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), SaveError> {
        self.write_by(|file| file.write_all(bytes))
    }

    /// For what is made as it is written. An ordinary file is written whole or not at all.
    pub(crate) fn write_by(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), SaveError> {
        let fill = |file: &mut dyn Write| match self.seal {
            Some(seal) => seal.write(file, fill),
            None => fill(file),
        };
        if !self.storage.is_stream(&self.path) {
            return self.storage.write_by(&self.path, fill);
        }
        let stream = self.storage.open_stream(&self.path);
        stream.and_then(|mut stream| fill(&mut stream)).map_err(SaveError::writing(&self.path))
    }
}
