//! What the screens share: the data, the player's profile, and the sounds and notices to come.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::PathBuf;

use super::route::{Go, Route, Visit};
use crate::audio::{Cue, Effect};
use crate::campaign::Progress;
use crate::content::{Content, LevelId, NodeId, WorldId};
use crate::dice::fresh_seed;
use crate::load::LevelsFile;
use crate::replay::{Replay, Shelf};
use crate::save::{Profile, Settings};

/// What the command line asked for.
#[derive(Clone, Default)]
pub struct Launch {
    pub profile: Option<PathBuf>,
    pub data: Option<PathBuf>,
    pub seed: Option<u64>,
    pub autoplay: bool,
    pub invincible: bool,
    /// Every path and world is open, and nothing is saved.
    pub touring: bool,
}

impl Launch {
    pub(super) fn levels_file(&self) -> Result<LevelsFile, String> {
        let folder = self.data.as_deref().ok_or("the game was started without --data")?;
        LevelsFile::open(folder).map_err(|report| report.to_string())
    }
}

pub struct Session {
    pub launch: Launch,
    pub content: Content,
    pub progress: Progress,
    pub settings: Settings,
    /// Whether the flat world is drawn over the city.
    pub(super) shows_blueprint: bool,
    /// The file that the levels were loaded from, as it was then, or why there is none.
    pub(super) levels_file: Result<LevelsFile, String>,
    pub(super) cues: Vec<Cue>,
    pub(super) notices: VecDeque<String>,
    profile: Option<Profile>,
}

impl Session {
    pub fn new(content: Content, launch: Launch) -> Self {
        let profile = launch.profile.clone().map(Profile::at).filter(|_| !launch.touring);
        let (progress, progress_notice) =
            profile.as_ref().map(Profile::load_progress).unwrap_or_default();
        let (settings, settings_notice) =
            profile.as_ref().map(Profile::load_settings).unwrap_or_default();
        let (levels_file, cues, notices) = (launch.levels_file(), Vec::new(), VecDeque::new());
        let mut session = Self {
            launch,
            content,
            progress,
            settings,
            shows_blueprint: false,
            levels_file,
            cues,
            notices,
            profile,
        };
        progress_notice.into_iter().chain(settings_notice).for_each(|notice| session.tell(notice));
        session
    }

    /// The seed is the command line's, else the level's own, else new.
    pub fn visit(&self, level: LevelId, node: Option<(WorldId, NodeId)>) -> Visit {
        let seed = self.launch.seed.or(self.content.levels[&level].seed).unwrap_or_else(fresh_seed);
        Visit { node, ..Visit::by_id(level, seed) }
    }

    pub fn patrol_visit(&self, world: WorldId, level: LevelId) -> Visit {
        Visit { patrol: Some(world), ..self.visit(level, None) }
    }

    /// What FIRE on a level node does.
    pub(super) fn fire(&self, visit: Visit) -> Go {
        Go::To(Route::Play(visit))
    }

    pub(super) fn open_worlds(&self) -> Vec<WorldId> {
        if self.launch.touring {
            self.content.worlds.keys().copied().collect()
        } else {
            self.progress.open_worlds(&self.content)
        }
    }

    pub(super) fn sound(&mut self, effect: Effect) {
        self.cues.push(Cue::centred(effect));
    }

    /// Shows a notice in the window, and logs it.
    pub(super) fn tell(&mut self, notice: impl Display) {
        let notice = notice.to_string();
        if !self.notices.contains(&notice) {
            log::warn!("{}", notice.escape_debug());
            self.notices.push_back(notice);
        }
    }

    pub(super) fn save_progress(&mut self) {
        self.report(self.profile.as_ref().map(|profile| profile.save_progress(&self.progress)));
    }

    pub(super) fn save_settings(&mut self) {
        self.report(self.profile.as_ref().map(|profile| profile.save_settings(&self.settings)));
    }

    pub(super) fn save_replay(&mut self, replay: &Replay) {
        let data = self.launch.data.as_deref();
        self.report(
            self.profile
                .as_ref()
                .map(|profile| Shelf::in_profile(profile.dir(), data).keep(replay)),
        );
    }

    /// The game goes on when something cannot be saved.
    fn report(&mut self, saved: Option<Result<(), impl Display>>) {
        if let Some(Err(error)) = saved {
            self.tell(format!("Not saved: {error}"));
        }
    }
}
