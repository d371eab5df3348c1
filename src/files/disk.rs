//! Whole files in and out: reads that are bounded, and writes that happen fully or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

/// No larger file is read or written.
pub(crate) const MOST_BYTES: usize = 16 << 20;

/// Why a file was left as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is from a newer Polterex (format {version}), so it is neither used nor changed",
        path.display())]
    Newer { path: PathBuf, version: u64 },
}

impl SaveError {
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

/// Stops one byte past the size limit, which is enough for a file to be refused.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A symbolic link is written through, not replaced, and a read-only file is left alone.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    write_by(path, |file| file.write_all(bytes))
}

/// As [`write`], for what is made as it is written.
pub(crate) fn write_by(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), SaveError> {
    let replace = || {
        if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
        fill(&mut file)?;
        file.commit()
    };
    replace().map_err(SaveError::writing(path))
}

/// Removes the temporary files that were left beside `path` by a [`write`] that was killed. A
/// recent one may be another program's write in progress, and stays.
pub(crate) fn sweep(path: &Path) {
    const ABANDONED: Duration = Duration::from_secs(60 * 60);
    let Some((dir, name)) = path.parent().zip(path.file_name()) else { return };
    // `AtomicWriteFile` adds six random letters and digits.
    let prefix = format!(".{}.", name.display());
    let is_random = |end: &str| end.len() == 6 && end.bytes().all(|it| it.is_ascii_alphanumeric());
    for file in fs::read_dir(dir).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if file.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_random)
            && age() > Some(ABANDONED)
        {
            fs::remove_file(file.path()).ok();
        }
    }
}

/// Keeps other copies of the game out of a folder until it is dropped. Where the file system has
/// no locks, saving without one is better than not saving.
pub(crate) fn lock(dir: &Path) -> Option<File> {
    File::create(dir.join(".lock")).ok().filter(|file| file.lock().is_ok())
}

/// A name as a part of a file's name, on any system.
pub(crate) fn slug(name: &str) -> String {
    let name = deunicode::deunicode(name).to_lowercase();
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug = format!("{:.40}", Vec::from_iter(words).join("-"));
    if slug.is_empty() { "unnamed".into() } else { slug }
}

/// `stem.end`, or else `stem-2.end`, and so on.
pub(crate) fn unused_path(dir: &Path, stem: &str, end: &str) -> PathBuf {
    let numbered = (2..u32::MAX).map(|count| format!("{stem}-{count}{end}"));
    let mut paths = [format!("{stem}{end}")].into_iter().chain(numbered).map(|name| dir.join(name));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// As [`write`], making any folder that is missing.
pub(crate) fn write_within(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(SaveError::writing(path))?;
    sweep(path);
    write(path, bytes)
}

/// `mine.zip` for the folder `mine`, however that is written.
pub fn zip_beside(dir: &Path) -> PathBuf {
    let whole = fs::canonicalize(dir).ok().filter(|_| dir.file_name().is_none());
    PathBuf::from_iter(whole.as_deref().unwrap_or(dir).components()).with_added_extension("zip")
}
