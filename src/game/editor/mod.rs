//! The editor, and the F1 panel, which is its City page over a running game.
//!
//! The `desk` holds all that is being worked on. Each *tab* has a page of rows, and each row gives
//! *commands*, which the desk obeys. Most rows are made by the `form`, from the schemas, so every
//! field of every file can be edited. Beside the rows lies a *surface*: the city on its `easel`, or
//! the world's `chart`.

mod chart;
mod choices;
mod chrome;
mod command;
mod confirmation;
mod desk;
mod dials;
mod easel;
mod form;
mod obeying;
mod pages;
mod palette;
mod panel;
mod prompt;
mod screen;
mod surface;

pub(crate) use panel::TunerPanel;
pub(crate) use screen::Editor;
