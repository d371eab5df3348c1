//! The parts of a replay that grow with the game's length. Every format spells them alike.

use serde::{Deserialize, Serialize};

use crate::rules::matchplay::Replay;
use crate::rules::sim::{Command, Seat};
use crate::rules::units::Ticks;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tracks {
    /// Ticks held, and then for each seat the push along x and y, and the buttons.
    commands: Vec<Vec<i32>>,
    /// Four hexadecimal digits each.
    checks: String,
    pub path: Vec<[i32; 2]>,
}

impl Tracks {
    pub(crate) const KEYS: [&str; 3] = ["commands", "checks", "path"];

    pub(crate) fn of(replay: &Replay) -> Self {
        Self {
            commands: replay.commands.iter().map(to_numbers).collect(),
            checks: replay.checks.iter().map(|check| format!("{check:04x}")).collect(),
            path: replay.path.clone(),
        }
    }

    pub(crate) fn commands(&self) -> Option<Vec<(Ticks, Vec<Command>)>> {
        self.commands.iter().map(|numbers| from_numbers(numbers)).collect()
    }

    pub(crate) fn checks(&self) -> Option<Vec<u16>> {
        let check = |digits: &[u8]| u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        self.checks.as_bytes().chunks(4).map(check).collect()
    }
}

fn to_numbers((held, commands): &(Ticks, Vec<Command>)) -> Vec<i32> {
    let numbers = commands.iter().map(|command| command.to_numbers());
    let numbers = numbers.flat_map(|(x, y, buttons)| [x.into(), y.into(), buttons.into()]);
    [held.0 as i32].into_iter().chain(numbers).collect()
}

fn from_numbers(numbers: &[i32]) -> Option<(Ticks, Vec<Command>)> {
    let (&held, rest) = numbers.split_first()?;
    let (triples, []) = rest.as_chunks() else { return None };
    let command = |&[x, y, buttons]: &[i32; 3]| {
        let numbers = (x.try_into().ok()?, y.try_into().ok()?, buttons.try_into().ok()?);
        Some(Command::from_numbers(numbers))
    };
    let commands: Vec<Command> = triples.iter().map(command).collect::<Option<_>>()?;
    (held > 0 && (1..=Seat::COUNT).contains(&commands.len()))
        .then_some((Ticks(held as u32), commands))
}
