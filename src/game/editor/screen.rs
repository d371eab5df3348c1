//! The editor's screen: which part of it each press is for, and its picture.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;

use strum::VariantArray;

use super::chrome::Chrome;
use super::command::{ChartTool, Command, Tab, Verb, next_to};
use super::controls::{BAR, Control, pointed_at};
use super::form::Form;
use super::map_view::COVERED;
use super::pages;
use super::state::EditorState;
use super::surface::{Hand, Surface};
use crate::files::draft::Draft;
use crate::game::input::{Button, Input, InputMode, Keystroke, Shortcut};
use crate::game::library::Library;
use crate::game::play_request::PlayRequest;
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::game::workshop::{Workshop, found};
use crate::rules::content::say;
use crate::rules::drafting::Tool;
use crate::view::art::{Color, Rect, Sprite};

/// Ticks between looks at the folder, for files that have been saved from outside.
const PATIENCE: u32 = 20;

pub(crate) struct Editor {
    state: EditorState,
    hand: Hand,
    /// Whether the keys are the surface's, and not the rows'.
    is_on_surface: bool,
    /// The spot of the button that the mouse is over.
    pointed: Option<usize>,
    /// The picture, as it was last drawn.
    area: Cell<Rect>,
    ticks: u32,
}

impl Editor {
    /// The command line's data lies below the pack. `from` is the game that F1 was pressed in.
    pub(crate) fn open(
        ui: &mut Ui,
        library: &mut Library,
        dir: PathBuf,
        from: Option<PlayRequest>,
    ) -> Result<Self, String> {
        let storage = library.career.launch.storage.clone();
        found(&storage, &dir).map_err(|error| error.to_string())?;
        let mut paths = library.career.launch.data.clone();
        paths.retain(|path| *path != dir);
        paths.push(dir.clone());
        let carried =
            library.career.tuner.workshop.take().filter(|it| it.draft.dir() == Some(&dir));
        let opened = carried.map_or_else(|| Workshop::open(&storage, &paths), Ok);
        let mut workshop = opened.map_err(|it| it.to_string())?;
        let was_kept = workshop.draft.recover().unwrap_or_else(|cause| {
            ui.not_loaded(cause);
            false
        });
        workshop.look();
        library.start_editing(ui);
        let level = from.and_then(|request| request.kind.level());
        let seed = from.map_or_else(|| library.career.launch.any_seed(), |it| it.seed);
        let mut state = EditorState::new(workshop, level, seed);
        if let Some(key) = opening_news(&state.workshop.draft, was_kept) {
            state.news = say!(ui.text, key);
        }
        let area = Cell::new(Rect::new(0, 0, 640, 360));
        let mut editor =
            Self { state, hand: Hand::Free, is_on_surface: false, pointed: None, area, ticks: 0 };
        editor.refresh(ui, library);
        Ok(editor)
    }

    fn refresh(&mut self, ui: &mut Ui, library: &mut Library) {
        self.state.catch_up(ui, library);
        self.state.inspector.list.fill(pages::rows(&self.state, ui, &library.career));
        self.refresh_map_view();
    }

    /// A win is kept at once, in case the game is closed before the editor comes back.
    fn keep_wins(&mut self, ui: &mut Ui, library: &mut Library) {
        let wins = std::mem::take(&mut library.career.tuner.wins);
        if !wins.is_empty() {
            self.state.take_wins(wins, ui, library);
            self.state.workshop.draft.keep().unwrap_or_else(|error| ui.not_saved(error));
        }
    }

    fn refresh_map_view(&mut self) {
        let EditorState { workshop, level, map_view, .. } = &mut self.state;
        if let Some(style) = EditorState::style(workshop, *level) {
            map_view.refresh(&workshop.tuning, style);
        }
    }

    fn pointed_control(&self, ui: &Ui) -> Option<Control> {
        pointed_at(Chrome::of(&self.state, &ui.text, self.area.get()).controls, self.pointed)
    }

