//! Files that the player takes away or brings: clips, replays and whole profiles.

use std::path::Path;

use super::career::Career;
use super::library::Library;
use super::route::{Go, Route};
use super::ui::Ui;
use crate::files::save::Profile;
use crate::files::storage::file_name;
use crate::platform::clock;
use crate::rules::content::say;
use crate::rules::matchplay::Replay;

impl Career {
    /// Even while touring, when nothing is saved unasked.
    pub(super) fn whole_profile(&self) -> Option<Profile> {
        Some(Profile::new(self.launch.storage.clone(), self.launch.profile.clone()?))
    }

    /// Under a name that no file has. Gives what the player will find it by.
    pub(super) fn export(
        &self,
        ui: &mut Ui,
        stem: &str,
        end: &str,
        bytes: &[u8],
    ) -> Result<String, String> {
        let profile = self.whole_profile().ok_or_else(|| say!(ui.text, "notice.noProfile"))?;
        let path = profile.storage().unused_path(&profile.exports(), stem, end);
        profile.storage().write_within(&path, bytes).map_err(|error| error.to_string())?;
        log::info!("exported={}", path.display().to_string().escape_debug());
        Ok(ui.hand_over(&path))
    }

    pub(super) fn export_profile(&self, ui: &mut Ui) {
        let zip = self.whole_profile().ok_or_else(|| say!(ui.text, "notice.noProfile"));
        let zip = zip.and_then(|profile| profile.to_zip().map_err(|cause| cause.to_string()));
        let stem = format!("polterex-profile-{}", clock::today());
        match zip.and_then(|zip| self.export(ui, &stem, ".zip", &zip)) {
            Ok(file) => ui.tell(say!(ui.text, "share.saved", file = file)),
            Err(cause) => ui.not_saved(cause),
        }
    }

    /// A replay that has been dropped or chosen.
    pub(super) fn watch(&self, ui: &mut Ui, path: &Path) -> Option<Go> {
        match Replay::read(&self.launch.storage, path) {
            Ok(_) if self.tuner.is_editing => {
                ui.not_loaded(say!(ui.text, "notice.notWhileEditing"));
                None
            }
            Ok(replay) => Some(Go::To(Route::Watch(replay.into(), None))),
            Err(cause) => {
                ui.not_loaded(format!("{}: {cause}", file_name(path)));
                None
            }
        }
    }
}

impl Library {
    /// A profile is joined to this one, and any other zip is taken for a pack.
    pub(super) fn open_zip(&mut self, ui: &mut Ui, path: &Path) -> Option<Go> {
        let imported = self.career.whole_profile().and_then(|profile| profile.import(path));
        match imported {
            None => return self.install(ui, path),
            Some(Err(cause)) => ui.not_loaded(format!("{}: {cause}", file_name(path))),
            Some(Ok(())) => {
                log::info!("imported=profile");
                ui.reload_settings();
                ui.tell(say!(ui.text, "notice.profileImported"));
                if !self.career.tuner.is_editing {
                    self.load_again(ui);
                    self.career.open_progress(ui);
                    return Some(Go::To(Route::Title));
                }
            }
        }
        None
    }
}
