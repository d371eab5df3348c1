//! Zips as people make them. One is read in place and never unpacked, so no entry can write a file.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::{Bytes, MANIFEST, MOST_FILES, is_litter, spelling};
use crate::files::storage::{MOST_BYTES, Storage};

/// In bytes: the zip itself, and all that it holds.
const LARGEST: u64 = 64 << 20;
const LARGEST_UNPACKED: u64 = 256 << 20;

/// All that 7-Zip offers. Windows takes to Deflate64 for large files.
const METHODS: [CompressionMethod; 7] = {
    use CompressionMethod::*;
    [Stored, Deflated, Deflate64, Bzip2, Lzma, Ppmd, Xz]
};

#[derive(Clone)]
pub(crate) struct Zip {
    archive: ZipArchive<Cursor<Bytes>>,
    /// By the [`spelling::key`] of each name.
    entries: BTreeMap<String, Entry>,
}

#[derive(Clone)]
struct Entry {
    name: String,
    /// Its place in the archive.
    index: usize,
    /// Windows writes a name in its own code page, and does not say which. Such a name is read in
    /// the format's default, 437, which is right only for the accents of western Europe.
    is_guessed: bool,
}

fn refusal(why: impl Into<String>) -> io::Error {
    io::Error::other(why.into())
}

fn over_the_limit(what: &str, bytes: u64) -> io::Error {
    refusal(format!("{what} is larger than the limit of {} MiB", bytes >> 20))
}

fn unknown_code_page(guess: &str) -> io::Error {
    refusal(format!(
        "the zip has a name in a code page that it does not state, read here as {guess:.80?}; zip \
         the pack again with `polterex-tune pack`, or name its files with only A to Z and digits"
    ))
}

pub(crate) fn bytes_of(storage: &Storage, path: &Path) -> io::Result<Vec<u8>> {
    if storage.metadata(path)?.length > LARGEST {
        return Err(over_the_limit("the zip", LARGEST));
    }
    let mut bytes = Vec::new();
    storage.open(path)?.take(LARGEST).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Zip {
    pub(crate) fn open(storage: &Storage, path: &Path) -> io::Result<Self> {
        Self::new(bytes_of(storage, path)?.into())
    }

    pub(crate) fn new(bytes: Bytes) -> io::Result<Self> {
        Self::marked_by(bytes, MANIFEST)
    }

    /// Its names start from the folder that holds the file called `mark`.
    pub(crate) fn marked_by(bytes: Bytes, mark: &str) -> io::Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| {
            refusal(format!(
                "it is not a whole zip ({cause}); fetch it again, or if it is a 7z, a RAR or one \
                 part of a split zip, unpack it and make one zip"
            ))
        })?;
        let files = files_of(&archive)?;
        let root = root_of(&files, mark)?;
        let mut entries = BTreeMap::new();
        for file in &files {
            let Some(name) = file.name.strip_prefix(root) else { continue };
            // The enclosing folder's name does not matter, whatever it is written in.
            let is_guessed = file.is_guessed && !name.is_ascii();
            let entry = Entry { name: name.to_owned(), index: file.index, is_guessed };
            match entries.insert(spelling::key(name), entry) {
                Some(_) if is_guessed => return Err(unknown_code_page(name)),
                Some(_) => return Err(refusal(format!("it has two entries called {name:?}"))),
                None => {}
            }
        }
        Ok(Self { archive, entries })
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.entries.values().map(|entry| entry.name.clone()).collect()
    }

    pub(crate) fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let Some(&Entry { index, .. }) = self.entries.get(&spelling::key(name)) else {
            return Err(self.code_page_doubt(name).unwrap_or(ErrorKind::NotFound.into()));
        };
        let mut archive = self.archive.clone();
        let entry = archive.by_index(index)?;
        if !METHODS.contains(&entry.compression()) {
            return Err(refusal(
                "it is compressed by a method that the game lacks; zip the pack again with Deflate",
            ));
        }
        let promised = entry.size();
        let mut bytes = Vec::new();
        entry.take(promised + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != promised {
            return Err(refusal("it is not of the size that the zip gives for it"));
        }
        Ok(bytes)
    }

    /// Of a name that was not found: an entry may have it in another code page. They all agree on
    /// ASCII, and so on the name's extension, if it has one.
    pub(super) fn code_page_doubt(&self, name: &str) -> Option<io::Error> {
        if name.is_ascii() {
            return None;
        }
        let extension = |name: &str| Path::new(name).extension().map(OsStr::to_ascii_lowercase);
        let wanted = extension(name);
        let mut guessed = self.entries.values().filter(|entry| entry.is_guessed);
        let alike = guessed.find(|entry| wanted.is_none() || extension(&entry.name) == wanted)?;
        Some(unknown_code_page(&alike.name))
    }
}