    /// Those of the event that is open, or that the cursor is on.
    fn places(&self) -> Vec<String> {
        let state = &self.state;
        let chosen = match state.inspector.list.chosen().and_then(|row| row.confirm.as_ref()) {
            Some(Command::Open(at, _)) => Some(at),
            _ => None,
        };
        let mut open = state.forms.iter().map(|(at, _)| at).chain(chosen);
        let event = open.find(|at| at.as_event().is_some());
        event
            .into_iter()
            .flat_map(|at| state.workshop.places_in(at))
            .map(|(_, name)| name)
            .collect()
    }

    fn surface(state: &mut EditorState) -> &mut dyn Surface {
        if state.tab == Tab::World { &mut state.chart } else { &mut state.map_view }
    }

    fn rows_room(&self) -> Rect {
        Rect { top: BAR + 3, right: COVERED - 2, ..self.area.get().grown(-2) }
    }

    /// Says whether anything has come in from a game or the background.
    fn poll(&mut self, ui: &mut Ui, library: &mut Library) -> bool {
        self.keep_wins(ui, library);
        let state = &mut self.state;
        let has_played = state.poll_bots(ui);
        let has_fix = state.problems.seek_fix(
            &state.workshop,
            state.map_view.drawing.as_ref(),
            state.inspector.seed,
        );
        let has_exported = state.finish_export(ui);
        let has_proven = state.tab == Tab::Pack && state.prove();
        has_played || has_fix || has_exported || has_proven || state.is_behind()
    }

    /// Takes in what has been saved from outside. It looks whenever the input may change the pack,
    /// since a change to a city that is out of date would write over the newer one.
    fn follow_files(&mut self, ui: &mut Ui, library: &mut Library, input: &Input) {
        self.ticks += 1;
        let may_edit = input.pressed.is_some() || self.hand != Hand::Free;
        let is_due = may_edit || self.ticks.is_multiple_of(PATIENCE);
        if !is_due || !self.state.workshop.follow_files() {
            return;
        }
        let state = &mut self.state;
        log::info!("reload={}", if state.workshop.loaded().is_some() { "ok" } else { "failed" });
        // What it asked about may have changed.
        state.confirmation = None;
        state.inspector.gallery = None;
        let canvas = (state.level, state.map_view.extent());
        state.catch_up(ui, library);
        // A stroke is laid afresh on the newer city, if it fits.
        if state.tab == Tab::World || canvas != (state.level, state.map_view.extent()) {
            self.hand.cancel(Self::surface(state));
        }
        self.refresh(ui, library);
    }

    fn command(&mut self, ui: &Ui, input: &Input) -> Option<Command> {
        if let Some(confirmation) = &mut self.state.confirmation {
            let command = confirmation.tick(input)?;
            self.state.confirmation = None;
            return Some(command);
        }
        if self.state.inspector.has_a_dialog() {
            return self.rows_command(ui, input);
        }
        if input.backs() && self.hand.cancel(Self::surface(&mut self.state)) {
            return None;
        } else if self.hand != Hand::Free {
            return self.hand.work(Self::surface(&mut self.state), input, self.area.get());
        }
        if let Some(pointer) = input.pointer {
            self.is_on_surface =
                pointer.at.x >= COVERED && pointer.at.y >= BAR && input.pointed.is_none();
            self.pointed = input.pointed;
            self.area.set(pointer.area);
            if let Some(control) = self.pointed_control(ui) {
                return input.confirms().then_some(control.command);
            }
        } else if input.pressed.is_some() {
            self.pointed = None;
        }
        match input.pressed.and_then(|button| self.shortcut(button)) {
            Some(command) => Some(command),
            None if self.is_on_surface => {
                self.hand.work(Self::surface(&mut self.state), input, self.area.get())
            }
            None => self.rows_command(ui, input),
        }
    }

