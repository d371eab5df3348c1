//! What the three contests have in common: the clock, stunning, and finding the best.

use super::blows::Hit;
use crate::rules::content::{Boost, Contest};
use crate::rules::sim::state::{Blow, ContestState, State};
use crate::rules::sim::{Event, Seat, Setup};

pub(super) struct Referee<'a> {
    pub state: &'a mut State,
    pub setup: &'a Setup,
    pub contest: &'a Contest,
    pub standing: &'a mut ContestState,
}

impl Referee<'_> {
    /// Whether a blow counts. One who is stunned hits nobody by touch.
    pub(super) fn lands(&self, Hit { by, seat, blow }: Hit) -> bool {
        let now = self.state.now;
        now > Contest::COUNTDOWN.ticks()
            && now >= self.standing.safe_until[seat]
            && !self.state.monsters[seat].has(Boost::Ward, now)
            && !(blow == Blow::Touch && self.standing.is_stunned(by, now))
    }

    pub(super) fn stun(&mut self, hit: Hit, loss: u32) {
        let rules = &self.contest.rules;
        let until = self.state.now + rules.stun.ticks();
        self.standing.stunned_until[hit.seat] = until;
        self.standing.safe_until[hit.seat] = until + rules.mercy.ticks();
        self.report(hit, loss);
    }

    pub(super) fn report(&mut self, Hit { by, seat, .. }: Hit, loss: u32) {
        let at = self.state.monsters[seat].at;
        self.state.events.push(Event::Struck { seat, by, at, loss });
    }

    /// The destruction that each seat has done in this tick.
    pub(super) fn wreckage(&self) -> [u32; Seat::COUNT] {
        let mut sums = [0_u32; Seat::COUNT];
        for event in &self.state.events {
            if let Event::Collapsed { building, by: Some(by), .. } = *event {
                sums[by] = sums[by].saturating_add(self.setup.spoils(building).destruction);
            }
        }
        sums
    }

    pub(super) fn award(&mut self, seat: Seat, points: u32) {
        self.standing.scores[seat] = self.standing.scores[seat].saturating_add(points);
    }

    /// What multiplies points just now.
    pub(super) fn stakes(&self) -> u32 {
        if self.contest.is_in_finale(self.state.now) { 2 } else { 1 }
    }

    pub(super) fn is_time_up(&self) -> bool {
        self.state.now >= self.contest.time().ticks()
    }

    /// Ends it if the time is up: the highest score wins, unless two share it.
    pub(super) fn ends_on_points(&mut self) -> bool {
        if self.is_time_up() {
            let scores = self.standing.scores;
            let mut best =
                self.state.players().filter(|&seat| scores.iter().all(|&it| it <= scores[seat]));
            let first = best.next();
            self.standing.winner = if best.next().is_none() { first } else { None };
        }
        self.is_time_up()
    }
}
