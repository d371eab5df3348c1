//! The editor, and the F1 panel, which is its City page over a running game.
//!
//! The `state` holds all that is being worked on. Each *tab* has a page of rows, and each row gives
//! *commands*. The `inspector` carries out those that the panel shares, and `run_command` the rest.
//! Most rows are made by the `form`, from the schemas, so every field of every file can be edited.
//! Beside the rows lies a *surface*: the city in its `map_view`, or the world's `chart`.

mod chart;
mod choices;
mod chrome;
mod command;
mod confirmation;
mod dials;
mod form;
mod inspector;
mod map_view;
mod pages;
mod palette;
mod panel;
mod prompt;
mod run_command;
mod screen;
mod state;
mod surface;

pub(crate) use panel::TunerPanel;
pub(crate) use screen::Editor;