    fn rows_command(&mut self, ui: &Ui, input: &Input) -> Option<Command> {
        let EditorState { inspector, workshop, map_view, .. } = &mut self.state;
        let form = Form { workshop, drawing: map_view.drawing.as_ref(), text: &ui.text };
        inspector.command(input, &ui.devices, &form)
    }

    fn shortcut(&mut self, button: Button) -> Option<Command> {
        let room = self.rows_room();
        let state = &mut self.state;
        let turn = |steps: i32| next_to(Tab::VARIANTS, &state.tab, steps).map(Command::Tab);
        let key = if let Button::Typed(key) = button { key } else { Keystroke::default() };
        let letter = key.shortcut.unwrap_or(' ');
        let hands = &state.map_view.hands;
        let is_mapping = state.tab == Tab::Map;
        let has_hold = state.area_for.is_some()
            || is_mapping && (hands.carried.is_some() || hands.selection.is_some());
        Some(match (button, letter) {
            (Button::Back, _) if has_hold => Command::Do(Verb::Drop),
            (Button::Erase, _) if is_mapping => Command::Do(Verb::Delete),
            (_, 'c') if is_mapping => Command::Do(Verb::Copy),
            (_, 'x') if is_mapping => Command::Do(Verb::Cut),
            (_, 'v') if is_mapping => Command::Do(Verb::Paste),
            (_, 'r') if is_mapping => Command::Do(Verb::Turn),
            (_, 'i') if is_mapping => Command::Eyedrop,
            (_, 'm') if is_mapping => Command::Tool(Tool::Select),
            (Button::Back, _) if !state.forms.is_empty() => Command::Close,
            (Button::Back, _) if state.tab == Tab::Pack => Command::Leave,
            (Button::Back, _) => Command::Tab(Tab::Pack),
            (Button::TunerPanel, _) | (_, 'p') => Command::PlayFromCursor,
            (Button::Shortcut(Shortcut::Redo), _) | (_, 'y') => Command::Redo,
            (_, 'z') if key.has_shift => Command::Redo,
            (Button::Shortcut(Shortcut::Undo), _) | (_, 'z') => Command::Undo,
            (Button::Shortcut(Shortcut::NextTab), _) => turn(1)?,
            (Button::Shortcut(Shortcut::LastTab), _) => turn(-1)?,
            (Button::Shortcut(Shortcut::Wheel(steps)), _) if self.is_on_surface => {
                Command::Zoom(steps.into())
            }
            (Button::Shortcut(Shortcut::Wheel(steps)), _) => {
                state.inspector.list.scroll(3 * i32::from(steps), room);
                return None;
            }
            (Button::Shortcut(Shortcut::Focus), _) => {
                self.is_on_surface ^= true;
                return None;
            }
            (_, '1'..='8') => Command::Tab(Tab::VARIANTS[letter as usize - '1' as usize]),
            (_, 't') if state.tab == Tab::World => {
                Command::ChartTool(next_to(ChartTool::VARIANTS, &state.chart.tool, 1)?)
            }
            (_, 't') => Command::Tool(next_to(Tool::VARIANTS, &hands.palette.tool, 1)?),
            (_, 'k') => Command::Fix,
            (_, 'g') => Command::Play,
            (_, 's') => Command::Save,
            (_, 'b') => Command::Bots,
            (_, 'f') => Command::Flat,
            (_, 'n') => Command::NextProblem,
            (_, '-') => Command::Zoom(1),
            (_, '+' | '=') => Command::Zoom(-1),
            _ => return None,
        })
    }

