//! Tricks that are a matter of getting to something: enemies, pick-ups, trains, monuments and depots.

use super::{Chance, Stage};
use crate::rules::bot::duel::Ploy;
use crate::rules::content::{Casualty, Cause, Feat, Movement, Special};
use crate::rules::units::Point;

/// What is rare and pays well is worth this many times as long a walk.
const RARE: f32 = 2.0;

/// Those to step on, and for a titan those to swat.
pub(super) fn enemies(stage: Stage<'_>) -> Vec<Chance> {
    let Stage { game, .. } = stage;
    let setup = game.setup();
    let seen =
        game.state().army.enemies.iter().filter(|it| it.health == 1 && stage.considers(it.at));
    let (fliers, others): (Vec<_>, Vec<_>) =
        seen.partition(|it| setup.kind_of(it).moves.is_airborne());
    let mut places = Vec::new();
    if stage.wants_aircraft() && setup.is_towering(game.state().forms[stage.me.seat]) {
        let slow = fliers.iter().filter(|it| setup.kind_of(it).moves == Movement::Flies);
        places.extend(slow.map(|it| it.at));
    }
    if let Some(lacks) = stage.lacking_falls(0.5, Casualty::Enemy, Some(Cause::Trample)) {
        let reach = 2.0 * stage.speed();
        let company = |at: Point| others.iter().filter(|it| it.at.distance(at) <= reach).count();
        places.extend(others.iter().map(|it| it.at).filter(|&at| company(at) >= lacks));
    }
    places.retain(|&at| stage.is_clear_to(at));
    places
        .into_iter()
        .map(|at| Chance { ploy: Ploy::Rush(at), seconds: stage.seconds_to(at) })
        .collect()
}

pub(super) fn prizes(stage: Stage<'_>) -> Vec<Chance> {
    let Stage { game, .. } = stage;
    let state = game.state();
    let standing =
        |special: &'static [Special]| state.ground.find(special, true).map(|it| it.lot.centre());
    let mut places = Vec::new();
    if stage.wants_feat(Feat::Pickup) {
        places.extend(state.pickups.iter().map(|it| it.tile.centre()));
    }
    if stage.lacking_falls(1.0, Casualty::Train, None).is_some() {
        places.extend(state.train.iter().flat_map(|train| train.vehicles()));
    }
    if stage.lacking_falls(3.0, Casualty::Monument, None).is_some() {
        places.extend(standing(&[Special::Monument]));
    }
    if stage.lacking_falls(1.0, Casualty::Depot, Some(Cause::Depot)).is_some() {
        let radius = game.setup().rules().specials.depot.radius;
        let depots: Vec<_> =
            standing(&[Special::Depot]).filter(|&at| stage.considers(at)).collect();
        let has_neighbour =
            |at: &&Point| depots.iter().any(|it| it != *at && it.distance(**at) <= radius);
        places.extend(depots.iter().filter(has_neighbour));
    }
    let chance = |at: Point| Chance { ploy: Ploy::Rush(at), seconds: stage.seconds_to(at) / RARE };
    places.into_iter().filter(|&at| stage.considers(at)).map(chance).collect()
}
