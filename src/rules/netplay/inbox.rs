//! A guest's commands, as the host gets them: early, late or not at all.

use std::collections::BTreeMap;

use crate::rules::sim::Command;

/// A press that is later than this many ticks is forgotten.
const STALE: u32 = 30;
/// With no word for this many ticks its monster stands still, and for this many it leaves the city.
const IDLE: u32 = 30;
const ABSENT: u32 = 180;

#[derive(Default)]
pub(super) struct Inbox {
    /// The end of those that have come.
    pub heard: u32,
    early: BTreeMap<u32, Command>,
    last: Command,
    /// The buttons of those that came late, which count in the next tick.
    owed: Command,
}

impl Inbox {
    /// `now` is the next tick of the log.
    pub(super) fn take_in(&mut self, now: u32, from: u32, commands: impl Iterator<Item = Command>) {
        for (tick, command) in (from..).zip(commands.map(Command::present)) {
            if tick < self.heard {
                continue;
            }
            self.heard = tick + 1;
            if tick >= now {
                self.early.insert(tick, command);
            } else if now - tick <= STALE {
                self.last = command;
                self.owed = self.owed.with_presses_of(command);
            }
        }
    }

    /// What goes into the log at this tick. One who is there `from_the_start` is, even before it is heard.
    pub(super) fn command(&mut self, now: u32, from_the_start: bool) -> Command {
        let silence = now.saturating_sub(self.heard);
        let command = match self.early.remove(&now) {
            Some(command) => command,
            None if silence >= ABSENT || self.heard == 0 && !from_the_start => {
                return Command::ABSENT;
            }
            None if silence >= IDLE => Command::default(),
            None => self.last.continued(),
        };
        self.last = command;
        command.with_presses_of(std::mem::take(&mut self.owed))
    }
}
