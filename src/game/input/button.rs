//! What the players are doing in one tick.

use glam::Vec2;

use crate::files::save::Action;
use crate::rules::content::Direction;
use crate::rules::sim::Seat;
use crate::view::art::{Pixel, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Move(Direction),
    /// Confirm in menus, and nothing in play.
    Confirm,
    /// Also Confirm in menus.
    Roar,
    Phase,
    Back,
    NextWorld,
    /// The phase also opens them, but it may be bound to a switch that menus use.
    Upgrades,
    TunerPanel,
    /// From 0 to 9, for typing a seed.
    Digit(u8),
    Erase,
    /// These two come only in the editor.
    Typed(Keystroke),
    Shortcut(Shortcut),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    NextTab,
    LastTab,
    /// Between the rows and what lies beside them.
    Focus,
    Wheel(i8),
    /// The text is with the devices.
    Paste,
    /// Moves a text field's caret, and says whether it selects what it passes.
    Caret(CaretMove, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaretMove {
    Step(Direction),
    Home,
    End,
}

impl Button {
    pub(super) fn confirms(self) -> bool {
        matches!(self, Self::Confirm | Self::Roar)
    }
}

impl From<Action> for Button {
    fn from(action: Action) -> Self {
        match action {
            Action::Up => Self::Move(Direction::Up),
            Action::Down => Self::Move(Direction::Down),
            Action::Left => Self::Move(Direction::Left),
            Action::Right => Self::Move(Direction::Right),
            Action::Roar => Self::Roar,
            Action::Phase => Self::Phase,
            Action::Pause => Self::Back,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Input {
    /// Each seat's, on the screen with y running down. At most 1 long.
    pub pushes: [Vec2; Seat::COUNT],
    /// Whether the first seat's push is a stick's.
    pub is_tilted: bool,
    /// Menus get one press a tick, in the order that they came.
    pub pressed: Option<Button>,
    /// In a level, which seats have just pressed the roar, and which the phase.
    pub roars: [bool; Seat::COUNT],
    pub phases: [bool; Seat::COUNT],
    /// Whose press `pressed` is.
    pub seat: Seat,
    /// Whether that press is only a held key repeating.
    pub is_repeat: bool,
    /// The choice that the mouse has just moved onto, or is clicking.
    pub pointed: Option<usize>,
    /// The mouse, in a tick in which it has done anything.
    pub pointer: Option<Pointer>,
    /// Whether Confirm is being held down.
    pub holds_confirm: bool,
}

/// The mouse in a tick in which it has moved, or a button has gone down or up.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// The picture that it is over.
    pub area: Rect,
    pub at: Pixel,
    /// Whether the left or the right button has just gone down.
    pub clicks: bool,
    pub grip: Grip,
}

/// Which of the mouse's buttons is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grip {
    #[default]
    None,
    Left,
    Other,
}

impl Input {
    pub(crate) fn confirms(&self) -> bool {
        self.pressed.is_some_and(Button::confirms)
    }

    /// Confirm on a screen that came up by itself `age` seconds ago. A roar meant for the game that
    /// has just ended does not count.
    pub(crate) fn confirms_deliberately(&self, age: f32) -> bool {
        self.pressed == Some(Button::Confirm) || self.confirms() && age > 0.5
    }

    /// The key that has been pressed, as the editor's shortcuts name it.
    pub(crate) fn shortcut_key(&self) -> Option<char> {
        match self.pressed {
            Some(Button::Typed(keystroke)) => keystroke.shortcut,
            _ => None,
        }
    }

    pub(crate) fn backs(&self) -> bool {
        self.pressed == Some(Button::Back)
    }

    pub fn direction(&self) -> Option<Direction> {
        match self.pressed {
            Some(Button::Move(direction)) => Some(direction),
            _ => None,
        }
    }

    /// The place among `count` that left or right leads to from this one.
    pub(crate) fn turned(&self, place: usize, count: usize) -> usize {
        stepped(place, self.turn(), count)
    }

    /// -1 for left and 1 for right.
    pub fn turn(&self) -> i32 {
        i32::from(self.direction() == Some(Direction::Right))
            - i32::from(self.direction() == Some(Direction::Left))
    }
}

/// A key press as the editor sees it: a letter for a text field, or else a shortcut.
/// It holds both meanings, since a field may open between the press and the tick that takes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keystroke {
    /// What it types.
    pub text: Option<char>,
    /// The key as shortcuts name it: in ASCII and in lower case, whatever the layout and Caps Lock.
    pub shortcut: Option<char>,
    pub has_shift: bool,
    /// Ctrl, or on macOS Command.
    pub has_control: bool,
}

impl Keystroke {
    /// A letter that no one key has typed, such as one from an input method.
    pub fn composed(letter: char) -> Self {
        Self { text: Some(letter), ..Self::default() }
    }
}

/// The place among `count` that is `steps` on, round the ends.
pub(crate) fn stepped(place: usize, steps: i32, count: usize) -> usize {
    (place as i32 + steps).rem_euclid(count as i32) as usize
}
