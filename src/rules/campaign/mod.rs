//! The world map's rules, and what the player has achieved on it.
//!
//! A *stop* is a node on which the marker can stand: a level, a bonus or a tunnel's mouth. A
//! *walk* is what one key press does: the marker leaves a stop, crosses any pass-through nodes and
//! ends on the next stop. A world is *sound* when every walk arrives, has a walk back, and all its
//! nodes can be reached; `load` accepts no other kind.

mod bests;
mod bonuses;
mod carrying;
mod fossils;
mod grades;
mod heirlooms;
mod joining;
mod loadout;
mod patrol;
mod progress;
mod reach;
mod renumbering;
mod route;
mod score;
mod survey;
mod surveyor;
mod untried;
mod walk;

pub(crate) use bests::name_of_level;
pub use bests::{Class, Scoring};
pub use loadout::{Loadout, main_path, perks_for};
pub(crate) use progress::PatrolRound;
pub use progress::Progress;
pub use reach::{NodeState, Reach};
pub(crate) use renumbering::Subject;
pub(crate) use route::{Move, route};
pub use score::{BestGrade, Score};
pub(crate) use survey::{Fault, faults};
pub(crate) use walk::Snag;
pub use walk::{end_of, start, stops, walk, ways};