/// Each entry that is a file and no litter. Nothing is unpacked to judge them.
fn files_of(archive: &ZipArchive<Cursor<Bytes>>) -> io::Result<Vec<Entry>> {
    let too_many = || refusal(format!("it has more than the limit of {MOST_FILES} files"));
    // Folders are entries too, and macOS adds a second for every file.
    if archive.len() > 3 * MOST_FILES {
        return Err(too_many());
    } else if archive.has_duplicate_names() {
        return Err(refusal("it has two entries of one name"));
    }
    let mut files = Vec::new();
    let mut total = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let written = entry.name()?.replace('\\', "/");
        let parts: Vec<_> = written.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let has_drive = parts.first().is_some_and(|first| first.get(1..2) == Some(":"));
        if written.starts_with('/') || has_drive || parts.contains(&"..") || entry.is_symlink() {
            return Err(refusal(format!("the entry {written:.80?} leads outside the pack")));
        } else if written.ends_with('/') || parts.iter().any(|part| is_litter(part)) {
            continue;
        } else if entry.encrypted() {
            return Err(refusal("it is locked with a password; zip the pack again without one"));
        } else if entry.size() > MOST_BYTES as u64 {
            return Err(over_the_limit(&format!("the entry {written:.80?}"), MOST_BYTES as u64));
        }
        total += entry.size();
        let is_guessed = str::from_utf8(entry.name_raw()).is_err();
        files.push(Entry { name: spelling::composed(&parts.join("/")), index, is_guessed });
    }
    match (files.len() > MOST_FILES, total > LARGEST_UNPACKED) {
        (true, _) => Err(too_many()),
        (_, true) => Err(over_the_limit("what it holds", LARGEST_UNPACKED)),
        _ => Ok(files),
    }
}

/// The enclosing folder, with its slash: the mark's, or else that of the topmost file.
fn root_of<'a>(files: &'a [Entry], mark: &str) -> io::Result<&'a str> {
    let parted = files.iter().map(|it| it.name.split_at(it.name.rfind('/').map_or(0, |at| at + 1)));
    let manifests = parted.clone().filter(|(_, file)| file.eq_ignore_ascii_case(mark));
    if manifests.clone().next().is_none() {
        return Ok(enclosing(parted.map(|(folder, _)| folder)).unwrap_or(""));
    }
    let root = enclosing(manifests.map(|(folder, _)| folder));
    root.ok_or_else(|| refusal("it holds several packs; zip each by itself"))
}

/// The one of some folders that holds all the others.
fn enclosing<'a>(mut folders: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let topmost = folders.clone().min_by_key(|folder| folder.len())?;
    folders.all(|folder| folder.starts_with(topmost)).then_some(topmost)
}

/// The same files always give the same bytes. It refuses to make what could not be opened.
pub(crate) fn pack<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> io::Result<Bytes> {
    pack_marked(files, MANIFEST)
}

/// The same, for [`Zip::marked_by`].
pub(crate) fn pack_marked<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    mark: &str,
) -> io::Result<Bytes> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    for (name, bytes) in files {
        writer.start_file(name, options)?;
        writer.write_all(bytes)?;
    }
    let bytes = Bytes::from(writer.finish()?.into_inner());
    if bytes.len() as u64 > LARGEST {
        return Err(over_the_limit("the zip", LARGEST));
    }
    Zip::marked_by(bytes.clone(), mark).map(|_| bytes)
}

/// Whether the game made it: the same files always pack to the same bytes, and no other program
/// packs them so.
pub(crate) fn is_as_packed(storage: &Storage, path: &Path) -> io::Result<bool> {
    let bytes = Bytes::from(bytes_of(storage, path)?);
    let zip = Zip::new(bytes.clone())?;
    let mut files = Vec::new();
    for name in zip.archive.file_names() {
        let name = name?.into_owned();
        let contents = zip.read(&name)?;
        files.push((name, contents));
    }
    Ok(pack(files.iter().map(|(name, contents)| (&name[..], &contents[..])))? == bytes)
}
