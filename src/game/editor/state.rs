//! All that the editor is working on.

use std::collections::{BTreeMap, BTreeSet};

use super::chart::Chart;
use super::command::Tab;
use super::confirmation::Confirmation;
use super::form::Form;
use super::inspector::Inspector;
use super::map_view::MapView;
use crate::files::draft::Address;
use crate::files::export::Export;
use crate::files::load::DataFile;
use crate::files::proof::{self, Prover};
use crate::game::library::Library;
use crate::game::ui::Ui;
use crate::game::workshop::{Survey, Workshop};
use crate::platform::jobs::Job;
use crate::rules::content::{LevelId, Text, WorldId};
use crate::rules::sim::Unsolved;
use crate::rules::units::Tile;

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
    pub survey: Option<Survey>,
    /// What the solver makes of the level, if it is a job.
    pub job_par: Option<Result<u32, Unsolved>>,
    /// What has just been done.
    pub news: String,
    /// Which of the problems is shown.
    pub problem: usize,
    pub provers: Provers,
    pub exporting: Option<Job<Result<Export, String>>>,
    proving: Option<Job<Provers>>,
    /// The revisions of the workshop that is in use, that the provers are of, and that is on
    /// the map view, with its level and seed.
    adopted: Option<u32>,
    proven: Option<u32>,
    shown: Option<(u32, LevelId, u64)>,
}

/// An error or a warning, as the editor shows it.
pub(super) struct Problem {
    pub words: String,
    pub is_error: bool,
    pub level: Option<LevelId>,
    pub at: Option<Tile>,
}

impl EditorState {
    pub(super) fn new(workshop: Workshop, level: Option<LevelId>, seed: u64) -> Self {
        let own = workshop.loaded().and_then(|it| it.packs.last()?.levels.first().copied());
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
            survey: None,
            job_par: None,
            news: String::new(),
            problem: 0,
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

    /// The levels that the pack brings.
    pub(super) fn own_levels(&self) -> BTreeSet<LevelId> {
        let pack = self.workshop.loaded().and_then(|it| it.packs.last());
        pack.map(|it| it.levels.clone()).unwrap_or_default()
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
            self.problem = 0;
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
            self.map_view.put(drawing);
            self.survey = None;
            self.job_par = self.workshop.job_par(self.level, wanted.2);
            if is_another || before != self.map_view.extent() {
                self.map_view.frame_all();
            }
            if is_another {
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
            let levels = self.own_levels();
            self.proving = Some(Job::start(move || {
                levels.into_iter().map(|id| (id, proof::prover(&pack, &content, id))).collect()
            }));
        }
        false
    }

    /// Errors first, and of each the map's and then this level's.
    pub(super) fn problems(&self) -> Vec<Problem> {
        let flaws = self.map_view.flaws().iter().map(|flaw| Problem {
            words: flaw.to_string(),
            is_error: true,
            level: Some(self.level),
            at: flaw.tiles().first().copied(),
        });
        let mut problems = Vec::from_iter(flaws);
        for finding in self.workshop.seen.report().findings() {
            if !problems.iter().any(|it| it.at.is_some() && finding.message.ends_with(&it.words)) {
                let mut words = format!("{}; {}", finding.message, finding.help);
                if finding.level.is_none()
                    && let Some(file) = finding.file.rsplit(['/', '\\']).next()
                {
                    words = format!("{file}: {words}");
                }
                problems.push(Problem {
                    words: words.replace('`', ""),
                    is_error: finding.is_error,
                    level: finding.level,
                    at: None,
                });
            }
        }
        problems.sort_by_key(|it| (!it.is_error, it.level != Some(self.level)));
        problems
    }

    fn find_stop(&mut self) {
        let worlds = self.workshop.seen.maps.iter();
        let mut stops = worlds.flat_map(|it| it.nodes.values().map(move |node| (it.id, node)));
        if let Some((world, node)) = stops.find(|(_, node)| node.level == Some(self.level)) {
            self.world = world;
            self.chart.chosen = Some(node.id);
        }
    }
}
