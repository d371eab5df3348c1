//! How a boss with a weakness arrives.

use crate::rules::sim::Game;
use crate::rules::sim::state::Enemy;
use crate::rules::units::Seconds;

/// It lands after the first of these, and has the camera until the second.
pub(super) const LANDING: Seconds = Seconds(0.9);
pub(crate) const ENTRANCE: Seconds = Seconds(3.0);
/// The tiles that it falls.
const DROP: f32 = 16.0;

/// The boss that is making its entrance, and the seconds since it began to.
pub(crate) fn entering(game: &Game) -> Option<(&Enemy, f32)> {
    let setup = game.setup();
    let boss = game.targets().next().filter(|it| setup.weakness(setup.kind_of(it)).is_some())?;
    let age = (game.state().now - boss.arrived).seconds();
    (age < ENTRANCE.0).then_some((boss, age))
}

/// The tiles that an enemy has yet to fall.
pub(super) fn left_to_fall(game: &Game, enemy: &Enemy) -> f32 {
    let age = entering(game).filter(|(boss, _)| boss.id == enemy.id).map(|(_, age)| age);
    age.map_or(0.0, |age| DROP * (1.0 - (age / LANDING.0).powi(2)).max(0.0))
}
