//! One seat's commands over a run of ticks, written as how long each was held.

use serde::{Deserialize, Serialize};

use crate::rules::sim::Command;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Track(Vec<(u8, (i8, i8, u8))>);

impl Track {
    pub(super) fn push(&mut self, command: Command) {
        match self.0.last_mut() {
            Some((held, last)) if *last == command.to_numbers() && *held < u8::MAX => *held += 1,
            _ => self.0.push((1, command.to_numbers())),
        }
    }

    /// Each takes four bytes.
    pub(super) fn runs(&self) -> usize {
        self.0.len()
    }

    pub(super) fn ticks(&self) -> usize {
        self.0.iter().map(|&(held, _)| usize::from(held)).sum()
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = Command> {
        self.0.iter().flat_map(|&(held, numbers)| {
            std::iter::repeat_n(Command::from_numbers(numbers), held.into())
        })
    }
}

impl FromIterator<Command> for Track {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        let mut track = Self::default();
        commands.into_iter().for_each(|command| track.push(command));
        track
    }
}
