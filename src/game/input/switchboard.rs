//! Which player a switch belongs to, and what it means just now.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::button::{Button, CaretMove, Shortcut};
use super::controls::Controls;
use super::stick::Stick;
use crate::files::save::{Action, Bindings, Set};
use crate::rules::content::Direction;
use crate::rules::sim::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(usize),
    /// The stick and the buttons on a touch screen, which cannot be rebound.
    Touch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    pub device: Device,
    pub name: String,
}

/// What one player holds: a gamepad, or one of the keyboard's two sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub device: Device,
    pub set: Set,
}

impl Post {
    /// Nothing for a key that is in neither set.
    pub fn of(switch: &Switch, bindings: &Bindings) -> Option<Self> {
        match switch.device {
            Device::Keyboard => Some(Self::on(switch.device, bindings.job(&switch.name)?.0)),
            pad => Some(Self::on(pad, Set::Pad)),
        }
    }

    /// `keys` is the set, if the device is the keyboard.
    pub(crate) fn on(device: Device, keys: Set) -> Self {
        Self { device, set: if device == Device::Keyboard { keys } else { Set::Pad } }
    }
}

/// How the screen on top listens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum InputMode {
    /// The fixed switches come before the bound ones, so no binding can lock a player out.
    Menu,
    /// The bound switches come first.
    Level,
    /// It wants the next switch itself, unless that one goes back.
    Raw,
    /// Only the fixed switches count, and letters come as they are typed.
    Editor,
    /// As the editor, with a text field open, for which an input method may compose.
    Typing,
}

impl InputMode {
    pub(crate) fn is_editing(self) -> bool {
        matches!(self, Self::Editor | Self::Typing)
    }
}

#[derive(Default)]
pub struct Switchboard {
    /// What each player after the first joined with. All else is the first seat's.
    posts: [Option<Post>; Seat::COUNT],
    /// The first seat's devices still work the menus while it is empty.
    is_first_empty: bool,
    /// What each seat used last.
    pub latest: [Device; Seat::COUNT],
    /// The switch that a screen was listening for.
    pub caught: Option<Switch>,
    /// What an input method is composing, and has not typed yet.
    pub composing: String,
    /// What was last taken from the clipboard.
    pub pasted: String,
    down: BTreeSet<u64>,
    sticks: BTreeMap<Device, Stick>,
}

impl Switch {
    pub fn new(device: Device, name: impl Into<String>) -> Self {
        Self { device, name: name.into() }
    }

    fn holder(&self) -> u64 {
        let device = if let Device::Pad(pad) = self.device { pad as u64 + 1 } else { 0 };
        xxh3_64_with_seed(self.name.as_bytes(), device)
    }
}

impl Switchboard {
    /// A switch that is already down is repeating.
    pub fn press(
        &mut self,
        switch: Switch,
        bindings: &Bindings,
        input_mode: InputMode,
        controls: &mut Controls,
    ) {
        if !self.down.insert(switch.holder()) {
            return controls.repeat(switch.holder());
        }
        let job = bindings.job(&switch.name);
        let fixed = fixed_button(&switch.name);
        let bound = job.map(|(_, action)| Button::from(action));
        let button = match input_mode {
            InputMode::Menu => fixed.or(bound),
            InputMode::Level if switch.device == Device::Touch => fixed,
            InputMode::Level => bound.or(fixed.filter(|it| {
                !matches!(
                    it,
                    Button::Move(_)
                        | Button::Confirm
                        | Button::Roar
                        | Button::Phase
                        | Button::Erase
                )
            })),
            InputMode::Editor => editors_button(&switch.name),
            InputMode::Typing => self.caret_button(&switch).or(editors_button(&switch.name)),
            InputMode::Raw if fixed == Some(Button::Back) => fixed,
            InputMode::Raw => return self.caught = Some(switch),
        };
        if let Some(button) = button {
            let seat = self.seat(switch.device, Post::of(&switch, bindings));
            controls.press_for(seat, switch.holder(), button);
            if let (Device::Pad(_), Button::Move(direction)) = (switch.device, button) {
                controls.echo(seat, switch.holder(), direction);
            }
        }
    }

    fn caret_button(&self, switch: &Switch) -> Option<Button> {
        let is_down =
            |name: &str| self.down.contains(&Switch::new(Device::Keyboard, name).holder());
        let selects = is_down("ShiftLeft") || is_down("ShiftRight");
        let way = match (&*switch.name, fixed_button(&switch.name)) {
            ("Home", _) => CaretMove::Home,
            ("End", _) => CaretMove::End,
            (_, Some(Button::Move(direction))) if selects => CaretMove::Step(direction),
            _ => return None,
        };
        Some(Button::Shortcut(Shortcut::Caret(way, selects)))
    }

    pub fn release(&mut self, switch: &Switch, controls: &mut Controls) {
        self.down.remove(&switch.holder());
        controls.release(switch.holder());
    }

    /// No release is sure to come for what is down.
    pub(crate) fn release_all(&mut self, controls: &mut Controls) {
        self.down.clear();
        *controls = Controls::default();
    }

