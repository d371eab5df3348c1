//! The mutations that are laid before the players to choose from, as cards.

use std::sync::Arc;

use crate::rules::content::{Ranked, Style};
use crate::rules::sim::{Game, Seat, Setup};

#[derive(Clone)]
pub struct Deal {
    /// The level's, from which the cards take their words and their previews.
    pub setup: Arc<Setup>,
    pub style: Style,
    /// One for each player who has a choice.
    pub hands: Vec<Hand>,
    /// Then it is for the one player at this machine, and may be put off.
    pub is_online: bool,
}

#[derive(Clone)]
pub struct Hand {
    pub seat: Seat,
    /// Never empty.
    pub cards: Vec<Card>,
    pub may_redraw: bool,
}

#[derive(Clone)]
pub struct Card {
    pub mutation: Ranked,
    /// What taking it would do, besides what it says.
    pub gain: Option<Gain>,
}

#[derive(Clone)]
pub enum Gain {
    /// A rank more of one that is held.
    Rank,
    /// The fusion of this name.
    Fusion(String),
}

impl Hand {
    /// Nothing if the seat has no offer.
    pub(crate) fn on_offer(game: &Game, seat: Seat) -> Option<Self> {
        let own = &game.state().held_mutations[seat.index()];
        let card = |&id: &_| {
            let gain = match game.setup().fusion_with(own, id) {
                Some(fusion) => Some(Gain::Fusion(fusion.name.clone())),
                None => own.has(id).then_some(Gain::Rank),
            };
            Card { mutation: Ranked { id, rank: own.rank(id) + 1 }, gain }
        };
        let cards: Vec<Card> = own.offer.iter().map(card).collect();
        (!cards.is_empty()).then_some(Self { seat, cards, may_redraw: own.redraws > 0 })
    }
}
