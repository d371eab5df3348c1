//! A whole profile as one zip, to move it between a page and a desktop, or to keep a copy.
//!
//! Importing loses nothing. Progress is joined, and of two files with one name the one that does not
//! get it goes to `imported/`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Profile;
use super::campaigns::Campaigns;
use super::progress::SavedProgress;
use super::settings::Settings;
use super::shelf::Shelf;
use super::versioned::Format;
use crate::files::bundle::zip::{self, Zip};
use crate::files::bundle::{Bytes, name_of};
use crate::files::storage::{SaveError, Storage, file_name};
use crate::rules::campaign::Progress;
use crate::rules::content::Phrase;
use crate::rules::matchplay::Replay;

/// The file by which such a zip is known.
const MARK: &str = "polterex-profile.json";
const VERSION: u64 = 1;
const PROGRESS: &str = "progress.json";
/// The JSON files that are merged, and not copied.
const LISTS: [&str; 3] = ["settings", "packs", "campaigns"];
const FOLDERS: [&str; 8] =
    ["replays", "towns", "stamps", "packs", "removed-packs", "workshop", "campaigns", "imported"];

/// Whether a file of a profile goes with it.
fn travels(name: &str) -> bool {
    let top = name.split('/').next().unwrap_or_default();
    let is_own = if top == name {
        name == PROGRESS || is_a_list(name.as_ref())
    } else {
        FOLDERS.contains(&top)
    };
    let is_spare = name.ends_with(".backup.json") || name.ends_with("-last.replay");
    // On Windows a colon would name a drive or a hidden stream.
    is_own && !is_spare && !name.contains("/.") && !name.contains(':')
}

impl Profile {
    pub(crate) fn to_zip(&self) -> io::Result<Bytes> {
        let mark = json!({"format": "polterex-profile", "version": VERSION});
        let mut files = vec![(MARK.to_owned(), format!("{mark}\n").into_bytes())];
        for path in self.storage.files_under(&self.root) {
            let name = name_of(path.strip_prefix(&self.root).unwrap_or(&path))?;
            if travels(&name) {
                let mut bytes = Vec::new();
                self.storage.open(&path)?.read_to_end(&mut bytes)?;
                files.push((name, bytes));
            }
        }
        zip::pack_marked(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])), MARK)
    }

    /// Nothing if the file is no zip of a profile. One with any fault is refused before a file is written.
    pub(crate) fn import(&self, path: &Path) -> Option<Result<(), String>> {
        let zip = Zip::marked_by(zip::bytes_of(&self.storage, path).ok()?.into(), MARK).ok()?;
        zip.names().iter().find(|name| *name == MARK)?;
        Some(unpack(&zip).and_then(|other| self.take_in(&other).map_err(|it| it.to_string())))
    }

    fn take_in(&self, other: &Self) -> Result<(), SaveError> {
        let folders = self.campaigns().take_in(&other.campaigns().file().load().0);
        for path in other.storage.files_under(&other.root) {
            let name = path.strip_prefix(&other.root).unwrap_or(&path);
            let moved = folders.iter().find_map(|(theirs, ours)| {
                let within = name.strip_prefix(Path::new("campaigns").join(theirs)).ok()?;
                Some(Path::new("campaigns").join(ours).join(within))
            });
            let name = moved.unwrap_or_else(|| name.to_owned());
            if is_progress(&name) {
                self.join_progress(&name, progress_at(&other.storage, &path).0)?;
            } else if !is_a_list(&name) {
                let unread = |cause| SaveError::Read { path: path.clone(), cause };
                self.take_file(&name, &other.storage.read(&path).map_err(unread)?)?;
            }
        }
        let shelf = |it: &Self| Shelf::new(&it.storage, &it.root);
        shelf(self).take_order_of(&shelf(other))?;
        if !other.storage.exists(&other.root.join(Settings::NAME).with_extension("json")) {
            return Ok(());
        }
        // The window's size suits this screen, and not that one.
        Settings::file(&self.storage, &self.root).save(|saved| {
            let Settings { fullscreen, window_scale, .. } = saved.unwrap_or_default();
            Settings { fullscreen, window_scale, ..other.load_settings().0 }
        })
    }

    fn join_progress(&self, name: &Path, theirs: Progress) -> Result<(), SaveError> {
        let path = self.root.join(name);
        SavedProgress::file(&self.storage, path.parent().unwrap_or(&self.root)).save(|saved| {
            let Some(mut ours) = saved.map(Progress::from) else { return theirs.into() };
            ours.absorb(&theirs);
            ours.repeat_trades(&Progress::default(), &theirs);
            ours.into()
        })
    }

    fn take_file(&self, name: &Path, theirs: &[u8]) -> Result<(), SaveError> {
        let path = self.root.join(name);
        if !self.storage.exists(&path) {
            return self.storage.write_within(&path, theirs);
        }
        let ours = self.storage.read(&path);
        let ours = ours.map_err(|cause| SaveError::Read { path: path.clone(), cause })?;
        if ours == theirs {
            return Ok(());
        }
        let score = |bytes: &[u8]| Some(Replay::from_bytes(bytes).ok()?.verdict.score);
        let is_better = file_name(name).ends_with("-best.replay") && score(theirs) > score(&ours);
        self.set_aside(name, if is_better { &ours } else { theirs })?;
        if is_better { self.storage.write(&path, theirs) } else { Ok(()) }
    }

    fn set_aside(&self, name: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        let place = |count: u32| self.root.join("imported").join(count.to_string()).join(name);
        let is_free = |path: &PathBuf| {
            !self.storage.exists(path) || self.storage.read(path).is_ok_and(|it| it == bytes)
        };
        self.storage.write_within(&(1..).map(place).find(is_free).unwrap_or_default(), bytes)
    }
}

