//! A checksum at the end of a file, which shows that nothing has changed it since it was written.

use std::io::{self, Write};
use std::path::Path;

use png::text_metadata::{EncodableTextChunk, TEXtChunk};
use xxhash_rust::xxh3::Xxh3;

use crate::files::storage::Storage;

/// The chunk that closes every PNG.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// How the checksum is written, so that other programs pass over it.
#[derive(Clone, Copy)]
pub(super) enum Seal {
    /// As a text chunk.
    Png,
    /// As a processing instruction.
    Xml,
}

impl Seal {
    /// Writes what `fill` makes, with the checksum in it.
    pub(super) fn write(
        self,
        file: &mut dyn Write,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut body = Body::new(&mut *file, self.closing().len());
        fill(&mut body)?;
        let ending = self.ending(body.hasher.digest())?;
        file.write_all(&ending)
    }

    pub(super) fn is_intact(self, storage: &Storage, path: &Path) -> io::Result<bool> {
        let mut body = Body::new(io::sink(), self.ending(0)?.len());
        io::copy(&mut storage.open(path)?, &mut body)?;
        Ok(body.tail == self.ending(body.hasher.digest())?)
    }

    /// What must stay last in the file.
    fn closing(self) -> &'static [u8] {
        match self {
            Self::Png => PNG_END,
            Self::Xml => b"",
        }
    }

    /// It is of one length for every checksum.
    fn ending(self, checksum: u64) -> io::Result<Vec<u8>> {
        let checksum = format!("{checksum:016x}");
        let mut ending = Vec::new();
        match self {
            Self::Png => TEXtChunk::new("Checksum", checksum).encode(&mut ending)?,
            Self::Xml => writeln!(ending, "<?polterex checksum=\"{checksum}\"?>")?,
        }
        ending.extend(self.closing());
        Ok(ending)
    }
}

/// Hashes and passes on all that is written to it, but for the last `tail_length` bytes.
struct Body<W> {
    out: W,
    hasher: Xxh3,
    tail: Vec<u8>,
    tail_length: usize,
}

impl<W> Body<W> {
    fn new(out: W, tail_length: usize) -> Self {
        Self { out, hasher: Xxh3::new(), tail: Vec::new(), tail_length }
    }
}

impl<W: Write> Write for Body<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tail.extend(bytes);
        let passed = self.tail.len().saturating_sub(self.tail_length);
        self.hasher.update(&self.tail[..passed]);
        self.out.write_all(&self.tail[..passed])?;
        self.tail.drain(..passed);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
