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
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    write_by(path, |file| file.write_all(bytes))
}

/// As [`write`], for what is made as it is written.
pub(crate) fn write_by(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), SaveError> {
    let replace = || {
        check_writable(path)?;
        let mut file = AtomicWriteFile::open(link_target(path))?;
        fill(&mut file)?;
        file.commit()
    };
    replace().map_err(SaveError::writing(path))
}

/// What forbids putting a file here, whatever it would hold.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    let fault = match fs::metadata(path) {
        _ if cfg!(windows) && names_a_device(path) => "Windows keeps that name for a device",
        Ok(file) if file.is_dir() => "it is a folder",
        Ok(file) if file.permissions().readonly() => "it is read-only",
        Err(_) if link_target(path).is_symlink() => "its links lead round in a circle",
        _ => return Ok(()),
    };
    Err(io::Error::other(fault))
}

/// Where a chain of links ends, even if no file is there yet.
pub(crate) fn link_target(path: &Path) -> PathBuf {
    link_chain(path).last().unwrap_or_default()
}

/// The path, and each that it leads to.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// Whether it is a pipe, a device, or a file that a program has open, as `/dev/stdout` is.
pub(crate) fn is_stream(path: &Path) -> bool {
    let is_special = fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir());
    let is_descriptor = |link: PathBuf| {
        link.starts_with("/dev/fd") || link.starts_with("/proc") && link.is_symlink()
    };
    let is_windows_device = cfg!(windows) && path.extension().is_none() && names_a_device(path);
    is_special || is_windows_device || link_chain(path).any(is_descriptor)
}

/// Whether Windows would take any part of the path for a device: `con`, `AUX.tmx`, `com1 .zip`.
pub(crate) fn names_a_device(path: &Path) -> bool {
    path.iter().any(|part| {
        let part = part.to_string_lossy().to_lowercase();
        let stem = part.split('.').next().unwrap_or_default().trim_end();
        let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
        let is_digit = |port: &str| port.chars().count() == 1 && "0123456789¹²³".contains(port);
        ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem)
            || port.is_some_and(is_digit)
    })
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

/// `stem.end`, or else `stem-2.end`, and so on. It is never the name of a device on Windows.
pub(crate) fn unused_path(dir: &Path, stem: &str, end: &str) -> PathBuf {
    numbered_paths(dir, stem, end).find(|path| !path.exists()).unwrap_or_default()
}

/// The first of `city.png`, `city-2.png` and so on that will do.
pub(crate) fn first_name(usual: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let dir = usual.parent().unwrap_or(Path::new(""));
    let stem = usual.file_stem().unwrap_or_default().to_string_lossy();
    let end = format!(".{}", usual.extension().unwrap_or_default().display());
    numbered_paths(dir, &stem, &end).find(|path| will_do(path)).unwrap_or_default()
}

fn numbered_paths(dir: &Path, stem: &str, end: &str) -> impl Iterator<Item = PathBuf> {
    // A number after `con.old` would leave it a device.
    let safe_stem =
        if names_a_device(stem.as_ref()) { stem.replace('.', "-") } else { stem.into() };
    let numbered = (2..u32::MAX).map(move |count| format!("{safe_stem}-{count}{end}"));
    let names = [format!("{stem}{end}")].into_iter().chain(numbered);
    names.filter(|name| !names_a_device(name.as_ref())).map(|name| dir.join(name))
}

/// As [`write`], making any folder that is missing.
pub(crate) fn write_within(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    check_writable(path).map_err(SaveError::writing(path))?;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(SaveError::writing(path))?;
    sweep(path);
    write(path, bytes)
}

/// `mine.zip` for the folder `mine`, however that is written.
pub fn zip_beside(dir: &Path) -> PathBuf {
    let whole = fs::canonicalize(dir).ok().filter(|_| dir.file_name().is_none());
    PathBuf::from_iter(whole.as_deref().unwrap_or(dir).components()).with_added_extension("zip")
}

#[test]
fn no_name_that_is_made_up_is_a_device_on_windows() {
    for name in ["con", "AUX.tmx", "nul.tar.gz", "com1 .zip", "maps/lpt³/a.png", "conin$"] {
        assert!(names_a_device(name.as_ref()), "{name}");
    }
    for name in ["console", "con-2.zip", "com10", "com", "my.aux", "con-0a1b2c3d.tmx"] {
        assert!(!names_a_device(name.as_ref()), "{name}");
    }
    let dir = tempfile::tempdir().unwrap();
    assert_eq!(unused_path(dir.path(), &slug("Con"), ".zip"), dir.path().join("con-2.zip"));
    assert_eq!(first_name("aux.v1.zip".as_ref(), |_| true), Path::new("aux-v1-2.zip"));
}
