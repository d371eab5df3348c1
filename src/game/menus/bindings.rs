//! Rebinding: a row for each action, and a column for each set of switches.

use crate::files::save::{Action, Bindings, Refusal, Set};
use crate::game::input::{Button, Device, Input, InputMode, Spot};
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Direction, Text, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;

const COLUMNS: usize = Set::ALL.len();

/// The actions' rows, and one for the two commands.
const ROWS: usize = Action::ALL.len() + 1;
/// Pixels from one cell to the next, across and down.
const PITCH: [i32; 2] = [76, 17];
/// Seconds for which it waits for a switch, so that a player with none to press gets out.
const PATIENCE: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Binding(Set, Action),
    Reset,
    Back,
}

/// Cells are numbered row by row.
fn cell(number: usize) -> Cell {
    match (Action::ALL.get(number / COLUMNS), number % COLUMNS) {
        (Some(&action), column) => Cell::Binding(Set::ALL[column], action),
        (None, 0 | 1) => Cell::Reset,
        (None, _) => Cell::Back,
    }
}

fn set_name(text: &Text, set: Set) -> String {
    say!(text, format!("set.{}", set.name()))
}

fn action_name(text: &Text, action: Action) -> String {
    say!(text, format!("action.{}", action.name()))
}

#[derive(Default)]
pub(crate) struct KeyBindings {
    cursor: usize,
    /// The age at which it began to wait for a switch.
    listening: Option<f32>,
    /// What came of the last thing tried.
    status: String,
}

impl KeyBindings {
    fn step(&mut self, key: Direction) {
        let row = self.cursor / COLUMNS;
        let column = self.cursor % COLUMNS;
        let stride = if row == ROWS - 1 { 2 } else { 1 };
        let [down, across] = match key {
            Direction::Up => [ROWS - 1, 0],
            Direction::Down => [1, 0],
            Direction::Left => [0, COLUMNS - stride],
            Direction::Right => [0, stride],
        };
        self.cursor = (row + down) % ROWS * COLUMNS + (column + across) % COLUMNS;
    }

    fn listen(&mut self, ui: &mut Ui, set: Set, action: Action) {
        let suits = |device: Device| (device == Device::Keyboard) != (set == Set::Pad);
        let Some(switch) = ui.devices.caught.take().filter(|it| suits(it.device)) else {
            return;
        };
        let bindings = &mut ui.settings.bindings;
        let other = bindings.job(&switch.name).filter(|&job| job != (set, action));
        self.listening = None;
        if let Err(refusal) = bindings.bind(set, action, &switch.name) {
            let why = match refusal {
                Refusal::Reserved => "bindings.reserved",
                Refusal::Needed => "bindings.needed",
            };
            self.status = say!(ui.text, why);
            return ui.sound(SoundEffect::Denied);
        }
        let text = &ui.text;
        let swap = other.map(|(set, action)| {
            let set = set_name(text, set);
            say!(text, "bindings.swapped", set = set, action = action_name(text, action))
        });
        self.status = swap.unwrap_or_default();
        ui.sound(SoundEffect::MenuConfirm);
        ui.save_settings();
    }

    fn advice(&self, ui: &Ui) -> String {
        let text = &ui.text;
        match (cell(self.cursor), self.listening) {
            (Cell::Binding(set, _), Some(_)) => {
                let ask =
                    if set == Set::Pad { "bindings.pressButton" } else { "bindings.pressKey" };
                format!("{}   {}", text.get(ask), ui.prompt(Button::Back, text.get("deed.cancel")))
            }
            _ if !self.status.is_empty() => self.status.clone(),
            (Cell::Binding(Set::Spare, _), _) => {
                let change = ui.prompt(Button::Confirm, text.get("deed.change"));
                format!("{change}   {}", text.get("bindings.clear"))
            }
            _ => say!(text, "bindings.help"),
        }
    }

