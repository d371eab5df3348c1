//! Nothing that matters may hide under the HUD, so each of its parts fades as such a thing nears it.

use super::obstacles::{Obstacles, hull};
use crate::rules::sim::Game;
use crate::view::art::{Rect, Sprite};
use crate::view::iso::View;

/// A part starts to fade this many pixels away, and keeps this much of its opacity.
const NEAR: i32 = 16;
const FAINTEST: f32 = 0.3;
/// A smaller piece of a building, in pixels, would only make the HUD flicker.
const SLAB: i32 = 28;

/// Where the monsters, the enemies, their shots, the goals, the pick-ups and falling slabs are on the glass.
pub(super) struct Vitals(Vec<Rect>);

impl Vitals {
    pub(super) fn of(game: &Game, view: View, obstacles: &Obstacles) -> Self {
        let state = game.state();
        let places = (state.army.enemies.iter().map(|it| it.at))
            .chain(state.shells.iter().map(|it| it.at))
            .chain(state.marks.iter().map(|it| it.at))
            .chain(state.pickups.iter().map(|it| it.tile.centre()))
            .chain(game.objectives());
        let seen = places.map(|at| view.on_hud(view.place_above(at, 0.4)));
        let seen = seen.filter(|&at| state.outcome.is_none() && view.hud.contains(at));
        let rects = seen.map(|at| Rect::around(at, 1, 1));
        let slabs = obstacles.falling.iter().filter(|it| it.width().max(it.height()) >= SLAB);
        Self(rects.chain(obstacles.monsters.iter().chain(slabs).copied()).collect())
    }

    /// Makes one part of the HUD as faint as it must be. Returns the room that it takes.
    pub(super) fn fade(&self, part: &mut [Sprite]) -> Option<Rect> {
        let rect = hull(part)?;
        let gap = self.0.iter().map(|&vital| gap(rect, vital)).fold(NEAR, i32::min);
        if gap < NEAR {
            let opacity = FAINTEST + (1.0 - FAINTEST) * gap as f32 / NEAR as f32;
            part.iter_mut().for_each(|sprite| *sprite = sprite.faded(opacity));
        }
        Some(rect)
    }
}

fn gap(one: Rect, other: Rect) -> i32 {
    let overlap = one.overlap(other);
    (-overlap.width()).max(-overlap.height()).max(0)
}
