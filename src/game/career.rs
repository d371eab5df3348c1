//! The player's way through the data that is in use: what is open, what is won, and saving that.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::data;
use super::launch::{Launch, fresh_seed};
use super::online::Online;
use super::play_request::{Entry, PlayKind, PlayRequest};
use super::records::Records;
use super::route::{Link, Route};
use super::tuner::Tuner;
use super::ui::Ui;
use crate::files::load::Identity;
use crate::files::replay::{RecordedRun, SetAside};
use crate::files::save::Profile;
use crate::rules::campaign::Progress;
use crate::rules::content::city::City;
use crate::rules::content::{Content, Level, LevelId, MutationId, Style, TownId, WorldId, say};
use crate::rules::hometown::Hometown;
use crate::rules::matchplay::Replay;
use crate::rules::modes::Mode;
use crate::rules::sim::{Game, Seat};
use crate::view::ui::swatches;

pub struct Career {
    pub launch: Launch,
    pub content: Content,
    pub(super) identity: Identity,
    pub progress: Progress,
    /// The game that ended last, and its style.
    pub wreck: Option<(Game, Style)>,
    /// The mutations that each seat brings from the last city of an endless run.
    pub(super) carried: [Vec<MutationId>; Seat::COUNT],
    /// The run to beat, once a challenge has been opened.
    pub(super) challenge: Option<RecordedRun>,
    pub(super) tuner: Tuner,
    pub(super) online: Online,
    /// Without one nothing is saved.
    pub(super) profile: Option<Profile>,
}

impl Career {
    /// Takes up the progress and the replays that belong to the identity.
    pub(super) fn open_progress(&mut self, ui: &mut Ui) {
        let Some(profile) = &mut self.profile else {
            self.progress = Progress::default();
            return;
        };
        ui.pass_on(profile.notice_of_campaigns());
        let identify =
            |pile: &[PathBuf]| Some(data::load(&self.launch.storage, pile).ok()?.identity);
        if let Err(error) = profile.join_stranded(&self.launch.source().sources(), &identify) {
            ui.not_saved(error);
        }
        *profile = profile.for_data(self.identity.clone());
        let (progress, notice) = profile.load_progress();
        ui.pass_on(notice);
        self.progress = progress;
        self.progress.follow_levels(&self.content);
    }

    pub(super) fn save_progress(&self, ui: &mut Ui) {
        if let Some(Err(error)) = self.profile_in_use().map(|it| it.save_progress(&self.progress)) {
            ui.not_saved(error);
        }
    }

    pub(super) fn records(&self) -> Records<'_> {
        Records(self.profile_in_use())
    }

    pub(super) fn save_replay(&mut self, ui: &mut Ui, kind: PlayKind, replay: &Replay) {
        if self.tuner.is_editing && replay.is_won() {
            self.tuner.wins.push(replay.clone());
        }
        let handicaps = self.handicaps(ui, kind);
        let (key, file) = match self.records().keep(&self.content, kind, &handicaps, replay) {
            Ok(None) => return,
            Ok(Some(SetAside::Retired(file))) => ("notice.runRetired", file),
            Ok(Some(SetAside::Damaged(file))) => ("notice.runDamaged", file),
            Err(error) => return ui.not_saved(error),
        };
        ui.tell(say!(ui.text, key, file = file.display()));
    }

    /// Whether every path and world is open.
    pub(super) fn is_touring(&self) -> bool {
        self.launch.touring || self.tuner.is_editing
    }

    pub(super) fn open_worlds(&self) -> Vec<WorldId> {
        if self.is_touring() {
            self.content.worlds_in_order().iter().map(|world| world.id).collect()
        } else {
            self.progress.open_worlds(&self.content)
        }
    }

    /// The seed is the command line's, else the level's own, else new.
    pub fn request(&self, level: LevelId, entry: Entry) -> PlayRequest {
        let seed = self.launch.seed.or(self.content.levels[&level].seed).unwrap_or_else(fresh_seed);
        PlayRequest { kind: PlayKind::Level(level, entry), seed }
    }

    /// Where giving a game up leads.
    pub(super) fn way_out(&self, request: PlayRequest) -> Link {
        match Link::out_of(request) {
            Link { route: Route::Title, .. } if self.tuner.is_editing => {
                Link::new("link.editor", Route::Title)
            }
            link => link,
        }
    }

    /// The unsaved experiment that is played in place of a request's level, if there is one.
    pub fn experiment(&self, request: PlayRequest) -> Option<&Level> {
        self.tuner.experiment.as_ref().filter(|level| request.kind.level() == Some(level.id))
    }

    /// What is played in the editor is no part of the player's record.
    fn profile_in_use(&self) -> Option<&Profile> {
        if self.tuner.is_editing { None } else { self.profile.as_ref() }
    }

    /// The page that links lead to.
    pub(super) fn site<'a>(&'a self, ui: &'a Ui) -> Option<&'a str> {
        self.launch.page.as_deref().or(ui.settings.site.as_deref())
    }

    /// Keeps a town that has just been imported, and gives the way into it.
    pub(crate) fn adopt(&mut self, ui: &mut Ui, town: Hometown) -> Route {
        let city = town.city;
        let id = TownId::of(&city);
        let tuning = &self.content.tuning;
        if let Some(profile) = &self.profile
            && let Err(error) = profile.towns().keep(&city, tuning, &swatches(tuning))
        {
            ui.not_saved(error);
        }
        if town.is_filled_in {
            ui.tell(say!(ui.text, "notice.filledIn"));
        }
        self.content.hometowns.insert(id, Arc::new(city));
        self.town_route(id)
    }

    pub(super) fn town_route(&self, id: TownId) -> Route {
        Route::Play(PlayRequest::of_mode(Mode::Town(id), self.launch.any_seed()))
    }

    /// The `old` content's towns, less any that name what the session's lacks.
    pub(super) fn towns_that_fit(&self, old: &Content) -> BTreeMap<TownId, Arc<City>> {
        let mut towns = old.hometowns.clone();
        towns.retain(|_, city| City::checked(city.drawing(), &self.content.tuning).is_ok());
        towns
    }

    /// Reads those that are kept into the content.
    pub(super) fn open_towns(&mut self, ui: &mut Ui) {
        let Some(profile) = &self.profile else { return };
        for town in profile.towns().all(&self.content.tuning) {
            match town {
                Ok(city) => drop(self.content.hometowns.insert(TownId::of(&city), Arc::new(city))),
                Err(cause) => ui.not_loaded(cause),
            }
        }
    }
}
