//! What the tuner's panel and the editor leave behind them while a level is played.

use super::workshop::Workshop;
use crate::files::draft::Side;
use crate::rules::content::{Content, Level};
use crate::rules::matchplay::Replay;

pub(crate) struct Tuner {
    /// Whether the content is the editor's. Then every path is open, and no progress is saved.
    pub is_editing: bool,
    /// A level as the panel has turned it, or with its start at the editor's cursor. It is played
    /// in place of the real one until the player leaves that, and no game of it is recorded.
    pub experiment: Option<Level>,
    /// The panel's unsaved changes, while it is closed.
    pub workshop: Option<Workshop>,
    /// The games that have been won since the editor was last on the screen.
    pub wins: Vec<Replay>,
    /// Whether the flat world is drawn over the city.
    pub shows_overlay: bool,
    /// How many times as wide as usual the view is.
    pub zoom: f32,
}

impl Default for Tuner {
    fn default() -> Self {
        Self {
            is_editing: false,
            experiment: None,
            workshop: None,
            wins: Vec::new(),
            shows_overlay: false,
            zoom: 1.0,
        }
    }
}

impl Tuner {
    pub(crate) fn forget(&mut self) {
        self.experiment = None;
        self.workshop = None;
    }

    /// The data has been loaded again as `content`. Dials that are not saved stay as they were
    /// turned, but for any that the files have just set.
    pub(crate) fn follow_files(&mut self, content: &Content) {
        let Some(workshop) = &mut self.workshop else { return self.forget() };
        workshop.draft.follow_files();
        workshop.draft.merge_outside_changes(Some(Side::Theirs));
        if workshop.draft.is_saved() {
            return self.forget();
        }
        workshop.look();
        let tried = self.experiment.take().zip(workshop.loaded());
        let level = tried.and_then(|(old, loaded)| loaded.content.levels.get(&old.id));
        self.experiment = level.filter(|&it| content.levels.get(&it.id) != Some(it)).cloned();
    }
}
