//! One line over the gauges: a key is named when it would help, and a refusal is explained.

use super::gauges::is_fading;
use super::widgets::caption;
use crate::rules::content::{Text, say};
use crate::rules::sim::state::{Enemy, Monster};
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Sprite};
use crate::view::iso::seat_name;

const REFUSAL: Ticks = Ticks(70);

/// What one player's switches are called.
pub(crate) struct KeyNames {
    pub roar: String,
    pub phase: String,
}

#[derive(Default)]
pub(crate) struct Hints {
    has_roared: [bool; Seat::COUNT],
    has_phased: [bool; Seat::COUNT],
    /// Whom to tell, the key of the line, and until when.
    refusal: Option<(Seat, &'static str, Ticks)>,
}

impl Hints {
    pub(crate) fn observe(&mut self, game: &Game) {
        let until = game.state().now + REFUSAL;
        for event in game.events() {
            match *event {
                Event::Roared { seat, .. } => self.has_roared[seat] = true,
                Event::Phased { seat, .. } => self.has_phased[seat] = true,
                Event::RoarRefused { seat } => self.refusal = Some((seat, "hint.noRoar", until)),
                Event::PhaseRefused { seat } => self.refusal = Some((seat, "hint.noPhase", until)),
                _ => {}
            }
        }
    }

    /// `keys` are each seat's. Where there are none, nobody is playing.
    pub(crate) fn draw(
        &self,
        game: &Game,
        text: &Text,
        keys: &[KeyNames],
        at: Pixel,
        sprites: &mut Vec<Sprite>,
    ) {
        let state = game.state();
        let refusal = self.refusal.filter(|&(.., until)| state.now < until);
        let refusal = refusal.map(|(seat, key, _)| (seat, say!(text, key), Color::CREAM));
        let advice =
            || state.up().find_map(|it| self.advice(game, text, it, keys.get(it.seat.index())?));
        if let Some((seat, words, color)) =
            refusal.or_else(advice).filter(|_| state.outcome.is_none())
        {
            let whose =
                if state.party().len() > 1 { seat_name(text, seat) + "  " } else { String::new() };
            caption(Label::small(&(whose + &words)).color(color), at, 1.0, sprites);
        }
    }

    fn advice(
        &self,
        game: &Game,
        text: &Text,
        monster: &Monster,
        keys: &KeyNames,
    ) -> Option<(Seat, String, Color)> {
        let (state, seat) = (game.state(), monster.seat);
        let is_near = |enemy: &Enemy| {
            enemy.at.distance(monster.at) < game.setup().roar_radius(seat, game.state().form)
        };
        let is_caught = state.now < monster.held_until
            || state.marks.iter().any(|mark| mark.at.distance(monster.at) < mark.radius);
        let (words, color) = if !self.has_phased[seat] && is_caught {
            (say!(text, "hint.phase", key = keys.phase.to_ascii_uppercase()), Color::GOLD)
        } else if is_fading(game, monster) {
            (say!(text, "hint.fading"), Color(0xff_8a_5a))
        } else if !self.has_roared[seat]
            && monster.charges > 0
            && state.army.enemies.iter().any(is_near)
        {
            (say!(text, "hint.roar", key = keys.roar.to_ascii_uppercase()), Color::GOLD)
        } else {
            return None;
        };
        Some((seat, words, color))
    }
}
