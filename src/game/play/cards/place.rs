//! One player's place at the table: their cards, their cursor, and what moves it.

use std::ops::Range;
use std::sync::Arc;

use super::preview::Preview;
use crate::game::deal::{Deal, Gain, Hand};
use crate::game::input::{Input, Spot, stepped};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Direction, Mutation, Style, Text, say};
use crate::rules::sim::{Choice, Seat, Setup};
use crate::view::art::{Color, Label, Rect};
use crate::view::audio::SoundEffect;
use crate::view::iso::ghost_color;
use crate::view::ui::widgets;

/// The cards that are in view at once.
pub(super) const ACROSS: usize = 3;

pub(super) struct Place {
    pub hand: Hand,
    pub cursor: usize,
    /// Whether the cursor has left the cards for the button under them.
    pub is_on_redraw: bool,
    pub is_done: bool,
    /// The key of that button's text, which names the way to it.
    pub redraw_words: &'static str,
    setup: Arc<Setup>,
    style: Style,
    /// One for each card, from when it is first shown.
    previews: Vec<Option<Preview>>,
}

/// What the mouse can point at.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Redraw,
    /// The button that brings the next cards into view.
    More,
    Card(usize),
}

/// What a card says.
pub(super) struct Face<'a> {
    pub mutation: &'a Mutation,
    pub rank: usize,
    pub text: &'a str,
    /// What else taking it would do.
    pub gain: Option<String>,
}

impl Target {
    pub(super) fn spot(self, seat: Seat, rect: Rect) -> Spot {
        let number = match self {
            Self::Redraw => 0,
            Self::More => 1,
            Self::Card(index) => 2 + index,
        };
        Spot::choice(rect, number * Seat::COUNT + seat.index())
    }

    pub(super) fn of_spot(choice: usize) -> (Seat, Self) {
        let target = match choice / Seat::COUNT {
            0 => Self::Redraw,
            1 => Self::More,
            number => Self::Card(number - 2),
        };
        (Seat::ALL[choice % Seat::COUNT], target)
    }
}

impl Place {
    pub(super) fn new(deal: &Deal, hand: Hand) -> Self {
        Self {
            previews: hand.cards.iter().map(|_| None).collect(),
            hand,
            cursor: 0,
            is_on_redraw: false,
            is_done: false,
            redraw_words: "pick.redraw",
            setup: deal.setup.clone(),
            style: deal.style.clone(),
        }
    }

    pub(super) fn choice(&self) -> Choice {
        if self.is_on_redraw { Choice::Redraw } else { Choice::Take(self.cursor) }
    }

    pub(super) fn in_view(&self) -> Range<usize> {
        let first = self.cursor / ACROSS * ACROSS;
        first..self.hand.cards.len().min(first + ACROSS)
    }

    /// Those of all the cards in view, or only that of the one under the cursor.
    pub(super) fn play_previews(&mut self, plays_all: bool) {
        let playing = if plays_all { self.in_view() } else { self.cursor..self.cursor + 1 };
        for index in playing {
            let shown = self.hand.cards[index].mutation;
            match &mut self.previews[index] {
                Some(preview) => preview.step(),
                none => *none = Preview::new(&self.setup, &self.style, self.hand.seat, shown),
            }
        }
    }

    pub(super) fn take_input(&mut self, ui: &mut Ui, input: &Input, pointed: Option<Target>) {
        if self.is_done {
            return;
        }
        let was = self.choice();
        let count = self.hand.cards.len();
        let confirms = input.confirms();
        match (pointed, input.direction()) {
            (Some(Target::More), _) if confirms => self.point_at(self.in_view().end % count),
            (Some(Target::More), _) | (None, None) => {}
            (Some(Target::Card(index)), _) => self.point_at(index % count),
            (Some(Target::Redraw), _) | (None, Some(Direction::Down)) => {
                self.is_on_redraw = self.hand.may_redraw
            }
            (None, Some(_)) => self.point_at(stepped(self.cursor, input.turn(), count)),
        }
        if confirms && !matches!(pointed, Some(Target::More)) {
            self.is_done = true;
            ui.sound(SoundEffect::MenuConfirm);
        } else if self.choice() != was {
            ui.sound(SoundEffect::MenuMove);
        }
    }

    /// To the next card, and from the last to the redraw.
    pub(super) fn step_on(&mut self) {
        let next = stepped(self.cursor, 1, self.hand.cards.len());
        if next == 0 && self.hand.may_redraw && !self.is_on_redraw {
            self.is_on_redraw = true;
        } else {
            self.point_at(next);
        }
    }

    fn point_at(&mut self, card: usize) {
        self.cursor = card;
        self.is_on_redraw = false;
    }

    pub(super) fn face(&self, text: &Text, index: usize) -> Option<Face<'_>> {
        let card = &self.hand.cards[index];
        let rank = card.mutation.rank;
        let mutation = self.setup.tuning.mutation(card.mutation.id)?;
        let gain = card.gain.as_ref().map(|gain| match gain {
            Gain::Fusion(fusion) => say!(text, "pick.fuses", fusion = fusion),
            Gain::Rank if mutation.acts(rank - 1, rank) => say!(text, "pick.adds"),
            Gain::Rank => say!(text, "pick.replaces"),
        });
        Some(Face { mutation, rank, text: mutation.power(rank)?.text, gain })
    }

    /// The tile under a card, which the mouse can point at.
    pub(super) fn draw_tile(&self, index: usize, rect: Rect, page: &mut Page<'_>) {
        let is_chosen = self.choice() == Choice::Take(index);
        widgets::tile(rect, is_chosen.then(|| ghost_color(self.hand.seat)), page.sprites);
        page.spots.push(Target::Card(index).spot(self.hand.seat, rect));
    }

    pub(super) fn draw_preview(&self, ui: &Ui, index: usize, rect: Rect, page: &mut Page<'_>) {
        if let Some(preview) = &self.previews[index] {
            preview.draw(ui, rect, page);
        }
    }

    pub(super) fn has_button(&self) -> bool {
        self.hand.may_redraw || self.hand.cards.len() > ACROSS
    }

    /// The one that redraws the offer, or else the one that shows more cards.
    pub(super) fn draw_button(&self, text: &Text, rect: Rect, page: &mut Page<'_>) {
        let hidden = self.hand.cards.len() - self.in_view().len();
        let (target, words) = match hidden {
            _ if self.hand.may_redraw => (Target::Redraw, say!(text, self.redraw_words)),
            0 => return,
            _ => (Target::More, say!(text, "pick.more", count = hidden)),
        };
        let edge = self.is_on_redraw.then(|| ghost_color(self.hand.seat));
        widgets::tile(rect, edge, page.sprites);
        let label = Label::small(&words).color(edge.unwrap_or(Color::DIM)).centred();
        label.within(rect.width() - 4).draw(rect.centre().offset(0, 4), page.sprites);
        page.spots.push(target.spot(self.hand.seat, rect));
    }
}
