//! The rows, their prompt and their gallery, and the commands that come of them in the editor and the F1 panel alike.

use super::command::Command;
use super::form::Form;
use super::gallery::Gallery;
use super::prompt::Prompt;
use crate::game::input::{Input, Switchboard};
use crate::game::menus::menu::Menu;
use crate::game::screen::Page;
use crate::game::workshop::Workshop;
use crate::rules::content::Text;
use crate::rules::content::city::Drawing;

#[derive(Default)]
pub(super) struct Inspector {
    pub list: Menu<Command>,
    pub prompt: Option<Prompt>,
    pub gallery: Option<Gallery>,
    /// Of the city that is shown, unless the level keeps its own.
    pub seed: u64,
}

impl Inspector {
    /// An open prompt or gallery takes the input from the rows.
    pub(super) fn command(
        &mut self,
        input: &Input,
        devices: &Switchboard,
        form: &Form,
    ) -> Option<Command> {
        let command = match (&mut self.prompt, &mut self.gallery) {
            (Some(prompt), _) => prompt.tick(input, devices, form)?,
            (_, Some(gallery)) => gallery.tick(input)?,
            _ => return self.list.command(input),
        };
        if !matches!(command, Command::CopyText(_)) {
            self.prompt = None;
            self.gallery = None;
        }
        Some(command)
    }

    pub(super) fn has_a_dialog(&self) -> bool {
        self.prompt.is_some() || self.gallery.is_some()
    }

    pub(super) fn draw_dialog(&self, devices: &Switchboard, page: &mut Page<'_>) {
        self.prompt.iter().for_each(|prompt| prompt.draw(devices, page));
        self.gallery.iter().for_each(|gallery| gallery.draw(page));
    }

    /// Says whether the level or its city may have changed. Other commands are the screen's own.
    pub(super) fn obey(
        &mut self,
        command: &Command,
        workshop: &mut Workshop,
        drawing: Option<&Drawing>,
        text: &Text,
    ) -> bool {
        match command {
            Command::Set(edits) => workshop.apply(edits),
            Command::Seed(seed, edits) => {
                self.seed = *seed;
                workshop.apply(edits);
            }
            Command::Ask(question) => {
                let form = Form { workshop, drawing, text };
                self.prompt = Some(Prompt::new(question.clone(), self.list.help(), &form));
                return false;
            }
            Command::Choose(choice) => {
                self.gallery = Some(Form { workshop, drawing, text }.gallery(choice, Vec::new()));
                return false;
            }
            _ => return false,
        }
        true
    }
}
