//! What the tuner's panel and the editor leave behind them while a level is played.

use super::workshop::Workshop;
use crate::files::replay::Replay;
use crate::rules::content::Level;

pub(crate) struct Tuner {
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
        Self { experiment: None, workshop: None, wins: Vec::new(), shows_overlay: false, zoom: 1.0 }
    }
}

impl Tuner {
    pub(crate) fn forget(&mut self) {
        self.experiment = None;
        self.workshop = None;
    }
}
