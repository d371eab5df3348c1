//! Who is in a room, and what they are going to play.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::rules::content::{Build, PartyMode};
use crate::rules::sim::Seat;

/// A short line of text that can do no harm in a log or on a screen, whoever wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name<const MOST: usize = 14>(String);

impl<const MOST: usize> From<String> for Name<MOST> {
    fn from(text: String) -> Self {
        let turns_text_round =
            |letter: char| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let letters = text.trim().chars().filter(|&it| !it.is_control() && !turns_text_round(it));
        Self(letters.take(MOST).collect())
    }
}

impl<const MOST: usize> Name<MOST> {
    /// In letters.
    pub const LONGEST: usize = MOST;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub mode: PartyMode,
    pub city: Name<60>,
    /// Those that can be chosen, in the order of the host's tuning.
    pub monsters: Vec<(Name<40>, Build)>,
    pub seats: [Option<Sitter>; Seat::COUNT],
    /// The seat that is the titan in a hunt.
    pub titan: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    pub occupant: Occupant,
    pub name: Name,
    /// A place among the lobby's monsters, counted round and round.
    pub monster: usize,
    /// The latest, and a count that tells it from the one before.
    pub gesture: Option<(u8, Gesture)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// At the host's machine.
    Local,
    Bot,
    Guest,
    /// A guest who has not been heard from for a while.
    Away,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Gesture {
    Hello,
    Help,
    Nice,
    Oops,
    /// It marks where the monster stands.
    Ping,
}

impl Sitter {
    pub fn new(occupant: Occupant, name: Name, monster: usize) -> Self {
        Self { occupant, name, monster, gesture: None }
    }

    pub fn make(&mut self, gesture: Gesture) {
        self.gesture = Some((self.gesture.map_or(0, |(count, _)| count.wrapping_add(1)), gesture));
    }
}

impl Lobby {
    pub const MOST_MONSTERS: usize = 64;

    pub fn taken(&self) -> impl Iterator<Item = (Seat, &Sitter)> {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.seats[seat].as_ref()?)))
    }

    pub fn seats_of(&self, occupant: Occupant) -> impl Iterator<Item = Seat> {
        self.taken().filter(move |(_, sitter)| sitter.occupant == occupant).map(|(seat, _)| seat)
    }

    /// Its place in the host's tuning.
    pub fn monster_of(&self, sitter: &Sitter) -> usize {
        sitter.monster.checked_rem(self.monsters.len()).unwrap_or(0)
    }
}
