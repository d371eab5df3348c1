//! How a boss with a weakness arrives.

use crate::rules::content::Arrival;
use crate::rules::sim::Game;
use crate::rules::sim::state::Enemy;
use crate::rules::units::Seconds;

/// From then until the end of its entrance, a solid boss rears up.
const SHOWING_OFF: Seconds = Seconds(1.6);
/// The tiles that it falls.
const DROP: f32 = 16.0;

/// The boss that is making its entrance, and the seconds since it began to.
pub(crate) fn entering(game: &Game) -> Option<(&Enemy, f32)> {
    let (boss, _) = game.boss()?;
    let age = (game.state().now - boss.arrived).seconds();
    (age < Arrival::WHOLE.0).then_some((boss, age))
}

pub(super) fn is_showing_off(game: &Game) -> bool {
    entering(game).is_some_and(|(_, age)| age >= SHOWING_OFF.0)
}

/// The tiles that an enemy has yet to fall.
pub(super) fn left_to_fall(game: &Game, enemy: &Enemy) -> f32 {
    let age = entering(game).filter(|(boss, _)| boss.id == enemy.id).map(|(_, age)| age);
    age.map_or(0.0, |age| DROP * (1.0 - (age / Arrival::FALL.0).powi(2)).max(0.0))
}
