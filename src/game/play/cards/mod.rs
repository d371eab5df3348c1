//! A *table* of cards, from which every player chooses a mutation at once.
//!
//! Each has a `place` at it. A lone player's cards are laid out in full by `spread`, and several
//! players get `rows`. Online a `strip` lies under a game that goes on. A card's `preview` plays the mutation.

mod place;
mod preview;
mod rows;
mod spread;
mod strip;

use place::{Place, Target};
pub(crate) use strip::Strip;

use crate::game::deal::{Card, Deal};
use crate::game::input::Input;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::sim::{Choice, Seat};
use crate::view::art::{Color, Label};

/// Seconds in which no key counts, since the players were in the middle of something else.
const GUARD: f32 = 0.4;

pub(super) struct Table {
    places: Vec<Place>,
    /// Whether it is one player's game.
    is_alone: bool,
}

impl Table {
    pub(super) fn new(ui: &Ui, deal: &Deal) -> Self {
        let places: Vec<_> = deal.hands.iter().map(|hand| Place::new(deal, hand.clone())).collect();
        Self { is_alone: (ui.players() == 1 || deal.is_online) && places.len() == 1, places }
    }

    /// Says whether everyone has chosen.
    pub(super) fn tick(&mut self, ui: &mut Ui, input: &Input, age: f32) -> bool {
        self.places.iter_mut().for_each(|place| place.play_previews(self.is_alone));
        if age < GUARD {
            return false;
        }
        // The mouse chooses for whoever's cards it is over.
        let pointed = input.pointed.map(Target::of_spot);
        let seat = pointed.map_or(input.seat, |(seat, _)| seat);
        if let Some(place) =
            self.places.iter_mut().find(|place| self.is_alone || place.hand.seat == seat)
        {
            place.take_input(ui, input, pointed.map(|(_, target)| target));
        }
        self.places.iter().all(|place| place.is_done)
    }

    pub(super) fn choice(&self, seat: Seat) -> Option<Choice> {
        self.places.iter().find(|place| place.hand.seat == seat).map(Place::choice)
    }

    /// The card under each player's cursor.
    pub(super) fn cards(&self) -> impl Iterator<Item = (Seat, &Card)> {
        self.places.iter().map(|place| (place.hand.seat, &place.hand.cards[place.cursor]))
    }

    pub(super) fn draw(&self, ui: &Ui, heading: &str, page: &mut Page<'_>) {
        let heading = Label::large(heading).color(Color::MINT);
        match &self.places[..] {
            [place] if self.is_alone => spread::draw(ui, place, heading, page),
            places => rows::draw(ui, places, heading, page),
        }
    }
}