    fn help(&self, ui: &Ui) -> String {
        let text = &ui.text;
        let state = &self.state;
        let hands = &state.map_view.hands;
        match self.pointed_control(ui) {
            Some(control) => control.help,
            None if !self.is_on_surface => state.inspector.list.help().into(),
            None if state.tab == Tab::World => {
                say!(text, format!("chart.{}.help", <&str>::from(state.chart.tool)))
            }
            None => {
                let key = match hands.palette.tool {
                    _ if state.tab != Tab::Map => "editor.viewing",
                    _ if hands.carried.is_some() => "editor.carrying",
                    Tool::Select => "tool.select.help",
                    _ => "editor.painting",
                };
                say!(text, key, x = state.map_view.cursor.x, y = state.map_view.cursor.y)
            }
        }
    }
}

/// The key of what to say of the unsaved work that was found in the folder.
fn opening_news(draft: &Draft, was_kept: bool) -> Option<&'static str> {
    if !draft.clashes().is_empty() {
        Some("editor.clashing")
    } else if draft.has_other_work() {
        Some("editor.otherWork")
    } else if was_kept && !draft.is_saved() {
        Some("editor.recovered")
    } else {
        None
    }
}

impl Screen for Editor {
    type Uses = Library;

    fn tick(&mut self, ui: &mut Ui, library: &mut Library, input: &Input, _age: f32) -> Option<Go> {
        self.follow_files(ui, library, input);
        // A click is on what was drawn, and news from the bots would renumber that.
        let is_clicking = input.pointer.is_some_and(|it| it.clicks);
        if (!is_clicking || self.state.is_behind()) && self.poll(ui, library) {
            self.refresh(ui, library);
        }
        let Some(command) = self.command(ui, input) else {
            self.refresh_map_view();
            return None;
        };
        // A key that turns the page or opens a form is followed by keys that are meant for its rows.
        self.is_on_surface &= !matches!(command, Command::Tab(_) | Command::Open(..));
        self.is_on_surface |= matches!(
            command,
            Command::DrawArea(_) | Command::TakeStamp(_) | Command::Do(Verb::Paste)
        );
        let go = self.state.obey(command, ui, library);
        if library.career.tuner.is_editing {
            self.refresh(ui, library);
        }
        go
    }

    fn draw(&self, ui: &Ui, _: &Library, page: &mut Page<'_>) {
        let state = &self.state;
        let text = &ui.text;
        self.area.set(page.area);
        if state.tab == Tab::World {
            state.chart.draw(&state.form(text), page.area, page.sprites);
        } else {
            state.map_view.draw(state.survey.as_ref(), &self.places(), text, page);
        }
        let side = Rect { right: COVERED, ..page.area };
        page.sprites.push(Sprite::block(side.grown(1), Color::INK));
        page.sprites.push(Sprite::block(side, Color::PANEL));
        state.inspector.list.draw_scrolling(self.rows_room(), !self.is_on_surface, page);
        let help = if state.inspector.has_a_dialog() { String::new() } else { self.help(ui) };
        Chrome::of(state, text, page.area).draw(&help, self.pointed, page);
        if state.inspector.has_a_dialog() {
            state.inspector.draw_dialog(&ui.devices, page);
        } else if let Some(confirmation) = &state.confirmation {
            confirmation.draw(page);
        } else if self.hand != Hand::Free {
            page.cover();
        }
    }

    fn handle(&mut self, ui: &mut Ui, library: &mut Library, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Covered => self.keep_wins(ui, library),
            ScreenEvent::Blurred => _ = self.hand.cancel(Self::surface(&mut self.state)),
            ScreenEvent::TownImported(city) => {
                self.state.confirmation = None;
                self.state.workshop.follow_files();
                self.state.obey(Command::AddTown(Arc::clone(city)), ui, library);
                self.refresh(ui, library);
                return Some(Go::Stay);
            }
            _ => {}
        }
        None
    }

    fn mood(&self) -> Mood<'_> {
        let input_mode = if self.state.inspector.prompt.is_some() {
            InputMode::Typing
        } else {
            InputMode::Editor
        };
        Mood { muffles_music: true, input_mode, ..Mood::with_music("map") }
    }
}
