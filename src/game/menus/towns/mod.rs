//! Your town: those that are kept, and finding another.

mod list;
mod search;
mod servers;
mod square;

pub(crate) use list::Towns;
pub(crate) use search::FindPlace;
pub(crate) use servers::Servers;
pub(crate) use square::SquarePicker;
