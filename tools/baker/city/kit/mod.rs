//! The parts that buildings and props are made of.
//!
//! A design is one chain of calls on a `Site`. `walls` and `storey` raise a mass; doors, windows
//! and roofs go on the latest mass; fittings stand on top of it, or on the ground after `yard`.

mod facade;
mod fittings;
mod garden;
mod material;
mod roofs;
mod site;
mod stamps;

pub use material::*;
pub use roofs::Ridge;
pub use site::{DOTS, Face, Plan, Site, around};
pub use stamps::*;

pub use crate::studio::chain::Chain;
