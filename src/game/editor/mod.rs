//! The editor, and the F1 panel, which is its City page over a running game.
//!
//! The `state` holds all that is being worked on. Each *tab* has a page of rows, and each row, card and
//! button gives a *command*. The `inspector` carries out those that the panel shares, and `run` the rest.
//! Most rows are made by the `form`, from the schemas, so every field of every file can be edited.
//! Beside the rows lies a *surface*: the city in its `map_view`, or the world's `chart`.

mod cards;
mod chart;
mod choices;
mod chrome;
mod command;
mod confirmation;
mod controls;
mod dials;
mod event_rows;
mod form;
mod gallery;
mod gesture;
mod inspector;
mod labels;
mod map_picture;
mod map_view;
mod numbers;
mod pages;
mod palette;
mod panel;
mod problems;
mod prompt;
mod report;
mod run;
mod screen;
mod state;
mod surface;

pub(crate) use panel::TunerPanel;
pub(crate) use screen::Editor;
