//! A mutation in motion: its rehearsal, played over and over.

use glam::Vec2;

use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Ranked, Style};
use crate::rules::sim::{Rehearsal, Seat, Setup};
use crate::view::art::{Rect, Sprite};
use crate::view::iso::{Scene, miniature};

/// The least and the most tiles that are seen to each side of the monster.
const NEAREST: f32 = 3.6;
const FARTHEST: f32 = 5.5;
/// It looks at the monster's chest, and not at its feet.
const CHEST: Vec2 = Vec2::splat(-0.5);

pub(super) struct Preview {
    start: Rehearsal,
    now: Rehearsal,
    scene: Scene,
    style: Style,
}

impl Preview {
    pub(super) fn new(setup: &Setup, style: &Style, seat: Seat, shown: Ranked) -> Option<Self> {
        let start = Rehearsal::new(setup, seat, shown)?;
        let scene = Scene::new(start.game(), style);
        Some(Self { now: start.clone(), start, scene, style: style.clone() })
    }

    pub(super) fn step(&mut self) {
        if self.now.is_over() {
            self.now = self.start.clone();
            self.scene = Scene::new(self.now.game(), &self.style);
        }
        self.now.step();
        self.scene.observe(self.now.game());
    }

    pub(super) fn draw(&self, ui: &Ui, rect: Rect, page: &mut Page<'_>) {
        let radius = self.now.reach.clamp(NEAREST, FARTHEST);
        let focus = self.now.middle() + CHEST;
        let size = [rect.width(), rect.height()];
        let picture = miniature(&self.scene, self.now.game(), focus, radius, size, ui.access());
        page.sprites.push(Sprite::new(page.world.loose.hold(&picture), rect.corner()));
    }
}
