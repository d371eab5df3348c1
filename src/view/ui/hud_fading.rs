//! Nothing that matters may hide under the HUD, so each of its parts fades as such a thing nears it.

use crate::rules::sim::Game;
use crate::view::art::{Pixel, Rect, Shape, Sprite};
use crate::view::iso::View;

/// A part starts to fade this many pixels away, and keeps this much of its opacity.
const NEAR: i32 = 22;
const FAINTEST: f32 = 0.3;

/// Where the monsters, the enemies, their shots, the goals and the pick-ups are on the glass.
pub(super) struct Vitals(Vec<Pixel>);

impl Vitals {
    pub(super) fn of(game: &Game, view: View) -> Self {
        let state = game.state();
        let places = (state.party().map(|it| it.at))
            .chain(state.army.enemies.iter().map(|it| it.at))
            .chain(state.shells.iter().map(|it| it.at))
            .chain(state.marks.iter().map(|it| it.at))
            .chain(state.pickups.iter().map(|it| it.tile.centre()))
            .chain(game.objectives());
        let seen = places.map(|at| view.on_hud(view.place_above(at, 0.4)));
        Self(seen.filter(|&at| state.outcome.is_none() && view.hud.contains(at)).collect())
    }

    /// Draws one part of the HUD, as faintly as it must be.
    pub(super) fn draw<T>(
        &self,
        sprites: &mut Vec<Sprite>,
        part: impl FnOnce(&mut Vec<Sprite>) -> T,
    ) -> T {
        let first = sprites.len();
        let result = part(sprites);
        let plates = sprites[first..].iter().filter_map(|sprite| match sprite.shape {
            Shape::Block { width, height } if width.min(height) > 8 => {
                Some(Rect::new(sprite.at.x, sprite.at.y, width, height))
            }
            _ => None,
        });
        let gap = plates
            .flat_map(|plate| self.0.iter().map(move |&at| gap(plate, at)))
            .fold(NEAR, i32::min);
        if gap < NEAR {
            let opacity = FAINTEST + (1.0 - FAINTEST) * gap as f32 / NEAR as f32;
            sprites[first..].iter_mut().for_each(|sprite| *sprite = sprite.faded(opacity));
        }
        result
    }
}

fn gap(rect: Rect, at: Pixel) -> i32 {
    (rect.left - at.x).max(at.x - rect.right).max(rect.top - at.y).max(at.y - rect.bottom).max(0)
}
