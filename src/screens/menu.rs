//! A cursor in a list of choices.

use super::controls::Input;
use super::session::Session;
use crate::audio::Effect;
use crate::content::Direction;

#[derive(Default)]
pub struct Menu {
    pub cursor: usize,
}

impl Menu {
    /// Moves with up and down, round the ends. Returns the choice that FIRE was pressed on.
    pub fn choose<T: Copy>(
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
        self.cursor = (self.cursor + step) % choices.len();
        if step > 0 {
            session.sound(Effect::MenuMove);
        } else if input.fires() {
            session.sound(Effect::MenuConfirm);
        } else if input.backs() {
            session.sound(Effect::MenuBack);
        }
        input.fires().then(|| choices[self.cursor])
    }
}
