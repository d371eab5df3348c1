//! Sleepwalker: machines go round in a *cycle* of four *beats*, and the mayor passes one in each
//! cycle. He gets through those that are in step with the first.

mod puzzle;
mod round;

pub use puzzle::Sleepwalker;
pub(crate) use round::{BEAT, CYCLE, Event, Machine, MachineKind, Round};
