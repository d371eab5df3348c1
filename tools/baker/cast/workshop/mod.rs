//! Where machines are built: a `machine` of parts, each in a `coat`, which `photo` draws.
//!
//! Units are pixels as seen side-on, about 34 to a tile. x is ahead, y to the side and z up.

pub mod coat;
pub mod machine;
pub mod photo;
