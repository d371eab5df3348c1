//! The name of the street that is being wrecked, and whose map it is.

use super::line::{Line, Rank};
use super::speech::Speech;
use crate::rules::sim::Game;
use crate::rules::units::Seconds;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};

/// Ticks between looks.
const GLANCE: u32 = 10;
const SHOWN: Seconds = Seconds(2.5);

#[derive(Default)]
pub(super) struct Signpost {
    /// The last that it showed.
    name: String,
}

impl Signpost {
    /// It names each new street, when nothing else is being said.
    pub(super) fn observe(&mut self, game: &Game, speech: &mut Speech) {
        let state = game.state();
        let is_due = state.now.0.is_multiple_of(GLANCE) && speech.has_room_for(Rank::Street);
        if !is_due {
            return;
        }
        let name = game.setup().city.names().at(state.first_monster().at);
        if let Some(name) = name.filter(|&name| self.name != name) {
            self.name = name.to_owned();
            speech.say(Line::new(Rank::Street, name.to_owned(), Color::WHITE).lasting(SHOWN));
        }
    }
}

/// Small, in the bottom right corner.
pub(super) fn draw_credit(game: &Game, area: Rect, sprites: &mut Vec<Sprite>) {
    let Some(credit) = &game.setup().city.names().credit else { return };
    // A second holder has a line of its own, to keep clear of the hints.
    let (first, last) = credit.split_at(credit.rfind('©').unwrap_or(0));
    for (line, rise) in [(first.trim_end(), 36), (last, 25)] {
        let label =
            Label::small(line).color(Color::DIM).align(Align::Right).within(area.width() / 2);
        label.draw(Pixel::new(area.right - 6, area.bottom - rise), sprites);
    }
}
