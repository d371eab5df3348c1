//! The title and all that is set up from it, the ending, and the parts that every menu is made of.

mod bindings;
mod cursor;
mod custom;
mod ending;
pub mod join;
pub mod lists;
mod options;
mod title;

pub use bindings::KeyBindings;
pub use cursor::Menu;
pub use custom::Custom;
pub use ending::Ending;
pub use options::Options;
pub use title::Title;
