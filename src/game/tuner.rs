//! What the tuner's panel leaves behind it when it closes.

use std::path::Path;

use crate::files::load::LevelsFile;
use crate::rules::content::Level;

pub(crate) struct Tuner {
    /// A level as the panel has turned it, and as it has not been saved. It is played in place of
    /// the real one until the player leaves that, and no game of it is recorded.
    pub experiment: Option<Level>,
    /// Whether the flat world is drawn over the city.
    pub shows_overlay: bool,
    /// How many times as wide as usual the view is.
    pub zoom: f32,
    /// The file that the levels were loaded from, as it was then, or why there is none.
    pub levels_file: Result<LevelsFile, String>,
}

impl Tuner {
    pub(crate) fn new(data: Option<&Path>) -> Self {
        Self { experiment: None, shows_overlay: false, zoom: 1.0, levels_file: levels_file(data) }
    }

    /// The folder has been loaded again.
    pub(crate) fn follow(&mut self, data: Option<&Path>) {
        self.experiment = None;
        self.levels_file = levels_file(data);
    }
}

fn levels_file(data: Option<&Path>) -> Result<LevelsFile, String> {
    let folder = data.ok_or("the game was started without --data")?;
    LevelsFile::open(folder).map_err(|report| report.to_string())
}
