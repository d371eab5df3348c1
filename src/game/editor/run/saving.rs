//! Saving, exporting, and keeping wins as proofs.

use crate::files::draft::Side;
use crate::files::export::{Export, export};
use crate::files::output::Outputs;
use crate::files::proof::{self, Prover};
use crate::game::editor::state::EditorState;
use crate::game::library::Library;
use crate::game::ui::Ui;
use crate::game::workshop::keep_bot_proofs;
use crate::platform::jobs::Job;
use crate::rules::content::say;
use crate::rules::matchplay::Replay;
use crate::view::audio::{MUSICIAN, SoundEffect};

impl EditorState {
    pub(super) fn resolve_clashes(&mut self, winner: Side, ui: &mut Ui) {
        match self.workshop.draft.resolve_clashes(winner) {
            Ok(kept) if kept.is_empty() => {}
            Ok(kept) => {
                let kept: Vec<_> = kept.iter().map(|path| path.display().to_string()).collect();
                let key = if winner == Side::Mine { "editor.insisted" } else { "editor.yielded" };
                self.news = say!(ui.text, key, files = kept.join(", "));
            }
            Err(error) => ui.not_saved(error),
        }
        self.workshop.look();
    }

    pub(super) fn switch_work(&mut self, ui: &mut Ui) {
        match self.workshop.draft.switch_work() {
            Ok(()) => self.news = say!(ui.text, "editor.switched"),
            Err(error) => ui.not_saved(error),
        }
        self.workshop.look();
    }

    /// Keeps each that proves its level.
    pub(in crate::game::editor) fn take_wins(
        &mut self,
        wins: Vec<Replay>,
        ui: &Ui,
        library: &Library,
    ) {
        for replay in wins {
            let id = replay.level;
            let bytes = replay.to_bytes().ok();
            let own = self.workshop.own_levels().contains(&id) && self.workshop.is_finished(id);
            if let Some(bytes) = bytes
                && own
                && proof::judge(replay, &library.career.content).is_some()
            {
                self.workshop.draft.write(&proof::file_of(id), Some(bytes.into()));
                self.workshop.apply(&[]);
                self.news = say!(ui.text, "editor.proven");
            } else if own {
                self.news = say!(ui.text, "editor.noProof");
            }
        }
    }

    /// Says whether the export has just ended.
    pub(in crate::game::editor) fn finish_export(&mut self, ui: &mut Ui) -> bool {
        match Job::finish(&mut self.exporting) {
            None => return false,
            Some(Err(cause)) => {
                self.news.clear();
                ui.not_saved(cause);
            }
            Some(Ok(Export { file, provers, left_out })) => {
                let file = ui.hand_over(&file);
                log::info!("exported={}", file.escape_debug());
                let unproven = provers.values().filter(|it| it.is_none()).count() as u64;
                let key = if unproven == 0 { "editor.exported" } else { "editor.unproven" };
                self.news = say!(ui.text, key, file = file, count = unproven);
                if !left_out.is_empty() {
                    let files = left_out.join(", ");
                    log::info!("left_out={}", files.escape_debug());
                    let list =
                        say!(ui.text, "editor.leftOut", count = left_out.len(), files = files);
                    self.news = format!("{} {list}", self.news);
                }
                self.provers = provers;
                ui.sound(SoundEffect::MenuConfirm);
            }
        }
        true
    }

    /// Says whether it did.
    pub(super) fn save(&mut self, ui: &mut Ui) -> bool {
        let saved = self.workshop.draft.save();
        self.news = match &saved {
            Ok(()) => {
                log::info!("saved");
                let folder = self.workshop.draft.dir().unwrap_or("".as_ref()).display();
                let key = if ui.is_in_a_page { "editor.savedInPage" } else { "editor.saved" };
                say!(ui.text, key, folder = folder)
            }
            Err(error) if self.workshop.draft.clashes().is_empty() => {
                say!(ui.text, "notice.notSaved", cause = error)
            }
            Err(error) => say!(ui.text, "editor.clash", cause = error),
        };
        ui.sound(if saved.is_ok() { SoundEffect::MenuConfirm } else { SoundEffect::Denied });
        saved.is_ok()
    }

    /// The zip goes beside the pack's folder.
    pub(super) fn export(&mut self, ui: &mut Ui) {
        if self.exporting.is_some()
            || !self.allow(self.workshop.loaded().is_some(), ui)
            || !self.save(ui)
        {
            return;
        }
        let below = self.workshop.below.clone();
        let pack = self.workshop.draft.bundle();
        self.news = say!(ui.text, "editor.exporting");
        self.exporting = Some(Job::start(move || {
            let made = export(&below, &pack, None, Outputs::new(pack.storage(), false), MUSICIAN)
                .map_err(|it| it.to_string())?;
            let by_bots = made.provers.iter().filter(|(_, prover)| **prover == Some(Prover::Bot));
            keep_bot_proofs(&made.file, &pack, by_bots.map(|(id, _)| *id))
                .map_err(|it| it.to_string())?;
            Ok(made)
        }));
    }
}
