//! Buildings coming apart: the holes in them, their falls, and the heaps that they leave.
//!
//! The rules say what falls, when, and on which tiles. All else is decided here, with the view's own
//! dice. A hit leaves a [`wounds`]' hole. A collapse has a [`manner`]: most break into *chunks* at
//! once, which fly as [`debris`], and the rest are cut into *slabs* that follow a [`fall`]'s script
//! until each breaks in turn. What comes to rest is painted into the [`heap`], and costs no more.

mod budget;
mod collapse;
mod cracks;
mod crash;
mod debris;
mod fall;
mod furniture;
mod grips;
mod heap;
mod loads;
mod manner;
mod orders;
mod pancake;
mod piece;
mod seized;
mod sinking;
mod site;
#[cfg(test)]
mod tests;
mod topple;
mod wounds;
mod wrecker;

pub(crate) use crash::{Crash, CrashKind};
pub(super) use heap::RUINED;
pub(crate) use orders::Crop;
pub(super) use site::Volumes;
pub(super) use wrecker::Wrecker;
