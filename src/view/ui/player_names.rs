//! What the players are called.

use crate::rules::content::Text;
use crate::rules::sim::Seat;
use crate::view::iso::seat_name;

/// One who has none goes by their seat.
#[derive(Clone, Default)]
pub(crate) struct PlayerNames(pub [String; Seat::COUNT]);

impl PlayerNames {
    pub(crate) fn of(&self, text: &Text, seat: Seat) -> String {
        if self.0[seat].is_empty() { seat_name(text, seat) } else { self.0[seat].clone() }
    }
}