    fn draw_cell(&self, ui: &Ui, number: usize, rect: Rect, sprites: &mut Vec<Sprite>) {
        let is_chosen = cell(number) == cell(self.cursor);
        let words = match cell(number) {
            _ if is_chosen && self.listening.is_some() => "...".to_owned(),
            Cell::Binding(set, action) => ui.bound_key(set, action),
            Cell::Reset => say!(ui.text, "bindings.reset"),
            Cell::Back => say!(ui.text, "menu.back"),
        };
        sprites.push(Sprite::block(rect.grown(is_chosen.into()), Color::GOLD));
        sprites.push(Sprite::block(rect, Color::INK));
        let label = Label::small(&words).color(if is_chosen { Color::GOLD } else { Color::CREAM });
        label.centred().within(rect.width() - 4).draw(rect.centre().offset(0, 4), sprites);
    }
}

impl Screen for KeyBindings {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        if let (Some(since), Cell::Binding(set, action)) = (self.listening, cell(self.cursor)) {
            self.listen(ui, set, action);
            self.listening.take_if(|_| input.backs() || age - since > PATIENCE);
            return None;
        }
        self.cursor = input.pointed.unwrap_or(self.cursor);
        let pressed = input.pressed?;
        self.status.clear();
        ui.sound(if input.confirms() { SoundEffect::MenuConfirm } else { SoundEffect::MenuMove });
        match (pressed, cell(self.cursor)) {
            (Button::Move(key), _) => self.step(key),
            (Button::Back, _) => return Some(Go::Back),
            (Button::Erase, Cell::Binding(Set::Spare, action)) => {
                ui.settings.bindings.clear_spare(action);
                ui.save_settings();
            }
            _ if !input.confirms() => {}
            (_, Cell::Binding(..)) => {
                self.listening = Some(age);
                ui.devices.caught = None;
            }
            (_, Cell::Reset) => {
                ui.settings.bindings = Bindings::default();
                ui.save_settings();
            }
            (_, Cell::Back) => return Some(Go::Back),
        }
        None
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        let size = [COLUMNS as i32 * PITCH[0] + 68, ROWS as i32 * PITCH[1] + 34];
        let heading = Label::large(text.get("bindings.heading"));
        let room = page.dialog(size, heading);
        let corner = |column: usize, row: usize| {
            room.corner().offset(40 + column as i32 * PITCH[0], 12 + row as i32 * PITCH[1])
        };
        for (column, set) in Set::ALL.into_iter().enumerate() {
            let at = corner(column, 0).offset(PITCH[0] / 2 - 2, -5);
            Label::small(&set_name(text, set)).color(Color::DIM).centred().draw(at, page.sprites);
        }
        for (row, action) in Action::ALL.into_iter().enumerate() {
            let at = corner(0, row).offset(-40, 11);
            Label::small(&action_name(text, action)).color(Color::DIM).draw(at, page.sprites);
        }
        for number in (0..ROWS * COLUMNS).filter(|&it| it == 0 || cell(it) != cell(it - 1)) {
            let span = if matches!(cell(number), Cell::Binding(..)) { 1 } else { 2 };
            let at = corner(number % COLUMNS, number / COLUMNS).offset(0, 3 * (span - 1));
            let rect = Rect::new(at.x, at.y, span * PITCH[0] - 3, PITCH[1] - 3);
            self.draw_cell(ui, number, rect, page.sprites);
            page.spots.push(Spot::choice(rect, number));
        }
        let advice = self.advice(ui);
        let advice = Label::small(&advice).color(Color::MINT).centred().within(room.width() + 12);
        advice.draw(Pixel::new(room.centre().x, room.bottom), page.sprites);
    }

    fn mood(&self) -> Mood<'_> {
        let input_mode = if self.listening.is_some() { InputMode::Raw } else { InputMode::Menu };
        Mood { input_mode, ..Mood::default() }
    }
}
