//! What every screen can do.

use std::sync::Arc;

use super::career::Career;
use super::input::{Button, Input, InputMode, Spot};
use super::library::Library;
use super::play_request::PlayRequest;
use super::route::{Go, Picks};
use super::ui::Ui;
use crate::rules::content::Content;
use crate::rules::content::city::City;
use crate::rules::sim::Assists;
use crate::rules::units::Ticks;
use crate::view::art::{Label, Rect, Sprite, WorldLayer};
use crate::view::ui::widgets;

pub(crate) trait Screen {
    /// What it is given besides the [`Ui`].
    type Uses: Part;

    /// One tick on top of the stack, `age` seconds after opening.
    fn tick(&mut self, ui: &mut Ui, uses: &mut Self::Uses, input: &Input, age: f32) -> Option<Go>;

    fn draw(&self, ui: &Ui, uses: &Self::Uses, page: &mut Page<'_>);

    fn mood(&self) -> Mood<'_> {
        Mood::default()
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Self::Uses, _event: ScreenEvent) -> Option<Go> {
        None
    }
}

/// As much as a screen needs: nothing, the [`Career`], or to change the data the [`Library`].
pub(crate) trait Part {
    fn of(library: &Library) -> &Self;
    fn of_mut(library: &mut Library) -> &mut Self;
}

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
    /// What some of those say, each with where it is.
    pub captions: &'a mut Vec<(String, Rect)>,
}

/// What a screen asks of the window. The music is the bottom screen's, and the rest the top one's.
pub(crate) struct Mood<'a> {
    /// The name of a score, and how many of its layers play.
    pub music: Option<&'a str>,
    pub music_layers: u8,
    pub muffles_music: bool,
    pub input_mode: InputMode,
    /// How fast time passes, in percent.
    pub speed: u8,
    /// Whether others are waiting on its ticks, so that they go on when it cannot be seen.
    pub is_online: bool,
}

/// What can happen to a screen besides its own tick.
#[derive(Clone, Copy)]
pub(crate) enum ScreenEvent<'a> {
    /// A tick has gone by under another screen.
    Covered,
    /// It is about to be replaced, or the window to be closed. A page may yet stay open.
    Closing,
    /// The window has lost the focus.
    Blurred,
    /// New data has taken the place of this.
    Reloaded(&'a Content),
    /// The level under it is to start again with new data. To stay open, it answers [`Go::Under`].
    LevelReloaded(PlayRequest),
    /// The players have chosen their mutations, on the screen over it.
    Picked(Picks),
    /// Whether the clipboard took what it asked to copy.
    Copied(bool),
    /// A real town has been imported. Unless it answers, the town is played.
    TownImported(&'a Arc<City>),
}

impl Page<'_> {
    /// In the middle of the picture. Gives the room under the heading.
    pub(crate) fn dialog(&mut self, size: [i32; 2], heading: Label) -> Rect {
        widgets::dialog(self.area.centre(), size, heading, self.age, self.sprites)
    }

    /// A click there takes the choice.
    pub(crate) fn choice(&mut self, rect: Rect, choice: usize, caption: &str) {
        self.spots.push(Spot::choice(rect, choice));
        self.captions.push((caption.to_owned(), rect));
    }

    /// For a dialog, under which nothing can be pointed at.
    pub(crate) fn cover(&mut self) {
        self.spots.clear();
        self.captions.clear();
    }

    /// A click there presses the button.
    pub(crate) fn button(&mut self, rect: Rect, button: Button) {
        self.spots.push(Spot::button(rect, button));
    }
}

impl<'a> Mood<'a> {
    pub(crate) fn with_music(name: &'a str) -> Self {
        Self { music: Some(name), ..Self::default() }
    }

    pub(crate) fn muffled() -> Self {
        Self { muffles_music: true, ..Self::default() }
    }
}

impl Default for Mood<'_> {
    fn default() -> Self {
        Self {
            music: None,
            music_layers: 0,
            muffles_music: false,
            input_mode: InputMode::Menu,
            speed: Assists::FULL_SPEED,
            is_online: false,
        }
    }
}

impl Part for () {
    fn of(_: &Library) -> &Self {
        &()
    }

    fn of_mut(_: &mut Library) -> &mut Self {
        // It has no size, so nothing is allocated.
        Box::leak(Box::new(()))
    }
}

impl Part for Career {
    fn of(library: &Library) -> &Self {
        &library.career
    }

    fn of_mut(library: &mut Library) -> &mut Self {
        &mut library.career
    }
}

impl Part for Library {
    fn of(library: &Library) -> &Self {
        library
    }

    fn of_mut(library: &mut Library) -> &mut Self {
        library
    }
}

/// Whether a screen's age went past `moment` in the tick just gone. It does so in exactly one.
pub(crate) fn passes(age: f32, moment: f32) -> bool {
    (age / Ticks::STEP).round() == (moment / Ticks::STEP).round()
}
