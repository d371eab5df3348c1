//! What every screen can do.

use std::sync::Arc;

use super::input::{Input, InputMode, Spot};
use super::route::{Go, Route};
use super::session::Session;
use super::visit::Visit;
use crate::rules::content::Content;
use crate::rules::content::city::City;
use crate::rules::sim::Assists;
use crate::rules::units::Ticks;
use crate::view::art::{Rect, Sprite, WorldLayer};

/// One frame of one screen, while it is being drawn.
pub(crate) struct Page<'a> {
    pub area: Rect,
    /// Seconds since the screen opened.
    pub age: f32,
    /// How far the frame is from the last tick to the next, from 0 to 1.
    pub blend: f32,
    /// A city goes here, under all else.
    pub world: &'a mut WorldLayer,
    /// The HUD's layer.
    pub sprites: &'a mut Vec<Sprite>,
    /// What the mouse can point at.
    pub spots: &'a mut Vec<Spot>,
}

pub(crate) trait Screen {
    /// One tick on top of the stack, `age` seconds after opening.
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go>;

    fn draw(&self, session: &Session, page: Page<'_>);

    /// One tick under another screen.
    fn wait(&mut self, _session: &mut Session) {}

    /// The name of the score that plays while it is at the bottom of the stack.
    fn music(&self) -> Option<&str> {
        None
    }

    /// How many of that score's layers play.
    fn music_layers(&self) -> u8 {
        0
    }

    /// Whether the music is muffled while it is on top.
    fn muffles_music(&self) -> bool {
        false
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// How fast time passes while it is on top, in percent.
    fn speed(&self) -> u8 {
        Assists::FULL_SPEED
    }

    /// Where to go when the window loses the focus.
    fn on_blur(&mut self, _session: &Session) -> Option<Go> {
        None
    }

    /// What to open in its place when the session's data has replaced the `old`.
    fn on_reload(&self, _old: &Content, _session: &Session) -> Option<Route> {
        None
    }

    /// Says whether it has a use of its own for a real town that has been dropped on the window.
    fn takes_town(&mut self, _session: &mut Session, _city: &Arc<City>) -> bool {
        false
    }

    /// Whether it stays open over a level that starts again with new data.
    fn outlives_reload(&self) -> bool {
        false
    }

    /// The level under it has been opened again with new data.
    fn revisit(&mut self, _session: &mut Session, _visit: Visit) {}
}

/// Whether a screen's age went past `moment` in the tick just gone. It does so in exactly one.
pub(crate) fn passes(age: f32, moment: f32) -> bool {
    (age / Ticks::STEP).round() == (moment / Ticks::STEP).round()
}
