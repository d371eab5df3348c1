//! What holds on every tick of every built-in level, under random commands.

use std::collections::BTreeSet;

use glam::Vec2;

use super::sketch::CONTENT;
use crate::content::{LevelId, Movement};
use crate::dice::Dice;
use crate::sim::{Assists, Command, Game, Setup};

fn random_game(level: &crate::content::Level, seed: u64, mut check: impl FnMut(&Game)) -> Game {
    let perks =
        CONTENT.upgrades.values().map(|upgrade| upgrade.perks).filter(|_| seed % 2 == 1).sum();
    let mut game = Game::new(
        Setup { assists: Assists::INVINCIBLE, perks, ..Setup::for_level(&CONTENT, level, seed) }
            .into(),
    );
    let mut dice = Dice::new(seed, "commands");
    for _ in 0..100 {
        let command = Command::new(dice.offset(1.5), dice.chance(0.1)).phasing(dice.chance(0.3));
        for _ in 0..dice.between(1, 50) {
            game.step(&[command]);
            check(&game);
        }
    }
    game
}

#[test]
fn nobody_is_ever_inside_a_wall_off_the_map_or_on_anothers_tile() {
    for level in CONTENT.levels.values() {
        random_game(level, level.id.0.into(), |game| {
            let (state, setup, context) =
                (game.state(), game.setup(), (level.id, game.state().now));
            let (monster, half) =
                (state.monsters[0], Vec2::splat(setup.rules().monster.body / 2.0));
            let mut footing = (monster.at + -half).tile().through((monster.at + half).tile());
            assert!(
                monster.phasing_to.is_some() || footing.all(|tile| state.ground.is_walkable(tile)),
                "{context:?}"
            );
            assert!(
                state.people.iter().all(|person| state.ground.is_open(person.at.tile())),
                "{context:?}"
            );
            assert!(
                state.traffic.cars.iter().all(|car| car.at.within(0.501, car.tile.centre())),
                "{context:?}"
            );
            let mut held = BTreeSet::new();
            for (index, enemy) in state.army.enemies.iter().enumerate() {
                let tile = enemy.at.tile();
                assert!(
                    enemy.at.0.is_finite()
                        && enemy.aim.is_normalized()
                        && enemy.facing.is_normalized(),
                    "{context:?}"
                );
                assert!(
                    enemy.berth.is_none()
                        || held.insert(tile) && state.army.holder(tile) == Some(index),
                    "{context:?}"
                );
                match setup.kind_of(enemy).moves {
                    Movement::Drives | Movement::Flees => {
                        assert!(state.ground.is_open(tile), "{context:?}")
                    }
                    Movement::Sails => assert!(state.ground.is_navigable(tile), "{context:?}"),
                    _ => {}
                }
            }
        });
    }
}

#[test]
fn the_same_seed_and_commands_give_the_same_game_and_another_seed_does_not() {
    let level = &CONTENT.levels[&LevelId(45)];
    let [first, again, other] =
        [7, 7, 9].map(|seed| random_game(level, seed, |_| {}).fingerprint());
    assert_eq!(first, again);
    assert_ne!(first, other);
}
