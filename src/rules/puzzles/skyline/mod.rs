//! Skyline: bite the towers down until each row, column and block has one of each height.

mod district;
mod puzzle;
mod round;

pub(crate) use district::{Deduction, District, TOO_TALL};
pub use puzzle::Skyline;
pub(crate) use round::{Hint, Round};
