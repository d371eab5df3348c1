//! A building's volume where it stands, and the volumes that have been worked out so far.

use std::sync::Arc;

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::crash::{Crash, CrashKind, ground_under, in_dots};
use crate::rules::sim::state::Building;
use crate::view::art::Frame;
use crate::view::iso::facades::Facade;
use crate::view::volume::{DOTS, Depths, Finish, Volume};

#[derive(Clone)]
pub(super) struct Site {
    pub building: Building,
    pub volume: Arc<Volume>,
    pub finish: Finish,
}

impl Site {
    /// The middle of its lot, in dots.
    pub(super) fn origin(&self) -> Vec3 {
        in_dots(self.building.lot.centre())
    }

    /// A monument's lamps are its paint, and stay.
    pub(super) fn with_lights_out(&self) -> Self {
        let is_lit = self.finish == Finish::Lit && self.building.monument.is_none();
        Self { finish: if is_lit { Finish::Dark } else { self.finish }, ..self.clone() }
    }

    /// `place` is in dots on the map.
    pub(super) fn crash(&self, kind: CrashKind, place: Vec3) -> Crash {
        let width = self.volume.width() as f32 / DOTS.x;
        Crash {
            kind,
            at: ground_under(place),
            height: place.z / DOTS.z,
            width,
            color: self.volume.wall,
        }
    }
}

/// Each is worked out when it is first needed, and shared by all the buildings that look alike.
#[derive(Default)]
pub(crate) struct Volumes {
    depths: FxHashMap<&'static str, Depths>,
    volumes: FxHashMap<Frame, Arc<Volume>>,
}

impl Volumes {
    pub(crate) fn has(&self, facade: Facade) -> bool {
        self.volumes.contains_key(&facade.frame())
    }

    /// `side` is its lot's.
    pub(crate) fn of(&mut self, facade: Facade, side: i32) -> Arc<Volume> {
        let volume = self.volumes.entry(facade.frame()).or_insert_with(|| {
            let sheet = facade.sheet;
            let depths = self.depths.entry(sheet.model().0).or_insert_with(|| Depths::of(sheet));
            let cell = [facade.column % sheet.columns(), facade.row % sheet.rows()];
            Arc::new(Volume::new(facade.frame().to_bitmap(), depths, cell, side))
        });
        Arc::clone(volume)
    }
}
