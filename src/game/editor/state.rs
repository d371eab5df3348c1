//! All that the editor is working on.

use std::collections::BTreeMap;

use super::chart::Chart;
use super::command::Tab;
use super::confirmation::Confirmation;
use super::form::Form;
use super::inspector::Inspector;
use super::map_view::MapView;
use super::problems::Problems;
use crate::files::draft::Address;
use crate::files::export::Export;
use crate::files::load::DataFile;
use crate::files::proof::{self, Prover};
use crate::game::library::Library;
use crate::game::ui::Ui;
use crate::game::workshop::{Search, Survey, Workshop};
use crate::platform::jobs::Job;
use crate::rules::content::{LevelId, Style, Text, WorldId};
use crate::rules::sim::Unsolved;

pub(super) type Provers = BTreeMap<LevelId, Option<Prover>>;

pub(super) struct EditorState {
    pub workshop: Workshop,
    pub level: LevelId,
    pub world: WorldId,

    pub tab: Tab,
    /// The forms that lie over the tab's page, each with the row that it was opened from.
    pub forms: Vec<(Address, usize)>,
    pub inspector: Inspector,
    pub map_view: MapView,
    pub chart: Chart,

    pub confirmation: Option<Confirmation>,
    /// The field that the next area drawn is for.
    pub area_for: Option<Address>,
    pub survey: Option<Survey>,
    pub search: Option<Search>,
    /// What the solver makes of the level, if it is a job.
    pub job_par: Option<Result<u32, Unsolved>>,
    /// What has just been done.
    pub news: String,
    pub problems: Problems,
    pub provers: Provers,
    pub exporting: Option<Job<Result<Export, String>>>,
    proving: Option<Job<Provers>>,
    /// The revisions of the workshop that is in use, that the provers are of, and that is on
    /// the map view, with its level and seed.
    adopted: Option<u32>,
    proven: Option<u32>,
    shown: Option<(u32, LevelId, u64)>,
}

impl EditorState {
    pub(super) fn new(workshop: Workshop, level: Option<LevelId>, seed: u64) -> Self {
        let own = workshop.own_levels().first().copied();
        Self {
            level: level.or(own).unwrap_or(LevelId(0)),
            workshop,
            world: WorldId(0),
            tab: Tab::Map,
            forms: Vec::new(),
            inspector: Inspector { seed, ..Inspector::default() },
            map_view: MapView::default(),
            chart: Chart::default(),

            confirmation: None,
            area_for: None,
            survey: None,
            search: None,
            job_par: None,
            news: String::new(),
            problems: Problems::default(),
            provers: Provers::new(),
            exporting: None,
            proving: None,
            adopted: None,
            proven: None,
            shown: None,
        }
    }

    pub(super) fn form<'a>(&'a self, text: &'a Text) -> Form<'a> {
        Form { workshop: &self.workshop, drawing: self.map_view.drawing.as_ref(), text }
    }

    pub(super) fn seed(&self) -> u64 {
        let own = self.workshop.value(&Address::level(self.level).key("seed"));
        own.as_u64().unwrap_or(self.inspector.seed)
    }

    /// The level's, or else any.
    pub(super) fn style(workshop: &Workshop, level: LevelId) -> Option<&Style> {
        let id = workshop.value(&Address::level(level).key("style"));
        let styles = &workshop.seen.styles;
        styles.iter().find(|style| *id == style.id.0).or(styles.first())
    }

    /// Whether the workshop has changed since [`EditorState::catch_up`].
    pub(super) fn is_behind(&self) -> bool {
        self.adopted != Some(self.workshop.revision)
    }

    /// Brings all that follows from the workshop up to date.
    pub(super) fn catch_up(&mut self, ui: &mut Ui, library: &mut Library) {
        let revision = self.workshop.revision;
        if self.adopted.replace(revision) != Some(revision) {
            self.workshop.draft.keep().unwrap_or_else(|error| ui.not_saved(error));
            if let Some(loaded) = self.workshop.loaded() {
                library.take_data(ui, loaded.clone());
            }
        }
        let ids = self.workshop.ids(DataFile::Levels);
        if !ids.contains(&self.level.0) {
            self.level = ids.last().copied().map_or(self.level, LevelId);
        }
        let wanted = (revision, self.level, self.seed());
        let before = self.map_view.extent();
        let was = self.shown.replace(wanted);
        if was != Some(wanted) {
            let is_another = was.is_none_or(|it| it.1 != self.level);
            let drawing = self.workshop.drawing(self.level, wanted.2);
            // An error in the record leaves the city as it last was.
            let last = self.map_view.drawing.take();
            let drawing = if is_another { drawing } else { drawing.or(last) };
            let workshop = &self.workshop;
            self.map_view.put(drawing, &workshop.tuning, Self::style(workshop, self.level));
            self.problems = Problems::find(&self.form(&ui.text), self.level, &self.map_view.flaws);
            self.survey = None;
            self.search = None;
            self.job_par = self.workshop.job_par(self.level, wanted.2);
            if is_another || before != self.map_view.extent() {
                self.map_view.frame_all();
            }
            if is_another {
                self.map_view.hands.selection = None;
                self.find_stop();
            }
        }
        if !self.workshop.seen.maps.iter().any(|world| world.id == self.world) {
            self.world = self.workshop.seen.maps.first().map_or(self.world, |world| world.id);
        }
        let old = self.chart.world.replace(self.workshop.world(self.world));
        if old.is_none_or(|old| old.id != self.world) {
            self.chart.frame_all();
        }
        self.map_view.is_loaded = self.tab == Tab::Map;
        self.map_view.wants_area = self.area_for.is_some();
    }

    /// Says whether there is news of any proof.
    pub(super) fn prove(&mut self) -> bool {
        if let Some(provers) = Job::finish(&mut self.proving) {
            self.provers = provers;
            return true;
        }
        if self.proving.is_none()
            && self.proven.replace(self.workshop.revision) != Some(self.workshop.revision)
            && let Some(content) = self.workshop.loaded().map(|it| it.content.clone())
        {
            let pack = self.workshop.draft.bundle();
            let levels = self.workshop.own_levels();
            self.proving = Some(Job::start(move || {
                levels.into_iter().map(|id| (id, proof::prover(&pack, &content, id))).collect()
            }));
        }
        false
    }

    fn find_stop(&mut self) {
        if let Some((world, node)) = self.workshop.stop_of(self.level) {
            self.world = world;
            self.chart.chosen = Some(node.id);
        }
    }
}
