//! A trick to try next time: one that a game had the makings of, and went without.

use super::progress::Progress;
use crate::rules::content::{
    Casualty, Cause, EnemyKind, Feat, Form, Locomotion, Special, Trick, Weapon,
};
use crate::rules::sim::state::Building;
use crate::rules::sim::{Game, Setup};

impl Progress {
    /// One that the player has never done comes first, and then the one that pays least, as that
    /// is likely the easiest.
    pub(crate) fn untried_trick<'a>(&self, game: &'a Game) -> Option<&'a Trick> {
        let untried = game.tricks().filter(|(_, state)| state.times == 0).map(|(trick, _)| trick);
        let allowed = untried.filter(|trick| allows(game, trick));
        allowed.min_by_key(|trick| (self.has_done(&trick.name), trick.score))
    }
}

/// In doubt it says no, since advice that cannot be followed is worse than none.
fn allows(game: &Game, trick: &Trick) -> bool {
    trick.fell.is_none_or(|casualty| has_enough(game, trick, casualty))
        && trick.did.is_none_or(|feat| can_do(game, feat))
        && trick.by.is_none_or(|cause| can_cause(game, cause))
}

fn has_enough(game: &Game, trick: &Trick, casualty: Casualty) -> bool {
    let setup = game.setup();
    let state = game.state();
    let is_its_own_kind = matches!(
        (casualty, trick.by),
        (Casualty::Tower, Some(Cause::Topple)) | (Casualty::Depot, Some(Cause::Depot))
    );
    let needed = trick.count as usize + usize::from(is_its_own_kind);
    let enough_of = |special: Special| count(game, |it| it.special == Some(special)) >= needed;
    match casualty {
        Casualty::Building => count(game, |_| true) >= needed,
        Casualty::Tower => count(game, |it| it.special.is_none() && setup.topples(it)) >= needed,
        Casualty::Wall => count(game, |it| it.is_wall) >= needed,
        Casualty::Landmark => enough_of(Special::Landmark) || enough_of(Special::Monument),
        Casualty::Monument => enough_of(Special::Monument),
        Casualty::Depot => enough_of(Special::Depot),
        Casualty::Barracks => enough_of(Special::Barracks),
        Casualty::Radar => enough_of(Special::Radar),
        Casualty::Plant => enough_of(Special::Plant),
        Casualty::Train => setup.city.layout().is_some_and(|layout| layout.railway.is_some()),
        Casualty::Car => has_cars(game),
        Casualty::Person => state.tally.people > 0 || !state.people.is_empty(),
        Casualty::Enemy => {
            let is_wanted = |kind: &EnemyKind| kind.moves.is_airborne() == trick.aircraft;
            let met = state.tally.enemies as usize + state.army.enemies.len();
            met >= needed && army(setup).any(is_wanted)
        }
    }
}

fn can_do(game: &Game, feat: Feat) -> bool {
    let setup = game.setup();
    match feat {
        Feat::Roar | Feat::Phase => true,
        Feat::Kick => can_cause(game, Cause::Car),
        Feat::Ignite => setup.mission.fire,
        Feat::Pickup => setup.mission.pickups.is_some(),
        Feat::Dodge => is_armed_with(setup, Weapon::Shell) || is_armed_with(setup, Weapon::Mortar),
        _ => false,
    }
}

fn can_cause(game: &Game, cause: Cause) -> bool {
    let setup = game.setup();
    let moves = |is_wanted: fn(&Locomotion) -> bool| {
        game.state().party().any(|monster| is_wanted(setup.locomotion(monster.seat)))
    };
    let has_a_club = moves(|it| matches!(it, Locomotion::Club(_)));
    match cause {
        Cause::Bite | Cause::Roar | Cause::Phase => true,
        Cause::Trample => moves(|it| !it.flies()),
        Cause::Plough => moves(|it| matches!(it, Locomotion::Charge(_))),
        Cause::Dive | Cause::Drop => moves(Locomotion::flies),
        Cause::Bat => has_a_club,
        Cause::Topple => count(game, |it| setup.topples(it)) > 0,
        Cause::Car => has_cars(game) && moves(|it| !it.flies()),
        Cause::Depot => count(game, |it| it.special == Some(Special::Depot)) > 0,
        Cause::Monument => count(game, |it| it.monument.is_some()) > 0,
        Cause::Fire => setup.mission.fire,
        Cause::Move => game.state().form() == Form::Titan,
        Cause::Shot => {
            is_armed_with(setup, Weapon::Missile)
                || has_a_club && is_armed_with(setup, Weapon::Shell)
        }
        Cause::Blunder => {
            is_armed_with(setup, Weapon::Ram) || is_armed_with(setup, Weapon::Harpoon)
        }
        _ => false,
    }
}

/// Standing or fallen.
fn count(game: &Game, is_wanted: impl Fn(Building) -> bool) -> usize {
    game.state().ground.buildings().iter().filter(|&&building| is_wanted(building)).count()
}

fn has_cars(game: &Game) -> bool {
    game.state().tally.cars > 0 || !game.state().traffic.cars.is_empty()
}

fn army(setup: &Setup) -> impl Iterator<Item = &EnemyKind> {
    setup.mission.enemies.iter().map(|&id| setup.tuning.enemy(id))
}

fn is_armed_with(setup: &Setup, weapon: Weapon) -> bool {
    army(setup).flat_map(|kind| &kind.attacks).any(|attack| attack.weapon == weapon)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::{LevelId, Mission};
    use crate::testing::{BUILT_IN, CONTENT};

    /// At the start of a level with one trick for each feat, named after it.
    fn game(feats: &[Feat], change: impl FnOnce(&mut Mission)) -> Game {
        let mut setup = Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(0)], 1);
        let trick = |(&feat, score): (&Feat, u32)| Trick {
            name: format!("{feat:?}"),
            fell: None,
            did: Some(feat),
            by: None,
            score,
            ..BUILT_IN.tuning.tricks[0].clone()
        };
        setup.tuning.tricks = feats.iter().zip(1..).map(trick).collect();
        setup.tuning.rules.combo.tricks = BUILT_IN.tuning.rules.combo.tricks;
        change(&mut setup.mission);
        Game::new(setup.into())
    }

    #[test]
    fn a_trick_is_named_only_where_the_level_allows_it() {
        let advice = |has_fire| {
            let game = game(&[Feat::Ignite], |mission| mission.fire = has_fire);
            Progress::default().untried_trick(&game).is_some()
        };
        assert_eq!([false, true].map(advice), [false, true]);
    }

    #[test]
    fn one_that_the_player_has_never_done_comes_first() {
        let game = game(&[Feat::Roar, Feat::Phase], |_| {});
        let mut progress = Progress::default();
        assert_eq!(progress.untried_trick(&game).unwrap().name, "Roar");
        progress.record_trick("Roar");
        assert_eq!(progress.untried_trick(&game).unwrap().name, "Phase");
    }
}
