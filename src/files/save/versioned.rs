//! One versioned file of the profile, with its backup and its damaged predecessors.

use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files::load;
use crate::files::storage::{SaveError, Storage};
use crate::rules::content::Phrase;

pub(crate) trait Format: Default + Serialize + DeserializeOwned + JsonSchema {
    /// The file's name, without `.json`.
    const NAME: &str;
    /// Raise it with any change that an older release could not read, such as a new field.
    const VERSION: u64;

    fn file<'a>(storage: &'a Storage, dir: &'a Path) -> VersionedFile<'a, Self> {
        VersionedFile { storage, dir, format: PhantomData }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Versioned<T> {
    #[schemars(range(min = 1))]
    version: u64,
    #[serde(flatten)]
    body: T,
}

enum Found<T> {
    Nothing,
    Sound {
        body: T,
        bytes: Vec<u8>,
    },
    /// With what is wrong, in a line.
    Damaged(String),
}

pub(crate) struct VersionedFile<'a, T> {
    storage: &'a Storage,
    dir: &'a Path,
    format: PhantomData<T>,
}

impl<T: Format> VersionedFile<'_, T> {
    /// What the file holds, or else the default, with a notice if all is not well.
    pub(crate) fn load(&self) -> (T, Option<Phrase>) {
        let mut notice = None;
        let mut found = self.read(&self.file());
        if matches!(found, Ok(Found::Damaged(_))) {
            let _lock = self.storage.lock_folder(self.dir);
            found = self.read_or_repair(&mut notice);
            if let Err(error) = &found
                && let Ok(Found::Sound { body, .. }) = self.read(&self.backup())
            {
                let notice = Phrase::new("notice.backupInUse").with("file", Self::name());
                return (body, Some(notice.with("cause", error)));
            }
        }
        match found {
            Ok(Found::Sound { body, .. }) => (body, notice),
            Ok(_) => (T::default(), notice),
            Err(error) => {
                (T::default(), Some(Phrase::new("notice.notLoaded").with("cause", error)))
            }
        }
    }

    /// Writes what `merge` makes of the file's present contents, which become the backup.
    pub(crate) fn save(&self, merge: impl FnOnce(Option<T>) -> T) -> Result<(), SaveError> {
        self.storage.create_folder(self.dir)?;
        let _lock = self.storage.lock_folder(self.dir);
        self.storage.sweep(&self.file());
        self.storage.sweep(&self.backup());
        let (saved, previous) = match self.read_or_repair(&mut None)? {
            Found::Sound { body, bytes } => (Some(body), Some(bytes)),
            _ => (None, None),
        };
        let file = self.file();
        let bytes = Self::encode(merge(saved)).map_err(SaveError::writing(&file))?;
        match previous {
            Some(previous) if previous == bytes => return Ok(()),
            Some(previous) => self.storage.write(&self.backup(), &previous)?,
            None => {}
        }
        self.storage.write(&file, &bytes)
    }

    /// Keeps a damaged file aside and puts the backup in its place. The lock must be held.
    fn read_or_repair(&self, notice: &mut Option<Phrase>) -> Result<Found<T>, SaveError> {
        let file = self.file();
        let found = self.read(&file)?;
        let Found::Damaged(cause) = found else { return Ok(found) };
        let backup = self.read(&self.backup())?;
        let mut names = (1..).map(|count| format!("{}.damaged-{count}.json", T::NAME));
        let copy =
            names.find(|name| !self.storage.exists(&self.dir.join(name))).unwrap_or_default();
        let aside = self.dir.join(&copy);
        let outcome = if let Found::Sound { bytes, .. } = &backup {
            self.restore(bytes, &aside)?;
            Phrase::new("notice.restored")
        } else {
            self.storage.rename(&file, &aside).map_err(SaveError::writing(&file))?;
            Phrase::new("notice.afresh")
        };
        *notice = Some(outcome.with("file", Self::name()).with("copy", copy).with("cause", cause));
        Ok(backup)
    }

    /// The damaged file is copied and not moved. Were the repair then cut short, the next start
    /// would find no file, begin afresh, and in time save over the backup.
    fn restore(&self, backup: &[u8], aside: &Path) -> Result<(), SaveError> {
        self.storage.write_by(aside, |copy| {
            io::copy(&mut self.storage.open(&self.file())?, copy)?;
            Ok(())
        })?;
        let restored = self.storage.write(&self.file(), backup);
        if restored.is_err() {
            self.storage.remove(aside).ok();
        }
        restored
    }

    fn read(&self, path: &Path) -> Result<Found<T>, SaveError> {
        let bytes = match self.storage.read(path) {
            Ok(bytes) => bytes,
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
            Err(cause) => return Err(SaveError::Read { path: path.to_owned(), cause }),
        };
        let (version, cause) = match load::parse::<Versioned<T>>(T::NAME, &bytes) {
            Ok(file) if file.version <= T::VERSION => {
                return Ok(Found::Sound { body: file.body, bytes });
            }
            Ok(file) => (Some(file.version), String::new()),
            // A newer file may hold anything beside its version.
            Err(report) => {
                let anything =
                    load::parse::<serde_json::Value>(T::NAME, &bytes).unwrap_or_default();
                (anything["version"].as_u64(), report.to_string().lines().take(1).collect())
            }
        };
        match version.filter(|&version| version > T::VERSION) {
            Some(version) => Err(SaveError::Newer { path: path.to_owned(), version }),
            None => Ok(Found::Damaged(cause)),
        }
    }

    /// Refuses what could not be read back, such as a volume out of range.
    fn encode(body: T) -> io::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, body })?;
        bytes.push(b'\n');
        load::parse::<Versioned<T>>(T::NAME, &bytes).map_err(io::Error::other)?;
        Ok(bytes)
    }

    fn name() -> String {
        format!("{}.json", T::NAME)
    }

    fn file(&self) -> PathBuf {
        self.dir.join(Self::name())
    }

    fn backup(&self) -> PathBuf {
        self.dir.join(format!("{}.backup.json", T::NAME))
    }
}
