//! Where the goal calls a bot: to a landmark, a truck, a train, or a place to fight the boss from.

use super::duel::{self, Ploy};
use super::rivalry;
use crate::rules::content::Tactic;
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Point, Ranking, Seconds, Tile};

/// It means to be at the railway this many seconds early.
const PUNCTUALITY: f32 = 1.0;

/// Nothing if the goal marks nothing, or can wait.
pub(super) fn call(game: &Game, me: &Monster, current: Option<Tile>) -> Option<Ploy> {
    if game.contest().is_some() {
        return rivalry::ploy(game, me, current);
    }
    let at = me.at;
    match game.setup().goal().tactic() {
        Tactic::Duel => duel::ploy(game, me, current),
        // The truck that came first will leave first. It aims a little ahead of it.
        Tactic::Intercept => {
            let truck = game.targets().min_by_key(|truck| truck.arrived)?;
            let ahead = truck.at + truck.facing * (truck.at.distance(at) / 3.0).min(2.0);
            let is_on_road = game.state().ground.is_road(ahead.tile());
            Some(Ploy::Rush(if is_on_road { ahead } else { truck.at }))
        }
        Tactic::Escort => game.objectives().next().map(Ploy::Rush),
        Tactic::Ambush => {
            game.objectives().next().filter(|&line| is_train_due(game, me, line)).map(Ploy::Lure)
        }
        Tactic::Approach | Tactic::Hurry => {
            game.objectives().least_by(|it| it.distance(at)).map(Ploy::Rush)
        }
    }
}

/// Whether the goal will not wait for a meal.
pub(super) fn is_urgent(game: &Game) -> bool {
    !matches!(game.setup().goal().tactic(), Tactic::Approach | Tactic::Duel)
}

/// It reckons on half its speed, since there are buildings in the way.
fn is_train_due(game: &Game, me: &Monster, line: Point) -> bool {
    let walk = 2.0 * line.distance(me.at) / game.setup().monster(me.seat).speed();
    let speed = game.setup().rules().trains.speed;
    let engine = game.state().train.and_then(|it| it.vehicles().next());
    let ride = engine.map_or(2.0, |at| at.distance(line) / speed);
    game.standing().countdown.unwrap_or_default().seconds() + ride <= walk + PUNCTUALITY
}

/// Whether it has no time or thought to spare for tricks.
pub(super) fn is_pressing(game: &Game) -> bool {
    match game.setup().goal().tactic() {
        Tactic::Approach => game.contest().is_some(),
        Tactic::Ambush => {
            game.state().train.is_some() || game.standing().countdown < Some(Seconds(6.0).ticks())
        }
        Tactic::Duel | Tactic::Intercept => game.targets().next().is_some(),
        Tactic::Escort | Tactic::Hurry => game.objectives().next().is_some(),
    }
}
