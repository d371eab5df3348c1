//! The name of the street that is being wrecked, and whose map it is.

use super::widgets::plate;
use crate::rules::sim::Game;
use crate::rules::units::Ticks;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};

/// It looks this often, and a name stays up for at least as long as this, so that a corner does not
/// make it flicker.
const GLANCE: u32 = 10;
const STAY: Ticks = Ticks(70);
const ENAMEL: Color = Color(0x24_48_98);

#[derive(Default)]
pub(super) struct Signpost {
    name: Option<String>,
    since: Ticks,
}

impl Signpost {
    pub(super) fn observe(&mut self, game: &Game) {
        let state = game.state();
        if state.now.0.is_multiple_of(GLANCE)
            && (self.name.is_none() || state.now - self.since >= STAY)
        {
            let name = game.setup().city.names().at(state.first_monster().at);
            if name != self.name.as_deref() {
                *self = Self { name: name.map(str::to_owned), since: state.now };
            }
        }
    }

    /// A street sign, which drops into place under `at`.
    pub(super) fn draw(&self, game: &Game, at: Pixel, sprites: &mut Vec<Sprite>) {
        let Some(name) = &self.name else { return };
        let label = Label::small(name).color(Color::WHITE).centred().within(220);
        let at = at.offset(0, ((game.state().now - self.since).0 as i32 - 5).min(0));
        let sign = Rect::around(at.offset(0, -3), label.width() + 12, 13);
        for (rim, color) in [(2, Color::INK), (1, Color::CREAM), (0, ENAMEL)] {
            sprites.push(Sprite::block(sign.grown(rim), color));
        }
        label.draw(at, sprites);
    }
}

/// Small, between the energy and the meter.
pub(super) fn draw_credit(game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
    let Some(credit) = &game.setup().city.names().credit else { return };
    let label = Label::small(credit).color(Color::DIM).align(Align::Right).within(area.width() / 2);
    let at = Pixel::new(area.right - 38, area.bottom - 38);
    plate(Rect::new(at.x - label.width() - 4, at.y - 9, label.width() + 8, 13), 0.7, sprites);
    label.draw(at, sprites);
}
