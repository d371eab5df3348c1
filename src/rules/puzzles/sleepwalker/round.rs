//! One try at the works, tick by tick: the machines run, presses hold them, and the mayor walks.

use std::collections::VecDeque;

use super::puzzle::Sleepwalker;
use crate::rules::content::{Puzzles, stage};
use crate::rules::puzzles::Clock;
use crate::rules::units::Ticks;

/// In ticks.
pub(crate) const BEAT: i32 = 20;
pub(crate) const CYCLE: i32 = BEAT * Sleepwalker::PERIOD as i32;
/// How long he lies where he came to grief.
const DAZE: Ticks = Ticks(54);
/// Presses that may wait for their turn.
const MOST_WAITING: usize = 8;
/// Each press past par takes this off the score.
const FUMBLE: u64 = 50;

/// One that is in step is at the start of its cycle as he passes its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MachineKind {
    /// It comes down halfway through its cycle.
    Crusher,
    /// It is open about the start of its cycle.
    Door,
    /// It leaves the bottom a beat before that, and is at the top a beat after.
    Lift,
}

/// From the bottom. Works with fewer machines have the first so many.
const ORDER: [MachineKind; 9] = {
    use MachineKind::{Crusher, Door, Lift};
    [Crusher, Crusher, Lift, Door, Crusher, Lift, Crusher, Door, Lift]
};

pub(crate) struct Machine {
    pub kind: MachineKind,
    /// Ticks into its cycle.
    pub beat: i32,
    /// Ticks by which it is behind the first.
    pub lag: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A button's turn has come.
    Held(usize),
    /// This machine is a crusher, and has come down.
    Slammed(usize),
    Mishap(MachineKind),
    /// He is back at the start.
    SetOff,
    LinedUp,
}

pub(crate) struct Round {
    /// As it will be when the presses that wait have had their turns.
    pub puzzle: Sleepwalker,
    pub machines: Vec<Machine>,
    /// Ticks of walking from his bed. The middle of each machine is a cycle past the last.
    pub along: i32,
    /// Where he has come to grief, and how long ago.
    pub mishap: Option<(usize, Ticks)>,
    pub par: usize,
    pub presses: usize,
    /// The first is being held, and has been for `held` ticks.
    waiting: VecDeque<usize>,
    held: i32,
    pub clock: Clock,
}

impl Round {
    pub(crate) fn new(puzzles: &Puzzles, world: usize, seed: u64) -> Self {
        let stage = stage(&puzzles.sleepwalker, world);
        let puzzle = Sleepwalker::new(stage, seed);
        let machine = |(place, &phase): (usize, &u8)| {
            let beat = i32::from(phase) * BEAT;
            Machine { kind: ORDER[place], beat, lag: -beat }
        };
        Self {
            machines: puzzle.phases.iter().enumerate().map(machine).collect(),
            along: 0,
            mishap: None,
            par: puzzle.solution().len(),
            presses: 0,
            waiting: VecDeque::new(),
            held: 0,
            clock: Clock::new(stage.time, puzzles.hint),
            puzzle,
        }
    }

    pub(crate) fn result(&self) -> Option<bool> {
        self.clock.result(self.waiting.is_empty() && self.puzzle.is_solved())
    }

    pub(crate) fn points(&self) -> u64 {
        self.clock.points().saturating_sub(FUMBLE * self.presses.saturating_sub(self.par) as u64)
    }

    /// The button whose machines stand still.
    pub(crate) fn holding(&self) -> Option<usize> {
        self.waiting.front().copied()
    }

    /// Whether he has reached the bed at the top.
    pub(crate) fn is_out(&self) -> bool {
        self.along >= (self.machines.len() as i32 + 1) * CYCLE
    }

    /// Says whether it was taken.
    pub(crate) fn press(&mut self, button: usize) -> bool {
        let is_wanted = button < self.puzzle.buttons.len() && !self.puzzle.is_solved();
        if !is_wanted || self.waiting.len() >= MOST_WAITING {
            return false;
        }
        self.puzzle.press(button);
        self.waiting.push_back(button);
        self.presses += 1;
        true
    }

    /// A button on a shortest way from here.
    pub(crate) fn hint(&mut self) -> Option<usize> {
        let button = *self.puzzle.solution().first()?;
        self.clock.pay_for_a_hint().then_some(button)
    }

    pub(crate) fn tick(&mut self) -> Vec<Event> {
        let was_over = self.result().is_some();
        let mut events = Vec::new();
        let held = self.holding().map_or(Vec::new(), |button| self.puzzle.buttons[button].clone());
        for (place, machine) in self.machines.iter_mut().enumerate() {
            if held.contains(&place) {
                machine.lag += 1;
                continue;
            }
            machine.beat = (machine.beat + 1) % CYCLE;
            if machine.kind == MachineKind::Crusher && machine.beat == CYCLE / 2 {
                events.push(Event::Slammed(place));
            }
        }
        events.extend(self.walk());
        events.extend(self.count_the_hold());
        if !was_over {
            self.clock.tick();
            events.extend((self.result() == Some(true)).then_some(Event::LinedUp));
        }
        events
    }

    fn count_the_hold(&mut self) -> Option<Event> {
        let button = self.holding()?;
        self.held = (self.held + 1) % BEAT;
        if self.held == 0 {
            self.waiting.pop_front();
        }
        (self.held == 1).then_some(Event::Held(button))
    }

    /// He keeps the first machine's time.
    fn walk(&mut self) -> Option<Event> {
        if let Some((_, age)) = &mut self.mishap {
            *age = *age + Ticks(1);
            if *age < DAZE {
                return None;
            }
            self.mishap = None;
            self.along = (self.machines[0].beat + CYCLE / 2) % CYCLE - CYCLE / 2;
            return Some(Event::SetOff);
        }
        if self.is_out() {
            return None;
        }
        self.along += 1;
        let place = (0..self.machines.len()).find(|&place| self.is_caught_by(place))?;
        self.mishap = Some((place, Ticks(0)));
        Some(Event::Mishap(self.machines[place].kind))
    }

    fn is_caught_by(&self, place: usize) -> bool {
        let machine = &self.machines[place];
        let past_its_middle = self.along - (place as i32 + 1) * CYCLE;
        let slip = (machine.beat - past_its_middle).rem_euclid(CYCLE);
        let is_out_of_step = slip.min(CYCLE - slip) > BEAT / 2;
        match machine.kind {
            MachineKind::Crusher => {
                machine.beat == CYCLE / 2 && past_its_middle.abs() < 3 * BEAT / 2
            }
            MachineKind::Door => past_its_middle == -BEAT / 2 && is_out_of_step,
            MachineKind::Lift => past_its_middle == -BEAT && is_out_of_step,
        }
    }
}
