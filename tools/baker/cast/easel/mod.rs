//! The flat counterpart of the studio: what the cast's recipes paint with, pixel by pixel.
//!
//! Units are pixels, measured from a frame's anchor with y pointing down.

pub mod cell;
pub mod drawing;
pub mod emblem;
pub mod finish;
pub mod palette;
pub mod shape;
