//! Players that are programs: for tests, for balancing levels, and for the title's demo.
//!
//! A bot has what a player has. It looks at the city and at what moves near it, and answers with
//! one of the eight directions that keys can give, and the roar. Bots differ only in [`Skill`].

mod danger;
mod forage;
mod skill;

use glam::Vec2;
pub use skill::BotKind;
use skill::Skill;

use crate::dice::Dice;
use crate::sim::{Command, Game};
use crate::units::{Point, Seconds, Ticks, Tile};

pub struct Bot {
    /// The idle bot has none.
    skill: Option<Skill>,
    dice: Dice,
    /// The way to what it is after, last tile first.
    route: Vec<Tile>,
    rethinks: Ticks,
    hesitates_until: Ticks,
    roared: bool,
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        let (skill, dice, now) = (kind.skill(), Dice::new(seed, "bot"), Ticks(0));
        Self { skill, dice, route: Vec::new(), rethinks: now, hesitates_until: now, roared: false }
    }

    /// What it presses this tick, as the first monster.
    pub fn command(&mut self, game: &Game) -> Command {
        let Some(skill) = self.skill else { return Command::default() };
        let dodge = danger::dodge(game, &skill);
        // The button must come up between roars.
        self.roared = !self.roared && danger::wants_roar(game, &skill, dodge.is_some());
        let direction = dodge.unwrap_or_else(|| self.pursue(game, &skill));
        Command::new(as_keys(direction), self.roared)
    }

    fn pursue(&mut self, game: &Game, skill: &Skill) -> Vec2 {
        let (state, at) = (game.state(), game.state().monsters[0].at);
        if let Some(passed) = self.route.iter().position(|&tile| tile == at.tile()) {
            self.route.truncate(passed);
        }
        let is_done = self.route.is_empty();
        if is_done && self.dice.chance(skill.hesitancy) {
            self.hesitates_until =
                state.now + Seconds(self.dice.range(0.5, 2.0) * skill.reaction.0).ticks();
        }
        let is_lost = self.route.last().is_some_and(|next| next.steps_to(at.tile()) > 1);
        if is_done || is_lost || state.now >= self.rethinks {
            self.route =
                forage::best_route(game, skill, self.route.first().copied(), &mut self.dice);
            self.rethinks = state.now + Seconds(skill.reaction.0 * 2.0).ticks();
        }
        match self.route.last() {
            Some(&next) if state.now >= self.hesitates_until => steer(at, next),
            _ => Vec2::ZERO,
        }
    }
}

/// Straight into a neighbouring tile, once lined up well enough to fit.
fn steer(at: Point, next: Tile) -> Vec2 {
    const LINED_UP: f32 = 0.3;
    let ahead = next.centre() - at.tile().centre();
    let aside = (at.tile().centre() - at).reject_from_normalized(ahead);
    if aside.length() > LINED_UP { aside } else { ahead }
}

/// The nearest of the eight directions that keys give.
fn as_keys(direction: Vec2) -> Vec2 {
    /// The sine of half the angle between two of them.
    const HALF_STEP: f32 = 0.383;
    let unit = direction.normalize_or_zero();
    unit.map(|axis| if axis.abs() > HALF_STEP { axis.signum() } else { 0.0 }).normalize_or_zero()
}
