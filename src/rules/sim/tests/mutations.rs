//! Mutations are offered, picked, fused and set off.

use std::sync::Arc;

use super::sketch::{CONTENT, Sketch, east, is, wait};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{EffectKind, LevelId, MutationId, Trigger};
use crate::rules::sim::{Assists, Game, Setup};
use crate::rules::units::Seconds;

fn held(game: &Sketch) -> Vec<u32> {
    game.state().held_mutations[0].held.iter().map(|(id, _)| id.0).collect()
}

fn offered(ids: &[u32], inborn: &[u32]) -> Sketch {
    let ids_of = |ids: &[u32]| ids.iter().map(|&id| MutationId(id)).collect::<Vec<_>>();
    let mut game = Sketch::with(&["M1"], |setup| {
        setup.mission.growth = vec![1];
        setup.mission.mutations = Some(ids_of(ids));
        setup.players[0].mutations = ids_of(inborn);
    });
    game.run(200, east());
    game
}

#[test]
fn growing_offers_three_of_those_listed_and_a_command_takes_one() {
    let mut game = offered(&[2, 5, 9, 11], &[]);
    let offer = game.state().held_mutations[0].offer.clone();
    assert!(offer.len() == 3 && offer.iter().all(|id| [2, 5, 9, 11].contains(&id.0)));
    assert_eq!(held(game.run(5, wait().picking(Some(1)))), [offer[1].0]);
    assert!(offered(&[], &[]).state().held_mutations[0].offer.is_empty());
}

#[test]
fn the_second_of_a_pair_brings_their_fusion() {
    assert_eq!(held(offered(&[0, 3], &[0]).run(1, wait().picking(Some(0)))), [0, 3, 100]);
}

#[test]
fn a_frost_bite_leaves_the_whole_row_one_hit() {
    let mut game =
        Sketch::with(&["M3333333333"], |setup| setup.players[0].mutations = vec![MutationId(6)]);
    game.until(east(), is!(Hit { .. }));
    assert_eq!(game.run(60, wait()).row(0, 11), "_1111111333");
}

#[test]
fn each_built_in_mutation_is_set_off_in_an_ordinary_game() {
    for mutation in &CONTENT.tuning.mutations {
        let mut setup = Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(27)], 1);
        setup.players[0].mutations = vec![mutation.id];
        setup.assists = Assists::INVINCIBLE;
        let mut game = Game::new(Arc::new(setup));
        let mut bot = Bot::new(BotKind::Expert, 1);
        let has_acted = (0..7200).any(|tick| {
            game.step(&[bot.command(&game).phasing(tick % 200 == 0)]);
            !game.state().active_effects.is_empty()
        });
        assert!(has_acted, "{}", mutation.name);
    }
}

#[test]
fn no_chain_of_effects_runs_away() {
    let mut game = Sketch::with(&["M#"], |setup| {
        for mutation in &mut setup.tuning.mutations {
            let mut effect = mutation.effects[0];
            effect.does = EffectKind::Fling;
            effect.count = 400;
            effect.time = Seconds(30.0);
            mutation.effects = vec![effect; 8];
            mutation.when = Trigger::Always;
            mutation.rest = Seconds(0.2);
            setup.players[0].mutations.push(mutation.id);
        }
    });
    assert!((0..2400).all(|_| game.run(1, wait()).state().active_effects.len() <= 256));
}
