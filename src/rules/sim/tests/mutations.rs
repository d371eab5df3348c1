//! Mutations are offered, redrawn, picked, ranked, fused and set off.

use std::sync::Arc;

use super::sketch::{CONTENT, Sketch, east, is, roar, wait};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{EffectKind, LevelId, MutationId, Ranked, Trigger};
use crate::rules::sim::{Assists, Cause, Choice, Game, Rehearsal, Seat, Setup};
use crate::rules::units::Seconds;
use crate::testing::{BUILT_IN, add_ranks};

fn held(game: &Sketch) -> Vec<u32> {
    game.state().held_mutations[0].held.iter().map(|(id, _)| id.0).collect()
}

fn offer(game: &Sketch) -> Vec<u32> {
    game.state().held_mutations[0].offer.iter().map(|id| id.0).collect()
}

fn offered(ids: &[u32], inborn: &[u32]) -> Sketch {
    let ids_of = |ids: &[u32]| ids.iter().map(|&id| MutationId(id)).collect::<Vec<_>>();
    let mut game = Sketch::with(&["M1"], |setup| {
        add_ranks(&mut setup.tuning);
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
    assert_eq!(held(offered(&[3], &[0]).run(1, wait().picking(Some(0)))), [0, 3, 100]);
}

#[test]
fn the_highest_rank_that_can_rise_is_always_on_offer_and_a_third_is_the_last() {
    let all: Vec<u32> = (4..20).collect();
    let mut game = offered(&all, &[4, 4, 4, 4, 5, 6, 6]);
    assert_eq!(held(&game), [4, 4, 4, 5, 6, 6]);
    assert!(!offer(&game).contains(&4));
    let place = offer(&game).iter().position(|&id| id == 6);
    assert_eq!(held(game.run(1, wait().picking(place))), [4, 4, 4, 5, 6, 6, 6]);
}

#[test]
fn a_fusion_that_is_brought_in_with_its_halves_has_only_the_rank_that_it_had() {
    assert_eq!(held(&offered(&[], &[0, 3, 100])), [0, 3, 100]);
    assert_eq!(held(&offered(&[], &[0, 3, 100, 100])), [0, 3, 100, 100]);
}

#[test]
fn a_fusion_rises_only_in_a_level_that_offers_its_halves() {
    assert!(offer(&offered(&[0, 3], &[0, 3])).contains(&100));
    assert_eq!(offer(&offered(&[0], &[0, 3])), [0]);
}

#[test]
fn an_offer_is_redrawn_once_and_brings_others() {
    let redraw = wait().choosing(Some(Choice::Redraw));
    let mut game = offered(&[1, 2, 3, 4, 5, 6], &[]);
    let first = offer(&game);
    let second = offer(game.run(1, redraw));
    assert!(second.len() == 3 && second.iter().all(|id| !first.contains(id)));
    assert_eq!(offer(game.run(1, redraw)), second);
    assert_eq!(offered(&[1, 2, 3], &[]).state().held_mutations[0].redraws, 0);
}

#[test]
fn older_rules_or_older_mutations_have_no_ranks_and_no_redraw() {
    let older: [fn(&mut Setup); 2] = [
        |setup| setup.tuning.rules.builds = None,
        |setup| setup.tuning.mutations.iter_mut().for_each(|it| it.ranks.clear()),
    ];
    let offers = older.map(|age| {
        let mut game = Sketch::with(&["M1"], |setup| {
            setup.mission.growth = vec![1];
            setup.players[0].mutations = vec![MutationId(4); 2];
            add_ranks(&mut setup.tuning);
            age(setup);
        });
        let first = offer(game.run(200, east()));
        assert_eq!(offer(game.run(1, wait().choosing(Some(Choice::Redraw)))), first);
        assert!(held(&game) == [4] && !first.contains(&4));
        first
    });
    assert_eq!(offers[0], offers[1]);
}

#[test]
fn a_rank_acts_beside_the_lower_ones_unless_it_replaces_them() {
    let effects = [false, true].map(|replaces| {
        let mut game = Sketch::with(&["M#"], |setup| {
            add_ranks(&mut setup.tuning);
            let mutation = &mut setup.tuning.mutations[0];
            mutation.when = Trigger::Roar;
            mutation.effects.truncate(1);
            mutation.ranks[0].when = Trigger::Roar;
            mutation.ranks[0].effects = vec![mutation.effects[0]; 2];
            mutation.ranks[0].replaces = replaces;
            setup.players[0].mutations = vec![mutation.id; 2];
        });
        let active = &game.run(1, roar()).state().active_effects;
        active.iter().filter(|it| it.cause == Cause::Mutation).count()
    });
    assert_eq!(effects, [3, 2]);
}

#[test]
fn each_built_in_rank_does_something_that_the_lower_ones_do_not() {
    for mutation in &BUILT_IN.tuning.mutations {
        let deeds = |rank: usize| {
            let power = mutation.power(rank).expect("it has three ranks");
            power.effects.iter().map(|it| (power.when, it.does, it.of)).collect::<Vec<_>>()
        };
        for rank in [2, 3] {
            let lower: Vec<_> = (1..rank).flat_map(deeds).collect();
            assert!(deeds(rank).iter().any(|it| !lower.contains(it)), "{} {rank}", mutation.name);
        }
    }
}

#[test]
fn a_rehearsal_sets_off_every_rank_of_every_mutation_whatever_the_monster() {
    for (index, mutation) in BUILT_IN.tuning.mutations.iter().enumerate() {
        let real = Sketch::with(&["M#"], |setup| {
            setup.tuning = BUILT_IN.tuning.clone();
            setup.players[0].monster = index % setup.tuning.monsters.len();
        });
        for rank in 1..=3 {
            let shown = Ranked { id: mutation.id, rank };
            let mut rehearsal = Rehearsal::new(real.game.setup(), Seat::FIRST, shown).unwrap();
            while !rehearsal.has_begun() && !rehearsal.is_over() {
                rehearsal.step();
            }
            assert!(rehearsal.has_begun(), "{} {rank}", mutation.name);
        }
    }
}

#[test]
fn a_bot_takes_a_higher_rank_and_redraws_for_a_fusion() {
    let choice = |game: &Sketch| Bot::new(BotKind::Casual, 1).command(&game.game);
    let game = offered(&[4, 9, 15, 16, 18], &[4]);
    assert_eq!(choice(&game).pick().map(|place| offer(&game)[place]), Some(4));

    let mut game = offered(&[3, 4, 9, 15], &[0, 0, 0]);
    game.game.state.held_mutations[0].offer = [4, 9, 15].map(MutationId).into();
    let command = choice(&game);
    assert!(command.redraws());
    game.run(1, command);
    assert_eq!(choice(&game).pick().map(|place| offer(&game)[place]), Some(3));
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
