//! The rows and their prompt, and the commands that come of them in the editor and the F1 panel alike.

use std::ops::ControlFlow;

use super::command::Command;
use super::form::Form;
use super::prompt::Prompt;
use crate::game::input::{Input, Switchboard};
use crate::game::menus::menu::Menu;
use crate::game::workshop::Workshop;
use crate::rules::content::Text;
use crate::rules::content::city::Drawing;

#[derive(Default)]
pub(super) struct Inspector {
    pub list: Menu<Command>,
    pub prompt: Option<Prompt>,
    /// Of the city that is shown, unless the level keeps its own.
    pub seed: u64,
}

impl Inspector {
    /// An open prompt takes the input from the rows.
    pub(super) fn command(
        &mut self,
        input: &Input,
        devices: &Switchboard,
        form: &Form,
    ) -> Option<Command> {
        let Some(prompt) = &mut self.prompt else { return self.list.command(input) };
        let ControlFlow::Break(command) = prompt.tick(input, devices, form) else { return None };
        self.prompt = None;
        command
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
            _ => return false,
        }
        true
    }
}
