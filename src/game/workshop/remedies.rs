//! The one obvious fix for what loading has found, where there is one.
//!
//! Each that might help is tried on a fork, and is offered only if the finding goes and no error comes.

use serde_json::Value;

use super::{Edit, Workshop};
use crate::files::draft::Address;
use crate::files::load::Finding;
use crate::rules::content::{EnemyKind, LevelId, Movement, WorldId};
use crate::rules::drafting::{Ink, Stroke, Tool, sites};
use crate::rules::sim::Unsolved;
use crate::rules::units::Tile;

const TOWNS_REACH: i32 = 6;

#[derive(Clone)]
pub(crate) enum Remedy {
    /// Takes out what the level does not use.
    Unset(Vec<Edit>),
    MoreBites(Vec<Edit>),
    /// Takes out of the army those that cannot come.
    Discharge(Vec<Edit>),
    FitGoal(Vec<Edit>),
    /// Moves events from a place that is gone to the centre.
    Relocate(Vec<Edit>),
    Furnish(LevelId),
    /// Puts a town on a map that has none.
    Build(LevelId),
    AddStop(LevelId),
    JoinStops(WorldId),
}

impl Remedy {
    /// The key of what its button says.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Unset(_) => "fix.unset",
            Self::MoreBites(_) => "fix.bites",
            Self::Discharge(_) => "fix.army",
            Self::FitGoal(_) => "fix.goal",
            Self::Relocate(_) => "fix.place",
            Self::Furnish(_) => "fix.furnish",
            Self::Build(_) => "fix.build",
            Self::AddStop(_) => "fix.stop",
            Self::JoinStops(_) => "fix.paths",
        }
    }
}

impl Workshop {
    pub(crate) fn remedy_for(&self, finding: &Finding, seed: u64) -> Option<Remedy> {
        let before = self.seen.report();
        let candidates = match (finding.level, finding.world) {
            (Some(level), _) => self.candidates(level, finding, seed),
            (_, world) => world.map(Remedy::JoinStops).into_iter().collect(),
        };
        candidates.into_iter().find(|remedy| {
            let mut fork = self.fork();
            fork.remedy(remedy.clone(), seed);
            let after = fork.seen.report();
            let is_better =
                (after.errors(), after.warnings()) < (before.errors(), before.warnings());
            is_better && !after.findings().contains(finding)
        })
    }

    pub(crate) fn remedy(&mut self, remedy: Remedy, seed: u64) {
        self.as_one_step(|this| match remedy {
            Remedy::Unset(edits)
            | Remedy::MoreBites(edits)
            | Remedy::Discharge(edits)
            | Remedy::Relocate(edits)
            | Remedy::FitGoal(edits) => this.apply(&edits),
            Remedy::Furnish(level) => this.furnish(level, seed),
            Remedy::Build(level) => this.build_a_town(level, TOWNS_REACH, seed),
            Remedy::AddStop(level) => {
                this.add_stop(level, this.seen.maps.last().map_or(WorldId(0), |it| it.id))
            }
            Remedy::JoinStops(world) => {
                this.apply(&this.world_edits(&sites::joined_up(&this.world(world))))
            }
        });
    }

    /// Those that change least come first.
    fn candidates(&self, id: LevelId, finding: &Finding, seed: u64) -> Vec<Remedy> {
        let level = Address::level(id);
        let mut remedies = Vec::new();
        if finding.help.starts_with("remove") {
            let named = finding.message.split('`').skip(1).step_by(2).filter(|&key| key != "map");
            remedies.push(Remedy::Unset(named.map(|key| (level.key(key), None)).collect()));
        }
        if let Some(Err(Unsolved::Impossible { needs: Some(needs) })) = self.job_par(id, seed) {
            remedies.push(Remedy::MoreBites(vec![(level.key("bites"), Some(needs.into()))]));
        }
        if finding.message.starts_with("there is no place called") {
            let lost = self.places_in(&level.key("events")).into_iter();
            let lost = lost.filter(|(_, name)| finding.message.contains(name));
            remedies
                .push(Remedy::Relocate(lost.map(|(at, _)| (at, Some("centre".into()))).collect()));
        }
        remedies.extend(self.stop_of(id).is_none().then_some(Remedy::AddStop(id)));
        let army = self.value(&level.key("enemies")).as_array().cloned().unwrap_or_default();
        let cannot_come = |kind: &EnemyKind| {
            matches!(kind.moves, Movement::Sails | Movement::Flees)
                || *self.value(&level.key("target")) == kind.id.0
        };
        let can_come = |id: &&Value| {
            self.tuning.enemies.iter().any(|kind| **id == kind.id.0 && !cannot_come(kind))
        };
        let left: Vec<Value> = army.iter().filter(can_come).cloned().collect();
        if left != army {
            remedies.push(Remedy::Discharge(vec![(level.key("enemies"), Some(left.into()))]));
        }
        match self.held(id) {
            Some(0) => remedies.push(Remedy::Build(id)),
            _ => remedies.extend(self.fitting_goal(id).map(Remedy::FitGoal)),
        }
        remedies.push(Remedy::Furnish(id));
        remedies
    }

    /// Round the start.
    pub(super) fn build_a_town(&mut self, id: LevelId, reach: i32, seed: u64) {
        let Some(drawing) = self.drawing(id, seed) else { return };
        let Tile { x, y } = drawing.start.unwrap_or(drawing.terrain.extent().middle().tile());
        let mut stroke = Stroke::new(Ink::Town, Tool::Box, 1, Tile::new(x - reach, y - reach));
        stroke.drag_to(Tile::new(x + reach, y + reach));
        self.draw(id, stroke.laid_on(&drawing));
        self.apply(&self.fitting_goal(id).unwrap_or_default());
    }
}
