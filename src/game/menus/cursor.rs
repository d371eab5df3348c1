//! A cursor in a list of choices.

use super::lists;
use crate::game::input::{Input, Spot};
use crate::game::route::{Go, Link};
use crate::game::session::Session;
use crate::rules::content::{Direction, Text};
use crate::view::art::{Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets::LINE;

#[derive(Default)]
pub(crate) struct Menu {
    pub cursor: usize,
}

impl Menu {
    /// Moves with up and down, round the ends, and to where the mouse points.
    /// Returns the choice that FIRE was pressed on.
    pub(crate) fn choose<T: Copy>(
        &mut self,
        choices: &[T],
        input: &Input,
        session: &mut Session,
    ) -> Option<T> {
        let step = match input.direction() {
            Some(Direction::Up) => choices.len() - 1,
            Some(Direction::Down) => 1,
            _ => 0,
        };
        let next = input.pointed.unwrap_or(self.cursor + step) % choices.len();
        let has_moved = std::mem::replace(&mut self.cursor, next) != next;
        if input.fires() {
            session.sound(SoundEffect::MenuConfirm);
        } else if has_moved {
            session.sound(SoundEffect::MenuMove);
        } else if input.backs() {
            session.sound(SoundEffect::MenuBack);
        }
        input.fires().then(|| choices[self.cursor])
    }

    /// For a screen that came up by itself, and shows its menu at the age of `shown`: until then,
    /// keys that were steering must not move the cursor. Going back takes the last link.
    pub(crate) fn follow_when_shown(
        &mut self,
        links: &[Link; 2],
        age: f32,
        shown: f32,
        input: &Input,
        session: &mut Session,
    ) -> Option<Go> {
        let is_meant = age >= shown || input.fires_deliberately(age) || input.backs();
        let link = is_meant.then(|| self.choose(&links.each_ref(), input, session))?;
        let link = link.or(links.last().filter(|_| input.backs()))?;
        Some(Go::To(link.route.clone()))
    }

    /// At the foot of `room`.
    pub(crate) fn draw_links(
        &self,
        text: &Text,
        links: &[Link; 2],
        room: Rect,
        age: f32,
        sprites: &mut Vec<Sprite>,
    ) -> Vec<Spot> {
        let at = Pixel::new(room.centre().x, room.bottom - LINE - 4);
        lists::list(
            &links.each_ref().map(|link| text.get(link.label)),
            self.cursor,
            at,
            age,
            sprites,
        )
    }
}
