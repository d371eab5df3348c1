//! A file that may be written.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::kind::Kind;
use super::seal::Seal;
use crate::files::disk::{self, SaveError};

pub struct Destination {
    path: PathBuf,
    seal: Option<Seal>,
}

impl Destination {
    pub(super) fn sealed(path: &Path, kind: Kind) -> Self {
        Self { path: path.to_owned(), seal: kind.seal() }
    }

    /// With nothing checked: the caller answers for whatever is there.
    pub(crate) fn plain(path: &Path) -> Self {
        Self { path: path.to_owned(), seal: None }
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
        if !disk::is_stream(&self.path) {
            return disk::write_by(&self.path, fill);
        }
        // Standard output may be a file that already holds something.
        let stream = File::options().append(true).open(&self.path);
        stream.and_then(|mut stream| fill(&mut stream)).map_err(SaveError::writing(&self.path))
    }
}
