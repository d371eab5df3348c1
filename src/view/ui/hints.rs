//! One line over the gauges: a key is named when it would help, and a refusal is explained.

use super::gauges::is_fading;
use super::widgets::caption;
use crate::rules::content::{EffectKind, MutationId, Text, Weapon, say};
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
    has_dropped: [bool; Seat::COUNT],
    has_dived: [bool; Seat::COUNT],
    /// The mutation that was gained last, and until when it is named.
    news: Option<(Seat, MutationId, Ticks)>,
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
                Event::EffectEnded { by, does: EffectKind::Drop, .. } => {
                    self.has_dropped[by] = true
                }
                Event::Slammed { by, .. } => self.has_dived[by] = true,
                Event::Mutated { seat, mutation } if game.state().now > Ticks(0) => {
                    self.news = Some((seat, mutation, until + REFUSAL))
                }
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
        let news = self.news.filter(|&(.., until)| state.now < until).and_then(|(seat, id, _)| {
            let mutation = game.setup().tuning.mutation(id)?;
            let (key, color) = if mutation.fuses.is_some() {
                ("hint.fused", Color::GOLD)
            } else {
                ("hint.mutated", Color::MINT)
            };
            Some((seat, say!(text, key, name = mutation.name, text = mutation.text), color))
        });
        if let Some((seat, words, color)) = refusal.or(news).or_else(advice)
            && state.outcome.is_none()
        {
            let is_alone = state.party().count() <= 1;
            let words =
                if is_alone { words } else { format!("{}  {words}", seat_name(text, seat)) };
            caption(Label::small(&words).color(color), at, 1.0, sprites);
        }
    }

    fn advice(
        &self,
        game: &Game,
        text: &Text,
        monster: &Monster,
        keys: &KeyNames,
    ) -> Option<(Seat, String, Color)> {
        let state = game.state();
        let seat = monster.seat;
        let is_near = |enemy: &Enemy| {
            enemy.at.distance(monster.at) < game.setup().roar_radius(seat, game.state().form)
        };
        let is_caught = state.now < monster.held_until
            || state.marks.iter().any(|mark| mark.at.distance(monster.at) < mark.radius);
        let is_hooked =
            |enemy: &Enemy| enemy.is_using(Weapon::Harpoon, game.setup().kind_of(enemy));
        let (words, color) =
            if state.now < monster.held_until && state.army.enemies.iter().any(is_hooked) {
                (say!(text, "hint.haul"), Color::GOLD)
            } else if monster.is_aloft() && monster.crop > 0.0 && game.energy_share(monster) < 0.5 {
                (say!(text, "hint.land"), Color::GOLD)
            } else if monster.load.is_some() && !self.has_dropped[seat] {
                (say!(text, "hint.drop", key = keys.phase.to_ascii_uppercase()), Color::GOLD)
            } else if monster.is_aloft() && !self.has_dived[seat] {
                (say!(text, "hint.dive"), Color::GOLD)
            } else if !self.has_phased[seat] && is_caught {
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
