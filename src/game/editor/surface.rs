//! What lies beside the rows, and how the mouse, the keys and a pad all press and drag on it.

use super::command::Command;
use crate::game::input::{Grip, Input, Pointer};
use crate::rules::content::Direction;
use crate::view::art::{Pixel, Rect};

pub(super) trait Surface {
    /// Puts the cursor under the mouse.
    fn point(&mut self, at: Pixel, area: Rect);
    fn step(&mut self, direction: Direction, area: Rect);
    fn pan(&mut self, by: Pixel);
    /// Says how a key that has done this lets go, if anything was taken hold of.
    fn press(&mut self) -> Option<Hold>;
    fn release(&mut self) -> Option<Command>;
    fn cancel(&mut self);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hold {
    /// At once.
    Tap,
    WhileDown,
    /// At the next press, since few can hold one key and steer with others.
    UntilPressed,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Hand {
    #[default]
    Free,
    Mouse,
    Key(Hold),
    /// With where the mouse last was.
    Panning(Pixel),
}

impl Hand {
    pub(super) fn work(
        &mut self,
        surface: &mut dyn Surface,
        input: &Input,
        area: Rect,
    ) -> Option<Command> {
        if let Some(pointer) = input.pointer {
            return self.follow(surface, pointer);
        }
        input.direction().into_iter().for_each(|direction| surface.step(direction, area));
        let fires = input.confirms() || input.shortcut_key() == Some(' ') && !input.is_repeat;
        let is_done = match *self {
            Self::Free if fires => {
                *self = surface.press().map_or(Self::Free, Self::Key);
                *self == Self::Key(Hold::Tap)
            }
            Self::Key(Hold::WhileDown) => !input.holds_confirm,
            Self::Key(_) => fires,
            _ => false,
        };
        is_done.then(|| self.let_go(surface))?
    }

    /// Says whether it had hold of anything.
    pub(super) fn cancel(&mut self, surface: &mut dyn Surface) -> bool {
        surface.cancel();
        std::mem::take(self) != Self::Free
    }

    fn follow(
        &mut self,
        surface: &mut dyn Surface,
        Pointer { area, at, clicks, grip }: Pointer,
    ) -> Option<Command> {
        match (*self, grip) {
            (Self::Panning(was), Grip::Other) => {
                surface.pan(at.offset(-was.x, -was.y));
                *self = Self::Panning(at);
                return None;
            }
            (Self::Free, Grip::Other) => *self = Self::Panning(at),
            (Self::Panning(_), _) => *self = Self::Free,
            _ => {}
        }
        surface.point(at, area);
        match *self {
            Self::Free if clicks => *self = surface.press().map_or(Self::Free, |_| Self::Mouse),
            Self::Mouse if grip != Grip::Left => return self.let_go(surface),
            Self::Key(_) if clicks => return self.let_go(surface),
            _ => {}
        }
        None
    }

    fn let_go(&mut self, surface: &mut dyn Surface) -> Option<Command> {
        *self = Self::Free;
        surface.release()
    }
}