fn is_a_list(name: &Path) -> bool {
    LISTS.iter().any(|stem| Path::new(stem).with_extension("json") == name)
}

/// The campaign's own, or a pack's.
fn is_progress(name: &Path) -> bool {
    let is_a_packs = name.starts_with("campaigns") && name.iter().count() == 3;
    name == Path::new(PROGRESS) || is_a_packs && name.ends_with(PROGRESS)
}

/// With anything that loading it had to say.
fn progress_at(storage: &Storage, path: &Path) -> (Progress, Option<Phrase>) {
    let (saved, notice) = SavedProgress::file(storage, path.parent().unwrap_or(path)).load();
    (saved.into(), notice)
}

/// Into memory, where it is checked.
fn unpack(zip: &Zip) -> Result<Profile, String> {
    let read = |name: &str| zip.read(name).map_err(|cause| format!("{name:.80}: {cause}"));
    let mark: Value = serde_json::from_slice(&read(MARK)?).map_err(|it| format!("{MARK}: {it}"))?;
    if mark["version"] != VERSION {
        return Err("it is from a newer Polterex".into());
    }
    let other = Profile::new(Storage::memory(), "zip".into());
    let mut faults = Vec::new();
    for name in zip.names().into_iter().filter(|name| travels(name)) {
        let path = other.root.join(&name);
        other.storage.write_within(&path, &read(&name)?).map_err(|it| it.to_string())?;
        if is_progress(name.as_ref()) {
            faults.push((name, progress_at(&other.storage, &path).1));
        }
    }
    let campaigns = Campaigns { storage: &other.storage, root: &other.root };
    let shelf = Shelf::new(&other.storage, &other.root);
    let notices = [other.load_settings().1, shelf.notice(), campaigns.file().load().1];
    faults.extend(LISTS.map(|stem| format!("{stem}.json")).into_iter().zip(notices));
    match faults.into_iter().find(|(_, notice)| notice.is_some()) {
        Some((name, _)) => Err(format!("its {name:.80} is damaged, or is from a newer Polterex")),
        None => Ok(other),
    }
}
