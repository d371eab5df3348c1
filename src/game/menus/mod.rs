//! The title and all that is set up from it, the ending, and the parts that every menu is made of.

mod bindings;
mod book;
mod cursor;
mod custom;
mod ending;
mod handicaps;
mod join;
pub(crate) mod lists;
mod options;
mod pack_question;
mod packs;
pub(crate) mod rows;
mod title;
mod towns;
mod works;

pub(crate) use bindings::KeyBindings;
pub(crate) use book::Book;
pub(crate) use cursor::Menu;
pub(crate) use custom::Custom;
pub(crate) use ending::Ending;
pub(crate) use handicaps::Handicaps;
pub(crate) use join::Join;
pub(crate) use options::Options;
pub(crate) use pack_question::AskAboutPack;
pub(crate) use packs::{Packs, proof_mark};
pub(crate) use title::Title;
pub(crate) use towns::Towns;
pub(crate) use works::Works;
