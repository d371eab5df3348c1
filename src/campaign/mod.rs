//! The world map's rules, and what the player has achieved on it.
//!
//! A *walk* is what one key press does: the marker leaves a level node, crosses any pass-through
//! nodes and stops on the next level node. A world is *sound* when every walk arrives, has a walk
//! back, and all its nodes can be reached; `load` accepts no other kind.

mod progress;
mod survey;
mod walk;

pub use progress::{NodeState, Progress};
pub use survey::{Fault, faults};
pub use walk::{Snag, start, walk};
