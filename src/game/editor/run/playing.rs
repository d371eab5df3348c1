//! Having a level played: by its maker, or by the bots.

use std::sync::Arc;

use crate::game::editor::command::Tab;
use crate::game::editor::confirmation::Confirmation;
use crate::game::editor::state::EditorState;
use crate::game::library::Library;
use crate::game::play_request::PlayRequest;
use crate::game::route::{Go, Route};
use crate::game::ui::Ui;
use crate::game::workshop::{Aim, Search, Survey};
use crate::rules::content::city::City;
use crate::rules::content::{CitySource, Level, NodeId, say};
use crate::rules::drafting::starting_near;

impl EditorState {
    /// Says whether anything has come of the bots.
    pub(in crate::game::editor) fn poll_bots(&mut self, ui: &Ui) -> bool {
        let is_surveyed =
            self.survey.as_mut().is_some_and(|survey| survey.poll() && survey.is_over());
        if is_surveyed {
            log::info!("surveyed");
        }
        // A question that is open is answered first.
        let is_free = self.confirmation.is_none() && !self.inspector.has_a_dialog();
        let Some(proposal) =
            (if is_free { self.search.as_mut().and_then(Search::poll) } else { None })
        else {
            return is_surveyed;
        };
        log::info!("proposed={}", proposal.turns.len());
        self.search = None;
        if proposal.turns.is_empty() {
            self.news = say!(ui.text, "aim.already");
        } else {
            self.news.clear();
            self.confirmation = Some(Confirmation::of_proposal(&proposal, &ui.text));
        }
        true
    }

    pub(super) fn survey(&mut self, ui: &mut Ui, library: &mut Library) {
        if self.make_ready(self.workshop.is_finished(self.level), ui, library) {
            self.survey = Some(Survey::start(&library.career.content, self.level, self.seed()));
        }
    }

    pub(super) fn aim(&mut self, aim: Aim, ui: &mut Ui, library: &mut Library) {
        if self.survey.is_none() {
            self.survey(ui, library);
        }
        if self.survey.is_some() {
            self.search = Some(Search::start(&self.workshop, self.level, self.seed(), aim));
            self.news = say!(ui.text, "aim.searching");
        }
    }

    pub(super) fn play(
        &mut self,
        is_from_the_start: bool,
        ui: &mut Ui,
        library: &mut Library,
    ) -> Option<Go> {
        if !self.make_ready(
            self.tab == Tab::World || self.workshop.is_finished(self.level),
            ui,
            library,
        ) {
            return None;
        }
        if self.tab == Tab::World {
            library.career.progress.set_place(self.world, self.chart.chosen.unwrap_or(NodeId(0)));
            return Some(Go::Park(Route::map_of(self.world)));
        }
        let moved = |level: &Level| {
            let drawing = starting_near(self.map_view.drawing.clone()?, self.map_view.cursor);
            let city = City::try_from(drawing).ok()?;
            Some(Level { city: CitySource::Drawn(Arc::new(city)), ..level.clone() })
        };
        let level = library.career.content.levels.get(&self.level)?;
        library.career.tuner.experiment = if is_from_the_start { None } else { moved(level) };
        Some(Go::Park(Route::Play(PlayRequest::by_id(self.level, self.seed()))))
    }

    /// Puts the pack into use, with stand-ins for its unfinished levels. Says whether it could.
    fn make_ready(&mut self, is_finished: bool, ui: &mut Ui, library: &mut Library) -> bool {
        let playable = if is_finished { self.workshop.playable() } else { None };
        let is_ready = playable.map(|loaded| library.take_data(ui, loaded.into_owned())).is_some();
        self.allow(is_ready, ui)
    }
}