    /// `tilt` has y running down the screen. A stick that is idle leaves its seat alone.
    pub fn tilt(&mut self, device: Device, tilt: Vec2, dead_zone: f32, controls: &mut Controls) {
        let stick = self.sticks.entry(device).or_default();
        let was_idle = stick.is_idle();
        let (push, step) = stick.read(tilt, dead_zone);
        let is_steady = stick.keeps_pressing(push);
        if was_idle && stick.is_idle() {
            return;
        }
        let seat = self.seat(device, Some(Post::on(device, Set::Pad)));
        controls.tilt(seat, push);
        let holder = Switch::new(device, "Stick").holder();
        if let Some(direction) = step {
            controls.tap(seat, Button::Move(direction));
            controls.echo(seat, holder, direction);
        } else if !is_steady {
            controls.release(holder);
        }
    }

    /// The switch to name when prompting a seat to press a button, if it has one.
    pub(crate) fn switch_for<'a>(
        &self,
        seat: Seat,
        button: Button,
        bindings: &'a Bindings,
    ) -> Option<&'a str> {
        if self.latest[seat] == Device::Touch {
            return Some(match button {
                Button::Roar => "TouchRoar",
                Button::Phase => "TouchPhase",
                Button::Back => "TouchBack",
                _ => "Tap",
            });
        }
        let is_pad = self.latest[seat] != Device::Keyboard;
        let [key, pad] = match button {
            Button::Confirm => ["Enter", "South"],
            Button::Back => ["Escape", "East"],
            Button::NextWorld => ["Tab", "RightTrigger"],
            Button::Upgrades => ["KeyU", "North"],
            Button::Shortcut(Shortcut::Focus) => ["Tab", "North"],
            Button::Shortcut(Shortcut::NextTab) => ["Space", "RightTrigger"],
            Button::Erase => ["Backspace", "West"],
            _ => {
                let keys = self.post(seat).map_or(Set::First, |post| post.set);
                let action = Action::ALL.into_iter().find(|&it| Button::from(it) == button)?;
                return bindings.switch(if is_pad { Set::Pad } else { keys }, action);
            }
        };
        Some(if is_pad { pad } else { key })
    }

    /// A touch screen has few buttons in a level, and there the rest are in the menu.
    pub(crate) fn within_reach(&self, button: Button) -> Button {
        if self.latest[0] == Device::Touch { Button::Back } else { button }
    }

    /// The first seat has none of its own.
    pub(crate) fn post(&self, seat: Seat) -> Option<Post> {
        self.posts[seat]
    }

    pub(crate) fn seat_at(&self, post: Post) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.posts[seat] == Some(post))
    }

    /// Those that are taken.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.is_taken(seat))
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        if seat == Seat::FIRST { !self.is_first_empty } else { self.posts[seat].is_some() }
    }

    /// The one that the next to join would get.
    pub(crate) fn free_seat(&self) -> Option<Seat> {
        Seat::ALL[1..].iter().copied().find(|&seat| !self.is_taken(seat))
    }

    pub fn join(&mut self, seat: Seat, post: Post) {
        if seat == Seat::FIRST {
            self.is_first_empty = false;
        } else {
            self.posts[seat] = Some(post);
        }
    }

    /// The others keep their seats. If nobody else is left, the first player is back.
    pub fn leave(&mut self, seat: Seat) {
        self.posts[seat] = None;
        let has_guests = self.posts.iter().any(Option::is_some);
        self.is_first_empty = has_guests && (self.is_first_empty || seat == Seat::FIRST);
    }

    /// Also notes that the seat is using the device.
    fn seat(&mut self, device: Device, post: Option<Post>) -> Seat {
        let seat = post.and_then(|post| self.seat_at(post)).unwrap_or(Seat::FIRST);
        self.latest[seat] = device;
        seat
    }
}

fn editors_button(switch: &str) -> Option<Button> {
    Some(match switch {
        "Tab" | "North" => Button::Shortcut(Shortcut::Focus),
        "PageDown" | "RightTrigger" => Button::Shortcut(Shortcut::NextTab),
        "PageUp" | "LeftTrigger" => Button::Shortcut(Shortcut::LastTab),
        "LeftTrigger2" => Button::Shortcut(Shortcut::Undo),
        "RightTrigger2" => Button::Shortcut(Shortcut::Redo),
        "Delete" | "West" => Button::Erase,
        "F5" | "Start" => Button::TunerPanel,
        _ => {
            fixed_button(switch).filter(|it| !matches!(it, Button::Digit(_) | Button::Upgrades))?
        }
    })
}

fn fixed_button(switch: &str) -> Option<Button> {
    Some(match switch {
        "ArrowUp" | "DPadUp" => Button::Move(Direction::Up),
        "ArrowDown" | "DPadDown" => Button::Move(Direction::Down),
        "ArrowLeft" | "DPadLeft" => Button::Move(Direction::Left),
        "ArrowRight" | "DPadRight" => Button::Move(Direction::Right),
        "Enter" | "NumpadEnter" => Button::Confirm,
        // In a level it is the roar, which must not dismiss the screen that follows.
        "South" => Button::Roar,
        "TouchRoar" => Button::Roar,
        "TouchPhase" => Button::Phase,
        "Escape" | "East" | "TouchBack" => Button::Back,
        "Tab" | "RightTrigger" => Button::NextWorld,
        "KeyU" | "North" => Button::Upgrades,
        "F1" | "Select" => Button::TunerPanel,
        "Backspace" => Button::Erase,
        _ => {
            let digit = switch.strip_prefix("Digit").or(switch.strip_prefix("Numpad"))?;
            Button::Digit(digit.parse().ok().filter(|&digit| digit < 10)?)
        }
    })
}
