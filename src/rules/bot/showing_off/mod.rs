//! How the ace plays for score: it looks for the tricks that are not lit, and nurses its combo.
//!
//! It reads what a trick asks from the trick's record, as a player does from the book, and judges by
//! what is on the screen. It never steps the game ahead.

mod buttons;
mod combo;
mod lines;
mod prey;

pub(super) use buttons::{Press, press};
pub(super) use combo::{graze, keeps_combo};

use super::duel::Ploy;
use super::routes::is_shunned;
use super::skill::Skill;
use crate::rules::content::{Casualty, Cause, Feat, Trick};
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Point, Ranking, Seconds};

/// It goes out of its way for this long at most, for a trick.
const LONGEST_DETOUR: Seconds = Seconds(2.4);

/// The game as one ace sees it.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub game: &'a Game,
    pub me: &'a Monster,
    pub skill: &'a Skill,
}

/// A way to a trick, and about how many seconds it will take.
struct Chance {
    ploy: Ploy,
    seconds: f32,
}

impl Stage<'_> {
    /// The quickest way to light another trick.
    pub(super) fn detour(self) -> Option<Ploy> {
        let chances = lines::topples(self).into_iter().chain(lines::kicks(self));
        let chances = chances.chain(prey::enemies(self)).chain(prey::prizes(self));
        let quickest = chances.least_by(|chance| chance.seconds)?;
        (quickest.seconds <= LONGEST_DETOUR.0).then_some(quickest.ploy)
    }

    /// The fewest deeds that would light a trick of some kind, `delay` seconds from now.
    fn lacking(self, delay: f32, is_of_kind: impl Fn(&Trick) -> bool) -> Option<usize> {
        let now = self.game.state().now;
        let then = now + Seconds(delay).ticks();
        let open = self
            .game
            .tricks()
            .filter(|(it, state)| is_of_kind(it) && it.energy.is_none() && !state.is_lit(then));
        let lacks = open.map(|(trick, state)| {
            let within = trick.within.unwrap_or(Seconds(0.0)).ticks();
            let counting = state.deeds.iter().filter(|&&done| then - done < within).count();
            (trick.count as usize).saturating_sub(counting).max(1)
        });
        lacks.min()
    }

    /// The same, for one that fells this in that way.
    fn lacking_falls(self, delay: f32, what: Casualty, by: Option<Cause>) -> Option<usize> {
        self.lacking(delay, |trick| trick.fell == Some(what) && trick.by == by && !trick.aircraft)
    }

    fn wants_feat(self, feat: Feat) -> bool {
        self.lacking(0.0, |trick| trick.did == Some(feat)).is_some()
    }

    fn wants_aircraft(self) -> bool {
        self.lacking(0.0, |trick| trick.aircraft).is_some()
    }

    fn half(self) -> f32 {
        self.game.setup().half_bulk(self.me.seat, self.game.state().forms[self.me.seat])
    }

    /// Tiles a second.
    fn speed(self) -> f32 {
        let setup = self.game.setup();
        setup.monster(self.me.seat).speed()
            * setup.bulk(self.game.state().forms[self.me.seat]).map_or(1.0, |it| it.speed)
    }

    /// Until its body would touch a place, with nothing in the way.
    fn seconds_to(self, at: Point) -> f32 {
        (at.distance(self.me.at) - self.half()).max(0.0) / self.speed()
    }

    fn sight(self) -> f32 {
        self.skill.sight * self.game.setup().reach(self.game.state().forms[self.me.seat])
    }

    /// Whether it sees a place, and would go there.
    fn considers(self, at: Point) -> bool {
        at.distance(self.me.at) <= self.sight()
            && !is_shunned(self.game, at.tile())
            && !self.game.state().ground.is_fenced(at.tile())
    }
}
