//! Making a puzzle: machines that are in step are put out of it by presses made backward.
//!
//! No button holds the first machine, so it shows how the rest must stand. The buttons have an
//! order in which each has a machine that no later one holds, so the answer can be reasoned out
//! a button at a time, and no shorter one undoes those presses.

use pathfinding::directed::bfs::bfs;

use crate::rules::content::SleepwalkerStage;
use crate::rules::dice::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sleepwalker {
    /// The beat that each machine is on.
    pub phases: Vec<u8>,
    /// The machines that each holds for a beat, while the rest run on.
    pub buttons: Vec<Vec<usize>>,
}

impl Sleepwalker {
    /// Beats in a cycle.
    pub const PERIOD: u8 = 4;

    pub fn new(stage: SleepwalkerStage, seed: u64) -> Self {
        let mut dice = Dice::new(seed, "sleepwalker");
        let mut puzzle =
            Self { phases: vec![0; stage.machines as usize], buttons: wiring(stage, &mut dice) };
        let presses = |button: usize| [button; Self::PERIOD as usize - 1];
        let mut bag: Vec<usize> = (0..puzzle.buttons.len()).flat_map(presses).collect();
        dice.shuffle(&mut bag);
        // Three presses forward are one back.
        for press in bag.into_iter().take(stage.par as usize).flat_map(presses) {
            puzzle.press(press);
        }
        Self { phases: from_the_first(puzzle.phases), ..puzzle }
    }

    pub(crate) fn is_solved(&self) -> bool {
        is_in_step(&self.phases)
    }

    pub(super) fn press(&mut self, button: usize) {
        self.phases = after(&self.phases, &self.buttons[button]);
    }

    /// The fewest presses. Four of one button undo each other, so there always are some.
    pub fn solution(&self) -> Vec<usize> {
        // Only the beats between machines matter, so the first is always on its first.
        let onward =
            |phases: &Vec<u8>, button: usize| from_the_first(after(phases, &self.buttons[button]));
        let buttons = 0..self.buttons.len();
        let successors =
            |phases: &Vec<u8>| buttons.clone().map(|it| onward(phases, it)).collect::<Vec<_>>();
        let way = bfs(&from_the_first(self.phases.clone()), successors, |it| is_in_step(it));
        let press = |pair: &[Vec<u8>]| buttons.clone().find(|&it| onward(&pair[0], it) == pair[1]);
        way.unwrap_or_default().windows(2).filter_map(press).collect()
    }
}

fn wiring(stage: SleepwalkerStage, dice: &mut Dice) -> Vec<Vec<usize>> {
    let mut machines: Vec<usize> = (1..stage.machines as usize).collect();
    dice.shuffle(&mut machines);
    let count = machines.len().min(stage.buttons as usize);
    let mut buttons = vec![Vec::new(); count];
    for (place, &machine) in machines.iter().enumerate() {
        let last = if place < count { place } else { 1 + dice.below(count - 1) };
        let partner = dice.below(last);
        for button in (0..=last).filter(|&it| it == last || it == partner || dice.chance(0.25)) {
            buttons[button].push(machine);
        }
    }
    buttons.iter_mut().for_each(|held| held.sort_unstable());
    dice.shuffle(&mut buttons);
    buttons
}

fn after(phases: &[u8], held: &[usize]) -> Vec<u8> {
    let moved = |(machine, phase): (usize, &u8)| {
        (phase + u8::from(!held.contains(&machine))) % Sleepwalker::PERIOD
    };
    phases.iter().enumerate().map(moved).collect()
}

fn from_the_first(phases: Vec<u8>) -> Vec<u8> {
    phases
        .iter()
        .map(|phase| (phase + Sleepwalker::PERIOD - phases[0]) % Sleepwalker::PERIOD)
        .collect()
}

fn is_in_step(phases: &[u8]) -> bool {
    phases.iter().all(|&phase| phase == phases[0])
}
