//! Changes to a copy of a game that is only for showing. Such a copy is never stepped.

use super::Game;
use super::event::Event;
use super::seat::Seat;
use super::state::{Monster, Presence};
use crate::rules::units::Point;

impl Game {
    /// The views follow these seats, and no others.
    pub fn seen_by(mut self, seats: impl IntoIterator<Item = Seat>) -> Self {
        self.state.viewers.fill(false);
        seats.into_iter().for_each(|seat| self.state.viewers[seat] = true);
        self
    }

    /// In place of those of its last tick.
    pub(crate) fn retell(&mut self, events: Vec<Event>) {
        self.state.events = events;
    }

    pub(crate) fn displace(&mut self, seat: Seat, was: Point, at: Point) {
        let monster = &mut self.state.monsters[seat];
        monster.was = was;
        monster.at = at;
    }

    /// Views count on a seat that has once been taken having a monster, even if it is gone.
    pub(crate) fn fill_seats(&mut self) {
        let model = *self.state.first_monster();
        for seat in Seat::ALL.into_iter().skip(self.state.monsters.len()) {
            self.state.monsters.push(Monster {
                seat,
                presence: Presence::Gone,
                energy: 0.0,
                ..model
            });
        }
    }
}
