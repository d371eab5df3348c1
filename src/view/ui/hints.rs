//! One line over the gauges: a key is named when it would help, and a refusal is explained.

use super::gauges::is_fading;
use super::widgets::caption;
use crate::rules::sim::state::Enemy;
use crate::rules::sim::{Event, Game};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Sprite};

const REFUSAL: Ticks = Ticks(70);

/// What one player's switches are called.
pub struct KeyNames {
    pub roar: String,
    pub phase: String,
}

#[derive(Default)]
pub struct Hints {
    has_roared: bool,
    has_phased: bool,
    /// What to say, and until when.
    refusal: Option<(&'static str, Ticks)>,
}

impl Hints {
    pub fn observe(&mut self, game: &Game) {
        let until = game.state().now + REFUSAL;
        for event in game.events() {
            match event {
                Event::Roared { .. } => self.has_roared = true,
                Event::Phased { .. } => self.has_phased = true,
                Event::RoarRefused => self.refusal = Some(("NO ROAR LEFT: SQUASH PEOPLE", until)),
                Event::PhaseRefused => self.refusal = Some(("CANNOT PHASE", until)),
                _ => {}
            }
        }
    }

    /// `keys` are each seat's. Where there are none, nobody is playing.
    pub fn draw(&self, game: &Game, keys: &[KeyNames], at: Pixel, sprites: &mut Vec<Sprite>) {
        let state = game.state();
        let refusal = self.refusal.filter(|&(_, until)| state.now < until);
        let refusal = refusal.map(|(text, _)| (text.to_owned(), Color::CREAM));
        let advice =
            || (0..state.party().len()).find_map(|seat| self.advice(game, seat, keys.get(seat)?));
        if let Some((text, color)) = refusal.or_else(advice).filter(|_| state.outcome.is_none()) {
            caption(Label::small(&text).color(color), at, 1.0, sprites);
        }
    }

    fn advice(&self, game: &Game, seat: usize, keys: &KeyNames) -> Option<(String, Color)> {
        let (state, monster) =
            (game.state(), Some(&game.state().monsters[seat]).filter(|it| it.is_up())?);
        let is_near = |enemy: &Enemy| enemy.at.distance(monster.at) < game.setup().roar_radius();
        let is_caught = state.now < monster.held_until
            || state.marks.iter().any(|mark| mark.at.distance(monster.at) < mark.radius);
        let (text, color) = if !self.has_phased && is_caught {
            (format!("{}: phase", keys.phase), Color::GOLD)
        } else if is_fading(game, monster) {
            ("Fading! Smash something!".to_owned(), Color(0xff_8a_5a))
        } else if !self.has_roared && monster.charges > 0 && state.army.enemies.iter().any(is_near)
        {
            (format!("{}: roar", keys.roar), Color::GOLD)
        } else {
            return None;
        };
        let whose = if state.party().len() > 1 { ["P1  ", "P2  "][seat] } else { "" };
        Some((format!("{whose}{}", text.to_ascii_uppercase()), color))
    }
}
