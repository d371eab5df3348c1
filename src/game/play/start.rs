//! The game that a request starts, and whom it is raced against.

use std::borrow::Cow;
use std::sync::Arc;

use crate::files::replay::RecordedRun;
use crate::game::career::Career;
use crate::game::play_request::{Entry, PlayKind, PlayRequest};
use crate::game::ui::Ui;
use crate::rules::content::{Blueprint, Level, Style};
use crate::rules::matchplay::{Match, Replay};
use crate::rules::sim::Setup;

pub(super) struct Start {
    /// It is being recorded, and nobody is seated yet.
    pub played: Match,
    pub style: Style,
    pub title: String,
    pub blueprint: Option<Blueprint>,
    pub rival: Option<Arc<Replay>>,
}

impl Start {
    pub(super) fn of(ui: &Ui, career: &Career, request: PlayRequest) -> Self {
        let level =
            career.experiment(request).map(Cow::Borrowed).or(request.level(&career.content));
        match (level, &career.challenge) {
            (Some(level), _) => Self::of_level(ui, career, request, &level),
            (None, Some(run)) => Self::of_challenge(ui, career, run),
            (None, None) => {
                unreachable!("a request is for a level of the data, or an open challenge")
            }
        }
    }

    fn of_level(ui: &Ui, career: &Career, request: PlayRequest, level: &Level) -> Self {
        let content = &career.content;
        let mut played = Match::new(Arc::new(career.setup(ui, request, level)));
        played.record(content, level);
        let best = match request.kind {
            PlayKind::Level(id, Entry::Race(..)) if career.experiment(request).is_none() => {
                career.records().rival(content, id, career.level_class(ui, id)).ok()
            }
            _ => None,
        };
        Self {
            played,
            style: content.style_of(level).clone(),
            title: level.title(&content.text),
            blueprint: level.city.blueprint().cloned(),
            rival: best.map(|it| Arc::new(it.run)).filter(|run| run.setup.seed == request.seed),
        }
    }

    /// With the monster, the upgrades and the difficulty of the run, but the player's own assists.
    fn of_challenge(ui: &Ui, career: &Career, run: &RecordedRun) -> Self {
        let rival = &run.replay;
        let mut played =
            Match::new(Arc::new(Setup { assists: career.assists(ui), ..(*rival.setup).clone() }));
        played.record_as(rival);
        Self {
            played,
            style: rival.style.clone(),
            title: rival.title.clone(),
            blueprint: run.blueprint.clone(),
            rival: Some(rival.clone()),
        }
    }
}
