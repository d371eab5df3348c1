//! The title and all that is set up from it, the ending, and the parts that every menu is made of.

mod bindings;
mod book;
mod custom;
mod daily;
mod ending;
mod fetch_pack;
mod handicaps;
mod join;
pub(crate) mod menu;
mod new_pack;
mod options;
mod pack_contents;
mod pack_picker;
mod pack_question;
mod packs;
mod title;
mod towns;

pub(crate) use bindings::KeyBindings;
pub(crate) use book::Book;
pub(crate) use custom::Custom;
pub(crate) use daily::Daily;
pub(crate) use ending::Ending;
pub(crate) use fetch_pack::FetchPack;
pub(crate) use handicaps::Handicaps;
pub(crate) use join::Join;
pub(crate) use new_pack::NewPack;
pub(crate) use options::Options;
pub(crate) use pack_contents::proof_mark;
pub(crate) use pack_picker::PackPicker;
pub(crate) use pack_question::AskAboutPack;
pub(crate) use packs::Packs;
pub(crate) use title::Title;
pub(crate) use towns::{FindPlace, Servers, SquarePicker, Towns};
